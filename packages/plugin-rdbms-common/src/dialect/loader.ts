import type { Batch, ByteWriter, Schema, Task } from '@datax/core/plugin';
import type { Failure } from './failure.js';
import type { Table, TableColumn } from './table.js';

/** What becomes of a row whose key exists: it is dirty, is skipped, replaces the old row, or updates its columns. */
export type WriteMode = 'insert' | 'ignore' | 'replace' | 'update';

export interface LoadTarget {
  table: Table;
  /** The columns to write, in the order of the cells. */
  columns: TableColumn[];
  /** The columns that the cells come from, before any cast. */
  source: Schema;
  mode: WriteMode;
  /** Plain names: those of `update (a, b)`, else the primary key, else a unique index. It may be empty. */
  key: string[];
  /** Text cells are stored as the bytes that they are, valid or not. */
  rawText?: boolean;
  /** Set by a dialect's own option: the only columns that `update` assigns. */
  updated?: string[];
}

export interface LoadResult {
  /** Rows that the server did not count as stored: passed over under `ignore`, or dropped by a trigger or a rule. */
  skipped?: number;
  /** Rows that were left out, while the others were stored. `row` counts from 0 through all batches of the load. */
  rejected?: ReadonlyArray<Failure & { row: number }>;
}

/**
 * Writes rows inside a transaction that the caller began. The caller sets a savepoint before each load. When a load
 * throws what `classify` blames on a row, the caller rolls back and loads smaller runs until it has found that row.
 * With no transaction there are no savepoints, so the loader must return its `rejected` rows or set `undoesItself`.
 */
export interface Loader {
  /** The types in which it wants the cells. The caller casts to them. The default is the target's columns. */
  schema?: Schema;
  /**
   * About how many bytes of cells go in one load: by default 1 MB, or 5 MB to a distant server. A row may be larger.
   * A memory limit lowers it, unless it is infinite, which makes each part one load.
   */
  loadBytes?: number;
  /** A load that fails for a row leaves nothing behind, so the caller sets no savepoints. */
  undoesItself?: boolean;
  /** A row's failure may have `endedTransaction`. The caller then keeps the part's rows in memory, to send them again. */
  mayEndTransaction?: boolean;
  /**
   * For a `nonTransactional` table: every row failure has its `row`, and just the rows before it were stored.
   * Without this promise, such a table is given one row at a time.
   */
  stopsAtBadRow?: boolean;
  /** Whether a batch needs neither casts nor `screen`, as when the same engine printed it from the same types. */
  takesAsIs?(batch: Batch): boolean;
  /** Runs once on each batch, after the casts: rejects what the server would change in silence, or rewrites cells. */
  screen?(batch: Batch, task: Task): Batch;
  /**
   * Does the CPU's share of one load, without touching the connection, which may be busy with the previous load.
   * The function that it returns sends the rows, and stores each exactly or throws. It is called at most once.
   * `scratch` is empty, and is the loader's until that call settles. No batch is empty.
   */
  encode(batches: readonly Batch[], scratch: ByteWriter): () => Promise<LoadResult>;
}
