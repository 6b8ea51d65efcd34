// The two ways in which a table takes changes: in place, or as new versions of its rows.
import { Batch } from '@datax/core/plugin';
import type { Connection } from '../../dialect/connection.js';
import { DELETED, VERSION, type VersionedTables } from '../../dialect/sync.js';
import type { Table, TableColumn } from '../../dialect/table.js';
import { nameInSql } from '../../sql/names.js';
import { inGroups, queryAll } from '../../sql/round-trips.js';

/** Cells as `Syntax.literal` takes them. */
export interface KeyValues {
  columns: TableColumn[];
  rows: Array<Array<string | null>>;
}

/** MariaDB turns a list of 1,000 into a subquery, and SQLite refuses an expression that is 1,000 deep. */
const IN_LIST = 900;
const OR_LIST = 200;
const STATEMENTS_AT_ONCE = 10;

/** Conditions that together pick the rows with these values. */
export function conditionsFor({ syntax }: Connection, { columns, rows }: KeyValues): string[] {
  const names = columns.map(({ name }) => syntax.quoteName(name));
  const any =
    columns.length === 1 &&
    syntax.anyOf?.(
      names[0],
      rows.map(([cell]) => cell),
      columns[0],
    );
  if (any) return [any];
  const literal = (cell: string | null, at: number): string =>
    cell === null ? 'NULL' : syntax.literal(cell, columns[at]);
  const special = (cell: string | null, at: number): string | undefined =>
    cell === null ? undefined : syntax.equals?.(names[at], cell, columns[at]);
  if (columns.length === 1 && !rows.some(([cell]) => special(cell, 0)))
    return [...inGroups(rows, IN_LIST)].map((group) => `${names[0]} IN (${group.map(([cell]) => literal(cell, 0))})`);
  const equal = (cell: string | null, at: number): string => special(cell, at) ?? `${names[at]} = ${literal(cell, at)}`;
  return [...inGroups(rows, OR_LIST)].map((group) =>
    group.map((row) => `(${row.map(equal).join(' AND ')})`).join(' OR '),
  );
}

export interface RowStore {
  /** A new row takes the place of the one with its key. */
  replaces: boolean;
  /** What `stamp` adds to each row. */
  ownColumns: TableColumn[];
  stamp(batches: Batch[]): Promise<Batch[]>;
  select(list: string, where: string): string;
  /** The number of rows, if it is known. */
  remove(conditions: readonly string[]): Promise<number | undefined>;
  /** `values` has SQL for some columns, by name. */
  assign(values: ReadonlyMap<string, string>, where: string): Promise<void>;
  clear(): Promise<void>;
}

export function inPlace(connection: Connection, table: Table): RowStore {
  const from = table.ownRows ?? nameInSql(table);
  return {
    replaces: false,
    ownColumns: [],
    stamp: async (batches) => batches,
    select: (list, where) => `SELECT ${list} FROM ${from} WHERE ${where}`,
    async remove(conditions) {
      let removed = 0;
      for (const group of inGroups(conditions, STATEMENTS_AT_ONCE)) {
        const statements = group.map((where) => `DELETE FROM ${from} WHERE ${where}`);
        for (const { affected } of await queryAll(connection, statements)) removed += affected;
      }
      return removed;
    },
    async assign(values, where) {
      // A time that is assigned to itself escapes its ON UPDATE clause.
      const assignments = table.columns.flatMap(({ name, type, generated }) => {
        const quoted = connection.syntax.quoteName(name);
        const isTime = !generated && (type === 'datetime' || type === 'instant');
        return values.has(name) || isTime ? `${quoted} = ${values.get(name) ?? quoted}` : [];
      });
      await connection.query(`UPDATE ${from} SET ${assignments.join(', ')} WHERE ${where}`);
    },
    // A TRUNCATE would show at once to readers, or commit.
    clear: async () => void (await connection.query(`DELETE FROM ${from}`)),
  };
}

function withConstant(batch: Batch, column: TableColumn, cell: string): Batch {
  const width = batch.schema.length * 2;
  const bounds = new Int32Array(batch.rowCount * (width + 2));
  for (let row = 0; row < batch.rowCount; row++) {
    bounds.set(batch.bounds.subarray(row * width, (row + 1) * width), row * (width + 2));
    bounds.set([batch.data.length, batch.data.length + cell.length], row * (width + 2) + width);
  }
  return new Batch([...batch.schema, column], batch.rowCount, Buffer.concat([batch.data, Buffer.from(cell)]), bounds);
}

export function asVersions(connection: Connection, table: Table, versioned: VersionedTables): RowStore {
  const quote = (name: string): string => connection.syntax.quoteName(name);
  const version = table.columns.find(({ name }) => name === VERSION) as TableColumn;
  const names = table.columns
    .filter((one) => !one.generated && ![VERSION, DELETED].includes(one.name))
    .map(({ name }) => name);
  let last: bigint | undefined;
  const next = async (): Promise<string> => {
    last ??= BigInt((await connection.query(`SELECT max(${VERSION}) FROM ${table.sqlName}`)).rows[0]?.[0] ?? 0);
    return `${++last}`;
  };
  const select = (list: string, where: string): string =>
    `SELECT ${list} FROM ${versioned.latest(table.sqlName)} WHERE ${DELETED} = 0 AND (${where})`;
  const write = async (written: string[], values: string[], deleted: number, from: (list: string) => string) => {
    const list = [...values, `${await next()} AS _next`, `${deleted} AS _gone`].join(', ');
    await connection.query(
      `INSERT INTO ${table.sqlName} (${written.map(quote)}, ${VERSION}, ${DELETED}) ${from(list)}`,
    );
  };
  const key = table.versionKey ?? [];
  const remove = async (conditions: readonly string[]): Promise<undefined> => {
    for (const where of conditions) await write(key, key.map(quote), 1, (list) => select(list, where));
  };
  return {
    replaces: true,
    ownColumns: [version],
    async stamp(batches) {
      const cell = await next();
      return batches.map((batch) => withConstant(batch, version, cell));
    },
    select,
    remove,
    async assign(values, where) {
      const cells = names.map((name, at) => `${values.get(name) ?? quote(name)} AS _c${at}`);
      await write(names, cells, 0, (list) => select(list, where));
      if (key.some((name) => values.has(name))) await remove([where]);
    },
    clear: async () => void (await connection.query(connection.syntax.truncate(table.sqlName))),
  };
}
