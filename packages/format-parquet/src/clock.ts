// How a file's numbers become dates and wall-clock times. Writers leave notes about that in the footer.
import { type FormatSettings, type Zone, zoneOf } from '@datax/core/plugin';
import type { KeyValue } from 'hyparquet';

export const SECONDS_PER_DAY = 86_400;
/** INT96 counts Julian days. */
export const JULIAN_DAY_OF_1970 = 2_440_588;

const HIVE_ZONE = 'writer.time.zone';
const HIVE_PROLEPTIC = 'writer.date.proleptic';

export interface Clock {
  /** The zone between INT96 values and wall-clock time. */
  zone: Zone;
  /** Nothing says that the INT96 values were wall-clock times, so they are taken as the instants that they store. */
  int96IsInstant: boolean;
  /** Whether days before 1582-10-15 are counted in the Julian calendar. */
  hybrid: { date: boolean; timestamp: boolean; int96: boolean };
}

const keepsWallClock = ({ options }: FormatSettings): boolean => `${options.parquetUtcTimestamp}` === 'true';

export function readingClock(notes: KeyValue[], settings: FormatSettings): Clock {
  const note = new Map(notes.map(({ key, value }) => [key, value]));
  const zone = keepsWallClock(settings) ? 'UTC' : note.get(HIVE_ZONE);
  const spark = note.get('org.apache.spark.version');
  const timestamp = /^[12]\./.test(spark ?? '') || note.has('org.apache.spark.legacyDateTime');
  const int96 = /^([12]|3\.0)\./.test(spark ?? '') || note.has('org.apache.spark.legacyINT96');
  return {
    zone: zoneOf(zone === 'Z' ? 'UTC' : zone || settings.columns.timeZone),
    int96IsInstant: !zone,
    hybrid: { date: timestamp || note.get(HIVE_PROLEPTIC) === 'false', timestamp, int96 },
  };
}

/** A name that Java's `ZoneId` accepts. */
function javaZoneName(name: string): string {
  const { fixedOffset } = zoneOf(name);
  if (fixedOffset === undefined) return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
  if (fixedOffset === 0) return 'UTC';
  return `GMT${fixedOffset < 0 ? '-' : '+'}${new Date(Math.abs(fixedOffset) * 1000).toISOString().slice(11, 16)}`;
}

/** The zone for INT96 values, and the notes that make Hive show the same dates and times wherever it runs. */
export function writingClock(settings: FormatSettings): { zone: Zone; notes: KeyValue[] } {
  const name = keepsWallClock(settings) ? 'UTC' : settings.columns.timeZone;
  const notes = [
    { key: HIVE_ZONE, value: javaZoneName(name) },
    { key: HIVE_PROLEPTIC, value: 'true' },
    { key: 'writer.zone.conversion.legacy', value: 'false' },
  ];
  return { zone: zoneOf(name), notes };
}
