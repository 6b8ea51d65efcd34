// Finds the cells of a column that a cast has to look at. Its caller is src/plugin/values/plain-cells.ts.
import { byteAt, fractionLength, isDate, isDateTime, MINUS, ZERO } from './plain-text';

const NUMBER = 0;
const DATE = 1;

/** It has no leading zero, and `-0` is no integer. */
function isNumber(start: usize, length: i32, scale: i32): bool {
  const sign = (byteAt(start) === MINUS) as i32;
  const fraction = inline.always(fractionLength(start + sign, length - sign));
  if (fraction < 0 || fraction > scale) return false;
  return byteAt(start + sign) !== ZERO || (fraction === 0 ? length === 1 : length - sign - fraction === 2);
}

/** The first row from `row` on whose cell is neither NULL nor of the form, or else `rows`. */
export function nextUnusual(
  row: i32,
  rows: i32,
  bounds: usize,
  stride: i32,
  data: usize,
  kind: i32,
  scale: i32,
  mostBytes: i32,
): i32 {
  for (let at = bounds + row * stride; row < rows; row++, at += stride) {
    const start = load<i32>(at);
    if (start < 0) continue;
    const length = load<i32>(at, 4) - start;
    if (length > mostBytes) break;
    if (kind === NUMBER) {
      if (!inline.always(isNumber(data + start, length, scale))) break;
    } else if (kind === DATE) {
      if (length !== 10 || !inline.always(isDate(data + start))) break;
    } else if (!inline.always(isDateTime(data + start, length, scale))) break;
  }
  return row;
}
