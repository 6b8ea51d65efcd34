/** A reading of a calendar and a clock, in the proleptic Gregorian calendar. Year 0 is 1 BC. */
export interface WallTime {
  year: number;
  month: number;
  day: number;
  hour: number;
  minute: number;
  second: number;
  /** The digits after the point, as written. */
  fraction: string;
  /** Seconds east of UTC, where the text gave them. */
  offset?: number;
}

export const SECONDS_PER_DAY = 86_400;
const DAYS_PER_ERA = 146_097;
/** From 0000-03-01. Years that start in March have their leap day last. */
const DAYS_TO_1970 = 719_468;

/** Days since 1970-01-01. */
export function epochDay(year: number, month: number, day: number): number {
  const marchYear = month <= 2 ? year - 1 : year;
  const leapDays = Math.floor(marchYear / 4) - Math.floor(marchYear / 100) + Math.floor(marchYear / 400);
  const dayOfYear = Math.floor((153 * ((month + 9) % 12) + 2) / 5) + day - 1;
  return marchYear * 365 + leapDays + dayOfYear - DAYS_TO_1970;
}

/** The inverse of {@link epochDay}. */
export function civilDate(days: number): { year: number; month: number; day: number } {
  let year = Math.floor(((days + DAYS_TO_1970 + 1) * 400) / DAYS_PER_ERA) + 1;
  while (epochDay(year, 3, 1) > days) year--;
  const dayOfYear = days - epochDay(year, 3, 1);
  const fromMarch = Math.floor((5 * dayOfYear + 2) / 153);
  const month = ((fromMarch + 2) % 12) + 1;
  return { year: month <= 2 ? year + 1 : year, month, day: dayOfYear - Math.floor((153 * fromMarch + 2) / 5) + 1 };
}

function isRealDate(year: number, month: number, day: number): boolean {
  if (month < 1 || month > 12 || day < 1) return false;
  return day <= 28 || epochDay(year, month, day) < epochDay(month === 12 ? year + 1 : year, (month % 12) + 1, 1);
}

export function isRealTime(time: WallTime): boolean {
  return isRealDate(time.year, time.month, time.day) && time.hour < 24 && time.minute < 60 && time.second < 60;
}

/** Seconds since 1970 if the reading were in UTC. */
export function toSeconds(time: WallTime): number {
  return (
    epochDay(time.year, time.month, time.day) * SECONDS_PER_DAY + time.hour * 3600 + time.minute * 60 + time.second
  );
}

export function fromSeconds(seconds: number, fraction: string): WallTime {
  const days = Math.floor(seconds / SECONDS_PER_DAY);
  const rest = seconds - days * SECONDS_PER_DAY;
  const { year, month, day } = civilDate(days);
  const hour = Math.floor(rest / 3600);
  return { year, month, day, hour, minute: Math.floor(rest / 60) % 60, second: rest % 60, fraction };
}

/** `Z`, `+08`, `+0800`, `-03:30` or `+08:05:43`, in seconds. */
export function parseOffset(text: string): number | undefined {
  if (text === 'Z' || text === '') return 0;
  const match = /^([+-])(\d\d?)(?::?(\d\d))?(?::(\d\d))?$/.exec(text);
  if (!match || Number(match[2]) > 23 || Number(match[3]) > 59) return undefined;
  const seconds = Number(match[2]) * 3600 + Number(match[3] ?? 0) * 60 + Number(match[4] ?? 0);
  return match[1] === '-' ? -seconds : seconds;
}

/** PostgreSQL's last. Not much later, the days would overflow the 32 bits that ORC and Parquet give them. */
const LAST_YEAR = 5_874_897;

const ISO_FORM =
  /^(?:(\d{4,7})-(\d\d)-(\d\d)(?:[ T](?=\d)|(?= BC$|$)))?(?:(\d\d):(\d\d):(\d\d)(?:\.(\d{1,9}))?(Z|[+-][\d:]+)?)?( BC)?$/;

/** Reads canonical text, and ISO 8601 with a `T` or an offset. Undefined unless it is a real date and time of day. */
export function parseWallTime(text: string): WallTime | undefined {
  const match = ISO_FORM.exec(text);
  if (!match || !(match[1] || match[4])) return undefined;
  const [, year = 1970, month = 1, day = 1, hour = 0, minute = 0, second = 0, fraction = '', zone, beforeChrist] =
    match;
  if (+year > LAST_YEAR) return undefined;
  const time: WallTime = {
    year: beforeChrist ? 1 - +year : +year,
    month: +month,
    day: +day,
    hour: +hour,
    minute: +minute,
    second: +second,
    fraction,
    offset: zone ? parseOffset(zone) : undefined,
  };
  return isRealTime(time) && !(zone && time.offset === undefined) ? time : undefined;
}

export const pad = (value: number, width: number): string => `${value}`.padStart(width, '0');

/** The canonical text of a `date`, a `time` or a `datetime`. */
export function formatWallTime(time: WallTime, type: 'date' | 'time' | 'datetime'): string {
  const clock = `${pad(time.hour, 2)}:${pad(time.minute, 2)}:${pad(time.second, 2)}${time.fraction && '.'}${time.fraction}`;
  if (type === 'time') return clock;
  const date = `${pad(time.year > 0 ? time.year : 1 - time.year, 4)}-${pad(time.month, 2)}-${pad(time.day, 2)}`;
  return `${type === 'date' ? date : `${date} ${clock}`}${time.year > 0 ? '' : ' BC'}`;
}

/** Two digits as a number. It is negative if either is not a digit. */
export function twoDigits(data: Uint8Array, at: number): number {
  const tens = data[at] - 0x30;
  const ones = data[at + 1] - 0x30;
  return tens >>> 0 > 9 || ones >>> 0 > 9 ? -10_000 : tens * 10 + ones;
}

/** Whether the bytes are already a real, canonical `date` or, `withTime`, `datetime`. */
export function isCanonicalDate(data: Uint8Array, start: number, end: number, withTime: boolean): boolean {
  const length = end - start;
  if (withTime ? length < 19 || length === 20 || length > 29 : length !== 10) return false;
  const year = twoDigits(data, start) * 100 + twoDigits(data, start + 2);
  if (year < 1 || data[start + 4] !== 0x2d || data[start + 7] !== 0x2d) return false;
  if (!isRealDate(year, twoDigits(data, start + 5), twoDigits(data, start + 8))) return false;
  if (!withTime) return true;
  if (data[start + 10] !== 0x20 || data[start + 13] !== 0x3a || data[start + 16] !== 0x3a) return false;
  if (twoDigits(data, start + 11) >>> 0 > 23) return false;
  if (twoDigits(data, start + 14) >>> 0 > 59 || twoDigits(data, start + 17) >>> 0 > 59) return false;
  if (length > 19 && data[start + 19] !== 0x2e) return false;
  for (let at = start + 20; at < end; at++) if ((data[at] - 0x30) >>> 0 > 9) return false;
  return true;
}
