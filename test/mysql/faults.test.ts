import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { afterFile, runJobFile, scratchDatabase, spawnJobFile, startProxy } from '../support/index.js';
import { checksum, copy, job, numbers, PATHS, printer, reader, SERVERS, writer } from './jobs.js';

const ROWS = 20_000;

describe.each(SERVERS)('%s', async (server) => {
  const database = await scratchDatabase(server);
  await database.sql(`CREATE TABLE source (id INT PRIMARY KEY, v TEXT)
    SELECT n id, IF(n = 15000, 'well past the middle', REPEAT(MD5(n), 8)) v FROM ${numbers(ROWS)}`);
  const whole = await checksum(database, 'source', 'id, v');
  let targets = 0;

  /** With no key, so that a row written twice stays twice. */
  async function newTarget() {
    const table = `target_${targets++}`;
    await database.sql(`CREATE TABLE ${table} (id INT, v TEXT)`);
    return table;
  }

  /** A proxy that holds up the first connection to carry a row from the middle of the table. */
  async function stallingProxy(from: 'client' | 'server') {
    const proxy = await startProxy(database);
    const stalled = proxy.when('well past the middle', 'stall', { from });
    return { proxy, stalled, far: database.with({ port: proxy.port }) };
  }

  const sessions = async (condition: string) =>
    (
      await database.rows(
        `SELECT ID FROM information_schema.PROCESSLIST WHERE DB = DATABASE() AND ID <> CONNECTION_ID() AND ${condition}`,
      )
    ).flat();

  test('a reader that is killed in mid-query is not taken for the end of the data', async () => {
    const table = await newTarget();
    await database.sql('CREATE TABLE pause (seconds INT); INSERT INTO pause VALUES (100)');
    const where = 'IF(id = 15000, SLEEP((SELECT seconds FROM pause)), 0) < 2';
    const running = spawnJobFile(job(reader(database, 'source', { where }), writer(database, table)));
    await expect.poll(() => sessions("STATE = 'User sleep'")).toHaveLength(1);
    await database.sql(`UPDATE pause SET seconds = 0; KILL ${await sessions("STATE = 'User sleep'")}`);

    const { code, stderr } = await running.done;
    expect(code, stderr).toBe(0);
    expect(await checksum(database, table, 'id, v')).toBe(whole);
  });

  test.each(Object.entries(PATHS))('a writer that is killed during %s leaves each row once', async (_, path) => {
    const table = await newTarget();
    const { proxy, stalled, far } = await stallingProxy('client');
    const running = spawnJobFile(job(reader(database, 'source'), writer(far, table, { url: `useSSL=false&${path}` })));
    await stalled;
    const hasRows = 'ID IN (SELECT trx_mysql_thread_id FROM information_schema.INNODB_TRX WHERE trx_rows_modified > 0)';
    // The server refreshes that table only after 0.1 s in which nobody has read it.
    const writing = await vi.waitUntil(async () => (await sessions(hasRows))[0], { timeout: 60_000, interval: 500 });
    await database.sql(`KILL ${writing}`);
    proxy.resume();

    const { code, stderr, report } = await running.done;
    expect(code, stderr).toBe(0);
    expect(report.records.written).toBe(ROWS);
    expect(await checksum(database, table, 'id, v')).toBe(whole);
  });

  test.each([
    ['socketTimeout', 'socketTimeout=1500'],
    ['asking the server', 'connectTimeout=1500'],
  ])('a link that stops forwarding is found by %s, on either side', async (_, timeout) => {
    const table = await newTarget();
    const [reading, writing] = [await stallingProxy('server'), await stallingProxy('client')];
    const url = `useSSL=false&${timeout}`;
    const { code, stderr } = await runJobFile(
      job(reader(reading.far, 'source', { url }), writer(writing.far, table, { url }), 1, { maxRetryTimes: 20 }),
    );
    expect(code, stderr).toBe(0);
    await Promise.all([reading.stalled, writing.stalled]);
    expect(await checksum(database, table, 'id, v')).toBe(whole);
  });

  test('a reader that keeps losing its connection gives exit code 2, and is named', async () => {
    const table = await newTarget();
    const proxy = await startProxy(database);
    void proxy.when('well past the middle', 'cut', { from: 'server', times: Infinity });
    const from = reader(database.with({ port: proxy.port }), 'source', { url: 'useSSL=false' });
    const { code, stderr } = await runJobFile(job(from, writer(database, table), 1, { maxRetryTimes: 2 }));
    expect([code, await database.count(table)], stderr).toEqual([2, 0]);
    expect(stderr).toMatch(/read/);
  });

  test('a stopped job leaves no query running', async () => {
    const querySql = 'SELECT SUM(CRC32(CONCAT(a.v, b.v, c.v))) FROM source a, source b, source c';
    const running = spawnJobFile(job(reader(database, '', { querySql }), printer));
    const busy = () => sessions("COMMAND = 'Query' AND INFO LIKE 'SELECT SUM%'");
    afterFile(async () => database.sql((await busy()).map((id) => `KILL ${id};`).join('')));
    await expect.poll(busy).toHaveLength(1);
    running.child.kill('SIGTERM');
    expect((await running.done).code).toBe(143);
    await expect.poll(busy, { timeout: 20_000 }).toHaveLength(0);
  });

  test('a password is in no output and no file, however it is given and however the job ends', async () => {
    const [username, password] = [database.name, 'Example-Pw-42'];
    await database.sql(
      `CREATE USER ${username} IDENTIFIED BY '${password}'; GRANT ALL ON ${database.name}.* TO ${username}`,
    );
    afterFile(() => database.sql(`DROP USER ${username}`));
    const table = await newTarget();
    const jobAs = (user: string, postSql: string) =>
      job(
        reader(database, 'source', {
          username: undefined,
          password: undefined,
          url: `user=${user}&password=${password}`,
          where: 'id < 3',
        }),
        writer(database.with({ username: user, password: '${secret}' }), table, {
          preSql: ['DELETE FROM @table'],
          postSql: [postSql],
        }),
      );
    const endings = [
      [jobAs(username, 'DO 1'), 0, 'DELETE FROM'],
      // An account with another password, since MySQL 8.4 picks its answer to an unknown user at random.
      [jobAs(database.username, 'DO 1'), 1, 'Access denied'],
      [jobAs(username, `SELEC '${password}'`), 1, 'SQL syntax'],
    ] as const;

    for (const [ending, expectedCode, message] of endings) {
      const { code, stdout, stderr, report, home } = await runJobFile(ending, [
        '-p',
        `-Dsecret=${password}`,
        '--loglevel',
        'debug',
      ]);
      expect(code, stderr).toBe(expectedCode);
      expect(stderr).toContain(message);
      const files = readdirSync(home, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
      const stored = files.map((file) => readFileSync(join(file.parentPath, file.name), 'latin1'));
      expect([stdout, stderr, JSON.stringify(report), ...stored].join()).not.toContain(password);
    }
  });

  test('a host that is down is passed over, and sessionVariables and allowMultiQueries are obeyed', async () => {
    const down = await startProxy(database);
    down.refusing = true;
    const from = reader(database, '', {
      querySql: 'SELECT @@div_precision_increment, @b',
      url: 'sessionVariables=div_precision_increment=9&allowMultiQueries=true',
      session: ['SET @a = 1; SET @b = @a + 1'],
    });
    const [connection] = from.parameter.connection;
    connection.jdbcUrl = [connection.jdbcUrl[0].replace('//', `//${down.host}:${down.port},`)];
    expect((await copy(from, printer)).stdout).toBe('9\t2\n');
  });
});

test('a restart that also broke the idle reader costs one try, not two', async () => {
  const database = await scratchDatabase('mariadb');
  await database.sql('CREATE TABLE a (id INT); INSERT INTO a VALUES (1); CREATE TABLE b (id INT)');
  const proxy = await startProxy(database);
  const far = database.with({ port: proxy.port });
  const stalled = proxy.when('SAVEPOINT', 'stall');
  const running = spawnJobFile(job(reader(far, 'a'), writer(far, 'b')));
  await stalled;
  proxy.cut();
  const { code, report } = await running.done;
  expect([code, report.slices.retries, await database.count('b')]).toEqual([0, 1, 1]);
});
