import { BATCH_BYTES, Batch, ByteWriter, type Schema } from '@datax/core/plugin';

/** One column of a file, read in order. */
export interface ColumnSource {
  /**
   * Appends the text of its next `rows` cells to `out`. The bounds of cell `i` go to `bounds[at + i * stride]` and the
   * entry after it, both -1 for NULL.
   */
  fill(rows: number, out: ByteWriter, bounds: Int32Array, at: number, stride: number): void;
  /** How many of its next `rows` cells fit in `bytes`. It keeps a batch small when cells suddenly get long. */
  rowsWithin?(rows: number, bytes: number): number;
}

const FIRST_ROWS = 16;
const MAX_ROWS = 4096;
const MAX_CELLS = 64 * 1024;
const CAPACITY = BATCH_BYTES + 32 * 1024;

/** Reads `rowCount` rows from one source for each column, or one for all. The size of each batch guides the next. */
export function* assembleBatches(schema: Schema, sources: readonly ColumnSource[], rowCount: number): Generator<Batch> {
  const stride = schema.length * 2;
  const mostRows = Math.min(MAX_ROWS, Math.ceil(MAX_CELLS / schema.length) || 1);
  let wanted = FIRST_ROWS;
  for (let left = rowCount; left > 0; ) {
    let rows = Math.min(wanted, left);
    for (const source of sources) rows = Math.max(1, source.rowsWithin?.(rows, 4 * BATCH_BYTES) ?? rows);
    const out = new ByteWriter(Math.min(CAPACITY, rows * stride * 256));
    const bounds = new Int32Array(rows * stride);
    for (const [column, source] of sources.entries()) source.fill(rows, out, bounds, column * 2, stride);
    left -= rows;
    wanted = Math.max(1, Math.min(mostRows, rows * 16, Math.floor((rows * BATCH_BYTES) / out.length)));
    yield new Batch(schema, rows, out.view(), bounds);
  }
}
