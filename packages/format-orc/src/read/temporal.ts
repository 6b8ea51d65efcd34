import { type ByteWriter, type Zone, zoneOf } from '@datax/core/plugin';
import {
  type ColumnSource,
  corrupt,
  GREGORIAN_START_DAY,
  hybridToProleptic,
  putDate,
  putTimestamp,
} from '@datax/format-common';
import { ROUNDED_UP_NANOS, TIMESTAMP_BASE, TWO_32 } from '../layout.js';
import type { IntegerDecoder } from './integer-decoder.js';

const DAY = 86_400;
const NANOS_PER_SECOND = 1e9;
const START_OF_1900 = -2_208_988_800;
/** 2025-01-01 and 2025-07-01: one of them is in standard time. */
const WINTER_AND_SUMMER = [1_735_689_600, 1_751_328_000];
/** The low three bits of stored nanoseconds say how many zeros were dropped. */
const NANO_FACTORS = Int32Array.of(1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8);
/** The high word of seconds that a double still counts exactly. */
const MAX_HIGH_WORD = 2 ** 20;

export class DateSource implements ColumnSource {
  constructor(
    private readonly decoder: IntegerDecoder,
    private readonly hybridCalendar: boolean,
  ) {}

  fill(rows: number, out: ByteWriter, bounds: Int32Array, at: number, stride: number): void {
    const first = this.decoder.take(rows);
    const { words } = this.decoder;
    for (let from = first, to = at; from < first + rows * 2; from += 2, to += stride) {
      const days = words[from];
      if (words[from + 1] !== days >> 31) throw corrupt('a date is out of range');
      bounds[to] = out.length;
      putDate(out, days < GREGORIAN_START_DAY && this.hybridCalendar ? hybridToProleptic(days) : days);
      bounds[to + 1] = out.length;
    }
  }
}

export interface WriterClock {
  zone: string;
  hybridCalendar: boolean;
  /** Java's `TimeZone` has no history before 1900, and uses today's standard offset there. */
  writtenByJava: boolean;
}

/** Gives the wall-clock reading that the writer saw. */
export class TimestampSource implements ColumnSource {
  private readonly zone: Zone;
  private readonly base: number;
  private readonly earlyOffset?: number;
  private readonly hybridCalendar: boolean;

  constructor(
    private readonly seconds: IntegerDecoder,
    private readonly nanos: IntegerDecoder,
    clock: WriterClock,
  ) {
    const zone = zoneOf(clock.zone);
    this.zone = zone;
    this.base = zone.instantOf(TIMESTAMP_BASE);
    this.earlyOffset = clock.writtenByJava ? Math.min(...WINTER_AND_SUMMER.map((at) => zone.offsetAt(at))) : undefined;
    this.hybridCalendar = clock.hybridCalendar;
  }

  fill(rows: number, out: ByteWriter, bounds: Int32Array, at: number, stride: number): void {
    const firstSecond = this.seconds.take(rows);
    const firstNano = this.nanos.take(rows);
    const secondWords = this.seconds.words;
    const nanoWords = this.nanos.words;
    const { fixedOffset } = this.zone;
    for (let index = 0, to = at; index < rows * 2; index += 2, to += stride) {
      const high = secondWords[firstSecond + index + 1];
      let second = high * TWO_32 + (secondWords[firstSecond + index] >>> 0) + this.base;
      const stored = nanoWords[firstNano + index];
      let nano = ((stored >>> 3) | (nanoWords[firstNano + index + 1] << 29)) * NANO_FACTORS[stored & 7];
      if (Math.abs(nano) >= NANOS_PER_SECOND || Math.abs(high) > MAX_HIGH_WORD) {
        throw corrupt('a timestamp is out of range');
      }
      if (nano < 0) {
        // Arrow counts the fraction backwards before 1970.
        nano += NANOS_PER_SECOND;
        second--;
      } else if (second < 0 && nano >= ROUNDED_UP_NANOS) second--;
      bounds[to] = out.length;
      putTimestamp(out, fixedOffset === undefined || second < 0 ? this.wallClock(second) : second + fixedOffset, nano);
      bounds[to + 1] = out.length;
    }
  }

  private wallClock(second: number): number {
    const wall = second + ((second < START_OF_1900 ? this.earlyOffset : undefined) ?? this.zone.offsetAt(second));
    if (!this.hybridCalendar || wall >= GREGORIAN_START_DAY * DAY) return wall;
    const day = Math.floor(wall / DAY);
    return wall + (hybridToProleptic(day) - day) * DAY;
  }
}
