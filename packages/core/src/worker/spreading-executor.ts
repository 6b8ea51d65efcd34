import { messageOf } from '../plugin/errors.js';
import type { LogSink } from '../plugins/context.js';
import type { Coordinator, Executor, RunSpec, SliceAttempt, SliceOutcome } from './protocol.js';

const LOOK_EVERY_MS = 125;
/** About the CPU time in which a thread loads and compiles the job's code once more. */
const THREAD_SECONDS = 0.6;
/** With less than this to spare, threads would mostly take time from the servers on this machine. */
const FEWEST_CORES = 0.3;
/** A few seconds of work for one thread. The main thread commits to no more before it is known to keep up. */
const MOST_TRIAL_BYTES = 2 ** 29;

export interface Workload {
  slices: number;
  /** Infinite where a reader gives no estimate. */
  bytes: number;
  largestSliceBytes: number;
}

export interface Places {
  main: Executor;
  /** Started with as many channels as it is to have threads. */
  threads: Executor;
  /** The most threads to work on, the main thread among them. */
  count: number;
  spareCores(): number;
}

/**
 * Runs all channels on the main thread, and spreads them over more threads once that pays. A channel moves between two
 * slices, and opens its sessions anew.
 */
export class SpreadingExecutor implements Executor {
  private startThreads = async (): Promise<void> => {};
  /** Slices that are to run on a thread wait for this. */
  private threadsReady?: Promise<void>;
  private timer?: NodeJS.Timeout;
  private readonly moved = new Set<number>();
  private begun = 0;

  constructor(
    private readonly places: Places,
    private readonly work: Workload,
  ) {}

  async start(spec: RunSpec, channels: number, log: LogSink): Promise<void> {
    const { main, threads, count } = this.places;
    this.startThreads = async () => {
      clearInterval(this.timer);
      await threads.start(spec, count - 1, log);
      log('debug', `The channels are spread over ${count} threads.`);
    };
    if (Math.min(this.work.bytes, channels * this.work.largestSliceBytes) > MOST_TRIAL_BYTES) this.spreadNow();
    else this.spreadWhenItPays(log);
    await main.start(spec, channels, log);
  }

  /** A session that is opened ahead holds a snapshot, and can never move. So the choice is made now. */
  async openReader(channel: number, entry: number): Promise<void> {
    clearInterval(this.timer);
    if (this.work.bytes > MOST_TRIAL_BYTES) this.spreadNow();
    const [executor, number] = await this.place(channel);
    await executor.openReader(number, entry);
  }

  async run(
    channel: number,
    request: SliceAttempt,
    coordinator: Coordinator,
    signal: AbortSignal,
  ): Promise<SliceOutcome> {
    this.begun++;
    const [executor, number] = await this.place(channel);
    signal.throwIfAborted();
    return executor.run(number, request, coordinator, signal);
  }

  abandon(channel: number): void {
    if (this.moved.has(channel)) this.places.threads.abandon?.(this.numberOnThreads(channel));
    else this.places.main.abandon?.(channel);
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    await Promise.all([this.places.main.close(), this.places.threads.close()]);
  }

  private spreadNow(): void {
    this.threadsReady ??= this.startThreads();
    // It fails the slices that wait for it.
    this.threadsReady.catch(() => {});
  }

  private spreadWhenItPays(log: LogSink): void {
    const { count, spareCores } = this.places;
    const began = performance.now();
    this.timer = setInterval(async () => {
      const cores = Math.min(count - 1, spareCores());
      if (this.begun === 0 || cores < FEWEST_CORES) return;
      const secondsLeft = (((performance.now() - began) / 1000) * (this.work.slices - this.begun)) / this.begun;
      if (cores * secondsLeft < (count - 1) * THREAD_SECONDS) return;
      try {
        await this.startThreads();
        this.threadsReady = Promise.resolve();
      } catch (error) {
        log('debug', `The threads did not start: ${messageOf(error)}`);
      }
    }, LOOK_EVERY_MS).unref();
  }

  private async place(channel: number): Promise<[Executor, number]> {
    const { main, threads, count } = this.places;
    if (!this.threadsReady || channel % count === 0) return [main, channel];
    await this.threadsReady;
    if (!this.moved.has(channel)) main.abandon?.(channel);
    this.moved.add(channel);
    return [threads, this.numberOnThreads(channel)];
  }

  /** Counted without the channels that stay on the main thread, so that each thread gets its share. */
  private numberOnThreads(channel: number): number {
    return channel - Math.ceil(channel / this.places.count);
  }
}
