import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { afterFile, datax, tempFolder, writeJobFile } from '../support/index.js';

const home = join(tempFolder(), "数据 $& it's");
await datax(['home', 'init', home]);

function launch(args: string[], { python = 'python3', input = '', from = home } = {}) {
  const child = spawn(python, [join(from, 'bin/datax.py'), ...args], {
    env: { ...process.env, DATAX_HOME: undefined },
  });
  afterFile(() => child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text: string) => {
      output[stream] += text;
    });
  }
  child.stdin.on('error', () => {}).end(input);
  return { child, output, done: once(child, 'close').then(([code]) => ({ code, ...output })) };
}

const jobOf = (value: string, rows: number, more = {}, setting = {}) =>
  writeJobFile({
    core: { container: { job: { reportInterval: 100 } } },
    job: {
      setting,
      content: [
        {
          reader: { name: 'streamreader', parameter: { column: [{ value }], sliceRecordCount: rows } },
          writer: { name: 'streamwriter' },
          ...more,
        },
      ],
    },
  });

const LOG = String.raw`^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\.\d{3} \[job-\d+\] INFO  `;
const progress = (total: string, errors: number, percentage: string) =>
  new RegExp(
    String.raw`${LOG}StandAloneJobContainerCommunicator - Total ${total} records, \d+ bytes \| Speed [\d.]+[KM]?B/s, \d+ records/s \| Error ${errors} records, \d+ bytes \|  All Task WaitWriterTime [\d,]+\.\d{3}s \|  All Task WaitReaderTime [\d,]+\.\d{3}s \| (Trans.* \| )?Percentage ${percentage}%$`,
    'm',
  );

test('the sample job prints the progress line and the summary on standard output', async () => {
  const { code, stdout, stderr } = await launch([join(home, 'job/job.json')]).done;
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(progress('100000', 0, '100.00'));
  expect(stdout).toMatch(new RegExp(`${LOG}JobContainer - \n任务启动时刻 {20}: \\d{4}-`, 'm'));
  expect(stdout).toContain(`读出记录总数${' '.repeat(20)}: ${'100000'.padStart(19)}\n`);
  expect(readdirSync(join(home, 'runs')).length).toBeGreaterThan(0);
});

test.for(['python3', 'python2'])("%s takes datax.py's flags", async (python, { skip }) => {
  if (spawnSync(python, ['-c', '']).status !== 0) skip(`${python} is not installed`);
  const flags = ['--jvm=-Xms3G -Db=二', "-p-Da='x  $HOME'", '--jobid', '7', '--mo', 'standalone', '--logl=info'];
  const { code, stdout } = await launch([...flags, jobOf('${a}|${b}', 1)], { python }).done;
  expect(code, stdout).toBe(0);
  expect(stdout).toContain('\nx  $HOME|二\n');
  expect(stdout).toContain('[job-7]');
  expect(stdout).toContain('读写失败总数');
});

test('a failure has its cause and the last progress line, and no summary', async () => {
  const transformer = [{ name: 'dx_substr', parameter: { columnIndex: 0, paras: ['9', '1'] } }];
  const dirty = await launch([jobOf('abc', 1, { transformer }, { errorLimit: { record: 0 } })]).done;
  expect([dirty.code, dirty.stderr]).toEqual([1, '']);
  expect(dirty.stdout).toMatch(progress('1', 1, '0.00'));
  expect(dirty.stdout).toContain('经DataX智能分析');
  expect(dirty.stdout).not.toContain('任务启动时刻');
  expect(await launch(['--bogus']).done).toMatchObject({ code: 1, stdout: expect.stringMatching(/bogus/), stderr: '' });
});

test.each([
  ['SIGTERM', 143],
  ['SIGQUIT', 143],
  ['SIGINT', 130],
] as const)('%s reaches the job', async (signal, code) => {
  const { child, output, done } = launch([jobOf(signal, 1e6, {}, { speed: { record: 20 } })]);
  await expect.poll(() => output.stdout).toMatch(progress('\\d+', 0, '0.00'));
  child.kill(signal);
  expect(await done).toMatchObject({ code, stdout: expect.stringContaining(`received ${signal}`) });
});

test('a 1.0 job gets standard input, and the summary of 1.0', async () => {
  const file = writeJobFile(`<jobs><job><reader><plugin>streamreader</plugin></reader>
    <writer><plugin>streamwriter</plugin></writer></job></jobs>`);
  const { stdout } = await launch([file], { input: 'a\tb\nc\td\n' }).done;
  expect(stdout).toContain('\na\tb\nc\td\n');
  expect(stdout).toMatch(/^Total transferred records : {19}2\nTotal discarded records {3}: {19}0$/m);
});

test("in the original's folder, settings are kept and the launcher is replaced only when asked", async () => {
  const from = tempFolder({
    'bin/datax.py': 'java',
    'conf/core.json': '{"common": {"column": {"datetimeFormat": "yyyy/MM"}}}',
    'plugin/reader/streamreader/plugin.json': '{"name": "streamreader", "class": "com.alibaba.StreamReader"}',
    'plugin/reader/.DS_Store': '',
  });
  expect(await datax(['home', 'init', from])).toMatchObject({ code: 1, stderr: expect.stringContaining('--force') });
  expect((await datax(['home', 'init', from, '--force'])).code).toBe(0);
  expect((await datax(['home', 'init', from])).code).toBe(0);
  expect(readFileSync(join(from, 'bin/datax.py.orig'), 'utf8')).toBe('java');
  const column = [{ type: 'date', value: '2024-01-31 08:00:00' }];
  const job = jobOf('', 1, { reader: { name: 'streamreader', parameter: { column, sliceRecordCount: 1 } } });
  expect((await launch([job], { from }).done).stdout).toContain('\n2024/01\n');
});

test('a launcher whose datax has moved uses the one on the PATH, unless that is itself', () => {
  const moved = readFileSync(join(home, 'bin/datax.py'), 'utf8').replace(/^COMMAND = .*/m, 'COMMAND = ["/moved"]');
  const bin = join(tempFolder({ 'bin/datax.py': moved }), 'bin');
  const python = spawnSync('python3', ['-c', 'import sys; print(sys.executable)']).stdout.toString().trim();
  const runWith = (script: string) => {
    writeFileSync(join(bin, 'datax'), `#!/bin/sh\n${script}`, { mode: 0o755 });
    return spawnSync(python, [join(bin, 'datax.py'), 'a b'], { env: { PATH: bin }, encoding: 'utf8' });
  };
  expect(runWith('echo "$1"; exit 2')).toMatchObject({ status: 2, stdout: 'a b\n' });
  expect(runWith(`exec '${python}' '${bin}/datax.py'`)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('datax home init'),
  });
});
