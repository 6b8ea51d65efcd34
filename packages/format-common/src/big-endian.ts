import type { ByteWriter } from '@datax/core/plugin';
import { putInteger, putWords } from './cells/index.js';
import { corrupt } from './corrupt.js';

/** A double holds any integer of this many bytes. */
const SAFE_BYTES = 6;
const words = new Int32Array(8);

/** Prints a decimal whose digits are stored as Java's `BigInteger` stores them: two's complement, high byte first. */
export function putBigEndian(out: ByteWriter, view: DataView, start: number, end: number, scale: number): void {
  if (start === end) throw corrupt('a decimal has no digits');
  const sign = view.getInt8(start) >> 7;
  let at = start;
  while (end - at > SAFE_BYTES && view.getInt8(at) === sign && view.getInt8(at + 1) >> 7 === sign) at++;
  if (end - at <= SAFE_BYTES) {
    let value = sign;
    for (; at < end; at++) value = value * 256 + view.getUint8(at);
    putInteger(out, value, scale);
    return;
  }
  const count = (end - at + 3) >> 2;
  if (count > words.length) throw corrupt('a decimal has too many digits');
  for (let word = 0; word < count - 1; word++) words[word] = view.getInt32(end - 4 * word - 4);
  let top = sign;
  for (; at < end - 4 * (count - 1); at++) top = (top << 8) | view.getUint8(at);
  words[count - 1] = top;
  putWords(out, words, 0, count, scale);
}
