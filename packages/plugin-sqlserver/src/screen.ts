// Rejects or counts what the server would change in silence.
import { isUtf8 } from 'node:buffer';
import {
  type CellCast,
  type ColumnSettings,
  formatWallTime,
  fromSeconds,
  nearestFloat32,
  parseWallTime,
  roundDecimal,
  textCast,
  toSeconds,
} from '@datax/core/plugin';
import { isOldDateTime, type ServerColumn } from './columns.js';

/** Room for any number, time or GUID that a column can hold. */
const SHORT_TEXT = 48;
const MAX_VARIANT = 4000;
/** The smallest float of each width that the server does not take for zero. */
const SMALLEST = { 32: 2 ** -126, 64: 2 ** -1022 };
const GUID = /^\{?([\da-f]{8})-?([\da-f]{4})-?([\da-f]{4})-?([\da-f]{4})-?([\da-f]{12})\}?$/i;

/** The most UTF-16 units, or bytes, that pass the screen. Undefined if there is no limit. */
export function widthOf({ type, length, base }: ServerColumn): number | undefined {
  if (base === 'sql_variant') return MAX_VARIANT;
  return type === 'string' || type === 'bytes' ? length : SHORT_TEXT;
}

/** The server would drop spaces, or zeros, that run past the end. */
function lengthScreen(column: ServerColumn): CellCast {
  const most = widthOf(column) ?? Infinity;
  const isText = column.type === 'string';
  const fits = (data: Buffer, start: number, end: number): boolean =>
    end - start <= most || (isText && data.toString('utf8', start, end).length <= most);
  return {
    keeps: (data, start, end) => fits(data, start, end) && (!isText || isUtf8(data.subarray(start, end))),
    convert: (data, start, end) => ({
      reason: fits(data, start, end)
        ? 'the text is not valid UTF-8'
        : `the value is too long for ${column.base}(${most})`,
    }),
  };
}

function floatText(text: string, bits: 32 | 64): string | undefined {
  const value = bits === 32 ? nearestFloat32(text) : Number(text);
  const isZero = !/[1-9]/.test(text.split(/e/i)[0]);
  if (!Number.isFinite(value) || (!isZero && Math.abs(value) < SMALLEST[bits])) return undefined;
  // A `real` is sent as a double, so it is rounded here: a second rounding could give the next float.
  return isZero ? text : `${value}`;
}

/** `datetime` counts in 300ths of a second, and `smalldatetime` in minutes. A half goes up. */
function storedTime(text: string, { type, base, scale = 7 }: ServerColumn): string | undefined {
  const time = parseWallTime(text);
  if (!time) return undefined;
  const perSecond = base === 'datetime' ? 300 : 10 ** scale;
  const nanoseconds = Number(time.fraction.padEnd(9, '0'));
  const ticks = Math.round(base === 'datetime' ? (nanoseconds * 3) / 1e7 : nanoseconds / 10 ** (9 - scale));
  const exact = toSeconds(time) + Math.floor(ticks / perSecond);
  const seconds = base === 'smalldatetime' ? Math.round(exact / 60) * 60 : exact;
  if (type === 'time' && seconds >= 86_400) return undefined;
  const units = Math.round(((ticks % perSecond) * 10 ** scale) / perSecond);
  const stored = fromSeconds(seconds, scale > 0 ? `${units}`.padStart(scale, '0') : '');
  return formatWallTime(stored, type === 'time' ? 'time' : 'datetime');
}

/** Their steps are coarser than their scale says. What is finer than the scale has been counted already. */
function oldDateTimeScreen(column: ServerColumn, cast: CellCast, { allowRounding }: ColumnSettings): CellCast {
  const trimmed = (text = ''): string => text.replace(/(\.\d*[1-9])0*$|\.0*$/, '$1');
  const rounds = (data: Buffer, start: number, end: number): boolean => {
    const text = trimmed(data.toString('latin1', start, end));
    const isCounted = (text.split('.')[1]?.length ?? 0) > (column.scale ?? 0);
    return !isCounted && trimmed(storedTime(text, column) ?? text) !== text;
  };
  const refusal = {
    reason: `the time would be rounded to fit ${column.base}. Use datetime2, or pass --allow-rounding`,
  };
  if (allowRounding !== false) return { ...cast, rounds };
  return { convert: (data, start, end) => (rounds(data, start, end) ? refusal : cast.convert(data, start, end)) };
}

export function screenOf(column: ServerColumn, settings: ColumnSettings): CellCast {
  const { type, scale = 0, bits } = column;
  if (type === 'string' || type === 'bytes') return lengthScreen(column);
  const screen = (convert: (text: string) => string | undefined): CellCast =>
    textCast(`a value of ${column.native?.type}`, convert);
  const short = (text: string): string | undefined => (text.length <= SHORT_TEXT ? text : undefined);
  switch (type) {
    case 'float':
      return screen((text) => floatText(text, bits === 32 ? 32 : 64));
    // The server reads no more than 38 digits, even if it need not keep them.
    case 'decimal':
      return screen((text) => short(roundDecimal(text, scale)));
    // The server would ignore whatever follows the 36th character.
    case 'uuid':
      return screen((text) => GUID.exec(text)?.slice(1).join('-'));
    case 'time':
    case 'datetime':
    case 'instant': {
      const cast = screen((text) => storedTime(text, column));
      return isOldDateTime(column) ? oldDateTimeScreen(column, cast, settings) : cast;
    }
    default:
      return { ...screen(short), keeps: (_data, start, end) => end - start <= SHORT_TEXT };
  }
}
