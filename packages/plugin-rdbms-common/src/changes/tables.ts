import { type Batch, type Cell, DataxError, type SourceTable, type Task } from '@datax/core/plugin';
import type { Connection } from '../dialect/connection.js';
import type { Syntax } from '../dialect/syntax.js';
import type { Table, TableColumn } from '../dialect/table.js';
import { type Field, selectColumns, toField } from '../reader/selection.js';

/** What a sync must know of a source's column, in terms that any target can read. */
export interface SyncedColumn extends TableColumn {
  /** Of a generated column. */
  formula?: string;
  /** Of an enum or a set. A target may hold its column to them. */
  labels?: string[];
}

/** Those that `datax copy` reads. They have no comments, so that a new comment is no change of the table. */
export function copiedColumns(
  { columns }: Table,
  detailsOf: (column: TableColumn) => { formula?: string | null; labels?: string[] },
): SyncedColumn[] {
  return columns
    .filter(({ hidden, generated }) => !(hidden && generated))
    .map(({ comment: _, ...column }) => {
      const { formula, labels } = detailsOf(column);
      return { ...column, ...(column.generated && { formula: formula ?? '' }), ...(labels?.length && { labels }) };
    });
}

function keyCondition(syntax: Syntax, key: readonly Field[], keys: ReadonlyArray<readonly Cell[]>): string {
  const listed: string[] = [];
  const ways: string[] = [];
  for (const cells of keys) {
    const parts = key.map(({ sql, column }, at) => {
      const text = Buffer.from(cells[at] ?? '').toString(column.type === 'bytes' ? 'hex' : 'utf8');
      return { sql, special: syntax.equals?.(sql, text, column), literal: syntax.literal(text, column) };
    });
    if (parts.length === 1 && !parts[0].special) listed.push(parts[0].literal);
    else ways.push(`(${parts.map(({ sql, special, literal }) => special ?? `${sql} = ${literal}`).join(' AND ')})`);
  }
  return [...(listed.length > 0 ? [`${key[0].sql} IN (${listed})`] : []), ...ways].join(' OR ') || '1 = 0';
}

/** For `SourceSnapshot.read`: the cells that `datax copy` would give. */
export function readRows(
  connection: Connection,
  table: Table,
  { schema, key }: SourceTable,
  keys: ReadonlyArray<readonly Cell[]> | undefined,
  signal: AbortSignal,
): AsyncIterable<Batch> {
  const { syntax } = connection;
  const fields = schema.map((column) => toField(syntax, table, column));
  const keyFields = key.flatMap((name) => fields.filter(({ column }) => column.name === name));
  const where = keys ? ` WHERE ${keyCondition(syntax, keyFields, keys)}` : '';
  const { list, substituted } = selectColumns(fields);
  const task: Task = {
    signal,
    tally() {},
    reject(_batch, _row, reason) {
      throw new DataxError('job', `a row of ${table.name} cannot be read: ${reason}`);
    },
  };
  const sql = `SELECT ${list} FROM ${table.ownRows ?? table.shortName ?? table.sqlName}${where}`;
  return connection.read({ sql, schema: [...schema], substituted }, task);
}
