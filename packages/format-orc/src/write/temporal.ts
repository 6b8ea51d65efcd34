import { type ColumnBuffer, parseDate, parseTimestamp } from '@datax/format-common';
import { ROUNDED_UP_NANOS, StreamKind } from '../layout.js';
import type { Tools } from './kernel.js';
import { IntegerValues } from './numbers.js';
import type { Statistics } from './statistics.js';
import { Values } from './values.js';

/** Readers hold a timestamp as milliseconds in 64 bits. */
const MAX_SECONDS = 9e15;

const nanos = new Int32Array(1);

export class DateValues extends IntegerValues {
  constructor(tools: Tools) {
    super(tools, 32, { kind: 'date', width: 8 });
  }

  override parse(data: Buffer, start: number, end: number, view: DataView, to: number): boolean {
    const days = parseDate(data, start, end);
    view.setInt32(to, days, true);
    view.setInt32(to + 4, days >> 31, true);
    return (days | 0) === days;
  }
}

/** The stripe's zone is UTC, which makes a reader in any zone see the same wall-clock reading. */
export class TimestampValues extends Values {
  private readonly data = this.addStream(StreamKind.data);
  private readonly nanos = this.addStream(StreamKind.secondary);

  constructor(tools: Tools) {
    super(tools, { kind: 'secondsAndNanos', width: 12, scale: 9 });
  }

  override parse(data: Buffer, start: number, end: number, view: DataView, to: number): boolean {
    const seconds = parseTimestamp(data, start, end, nanos, 0);
    // Rounded up, a time in the last second of 1969 would read back as one in 1970.
    if (!(Math.abs(seconds) < MAX_SECONDS) || (seconds === -1 && nanos[0] >= ROUNDED_UP_NANOS)) return false;
    view.setBigInt64(to, BigInt(seconds), true);
    view.setInt32(to + 8, nanos[0], true);
    return true;
  }

  encode({ values }: ColumnBuffer, statistics: Statistics): void {
    const { range } = this.tools.buffers.extremesOf(values, 'secondsAndNanos', this.form.width);
    const [min, max] = range.map((bytes) => bytes.readBigInt64LE() * 1_000_000_000n + BigInt(bytes.readInt32LE(8)));
    statistics.widen(min, max);
    this.kernel.putTimestamps(this.data.out.address, this.nanos.out.address, values.address);
  }
}
