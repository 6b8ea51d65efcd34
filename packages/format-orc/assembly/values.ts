// From the values of a column to its streams and sums. src/write/kernel.ts lists what JavaScript calls.
import { Bytes, copyCell, sizeAt, writeVarint } from '../../format-common/assembly/bytes';
import { Dictionary } from '../../format-common/assembly/dictionary';
import { putIntegers, zigzag } from './integers';

/** As in src/layout.ts. */
const TIMESTAMP_BASE: i64 = 1420070400;
const ROUNDED_UP_NANOS: u32 = 1000000;
/** A dictionary is kept for the stripe if less than this share of the values in its trial are distinct. */
const MAX_DISTINCT_SHARE = 0.7;
/** From this size on, a dictionary on trial is judged by the values so far. */
const TRIAL_BYTES: usize = 512 * 1024;

const numbers = new Bytes();

/** Where `count` integers go that `putIntegers` is to take from `numbers`. */
function stageNumbers(count: usize): usize {
  numbers.length = 0;
  numbers.reserve(count * 8);
  numbers.length = count * 8;
  return numbers.start;
}

/** The sum of one 32-bit word of each value. The last word has a sign. A value of one byte is its own word. */
export function sumWords(values: Bytes, width: usize, word: usize): i64 {
  let sum: i64 = 0;
  const isLast = word * 4 + 4 === width;
  for (let at = values.start + word * 4, end = values.end; at < end; at += width) {
    if (width === 1) sum += load<u8>(at);
    else sum += isLast ? <i64>load<i32>(at) : <i64>load<u32>(at);
  }
  return sum;
}

export function sumFloats(values: Bytes, width: usize): f64 {
  let sum: f64 = 0;
  for (let at = values.start, end = values.end; at < end; at += width) {
    sum += width === 8 ? load<f64>(at) : <f64>load<f32>(at);
  }
  return sum;
}

/** Values of 8 or 16 bytes in base 128, and the scale of each. */
export function putDecimals(out: Bytes, scales: Bytes, values: Bytes, width: usize, scale: i32): void {
  const count = values.length / width;
  let to = out.reserve(count * (width + 3));
  for (let at = values.start, end = values.end; at < end; at += width) {
    const value = load<i64>(at);
    const upper = width === 8 ? value >> 63 : load<i64>(at, 8);
    let low = <u64>((value << 1) ^ (upper >> 63));
    for (let high = zigzag(upper) ^ (<u64>value >> 63); high !== 0; high >>= 7) {
      store<u8>(to++, low | 0x80);
      low = (low >> 7) | (high << 57);
    }
    to = inline.always(writeVarint(to, low));
  }
  out.endAt(to);
  for (let at = stageNumbers(count); at < numbers.end; at += 8) store<i64>(at, scale);
  putIntegers(scales, numbers, true);
}

/** Nanoseconds without their trailing zeros, and in the low three bits how many those were. */
function storedNanos(nanos: u32): u64 {
  if (nanos === 0 || nanos % 100 !== 0) return (<u64>nanos) << 3;
  let digits = nanos / 100;
  let zeros: u64 = 1;
  for (; digits % 10 === 0; zeros++) digits /= 10;
  return ((<u64>digits) << 3) | zeros;
}

/** Each value is seconds in 8 bytes and nanoseconds in 4. */
export function putTimestamps(secondsOut: Bytes, nanosOut: Bytes, values: Bytes): void {
  const end = values.end;
  for (let at = values.start, to = stageNumbers(values.length / 12); at < end; at += 12, to += 8) {
    const seconds = load<i64>(at);
    store<i64>(to, seconds - TIMESTAMP_BASE + <i64>(seconds < 0 && load<u32>(at, 8) >= ROUNDED_UP_NANOS));
  }
  putIntegers(secondsOut, numbers, true);
  for (let at = values.start, to = numbers.start; at < end; at += 12, to += 8) {
    store<u64>(to, storedNanos(load<u32>(at, 8)));
  }
  putIntegers(nanosOut, numbers, false);
}

/** Parts the bytes of `count` values from their lengths. */
export function putTexts(out: Bytes, lengths: Bytes, values: Bytes, count: u32): void {
  let to = out.reserve(values.length - count * 4);
  for (let at = values.start, end = values.end, next = stageNumbers(count); at < end; next += 8) {
    const length = load<u32>(at);
    inline.always(copyCell(to, at + 4, length));
    store<u64>(next, length);
    to += length;
    at += 4 + length;
  }
  out.endAt(to);
  putIntegers(lengths, numbers, false);
}

/** Writes the dictionary's number for each value. False, with nothing written, if it is on trial and fails. */
export function putEntries(out: Bytes, dictionary: Dictionary, values: Bytes, count: u32, onTrial: bool): bool {
  const to = stageNumbers(count);
  for (let value: u32 = 0, at = values.start; value < count; value++) {
    const size = sizeAt(at, 0);
    store<u64>(to + value * 8, inline.always(dictionary.entryOf(at, size)));
    at += size;
    if (!onTrial) continue;
    const judged = dictionary.values.length >= TRIAL_BYTES ? value + 1 : count;
    if (dictionary.size >= MAX_DISTINCT_SHARE * judged) return false;
  }
  putIntegers(out, numbers, false);
  return true;
}
