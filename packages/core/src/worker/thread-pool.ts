import { availableParallelism } from 'node:os';
import { parentPort, Worker } from 'node:worker_threads';
import { threadsThatFit } from '../job/memory.js';
import { DataxError, messageOf } from '../plugin/errors.js';
import type { Methods } from './remote-calls.js';
import { RemoteCalls } from './remote-calls.js';
import { untilStopped } from './waiting.js';

/** By default each thread's young generation grows to 48 MB, which buys no speed here. */
const THREAD_LIMITS = { maxYoungGenerationSizeMb: 24 };
const CLOSE_WAIT_MS = 2000;

export function givenThreads(): number | undefined {
  const given = process.env.DATAX_THREADS;
  if (!given) return undefined;
  if (/^\d+$/.test(given)) return Number(given);
  throw new DataxError('job', `DATAX_THREADS is "${given}", which is not a whole number`, {
    fix: 'Set it to the number of cores that a job may use, or unset it.',
  });
}

/** One for each core, as far as memory allows. Node 20 does not see a container's share of the cores. */
export const maxThreads = (): number => givenThreads() ?? Math.min(availableParallelism(), threadsThatFit());

/** Worker threads that run one module. `Api` is what each answers, and `answers` what they may call here. */
export class ThreadPool<Api extends Methods<Api>> {
  readonly threads: RemoteCalls<Api>[] = [];
  private readonly workers: Worker[] = [];

  constructor(entry: URL, size: number, answers: object) {
    for (let count = 0; count < size; count++) {
      const worker = new Worker(entry, { resourceLimits: THREAD_LIMITS });
      const calls = new RemoteCalls<Api>((message) => worker.postMessage(message), answers);
      const crashed = (how: string, cause?: unknown): void =>
        calls.lose(new DataxError('job', `a plugin crashed its thread: ${how}`, { cause }));
      worker.on('message', (message) => calls.receive(message));
      worker.on('error', (error) => crashed(messageOf(error), error));
      worker.on('exit', (code) => crashed(`it exited with code ${code}`));
      this.workers.push(worker);
      this.threads.push(calls);
    }
  }

  /** A channel stays on one thread, because its sessions live there. */
  forChannel(channel: number): RemoteCalls<Api> {
    return this.threads[channel % this.threads.length];
  }

  /** Ends each thread once `finish` has settled for it, or has taken too long. */
  async close(finish: (thread: RemoteCalls<Api>) => Promise<unknown>): Promise<void> {
    await Promise.all(
      this.threads.map(async (thread, at) => {
        await untilStopped(finish(thread), AbortSignal.abort(), CLOSE_WAIT_MS).catch(() => {});
        await this.workers[at].terminate();
      }),
    );
  }
}

/** For a pool's module: answers the main thread's calls with `api`, and gives the way to call back. */
export function serveMainThread<MainApi extends Methods<MainApi>>(api: object): RemoteCalls<MainApi> {
  const main = new RemoteCalls<MainApi>((message) => parentPort?.postMessage(message), api);
  parentPort?.on('message', (message) => main.receive(message));
  return main;
}
