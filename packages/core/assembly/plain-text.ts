// Tests for the usual spellings of numbers and times. Each may read 32 bytes from where it starts.

export const ZERO = 0x30;
export const MINUS = 0x2d;
export const POINT = 0x2e;
export const MOST_NUMBER_BYTES = 32;

export function byteAt(at: usize): i32 {
  return load<u8>(at);
}

export function twoDigits(at: usize): i32 {
  return byteAt(at) * 10 + byteAt(at + 1) - ZERO * 11;
}

/** A bit for each of 16 bytes that is outside its range. */
function outside(at: usize, lowest: v128, highest: v128): i32 {
  const bytes = v128.load(at);
  return i8x16.bitmask(v128.or(i8x16.lt_u(bytes, lowest), i8x16.gt_u(bytes, highest)));
}

/** A bit for each byte that is no digit. `length` is from 1 to 32. */
export function nonDigits(at: usize, length: i32): u32 {
  const zeros = i8x16.splat(0x30);
  const nines = i8x16.splat(0x39);
  return (outside(at, zeros, nines) | (outside(at + 16, zeros, nines) << 16)) & (u32.MAX_VALUE >> (32 - length));
}

/** How many digits follow the point in `12` or `12.50`. It is -1 for any other text, and for a very long number. */
export function fractionLength(at: usize, length: i32): i32 {
  if (length < 1 || length > MOST_NUMBER_BYTES) return -1;
  const others = inline.always(nonDigits(at, length));
  if (others === 0) return 0;
  const point = ctz(others) as i32;
  const isPoint = others === 1 << point && byteAt(at + point) === POINT;
  return isPoint && point > 0 && point < length - 1 ? length - point - 1 : -1;
}

export function yearAt(at: usize): i32 {
  return twoDigits(at) * 100 + twoDigits(at + 2);
}

/** Whether ten bytes are a real day, as in `2024-01-31`. */
export function isDate(at: usize): bool {
  const lowest = i8x16(0x30, 0x30, 0x30, 0x30, 0x2d, 0x30, 0x30, 0x2d, 0x30, 0x30, 0, 0, 0, 0, 0, 0);
  const highest = i8x16(0x39, 0x39, 0x39, 0x39, 0x2d, 0x31, 0x39, 0x2d, 0x33, 0x39, -1, -1, -1, -1, -1, -1);
  if (outside(at, lowest, highest) !== 0) return false;
  const year = yearAt(at);
  const month = twoDigits(at + 5);
  const day = twoDigits(at + 8);
  if (year < 1 || month < 1 || month > 12 || day < 1) return false;
  if (month !== 2) return day <= 30 + ((month + (month >> 3)) & 1);
  return day <= 28 || (day === 29 && year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0));
}

/** Whether the text is a time of day, as in `08:00:00.25`, with at most `scale` digits after the point. */
export function isTime(at: usize, length: i32, scale: i32): bool {
  const lowest = i8x16(0x30, 0x30, 0x3a, 0x30, 0x30, 0x3a, 0x30, 0x30, 0, 0, 0, 0, 0, 0, 0, 0);
  const highest = i8x16(0x32, 0x39, 0x3a, 0x35, 0x39, 0x3a, 0x35, 0x39, -1, -1, -1, -1, -1, -1, -1, -1);
  if (length < 8 || outside(at, lowest, highest) !== 0 || twoDigits(at) > 23) return false;
  const digits = length - 9;
  return length === 8 || (digits > 0 && digits <= scale && byteAt(at + 8) === POINT && nonDigits(at + 9, digits) === 0);
}

export function isDateTime(at: usize, length: i32, scale: i32): bool {
  return inline.always(isDate(at)) && byteAt(at + 10) === 0x20 && inline.always(isTime(at + 11, length - 11, scale));
}
