// The least and the greatest of some values, by which query engines skip parts of a file.
import { Bytes, sizeAt } from './bytes';

/** As in src/columns/column-buffers.ts. */
export enum Order {
  Bytes,
  BigEndian,
  Integer,
  Float,
  SecondsAndNanos,
}

/** The addresses of the last extremes. They are 0 if there was no value but NaN. */
export let foundLeast: usize = 0;
export let foundMost: usize = 0;
export let foundNaN = false;

function hasLesserBytes(left: usize, leftLength: usize, right: usize, rightLength: usize): bool {
  const shared = min(leftLength, rightLength);
  for (let at: usize = 0; at < shared; at += 8) {
    const differences = load<u64>(left + at) ^ load<u64>(right + at);
    if (differences === 0) continue;
    const first = at + <usize>(ctz(differences) >> 3);
    if (first < shared) return load<u8>(left + first) < load<u8>(right + first);
  }
  return leftLength < rightLength;
}

function floatAt(at: usize, width: usize): f64 {
  return width === 8 ? load<f64>(at) : <f64>load<f32>(at);
}

/** An integer that sorts as the float does, with -0 before 0. */
function floatRank(at: usize, width: usize): i64 {
  const bits = reinterpret<i64>(floatAt(at, width));
  return bits ^ ((bits >> 63) >>> 1);
}

function isLess(order: Order, width: usize, a: usize, b: usize): bool {
  if (order === Order.Integer) {
    if (width === 4) return load<i32>(a) < load<i32>(b);
    if (width === 8) return load<i64>(a) < load<i64>(b);
    return load<i64>(a, 8) === load<i64>(b, 8) ? load<u64>(a) < load<u64>(b) : load<i64>(a, 8) < load<i64>(b, 8);
  }
  if (order === Order.Float) return floatRank(a, width) < floatRank(b, width);
  if (order === Order.SecondsAndNanos) {
    return load<i64>(a) === load<i64>(b) ? load<u32>(a, 8) < load<u32>(b, 8) : load<i64>(a) < load<i64>(b);
  }
  if (order === Order.BigEndian && load<i8>(a) !== load<i8>(b)) return load<i8>(a) < load<i8>(b);
  if (width > 0) return inline.always(hasLesserBytes(a, width, b, width));
  return inline.always(hasLesserBytes(a + 4, load<u32>(a), b + 4, load<u32>(b)));
}

function scan(order: Order, width: usize, values: Bytes): void {
  let least: usize = 0;
  let most: usize = 0;
  for (let at = values.start, end = values.end; at < end; at += sizeAt(at, width)) {
    // biome-ignore lint/suspicious/noGlobalIsNan: AssemblyScript's own
    if (order === Order.Float && isNaN(floatAt(at, width))) foundNaN = true;
    else if (least === 0) least = most = at;
    else if (inline.always(isLess(order, width, most, at))) most = at;
    else if (inline.always(isLess(order, width, at, least))) least = at;
  }
  foundLeast = least;
  foundMost = most;
}

export function findExtremes(order: Order, width: usize, values: Bytes): void {
  foundNaN = false;
  // The commonest kinds each get a loop of their own.
  if (order === Order.Integer && width === 8) inline.always(scan(Order.Integer, 8, values));
  else if (order === Order.Bytes && width === 0) inline.always(scan(Order.Bytes, 0, values));
  else scan(order, width, values);
}
