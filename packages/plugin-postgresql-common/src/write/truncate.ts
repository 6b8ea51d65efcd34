import type { Table } from '@datax/plugin-rdbms-common';
import { syntax, textArray } from '../syntax.js';
import type { Wire } from '../wire/wire.js';

/** Tables that foreign keys link must be named in one statement. It goes first, since it may be refused. */
export async function truncations(wire: Wire, tables: readonly Table[]): Promise<string[]> {
  const names = [...new Set(tables.map(({ sqlName }) => sqlName))];
  const rows = await wire.rows(`SELECT name FROM unnest(${textArray(names)}) name
    WHERE name::regclass IN (SELECT unnest(ARRAY[conrelid, confrelid]) FROM pg_constraint WHERE contype = 'f')`);
  const linked = new Set(rows.map(([name]) => `${name}`));
  const lists = [[...linked].join(', '), ...names.filter((name) => !linked.has(name))];
  return lists.filter(Boolean).map((list) => syntax.truncate(list));
}
