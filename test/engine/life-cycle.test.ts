import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { runJob } from '@datax/core';
import { expect, test } from 'vitest';
import { datax, runJobFile, spawnJobFile, tempFolder, writeJobFile } from '../support/index.js';
import { ALL, FENCED, scripted, upTo } from './scripted.js';

const channels = (channel: number) => ({ speed: { channel } });

test('goes through the stages in order, and reports', async () => {
  const job = scripted({ reader: { slices: 1, rows: 10 }, job: { postHandler: { pluginName: 'scriptwriter' } } });
  const { code, report, stdout } = await job.run();
  expect(code).toBe(0);
  expect(job.calls().map(({ at }) => at)).toEqual([
    ...['check', 'plan', 'prepare', 'read', 'sealed', 'committed'],
    ...['first step', 'finish', 'postHandler', 'acknowledged', 'cleanUp', 'onSuccess'],
  ]);
  expect(report).toMatchObject({
    status: 'succeeded',
    records: { read: 10, written: 10, filtered: 0, rejected: 0 },
    bytes: 10,
    slices: { total: 1, skipped: 0 },
    rejectFile: null,
  });
  const lines = stdout.trimEnd().split('\n');
  expect(lines.map((line) => line.length)).toEqual(Array(7).fill(47));
  expect(lines.slice(5)).toEqual([
    `${'读出记录总数'.padEnd(26)}: ${'10'.padStart(19)}`,
    `${'读写失败总数'.padEnd(26)}: ${'0'.padStart(19)}`,
  ]);
});

test('a preHandler may change the job', async () => {
  const job = scripted({ job: { preHandler: { pluginName: 'scriptwriter' } } });
  await job.run();
  expect(job.target()).toEqual(upTo(30));
});

test("one channel of a third party's plugin starts no thread, and several do", async () => {
  const [one, three] = [scripted(), scripted({ setting: channels(3) })];
  await Promise.all([one.run(), three.run()]);
  expect([one.target(), three.target()]).toEqual([ALL, ALL]);
  expect(one.calls('read').every(({ threadId }) => threadId === 0)).toBe(true);
  expect(three.calls('read').every(({ threadId }) => threadId > 0)).toBe(true);
});

test('plugins that never block work on the main thread, and a job of unknown size on another too', async () => {
  const threadsWith = async (estimatedRows?: number) => {
    const [reader, writer] = [{ estimatedRows }, { delivery: FENCED }].map((own) => ({ ...own, mayBlock: false }));
    const { job, home, calls, target } = scripted({ reader, writer, setting: channels(2) });
    const { code } = await runJobFile(job, [], { home, env: { DATAX_THREADS: '' } });
    expect([code, target()]).toEqual([0, ALL]);
    return [...new Set(calls('read').map(({ threadId }) => threadId))].sort();
  };
  const [small, unknown] = await Promise.all([threadsWith(120), threadsWith()]);
  expect([small[0], unknown]).toEqual([0, availableParallelism() > 1 ? [0, 1] : [0]]);
});

test.skipIf(availableParallelism() < 2)('a channel moves off a busy main thread, and no row is lost', async () => {
  const busyAndAlone = `require('node:perf_hooks').performance.eventLoopUtilization = () => ({ utilization: 1 });
    require('node:os').cpus = () => [];
    require('node:module').syncBuiltinESMExports();`;
  const preload = join(tempFolder({ 'busy.cjs': busyAndAlone }), 'busy.cjs');
  const { job, home, calls, target } = scripted({
    reader: { slices: 20, rows: 10, estimatedRows: 200, mayBlock: false },
    writer: { delivery: FENCED, mayBlock: false },
    faults: [{ when: { at: 'read' }, does: 'wait', times: 4 }],
    setting: channels(2),
  });
  const env = { DATAX_THREADS: '', NODE_OPTIONS: `--require ${preload}` };
  const { output, done } = spawnJobFile(job, ['--loglevel', 'debug'], { home, env });
  await expect.poll(() => output.stderr).toContain('The channels are spread over 2 threads');
  writeFileSync(join(home, 'go'), '');
  expect([(await done).code, target()]).toEqual([0, upTo(200)]);
  const threads = calls('read').map(({ threadId }) => threadId);
  expect([threads.slice(0, 2), threads.includes(1)]).toEqual([[0, 0], true]);
});

test('job.setting.timeout ends a script or a regular expression that runs for ever on two channels', async () => {
  const runaways = [
    { name: 'dx_js', parameter: { code: 'for (;;);' } },
    { name: 'dx_filter', parameter: { columnIndex: 0, paras: ['like', '(a+)+b'] } },
    {
      name: 'dx_groovy',
      parameter: { code: "return record.getColumn(0).asString().matches('(a+)+b') ? record : null" },
    },
  ];
  const column = [{ type: 'string', value: 'a'.repeat(60) }];
  const reader = { name: 'streamreader', parameter: { column, sliceRecordCount: 1 } };
  const writer = { name: 'streamwriter', parameter: { print: false } };
  const core = { container: { task: { failOver: { maxWaitInMsec: 50 } } } };
  const ends = runaways.map(async (one) => {
    const job = { setting: { timeout: 2, ...channels(2) }, content: [{ reader, transformer: [one], writer }] };
    const { code, report } = await runJobFile({ core, job }, [], { env: { DATAX_THREADS: '' } });
    return [code, report.error.path];
  });
  expect(await Promise.all(ends)).toEqual(Array(3).fill([2, 'job.setting.timeout']));
});

test('DATAX_THREADS limits the threads, and must be a number', async () => {
  const threadsWith = async (DATAX_THREADS: string) => {
    const { job, home, calls } = scripted({ setting: channels(3) });
    const { code, stderr } = await runJobFile(job, [], { home, env: { DATAX_THREADS } });
    return code === 0 ? [...new Set(calls('read').map(({ threadId }) => threadId))] : stderr;
  };
  expect(await Promise.all(['0', '1', 'two'].map(threadsWith))).toEqual([
    [0],
    [1],
    expect.stringContaining('DATAX_THREADS is "two"'),
  ]);
});

test("a writer's maxChannels holds", async () => {
  const job = scripted({ setting: channels(4), writer: { delivery: { maxChannels: 1 } } });
  expect((await job.run()).report.channels).toBe(1);
});

test('what a reader returns at the end reaches its next plan, but only after success', async () => {
  const job = scripted();
  const first = await job.run();
  job.job.job.content[0].writer[0].parameter.faults = [{ when: { at: 'finish' }, does: 'job', times: 2 }];
  expect((await job.run()).code).toBe(1);
  await job.run('--restart');
  expect(job.calls('plan').map(({ previous }) => previous)).toEqual([
    undefined,
    first.report.runId,
    first.report.runId,
  ]);
});

test.each([
  ['job', 1],
  ['transient', 2],
])('a %s error in the check changes nothing, and exits with %i', async (does, expected) => {
  const job = scripted({ faults: [{ when: { at: 'check' }, does }] });
  const { code, stdout, stderr } = await job.run();
  expect([code, stdout]).toEqual([expected, '']);
  expect(stderr).toContain('job.content[0].writer[0]: scriptwriter:');
  expect(job.calls().map(({ at }) => at)).toEqual(['check', 'onFailure']);
});

test.each([[['check']], [['run', '--dry-run']], [['plan']], [['preview']]])('%j changes nothing', async (command) => {
  const job = scripted();
  const { code } = await datax([...command, writeJobFile(job.job)], { home: job.home });
  expect([code, job.calls('plan').length, job.calls('prepare')]).toEqual([0, 1, []]);
});

test('job.setting.dryRun changes nothing, and prints no summary', async () => {
  const job = scripted({ setting: { dryRun: true } });
  expect(await job.run()).toMatchObject({ code: 0, stdout: '' });
  expect(job.calls().map(({ at }) => at)).toEqual(['check', 'plan']);
});

test('plan and preview print JSON', async () => {
  const { job, home } = scripted({ setting: channels(3) });
  const json = async (...args: string[]) =>
    JSON.parse((await datax([...args, writeJobFile(job), '--json'], { home })).stdout);
  expect(await json('plan')).toMatchObject({
    slices: upTo(4).map((slice) => ({ slice })),
    datasets: [{ name: 'ids' }],
    channels: 3,
  });
  expect((await json('preview', '-n', '35'))[0].rows).toEqual(upTo(35).map((id) => [`${id}`]));
});

test("accepts datax.py's flags, and refuses an unknown one", async () => {
  const job = scripted({ reader: { slices: '$n', rows: '$m' } });
  const file = writeJobFile(job.job);
  const flags = ['--jvm=-Xms1g -Dm=5', '--jobid', '-1', '-m', 'local', '--par=-Dn=2', '--loglevel', 'INFO'];
  const { code, stderr } = await datax([...flags, file], { home: job.home });
  expect([code, job.target()]).toEqual([0, upTo(10)]);
  expect(stderr).toContain('There is no JVM');
  expect(await datax([file, '--resum3'])).toMatchObject({ code: 1, stderr: expect.stringContaining('--resum3') });
});

test('a hook that fails after success fails the job', async () => {
  const { code, report } = await scripted({ faults: [{ when: { at: 'onSuccess' }, does: 'job' }] }).run();
  expect([code, report.error.path]).toEqual([1, 'job.hooks[0]']);
});

test('state is private, and holds no password', async () => {
  const password = 'Example-Pw-42';
  const job = scripted({ writer: { delivery: FENCED, dirty: [1], password: '$pw' } });
  const { report, stdout, stderr } = await job.run('-p', `-Dpw=${password}`, '--loglevel', 'debug');
  const folder = join(job.home, 'runs', report.runId);
  const files = readdirSync(folder).map((name) => join(folder, name));
  expect(readFileSync(join(folder, 'run.log'), 'utf8')).toContain('bad id, said ******');
  const shown = [
    stdout,
    stderr,
    JSON.stringify([report, job.calls('onSuccess')]),
    ...files.map((file) => readFileSync(file)),
  ];
  expect(shown.join()).not.toContain(password);
  expect([folder, ...files].filter((path) => statSync(path).mode & 0o077)).toEqual([]);
});

test('runJob is a library: it tells its events, and reports failure without throwing', async () => {
  const { job, home, target } = scripted({ setting: channels(2) });
  const events = [];
  const report = await runJob(job, { home, onEvent: (event) => events.push(event) });
  expect([report.status, target()]).toEqual(['succeeded', ALL]);
  expect(events.findLast(({ type }) => type === 'progress')).toMatchObject({
    last: true,
    progress: { records: { read: 120 } },
  });
  expect(await runJob({ job: {} }, { home })).toMatchObject({ status: 'failed', error: { path: 'job.content' } });
  expect((await runJob(job, { home, signal: AbortSignal.abort() })).status).toBe('cancelled');
});

test('runJob fills the variables into a job that is given as an object', async () => {
  const { job, home, target } = scripted({ reader: { slices: '$' + '{slices}' } });
  const report = await runJob(job, { home, variables: { slices: '2' } });
  expect([report.status, target()]).toEqual(['succeeded', ALL.slice(0, 60)]);
});

test.each([
  ['one more', ['email', 'id'], 'integer'],
  ['another name', ['email'], 'integer'],
  ['another type', ['id'], 'decimal'],
])('a reader whose batch has a column that it did not plan fails the job: %s', async (_, names, type) => {
  const job = scripted({ reader: { gives: names.map((name) => ({ name, type })) } });
  const { code, stderr } = await job.run();
  expect(stderr).toContain('scriptreader planned the columns (id integer), but gave a batch of');
  expect([code, job.target()]).toEqual([1, []]);
});

test.each([{ record: 200 }, { byte: 500 }])('a speed limit of %j holds for the whole job', async (limit) => {
  const job = scripted({ reader: { rows: 50 }, setting: { speed: { channel: 2, ...limit } } });
  const { report } = await job.run();
  expect(job.target()).toEqual(upTo(200));
  // Only the floor is certain on a busy machine. The rate itself is the pacer's test.
  expect(report.transferSeconds).toBeGreaterThan(0.9);
});
