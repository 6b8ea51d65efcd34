// Canonical text to PostgreSQL's binary values. Each writer gives the value's length, or -1 if it leaves the text alone.
import {
  byteAt,
  fractionLength,
  isDate,
  isDateTime,
  isTime,
  MINUS,
  twoDigits,
  yearAt,
  ZERO,
} from '../../core/assembly/plain-text';

const DAYS_TO_2000 = 730_425;
const MICROSECONDS_PER_DAY: i64 = 86_400_000_000;
/** So many digits make an integer that a double holds exactly. */
const EXACT_DIGITS = 15;
// biome-ignore format: a table
const POWERS_OF_TEN = memory.data<f64>([1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15]);

export function put16(to: usize, value: i32): void {
  store<u16>(to, (value << 8) | ((value >> 8) & 255));
}

export function put32(to: usize, value: i32): i32 {
  store<i32>(to, bswap(value));
  return 4;
}

function put64(to: usize, value: i64): i32 {
  store<i64>(to, bswap(value));
  return 8;
}

function appendDigits(value: u64, at: usize, end: usize): u64 {
  for (; at < end; at++) value = value * 10 + (byteAt(at) - ZERO);
  return value;
}

export function putInteger(to: usize, from: usize, length: i32, width: i32): i32 {
  const sign = (byteAt(from) === MINUS) as i32;
  if (length - sign > 19 || inline.always(fractionLength(from + sign, length - sign)) !== 0) return -1;
  const size = inline.always(appendDigits(0, from + sign, from + length));
  if (size >= ((1 as u64) << (width * 8 - 1)) + sign) return -1;
  put64(to, (sign ? -size : size) << (64 - width * 8));
  return width;
}

/** Digits in base 10,000, counted from the point. The server drops those that are zero at either end. */
export function putNumeric(to: usize, from: usize, length: i32): i32 {
  const sign = (byteAt(from) === MINUS) as i32;
  const scale = fractionLength(from + sign, length - sign);
  if (scale < 0) return -1;
  const end = from + length;
  const whole = length - sign - (scale > 0 ? scale + 1 : 0);
  const weight = (whole - 1) >> 2;
  let digits = 0;
  let at = from + sign;
  for (let count = whole - weight * 4; at < end; count = 4) {
    if (digits === weight + 1) at++;
    let digit = 0;
    for (; count > 0; count--, at++) digit = digit * 10 + (at < end ? byteAt(at) - ZERO : 0);
    put16(to + 8 + 2 * digits++, digit);
  }
  put16(to, digits);
  put16(to + 2, weight);
  put16(to + 4, sign ? 0x4000 : 0);
  put16(to + 6, scale);
  return 8 + 2 * digits;
}

/** One division of two exact numbers is rounded as the text would be. */
export function putFloat(to: usize, from: usize, length: i32, width: i32): i32 {
  const sign = (byteAt(from) === MINUS) as i32;
  const scale = inline.always(fractionLength(from + sign, length - sign));
  if (scale < 0 || length - sign - ((scale > 0) as i32) > EXACT_DIGITS) return -1;
  const end = from + length;
  const whole = appendDigits(0, from + sign, scale > 0 ? end - scale - 1 : end);
  const size = (appendDigits(whole, end - scale, end) as i64 as f64) / load<f64>(POWERS_OF_TEN + scale * 8);
  const value = sign ? -size : size;
  if (width === 8) return put64(to, reinterpret<i64>(value));
  // Halfway between two floats, a second rounding may go the wrong way.
  return (reinterpret<i64>(value) & 0x1fffffff) === 0x10000000 ? -1 : put32(to, reinterpret<i32>(value as f32));
}

/** Years that start in March have their leap day last. */
function daysSince2000(at: usize): i32 {
  const month = twoDigits(at + 5) as u32;
  const year = (yearAt(at) - ((month <= 2) as i32)) as u32;
  const dayOfYear = (153 * (month > 2 ? month - 3 : month + 9) + 2) / 5 + twoDigits(at + 8) - 1;
  return year * 365 + year / 4 - year / 100 + year / 400 + dayOfYear - DAYS_TO_2000;
}

function microseconds(at: usize, end: usize): i64 {
  let value: i64 = twoDigits(at) * 3600 + twoDigits(at + 3) * 60 + twoDigits(at + 6);
  if (end - at === 8) return value * 1_000_000;
  for (let digit = at + 9; digit < at + 15; digit++) value = value * 10 + (digit < end ? byteAt(digit) - ZERO : 0);
  return value;
}

/** Where a time ends without the zeros past its microseconds, as ORC and Parquet may give them. */
function withoutNanoseconds(from: usize, length: i32, most: i32): i32 {
  while (length > most && length <= most + 3 && byteAt(from + length - 1) === ZERO) length--;
  return length;
}

export function putDate(to: usize, from: usize, length: i32): i32 {
  return length === 10 && isDate(from) ? put32(to, inline.always(daysSince2000(from))) : -1;
}

export function putTime(to: usize, from: usize, length: i32): i32 {
  length = withoutNanoseconds(from, length, 15);
  return isTime(from, length, 6) ? put64(to, microseconds(from, from + length)) : -1;
}

export function putTimestamp(to: usize, from: usize, length: i32): i32 {
  length = inline.always(withoutNanoseconds(from, length, 26));
  if (!inline.always(isDateTime(from, length, 6))) return -1;
  const days = inline.always(daysSince2000(from)) as i64;
  return put64(to, days * MICROSECONDS_PER_DAY + inline.always(microseconds(from + 11, from + length)));
}

export function putBoolean(to: usize, from: usize, length: i32): i32 {
  store<u8>(to, byteAt(from) - ZERO);
  return length === 1 && (byteAt(from) | 1) === ZERO + 1 ? 1 : -1;
}

function hexDigit(at: usize): i32 {
  const digit = byteAt(at) - ZERO;
  const letter = (byteAt(at) | 0x20) - 0x61;
  return (digit as u32) < 10 ? digit : (letter as u32) < 6 ? letter + 10 : -1;
}

export function putUuid(to: usize, from: usize, length: i32): i32 {
  if (length !== 36) return -1;
  for (let index = 0; index < 16; index++, from += 2) {
    const followsDash = index === 4 || index === 6 || index === 8 || index === 10;
    if (followsDash && byteAt(from++) !== MINUS) return -1;
    const byte = (hexDigit(from) << 4) | hexDigit(from + 1);
    if (byte < 0) return -1;
    store<u8>(to + index, byte);
  }
  return 16;
}

/** It may write 16 bytes past the end. */
export function putBytes(to: usize, from: usize, length: i32): i32 {
  for (let at = 0; at < length; at += 16) v128.store(to + at, v128.load(from + at));
  return length;
}

export function putJsonb(to: usize, from: usize, length: i32): i32 {
  const version = 1;
  store<u8>(to, version);
  return 1 + putBytes(to + 1, from, length);
}
