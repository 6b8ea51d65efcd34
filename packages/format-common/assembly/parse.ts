// Reads the usual spellings of numbers and times, eight bytes at once. The parsers in src/cells take all others.
import { MAX_DIGITS, tenTo } from './powers';

export const NO_NUMBER = u64.MAX_VALUE;
export const NO_TIME = i64.MIN_VALUE;

const SPACE = 0x20;
const POINT = 0x2e;
const ZEROS: u64 = 0x3030303030303030;
const TOP_BITS: u64 = 0x8080808080808080;
/** From 0000-03-01. Years that start in March have their leap day last. */
const DAYS_TO_1970 = 719468;

/** 1 to 8 digits. Each product joins neighbours: digits to pairs, pairs to fours, and fours to the number. */
function readWord(from: usize, count: u32): u64 {
  const digits = (load<u64>(from) ^ ZEROS) << (64 - count * 8);
  if (((digits | (digits + 0x7676767676767676)) & TOP_BITS) !== 0) return NO_NUMBER;
  const pairs = ((digits * (10 * 256 + 1)) >> 8) & 0x00ff00ff00ff00ff;
  const quads = ((pairs * (100 * 65536 + 1)) >> 16) & 0x0000ffff0000ffff;
  return (quads * (((<u64>10000) << 32) + 1)) >> 32;
}

/** 1 to 19 digits. */
export function readDigits(from: usize, end: usize): u64 {
  const count = <u32>(end - from);
  if (count - 1 < 8) return inline.always(readWord(from, count));
  if (count - 1 >= MAX_DIGITS) return NO_NUMBER;
  const first = ((count - 1) & 7) + 1;
  let value = inline.always(readWord(from, first));
  for (let at = from + first; at < end && value !== NO_NUMBER; at += 8) {
    const next = inline.always(readWord(at, 8));
    value = next === NO_NUMBER ? NO_NUMBER : value * 100000000 + next;
  }
  return value;
}

/** The first point, or `end`. */
export function findPoint(from: usize, end: usize): usize {
  for (let at = from; at < end; at += 8) {
    const others = load<u64>(at) ^ 0x2e2e2e2e2e2e2e2e;
    const points = (others - 0x0101010101010101) & ~others & TOP_BITS;
    if (points !== 0) return min(end, at + <usize>(ctz(points) >> 3));
  }
  return end;
}

/** The digits after the point at `point`, if there is one, in units of 10^-`scale`. They must need no rounding. */
export function readFraction(point: usize, end: usize, scale: u32): u64 {
  if (point === end) return 0;
  const count = <u32>(end - point) - 1;
  const digits = inline.always(readDigits(point + 1, end));
  if (load<u8>(point) !== POINT || count > scale || digits === NO_NUMBER) return NO_NUMBER;
  return digits * tenTo(scale - count);
}

/** A number with no sign times 10^`scale`, which must have at most 19 digits. */
export function readScaled(from: usize, point: usize, end: usize, scale: u32): u64 {
  if (<u32>(point - from) + scale > MAX_DIGITS) return NO_NUMBER;
  const whole = inline.always(readDigits(from, point));
  const fraction = inline.always(readFraction(point, end, scale));
  return whole === NO_NUMBER || fraction === NO_NUMBER ? NO_NUMBER : whole * tenTo(scale) + fraction;
}

/** Three numbers of two digits, spelt like `zeros`, into bytes 0, 3 and 6. */
function readPairs(at: usize, zeros: u64): u64 {
  const digits = load<u64>(at) ^ zeros;
  // A digit above 9, or a separator above 0, gets its top bit set.
  return ((digits | (digits + 0x76767f76767f7676)) & TOP_BITS) !== 0 ? NO_NUMBER : digits * 10 + (digits >> 8);
}

/** `YYYY-MM-DD` as days from 1970. */
export function readDate(at: usize): i64 {
  const tens = <u32>load<u8>(at) - 0x30;
  const ones = <u32>load<u8>(at, 1) - 0x30;
  const pairs = readPairs(at + 2, 0x30302d30302d3030);
  if (pairs === NO_NUMBER || tens > 9 || ones > 9) return NO_TIME;
  const century = tens * 10 + ones;
  const inCentury = <u32>pairs & 0xff;
  const month = <u32>pairs >> 24;
  const day = <u32>(pairs >> 48) & 0xff;
  const isLeap = ((inCentury === 0 ? century : inCentury) & 3) === 0;
  const monthDays: u32 = month === 2 ? 28 + <u32>isLeap : 30 + ((month ^ (month >> 3)) & 1);
  if ((century | inCentury) === 0 || month - 1 >= 12 || day - 1 >= monthDays) return NO_TIME;

  const year = century * 100 + inCentury - <u32>(month <= 2);
  const fromMarch = month <= 2 ? month + 9 : month - 3;
  const days = (year * 1461) / 4 - year / 100 + year / 400 + (fromMarch * 153 + 2) / 5 + day - 1;
  return <i64>days - DAYS_TO_1970;
}

/** `YYYY-MM-DD HH:MM:SS` as seconds from 1970. */
export function readTimestamp(from: usize): i64 {
  if (load<u8>(from, 10) !== SPACE) return NO_TIME;
  const days = inline.always(readDate(from));
  const pairs = readPairs(from + 11, 0x30303a30303a3030);
  const hour = <u32>pairs & 0xff;
  const minute = <u32>pairs >> 24;
  const second = <u32>(pairs >> 48) & 0xff;
  if (days === NO_TIME || hour > 23 || minute > 59 || second > 59) return NO_TIME;
  return days * 86400 + ((hour * 60 + minute) * 60 + second);
}

/** A number with no sign and no exponent, or -1 if it has too many digits to be read this way. */
export function readDouble(from: usize, point: usize, end: usize): f64 {
  const scale: u32 = point === end ? 0 : <u32>(end - point) - 1;
  const digits = inline.always(readScaled(from, point, end, scale));
  // Both operands of the division are then exact, so its result is correctly rounded.
  return digits > (<u64>1) << 53 ? -1 : <f64>(<i64>digits) / <f64>(<i64>tenTo(scale));
}
