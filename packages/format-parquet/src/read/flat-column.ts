import type { ByteWriter } from '@datax/core/plugin';
import { type ColumnSource, corrupt, gatherCells, spreadAmongNulls } from '@datax/format-common';
import type { Page } from './pages.js';
import type { Printer } from './printers.js';

/** A column whose pages arrive between batches. `rowsWithin` never promises rows that have not arrived. */
export interface PagedColumn extends ColumnSource {
  /** Whether `load` must be awaited before another row is read. */
  readonly starved: boolean;
  load(): Promise<void>;
  /** Called after the last row, to prove that no value is left over. */
  finish?(): void;
}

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

  fill(rows: number, out: ByteWriter, bounds: Int32Array, at: number, stride: number): void {
    const { indexes, print, hasNulls } = this.page;
    const definitions = hasNulls ? this.page.definitions : undefined;
    const { entry } = this;
    let count = rows;
    if (definitions) for (let row = entry; row < entry + rows; row++) count += definitions[row] - 1;
    if (print) this.printValues(print, count, out, bounds, at, stride);
    else if (indexes) this.lookUpValues(indexes, count, out, bounds, at, stride);
    else this.copyValues(count, out, bounds, at, stride);
    if (definitions) spreadAmongNulls(definitions, entry, rows, count, bounds, at, stride);
    this.entry += rows;
    this.value += count;
  }

  private printValues(
    print: Printer,
    count: number,
    out: ByteWriter,
    bounds: Int32Array,
    at: number,
    stride: number,
  ): void {
    const { values, view } = this.page;
    const { offsets, gap } = values;
    for (let value = this.value, end = value + count, to = at; value < end; value++, to += stride) {
      bounds[to] = out.length;
      print(out, view, offsets[value] + gap, offsets[value + 1]);
      bounds[to + 1] = out.length;
    }
  }

  private lookUpValues(
    indexes: Int32Array,
    count: number,
    out: ByteWriter,
    bounds: Int32Array,
    at: number,
    stride: number,
  ): void {
    const { data, offsets, gap } = this.page.values;
    for (let value = this.value, end = value + count, to = at; value < end; value++, to += stride) {
      bounds[to] = offsets[indexes[value]] + gap;
      bounds[to + 1] = offsets[indexes[value] + 1];
    }
    gatherCells(data, count, out, bounds, at, stride);
  }

  /** In one piece, with the lengths that lie between them. */
  private copyValues(count: number, out: ByteWriter, bounds: Int32Array, at: number, stride: number): void {
    const { data, offsets, gap } = this.page.values;
    const shift = out.length - offsets[this.value];
    for (let value = this.value, end = value + count, to = at; value < end; value++, to += stride) {
      bounds[to] = offsets[value] + gap + shift;
      bounds[to + 1] = offsets[value + 1] + shift;
    }
    out.putBytes(data, offsets[this.value], offsets[this.value + count]);
  }
}
