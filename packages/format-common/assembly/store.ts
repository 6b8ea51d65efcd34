// Turns a usual cell into the binary value of its column.
import { copyWords, SHORT_COPY } from './bytes';
import { Column, Kind } from './column';
import {
  findPoint,
  NO_NUMBER,
  NO_TIME,
  readDate,
  readDigits,
  readDouble,
  readFraction,
  readScaled,
  readTimestamp,
} from './parse';
import { tenTo } from './powers';

const MINUS = 0x2d;
const DAY: i64 = 86400;
const JULIAN_DAY_OF_1970: i64 = 2440588;
/** Nanoseconds in 64 bits reach a little further. */
const MAX_NANOS_SECONDS: i64 = 9000000000;

function storeNumber(kind: Kind, column: Column, from: usize, end: usize, to: usize): bool {
  const minus = load<u8>(from) === MINUS;
  const first = from + <usize>minus;
  const scale = column.scale;
  let size: u64;
  if (kind === Kind.Integer) size = inline.always(readDigits(first, end));
  else size = inline.always(readScaled(first, findPoint(first, end), end, scale));
  if (size > (minus ? column.below : column.above)) return false;
  const value = minus ? -(<i64>size) : <i64>size;
  const width = column.width;
  if (kind !== Kind.BigEndian) {
    store<i64>(to, value);
    if (kind === Kind.Scaled) store<i64>(to, value >> 63, 8);
  } else if (width <= 8) store<i64>(to, bswap(value << (64 - width * 8)));
  else {
    for (let at: usize = 0; at < width - 8; at += 8) store<i64>(to + at, value >> 63);
    store<i64>(to + width - 8, bswap(value));
  }
  return true;
}

function storeFloat(column: Column, from: usize, end: usize, to: usize): bool {
  const minus = load<u8>(from) === MINUS;
  const first = from + <usize>minus;
  const point = inline.always(findPoint(first, end));
  const size = inline.always(readDouble(first, point, end));
  if (size < 0) return false;
  if (column.width === 8) store<f64>(to, minus ? -size : size);
  else store<f32>(to, <f32>(minus ? -size : size));
  // Halfway between two floats, a second rounding may go the wrong way. A short fraction is then exactly halfway.
  return column.width === 8 || end - point <= 13 || (reinterpret<i64>(size) & 0x1fffffff) !== 0x10000000;
}

function storeTimestamp(column: Column, from: usize, end: usize, to: usize): bool {
  if (end - from < 19) return false;
  const scale = column.scale;
  const seconds = inline.always(readTimestamp(from));
  const ticks = inline.always(readFraction(from + 19, end, scale));
  if (seconds === NO_TIME || ticks === NO_NUMBER) return false;
  if (column.kind === Kind.Ticks) {
    store<i64>(to, seconds * tenTo(scale) + ticks);
    return scale <= 6 || abs(seconds) <= MAX_NANOS_SECONDS;
  }
  if (column.kind === Kind.Int96) {
    const julian = <u64>(seconds - column.zoneOffset + JULIAN_DAY_OF_1970 * DAY);
    store<u64>(to, (julian % DAY) * 1000000000 + ticks);
    store<u32>(to, <u32>(julian / DAY), 8);
    return true;
  }
  store<i64>(to, seconds);
  store<u32>(to, <u32>ticks, 8);
  // ORC cannot hold most of the last second of 1969.
  return seconds !== -1;
}

function storeShortText(column: Column, from: usize, length: usize, to: usize): bool {
  const values = column.values;
  if (length > min<usize>(SHORT_COPY, column.maxCharacters)) return false;
  if (to + 4 + length > values.start + values.capacity) return false;
  store<u32>(to, length);
  inline.always(copyWords(to + 4, from, length));
  return true;
}

/** False if the cell is unusual. It may spoil the bytes after the value. */
export function storeValue(kind: Kind, column: Column, from: usize, end: usize, to: usize): bool {
  if (kind === Kind.Text) return inline.always(storeShortText(column, from, end - from, to));
  if (from === end) return false;
  if (kind === Kind.Float) return inline.always(storeFloat(column, from, end, to));
  if (kind === Kind.Ticks) return inline.always(storeTimestamp(column, from, end, to));
  if (kind === Kind.Date) {
    const days = inline.always(readDate(from));
    store<i64>(to, days);
    return end - from === 10 && days !== NO_TIME;
  }
  if (kind === Kind.Boolean) {
    store<u8>(to, load<u8>(from) & 1);
    return end - from === 1 && (load<u8>(from) | 1) === 0x31;
  }
  return inline.always(storeNumber(kind, column, from, end, to));
}
