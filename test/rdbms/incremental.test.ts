import { describe, expect, test } from 'vitest';
import { runJobFile, tempFolder } from '../support/index.js';
import { contents, databases, from, into, job, jobOf, numbers, succeed, WITH_SQLITE } from './jobs.js';

const all = await databases();
const at = (minute: number) => `'2024-01-31 08:${`${minute}`.padStart(2, '0')}:00.000001'`;
const incremental = { column: 'changed' };

describe.each(WITH_SQLITE)('%s', (engine) => {
  const db = all[engine];
  const changed = `changed ${engine === 'postgres' ? 'TIMESTAMPTZ' : 'TIMESTAMP(6) NULL'}`;

  test('each run reads what is new, late rows that share the watermark included', async () => {
    const tables = ['few', 'many', 'pair', 'late'];
    await db.sql(`${tables
      .map(
        (table) => `CREATE TABLE ${table} (id INT, v INT, ${changed}, PRIMARY KEY (id${table === 'pair' ? ', v' : ''}));
      CREATE TABLE ${table}_to (id INT, v INT, ${changed});`,
      )
      .join('')}
      INSERT INTO few VALUES (1, 0, ${at(1)}), (5, 0, ${at(2)}), (7, 0, NULL);
      INSERT INTO many SELECT n + 10, 0, ${at(2)} FROM ${numbers(db, 1000)};
      INSERT INTO pair VALUES (1, 1, ${at(2)}), (2, 2, ${at(2)})`);
    const copying = job(
      from(db, tables, { incremental, autoPk: true }),
      into(
        db,
        tables.map((table) => `${table}_to`),
      ),
    );
    const home = tempFolder();
    const run = async () => (await succeed(copying, [], { home })).report.records.read;
    expect(await run()).toBe(1005);
    expect(await run()).toBe(0);

    await db.sql(`INSERT INTO few VALUES (3, 0, ${at(2)}), (2, 0, ${at(3)}); INSERT INTO many VALUES (2000, 0, ${at(2)});
      INSERT INTO pair VALUES (1, 2, ${at(2)}); INSERT INTO late VALUES (1, 0, ${at(0)})`);
    expect(await run()).toBe(5);
    const rows = (suffix: string) =>
      contents(db, `(${tables.map((table) => `SELECT * FROM ${table}${suffix}`).join(' UNION ALL ')}) u`);
    expect(await rows('_to')).toEqual(await rows(''));
  });
});

test('lookback finds a row that committed late, and a failed run leaves the watermark alone', async () => {
  const { mariadb, postgres } = all;
  await mariadb.sql(`CREATE TABLE events (id INT PRIMARY KEY, v INT, changed DATETIME(6));
    INSERT INTO events VALUES (1, 1, ${at(1)}), (2, 1, ${at(20)})`);
  await postgres.sql(
    'CREATE TABLE events (id INT PRIMARY KEY, v INT CONSTRAINT small CHECK (v < 5), changed TIMESTAMP)',
  );
  const reader = from(mariadb, 'events', { incremental: { ...incremental, lookback: '5m' } });
  const copying = job(reader, into(postgres, 'events', { writeMode: 'update (id)' }), 1, { errorLimit: { record: 0 } });
  const { home } = await succeed(copying);

  await mariadb.sql(`INSERT INTO events VALUES (3, 9, ${at(16)}), (4, 1, ${at(50)})`);
  expect((await runJobFile(copying, [], { home })).code).toBe(1);
  await postgres.sql('ALTER TABLE events DROP CONSTRAINT small');
  expect((await succeed(copying, [], { home })).report.records.read).toBe(3);
  expect(await contents(postgres, 'events')).toEqual(await contents(mariadb, 'events'));
});

test('a row that joins the watermark while another leaves it is not lost', async () => {
  const db = all.postgres;
  await db.sql(`CREATE TABLE daily (id INT PRIMARY KEY, changed DATE); CREATE TABLE daily_to (LIKE daily INCLUDING ALL);
    INSERT INTO daily SELECT n, CASE n WHEN 1 THEN DATE '2024-01-01' ELSE '2024-01-02' END FROM ${numbers(db, 1000)}`);
  const copying = job(from(db, 'daily', { incremental }), into(db, 'daily_to', { writeMode: 'update' }));
  const { home } = await succeed(copying);
  await db.sql('UPDATE daily SET changed = changed + 1 WHERE id <= 2');
  await succeed(copying, [], { home });
  expect(await contents(db, 'daily_to')).toEqual(await contents(db, 'daily'));
});

test('writers that would lose or double rows are refused', async () => {
  const db = all.postgres;
  await db.sql(`CREATE TABLE log (id INT, changed INT); INSERT INTO log VALUES (1, 1);
    CREATE TABLE log_to (id INT, changed INT); INSERT INTO log_to VALUES (0, 0)`);
  const reader = from(db, 'log', { incremental });
  const refused = await runJobFile(
    jobOf([
      [reader, into(db, 'log_to', { writeMode: 'swap' })],
      [reader, into(db, 'log_to', { preSql: ['truncate table @table'] })],
      [from(db, 'log', { incremental: { ...incremental, lookback: '10' } }), into(db, 'log_to')],
    ]),
  );
  for (const pattern of [
    /content\[0\].*only the new rows/,
    /content\[1\].*only the new rows/,
    /content\[2\].*lookback/,
  ]) {
    expect(refused.stderr).toMatch(pattern);
  }
  expect(refused.code).toBe(1);

  // With no key, a late row with the watermark's value cannot be told from the one that was copied.
  const copying = job(reader, into(db, 'log_to'));
  const { home } = await succeed(copying);
  await db.sql('INSERT INTO log VALUES (2, 1)');
  expect(await runJobFile(copying, [], { home })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('share the last watermark'),
  });
  expect(await db.count('log_to')).toBe(2);
});
