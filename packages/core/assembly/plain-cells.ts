// Finds the cells of a column that a cast has to look at. Its caller is src/plugin/values/plain-cells.ts.
import {
  findPoint,
  NO_NUMBER,
  NO_TIME,
  readDate,
  readDigits,
  readFraction,
  readTimestamp,
} from '../../format-common/assembly/parse';

const NUMBER = 0;
const DATE = 1;
const MINUS = 0x2d;
const ZERO = 0x30;

/** It has no leading zero, and `-0` is no integer. */
function isNumber(start: usize, end: usize, scale: u32): bool {
  const first = start + ((load<u8>(start) === MINUS) as usize);
  const point = inline.always(findPoint(first, end));
  if (first >= end || inline.always(readDigits(first, point)) === NO_NUMBER) return false;
  if (load<u8>(first) === ZERO && (point - first > 1 || (point === end && first > start))) return false;
  return (
    point === end || (((end - point) as u32) <= scale + 1 && inline.always(readDigits(point + 1, end)) !== NO_NUMBER)
  );
}

function isDateTime(start: usize, end: usize, scale: u32): bool {
  if (end - start < 19 || inline.always(readTimestamp(start)) === NO_TIME) return false;
  return inline.always(readFraction(start + 19, end, scale)) !== NO_NUMBER;
}

/** The first row from `row` on whose cell is neither NULL nor of the form, or else `rows`. */
export function nextUnusual(
  row: i32,
  rows: i32,
  bounds: usize,
  stride: i32,
  data: usize,
  kind: i32,
  scale: u32,
  mostBytes: i32,
): i32 {
  for (let at = bounds + row * stride; row < rows; row++, at += stride) {
    const offset = load<i32>(at);
    if (offset < 0) continue;
    const length = load<i32>(at, 4) - offset;
    const start = data + offset;
    if (length > mostBytes) break;
    if (kind === NUMBER) {
      if (!inline.always(isNumber(start, start + length, scale))) break;
    } else if (kind === DATE) {
      if (length !== 10 || inline.always(readDate(start)) === NO_TIME) break;
    } else if (!inline.always(isDateTime(start, start + length, scale))) break;
  }
  return row;
}
