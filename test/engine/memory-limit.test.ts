import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runJobFile, scratchDatabase, tempFolder } from '../support/index.js';
import { scripted, upTo } from './scripted.js';

const MB = 2 ** 20;

/** Has Node report a container's limit, on every thread. */
function limitedTo(bytes: number) {
  const folder = tempFolder({ 'limit.cjs': `process.constrainedMemory = () => ${bytes};` });
  return { NODE_OPTIONS: `--require ${join(folder, 'limit.cjs')}`, DATAX_THREADS: '' };
}

test.concurrent.each([
  [2 ** 64, 16, 16, undefined],
  [0, 16, 16, undefined],
  [256 * MB, 4, 4, 8 * MB],
  [256 * MB, 16, 8, 4 * MB],
  [100 * MB, 4, 1, 4 * MB],
])('a limit of %d bytes gives a job of %i channels %i, and buffers of %s', async (limit, channel, channels, bytes) => {
  const [reader, writer] = [{ slices: 16, rows: 10, estimatedRows: bytes ? undefined : 160 }, {}].map((own) => ({
    ...own,
    mayBlock: false,
  }));
  const { job, home, calls, target } = scripted({ reader, writer, setting: { speed: { channel } } });
  const { report, stderr } = await runJobFile(job, [], { home, env: limitedTo(limit) });
  expect([report.channels, target()]).toEqual([channels, upTo(160)]);
  expect(stderr.includes('The memory limit leaves room for only')).toBe(channels < channel);
  expect(calls('prepare')[0].bufferBytes).toBe(bytes);
  if (bytes) expect(calls('read').filter(({ threadId }) => threadId > 0)).toEqual([]);
});

test('a SQL writer keeps its loads to a quarter of its buffer', async () => {
  const target = await scratchDatabase('postgres');
  await target.sql('CREATE TABLE t (a text, sent timestamptz DEFAULT statement_timestamp())');
  const { jdbcUrl, username, password } = target;
  const column = [{ type: 'string', value: 'x'.repeat(1000) }];
  const reader = { name: 'streamreader', parameter: { column, sliceRecordCount: 5000 } };
  const parameter = { username, password, column: ['a'], connection: [{ jdbcUrl, table: ['t'] }] };
  const content = [{ reader, writer: { name: 'postgresqlwriter', parameter } }];
  await runJobFile({ job: { content } }, [], { env: limitedTo(100 * MB) });
  const loads = (await target.rows('SELECT count(*) FROM t GROUP BY sent')).map(([rows]) => Number(rows));
  expect(loads.reduce((sum, rows) => sum + rows)).toBe(5000);
  // A load ends with the batch that fills it.
  expect(Math.max(...loads) * 1000).toBeLessThan(1.3 * MB);
});
