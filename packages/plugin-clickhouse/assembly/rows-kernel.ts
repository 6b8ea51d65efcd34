// Rows of usual cells into RowBinary. Its caller is src/usual-rows.ts, and src/row-binary.ts takes all other rows.
import { copyCell, writeVarint } from '../../format-common/assembly/bytes';
import {
  findPoint,
  NO_NUMBER,
  NO_TIME,
  readDate,
  readDouble,
  readFraction,
  readScaled,
  readTimestamp,
} from '../../format-common/assembly/parse';
import { tenTo } from '../../format-common/assembly/powers';

/** In the order of the caller's `KINDS`. */
enum Kind {
  Text,
  Number,
  Double,
  Date,
  Time,
}

/** Six numbers of 64 bits, which the caller writes. */
@unmanaged
class Form {
  kind: i64 = 0;
  nullable: i64 = 0;
  width: i64 = 0;
  scale: i64 = 0;
  /** In units of the last place for a number, in days for a date, and in seconds for a time. */
  least: i64 = 0;
  most: i64 = 0;
}

const MINUS = 0x2d;
/** The most that a cell takes beyond its text, with what a wide store spoils. */
const CELL_ROOM = 48;

/** Where the rows that were written end. */
export let end: usize = 0;

function putNumber(form: Form, from: usize, last: usize, to: usize): bool {
  const first = from + <usize>(load<u8>(from) === MINUS);
  const scale = <u32>form.scale;
  const point = inline.always(findPoint(first, last));
  const size = inline.always(readScaled(first, point, last, scale));
  const value = first > from ? -(<i64>size) : <i64>size;
  store<i64>(to, value);
  store<i64>(to, value >> 63, 8);
  return <i64>size >= 0 && value >= form.least && value <= form.most;
}

function putDouble(from: usize, last: usize, to: usize): bool {
  const first = from + <usize>(load<u8>(from) === MINUS);
  const point = inline.always(findPoint(first, last));
  const size = inline.always(readDouble(first, point, last));
  store<f64>(to, first > from ? -size : size);
  return size >= 0;
}

function putDate(form: Form, from: usize, last: usize, to: usize): bool {
  const days = inline.always(readDate(from));
  store<i64>(to, days);
  return last - from === 10 && days >= form.least && days <= form.most;
}

function putTime(form: Form, from: usize, last: usize, to: usize): bool {
  if (last - from < 19) return false;
  const seconds = inline.always(readTimestamp(from));
  const scale = <u32>form.scale;
  const ticks = inline.always(readFraction(from + 19, last, scale));
  store<i64>(to, seconds * tenTo(scale) + ticks);
  return seconds !== NO_TIME && ticks !== NO_NUMBER && seconds >= form.least && seconds <= form.most;
}

function putFixed(form: Form, from: usize, last: usize, to: usize): bool {
  if (from === last) return false;
  const kind = <Kind>form.kind;
  if (kind === Kind.Number) return inline.always(putNumber(form, from, last, to));
  if (kind === Kind.Double) return inline.always(putDouble(from, last, to));
  return kind === Kind.Date
    ? inline.always(putDate(form, from, last, to))
    : inline.always(putTime(form, from, last, to));
}

/** Gives the first row that it did not write: one with an unusual cell, or one that would pass `limit`. */
export function encodeRows(
  forms: usize,
  columns: i32,
  bounds: usize,
  data: usize,
  row: i32,
  rows: i32,
  to: usize,
  limit: usize,
): i32 {
  end = to;
  for (let at = bounds + row * columns * 8; row < rows; row++) {
    for (let column = 0; column < columns; column++, at += 8) {
      const form = changetype<Form>(forms + column * offsetof<Form>());
      const start = load<i32>(at);
      const length = start < 0 ? 0 : load<i32>(at, 4) - start;
      if (to + length + CELL_ROOM > limit) return row;
      if (form.nullable) store<u8>(to++, start < 0);
      if (start < 0) {
        if (!form.nullable) return row;
      } else if (form.kind === Kind.Text) {
        to = inline.always(writeVarint(to, length));
        inline.always(copyCell(to, data + start, length));
        to += length;
      } else if (inline.always(putFixed(form, data + start, data + start + length, to))) to += <usize>form.width;
      else return row;
    }
    end = to;
  }
  return row;
}
