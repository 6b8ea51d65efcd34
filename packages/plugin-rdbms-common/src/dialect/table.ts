import type { Column, Index } from '@datax/core/plugin';

/** Columns travel in plans, so they are JSON. A dialect may add fields of its own, and gets them back. */
export interface TableColumn extends Column {
  /** Computed by the database, so that `*` leaves it out of a write. */
  generated?: boolean;
  /** `SELECT *` leaves it out, and so does our `*`. */
  hidden?: boolean;
  /** This user may not read it. */
  denied?: boolean;
  /** Not a column of the table: see `Dialect.variableColumns`. Its name has the `@`, and its type is `string`. */
  variable?: boolean;
  /** For a source column that is a `placeholder`, the server puts in a value of its own. */
  fillsPlaceholder?: boolean;
  /** It can store `0000-00-00`. Elsewhere such a date becomes NULL before a loader sees it. */
  zeroDates?: boolean;
  /** `ORDER BY` and `<` against a literal fail or disagree, as for JSON or MySQL's ENUM, so it cannot be a bound. */
  unordered?: boolean;
  /** In the result of a query: it comes from a table's primary key. */
  inPrimaryKey?: boolean;
}

export interface TableIndex extends Index {
  /** It cannot be rebuilt from its columns alone, or serves no range: partial, on a prefix, hash or full-text. */
  special?: boolean;
}

/** A table or view, as the catalog knows it. It is JSON, and may have more fields, like its columns. */
export interface Table {
  /** Ready for SQL: quoted, and qualified by the schema. Two spellings of one table give the same text. */
  sqlName: string;
  /** Quoted, with no schema. See `nameInSql`. */
  shortName?: string;
  /** Plain names, with no quotes. `schema` is the database in MySQL. */
  schema?: string;
  name: string;
  columns: TableColumn[];
  /** In key order. Empty if there is none. */
  primaryKey: string[];
  /** All but the primary key. */
  indexes: TableIndex[];
  comment?: string;
  view?: boolean;
  /** If other tables inherit from it: what stands after FROM to read its own rows, without theirs. */
  ownRows?: string;
  /** If it keeps versions of its rows for `datax sync`: what stands after FROM to read only the present ones. */
  currentRows?: string;
  /** Rows are stored in primary key order, so reading them in that order is free. */
  clustered?: boolean;
  /** With no primary key: the columns by which rows are sorted. No update changes them, but their values may repeat. */
  sortKey?: string[];
  /** For a table that keeps versions of its rows: the columns, or expressions, that those of one row share. */
  versionKey?: string[];
  /** It may hold fewer rows than it was given, as when it merges or expires them, so its rows are not counted. */
  dropsRows?: boolean;
  /** Copied from `Syntax` by the writer, which matches columns with no connection at hand. */
  foldsTo?: 'lower' | 'upper';
  /** A rollback does not undo writes to it. */
  nonTransactional?: boolean;
  /** From statistics, never from a scan. Leave them out when there are none. */
  estimatedRows?: number;
  estimatedBytes?: number;
}

/** A table to create. Its columns may come from any source: trust `native` only if its `engine` is yours. */
export interface TableDefinition {
  /** As the job wrote it. */
  sqlName: string;
  /** `declaredType` replaces the dialect's choice, and `clauses` follow it. */
  columns: ReadonlyArray<Column & { declaredType?: string; clauses?: string }>;
  /** Table constraints, in SQL. */
  constraints?: string[];
  primaryKey: string[];
  /** Built after the load by `createIndex`. They are here because they may bear on the columns' types. */
  indexes: Index[];
  comment?: string;
}
