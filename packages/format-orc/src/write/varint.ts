import type { ByteWriter } from '@datax/core/plugin';

/** The most bytes that a number of 128 bits takes. */
const MAX_VARINT_BYTES = 19;

const rest = new Int32Array(4);

function writeWord(buffer: Buffer, start: number, word: number): number {
  let to = start;
  let low = word;
  for (; low >>> 7 !== 0; low >>>= 7) buffer[to++] = low | 0x80;
  buffer[to] = low;
  return to + 1;
}

/** Writes the `count` words from `words[at]`, low word first, in base 128. Returns the position after them. */
export function writeVarint(
  buffer: Buffer,
  start: number,
  signed: boolean,
  words: Int32Array,
  at: number,
  count: number,
): number {
  const sign = words[at + count - 1] >> 31;
  let top = 0;
  for (let word = 0, below = 0; word < count; word++) {
    const value = words[at + word];
    rest[word] = signed ? ((value << 1) | (below >>> 31)) ^ sign : value;
    below = value;
    if (rest[word] !== 0) top = word;
  }
  let to = start;
  while (top > 0) {
    buffer[to++] = rest[0] | 0x80;
    for (let word = 0; word < top; word++) rest[word] = (rest[word] >>> 7) | (rest[word + 1] << 25);
    rest[top] >>>= 7;
    if (rest[top] === 0) top--;
  }
  return writeWord(buffer, to, rest[0]);
}

/** Writes the first `count` numbers, each `width` words long. */
export function putSignedVarints(out: ByteWriter, words: Int32Array, count: number, width: number): void {
  out.reserve(count * MAX_VARINT_BYTES);
  const { buffer } = out;
  let to = out.length;
  for (let at = 0; at < count * width; at += width) {
    const sign = words[at] >> 31;
    if (width === 2 && words[at + 1] === sign) to = writeWord(buffer, to, (words[at] << 1) ^ sign);
    else to = writeVarint(buffer, to, true, words, at, width);
  }
  out.length = to;
}
