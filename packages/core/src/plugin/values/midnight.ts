// Quick ways between dates and times. DataX's `date` always has a time of day, so whole columns take them.
import type { ByteWriter } from '../batch/byte-writer.js';
import { isCanonicalDate } from './wall-time.js';

const DATE_BYTES = 10;
const MIDNIGHT = Buffer.from(' 00:00:00');

export function addMidnight(out: ByteWriter, data: Buffer, start: number, end: number): boolean {
  if (!isCanonicalDate(data, start, end, false)) return false;
  out.putBytes(data, start, end);
  out.putBytes(MIDNIGHT);
  return true;
}

export function dropMidnight(out: ByteWriter, data: Buffer, start: number, end: number): boolean {
  const time = start + DATE_BYTES;
  if (end - time !== MIDNIGHT.length || !isCanonicalDate(data, start, time, false)) return false;
  for (let at = time; at < end; at++) if (data[at] !== MIDNIGHT[at - time]) return false;
  out.putBytes(data, start, time);
  return true;
}
