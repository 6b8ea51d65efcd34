import { corrupt } from '@datax/format-common';
import type { InStream } from './in-stream.js';

/** Reads a prefetched base-128 number into `count` words from `words[at]`, low word first. */
export function readVarint(stream: InStream, signed: boolean, words: Int32Array, at: number, count: number): void {
  const { buffer } = stream;
  const last = at + count - 1;
  for (let word = at; word <= last; word++) words[word] = 0;
  for (let shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
    const word = at + (shift >> 5);
    if (word > last) throw corrupt('a number is longer than its type allows');
    byte = buffer[stream.position++] | 0;
    const bit = shift & 31;
    words[word] |= (byte & 0x7f) << bit;
    if (bit > 25 && word < last) words[word + 1] = (byte & 0x7f) >> (32 - bit);
  }
  if (!signed) return;
  const sign = -(words[at] & 1);
  for (let word = at; word <= last; word++) {
    words[word] = ((words[word] >>> 1) | (word < last ? words[word + 1] << 31 : 0)) ^ sign;
  }
}
