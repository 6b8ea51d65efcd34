import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { datax, run, spawnDatax, tempFolder } from '../support/index.js';
import { catchUp, expectSame, logServer, refused, sync } from './support.js';

const [mariadb, postgres] = await Promise.all([logServer('mariadb'), logServer('postgres')]);

function sqlite() {
  const path = join(tempFolder(), 'copy.db');
  const script = `import json, sqlite3, sys
print(json.dumps([[None if cell is None else str(cell) for cell in row] for row in sqlite3.connect(sys.argv[1]).execute(sys.argv[2])]))`;
  const rows = async (query: string) => JSON.parse(await run('python3', ['-c', script, path, query]));
  return { url: `sqlite:${path}`, rows };
}

const SMALL =
  "CREATE TABLE t (id INT PRIMARY KEY, name VARCHAR(20) NOT NULL, n INT); INSERT INTO t VALUES (1, 'a', 1), (2, 'b', 2);";

describe('changes', () => {
  test.each([
    ['PostgreSQL', () => postgres.database()],
    ['MariaDB', () => mariadb.database()],
  ])('%s gets what MariaDB changes by cascade', async (_, newTarget) => {
    const source = await mariadb.database(`
      CREATE TABLE users (id INT PRIMARY KEY, boss INT, FOREIGN KEY (boss) REFERENCES users (id) ON DELETE CASCADE);
      CREATE TABLE orders (id INT PRIMARY KEY, user_id INT, seen DATETIME DEFAULT '2020-01-01' ON UPDATE CURRENT_TIMESTAMP,
        FOREIGN KEY (user_id) REFERENCES users (id) ON DELETE CASCADE ON UPDATE CASCADE);
      CREATE TABLE items (order_id INT, line INT, PRIMARY KEY (order_id, line), FOREIGN KEY (order_id) REFERENCES orders (id) ON DELETE CASCADE);
      CREATE TABLE notes (id INT PRIMARY KEY, order_id INT, FOREIGN KEY (order_id) REFERENCES orders (id) ON DELETE SET NULL);
      CREATE TABLE tags (name VARCHAR(9) PRIMARY KEY, n INT);
      CREATE TABLE uses (id INT PRIMARY KEY, tag VARCHAR(9), FOREIGN KEY (tag) REFERENCES tags (name) ON DELETE CASCADE);
      CREATE TABLE audit (id INT AUTO_INCREMENT PRIMARY KEY, user_id INT);
      CREATE TABLE days (id INT PRIMARY KEY, n INT) PARTITION BY RANGE (id) (PARTITION low VALUES LESS THAN (10));
      CREATE TRIGGER noted AFTER INSERT ON users FOR EACH ROW INSERT INTO audit (user_id) VALUES (NEW.id);
      INSERT INTO users VALUES (1, NULL), (2, 1), (3, 2), (4, NULL), (5, NULL), (6, NULL);
      INSERT INTO orders (id, user_id) SELECT id * 10, id FROM users;
      INSERT INTO items SELECT id, seq FROM orders, seq_1_to_2; INSERT INTO notes SELECT id, id FROM orders;
      INSERT INTO tags VALUES ('red', 1), ('blue', 2); INSERT INTO uses VALUES (1, 'RED'), (2, 'blue');`);
    const target = await newTarget();
    await catchUp(source, target, '--exclude', 'tags');
    await source.sql(`DELETE FROM users WHERE id = 1; INSERT INTO users VALUES (3, NULL); INSERT INTO orders (id, user_id) VALUES (30, 3);
      UPDATE users SET id = 44 WHERE id = 4;
      ALTER TABLE days ADD PARTITION (PARTITION high VALUES LESS THAN (20)); INSERT INTO days VALUES (1, 1), (11, 1);
      SET foreign_key_checks = 0; DELETE FROM users WHERE id = 5; SET foreign_key_checks = 1;`);
    expect(await catchUp(source, target, '--exclude', 'tags')).not.toContain('from a snapshot');
    await expectSame(source, target, 'users', 'orders', 'items', 'notes', 'audit', 'days');
    // The parent is not copied, and its key ignores case.
    await source.sql("DELETE FROM tags WHERE name = 'red'");
    await catchUp(source, target, '--exclude', 'tags');
    expect(await target.rows('SELECT * FROM uses')).toEqual([['2', 'blue']]);
  });

  test.each([
    ['PostgreSQL', () => postgres.database()],
    ['SQLite', async () => sqlite()],
  ])('%s gets new keys, truncates, unchanged TOAST values and new tables and columns', async (_, newTarget) => {
    const source = await postgres.database(`${SMALL}
      CREATE TABLE docs (day DATE, id INT, title TEXT UNIQUE, body TEXT NOT NULL, PRIMARY KEY (day, id));
      CREATE TABLE days (id SERIAL PRIMARY KEY, n INT) PARTITION BY RANGE (id);
      CREATE TABLE low PARTITION OF days FOR VALUES FROM (0) TO (10); INSERT INTO days (n) VALUES (1);
      ALTER TABLE docs ALTER body SET STORAGE EXTERNAL;
      INSERT INTO docs SELECT '2024-01-31', n, n, repeat(md5(n::text), 200) FROM generate_series(1, 300) n;
      UPDATE docs SET body = repeat(body, 250) WHERE id BETWEEN 10 AND 15;`);
    const target = await newTarget();
    expect(await catchUp(source, target)).toMatch(/disk/);
    await source.sql(`UPDATE docs SET title = 't' || id;
      BEGIN; UPDATE docs SET id = 0 WHERE id = 1; UPDATE docs SET id = 1 WHERE id = 2; UPDATE docs SET id = 2 WHERE id = 0; COMMIT;
      UPDATE docs SET body = repeat('x', 9000) WHERE id = 3; UPDATE docs SET title = NULL WHERE id = 3; DELETE FROM docs WHERE id = 4;
      UPDATE t SET n = 5; TRUNCATE t; INSERT INTO t VALUES (2, 'c', 3);`);
    expect(await catchUp(source, target)).not.toContain('from a snapshot');
    await expectSame(source, target, 'docs', 't');
    await source.sql(`ALTER TABLE t ADD COLUMN flag INT DEFAULT 7, ALTER name TYPE VARCHAR(40), ALTER name DROP NOT NULL;
      INSERT INTO t VALUES (3, repeat('w', 40), 1), (4, NULL, 1); DELETE FROM docs WHERE id = 5;
      CREATE TABLE high PARTITION OF days FOR VALUES FROM (10) TO (20); INSERT INTO days VALUES (11, 1);
      CREATE TABLE later (id INT PRIMARY KEY, a TEXT); INSERT INTO later VALUES (1, 'a');`);
    await catchUp(source, target, '--verify');
    await expectSame(source, target, 'docs', 't', 'later', 'days');
  });

  test('rows are found by keys of floats, in every target', async () => {
    const source = await mariadb.database(`CREATE TABLE t (f FLOAT, d DOUBLE, f2 FLOAT(9, 2), d2 DOUBLE(20, 2), n INT,
      PRIMARY KEY (f, d, f2, d2)); CREATE TABLE u (f2 FLOAT(9, 2) PRIMARY KEY);
      INSERT INTO t SELECT RAND(1) * POW(10, seq % 60 - 30.0), RAND(2) * POW(-10, seq % 40), RAND(3) * 900000, RAND(4) * 4 - 2, seq
      FROM seq_1_to_400; INSERT INTO u SELECT DISTINCT f2 FROM t`);
    const targets = [await mariadb.database(), await postgres.database(), sqlite()];
    await Promise.all(targets.map((target) => catchUp(source, target)));
    await source.sql('DELETE FROM t WHERE n > 1; UPDATE t SET n = 7; DELETE FROM u');
    await Promise.all(targets.map((target) => catchUp(source, target)));
    for (const target of targets)
      expect(await target.rows('SELECT n FROM t UNION ALL SELECT count(*) FROM u')).toEqual([['7'], ['0']]);
  });

  test('a transaction that is larger than one load, of many types, arrives as a copy would', async () => {
    const source =
      await mariadb.database(`CREATE TABLE t (id BIGINT UNSIGNED, at DATETIME(6), bin VARBINARY(9), d DECIMAL(30, 5),
      f FLOAT, ts TIMESTAMP(3) NULL, span TIME, e ENUM('a', 'b,c'), j JSON, bit BIT(9), pad TEXT, PRIMARY KEY (id, at, bin))`);
    const target = await postgres.database();
    await catchUp(source, target);
    await source.sql(`BEGIN; INSERT INTO t SELECT 18446744073709551615 - seq, '2024-01-31 08:00:00.5', X'00ff', seq / 7, seq / 10,
      '2024-01-31 08:00:00.123', '-800:00:01', 2, '{"a": 1.0}', seq % 512, REPEAT('x', 2000) FROM seq_1_to_8000;
      UPDATE t SET pad = '\\\\N' WHERE id % 100 = 0; DELETE FROM t WHERE id % 100 = 1; COMMIT`);
    await catchUp(source, target, '--verify');
    expect(await target.sql("SELECT count(*), count(*) FILTER (WHERE pad = '\\N'), max(id) FROM t")).toBe(
      '7920\t80\t18446744073709551614',
    );
  });
});

test('a change that could lose data stops the sync until its statement is run, or the table is resynced', async () => {
  const source = await mariadb.database(`${SMALL} CREATE TABLE gone (id INT PRIMARY KEY)`);
  const target = await mariadb.database();
  await catchUp(source, target);
  await source.sql(
    "ALTER TABLE t CHANGE n amount INT, MODIFY id BIGINT; INSERT INTO t VALUES (5000000000, 'c', 3); DROP TABLE gone",
  );
  const statementIn = (stderr: string) => `${/sync again: (.*?;)/.exec(stderr)?.[1]}`;
  for (const wanted of [/^DROP TABLE/, /RENAME COLUMN `n` TO `amount`/]) {
    const statement = statementIn(await refused(source, target));
    expect(statement).toMatch(wanted);
    await target.sql(statement);
  }
  await catchUp(source, target);
  await expectSame(source, target, 't');
  await source.sql('ALTER TABLE t MODIFY name VARCHAR(5) NOT NULL');
  expect(statementIn(await refused(source, target, '--dry-run'))).toMatch(/MODIFY `name` varchar\(5\)/);
  await source.sql('ALTER TABLE t DROP amount');
  await catchUp(source, target, '--resync', 't');
  await expectSame(source, target, 't');
});

test.each([
  ['PostgreSQL', () => postgres.database()],
  ['SQLite', async () => sqlite()],
])('%s takes new labels, and a column whose name is like that of another', async (engine, newTarget) => {
  const source = await mariadb.database(`CREATE TABLE t (id INT PRIMARY KEY, e ENUM('a', 'b'), s SET('x'), userid INT);
    CREATE TABLE u (id INT PRIMARY KEY, flags BIT(1)); INSERT INTO t VALUES (1, 'a', 'x', 1); INSERT INTO u VALUES (1, 1)`);
  const target = await newTarget();
  await catchUp(source, target);
  await source.sql(`ALTER TABLE t MODIFY e ENUM('a', 'it''s', 'b'), MODIFY s SET('x', 'y'), ADD user_id INT DEFAULT 9;
    INSERT INTO t VALUES (2, 'it''s', 'x,y', 2, 3); ALTER TABLE u MODIFY flags BIT(9); INSERT INTO u VALUES (2, 300)`);
  // PostgreSQL casts no boolean to a number.
  const isStuck = engine === 'PostgreSQL';
  if (isStuck) expect(await refused(source, target)).toContain('Pass --resync u');
  await catchUp(source, target, ...(isStuck ? ['--resync', 'u'] : []));
  await expectSame(source, target, 't');
  expect((await target.rows('SELECT flags FROM u ORDER BY id')).flat()).toEqual(['1', '300']);
});

test("a new table never goes into another's, and --verify does not pass over it", async () => {
  const source = await postgres.database(`CREATE TYPE mood AS ENUM ('sad');
    CREATE TABLE "Users" (id INT PRIMARY KEY, m mood); INSERT INTO "Users" VALUES (1, 'sad')`);
  const [target, file] = [await mariadb.database(), sqlite()];
  await Promise.all([catchUp(source, target), catchUp(source, file)]);
  await source.sql(`ALTER TYPE mood ADD VALUE 'glad'; UPDATE "Users" SET m = 'glad';
    CREATE TABLE users (id INT PRIMARY KEY); INSERT INTO users VALUES (2)`);
  expect(await refused(source, file, '--truncate')).toContain('Users and users would both go into');
  expect(await sync(source, target, '--verify')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('the source has users, which the sync has not copied'),
  });
  await catchUp(source, target);
  expect(await target.sql('SELECT * FROM Users; SELECT * FROM users')).toBe('1\tglad\n2');
});

test('what cannot be kept right is refused before anything is made', async () => {
  const source = await postgres.database(`${SMALL} CREATE TABLE loose (a INT)`);
  const target = await postgres.database(SMALL);
  const stderr = await refused(source, target);
  expect(stderr).toMatch(/loose apart\s+Fix: Add one, or pass --exclude loose/);
  expect(stderr).toContain('the target already has rows in t');
  expect(
    await source.sql(
      `SELECT slot_name FROM pg_replication_slots WHERE database = '${source.name}' UNION SELECT pubname FROM pg_publication`,
    ),
  ).toBe('');
  expect(await target.sql("SELECT count(*) FROM pg_tables WHERE tablename LIKE '_datax%'")).toBe('0');
});

test('a user who cannot switch off foreign keys gets none, and masks hold for changes and saved jobs', async () => {
  const source = await postgres.database(`CREATE TABLE users (email TEXT PRIMARY KEY, n INT);
    CREATE TABLE logins (id INT PRIMARY KEY, email TEXT REFERENCES users ON DELETE CASCADE);
    INSERT INTO users VALUES ('ann@x', 1), ('bob@x', 2); INSERT INTO logins VALUES (1, 'ann@x'), (2, 'bob@x');`);
  const owner = await postgres.database();
  await owner.sql(`CREATE USER plain PASSWORD 'plain-secret'; ALTER DATABASE ${owner.name} OWNER TO plain`);
  const target = owner.with({ username: 'plain', password: 'plain-secret' });
  const job = join(tempFolder(), 'sync.json');
  await catchUp(source, target, '--mask', '*.email=hash', '--save', job);
  expect(readFileSync(job, 'utf8')).not.toContain('plain-secret');
  await source.sql(
    "UPDATE users SET n = 3 WHERE n = 1; DELETE FROM users WHERE n = 2; INSERT INTO users VALUES ('cy@x', 4)",
  );
  expect(await refused(source, target)).toContain('users.email is not masked as it was before');
  const env = {
    DATAX_SOURCE_PASSWORD: source.password,
    DATAX_TARGET_PASSWORD: 'plain-secret',
    DATAX_MASK_KEY: '0123456789abcdef',
  };
  const saved = await datax(['run', job], { env });
  expect(saved.code, saved.stderr).toBe(0);
  expect(
    await target.sql("SELECT n, id, email ~ '^[0-9a-f]{32}$' FROM users LEFT JOIN logins USING (email) ORDER BY n"),
  ).toBe('3\t1\tt\n4\tNULL\tt');
  expect(await datax(['verify', job], { env })).toMatchObject({ code: 0, stdout: expect.stringContaining('agree') });

  await source.sql('ALTER TABLE logins RENAME email TO mail');
  await target.sql('ALTER TABLE logins RENAME email TO mail');
  expect(await datax(['run', job], { env })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('the new logins.mail has no mask'),
  });
  expect(await target.sql("SELECT count(*) FROM logins WHERE mail LIKE '%@%'")).toBe('0');
});

test('a running sync has status and metrics, refuses a second, notices drift, and can be dropped', async () => {
  const source = await postgres.database(SMALL);
  const target = await postgres.database();
  const running = spawnDatax(['sync', source.url, target.url, '--metrics-port', '0']);
  await expect.poll(() => running.output.stderr).toContain('Following the log');
  await source.sql('UPDATE t SET n = 9');
  const metrics = async () => (await fetch(`${/http:\S+/.exec(running.output.stderr)}`)).text();
  await expect.poll(metrics).toContain('datax_sync_changes_total 2');
  const [second, status] = await Promise.all([refused(source, target), sync(source, target, '--status', '--json')]);
  expect(second).toContain(`another sync is writing to this target: process ${running.child.pid}`);
  expect(JSON.parse(status.stdout)).toMatchObject({
    running: { pid: running.child.pid },
    tables: ['t'],
    heldBytes: expect.any(Number),
  });

  await target.sql('DELETE FROM t WHERE id = 1');
  expect((await sync(source, target, '--verify')).code).toBe(1);
  await source.sql('UPDATE t SET n = 10');
  expect(await running.done).toMatchObject({ code: 1, stderr: expect.stringContaining('Pass --resync t') });

  const slots = `FROM pg_replication_slots WHERE database = '${source.name}'`;
  await expect.poll(() => source.sql(`SELECT active ${slots}`)).toBe('f');
  await source.sql(`SELECT pg_drop_replication_slot(slot_name) ${slots}; DELETE FROM t WHERE id = 2`);
  expect(await refused(source, target)).toContain('--resync');
  await catchUp(source, target, '--resync', '*');
  await expectSame(source, target, 't');
  expect((await sync(source, target, '--drop')).code).toBe(0);
  expect(await source.sql(`SELECT slot_name ${slots} UNION SELECT pubname FROM pg_publication`)).toBe('');
  expect(await target.sql("SELECT to_regclass('_datax_sync'), count(*) FROM t")).toBe('NULL\t1');
});
