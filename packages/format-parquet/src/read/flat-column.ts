import type { ByteWriter } from '@datax/core/plugin';
import { type ColumnSource, corrupt } from '@datax/format-common';
import type { Page } from './pages.js';

/** A column whose pages arrive between batches. `rowsWithin` never promises rows that have not arrived. */
export interface PagedColumn extends ColumnSource {
  /** Whether `load` must be awaited before another row is read. */
  readonly starved: boolean;
  load(): Promise<void>;
  /** Called after the last row, to prove that no value is left over. */
  finish?(): void;
}

/** A dictionary no larger than this for each row is copied into the batch whole, and its cells are shared. */
const SHARED_BYTES_PER_ROW = 16;

/** A primitive top-level field: one entry for each row. */
export class FlatColumn implements PagedColumn {
  private page!: Page;
  private entry = 0;
  private value = 0;

  constructor(private readonly pages: AsyncIterator<Page, undefined>) {}

  get starved(): boolean {
    return this.entry === (this.page?.entries ?? 0);
  }

  async load(): Promise<void> {
    const { value: page } = await this.pages.next();
    if (!page) throw corrupt('a column has fewer rows than its row group');
    this.page = page;
    this.entry = this.value = 0;
  }

  rowsWithin(wanted: number, bytes: number): number {
    const { entries, values, indexes, print } = this.page;
    const { offsets } = values;
    const rows = Math.min(wanted, entries - this.entry);
    if (print || (indexes && values.data.length * rows <= bytes)) return rows;
    // NULLs are left out of the count, which errs toward fewer rows.
    const count = Math.min(rows, (indexes?.length ?? offsets.length - 1) - this.value);
    if (!indexes && offsets[this.value + count] - offsets[this.value] <= bytes) return rows;
    for (let row = 0, size = 0; row < count; row++) {
      const index = indexes ? indexes[this.value + row] : this.value + row;
      size += offsets[index + 1] - offsets[index];
      if (size > bytes) return row;
    }
    return rows;
  }

  fill(rows: number, out: ByteWriter, bounds: Int32Array, first: number, stride: number): void {
    const { definitions, values, view, indexes, print } = this.page;
    const { data, offsets, gap } = values;
    let { entry, value } = this;
    const from = indexes ? 0 : offsets[value];
    const inOnePiece = !print && (!indexes || data.length <= rows * SHARED_BYTES_PER_ROW);
    const shift = out.length - from;
    for (let at = first, end = entry + rows; entry < end; entry++, at += stride) {
      if (definitions !== undefined && definitions[entry] === 0) {
        bounds[at] = bounds[at + 1] = -1;
        continue;
      }
      const index = indexes === undefined ? value : indexes[value];
      value++;
      if (inOnePiece) {
        bounds[at] = offsets[index] + gap + shift;
        bounds[at + 1] = offsets[index + 1] + shift;
        continue;
      }
      bounds[at] = out.length;
      if (print === undefined) out.putBytes(data, offsets[index] + gap, offsets[index + 1]);
      else print(out, view, offsets[index] + gap, offsets[index + 1]);
      bounds[at + 1] = out.length;
    }
    if (inOnePiece) out.putBytes(data, from, indexes ? data.length : offsets[value]);
    this.entry = entry;
    this.value = value;
  }
}
