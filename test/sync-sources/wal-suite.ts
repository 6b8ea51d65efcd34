// What every release of PostgreSQL must do.
import { expect, test } from 'vitest';
import type { Database } from '../support/index.js';
import { Follower } from './follower.js';

export const LOGICAL = ['--wal_level=logical', '--max_replication_slots=30'];
export const PLAIN = 'CREATE TABLE t (id int PRIMARY KEY, v text)';

const VALUES: Record<string, string[]> = {
  bool: ['t', 'f'],
  'bit(1)': ['1', '0'],
  varbit: ['101', ''],
  int8: ['-9223372036854775808', '9007199254740993'],
  numeric: ['NaN', '1e-30', '12345678901234567890.120'],
  float4: ['0.1', '-Infinity', '3.4028235e38'],
  float8: ['0.30000000000000004', '-0', '5e-324'],
  money: ['-1234567.89', '0', '0.05'],
  text: ['\ufeffa🙂\t\n\\N\ufffd', '', ' '],
  'char(5)': ['ab', '', ' é\t'],
  bytea: ['\\x00ff5c', ''],
  uuid: ['a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11'],
  json: ['{"b": 9123456789012345679,  "a": 1.0}'],
  jsonb: ['{"b": 9123456789012345679,  "a": 1.0}'],
  date: ['0044-03-15 BC', 'infinity', '2024-02-29'],
  time: ['24:00:00', '01:02:03.000001'],
  timetz: ['01:02:03+05:30'],
  timestamp: ['2021-03-04 05:06:07.123456', '-infinity', '294276-12-31'],
  timestamptz: [
    '2021-11-07 05:30:00.5+00',
    '2021-06-30 23:30:00+00',
    '0044-03-15 00:00:00+00 BC',
    'infinity',
    '1800-01-01 00:00:00+00',
    '12000-01-01',
  ],
  interval: ['1 year -2 days 03:00:00.5'],
  'timestamptz[]': ['{"2021-01-01 00:00:00+00",NULL}'],
  'text[]': ['{{"a b","\\""},{NULL,""}}'],
  'money[]': ['{1.5}'],
  int4range: ['[1,5)', 'empty'],
  inet: ['10.0.0.1/8'],
  xml: ['<a>b</a>'],
  mood: ['sad'],
  code: ['x'],
  pair: ['(1,"a b")'],
};

const LONG = "(SELECT string_agg(md5(n::text), '') FROM generate_series(1, 300) n)";

export function testWal(open: () => Promise<Database>): void {
  test('every type has the cells of a copy', async () => {
    const db = await open();
    const types = Object.keys(VALUES);
    await db.sql(`CREATE TYPE mood AS ENUM ('sad'); CREATE DOMAIN code AS char(3); CREATE TYPE pair AS (a int, b text);
      CREATE TABLE "Every ""type" (id int PRIMARY KEY, gone int, ${types.map((type, at) => `c${at} ${type}`)});
      ALTER TABLE "Every ""type" DROP gone; ALTER DATABASE ${db.name} SET DateStyle = 'German';
      ALTER DATABASE ${db.name} SET bytea_output = 'escape'; ALTER DATABASE ${db.name} SET extra_float_digits = -3`);
    const follower = await Follower.start(db, { timeZone: 'Europe/London' });
    const row = (id: number) =>
      `(${id}, ${types.map((type) => (id in VALUES[type] ? `$$${VALUES[type][id]}$$` : 'NULL'))})`;
    await db.sql(`INSERT INTO "Every ""type" VALUES ${[0, 1, 2, 3, 4, 5, 6].map(row)}`);
    await follower.catchUp();
    expect(follower.rowsOf('Every "type')[0].slice(4, 9)).toEqual([
      '-9223372036854775808',
      'NaN',
      '0.1',
      '0.30000000000000004',
      '-1234567.89',
    ]);
    await follower.expectSameAsCopy();
  });

  test('keys change, long values stay, and rollbacks are left out', async () => {
    const db = await open();
    await db.sql(`CREATE TABLE t (id int PRIMARY KEY, v text, n int); CREATE TABLE whole (LIKE t INCLUDING ALL);
      ALTER TABLE whole REPLICA IDENTITY FULL; CREATE TABLE heir (PRIMARY KEY (id)) INHERITS (t);
      CREATE TABLE wide (k text PRIMARY KEY, n int); ALTER TABLE wide ALTER k SET STORAGE EXTERNAL;
      INSERT INTO t VALUES (1, ${LONG}); INSERT INTO whole TABLE t; INSERT INTO wide VALUES (repeat('k', 2500))`);
    const follower = await Follower.start(db);
    await db.sql(`BEGIN; UPDATE t SET n = 1; UPDATE t SET id = 2; UPDATE whole SET id = 3; COMMIT;
      BEGIN; INSERT INTO heir VALUES (4); SAVEPOINT a; DELETE FROM t; ROLLBACK TO a; COMMIT;
      BEGIN; DELETE FROM whole; ROLLBACK; UPDATE wide SET n = 1`);
    expect(await follower.catchUp()).toEqual([
      'update t 1, update t 1>2, update whole 1>3',
      'insert heir 4',
      `update wide ${'k'.repeat(2500)}`,
    ]);
    expect(follower.rowsOf('t')).toEqual(await db.rows('SELECT * FROM ONLY t'));
    await follower.expectSameAsCopy();
    await db.sql('BEGIN; DELETE FROM whole; TRUNCATE t; COMMIT');
    expect(await follower.catchUp()).toEqual(['delete whole 3, truncate t, truncate heir']);
  });

  test('partitions are read as their table', async () => {
    const db = await open();
    await db.sql(`${PLAIN} PARTITION BY RANGE (id); CREATE TABLE low PARTITION OF t FOR VALUES FROM (0) TO (10);
      CREATE TABLE high (v text, id int PRIMARY KEY); ALTER TABLE t ATTACH PARTITION high FOR VALUES FROM (10) TO (20)`);
    const follower = await Follower.start(db);
    await db.sql("INSERT INTO t VALUES (1, 'a'); TRUNCATE t; INSERT INTO t VALUES (1, 'b'); UPDATE t SET id = 11");
    expect(await follower.catchUp()).toEqual(['insert t 1', 'truncate t', 'insert t 1', 'delete t 1, insert t 11']);
    expect(follower.rowsOf('t')).toEqual([['11', 'b']]);
    for (const change of [
      'TRUNCATE high',
      'CREATE TABLE rest PARTITION OF t DEFAULT; INSERT INTO t VALUES (30), (2)',
    ]) {
      await db.sql(change);
      expect(await follower.catchUp()).toEqual(['altered t']);
      await follower.reload();
    }
    await db.sql("ALTER TABLE low SET UNLOGGED; INSERT INTO t VALUES (3, 'unseen'); ALTER TABLE low SET LOGGED");
    expect((await follower.session.tables())[0].version).not.toBe(follower.tables[0].version);
  });

  test('DDL shows in the log or in the version, and upkeep in neither', async () => {
    const db = await open();
    const changes: Record<string, string> = {
      added: 'ALTER TABLE added ADD c int',
      again: 'ALTER TABLE again DROP v, ADD v int',
      blind: 'ALTER TABLE blind REPLICA IDENTITY NOTHING',
      kept: "CREATE INDEX ON kept (v); VACUUM FULL kept; ANALYZE kept; COMMENT ON COLUMN kept.v IS 'c'",
      nested: "ALTER TYPE mood RENAME VALUE 'sad' TO 'blue'",
      paired: 'ALTER TYPE pair ADD ATTRIBUTE b int',
      recast: 'ALTER TABLE recast ALTER v TYPE int USING v + 1',
      rekeyed: 'ALTER TABLE rekeyed DROP CONSTRAINT rekeyed_pkey, ADD PRIMARY KEY (id)',
      remade: 'DROP TABLE remade; CREATE TABLE remade (id int PRIMARY KEY, v int)',
      wider: 'ALTER TABLE wider ALTER v TYPE bigint',
    };
    const each = (sql: (name: string) => string) => Object.keys(changes).map(sql).join(';\n');
    const create = (name: string) =>
      `CREATE TABLE ${name} (id int PRIMARY KEY, v ${{ paired: 'pair', nested: 'moods[]' }[name] ?? 'int'})`;
    await db.sql(`CREATE TYPE pair AS (a int); CREATE TYPE mood AS ENUM ('sad'); CREATE TYPE moods AS (m mood);
      ${each(create)}`);
    const follower = await Follower.start(db);
    expect(await follower.session.tables()).toEqual(follower.tables);
    await db.sql(each((name) => `${changes[name]}; INSERT INTO ${name} VALUES (1)`));
    expect((await follower.catchUp()).filter((line) => line.startsWith('altered'))).toEqual(
      ['added', 'blind', 'wider'].map((name) => `altered ${name}`),
    );
    const now = await follower.session.tables();
    expect(now.filter(({ version }, at) => version === follower.tables[at].version)).toEqual([follower.tables[3]]);
  });

  test('a publication that was narrowed by hand is refused, until it is whole again', async () => {
    const db = await open();
    await db.sql(PLAIN);
    const { session, name, position } = await Follower.start(db);
    const findings = async () => session.check(await session.tables());
    for (const narrowed of ['t WHERE (id < 5)', 't (id)']) {
      await db.sql(`ALTER PUBLICATION ${name} SET TABLE ${narrowed}`);
      const [{ message, fix }] = await findings();
      expect(message).toContain('leaves out some of its rows or columns');
      await db.sql(`${/Run (.*?;)/.exec(`${fix}`)?.[1]}`);
      expect(await findings()).toEqual([]);
    }
    await db.sql(`ALTER PUBLICATION ${name} SET (publish_via_partition_root)`);
    expect((await session.status(position)).problem).toContain('leaves out some changes');
  });

  test('a generated column is logged, or said not to be', async () => {
    const db = await open();
    await db.sql('CREATE TABLE t (id int PRIMARY KEY, made int GENERATED ALWAYS AS (id * 2) STORED, v text)');
    const follower = await Follower.start(db);
    await db.sql("INSERT INTO t (id, v) VALUES (1, 'v')");
    await follower.catchUp();
    expect(follower.rowsOf('t')).toEqual([['1', follower.tables[0].unlogged ? null : '2', 'v']]);
  });
}
