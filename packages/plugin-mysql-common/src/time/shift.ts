import { civilDate, epochDay } from '@datax/core/plugin';

const DAY = 86_400;
/** `2024-01-31 08:00:00` */
const WHOLE_SECONDS_BYTES = 19;

const pair = (data: Buffer, at: number): number => data[at] * 10 + data[at + 1] - 0x30 * 11;

function putPair(data: Buffer, at: number, value: number): void {
  data[at] = 0x30 + value / 10;
  data[at + 1] = 0x30 + (value % 10);
}

/** The reading of a canonical `datetime` as seconds since 1970. NaN for a zero date or a year of other than 4 digits. */
export function readSeconds(data: Buffer, start: number, end: number): number {
  const month = pair(data, start + 5);
  if (end - start < WHOLE_SECONDS_BYTES || data[start + 4] !== 0x2d || month === 0) return Number.NaN;
  const day = epochDay(pair(data, start) * 100 + pair(data, start + 2), month, pair(data, start + 8));
  return day * DAY + pair(data, start + 11) * 3600 + pair(data, start + 14) * 60 + pair(data, start + 17);
}

/** Overwrites a canonical `datetime`, leaving its fraction. */
export function writeSeconds(data: Buffer, start: number, seconds: number): void {
  const days = Math.floor(seconds / DAY);
  const rest = seconds - days * DAY;
  const { year, month, day } = civilDate(days);
  putPair(data, start, Math.floor(year / 100));
  putPair(data, start + 2, year % 100);
  putPair(data, start + 5, month);
  putPair(data, start + 8, day);
  putPair(data, start + 11, Math.floor(rest / 3600));
  putPair(data, start + 14, Math.floor(rest / 60) % 60);
  putPair(data, start + 17, rest % 60);
}
