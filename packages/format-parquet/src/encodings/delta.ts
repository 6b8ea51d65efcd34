import { ByteWriter } from '@datax/core/plugin';
import { type ByteCursor, corrupt } from '@datax/format-common';
import { checkLimit, MAX_PAGE_BYTES } from '../limits.js';
import { bitsAt, readVarint } from './hybrid.js';
import type { Values } from './plain.js';

/** A 64-bit zigzag number, as its low and high words. */
function readSigned(input: ByteCursor): [number, number] {
  let low = 0;
  let high = 0;
  for (let shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
    if (shift > 63) throw corrupt('a number in a page is too long');
    byte = input.byte();
    if (shift < 32) low |= (byte & 0x7f) << shift;
    if (shift === 28) high = (byte & 0x7f) >> 4;
    if (shift > 32) high |= (byte & 0x7f) << (shift - 32);
  }
  const sign = -(low & 1);
  return [((low >>> 1) | (high << 31)) ^ sign, (high >>> 1) ^ sign];
}

/** DELTA_BINARY_PACKED: `count` integers of one or two words each, the low word first. Sums wrap around. */
export function decodeDeltas(input: ByteCursor, words: number, count: number): Int32Array {
  const blockSize = readVarint(input);
  const miniblocks = readVarint(input);
  const perMiniblock = blockSize / miniblocks;
  if (readVarint(input) !== count || perMiniblock % 8 !== 0 || perMiniblock === 0 || blockSize > 2 ** 24) {
    throw corrupt('the header of a delta-encoded page is wrong');
  }
  let [low, high] = readSigned(input);
  const values = new Int32Array(count * words);
  if (count > 0) values.set([low, high].slice(0, words));
  const { data } = input;
  for (let done = 1; done < count; ) {
    const [leastLow, leastHigh] = readSigned(input);
    const widths = input.skip(miniblocks);
    for (let miniblock = 0; miniblock < miniblocks && done < count; miniblock++) {
      const width = data[widths + miniblock];
      if (width > 64) throw corrupt(`a page claims numbers of ${width} bits`);
      const end = Math.min(count, done + perMiniblock);
      const start = input.skip(Math.ceil(((end - done) * width) / 8));
      input.at = Math.min(input.end, start + (perMiniblock * width) / 8);
      for (let bit = 0; done < end; done++, bit += width) {
        const sum = (low >>> 0) + (leastLow >>> 0) + (bitsAt(data, start, bit, Math.min(width, 32)) >>> 0);
        low = sum | 0;
        values[done * words] = low;
        if (words === 1) continue;
        const above = width > 32 ? bitsAt(data, start, bit + 32, width - 32) : 0;
        high = (high + leastHigh + above + Math.floor(sum / 2 ** 32)) | 0;
        values[done * 2 + 1] = high;
      }
    }
  }
  return values;
}

/** DELTA_LENGTH_BYTE_ARRAY: all the lengths, then all the bytes. */
export function decodeDeltaLengths(input: ByteCursor, count: number): Values {
  const lengths = decodeDeltas(input, 1, count);
  const offsets = new Int32Array(count + 1);
  for (let value = 0; value < count; value++) offsets[value] = input.skip(lengths[value]);
  offsets[count] = input.at;
  return { data: input.data, offsets, gap: 0 };
}

/** DELTA_BYTE_ARRAY: each value is a prefix of the one before it, and a suffix. `width` is 0 if lengths may differ. */
export function decodeDeltaStrings(input: ByteCursor, width: number, count: number): Values {
  const prefixes = decodeDeltas(input, 1, count);
  const suffixes = decodeDeltaLengths(input, count);
  const offsets = new Int32Array(count + 1);
  for (let value = 0, length = 0; value < count; value++) {
    if (prefixes[value] >>> 0 > length) throw corrupt('a value shares more bytes than the one before it has');
    length = prefixes[value] + suffixes.offsets[value + 1] - suffixes.offsets[value];
    if (width > 0 && length !== width) throw corrupt('a value of fixed length has another length');
    offsets[value + 1] = checkLimit(offsets[value] + length, MAX_PAGE_BYTES, 'bytes in a page');
  }
  const out = new ByteWriter(offsets[count]);
  for (let value = 0; value < count; value++) {
    if (value > 0) out.putBytes(out.buffer, offsets[value - 1], offsets[value - 1] + prefixes[value]);
    out.putBytes(suffixes.data, suffixes.offsets[value], suffixes.offsets[value + 1]);
  }
  return { data: out.buffer, offsets, gap: 0 };
}
