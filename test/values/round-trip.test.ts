import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type SqliteFile, scratchSqlite } from '../sqlite/sqlite-file.js';
import { type Database, privateServer, scratchDatabase } from '../support/index.js';
import { copy, entry } from './jobs.js';
import { doubleBits, type Family, KINDS } from './kinds.js';

const FAMILIES: Family[] = ['mysql', 'postgres', 'sqlite'];
const PAIRS = FAMILIES.flatMap((from) => FAMILIES.map((to) => [from, to] as const));
const IN_UTC = { mysql: "SET time_zone = '+00:00';", postgres: 'SET TimeZone = UTC;', sqlite: '' };
const kinds = Object.entries(KINDS);

type Row = Array<string | null>;

const createTable = (family: Family, name: string) =>
  `CREATE TABLE ${name} (id INT PRIMARY KEY, ${kinds.map(([column, kind]) => `${column} ${kind[family].type}`)});`;

function insert(family: Family, rows: Row[]): string {
  const literal = (value: string | null, at: number) => {
    const { put = '?' } = kinds[at][1][family];
    return value === null ? 'NULL' : put.replace('?', `'${put.includes('ieee754') ? doubleBits(value) : value}'`);
  };
  return `INSERT INTO t VALUES ${rows.map((row, id) => `(${id}, ${row.map(literal)})`)};`;
}

const normalised = (rows: Row[]) =>
  rows.map((row) =>
    Object.fromEntries(row.map((cell, at) => [kinds[at][0], cell && (kinds[at][1].normalise?.(cell) ?? cell)])),
  );

async function stored(database: Database | SqliteFile, family: Family, table: string) {
  const cells = kinds.map(([column, kind]) => (kind[family].get ?? '?').replaceAll('?', column));
  const printed = await database.sql(`${IN_UTC[family]} SELECT ${cells} FROM ${table} ORDER BY id`);
  return normalised(printed.split('\n').map((line) => line.split('\t').map((cell) => (cell === 'NULL' ? null : cell))));
}

test.each([
  { seed: 1, TZ: 'Asia/Shanghai', serverZone: 'UTC', timeZone: undefined },
  { seed: 2, TZ: 'America/Chicago', serverZone: 'Asia/Kathmandu', timeZone: 'Europe/Berlin' },
])(
  'all nine pairs keep every value, with TZ=$TZ and servers in $serverZone',
  async ({ seed, TZ, serverZone, timeZone }) => {
    const flags = ['--default-time-zone=+05:45'];
    const databases = {
      mysql: await (serverZone === 'UTC'
        ? scratchDatabase('mysql')
        : scratchDatabase('mariadb', { server: await privateServer('mariadb', { flags }) })),
      postgres: await scratchDatabase('postgres'),
      sqlite: await scratchSqlite(),
    };
    await databases.postgres.sql(`ALTER DATABASE ${databases.postgres.name} SET TimeZone = '${serverZone}'`);
    const rows = fc.sample(fc.tuple(...kinds.map(([, { values }]) => fc.option(values))), { seed, numRuns: 400 });
    for (const family of FAMILIES) {
      const tables = ['t', ...FAMILIES.flatMap((other) => [`from_${other}`, `back_from_${other}`])];
      await databases[family].sql(
        IN_UTC[family] + tables.map((name) => createTable(family, name)).join('') + insert(family, rows),
      );
    }
    const run = (content: object[]) => copy(content, { timeZone }, { env: { TZ } });

    const there = await run(
      PAIRS.flatMap(([from, to]) => [
        entry(databases[from], databases[to], {}, { table: `from_${from}` }),
        entry(databases[from], databases[to], {}, { table: `made_for_${from}`, createTable: true }),
      ]),
    );
    const back = await run(
      PAIRS.map(([from, to]) =>
        entry(databases[to], databases[from], { table: `made_for_${from}` }, { table: `back_from_${to}` }),
      ),
    );

    expect([...there.rejects, ...back.rejects].slice(0, 3)).toEqual([]);
    const expected = normalised(rows);
    for (const [from, to] of PAIRS) {
      expect(await stored(databases[to], to, `from_${from}`), `${from} to ${to}`).toEqual(expected);
      expect(await stored(databases[from], from, `back_from_${to}`), `${from} to ${to} and back`).toEqual(expected);
    }
  },
);
