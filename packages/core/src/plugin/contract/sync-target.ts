import type { Batch } from '../batch/batch.js';
import type { JsonObject } from '../json.js';
import type { Cascade, RowChange, SourceTable } from './change-source.js';

/** A table as the target gets it: `schema` is what the masks leave. */
export interface SyncTable extends SourceTable {
  /** Its entry in the target's `CopySide.names`. */
  target: string;
}

/** Rows whose `kept` columns have no values here, and keep those of the row with the key in `before`. */
export interface PartialRows {
  kept: number[];
  before: Batch;
  after: Batch;
  /** The target has a row with each key in `after`, as with `updated`. */
  replaces: boolean;
}

/** Each key occurs once. All batches have the table's schema, though `deleted` and `before` have only the key's cells. */
export interface TableChanges {
  inserted: Batch[];
  updated: Batch[];
  deleted: Batch[];
  partial: PartialRows[];
  /** The target need not have the rows of `updated` and `deleted`. Otherwise it is a fault if it lacks one. */
  lenient?: boolean;
}

/** Changes in their order. That of a key is a delete and an insert. */
export interface ChangeEvents {
  rows: Batch;
  /** For each row. `omitted` has the positions of the cells that have no value. */
  events: Array<{ kind: RowChange['kind']; omitted?: number[] }>;
}

/** The text under each name. Null removes one. */
export type StateChanges = ReadonlyMap<string, string | null>;

/** One session of `datax sync` with its target. Methods throw a `DataxError`. Calls never overlap, except `close`. */
export interface SyncTarget {
  /**
   * What a crash leaves of changes that were not committed.
   * - `atomic`: nothing.
   * - `repair`: any of them. The rows that they touched are read again from the source.
   * - `replay`: any of them, and they are sent again.
   */
  readonly recovery: 'atomic' | 'repair' | 'replay';
  /** More options for the writer in the first copy. Without them there is no copy, and all rows come through `apply`. */
  readonly copyOptions?: JsonObject;

  /** What was committed. It changes nothing, and is empty if no sync has been here. */
  readState(): Promise<Map<string, string>>;
  /**
   * Begins a transaction that changes `owner` in the state from one text to the other. False if it had another text.
   * With `takeOver` it first ends the session of an earlier owner, if it can.
   */
  begin(owner: { from?: string; to: string }, takeOver: boolean): Promise<boolean>;
  commit(state: StateChanges): Promise<void>;
  rollback(): Promise<void>;

  /** Those of these tables that hold rows. It changes nothing. */
  occupied(tables: readonly SyncTable[]): Promise<SyncTable[]>;
  /** Called before each copy of these tables. */
  beforeCopy?(tables: readonly SyncTable[]): Promise<void>;
  /**
   * Gives the table the columns of `to`, outside any transaction, and perhaps not for the first time. It refuses a change
   * that could lose data, unless it is `forced`. False if the table is not there afterwards, and must be copied.
   */
  alter(from: SyncTable, to: SyncTable, forced: boolean): Promise<boolean>;
  /** Throws if `alter` would refuse. It changes nothing. */
  checkAlter?(from: SyncTable, to: SyncTable): Promise<void>;
  /** The statement that removes the table, if it is there. */
  dropStatement(table: SyncTable): Promise<string | undefined>;

  /** Names the tables that the methods below may be given. Called outside any transaction. */
  open(tables: readonly SyncTable[]): Promise<void>;
  /** It stores every row exactly, or throws. */
  apply(table: SyncTable, changes: TableChanges): Promise<void>;
  /** If present, it gets every change in the log, and `apply` only the rows of a snapshot. */
  append?(table: SyncTable, changes: ChangeEvents): Promise<void>;
  clear(table: SyncTable): Promise<void>;
  /**
   * Does what a foreign key of `table` did in the source, and what follows for the tables that refer to deleted rows.
   * `before` has the values of `parentColumns` that were deleted or, with `after`, changed. Without this method, the
   * tables are read again.
   */
  cascade?(table: SyncTable, key: Cascade, before: Batch, after?: Batch): Promise<void>;

  /** Removes the state, and leaves these tables ready for other writers. */
  drop(tables: readonly SyncTable[]): Promise<void>;
  /** It never throws, and may be repeated. */
  close(): Promise<void>;
}
