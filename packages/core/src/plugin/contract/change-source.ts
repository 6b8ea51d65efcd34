import type { Batch } from '../batch/batch.js';
import type { Schema } from '../batch/schema.js';
import type { Finding } from '../errors.js';
import type { Context } from './context.js';

/** Canonical text (see `LogicalType`), or the bytes of it. A `bytes` column always has bytes. */
export type Cell = string | Uint8Array | null;

/**
 * A place in the log, between two transactions. It is stored in the target and shown, so it holds no secret. It also
 * says whose history it belongs to, so that another server's log is never taken for it.
 */
export type LogPosition = string;

/** A foreign key whose action changes rows that the log does not show. */
export interface Cascade {
  /** The referring columns. */
  columns: string[];
  parent: string;
  parentColumns: string[];
  onDelete?: 'cascade' | 'setNull';
  onUpdate?: 'cascade' | 'setNull';
  /** Values that differ may match, as under a collation that ignores case. */
  inexact?: boolean;
}

/** It is stored in the target, so it is JSON. A source may add fields of its own, and gets them back. */
export interface SourceTable {
  /** As in `CopySide.names`. */
  name: string;
  /** Every column, just as the reader describes it to `datax copy`. */
  schema: Schema;
  /** The primary key, or else a unique key with no NULLs. The log gives it for each change. Empty if there is none. */
  key: string[];
  /** It differs after any change of the table that the log would not report as `altered`. */
  version?: string;
  /** Columns that the log lacks, such as generated ones. Their cells are NULL in a change. */
  unlogged?: string[];
  cascades?: Cascade[];
}

/** Rows have a cell for each column of the table's `schema`. */
export interface RowChange {
  kind: 'insert' | 'update' | 'delete';
  table: string;
  /**
   * For a delete, and for an update that may have changed the key. It needs only the cells of the key and of any
   * `Cascade.parentColumns`.
   */
  before?: ReadonlyArray<Cell | undefined>;
  /** For an insert or an update. `undefined` is a value that an update left as it was, and that the log omits. */
  after?: ReadonlyArray<Cell | undefined>;
  /** No `Cascade` acted unlogged: foreign keys were switched off, or the log has what they did. */
  noCascade?: boolean;
}

export type Change =
  | RowChange
  | { kind: 'truncate'; table: string }
  /**
   * The table no longer fits its `SourceTable`, or its rows have changed in a way that the log does not spell out. No
   * more of its rows follow in this read. The sync then describes it and reads it again, from a snapshot.
   */
  | { kind: 'altered'; table: string }
  /**
   * Ends a transaction. With no changes before it, it tells that the log has moved on. `time` is when the source
   * committed it, in milliseconds since 1970.
   */
  | { kind: 'commit'; position: LogPosition; time?: number };

export interface ChangeRequest {
  /** The same position may be read from again, until a later one is acknowledged. */
  from: LogPosition;
  /** End after exactly the transactions up to here. Without it, wait for more until `signal` fires. */
  until?: LogPosition;
  /** As they were at `from`. The changes of other tables are passed over, and need not be decoded. */
  tables: readonly SourceTable[];
  /** Ends the iteration, with or without an error, also while it waits. */
  signal: AbortSignal;
}

/** The source as it is after exactly the transactions up to `position`. */
export interface SourceSnapshot {
  position: LogPosition;
  /** Those of the requested tables that exist, as they are at `position`. */
  tables: SourceTable[];
  /** All rows, or those with these keys, of which there are at most 1,000. Calls never overlap. */
  read(table: SourceTable, keys?: ReadonlyArray<readonly Cell[]>): AsyncIterable<Batch>;
  close(): Promise<void>;
}

export interface LogStatus {
  /** How much log there is after the position. */
  behindBytes?: number;
  /** How much log the source keeps only for this sync. */
  heldBytes?: number;
  /** Why the log can no longer be read from the position. */
  problem?: string;
}

/**
 * Methods throw a `DataxError`. After a `transient` one, the sync closes the session and opens another. One read and one
 * snapshot may be open while other methods are called; those calls never overlap.
 */
export interface ChangeSession {
  /** Every table that `datax copy` could list, as it is now. It is called every few seconds. */
  tables(): Promise<SourceTable[]>;
  /** Each missing right or setting, and each of these tables that cannot be followed. It changes nothing. */
  check(tables: readonly SourceTable[]): Promise<Finding[]>;
  /**
   * Has the source log just these tables from now on. With `first`, it also begins to keep its log for this sync, and
   * may have done so before. It must never make the source's own writes fail.
   */
  follow(tables: readonly SourceTable[], first: boolean): Promise<void>;
  /** A position after every transaction that has committed. It may be an `until`, but not a `from`. */
  end(): Promise<LogPosition>;
  /** Its position may be a `from` or an `until`. */
  snapshot(tables: readonly string[]): Promise<SourceSnapshot>;
  /**
   * Committed changes in the order of their commits, in lists of bounded size: a transaction may span many. It holds the
   * server back while the caller is busy, however long. It throws rather than skip anything.
   */
  read(request: ChangeRequest): AsyncIterable<Change[]>;
  /** The target has committed all up to here, so the source may forget it. Called during a read, or after one. */
  acknowledge(position: LogPosition): Promise<void>;
  status(position: LogPosition): Promise<LogStatus>;
  /** Removes what `follow` made, if it is there. It returns their names, as in `the slot datax_1f`. */
  drop(): Promise<string[]>;
  /** Ends any read or snapshot. It never throws, and may be repeated. */
  close(): Promise<void>;
}

/** A database's log, for `datax sync`. Its manifest has the kind `changesource`, and the `schemes` that it serves. */
export interface ChangeSource {
  /** What the source keeps until the sync is dropped, as a sentence for the first run to print. */
  retention?: string;
  /** `location` is a URL, as for `datax copy`. `name` is this sync's own: `datax_` and 16 hexadecimal digits. */
  open(request: { location: string; name: string }, context: Context): Promise<ChangeSession>;
}

export function defineChangeSource(source: ChangeSource): ChangeSource {
  return source;
}
