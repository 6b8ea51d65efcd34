import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { CLI } from '../../test/support/cli.js';
import type { Contender } from '../route.js';

/** Resolves, once the worker is ready, to the function that drains it. */
function startWorker([program, ...args]: string[], env: Record<string, string>): Promise<() => Promise<unknown>> {
  const child = spawn(program, [...args, process.execPath, CLI, 'worker', '--channels', '1'], {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const closed = once(child, 'close');
  let last = '';
  return new Promise((resolve, reject) => {
    closed.then(() => reject(new Error(`a worker did not start: ${last}`)), reject);
    createInterface(child.stderr).on('line', (line) => {
      last = line;
      // `child` is the wrapper, which would not pass a signal on.
      const pid = /:(\d+) is ready/.exec(line)?.[1];
      if (!pid) return;
      const drain = (): void => void (child.exitCode === null && process.kill(Number(pid)));
      process.once('exit', drain);
      resolve(() => {
        process.off('exit', drain);
        drain();
        return closed;
      });
    });
  });
}

/** The job of `local`, on workers that have one channel each. */
export function onWorkers(count: number, local: Contender): Contender {
  return {
    name: `${local.name} on ${count} ${count === 1 ? 'worker' : 'workers'}`,
    async prepare(lab) {
      const trial = await local.prepare(lab);
      const [[command]] = trial.pipelines;
      const queue = (await lab.server('redis')).url;
      const env = { ...command.env, DATAX_QUEUE: queue, DATAX_CLUSTER_KEY: randomBytes(32).toString('hex') };
      return {
        ...trial,
        pipelines: [[{ argv: [...command.argv, '--mode', 'distribute'], env }]],
        async standby(wrapper) {
          const drains = await Promise.all(Array.from({ length: count }, () => startWorker(wrapper, env)));
          return async () => void (await Promise.all(drains.map((drain) => drain())));
        },
      };
    },
  };
}
