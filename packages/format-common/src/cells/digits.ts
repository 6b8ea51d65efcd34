export const ZERO = 0x30;
export const MINUS = 0x2d;
export const POINT = 0x2e;
export const TWO_32 = 2 ** 32;

/** Every power of ten that a double holds exactly. */
export const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));

const PAIRS = Buffer.from(Array.from({ length: 100 }, (_, value) => `${value}`.padStart(2, '0')).join(''));

export function writePair(buffer: Uint8Array, at: number, value: number): void {
  buffer[at] = PAIRS[value * 2];
  buffer[at + 1] = PAIRS[value * 2 + 1];
}

/** Writes a number below 2^31 as exactly `count` digits, and returns the position after them. */
export function writePadded(buffer: Uint8Array, start: number, value: number, count: number): number {
  let rest = value | 0;
  let at = start + count - 2;
  for (; at >= start; at -= 2) {
    const next = (rest / 100) | 0;
    writePair(buffer, at, rest - next * 100);
    rest = next;
  }
  if (at + 1 === start) buffer[start] = ZERO + rest;
  return start + count;
}

function digitCount(value: number): number {
  if (value < 1e4) return value < 100 ? (value < 10 ? 1 : 2) : value < 1e3 ? 3 : 4;
  if (value < 1e7) return value < 1e5 ? 5 : value < 1e6 ? 6 : 7;
  return value < 1e8 ? 8 : value < 1e9 ? 9 : 10;
}

/** Writes a number from 0 to 2^31 - 1. */
export function writeSmall(buffer: Uint8Array, at: number, value: number): number {
  return writePadded(buffer, at, value, digitCount(value));
}

/** Writes a number from 0 to 2^53. */
export function writeNatural(buffer: Uint8Array, at: number, value: number): number {
  if (value <= 0x7fffffff) return writeSmall(buffer, at, value | 0);
  const upper = Math.floor(value / 1e8);
  return writePadded(buffer, writeSmall(buffer, at, upper | 0), (value - upper * 1e8) | 0, 8);
}

/** Puts a point before the last `scale` of the digits in `start..end`, with zeros in front if there are too few. */
export function insertPoint(buffer: Uint8Array, start: number, end: number, scale: number): number {
  if (scale === 0) return end;
  const count = end - start;
  if (count > scale) {
    for (let at = end; at > end - scale; at--) buffer[at] = buffer[at - 1];
    buffer[end - scale] = POINT;
    return end + 1;
  }
  const shift = scale - count + 2;
  for (let at = end - 1; at >= start; at--) buffer[at + shift] = buffer[at];
  for (let at = start; at < start + shift; at++) buffer[at] = ZERO;
  buffer[start + 1] = POINT;
  return end + shift;
}

/** Two digits as a number. It is far below zero if either is not a digit. */
export function readPair(data: Uint8Array, at: number): number {
  const tens = data[at] - ZERO;
  const ones = data[at + 1] - ZERO;
  return tens >>> 0 > 9 || ones >>> 0 > 9 ? -100_000 : tens * 10 + ones;
}
