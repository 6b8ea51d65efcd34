import type { LoadTarget } from '@datax/plugin-rdbms-common';
import type { PostgresColumn } from '../catalog/column-types.js';
import { nameList, quoteName } from '../syntax.js';

function onConflict({ columns, mode, key }: LoadTarget): string {
  if (mode === 'insert') return '';
  if (mode === 'ignore') return 'ON CONFLICT DO NOTHING';
  const changes = (columns as PostgresColumn[])
    .filter((column) => !key.includes(column.name) && !column.alwaysIdentity)
    .map(({ name }) => `${quoteName(name)} = EXCLUDED.${quoteName(name)}`);
  return `ON CONFLICT (${nameList(key)}) DO ${changes.length > 0 ? `UPDATE SET ${changes.join(', ')}` : 'NOTHING'}`;
}

/** Writes what `rows` gives, a VALUES or a SELECT, in the target's mode. Like `COPY`, it may set an identity. */
export function insertStatement(target: LoadTarget, rows: string): string {
  const names = nameList(target.columns.map((column) => column.name));
  return `INSERT INTO ${target.table.sqlName} (${names}) OVERRIDING SYSTEM VALUE ${rows} ${onConflict(target)}`;
}

/** The statements around a `COPY` into a temporary table, from which the rows go on to the target. */
export function stagedStatements(target: LoadTarget, stage: string): { before: string[]; after: string[] } {
  const { columns, mode, key } = target;
  const table = `pg_temp.${stage}`;
  const cells = columns.map((_, index) => `c${index}`);
  const definitions = columns.map(({ name, native }) => `${quoteName(name)} ${native?.type}`);
  const keyCells = cells.filter((_, index) => key.includes(columns[index].name));
  const from = `${cells} FROM ${table} staged (position, ${cells})`;
  // One statement may not update a row twice, so the last row of each key wins. NULL keys never conflict.
  const group = `${keyCells}, CASE WHEN num_nulls(${keyCells}) > 0 THEN position END`;
  const rows =
    mode === 'update' && keyCells.length === key.length
      ? `SELECT DISTINCT ON (${group}) ${from} ORDER BY ${group}, position DESC`
      : `SELECT ${from} ORDER BY position`;
  return {
    before: [`CREATE TEMPORARY TABLE IF NOT EXISTS ${stage} (_datax_position bigserial, ${definitions})`],
    after: [insertStatement(target, rows), `TRUNCATE ${table}`],
  };
}
