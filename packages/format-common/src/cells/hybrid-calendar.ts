// Java's old date classes, and so Hive and Spark before version 3, count days before 1582-10-15 in the Julian
// calendar. These conversions keep the date as it is written, and change its count of days since 1970.
import { civilDate, epochDay } from '@datax/core/plugin';

/** 1582-10-15, from which the two calendars agree. */
export const GREGORIAN_START_DAY = -141_427;
/** From the Julian 0000-03-01. */
const JULIAN_DAYS_TO_1970 = 719_470;

/** A Julian 29 February that the Gregorian calendar lacks becomes 1 March. */
export function hybridToProleptic(days: number): number {
  if (days >= GREGORIAN_START_DAY) return days;
  const sinceStart = days + JULIAN_DAYS_TO_1970;
  const marchYear = Math.floor((4 * sinceStart + 3) / 1461);
  return epochDay(marchYear, 3, 1) + sinceStart - Math.floor((marchYear * 1461) / 4);
}

/** The ten days that the hybrid calendar skips, 5 to 14 October 1582, land ten days later, as in Java. */
export function prolepticToHybrid(days: number): number {
  if (days >= GREGORIAN_START_DAY) return days;
  const { year, month } = civilDate(days);
  const marchYear = month <= 2 ? year - 1 : year;
  return Math.floor((marchYear * 1461) / 4) + days - epochDay(marchYear, 3, 1) - JULIAN_DAYS_TO_1970;
}
