import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { job, tableReader, tableWriter } from '../files/jobs.js';
import { hdfsWriter, linesIn } from '../hdfs/jobs.js';
import { type Database, REPOSITORY, scratchDatabase, scratchHdfs, startProxy, tempFolder } from '../support/index.js';
import { fleet, KEY } from './fleet.js';

const ROWS = 60_000;
const SHORT_LOCK = ['--lock-seconds', '2'];
const COLUMNS = 'id, user_id, sku, title, qty, price, weight, status, note, ship_date, created_at, updated_at';

let source: Database;
beforeAll(async () => {
  source = await scratchDatabase('mysql');
  await source.sql(`SET @rows = ${ROWS}; ${readFileSync(join(REPOSITORY, 'bench/orders.sql'))}`);
});

async function postgresTarget() {
  const target = await scratchDatabase('postgres');
  // Without a key, so that a doubled row would stay.
  await target.sql(`CREATE TABLE orders (id bigint, user_id int, sku text, title text, qty smallint, price numeric(12,2),
    weight float8, status text, note text, ship_date date, created_at timestamp(0), updated_at timestamp(6))`);
  return target;
}

async function expectCopied(target: Database) {
  const padded = COLUMNS.replace('updated_at', "to_char(updated_at, 'YYYY-MM-DD HH24:MI:SS.US')");
  const [expected, found] = await Promise.all([
    source.rows(`SELECT ${COLUMNS} FROM orders ORDER BY id`),
    target.rows(`SELECT ${padded} FROM orders ORDER BY id`),
  ]);
  expect(found).toHaveLength(ROWS);
  expect(found.find((row, at) => JSON.stringify(row) !== JSON.stringify(expected[at]))).toBeUndefined();
}

/** The worker that first meets one row is killed, and the one that first meets another is frozen, late in their slices. */
function sabotaged(writer: ReturnType<typeof tableWriter>) {
  const folder = tempFolder();
  const code = `const signal = { 7400: 'SIGKILL', 19900: 'SIGSTOP' }[record.get(0)];
    const fs = signal && process.getBuiltinModule('fs');
    const file = signal && ${JSON.stringify(folder)} + '/' + signal;
    if (signal && !fs.existsSync(file)) { fs.writeFileSync(file, String(process.pid)); process.kill(process.pid, signal); }
    return record;`;
  const made = job(tableReader(source, 'orders', { splitPk: 'id' }), writer, 3);
  Object.assign(made.job.content[0], { transformer: [{ name: 'dx_js', parameter: { code } }] });
  const pidOf = (signal: string) => existsSync(join(folder, signal)) && Number(readFileSync(join(folder, signal)));
  return { made, pidOf };
}

test('orders go to PostgreSQL intact while one worker is killed and another is frozen and woken', async () => {
  const target = await postgresTarget();
  const { workers, submit, leftovers } = await fleet();
  const three = await workers(3, { env: KEY }, ...SHORT_LOCK);
  const { made, pidOf } = sabotaged(tableWriter(target, 'orders'));
  const run = submit(made, { env: KEY });
  await expect.poll(() => pidOf('SIGSTOP')).toBeTruthy();
  const frozen = three.find(({ child }) => child.pid === pidOf('SIGSTOP'));
  await expect
    .poll(() => run.output.stderr)
    .toMatch(new RegExp(`:${frozen.child.pid}(: it has fallen| lost its lock)`));
  frozen.child.kill('SIGCONT');

  const { code, report, stderr } = await run.done;
  expect(code, stderr).toBe(0);
  expect(report.records).toMatchObject({ read: ROWS, written: ROWS, rejected: 0 });
  expect(report.slices.retries).toBeGreaterThanOrEqual(2);
  expect((await three.find(({ child }) => child.pid === pidOf('SIGKILL')).done).signal).toBe('SIGKILL');
  await expect.poll(() => frozen.output.stderr).toContain('Gave up slice');
  await expectCopied(target);
  expect(await target.count('_datax_commits')).toBe(0);
  await expect.poll(leftovers).toEqual([]);
});

test('orders go to HDFS intact, and a worker that wakes after the end adds nothing', async () => {
  const folder = await scratchHdfs();
  const { workers, submit } = await fleet();
  const three = await workers(3, { env: KEY }, ...SHORT_LOCK);
  const { made, pidOf } = sabotaged(hdfsWriter(folder, 'orders', { nullFormat: 'NULL' }));
  const { code, report, stderr } = await submit(made, { env: KEY }).done;
  expect(code, stderr).toBe(0);
  expect(report.slices.retries).toBeGreaterThanOrEqual(2);
  expect(pidOf('SIGKILL')).toBeTruthy();

  const frozen = three.find(({ child }) => child.pid === pidOf('SIGSTOP'));
  frozen.child.kill('SIGCONT');
  await expect.poll(() => frozen.output.stderr).toContain('Gave up slice');
  frozen.child.kill('SIGTERM');
  expect((await frozen.done).code).toBe(0);

  const byValue = (cells: Array<string | null>) =>
    cells
      .map((cell, at) => (at === 6 ? Number(cell) : at === 11 ? cell.replace(/\.?0*$/, '') : `${cell}`.toLowerCase()))
      .join();
  const expected = (await source.rows(`SELECT ${COLUMNS} FROM orders`)).map(byValue).sort();
  const found = (await linesIn(folder, 'orders')).map((line) => byValue(line.split(','))).sort();
  expect(found).toHaveLength(ROWS);
  expect(found.find((line, at) => line !== expected[at])).toBeUndefined();
  expect((await folder.list()).filter(({ name, directory }) => !directory && /(^|\/)[._]/.test(name))).toEqual([]);
}, 240_000);

test('the ledger fences a worker that froze with its COMMIT on the way', async () => {
  const target = await postgresTarget();
  const proxy = await startProxy(target);
  const { worker, submit } = await fleet();
  const first = await worker({ env: KEY }, ...SHORT_LOCK);
  const committing = proxy.when('"fresh":true', 'stall');
  const writer = tableWriter(target.with({ port: proxy.port }), 'orders');
  const run = submit(job(tableReader(source, 'orders', { splitPk: 'id' }), writer), { env: KEY });
  await committing;
  first.child.kill('SIGSTOP');
  const second = await worker({ env: KEY }, ...SHORT_LOCK);
  await expect.poll(() => second.output.stderr).toContain('Ended slice');
  proxy.resume();
  first.child.kill('SIGCONT');

  const { code, report, stderr } = await run.done;
  expect(code, stderr).toBe(0);
  expect(report.records.written).toBe(ROWS);
  await expect.poll(() => first.output.stderr).toContain('Gave up slice');
  await expectCopied(target);
});

test('a snapshot that workers could not join is refused before the target changes', async () => {
  const target = await postgresTarget();
  const reader = tableReader(source, 'orders', { splitPk: 'id', consistentSnapshot: true });
  const { submit } = await fleet();
  const { code, stderr } = await submit(job(reader, tableWriter(target, 'orders'), 2), { env: KEY }).done;
  expect(stderr).toContain('the snapshot of mysqlreader cannot be joined later');
  expect(code).toBe(1);
});
