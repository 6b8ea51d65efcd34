import type { Batch } from '../batch/batch.js';
import type { ZoneSpec } from '../batch/schema.js';
import { type Column, isTemporal, type LogicalType } from '../batch/schema.js';
import { type CellCast, shownText, textCast, withForm } from './cell-cast.js';
import { type ColumnSettings, defaultColumnSettings } from './column-settings.js';
import { datePattern } from './date-pattern.js';
import { withClock } from './instant-clock.js';
import { addMidnight, dropMidnight } from './midnight.js';
import { looksLikeSeconds, numberTimeParser, UNIT_ADVICE } from './number-times.js';
import { withRounding } from './rounding.js';
import {
  formatWallTime,
  fromSeconds,
  isCanonicalDate,
  parseWallTime,
  SECONDS_PER_DAY,
  toSeconds,
  type WallTime,
} from './wall-time.js';
import type { Zone } from './zone.js';
import { zoneOf } from './zone.js';

/** MySQL's date with no month or no day, at any time of day. */
const ZERO_DATE = /^\d{4}-(?:00-\d\d|\d\d-00)(?: \d\d:\d\d:\d\d(?:\.\d*)?)?$/;
const EXPECTED = 'a real date or time of day';

const CLOCK_CHANGES: Partial<Record<LogicalType, string>> = {
  datetime: 'taken for an earlier or later instant, since the clock shows that hour twice',
  instant: 'moved, since the clock skips that hour',
};

type Parser = (text: string) => WallTime | undefined;
type LossTest = (time: WallTime) => boolean;

type FormatKey = 'dateFormat' | 'timeFormat' | 'datetimeFormat';
const formatKeyFor = (type: LogicalType): FormatKey =>
  type === 'date' || type === 'time' ? `${type}Format` : 'datetimeFormat';

const pairIsZero = (data: Buffer, at: number): boolean => data[at] === 0x30 && data[at + 1] === 0x30;

/** Whether a cell is `0000-00-00`, or a date such as `2020-00-15`, with or without a time. No calendar has these. */
export const isZeroDate = (data: Buffer, start: number, end: number): boolean =>
  (pairIsZero(data, start + 5) || pairIsZero(data, start + 8)) && ZERO_DATE.test(data.toString('latin1', start, end));

/** `0000-00-00`, which DataX reads as NULL. A date such as `2020-00-15` still says something. */
const isAllZeroDate = (data: Buffer, start: number): boolean =>
  pairIsZero(data, start) && pairIsZero(data, start + 2) && pairIsZero(data, start + 5) && pairIsZero(data, start + 8);

/** Whether every cell is surely no zero date and, if `withTime`, has no fraction that is only zeros. */
function arePlain({ data, bounds, rowCount, schema }: Batch, column: number, withTime: boolean): boolean {
  const width = schema.length * 2;
  for (let at = column * 2, last = rowCount * width; at < last; at += width) {
    const start = bounds[at];
    if (start < 0) continue;
    if (data[start] === 0x30 && isAllZeroDate(data, start)) return false;
    const end = bounds[at + 1];
    if (withTime && data[end - 1] === 0x30 && endOfSeconds(data, start, end) !== end) return false;
  }
  return true;
}

/** Makes `0000-00-00` NULL, in a column of dates with or without a time. */
export const allZeroDateToNull: CellCast = {
  keeps: Object.assign((data: Buffer, start: number) => !isAllZeroDate(data, start), {
    all: (batch: Batch, column: number) => arePlain(batch, column, false),
  }),
  convert: (data, start, end) => (isAllZeroDate(data, start) ? null : data.subarray(start, end)),
  nulled: 'zero dates became NULL',
};

/** Where a time ends without a fraction that is only zeros. */
function endOfSeconds(data: Buffer, start: number, end: number): number {
  let at = end - 1;
  while (at > start && data[at] === 0x30) at--;
  return data[at] === 0x2e ? at : end;
}

/** Canonical text, but as in DataX a zero date is NULL and a whole second has no fraction. */
function plainText({ type }: Column): CellCast {
  if (type === 'date') return allZeroDateToNull;
  const isNull = (data: Buffer, start: number): boolean => type !== 'time' && isAllZeroDate(data, start);
  return {
    ...allZeroDateToNull,
    keeps: Object.assign(
      (data: Buffer, start: number, end: number) => !isNull(data, start) && endOfSeconds(data, start, end) === end,
      {
        all: (batch: Batch, column: number) => arePlain(batch, column, true),
      },
    ),
    shortens: (data, start, end) => (isNull(data, start) ? undefined : endOfSeconds(data, start, end)),
    convert: (data, start, end) =>
      isNull(data, start) ? null : data.toString('latin1', start, endOfSeconds(data, start, end)),
  };
}

const instantOf = (time: WallTime, zone: Zone): number =>
  time.offset === undefined ? zone.instantOf(toSeconds(time)) : toSeconds(time) - time.offset;

/** The reading on a wall clock in `zone`. A value with no offset is one already. */
function inZone(time: WallTime, zone: Zone): WallTime {
  if (time.offset === undefined) return time;
  const instant = instantOf(time, zone);
  const offset = zone.offsetAt(instant);
  return { ...fromSeconds(instant + offset, time.fraction), offset };
}

function createParser(type: LogicalType, patterns: readonly string[]): Parser {
  const compiled = patterns.map(datePattern);
  return (text) => {
    for (const pattern of compiled) {
      const time = pattern.parse(text);
      if (time) return time;
    }
    const time = parseWallTime(text);
    if (time && type === 'instant') time.offset = 0;
    return time;
  };
}

/** Milliseconds are instants, as in Java. Seconds and Julian days read as SQL's date functions show them, in UTC. */
function numberParser({ timeUnit = 'milliseconds' }: Column, to: Column): Parser {
  const parse = numberTimeParser(timeUnit);
  if (timeUnit !== 'milliseconds' && to.type !== 'instant') return parse;
  return (text) => {
    const time = parse(text);
    return time && { ...time, offset: 0 };
  };
}

/** A value is parsed to be cast, and again to see what it lost. */
function parsingOnce(parse: Parser): Parser {
  let last: string | undefined;
  let time: WallTime | undefined;
  return (text) => {
    if (text !== last) time = parse(text);
    last = text;
    return time;
  };
}

function losing(
  cast: CellCast,
  parse: Parser,
  loses: LossTest | undefined,
  settings: ColumnSettings,
  change?: string,
): CellCast {
  if (!loses) return cast;
  const rounds = (data: Buffer, start: number, end: number): boolean => {
    const time = parse(data.toString('utf8', start, end));
    return time !== undefined && loses(time);
  };
  return withRounding(cast, rounds, settings, change);
}

/** Whether a value has more of a time of day than the pattern's `letters` show. */
function patternLossTest({ type, scale = 9 }: Column, letters: string, zone: Zone): LossTest | undefined {
  const [hours, minutes, seconds] = [/[HhKk]/, /m/, /s/].map((field) => field.test(letters));
  const places = /S+/.exec(letters)?.[0].length ?? 0;
  if (type === 'date' || (hours && minutes && seconds && places >= scale)) return undefined;
  return (time) => {
    const { hour, minute, second, fraction } = inZone(time, zone);
    const unshown = (hours ? 0 : hour) + (minutes ? 0 : minute) + (seconds ? 0 : second);
    return unshown + Number(fraction.slice(places)) > 0;
  };
}

function createPrinter(type: LogicalType, zone: Zone): (time: WallTime) => string {
  if (type === 'instant')
    return (time) => formatWallTime(fromSeconds(instantOf(time, zone), time.fraction), 'datetime');
  if (type === 'date' || type === 'time' || type === 'datetime') {
    return (time) => formatWallTime(inZone(time, zone), type);
  }
  return (time) => `${instantOf(time, zone) * 1000 + Number(time.fraction.padEnd(3, '0').slice(0, 3))}`;
}

function toText(from: Column, zone: Zone, settings: ColumnSettings, format?: string): CellCast | undefined {
  const key = formatKeyFor(from.type);
  // DataX's default patterns give the canonical text but drop its fraction, which we keep.
  const chosen = format ?? (settings[key] === defaultColumnSettings[key] ? undefined : settings[key]);
  const { datesAsStored } = settings;
  if (chosen === undefined && from.type !== 'instant') return datesAsStored ? undefined : plainText(from);
  const parse = parsingOnce(createParser(from.type, []));
  if (chosen === undefined) {
    const shown = textCast(EXPECTED, (text) => {
      const time = parse(text);
      if (!time) return !datesAsStored && text.startsWith('0000-00-00') ? null : text;
      const whole = !datesAsStored && time.fraction && Number(time.fraction) === 0 ? { ...time, fraction: '' } : time;
      return formatWallTime(inZone(whole, zone), 'datetime');
    });
    const loses = lossTest('instant', 'datetime', zone);
    const whole = losing(
      { ...shown, nulled: allZeroDateToNull.nulled },
      parse,
      loses,
      settings,
      CLOCK_CHANGES.datetime,
    );
    return withClock(whole, 'instant', zone, datesAsStored ? undefined : endOfSeconds);
  }
  const pattern = datePattern(chosen);
  const letters = chosen.replace(/'[^']*'/g, '');
  const showsOffset = /[XZz]/.test(letters);
  const cast = textCast(`a date that "${chosen}" can show`, (text) => {
    const time = parse(text);
    if (!time) return ZERO_DATE.test(text) ? null : from.type === 'time' ? text : undefined;
    if (showsOffset && time.offset === undefined) {
      return pattern.format({ ...time, offset: toSeconds(time) - instantOf(time, zone) });
    }
    return pattern.format(inZone(time, zone));
  });
  const hidesDigits = patternLossTest(from, letters, zone);
  const hidesOffset = from.type === 'instant' && !showsOffset ? lossTest('instant', 'datetime', zone) : undefined;
  const loses: LossTest | undefined =
    hidesDigits && hidesOffset ? (time) => hidesDigits(time) || hidesOffset(time) : (hidesDigits ?? hidesOffset);
  return losing({ ...cast, nulled: 'zero dates became NULL' }, parse, loses, settings);
}

/** The zone in which the values of two columns meet. An instant's own zone comes first. */
export function zoneBetween(from: Column, to: Column, { timeZone, useSessionZone }: ColumnSettings): ZoneSpec {
  const instants = [from, to].filter(({ type }) => type === 'instant');
  // Text that states its offset is an instant too.
  const isWallClockAsked = useSessionZone && (instants.length > 0 || from.type === 'string');
  return [...instants, ...(isWallClockAsked ? [from, to] : [])].find(({ zone }) => zone)?.zone ?? timeZone;
}

const hasTimeOfDay = ({ hour, minute, second, fraction }: WallTime): boolean =>
  hour + minute + second + Number(fraction) > 0;

/** Whether a value has something for which the type `to` has no place. */
function lossTest(from: LogicalType, to: LogicalType, zone: Zone): LossTest | undefined {
  if (to === 'date') return (time) => hasTimeOfDay(inZone(time, zone));
  // A time of day is parsed as one on the first day of 1970.
  if (to === 'time') return (time) => Math.floor(toSeconds(inZone(time, zone)) / SECONDS_PER_DAY) !== 0;
  if (to === 'integer') return from === 'date' ? undefined : ({ fraction }) => Number(fraction.slice(3)) > 0;
  if (zone.fixedOffset !== undefined) return undefined;
  // A clock that is put back shows two instants alike, and one that is put forward skips an hour.
  if (to === 'datetime') {
    return (time) =>
      time.offset !== undefined && zone.instantOf(toSeconds(inZone(time, zone))) !== instantOf(time, zone);
  }
  return (time) => {
    const instant = instantOf(time, zone);
    return time.offset === undefined && instant + zone.offsetAt(instant) !== toSeconds(time);
  };
}

/** Refuses a number whose unit is in doubt, since the wrong one gives a date that looks real. */
function withKnownUnit(cast: CellCast, { timeUnit }: Column): CellCast {
  if (timeUnit && timeUnit !== 'unknown') return cast;
  return {
    ...cast,
    convert(data, start, end) {
      const text = data.toString('latin1', start, end);
      if (!timeUnit && !looksLikeSeconds(Number(text))) return cast.convert(data, start, end);
      return { reason: `${shownText(text)} may be a time in seconds, or in another unit. ${UNIT_ADVICE}` };
    },
  };
}

/** Casts in which one side is temporal, and the other temporal, a number or a string. */
export function temporalCast(
  from: Column,
  to: Column,
  settings: ColumnSettings,
  format?: string,
): CellCast | undefined {
  const zone = zoneOf(zoneBetween(from, to, settings));
  if (to.type === 'string') return toText(from, zone, settings, format);

  const fromText = from.type === 'string';
  const defaults = [settings.datetimeFormat, settings.dateFormat, settings.timeFormat, ...settings.extraFormats];
  const patterns = fromText ? (format === undefined ? defaults : [format]) : [];
  const fromNumber = !fromText && !isTemporal(from.type);
  const parse = parsingOnce(fromNumber ? numberParser(from, to) : createParser(from.type, patterns));
  const print = createPrinter(to.type, zone);
  const expected = fromText ? `a date in the format ${patterns.map((text) => `"${text}"`).join(' or ')}` : EXPECTED;
  const cast = textCast(expected, (text) => {
    const time = parse(text);
    if (time) return print(time);
    if (to.type === 'time') return /^-?\d{2,3}:[0-5]\d:[0-5]\d(\.\d{1,9})?$/.test(text) ? text : undefined;
    if (!isTemporal(to.type)) return ZERO_DATE.test(text) ? null : undefined;
    // Whether these can be stored is for the target to say.
    if (ZERO_DATE.test(text))
      return to.type === 'date' ? text.slice(0, 10) : text.length > 10 ? text : `${text} 00:00:00`;
    return /^-?infinity$/.test(text) ? text : undefined;
  });

  // Another pattern of the same shape, such as yyyy-dd-MM, would read canonical text differently.
  const isPlainText = fromText && patterns.every((pattern) => !/^y+-d/i.test(pattern));
  const isSameClock =
    zone.fixedOffset === 0 && [from, to].every(({ type }) => type === 'datetime' || type === 'instant');
  const keeps: CellCast['keeps'] =
    isSameClock || (isPlainText && (to.type === 'date' || to.type === 'datetime'))
      ? withForm((data, start, end) => isCanonicalDate(data, start, end, to.type !== 'date'), {
          kind: to.type === 'date' ? 'date' : 'datetime',
          scale: 9,
        })
      : undefined;
  if (to.type === 'datetime' && (isPlainText || from.type === 'date')) cast.convert.into = addMidnight;
  if (to.type === 'date' && (isPlainText || from.type === 'datetime')) cast.convert.into = dropMidnight;
  const whole = losing(
    { ...cast, keeps, nulled: 'zero dates became NULL' },
    parse,
    lossTest(from.type, to.type, zone),
    settings,
    CLOCK_CHANGES[to.type],
  );
  if (from.type === 'instant' && to.type === 'datetime') return withClock(whole, from.type, zone);
  if (from.type === 'datetime' && to.type === 'instant') return withClock(whole, from.type, zone);
  return fromNumber ? withKnownUnit(whole, from) : whole;
}
