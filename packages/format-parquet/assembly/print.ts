// Prints the usual values as the printers in src/read do. Each function returns the address after its text, or 0 for a
// value that it leaves to them. It may spoil 8 bytes after the text.
import { tenTo } from '../../format-common/assembly/powers';

const MINUS = 0x2d;
const POINT = 0x2e;
const ZERO = 0x30;
const ZEROS: u64 = 0x3030303030303030;
const DAY: i64 = 86400;
/** 1583-01-01 and 9999-12-31. Before them the file's calendar matters, and after them a year has more digits. */
const FIRST_DAY: i64 = -141349;
const LAST_DAY: i64 = 2932896;
/** From 0000-03-01. Years that start in March have their leap day last. */
const DAYS_TO_1970: i64 = 719468;

/** The eight digits, 0 to 9, of a number below 10^8, with the first in the lowest byte. */
function splitDigits(value: u32): u64 {
  const fours = <u64>(value / 10000) | ((<u64>(value % 10000)) << 32);
  const hundreds = ((fours * 10486) >> 20) & 0x0000007f0000007f;
  const pairs = hundreds | ((fours - hundreds * 100) << 16);
  const tens = ((pairs * 103) >> 10) & 0x000f000f000f000f;
  return tens | ((pairs - tens * 10) << 8);
}

/** Exactly `count` digits, at least one. */
function printPadded(to: usize, value: u64, count: u32): usize {
  if (count <= 8) store<u64>(to, (inline.always(splitDigits(<u32>value)) | ZEROS) >> (64 - count * 8));
  else store<u64>(printPadded(to, value / 100000000, count - 8), splitDigits(<u32>(value % 100000000)) | ZEROS);
  return to + count;
}

function printNatural(to: usize, value: u64): usize {
  if (value >= 100000000) return printPadded(printNatural(to, value / 100000000), value % 100000000, 8);
  const digits = inline.always(splitDigits(<u32>value));
  const zeros = <u32>ctz(digits | ((<u64>1) << 56)) / 8;
  store<u64>(to, (digits | ZEROS) >> (zeros * 8));
  return to + 8 - zeros;
}

/** `value` / 10^`scale`, with `scale` digits of fraction. `scale` is at most 18. */
export function printScaled(to: usize, value: i64, scale: u32): usize {
  store<u8>(to, MINUS);
  const first = to + <usize>(value < 0);
  const size = <u64>abs(value);
  if (scale === 0) return printNatural(first, size);
  const whole = size / tenTo(scale);
  const point = printNatural(first, whole);
  store<u8>(point, POINT);
  return printPadded(point + 1, size - whole * tenTo(scale), scale);
}

/** Where a text with a point ends without the zeros of its fraction, and without a point that is left bare. */
function trimFraction(end: usize): usize {
  let last = end - 1;
  while (load<u8>(last) === ZERO) last--;
  return load<u8>(last) === POINT ? last : last + 1;
}

/** Most stored doubles were short decimals, and no two decimals of 15 digits share a double. */
export function printDouble(to: usize, value: f64): usize {
  const millionths = nearest(value * 1e6);
  if (!(abs(millionths) < 1e15 && millionths / 1e6 === value) || reinterpret<i64>(value) === i64.MIN_VALUE) return 0;
  return trimFraction(inline.always(printScaled(to, <i64>millionths, 6)));
}

/** Three numbers below 100, spelt like `zeros`. */
function joinPairs(first: u32, second: u32, third: u32, zeros: u64): u64 {
  const pairs = <u64>first | ((<u64>second) << 24) | ((<u64>third) << 48);
  const tens = ((pairs * 103) >> 10) & 0x000f00000f00000f;
  return tens | ((pairs - tens * 10) << 8) | zeros;
}

export function printDate(to: usize, days: i64): usize {
  if (days < FIRST_DAY || days > LAST_DAY) return 0;
  const quarters = 4 * <u32>(days + DAYS_TO_1970) + 3;
  const inCentury = (quarters % 146097) | 3;
  const fifths = 5 * ((inCentury % 1461) / 4) + 2;
  const fromMarch = fifths / 153;
  const year = (quarters / 146097) * 100 + inCentury / 1461 + <u32>(fromMarch >= 10);
  const month = fromMarch >= 10 ? fromMarch - 9 : fromMarch + 3;
  store<u8>(to, ZERO + year / 1000);
  store<u8>(to, ZERO + ((year / 100) % 10), 1);
  store<u64>(to, inline.always(joinPairs(year % 100, month, (fifths % 153) / 5 + 1, 0x30302d30302d3030)), 2);
  return to + 10;
}

/** `ticks` is the fraction, in units of 10^-`scale` seconds. */
export function printTimestamp(to: usize, seconds: i64, ticks: u64, scale: u32): usize {
  if (seconds < FIRST_DAY * DAY) return 0;
  const counted = <u64>(seconds - FIRST_DAY * DAY);
  const inDay = <u32>(counted % DAY);
  if (inline.always(printDate(to, <i64>(counted / DAY) + FIRST_DAY)) === 0) return 0;
  store<u8>(to, 0x20, 10);
  store<u64>(to, inline.always(joinPairs(inDay / 3600, (inDay / 60) % 60, inDay % 60, 0x30303a30303a3030)), 11);
  if (ticks === 0) return to + 19;
  store<u8>(to, POINT, 19);
  return trimFraction(printPadded(to + 20, ticks, scale));
}
