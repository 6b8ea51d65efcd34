import { type BlockCodec, type PlainColumn, parseDate, parseTimestamp } from '@datax/format-common';
import { ROUNDED_UP_NANOS, StreamKind, TIMESTAMP_BASE, TWO_32 } from '../layout.js';
import { encodeIntegers } from './integer-encoder.js';
import { IntegerValues } from './numbers.js';
import type { Statistics } from './statistics.js';
import { LeafValues } from './values.js';

/** Readers hold a timestamp as milliseconds in 64 bits. */
const MAX_SECONDS = 9e15;

export class DateValues extends IntegerValues {
  constructor(codec: BlockCodec | undefined) {
    super(codec, 32);
    this.form = { kind: 'date' };
  }

  override stage(data: Buffer, start: number, end: number, index: number): boolean {
    const days = parseDate(data, start, end);
    this.words[index * 2] = days;
    this.words[index * 2 + 1] = days >> 31;
    return (days | 0) === days;
  }
}

/** Stores nanoseconds without their trailing zeros, and in the low three bits how many those were. */
function storeNanos(words: Int32Array, seconds: Float64Array, count: number): void {
  for (let index = 0; index < count; index++) {
    let digits = words[index * 2];
    if (seconds[index] < 0 && digits >= ROUNDED_UP_NANOS) seconds[index]++;
    let zeros = 0;
    if (digits !== 0 && digits % 100 === 0) {
      digits = (digits / 100) | 0;
      for (zeros = 1; digits % 10 === 0; zeros++) digits = (digits / 10) | 0;
    }
    words[index * 2] = (digits << 3) | zeros;
    words[index * 2 + 1] = digits >>> 29;
  }
}

function storeSeconds(words: Int32Array, seconds: Float64Array, count: number): void {
  for (let index = 0; index < count; index++) {
    const second = seconds[index] - TIMESTAMP_BASE;
    words[index * 2] = second;
    words[index * 2 + 1] = Math.floor(second / TWO_32);
  }
}

/** The stripe's zone is UTC, which makes a reader in any zone see the same wall-clock reading. */
export class TimestampValues extends LeafValues {
  private readonly data = this.addStream(StreamKind.data);
  private readonly nanos = this.addStream(StreamKind.secondary);
  /** The nanoseconds of each are in `words`. */
  private seconds = new Float64Array(0);

  constructor(codec: BlockCodec | undefined) {
    super(codec, 2);
    this.form = { kind: 'timestamp' };
  }

  override reserve(count: number): void {
    super.reserve(count);
    if (this.seconds.length < count) this.seconds = new Float64Array(count * 2);
  }

  stage(data: Buffer, start: number, end: number, index: number): boolean {
    const second = parseTimestamp(data, start, end, this.words, index * 2);
    this.seconds[index] = second;
    // Rounded up, a time in the last second of 1969 would read back as one in 1970.
    return Math.abs(second) < MAX_SECONDS && (second !== -1 || this.words[index * 2] < ROUNDED_UP_NANOS);
  }

  protected override stagePlain(plain: PlainColumn): boolean {
    const { seconds, words } = this;
    for (let index = 0; index < plain.count; index++) {
      seconds[index] = plain.words[index * 2 + 1] * TWO_32 + (plain.words[index * 2] >>> 0);
      words[index * 2] = plain.nanos[index];
      if (seconds[index] === -1) return false;
    }
    return true;
  }

  append(count: number, statistics: Statistics): void {
    const { seconds, words } = this;
    this.measure(count, statistics);
    storeNanos(words, seconds, count);
    encodeIntegers(this.nanos.out, words, count, false);
    storeSeconds(words, seconds, count);
    encodeIntegers(this.data.out, words, count, true);
  }

  private measure(count: number, statistics: Statistics): void {
    const { seconds, words } = this;
    let min = 0;
    let max = 0;
    for (let index = 1; index < count; index++) {
      const second = seconds[index];
      if (second > seconds[max] || (second === seconds[max] && words[index * 2] > words[max * 2])) max = index;
      else if (second < seconds[min] || (second === seconds[min] && words[index * 2] < words[min * 2])) min = index;
    }
    const nanosAt = (index: number): bigint => BigInt(seconds[index]) * 1_000_000_000n + BigInt(words[index * 2]);
    statistics.widen(nanosAt(min), nanosAt(max));
  }
}
