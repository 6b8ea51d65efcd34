import { type ByteWriter, nearestFloat32, shortestFloat32 } from '@datax/core/plugin';
import { MINUS, POINT, POWERS_OF_TEN, ZERO } from './digits.js';
import { putInteger } from './integers.js';

const FLOAT = /^(NaN|[+-]?(Infinity|(\d+\.?\d*|\.\d+)(e[+-]?\d+)?))$/i;

/** Prints the shortest text that reads back as the same double. */
export function putDouble(out: ByteWriter, value: number): void {
  // Most stored doubles were short decimals, and no two decimals of 15 digits share a double.
  const millionths = Math.round(value * 1e6);
  if (value !== 0 && Math.abs(millionths) < 1e15 && millionths / 1e6 === value) {
    putInteger(out, millionths, 6);
    const { buffer } = out;
    let end = out.length;
    while (buffer[end - 1] === ZERO) end--;
    out.length = buffer[end - 1] === POINT ? end - 1 : end;
  } else out.putText(Object.is(value, -0) ? '-0' : `${value}`);
}

/** Prints the shortest text that reads back as the same 32-bit float. */
export function putFloat32(out: ByteWriter, value: number): void {
  const size = Math.abs(value);
  if (size >= 1e-3 && size < 1e7) {
    for (let scale = 0; scale <= 12; scale++) {
      const digits = Math.round(size * POWERS_OF_TEN[scale]);
      if (Math.fround(digits / POWERS_OF_TEN[scale]) !== size) continue;
      putInteger(out, value < 0 ? -digits : digits, scale);
      return;
    }
  }
  out.putText(shortestFloat32(value));
}

/** Stores a `float` cell. False if it is not a number, or is finite but too large for the array's floats. */
export function parseFloatInto(
  data: Buffer,
  start: number,
  end: number,
  values: Float64Array | Float32Array,
  at: number,
): boolean {
  const first = data[start] === MINUS ? start + 1 : start;
  const isDouble = values.BYTES_PER_ELEMENT === 8;
  if (isDouble && first < end && end - first <= 15) {
    // Both operands of the division are exact, so its result is correctly rounded.
    let digits = 0;
    let point = -1;
    let from = first;
    for (; from < end; from++) {
      const digit = data[from] - ZERO;
      if (digit >>> 0 <= 9) digits = digits * 10 + digit;
      else if (data[from] === POINT && point < 0 && from > first) point = from;
      else break;
    }
    if (from === end) {
      const size = point < 0 ? digits : digits / POWERS_OF_TEN[end - point - 1];
      values[at] = first > start ? -size : size;
      return true;
    }
  }
  const text = data.toString('latin1', start, end);
  if (!FLOAT.test(text)) return false;
  values[at] = isDouble ? Number(text) : nearestFloat32(text);
  return Number.isFinite(values[at]) || /^(NaN|[+-]?Infinity)$/.test(text);
}
