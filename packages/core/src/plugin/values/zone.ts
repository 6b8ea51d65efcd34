import type { ZoneSpec } from '../batch/schema.js';
import { DataxError } from '../errors.js';
import { parseOffset, SECONDS_PER_DAY } from './wall-time.js';

export interface Zone {
  /** Set if the offset never changes. */
  readonly fixedOffset?: number;
  /** Seconds east of UTC at this many seconds since 1970. */
  offsetAt(epochSecond: number): number;
  /** The instant of a wall-clock reading. As in Java, a repeated hour is its later one and a skipped hour moves on. */
  instantOf(wallSecond: number): number;
}

/** The range of a JavaScript date, less a margin. */
const MAX_SECONDS = 8.6e12;
const MAX_CACHED_DAYS = 100_000;
/** Java keeps these fixed, while Intl gives the first three the history of a city. */
const FIXED_NAMES = new Map(Object.entries({ EST: '-05:00', MST: '-07:00', HST: '-10:00', 'Etc/UTC': '+00:00' }));
const named = new Map<string, Zone>();

function withRules(offsetAt: Zone['offsetAt'], fixedOffset?: number): Zone {
  return {
    fixedOffset,
    offsetAt,
    instantOf(wallSecond) {
      const later = offsetAt(wallSecond + SECONDS_PER_DAY);
      return wallSecond - (offsetAt(wallSecond - later) === later ? later : offsetAt(wallSecond - SECONDS_PER_DAY));
    },
  };
}

function regionZone(name: string): Zone {
  let format: Intl.DateTimeFormat;
  try {
    format = new Intl.DateTimeFormat('en-US', { timeZone: name, timeZoneName: 'longOffset' });
  } catch (cause) {
    const fix = 'Use a name such as Asia/Shanghai, or an offset such as GMT+8.';
    throw new DataxError('job', `"${name}" is not a time zone`, { fix, cause });
  }
  const exact = (second: number): number => {
    const text = format.format(Math.max(-MAX_SECONDS, Math.min(MAX_SECONDS, second)) * 1000);
    return parseOffset(text.slice(text.indexOf('GMT') + 3)) ?? 0;
  };
  // Intl takes microseconds a call, and on most days the offset does not change.
  const dayStarts = new Map<number, number>();
  const atDayStart = (day: number): number => {
    let offset = dayStarts.get(day);
    if (offset === undefined) {
      if (dayStarts.size >= MAX_CACHED_DAYS) dayStarts.clear();
      offset = exact(day * SECONDS_PER_DAY);
      dayStarts.set(day, offset);
    }
    return offset;
  };
  return withRules((second) => {
    const day = Math.floor(second / SECONDS_PER_DAY);
    const offset = atDayStart(day);
    return offset === atDayStart(day + 1) ? offset : exact(second);
  });
}

/** Throws a `job` error for an unknown name. */
export function zoneOf(spec: ZoneSpec): Zone {
  if (typeof spec !== 'string') {
    const { offset, changes } = spec;
    const offsetAt = (second: number): number => changes.findLast(([from]) => from <= second)?.[1] ?? offset;
    return withRules(offsetAt, changes.length === 0 ? offset : undefined);
  }
  let zone = named.get(spec);
  if (!zone) {
    const fixed = parseOffset(FIXED_NAMES.get(spec) ?? spec.replace(/^(GMT|UTC)/i, ''));
    zone = fixed === undefined ? regionZone(spec) : withRules(() => fixed, fixed);
    named.set(spec, zone);
  }
  return zone;
}
