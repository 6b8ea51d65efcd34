import { Batch, ByteWriter, type Schema } from '@datax/core/plugin';
import type { Row } from './synced-table.js';

/** Small, since thousands of tables may each have one. */
const FIRST_BYTES = 1024;

/** Keeps rows as bytes, under their numbers. As strings they would outlive two collections, and be copied in each. */
export class RowBuffer {
  private readonly out = new ByteWriter(FIRST_BYTES);
  private bounds = new Int32Array(0);
  private count = 0;
  /** The bounds of one row. */
  private readonly width: number;

  constructor(private readonly schema: Schema) {
    this.width = schema.length * 2;
  }

  get bytes(): number {
    return this.out.length + this.count * this.width * Int32Array.BYTES_PER_ELEMENT;
  }

  /** A cell that is undefined becomes that of the row `rest`, or else NULL. */
  add(row: Row, rest?: number): number {
    const { out, width } = this;
    let at = this.count * width;
    if (at === this.bounds.length) {
      const larger = new Int32Array(2 * at + width);
      larger.set(this.bounds);
      this.bounds = larger;
    }
    const { bounds } = this;
    for (let place = 0; place * 2 < width; place++, at += 2) {
      const cell = row[place];
      if (cell === undefined && rest !== undefined) {
        bounds[at] = bounds[rest * width + place * 2];
        bounds[at + 1] = bounds[rest * width + place * 2 + 1];
      } else if (cell === undefined || cell === null) bounds[at] = bounds[at + 1] = -1;
      else {
        bounds[at] = out.length;
        if (typeof cell === 'string') out.putText(cell);
        else out.putBytes(cell);
        bounds[at + 1] = out.length;
      }
    }
    return this.count++;
  }

  /** These rows, sharing the buffer's bytes. With `places`, the other cells are NULL. */
  batch(rows: readonly number[], places: readonly number[] = [...this.schema.keys()]): Batch {
    const { width, bounds: all } = this;
    const bounds = new Int32Array(rows.length * width).fill(-1);
    for (let at = 0; at < rows.length; at++) {
      for (const place of places) {
        const [from, to] = [rows[at] * width + place * 2, at * width + place * 2];
        bounds[to] = all[from];
        bounds[to + 1] = all[from + 1];
      }
    }
    return new Batch(this.schema, rows.length, this.out.view(), bounds);
  }
}
