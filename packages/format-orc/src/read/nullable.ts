import type { ByteWriter } from '@datax/core/plugin';
import { type ColumnSource, spreadAmongNulls } from '@datax/format-common';
import type { ByteDecoder } from './byte-decoder.js';

/** Puts NULLs between the values of a source, which stores nothing for them. */
class NullableSource implements ColumnSource {
  constructor(
    private readonly source: ColumnSource,
    private readonly presence: ByteDecoder,
  ) {}

  rowsWithin(rows: number, bytes: number): number {
    if (!this.source.rowsWithin) return rows;
    const present = this.countPresent(rows);
    let fitting = this.source.rowsWithin(present, bytes);
    if (fitting === present) return rows;
    const { values, at } = this.presence;
    let row = 0;
    for (; fitting > 0; row++) fitting -= values[at + row];
    return row;
  }

  fill(rows: number, out: ByteWriter, bounds: Int32Array, at: number, stride: number): void {
    const present = this.countPresent(rows);
    this.source.fill(present, out, bounds, at, stride);
    const first = this.presence.take(rows);
    spreadAmongNulls(this.presence.values, first, rows, present, bounds, at, stride);
  }

  private countPresent(rows: number): number {
    this.presence.peek(rows);
    const { values, at } = this.presence;
    let count = 0;
    for (let row = at; row < at + rows; row++) count += values[row];
    return count;
  }
}

export function withNulls(source: ColumnSource, presence: ByteDecoder | undefined): ColumnSource {
  return presence ? new NullableSource(source, presence) : source;
}
