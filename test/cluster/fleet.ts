import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { scripted } from '../engine/scripted.js';
import type { CliOptions } from '../support/cli.js';
import { scratchRedis, spawnDatax, spawnJobFile } from '../support/index.js';
import type { RedisDatabase } from '../support/redis.js';

export const KEY = { DATAX_CLUSTER_KEY: 'a key that only these tests know' };

/** BullMQ's own keys for an empty queue. */
const EMPTY_QUEUE = /^datax:slices:(id|meta|events|marker|stalled|stalled-check)$/;

/** Worker processes on a Redis database of their own, which end with the test. */
export async function fleet(given?: RedisDatabase) {
  const redis = given ?? (await scratchRedis());
  const flags = ['--mode', 'distribute', '--queue', redis.url];
  const ending = <Running extends { child: { kill(signal: 'SIGKILL'): boolean } }>(running: Running) => {
    onTestFinished(() => void running.child.kill('SIGKILL'));
    return running;
  };
  const worker = async (options: CliOptions = {}, ...args: string[]) => {
    const usual = ['--queue', redis.url, '--channels', '1', '--loglevel', 'debug'];
    const running = ending(spawnDatax(['worker', ...usual, ...args], options));
    await expect.poll(() => running.output.stderr).toContain('is ready');
    return running;
  };
  return {
    redis,
    worker,
    workers: (count: number, ...args: Parameters<typeof worker>) =>
      Promise.all(Array.from({ length: count }, () => worker(...args))),
    submit: (job: object, options?: CliOptions, ...args: string[]) =>
      ending(spawnJobFile(job, [...flags, ...args], options)),
    leftovers: async () => (await redis.cli('KEYS', '*')).split('\n').filter((key) => key && !EMPTY_QUEUE.test(key)),
  };
}

/** A job of the scripted plugins. Workers find them through its `home`. */
export function script(channel: number, { setting, ...rest }: Parameters<typeof scripted>[0] = {}) {
  const made = scripted({ ...rest, setting: { speed: { channel }, ...setting } });
  return { ...made, at: { home: made.home }, release: () => writeFileSync(join(made.home, 'go'), '') };
}

export const waitAt = (when: object, times = 1) => ({ when, does: 'wait', times });
