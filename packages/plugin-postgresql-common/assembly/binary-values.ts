// Canonical text to PostgreSQL's binary values. Each writer gives the value's length, or -1 if it leaves the text alone.
import { copyCell, copyWords } from '../../format-common/assembly/bytes';
import {
  findPoint,
  NO_NUMBER,
  NO_TIME,
  readDate,
  readDigits,
  readDouble,
  readFraction,
  readTimestamp,
} from '../../format-common/assembly/parse';
import { tenTo } from '../../format-common/assembly/powers';

const ZERO = 0x30;
const MINUS = 0x2d;
const DAYS_TO_2000: i64 = 10_957;
const MOST_NUMERIC_BYTES: usize = 1000;

export function put16(to: usize, value: i32): void {
  store<u16>(to, (value << 8) | ((value >> 8) & 255));
}

export function put32(to: usize, value: i32): i32 {
  store<i32>(to, rotl(value & 0xff00ff00, 8) | rotr(value & 0x00ff00ff, 8));
  return 4;
}

function put64(to: usize, value: i64): i32 {
  inline.always(put32(to, (value >> 32) as i32));
  inline.always(put32(to + 4, value as i32));
  return 8;
}

function signAt(from: usize): u32 {
  return (load<u8>(from) === MINUS) as u32;
}

export function putInteger(to: usize, from: usize, end: usize, width: i32): i32 {
  const sign = signAt(from);
  const size = inline.always(readDigits(from + sign, end));
  if (size >= ((1 as u64) << (width * 8 - 1)) + sign) return -1;
  inline.always(put64(to, (sign ? -size : size) << (64 - width * 8)));
  return width;
}

/** Digits in base 10,000, counted from the point. The server drops those that are zero at either end. */
export function putNumeric(to: usize, from: usize, end: usize): i32 {
  const sign = signAt(from);
  let at = from + sign;
  const point = inline.always(findPoint(at, end));
  if (point <= at || point + 1 === end || end - from > MOST_NUMERIC_BYTES) return -1;
  const whole = (point - at) as u32;
  let digits = 0;
  for (let count = ((whole - 1) & 3) + 1; at < end; count = 4) {
    if (at === point) at++;
    const given = min(count, (end - at) as u32);
    const digit = inline.always(readDigits(at, at + given));
    if (digit === NO_NUMBER) return -1;
    inline.always(put16(to + 8 + 2 * digits++, (digit * tenTo(count - given)) as i32));
    at += given;
  }
  const weight = (whole - 1) >> 2;
  inline.always(put32(to, (digits << 16) | weight));
  inline.always(put32(to + 4, (sign << 30) | (point === end ? 0 : ((end - point - 1) as u32))));
  return 8 + 2 * digits;
}

/** One division of two exact numbers is rounded as the text would be. */
export function putFloat(to: usize, from: usize, end: usize, width: i32): i32 {
  const sign = signAt(from);
  const point = inline.always(findPoint(from + sign, end));
  const size = inline.always(readDouble(from + sign, point, end));
  if (size < 0) return -1;
  const value = sign ? -size : size;
  if (width === 8) return inline.always(put64(to, reinterpret<i64>(value)));
  // Halfway between two floats, a second rounding may go the wrong way.
  return (reinterpret<i64>(value) & 0x1fffffff) === 0x10000000 ? -1 : put32(to, reinterpret<i32>(value as f32));
}

export function putDate(to: usize, from: usize, end: usize): i32 {
  const days = inline.always(readDate(from));
  return end - from === 10 && days !== NO_TIME ? inline.always(put32(to, (days - DAYS_TO_2000) as i32)) : -1;
}

/** ORC and Parquet may give zeros past the microseconds. */
export function putTimestamp(to: usize, from: usize, end: usize): i32 {
  if (end - from < 19) return -1;
  const seconds = inline.always(readTimestamp(from));
  const nanoseconds = inline.always(readFraction(from + 19, end, 9));
  if (seconds === NO_TIME || nanoseconds === NO_NUMBER || (nanoseconds as u32) % 1000 !== 0) return -1;
  return inline.always(put64(to, (seconds - DAYS_TO_2000 * 86_400) * 1_000_000 + (nanoseconds as u32) / 1000));
}

/** A time of day has the value of a timestamp on the first day of 2000. */
export function putTime(to: usize, from: usize, end: usize): i32 {
  if (end - from > 18) return -1;
  v128.store(to, i8x16(0x32, 0x30, 0x30, 0x30, 0x2d, 0x30, 0x31, 0x2d, 0x30, 0x31, 0x20, 0, 0, 0, 0, 0));
  copyWords(to + 11, from, end - from);
  return putTimestamp(to, to, to + 11 + end - from);
}

export function putBoolean(to: usize, from: usize, end: usize): i32 {
  store<u8>(to, load<u8>(from) - ZERO);
  return end - from === 1 && load<u8>(to) <= 1 ? 1 : -1;
}

function hexDigit(at: usize): i32 {
  const digit = (load<u8>(at) as i32) - ZERO;
  const letter = ((load<u8>(at) as i32) | 0x20) - 0x61;
  return (digit as u32) < 10 ? digit : (letter as u32) < 6 ? letter + 10 : -1;
}

export function putUuid(to: usize, from: usize, end: usize): i32 {
  if (end - from !== 36) return -1;
  for (let index = 0; index < 16; index++, from += 2) {
    const followsDash = index === 4 || index === 6 || index === 8 || index === 10;
    if (followsDash && load<u8>(from++) !== MINUS) return -1;
    const byte = (hexDigit(from) << 4) | hexDigit(from + 1);
    if (byte < 0) return -1;
    store<u8>(to + index, byte);
  }
  return 16;
}

export function putBytes(to: usize, from: usize, end: usize): i32 {
  inline.always(copyCell(to, from, end - from));
  return (end - from) as i32;
}

export function putJsonb(to: usize, from: usize, end: usize): i32 {
  const version = 1;
  store<u8>(to, version);
  return 1 + putBytes(to + 1, from, end);
}
