import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PLANTED, plantNight } from '../runs/night.js';
import { datax, spawnDatax, tempFolder } from '../support/index.js';
import { logServer } from '../sync/support.js';
import { button, card, link, open, text, texts } from './browser.js';
import { startUi } from './server.js';

const { home, jobs } = await plantNight(14);
mkdirSync(join(home, 'plugin/reader/brokenreader'), { recursive: true });
writeFileSync(join(home, 'plugin/reader/brokenreader/plugin.json'), '{');
const { address, origin, token } = await startUi(home);
const at = (path: string) => `${origin}${path}#token=${token}`;

/** How many of a canvas's pixels have the colour of data, and not that of its axes. */
const drawn = (canvas) =>
  expect.poll(() =>
    canvas.evaluate((element) => {
      const { data } = element.getContext('2d').getImageData(0, 0, element.width, element.height);
      return data.filter((red, at) => at % 4 === 0 && Math.max(data[at + 1], data[at + 2]) - red > 60).length;
    }),
  );

test('the overview names exactly the planted troubles, and leads to a run and to a history', async () => {
  const page = await open(address);
  const attention = card(page, 'Needs attention');
  await expect
    .poll(async () => (await attention.locator('.name').allInnerTexts()).sort())
    .toEqual(Object.keys(PLANTED).map((name) => `${name}.json`));
  expect(page.url()).toBe(`${origin}/`);
  const summary = JSON.parse((await datax(['runs', 'summary', '--json'], { home })).stdout);
  await texts(page.locator('.figures dd')).toEqual([
    '9',
    `${summary.runs}`,
    `${summary.succeeded}`,
    '0',
    `${summary.written}`,
  ]);
  await text(attention.locator('tbody tr').last()).toMatch(/^Slow job-150.json .* 1 min \d s, usually/);
  await drawn(card(page, 'Runs by start time').locator('canvas')).toBeGreaterThan(200);

  await button(attention, 'Rejected rows 1').click();
  await texts(attention.locator('.name')).toEqual(['job-096.json']);
  await link(attention, 'job-096.json').click();
  await text(page.locator('.figures')).toMatch(/^Rows read 100 Written 99 Rejected 1 /);
  await text(card(page, 'Rejected rows')).toMatch(/1 not replayed .* 1 reader .*"x"/);
  await text(card(page, 'Bottleneck')).toMatch(/\d+% of the time went to the/);
  await text(page.getByRole('log')).toMatch(/INFO Run \S+: 1 slice/);
  await page.getByLabel('Log level').selectOption('warn');
  await text(page.getByRole('log')).toMatch(/^[\d:]+ WARN (?!.*INFO)/);

  await page.goBack();
  await texts(attention.locator('.name')).toEqual(['job-096.json']);
  await button(attention, 'All 9').click();
  await link(attention, 'job-113.json').click();
  await text(page.locator('.figures')).toMatch(/^Runs 4 Success rate 100% Usual rows 100 /);
  await texts(card(page, 'Runs').locator('td:nth-child(5)')).toEqual(['7', '100', '100', '100']);
  await drawn(page.getByRole('img', { name: 'Time of each run' })).toBeGreaterThan(200);
  const rows = page.getByRole('img', { name: 'Rows written by each run' });
  await drawn(rows).toBeGreaterThan(5000);
  await rows.click({ position: { x: 460, y: 100 } });
  await text(page.locator('.figures')).toMatch(/^Rows read 7 /);
});

test('the lists are reached and filtered by keyboard, and their addresses open the same for another user', async () => {
  const page = await open(address);
  await card(page, 'Needs attention').waitFor();
  for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await texts(page.locator('.name')).toHaveLength(50);
  await button(page, 'Show more').press('Enter');
  await texts(page.locator('.name')).toHaveLength(57);
  for (const key of ['/', '0', '0', '3']) await page.keyboard.press(key);
  await texts(page.locator('.name')).toHaveLength(4);
  await page.getByLabel('Status').selectOption('failed');
  await text(page.locator('tbody')).toMatch(/^Failed job-003.json .*job-003.csv.gone[^F]*$/);
  expect(page.url()).toBe(`${origin}/runs?job=003&status=failed`);

  const other = await open(page.url());
  await other.getByLabel('Address or token').fill(address);
  await other.keyboard.press('Enter');
  await texts(other.locator('.name')).toEqual(['job-003.json']);
  expect(await other.getByRole('searchbox').inputValue()).toBe('003');
  await link(other, 'job-003.json').press('Enter');
  await text(other.getByRole('alert')).toContain('job-003.csv.gone');

  await link(page, 'Jobs').press('Enter');
  await texts(page.getByRole('img', { name: 'Succeeded: 3 of 4' })).toHaveLength(5);
  await page.getByRole('searchbox').fill('no such job');
  await text(page.locator('.empty')).toContain('Nothing matches');

  await link(page, 'Plugins').press('Enter');
  await text(page.getByRole('row', { name: 'brokenreader' })).toContain('Unusable');
  await page.getByLabel('Kind').selectOption('writer');
  await page.getByRole('searchbox').fill('sqlite');
  await text(page.locator('tbody')).toMatch(/^sqlitewriter Writer .* \d+\.\d+\.\d+$/);
});

test('on a phone in Chinese, no screen is wider than the window, and a choice of language is kept', async () => {
  const page = await open(address, { locale: 'zh-CN', viewport: { width: 375, height: 700 } });
  await text(card(page, '需要处理')).toContain('7 行，通常为 100 行');
  const run = await link(card(page, '需要处理'), 'job-096.json').getAttribute('href');
  for (const [path, part] of [
    ['/', '未启动'],
    [run, '1 行尚未重放'],
    ['/runs', '被终止'],
    ['/jobs', 'job-150.json'],
    [`/jobs/history?name=${join(jobs, 'job-113.json')}`, '每次运行的写入行数'],
    ['/syncs', '没有同步任务'],
    ['/plugins', '读插件'],
    ['/new?reader=mysqlreader&writer=txtfilewriter', '检查并保存'],
  ]) {
    await page.evaluate((next) => history.pushState(null, '', next), path);
    await text(page.getByRole('main')).toContain(part);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(375);
  }
  await button(page, 'English').click();
  await page.reload();
  await text(page.locator('h1')).toBe('New job');
});

test('a sync shows its lag while it follows, and none once it is killed', async () => {
  const source = await (await logServer('postgres')).database('CREATE TABLE t (id INT PRIMARY KEY)');
  const running = spawnDatax(['sync', source.url, `sqlite:${join(tempFolder(), 'copy.db')}`], { home });
  const page = await open(at('/syncs'));
  await expect.poll(() => running.output.stderr).toContain('Following the log');
  await source.sql('INSERT INTO t VALUES (1), (2)');
  const sync = page.getByRole('region');
  await text(sync).toMatch(/Following postgresql:.* → sqlite:.* Lag [\d.]+ s .*Tables 1 Changes since it started 2 /);
  await text(sync).not.toContain(source.password);
  running.child.kill('SIGKILL');
  await text(sync).toMatch(/Stopped .* Lag Unknown /);

  const damaged = { datax_cut: '{"format": 1, "na', datax_empty: '{"format": 1}' };
  for (const [name, content] of Object.entries(damaged)) writeFileSync(join(home, 'syncs', `${name}.json`), content);
  await text(page.getByRole('main')).toMatch(/datax_cut Failed .* datax_empty Failed .* Stopped postgresql:/);
  await link(page, 'Overview').click();
  await text(card(page, 'Syncs that need attention')).toMatch(/Failed .*datax_cut.json is damaged/);
});

test('a wrong address, an empty home and a server that has stopped each say so', async () => {
  const page = await open(at('/runs/20200101-000000-00000000'));
  await text(page.getByRole('alert')).toContain('there is no run 20200101-000000-00000000');
  await page.goto(at('/nowhere'));
  await text(page.locator('h1')).toBe('There is no such page');

  const empty = await startUi(tempFolder(), '--read-only');
  const first = await open(empty.address);
  await text(first.locator('.empty')).toContain('No runs yet');
  await texts(link(first, 'New job')).toEqual([]);
  empty.child.kill();
  expect((await empty.done).code).toBe(0);
  await link(first, 'Jobs').click();
  await text(first.getByRole('alert')).toContain('datax ui does not answer');
});
