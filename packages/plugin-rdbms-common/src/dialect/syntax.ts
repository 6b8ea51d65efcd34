import type { Column } from '@datax/core/plugin';
import type { TableColumn } from './table.js';

/** How SQL is spelt. Spread {@link standardSyntax} and override what differs. */
export interface Syntax {
  quoteName(name: string): string;
  /** The case in which a name with no quotes is stored or looked up. The default is `lower`. */
  foldsTo?: 'lower' | 'upper';
  /** Any text as a literal, safe under the session's settings. */
  quoteText(text: string): string;
  /**
   * A canonical cell (hexadecimal for `bytes`) as a literal that compares with `column` as the stored value would,
   * and can use its index. An `instant` is in UTC, whatever the session's zone.
   */
  literal(cell: string, column: TableColumn): string;
  /** The condition that `sql` is the cell, for the cells that `=` and `literal` would not find. */
  equals?(sql: string, cell: string, column: TableColumn): string | undefined;
  /** The condition that `sql` is any of thousands of cells, where there is a quicker way than lists after IN. */
  anyOf?(sql: string, cells: ReadonlyArray<string | null>, column: TableColumn): string | undefined;
  /** What to select in place of a table's column whose plain text would lose something: `c+0e0`. */
  selectExpression?(quotedName: string, column: TableColumn): string | undefined;
  /** Cuts a SELECT that ends in ORDER BY. */
  limit(select: string, count: number, offset: number): string;
  /** Makes a SELECT keep its rows from being changed until the transaction ends, without blocking its like. */
  shareLock(select: string): string;
  /** For a server with no share locks. A part takes this lock just before it commits, so that others seldom wait. */
  exclusiveLock?(select: string): string;
  /** A number from 0 up to 1, new for each row. */
  random: string;
  /** The function that counts characters. The default is `LENGTH`. */
  lengthFunction?: string;
  /** Unless the connection has a `begin` method. */
  begin: string;
  /** Ends every script, where statements need no `;` and so its text cannot tell whether it leaves a transaction open. */
  commitIfOpen?: string;
  savepoint(name: string): string;
  rollbackTo(name: string): string;
  /** Undefined where savepoints are never released. */
  release(name: string): string | undefined;
  /** Removes every row. */
  truncate(sqlName: string): string;
  /** The longest name of a table or index, in bytes. */
  maxNameBytes: number;
  /** Whether a new table or column can have this name. If not, it gets another. */
  takesName?(name: string, kind: 'table' | 'column'): boolean;
  /** What cannot have two names that differ only in case. */
  ignoresCase?: ReadonlyArray<'table' | 'column'>;
}

/** Whether the cell can stand in SQL without quotes. */
export function isNumeral(cell: string, column: Column): boolean {
  const numeric = column.type === 'integer' || column.type === 'decimal' || column.type === 'float';
  return numeric && /^-?\d+(\.\d+)?(e[+-]?\d+)?$/i.test(cell);
}

export const standardSyntax: Syntax = {
  quoteName: (name) => `"${name.replaceAll('"', '""')}"`,
  quoteText: (text) => `'${text.replaceAll("'", "''")}'`,
  literal(cell, column) {
    if (isNumeral(cell, column)) return cell;
    if (column.type === 'bytes') return `X${this.quoteText(cell)}`;
    return this.quoteText(column.type === 'instant' && /\d$/.test(cell) ? `${cell}+00:00` : cell);
  },
  limit: (select, count, offset) => `${select} OFFSET ${offset} ROWS FETCH FIRST ${count} ROWS ONLY`,
  shareLock: (select) => `${select} FOR SHARE`,
  random: 'RANDOM()',
  begin: 'START TRANSACTION',
  savepoint: (name) => `SAVEPOINT ${name}`,
  rollbackTo: (name) => `ROLLBACK TO SAVEPOINT ${name}`,
  release: (name) => `RELEASE SAVEPOINT ${name}`,
  truncate: (sqlName) => `TRUNCATE TABLE ${sqlName}`,
  maxNameBytes: 63,
};
