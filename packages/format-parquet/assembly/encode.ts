// The encodings of a page. src/write/kernel.ts lists what JavaScript calls.
import { Bytes, sizeAt, writeVarint } from '../../format-common/assembly/bytes';
import { Column } from '../../format-common/assembly/column';
import { Dictionary } from '../../format-common/assembly/dictionary';

const MAX_DICTIONARY_BYTES: usize = 1 << 20;
const MAX_DICTIONARY_SIZE: u32 = 1 << 15;
/** This many values with hardly a repeat among them show that a dictionary will not pay. */
const TRIAL_VALUES: u32 = 4096;
const TRIAL_SIZE: u32 = 3900;

const indexes = new Bytes();

/** Packs the values in `from..end` into whole groups of eight, padded with zeros. */
function packBits<T>(out: Bytes, from: usize, end: usize, width: u32): void {
  const size = (((end - from) / sizeof<T>() + 7) / 8) * width;
  let to = out.reserve(size);
  let pending: u64 = 0;
  for (let at = from, have: u32 = 0; at < end; at += sizeof<T>()) {
    pending |= (<u64>load<T>(at)) << have;
    have += width;
    if (have < 32) continue;
    store<u32>(to, <u32>pending);
    to += 4;
    pending >>= 32;
    have -= 32;
  }
  store<u64>(to, pending);
  store<u64>(to, 0, 8);
  store<u64>(to, 0, 16);
  out.length += size;
}

function putPacked<T>(out: Bytes, from: usize, end: usize, width: u32): void {
  if (from === end) return;
  out.endAt(writeVarint(out.reserve(8), (((end - from) / sizeof<T>() + 7) / 8) * 2 + 1));
  packBits<T>(out, from, end, width);
}

/** Where the values that equal the one at `from` end. */
function runEnd<T>(from: usize, end: usize): usize {
  for (let at = from + sizeof<T>(); at < end; at += 8) {
    const differences = load<u64>(at) ^ load<u64>(at - sizeof<T>());
    if (differences !== 0) return min(end, at + (<usize>ctz(differences) / 8 / sizeof<T>()) * sizeof<T>());
  }
  return end;
}

/** Runs of one value, mixed with groups of eight bit-packed values. `width` is 1 to 16. */
function putHybrid<T>(out: Bytes, values: Bytes, width: u32): void {
  const shortestRun = max<u32>(8, (23 + width) / width) * sizeof<T>();
  const end = values.end;
  let unwritten = values.start;
  // A run can only begin where a group of eight ends.
  for (let at = unwritten; at < end; ) {
    const next = inline.always(runEnd<T>(at, end));
    if (next - at < shortestRun) at += 8 * sizeof<T>();
    else {
      putPacked<T>(out, unwritten, at, width);
      const to = writeVarint(out.reserve(8), ((next - at) / sizeof<T>()) * 2);
      store<u16>(to, load<T>(at));
      out.endAt(to + (width + 7) / 8);
      unwritten = at = next;
    }
  }
  putPacked<T>(out, unwritten, end, width);
}

/** Levels follow their size. */
export function putLevels(out: Bytes, levels: Bytes, width: u32): void {
  const start = out.length;
  out.push<u32>(0);
  putHybrid<u8>(out, levels, width);
  store<u32>(out.start + start, out.length - start - 4);
}

export function putBooleans(out: Bytes, values: Bytes): void {
  packBits<u8>(out, values.start, values.end, 1);
}

/**
 * Writes the index of each value, in a dictionary that has `seen` so many before. False if that does not pay or fit:
 * the dictionary then has its earlier values, and takes no more until it is cleared.
 */
export function putIndexes(out: Bytes, column: Column, dictionary: Dictionary, seen: u32): bool {
  const earlierSize = dictionary.size;
  const earlierBytes = dictionary.values.length;
  indexes.length = 0;
  const to = indexes.reserve(column.count * 2);
  for (let value: u32 = 0, at = column.values.start; value < column.count; value++) {
    const size = sizeAt(at, column.width);
    const entry = size > MAX_DICTIONARY_BYTES ? MAX_DICTIONARY_SIZE : inline.always(dictionary.entryOf(at, size));
    const limit = seen + value < TRIAL_VALUES ? TRIAL_SIZE : MAX_DICTIONARY_SIZE;
    if (entry >= limit || dictionary.values.length > MAX_DICTIONARY_BYTES) {
      dictionary.size = earlierSize;
      dictionary.values.length = earlierBytes;
      return false;
    }
    store<u16>(to + value * 2, entry);
    at += size;
  }
  indexes.length = column.count * 2;
  const width = max<u32>(1, 32 - clz(dictionary.size - 1));
  out.push<u8>(<u8>width);
  putHybrid<u16>(out, indexes, width);
  return true;
}
