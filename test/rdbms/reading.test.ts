import { describe, expect, test } from 'vitest';
import { freePort, runJobFile } from '../support/index.js';
import { contents, databases, from, into, job, jobOf, query, succeed, WITH_SQLITE } from './jobs.js';

const all = await databases();

describe.each(WITH_SQLITE)('%s', (engine) => {
  const db = all[engine];

  test('shards, expressions, joins, queries and fallback addresses', async () => {
    await db.sql(`${['08', '09', '10'].map((n) => `CREATE TABLE s_${n} (id INT PRIMARY KEY, name VARCHAR(9)); INSERT INTO s_${n} VALUES (${n}, 'a'), (1${n}, 'b');`).join('')}
      CREATE TABLE merged (id INT, name VARCHAR(9), tag VARCHAR(9), absent INT, twice INT);
      CREATE TABLE joined (id INT, name VARCHAR(9)); CREATE TABLE first (id INT); CREATE TABLE second (id INT)`);
    const down = db.engine === 'sqlite' ? `${db.jdbcUrl}.absent` : db.with({ port: await freePort() }).jdbcUrl;
    const shards = from(db, [], {
      connection: [
        { jdbcUrl: [down, db.jdbcUrl], table: ['s_[08-09]'] },
        { jdbcUrl: [db.jdbcUrl], table: ['s_10'] },
      ],
      column: ['id,NAME', "'x,y'", 'null', 'id * 2 as twice'],
      where: "name = 'a' OR id = 110 -- a comment;",
      splitPk: 'id',
      preSql: ['SELECT 0'],
    });
    await succeed(
      jobOf([
        [shards, into(db, 'merged')],
        [
          from(db, 's_08 a JOIN s_09 b ON b.id = a.id + 1', { column: ['a.id', 'b.name'], splitPk: 'a.id' }),
          into(db, 'joined'),
        ],
        [
          query(db, 'SELECT id FROM s_08 WHERE id < 100;', 'SELECT MAX(id) FROM s_10 -- the last'),
          into(db, 'first, second'),
        ],
      ]),
    );
    expect(await db.sql('SELECT * FROM merged ORDER BY id')).toBe(
      ['8\ta\tx,y\tNULL\t16', '9\ta\tx,y\tNULL\t18', '10\ta\tx,y\tNULL\t20', '110\tb\tx,y\tNULL\t220'].join('\n'),
    );
    expect(await db.sql('SELECT * FROM joined ORDER BY id')).toBe('8\ta\n108\tb');
    expect(await db.sql('SELECT * FROM first, second')).toBe('8\t110');
  });
});

test('a source that is not ready is not read', async () => {
  const db = all.postgres;
  await db.sql('CREATE TABLE unready (id INT); INSERT INTO unready VALUES (1)');
  const { code, stderr } = await runJobFile(job(from(db, 'unready', { preSql: ['SELECT 3'] }), into(db, 'unready')));
  expect(stderr).toMatch(/not ready: its test gave 3/);
  expect(code).toBe(2);
  expect(await db.count('unready')).toBe(1);
});

test('session applies to planning and reading, and mandatoryEncoding decodes the stored bytes', async () => {
  const db = all.mariadb;
  await db.sql(`CREATE TABLE legacy (id INT PRIMARY KEY, name VARCHAR(9) CHARSET latin1); CREATE TABLE modern (id INT, name VARCHAR(9));
    INSERT INTO legacy VALUES (1, 'old'), (2, X'D6D0CEC4'), (3, NULL), (4, '')`);
  const reader = from(db, 'legacy', {
    mandatoryEncoding: 'GBK',
    session: ['SET @least = 2'],
    where: 'id >= @least',
    splitPk: 'id',
  });
  const { report } = await succeed(job(reader, into(db, 'modern')));
  expect(await contents(db, 'modern')).toEqual(['2\t中文', '3\tNULL', '4\t']);
  expect(report.slices.total).toBeGreaterThan(1);
});
