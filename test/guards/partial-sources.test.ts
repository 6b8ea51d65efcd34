import { describe, expect, test } from 'vitest';
import { contents, from, into, job, query, restricted, succeed } from '../rdbms/jobs.js';
import { scratchSqlite } from '../sqlite/sqlite-file.js';
import { behindPgBouncer, datax, runJobFile, scratchDatabase } from '../support/index.js';

const OLD_ROW = 'CREATE TABLE t (id INT, secret INT); INSERT INTO t VALUES (-1, -1)';

describe('row security', async () => {
  const db = await scratchDatabase('postgres');
  await db.sql(`CREATE TABLE t AS SELECT n id, n secret FROM generate_series(1, 100) n;
    ALTER TABLE t ENABLE ROW LEVEL SECURITY; CREATE POLICY few ON t USING (id <= 10);
    CREATE VIEW v WITH (security_invoker) AS SELECT * FROM t;
    CREATE FUNCTION listed() RETURNS SETOF t LANGUAGE plpgsql AS $$ BEGIN RETURN QUERY SELECT * FROM t; END $$;
    CREATE FUNCTION as_owner() RETURNS SETOF t LANGUAGE sql SECURITY DEFINER AS 'SELECT * FROM t'`);
  const limited = await restricted(db, 'SELECT ON t, v');

  test.each([
    ['a table', from(limited, 't')],
    ['a view', from(limited, 'v')],
    ['a query', query(limited, 'select * from t where id > 0')],
    ['a function', query(limited, 'select * from listed()')],
  ])('%s is refused before the target changes, unless the visible rows are asked for', async (_, reader) => {
    const target = await scratchSqlite(OLD_ROW);
    const writer = into(target, 't', { preSql: ['delete from t'] });
    const { code, stderr } = await runJobFile(job(reader, writer));
    expect(stderr).toMatch(/row-level security[\s\S]*visibleOnly/);
    expect([code, await contents(target, 't')]).toEqual([1, ['-1\t-1']]);
    await succeed(job({ ...reader, parameter: { ...reader.parameter, visibleOnly: true } }, writer));
    expect(await target.count('t')).toBe(10);
  });

  test('it is no obstacle where it does not apply', async () => {
    const target = await scratchSqlite(OLD_ROW);
    await succeed(job(from(db, 't'), into(target, 't', { truncate: true })));
    await succeed(job(query(limited, 'select * from as_owner()'), into(target, 't')));
    expect(await target.count('t')).toBe(200);
  });

  test('copy needs --visible-only, also behind a pooler', async () => {
    const pooled = await behindPgBouncer(limited);
    for (const source of [limited, pooled]) {
      const target = await scratchSqlite(OLD_ROW);
      const copy = ['copy', source.url, target.url, '--truncate', '--verify'];
      const { code, stderr } = await datax(copy);
      expect(stderr).toContain('--visible-only');
      expect([code, await target.count('t')]).toEqual([1, 1]);
      expect([(await datax([...copy, '--visible-only'])).code, await target.count('t')]).toEqual([0, 10]);
    }
  });
});

test.each(['mariadb', 'mysql', 'postgres'] as const)('%s: column privileges do not shorten *', async (engine) => {
  const db = await scratchDatabase(engine);
  await db.sql('CREATE TABLE t (id INT, secret INT); INSERT INTO t VALUES (1, 7)');
  const limited = await restricted(db, 'SELECT (id) ON t');
  const target = await scratchSqlite(OLD_ROW);
  const copy = ['copy', limited.url, target.url, '--table', 't', '--truncate'];
  const { code, stderr } = await datax(copy);
  expect(stderr).toMatch(/only some columns of .t.[\s\S]*--visible-only/);
  expect([code, await contents(target, 't')]).toEqual([1, ['-1\t-1']]);
  expect((await datax([...copy, '--visible-only'])).code).toBe(0);
  await succeed(job(from(limited, 't', { column: ['id'] }), into(target, 't', { column: ['id'] })));
  expect(await contents(target, 't')).toEqual(['1\tNULL', '1\tNULL']);
});

test.each(['mariadb', 'mysql'] as const)(
  '%s: among many tables, the one that lacks a right is named',
  async (engine) => {
    const [db, target] = [await scratchDatabase(engine), await scratchDatabase(engine)];
    const tables = ['a', 'b', 'c'];
    for (const one of [db, target])
      await one.sql(
        tables.map((name) => `CREATE TABLE ${name} (id INT, secret INT); INSERT INTO ${name} VALUES (1, 7);`).join(''),
      );
    const copy = (source, to) =>
      datax(['copy', source.url, to.url, '--append', ...tables.flatMap((name) => ['--table', name])]);

    const reading = await copy(await restricted(db, 'SELECT ON a', 'SELECT (id) ON b', 'SELECT ON c'), target);
    expect([reading.code, reading.stderr.match(/only some columns of \S+/g)]).toEqual([
      1,
      [expect.stringMatching(/\bb\b/)],
    ]);
    const writing = await copy(db, await restricted(target, 'ALL ON a', 'SELECT ON b', 'ALL ON c'));
    expect([writing.code, writing.stderr.match(/Grant INSERT on \S+/g)]).toEqual([1, [expect.stringContaining('`b`')]]);
    expect(await target.count('a')).toBe(1);
  },
);

test.each(['mariadb', 'mysql'] as const)('%s: a copy of a database leaves out no table unseen', async (engine) => {
  const db = await scratchDatabase(engine);
  await db.sql('CREATE TABLE a (id INT); CREATE TABLE b (id INT)');
  const [some, all] = [await restricted(db, 'SELECT ON a'), await restricted(db, `SELECT ON ${db.name}.*`)];
  const target = await scratchSqlite('VACUUM');
  const tables = () => target.sql("SELECT name FROM sqlite_master WHERE name IN ('a', 'b') ORDER BY 1");
  const { code, stderr } = await datax(['copy', some.url, target.url]);
  expect(stderr).toContain('may not read the whole database');
  expect([code, await tables()]).toEqual([1, '']);
  expect([(await datax(['copy', some.url, target.url, '--visible-only'])).code, await tables()]).toEqual([0, 'a']);
  expect([(await datax(['copy', all.url, target.url])).code, await tables()]).toEqual([0, 'a\nb']);
});

test('a copy of a table, without those that inherit from it, has their rows too', async () => {
  const db = await scratchDatabase('postgres');
  await db.sql(`CREATE TABLE city (id INT); CREATE TABLE capital () INHERITS (city);
    INSERT INTO city VALUES (1); INSERT INTO capital VALUES (2)`);
  const target = await scratchSqlite();
  const { code, stderr } = await datax(['copy', db.url, target.url, '--table', 'city', '--verify']);
  expect(stderr).not.toContain('rows of capital');
  expect([code, await contents(target, 'city')]).toEqual([0, ['1', '2']]);
});
