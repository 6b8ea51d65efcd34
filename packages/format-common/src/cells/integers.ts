// An integer wider than 32 bits is held as 32-bit words in two's complement, least significant first.
import type { ByteWriter } from '@datax/core/plugin';
import {
  insertPoint,
  MINUS,
  POINT,
  POWERS_OF_TEN,
  roomFor,
  TWO_32,
  writeNatural,
  writePadded,
  writeSmall,
  ZERO,
} from './digits.js';

/** 256 bits, which hold the 76 digits of Arrow's widest decimal. */
const MAX_WORDS = 8;
/** A word times ten to this power is still exact in a double. */
const GROUP_DIGITS = 6;
const GROUP = 1e6;
const SAFE_DIGITS = 15;
const SAFE_HIGH_WORD = 2 ** 21;

const magnitude = new Int32Array(MAX_WORDS);
const groups = new Int32Array(14);
const pair = new Int32Array(2);

function negate(words: Int32Array, at: number, count: number): void {
  for (let word = at, carry = 1; word < at + count; word++) {
    words[word] = ~words[word] + carry;
    if (words[word] !== 0) carry = 0;
  }
}

/** Prints `value / 10^scale` with `scale` digits of fraction. `value` is an integer of at most 2^53. */
export function putInteger(out: ByteWriter, value: number, scale = 0): void {
  const view = roomFor(out, 20 + scale);
  let start = out.length;
  if (value < 0) view.setUint8(start++, MINUS);
  const size = Math.abs(value);
  if (scale === 0) out.length = writeNatural(view, start, size);
  else if (scale > 9) out.length = insertPoint(out.buffer, start, writeNatural(view, start, size), scale);
  else {
    const whole = Math.floor(size / POWERS_OF_TEN[scale]);
    const point = writeNatural(view, start, whole);
    view.setUint8(point, POINT);
    out.length = writePadded(view, point + 1, (size - whole * POWERS_OF_TEN[scale]) | 0, scale);
  }
}

/** The same for a signed 64-bit integer. */
export function putInt64(out: ByteWriter, low: number, high: number, scale = 0): void {
  if (high === low >> 31) putInteger(out, low, scale);
  else if (high < SAFE_HIGH_WORD && high >= -SAFE_HIGH_WORD) putInteger(out, high * TWO_32 + (low >>> 0), scale);
  else {
    pair[0] = low;
    pair[1] = high;
    putWords(out, pair, 0, 2, scale);
  }
}

/** The same for a signed integer of up to eight words. For an unsigned one, add a word of zero. */
export function putWords(out: ByteWriter, words: Int32Array, at: number, count: number, scale = 0): void {
  const view = roomFor(out, count * 10 + 3 + scale);
  const { buffer } = out;
  let start = out.length;
  for (let word = 0; word < count; word++) magnitude[word] = words[at + word];
  if (magnitude[count - 1] < 0) {
    buffer[start++] = MINUS;
    negate(magnitude, 0, count);
  }
  let used = 0;
  for (let top = count - 1; ; ) {
    while (top >= 0 && magnitude[top] === 0) top--;
    if (top < 0) break;
    let rest = 0;
    for (let word = top; word >= 0; word--) {
      const value = rest * TWO_32 + (magnitude[word] >>> 0);
      const quotient = Math.floor(value / GROUP);
      magnitude[word] = quotient;
      rest = value - quotient * GROUP;
    }
    groups[used++] = rest;
  }
  let end = writeSmall(view, start, used > 0 ? groups[--used] : 0);
  while (used > 0) end = writePadded(view, end, groups[--used], GROUP_DIGITS);
  out.length = insertPoint(buffer, start, end, scale);
}

function multiplyAdd(words: Int32Array, at: number, count: number, factor: number, addend: number): void {
  for (let word = at, carry = addend; word < at + count; word++) {
    const value = (words[word] >>> 0) * factor + carry;
    carry = Math.floor(value / TWO_32);
    words[word] = value - carry * TWO_32;
  }
}

/** The general case of {@link parseDecimal}, less the sign. The digits before the point are `first..point`. */
function parseLong(
  data: Uint8Array,
  first: number,
  point: number,
  end: number,
  precision: number,
  scale: number,
  words: Int32Array,
  at: number,
  count: number,
): boolean {
  for (let word = at; word < at + count; word++) words[word] = 0;
  let group = 0;
  let groupDigits = 0;
  let nines = 0;
  const last = point + scale;
  for (let from = first; from <= last; from++) {
    if (from === point) continue;
    const digit = from < end ? data[from] - ZERO : 0;
    if (digit === 9) nines++;
    if (groupDigits === GROUP_DIGITS) {
      multiplyAdd(words, at, count, GROUP, group);
      group = groupDigits = 0;
    }
    group = group * 10 + digit;
    groupDigits++;
  }
  const roundsUp = last + 1 < end && data[last + 1] >= ZERO + 5;
  multiplyAdd(words, at, count, POWERS_OF_TEN[groupDigits], roundsUp ? group + 1 : group);
  return !(roundsUp && nines === precision);
}

/**
 * Stores a `decimal` cell times `10^scale`, rounded half away from zero, in `count` words, which must be enough for
 * `precision` digits. False if it needs more digits, or is not a finite number.
 */
export function parseDecimal(
  data: Uint8Array,
  start: number,
  end: number,
  precision: number,
  scale: number,
  words: Int32Array,
  at: number,
  count: number,
): boolean {
  const negative = data[start] === MINUS;
  const digits = negative ? start + 1 : start;
  let first = digits;
  while (first < end && data[first] === ZERO) first++;
  let value = 0;
  let point = first;
  for (; point < end && data[point] !== POINT; point++) {
    const digit = data[point] - ZERO;
    if (digit >>> 0 > 9) return false;
    value = value * 10 + digit;
  }
  if (point === digits || point - first > precision - scale) return false;
  for (let from = point + 1; from < end; from++) if ((data[from] - ZERO) >>> 0 > 9) return false;

  if (point - first + scale <= SAFE_DIGITS) {
    let from = point + 1;
    for (; from <= point + scale; from++) value = value * 10 + (from < end ? data[from] - ZERO : 0);
    if (from < end && data[from] >= ZERO + 5) value++;
    if (precision <= SAFE_DIGITS && value >= POWERS_OF_TEN[precision]) return false;
    words[at] = value;
    for (let word = 1; word < count; word++) words[at + word] = word === 1 ? value / TWO_32 : 0;
  } else if (!parseLong(data, first, point, end, precision, scale, words, at, count)) return false;
  if (negative) negate(words, at, count);
  return true;
}

/** Stores an `integer` cell in two words. False if it is not an integer that fits 64 signed bits. */
export function parseInt64(data: Uint8Array, start: number, end: number, words: Int32Array, at: number): boolean {
  const negative = data[start] === MINUS;
  let from = negative ? start + 1 : start;
  if (from < end && end - from <= 9) {
    let value = 0;
    for (; from < end; from++) {
      const digit = data[from] - ZERO;
      if (digit >>> 0 > 9) return false;
      value = (value * 10 + digit) | 0;
    }
    if (negative) value = -value | 0;
    words[at] = value;
    words[at + 1] = value >> 31;
    return true;
  }
  for (; from < end; from++) if (data[from] === POINT) return false;
  if (!parseDecimal(data, start, end, 19, 0, magnitude, 0, 3) || magnitude[2] !== magnitude[1] >> 31) return false;
  words[at] = magnitude[0];
  words[at + 1] = magnitude[1];
  return true;
}
