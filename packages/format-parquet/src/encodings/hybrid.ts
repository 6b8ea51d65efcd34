// The encoding of levels and dictionary indexes: runs of one value, mixed with groups of eight bit-packed values.
import { type ByteCursor, corrupt, dataView } from '@datax/format-common';

export const bitsFor = (largest: number): number => 32 - Math.clz32(largest);

export function readVarint(input: ByteCursor): number {
  for (let value = 0, factor = 1; factor <= 2 ** 28; factor *= 128) {
    const byte = input.byte();
    value += (byte & 0x7f) * factor;
    if (byte < 0x80) return value;
  }
  throw corrupt('a count in a page is too long');
}

/** Up to 32 bits, from `bit` bits after `data[start]`, least significant first. */
export function bitsAt(data: Uint8Array, start: number, bit: number, width: number): number {
  let at = start + (bit >>> 3);
  let value = data[at] >> (bit & 7);
  for (let have = 8 - (bit & 7); have < width; have += 8) value |= data[++at] << have;
  return width === 32 ? value : value & ~(-1 << width);
}

/** Unpacks by whole words what can be, and returns how many values that was. */
function unpackWords(
  view: DataView,
  start: number,
  width: number,
  values: Uint8Array | Int32Array,
  to: number,
  count: number,
): number {
  const end = width > 24 ? 0 : Math.min(count, Math.floor(((view.byteLength - start - 4) * 8) / width));
  const mask = ~(-1 << width);
  let at = 0;
  for (let bit = 0; at < end; at++, bit += width) {
    values[to + at] = (view.getInt32(start + (bit >>> 3), true) >> (bit & 7)) & mask;
  }
  return at;
}

/** Fills `values`. */
export function decodeHybrid<Values extends Uint8Array | Int32Array>(
  input: ByteCursor,
  width: number,
  values: Values,
): Values {
  if (width > 32) throw corrupt(`a page claims numbers of ${width} bits`);
  if (width === 0) return values;
  const { data } = input;
  const view = dataView(data);
  for (let done = 0; done < values.length; ) {
    const header = readVarint(input);
    const count = Math.min(values.length - done, (header >>> 1) * (header & 1 ? 8 : 1));
    if (header & 1) {
      // Some writers leave out the padding of the last group.
      const start = input.skip(Math.ceil((count * width) / 8));
      for (let at = unpackWords(view, start, width, values, done, count); at < count; at++) {
        values[done + at] = bitsAt(data, start, at * width, width);
      }
    } else {
      const bytes = (width + 7) >> 3;
      values.fill(bitsAt(data, input.skip(bytes), 0, bytes * 8), done, done + count);
    }
    done += count;
  }
  return values;
}
