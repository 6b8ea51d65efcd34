import { ByteCursor, corrupt } from '@datax/format-common';

/** Values one after another. Value `i` is `data[offsets[i] + gap .. offsets[i + 1])`; the gap holds its length. */
export interface Values {
  data: Buffer;
  offsets: Int32Array;
  gap: number;
}

/** Offsets for pages up to this long are made once for each common width, and shared. */
const SHARED = { count: 2 ** 17, width: 16 };
const sharedOffsets: Int32Array[] = [];

function multiples(width: number, count: number): Int32Array {
  const offsets = new Int32Array(count + 1);
  for (let value = 1; value <= count; value++) offsets[value] = value * width;
  return offsets;
}

function fixedOffsets(width: number, count: number): Int32Array {
  if (count > SHARED.count || width > SHARED.width) return multiples(width, count);
  if (!(sharedOffsets[width]?.length > count)) sharedOffsets[width] = multiples(width, count);
  return sharedOffsets[width].subarray(0, count + 1);
}

function offsetsByLength(data: Buffer, count: number): Int32Array {
  const offsets = new Int32Array(count + 1);
  for (let value = 1, at = 0; value <= count; value++) {
    const length = data[at] | (data[at + 1] << 8) | (data[at + 2] << 16) | (data[at + 3] << 24);
    if (length < 0 || length > data.length - at - 4) throw corrupt('a value runs past the end of its page');
    at += 4 + length;
    offsets[value] = at;
  }
  return offsets;
}

/** The first `count` values in `data`. With a `width` of 0, each follows its length. The offsets must not be changed. */
export function decodePlain(data: Buffer, width: number, count: number): Values {
  new ByteCursor(data, 'a page').skip(count * (width || 4));
  return width > 0
    ? { data, offsets: fixedOffsets(width, count), gap: 0 }
    : { data, offsets: offsetsByLength(data, count), gap: 4 };
}

/** One byte for each of the bits. */
export function decodeBooleans(input: ByteCursor, count: number): Buffer {
  const bits = input.take(Math.ceil(count / 8));
  const bytes = Buffer.allocUnsafe(count);
  for (let at = 0; at < count; at++) bytes[at] = (bits[at >> 3] >> (at & 7)) & 1;
  return bytes;
}

/** Puts together values that were stored as all their first bytes, then all their second bytes, and so on. */
export function decodeByteStreamSplit(streams: Buffer, width: number, count: number): Buffer {
  if (streams.length !== count * width) throw corrupt('the size of a page does not match its count of values');
  const joined = Buffer.allocUnsafe(streams.length);
  for (let byte = 0, from = 0; byte < width; byte++) {
    for (let to = byte; to < joined.length; to += width) joined[to] = streams[from++];
  }
  return joined;
}
