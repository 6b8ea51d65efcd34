// Cells into RowBinary. The server's text formats would let numbers wrap, clamp dates and round floats, all in silence.
import {
  type ByteWriter,
  epochDay,
  floatRounds,
  isCanonicalDate,
  nearestFloat32,
  plainDecimal,
  roundDecimal,
} from '@datax/core/plugin';
import { unescapeText } from './syntax.js';
import { describeType, printType, type Type } from './types.js';

/** Writes one value, or throws a `BadValue`. */
export type Encoder = (data: Buffer, start: number, end: number, out: ByteWriter) => void;

export class BadValue extends Error {}

/** The first and last day that each type of date can hold on this server. */
export type DayRanges = Record<string, [number, number]>;

export function refuse(type: Type, data: Buffer, start: number, end: number): never {
  throw new BadValue(
    `${JSON.stringify(data.toString('utf8', start, Math.min(end, start + 60)))} does not fit ${printType(type)}`,
  );
}

export function putLength(out: ByteWriter, length: number): void {
  let rest = length;
  for (; rest >= 0x80; rest >>>= 7) out.putByte((rest & 0x7f) | 0x80);
  out.putByte(rest);
}

function putInteger(out: ByteWriter, value: number | bigint, bytes: number): void {
  out.reserve(bytes);
  const { buffer, length } = out;
  out.length += bytes;
  if (typeof value === 'bigint') {
    for (let at = 0, rest = value; at < bytes; at++, rest >>= 8n) buffer[length + at] = Number(rest & 0xffn);
  } else for (let at = 0, rest = value; at < bytes; at++, rest = Math.floor(rest / 256)) buffer[length + at] = rest;
}

/** The value in units of its last place, if it has no more than `scale` places and a double holds it. Otherwise NaN. */
function smallUnits(data: Buffer, start: number, end: number, scale: number): number {
  const first = data[start] === 0x2d ? start + 1 : start;
  let units = first < end ? 0 : Number.NaN;
  let places = 0;
  for (let at = first; at < end; at++) {
    const digit = data[at] - 0x30;
    if (digit >= 0 && digit <= 9) units = units * 10 + digit;
    else if (digit === -2 && places === 0 && at + 1 < end) places = end - at - 1;
    else return Number.NaN;
  }
  units *= 10 ** (scale - places);
  return places > scale || units > 1e15 ? Number.NaN : first > start ? -units : units;
}

/** A number that is stored as a count of its last place. */
interface FixedPoint {
  bytes: number;
  scale: number;
  least: bigint;
  most: bigint;
}

export function fixedPointOf(type: Type): FixedPoint | undefined {
  const { type: kind, bits = 0, unsigned, precision = 0, scale = 0 } = describeType(type) ?? {};
  if (kind === 'boolean') return { bytes: 1, scale, least: 0n, most: 1n };
  if (kind === 'integer') {
    const half = 2n ** BigInt(bits - 1);
    return { bytes: bits / 8, scale, least: unsigned ? 0n : -half, most: (unsigned ? 2n * half : half) - 1n };
  }
  if (kind !== 'decimal') return undefined;
  const most = 10n ** BigInt(precision) - 1n;
  return { bytes: 4 << [9, 18, 38].filter((digits) => precision > digits).length, scale, least: -most, most };
}

function fixedPoint(type: Type, { bytes, scale, least, most }: FixedPoint, exact: boolean): Encoder {
  const [low, high] = [Number(least), Number(most)];
  return (data, start, end, out) => {
    const small = smallUnits(data, start, end, scale);
    if (small >= low && small <= high) return putInteger(out, small, bytes);
    const plain = plainDecimal(data.toString('latin1', start, end)) ?? refuse(type, data, start, end);
    const [whole, fraction = ''] = (exact ? plain : roundDecimal(plain, scale)).split('.');
    const units = BigInt(whole + fraction.slice(0, scale).padEnd(scale, '0'));
    if (units < least || units > most || /[1-9]/.test(fraction.slice(scale))) refuse(type, data, start, end);
    putInteger(out, units, bytes);
  };
}

function float(type: Type, bytes: number, exact: boolean): Encoder {
  return (data, start, end, out) => {
    const text = data.toString('latin1', start, end);
    const value = text ? Number(text) : Number.NaN;
    const stored = bytes === 4 && text ? nearestFloat32(text) : value;
    const isRounded = exact && stored !== value && floatRounds(text, 32);
    if (Number.isFinite(stored) ? isRounded : text !== `${stored}`) refuse(type, data, start, end);
    out.reserve(bytes);
    out.length =
      bytes === 4 ? out.buffer.writeFloatLE(stored, out.length) : out.buffer.writeDoubleLE(value, out.length);
  };
}

const two = (data: Buffer, at: number): number => (data[at] - 0x30) * 10 + data[at + 1] - 0x30;

export const timeBytes = ({ name }: Type): number => ({ Date: 2, DateTime64: 8 })[name] ?? 4;

/** With no `scale`, a date. */
function time(type: Type, scale: number | undefined, [first, last]: [number, number], exact: boolean): Encoder {
  const bytes = timeBytes(type);
  const perSecond = 10 ** (scale ?? 0);
  return (data, start, end, out) => {
    const day = epochDay(two(data, start) * 100 + two(data, start + 2), two(data, start + 5), two(data, start + 8));
    if (!isCanonicalDate(data, start, end, scale !== undefined) || day < first || day > last)
      refuse(type, data, start, end);
    if (scale === undefined) return putInteger(out, day, bytes);
    const seconds = day * 86_400 + two(data, start + 11) * 3600 + two(data, start + 14) * 60 + two(data, start + 17);
    let fraction = 0;
    for (let at = start + 20; at < start + 20 + scale; at++)
      fraction = fraction * 10 + (at < end ? data[at] - 0x30 : 0);
    const rough = seconds * perSecond + fraction;
    const units = Math.abs(rough) < 2 ** 52 ? rough : BigInt(seconds) * BigInt(perSecond) + BigInt(fraction);
    const isCut = exact && /[1-9]/.test(data.toString('latin1', start + 20 + scale, end));
    if (isCut || units >= 2 ** 63 || units < -(2 ** 63)) refuse(type, data, start, end);
    putInteger(out, units, bytes);
  };
}

function member(type: Type): Encoder {
  const values = new Map(
    type.args.map(({ name }) => [
      unescapeText(name.slice(1, name.lastIndexOf("'"))),
      Number(name.replace(/^.*=/s, '')),
    ]),
  );
  return (data, start, end, out) => {
    const value = values.get(data.toString('utf8', start, end)) ?? refuse(type, data, start, end);
    putInteger(out, value, type.name === 'Enum8' ? 1 : 2);
  };
}

/** Digits past a column's scale have been counted by the caller. With `exact`, nobody has, so they are refused. */
export function scalarEncoder(type: Type, days: DayRanges, exact: boolean): Encoder {
  const { type: kind, bits = 0, scale, length } = describeType(type) ?? { type: 'string' };
  const number = fixedPointOf(type);
  if (number) return fixedPoint(type, number, exact || kind !== 'decimal');
  if (kind === 'float') return float(type, bits / 8, exact);
  if (kind === 'date' || kind === 'instant') return time(type, scale, days[type.name], exact);
  if (type.name.startsWith('Enum')) return member(type);
  if (kind === 'uuid') {
    return (data, start, end, out) => {
      const text = data.toString('latin1', start, end);
      if (!/^[\da-f]{8}(-[\da-f]{4}){4}[\da-f]{8}$/i.test(text)) refuse(type, data, start, end);
      out.putBytes(Buffer.from(text.replaceAll('-', ''), 'hex').swap64());
    };
  }
  return (data, start, end, out) => {
    if (length === undefined) putLength(out, end - start);
    else if (end - start > length) refuse(type, data, start, end);
    out.putBytes(data, start, end);
    for (let size = end - start; size < (length ?? 0); size++) out.putByte(0);
  };
}
