import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SpreadingExecutor } from '../src/worker/spreading-executor.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const MB = 2 ** 20;
const SHORT_SLICES = { slices: 100, bytes: 6400 * MB, largestSliceBytes: 64 * MB };

/** Four channels, on three threads at most. `calls` notes what the main thread's executor and the threads' were asked. */
async function spreading(work, cores: number, startThreads = async () => {}) {
  const calls: string[] = [];
  const noting = (name: string, start = async () => {}) => ({
    start: (_, channels) => start().then(() => void calls.push(`${name} start ${channels}`)),
    openReader: async (channel) => void calls.push(`${name} open ${channel}`),
    run: async (channel) => void calls.push(`${name} run ${channel}`),
    abandon: (channel) => void calls.push(`${name} abandon ${channel}`),
    close: async () => {},
  });
  const places = { main: noting('main'), threads: noting('threads', startThreads), count: 3, spareCores: () => cores };
  const executor = new SpreadingExecutor(places, work);
  await executor.start({}, 4, () => {});
  /** A slice on each channel, and a second to watch them. It gives where they ran. */
  const round = async () => {
    for (const channel of [0, 1, 2, 3]) await executor.run(channel, {}, {}, new AbortController().signal);
    await vi.advanceTimersByTimeAsync(1000);
    return calls.splice(0).filter((call) => !call.includes('start'));
  };
  return { executor, calls, round };
}

const ON_MAIN = ['main run 0', 'main run 1', 'main run 2', 'main run 3'];
const SPREAD = ['main run 0', 'threads run 0', 'threads run 1', 'main run 3'];
const runs = (calls: string[]) => calls.filter((call) => call.includes('run'));

test('channels move between two slices, and leave no session behind', async () => {
  const { executor, calls, round } = await spreading(SHORT_SLICES, 2);
  expect(await round()).toEqual(ON_MAIN);
  expect(await round()).toEqual([
    ...['main run 0', 'main abandon 1', 'threads run 0'],
    ...['main abandon 2', 'threads run 1', 'main run 3'],
  ]);
  expect(await round()).toEqual(SPREAD);
  for (const channel of [2, 3]) executor.abandon(channel);
  expect(calls).toEqual(['threads abandon 1', 'main abandon 3']);
});

test.each([
  ['no core is to spare', SHORT_SLICES, 0.1, undefined],
  ['little work is left', { ...SHORT_SLICES, slices: 5 }, 2, undefined],
  ['the threads are still starting', SHORT_SLICES, 2, () => new Promise<void>(() => {})],
  ['the threads fail to start', SHORT_SLICES, 2, () => Promise.reject(new Error('no memory'))],
])('channels stay on the main thread if %s', async (_, work, cores, start) => {
  const { round } = await spreading(work, cores, start);
  expect([await round(), await round()]).toEqual([ON_MAIN, ON_MAIN]);
});

test.each([1000 * MB, Infinity])('slices of %d bytes get threads at once', async (bytes) => {
  const { round } = await spreading({ slices: 4, bytes, largestSliceBytes: bytes }, 0);
  expect(runs(await round())).toEqual(SPREAD);
});

test.each([
  [100 * MB, 'main open 1', ON_MAIN],
  [6400 * MB, 'threads open 0', SPREAD],
])('a channel that holds a snapshot of %d bytes never moves', async (bytes, opened, expected) => {
  const { executor, calls, round } = await spreading({ ...SHORT_SLICES, bytes }, 2);
  await executor.openReader(1, 0);
  expect(calls.splice(0).at(-1)).toBe(opened);
  for (const ran of [await round(), await round()]) {
    expect([runs(ran), ran.includes('main abandon 1')]).toEqual([expected, false]);
  }
});
