// Engines print one value in several ways. These give each value one spelling, and round it as its column does.

import { pad } from '@datax/core/internal';
import {
  castBetween,
  defaultColumnSettings,
  formatWallTime,
  fromSeconds,
  isBetweenFloats32,
  nearestFloat32,
  parseWallTime,
  type ReadBackColumn,
  roundDecimal,
  toSeconds,
} from '@datax/core/plugin';
import { normalJson } from './normal-json.js';

/** Gives the end of the cell's bytes that count or, where no prefix will do, the text that stands for it. */
export type NormalForm = (data: Buffer, start: number, end: number) => number | string;

const ZERO = 0x30;
const NINE = 0x39;
const POINT = 0x2e;
const MINUS = 0x2d;
const SPACE = 0x20;

const withoutEndZeros = (text: string): string => text.replace(/(\.\d*[1-9])0+(?!\d)|\.0+(?!\d)/, '$1');

/** The position of the point before the digits that end the cell, or `end` if there is none. */
function decimalPoint(data: Buffer, start: number, end: number): number {
  let at = end - 1;
  while (at >= start && data[at] >= ZERO && data[at] <= NINE) at--;
  return at >= start && data[at] === POINT ? at : end;
}

function endWithoutZeros(data: Buffer, point: number, end: number): number {
  let last = end;
  while (last > point && data[last - 1] === ZERO) last--;
  return last === point + 1 ? point : last;
}

function decimalForm(scale = Number.POSITIVE_INFINITY): NormalForm {
  return (data, start, end) => {
    const point = decimalPoint(data, start, end);
    const last = endWithoutZeros(data, point, end);
    if (scale < 0 || last - point - 1 > scale)
      return withoutEndZeros(roundDecimal(data.toString('latin1', start, last), scale));
    return last === start + 2 && data[start] === MINUS && data[start + 1] === ZERO ? '0' : last;
  };
}

function nextSecond(text: string): string {
  const [, sign, hours, minutes, seconds] = /^(-?)(\d+):(\d\d):(\d\d)$/.exec(text) ?? [];
  if (hours) {
    const total = Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds) + 1;
    return `${sign}${pad(Math.floor(total / 3600), 2)}:${pad(Math.floor(total / 60) % 60, 2)}:${pad(total % 60, 2)}`;
  }
  const time = parseWallTime(text);
  return time ? formatWallTime(fromSeconds(toSeconds(time) + 1, ''), 'datetime') : text;
}

function fittedTime(text: string, { scale = 9, cutsFraction, halvesAwayFrom2000 }: ReadBackColumn): string {
  const [, whole, fraction, era] = /^(.*)\.(\d+)( BC)?$/.exec(text) ?? [];
  if (!whole) return text;
  const isEarly = era !== undefined || /^[01]\d{3}-/.test(whole);
  const cuts = cutsFraction || (halvesAwayFrom2000 && isEarly && /^50*$/.test(fraction.slice(scale)));
  const units = Number(fraction.slice(0, scale).padEnd(scale, '0')) + (!cuts && fraction[scale] >= '5' ? 1 : 0);
  if (units === 10 ** scale) return nextSecond(whole + (era ?? ''));
  const fitted = withoutEndZeros(`${whole}.${pad(units, scale)}${era ?? ''}`);
  return fitted === '-00:00:00' ? '00:00:00' : fitted;
}

function timeForm(column: ReadBackColumn): NormalForm {
  const { scale = 9 } = column;
  return (data, start, end) => {
    const point = decimalPoint(data, start, end);
    const last = endWithoutZeros(data, point, end);
    const plain = last - point - 1 <= scale && data[end - 1] <= NINE;
    return plain ? last : fittedTime(data.toString('latin1', start, end), column);
  };
}

function withoutPadding(byte: number): NormalForm {
  return (data, start, end) => {
    let last = end;
    while (last > start && data[last - 1] === byte) last--;
    return last;
  };
}

const uuidForm: NormalForm = (data, start, end) => {
  let plain = end - start === 36;
  for (let at = start; plain && at < end; at++) plain = data[at] <= NINE || data[at] >= 0x61;
  if (plain) return end;
  const digits = data.toString('latin1', start, end).toLowerCase().replace(/[{}-]/g, '');
  return digits.replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
};

const NESTED_TIME = /"(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)(\.\d+)?Z?"/g;

/** Each store has its own way to print the times within an array, a map or a struct. Plain JSON has no times. */
function nestedForm(
  { element, entries, fields, native, scale, cutsFraction }: ReadBackColumn,
  json: (data: Buffer, start: number, end: number) => unknown,
): NormalForm {
  const hasTimes = /"(instant|datetime)"|[<:,]timestamp/.test(JSON.stringify([element, entries, fields, native?.type]));
  const kept = cutsFraction && scale !== undefined ? scale + 1 : undefined;
  const plain = (_: string, day: string, time: string, fraction = ''): string =>
    `"${day} ${time}${fraction.slice(0, kept).replace(/\.?0*$/, '')}"`;
  return (data, start, end) => {
    const text = json(data, start, end);
    if (typeof text !== 'string') return end;
    return normalJson(hasTimes ? text.replace(NESTED_TIME, plain) : text) ?? end;
  };
}

/** Undefined where all the bytes count. Floats have no normal text: see `floatReader`. */
export function findNormalForm(column: ReadBackColumn): NormalForm | undefined {
  switch (column.type) {
    case 'decimal':
      return decimalForm(column.scale);
    case 'time':
    case 'datetime':
    case 'instant':
      return timeForm(column);
    case 'uuid':
      return uuidForm;
    case 'json':
      return nestedForm(column, (data, start, end) => data.toString('utf8', start, end));
    default:
      if (column.element) {
        const toJson = castBetween(column, { name: column.name, type: 'json' }, defaultColumnSettings);
        return nestedForm(column, (data, start, end) => toJson?.convert(data, start, end));
      }
      return column.padded ? withoutPadding(column.type === 'bytes' ? 0 : SPACE) : undefined;
  }
}

const POWERS_OF_TEN = Float64Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));

/** Up to 15 digits and a power of ten are both exact, so their quotient is correctly rounded. */
function parseFloatCell(data: Buffer, start: number, end: number): number {
  const first = data[start] === MINUS ? start + 1 : start;
  let digits = 0;
  let point = end - 1;
  let at = first;
  for (const stop = end - first <= 15 ? end : first; at < stop; at++) {
    const byte = data[at];
    if (byte >= ZERO && byte <= NINE) digits = digits * 10 + byte - ZERO;
    else if (byte === POINT) point = at;
    else break;
  }
  if (at < end) return Number(data.toString('latin1', start, end));
  return (first > start ? -digits : digits) / POWERS_OF_TEN[end - 1 - point];
}

/** As MySQL's `FLOAT(7,2)` does it: the fraction alone, and half to even. */
function roundedFloat(value: number, scale: number): number {
  const whole = Math.floor(value);
  const scaled = (value - whole) * 10 ** scale;
  const units = Math.round(scaled);
  return whole + (units - scaled === 0.5 && units % 2 === 1 ? units - 1 : units) / 10 ** scale;
}

/** Gives the number that the column would hold. Not every engine keeps the sign of a zero, so it does not count. */
export function floatReader({ bits, scale }: ReadBackColumn): (data: Buffer, start: number, end: number) => number {
  return (data, start, end) => {
    const parsed = parseFloatCell(data, start, end);
    const value = scale !== undefined && Number.isFinite(parsed) ? roundedFloat(parsed, scale) : parsed;
    if (bits !== 32) return value + 0;
    const isHalfway = scale === undefined && isBetweenFloats32(value);
    return (isHalfway ? nearestFloat32(data.toString('latin1', start, end)) : Math.fround(value)) + 0;
  };
}
