import { once } from 'node:events';
import { createServer } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { datax, runJobFile, scratchDatabase, startProxy, writeJobFile } from '../support/index.js';
import { entry, jobOf, type Side } from '../values/jobs.js';

const database = await scratchDatabase('mariadb');
await database.sql(`CREATE TABLE t (id INT, name TEXT); INSERT INTO t VALUES (1, 'a');
  CREATE TABLE kept (id INT, name TEXT); INSERT INTO kept VALUES (9, 'z')`);

const destructive = { table: 'kept', preSql: ['DELETE FROM kept'] };
const jobWith = (reader: Side, writer: Side = {}) =>
  jobOf(entry(database, database, reader, { ...destructive, ...writer }));

describe('what only the server can tell exits with 1, names the option and the fix, and runs no preSql', () => {
  test.each([
    [
      "the reader's password",
      jobWith({ password: 'wrong-secret' }),
      /reader\.parameter\.password: .*Access denied.*\n +Fix/,
    ],
    [
      "the writer's password",
      jobWith({}, { password: 'wrong-secret' }),
      /writer\.parameter\.password: .*Access denied.*\n +Fix/,
    ],
    ['a missing source table', jobWith({ table: 'tt' }), /reader\.parameter\.connection\[0\]\.table.*tt.*\n +Fix/],
    [
      'a missing target table',
      jobWith({}, { table: 'kep' }),
      /writer\.parameter\.connection\[0\]\.table.*kep\b.*\n +Fix/,
    ],
    ['a missing source column', jobWith({ column: ['id', 'nam'] }), /reader\.parameter\.column.*nam\b.*\n +Fix/],
    ['a missing target column', jobWith({}, { column: ['id', 'nam'] }), /writer\.parameter\.column.*nam\b.*\n +Fix/],
    ['unequal column counts', jobWith({ column: ['id'] }), /writer\.parameter\.column: .*\b1\b.*\b2\b.*\n +Fix/],
    ['a missing splitPk', jobWith({ splitPk: 'key_' }), /reader\.parameter\.splitPk: .*key_.*\n +Fix/],
    ['a broken where', jobWith({ where: 'id >' }), /reader\.parameter\.where: .*\n +Fix/],
    ['a broken postSql', jobWith({}, { postSql: ['DELEET FROM kept'] }), /writer\.parameter\.postSql.*DELEET.*\n +Fix/],
  ])('%s', async (_, job, message) => {
    const { code, stdout, stderr, report } = await runJobFile(job);
    const rows = await database.sql("SELECT * FROM kept; DELETE FROM kept; INSERT INTO kept VALUES (9, 'z')");
    expect([code, stdout, rows], stderr).toEqual([1, '', '9\tz']);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/secret/);
    expect(report).toMatchObject({ status: 'failed', error: { kind: 'job' } });
  });
});

test('check gives the mistakes of both sides at once', async () => {
  const { code, stderr } = await datax(['check', writeJobFile(jobWith({ table: 'tt' }, { password: 'wrong' }))]);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/reader.*tt.*writer.*denied.*failed: 2 errors/s)]);
});

test('a source that is down gives exit code 2, and no preSql', async () => {
  const proxy = await startProxy(database);
  proxy.refusing = true;
  const { code, stderr } = await runJobFile(
    jobOf(entry(database.with({ port: proxy.port }), database, {}, destructive)),
  );
  expect([code, await database.count('kept')], stderr).toEqual([2, 1]);
  expect(stderr).toContain(`:${proxy.port}`);
});

test.each([
  ['mariadb', 'end'],
  ['mariadb', 'resetAndDestroy'],
  ['postgres', 'end'],
  ['postgres', 'resetAndDestroy'],
])('a %s server that accepts, and hangs up by %s, is named by its address', async (engine, hangUp) => {
  const server = createServer((socket) => setTimeout(() => socket[hangUp](), 100)).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const { port } = server.address();
  const source = (await scratchDatabase(engine)).with({ port });
  const { code, stderr } = await runJobFile(jobOf(entry(source, database, {}, destructive)));
  expect([code, stderr]).toEqual([2, expect.stringContaining(`127.0.0.1:${port}`)]);
});

test('a cell past the limit stops the job', async () => {
  const source = await scratchDatabase('postgres');
  const { reader } = entry(source, source, {
    querySql: "SELECT 1 AS id, repeat(repeat('x', 1024), 257 * 1024) AS body",
  });
  const { code, stderr } = await runJobFile(
    jobOf({ reader, writer: { name: 'streamwriter', parameter: { print: false } } }),
  );
  expect([code, stderr]).toEqual([1, expect.stringMatching(/column body is larger than the limit of 256 MB\n +Fix/)]);
});

test.each([
  [[], /Usage: datax/],
  [['none.json'], /none\.json/],
  [['verfy', 'job.json'], /unknown command 'verfy'.*verify/s],
  [['runs', 'shwo', 'last'], /unknown command 'shwo'.*show/s],
  [['run', 'job.json', '--log-format', 'xml'], /--log-format.*text, json/],
  [['run', 'job.json', '--metrics-port', '70000'], /--metrics-port.*65535/],
  [['copy', 'a.csv', 'b.csv', '--truncate', '--append'], /--truncate.*--append/],
  [['preview', 'job.json', '-n', '0'], /above 0/],
])('the arguments %j exit with 1 and say why', async (args, message) => {
  expect(await datax(args)).toMatchObject({ code: 1, stdout: '', stderr: expect.stringMatching(message) });
});
