import type { Column } from '@datax/core/plugin';
import type { Table, TableColumn, TableDefinition } from './table.js';

/** For a table that is never changed in place: each change is a new row, with a `VERSION` and a mark if `DELETED`. */
export interface VersionedTables {
  /** The table has those two columns too, and both default to 0. */
  createTable(definition: TableDefinition): string[];
  /** What stands after FROM to read only the latest version of each key. */
  latest(sqlName: string): string;
  /** Whether `createTable` could have made it, for this key. */
  fits(table: Table, key: readonly string[]): boolean;
}

export const VERSION = '_version';
export const DELETED = '_deleted';

/** What a `Connection` needs to be the target of `datax sync`. */
export interface SyncMethods {
  /** Switches off foreign keys and triggers for this session, as far as it may. False if foreign keys still act. */
  bypassRules(): Promise<boolean>;
  /** The triggers and foreign keys that still act when these tables change, as in `trigger stamp of orders`. */
  activeRules(tables: readonly Table[]): Promise<string[]>;
  /** The type that `createTable` would give the column, as one of `definition`. */
  columnType(column: Column, definition: TableDefinition): string;
  /**
   * The statements that give `column` the type of `source` if there is a `type`, and let it take NULL if `source` does.
   * There are `labels` if those of `source` have grown, and it must then take them all.
   * Undefined if the table must be made anew.
   */
  changeColumn(
    table: Table,
    column: TableColumn,
    source: Column,
    change: { type?: string; labels?: string[] },
  ): Promise<string[] | undefined>;
  /** For a database with no transactions. */
  versioned?: VersionedTables;
}
