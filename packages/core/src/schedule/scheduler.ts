import { setMaxListeners } from 'node:events';
import { messageOf } from '../contract/errors.js';
import type { Json } from '../contract/json.js';
import type { Held } from '../contract/reader.js';
import { Pacer, stepFor } from '../execute/pacer.js';
import type { Executor, RunSpec } from '../execute/protocol.js';
import { channelCount, speedLimits } from '../job/settings.js';
import { callAt } from '../resolve/failure.js';
import { nextDeferredRound } from './deferred.js';
import { Gate } from './gate.js';
import { deliveryOf, type RunState } from './run-state.js';
import { SliceRunner } from './slice-runner.js';
import type { Transfer } from './try-host.js';
import { isDone, type Work } from './work.js';

/** By entry: how many channels, counted from the first, may work on it. */
function channelLimits(run: RunState): number[] {
  const wanted = channelCount(run.resolved.settings);
  return run.plan.entries.map(({ writers }, entry) =>
    Math.min(wanted, ...writers.map((_, writer) => deliveryOf(run, entry, writer).maxChannels ?? wanted)),
  );
}

export function channelsFor(run: RunState, work: Work[][]): number {
  const open = work.flat().filter((slice) => !isDone(slice, run.progress)).length;
  return Math.max(1, Math.min(open, Math.max(...channelLimits(run))));
}

function specOf(run: RunState, held: Array<Held | undefined>): RunSpec {
  const { runId, jobKey, resumed } = run.contextOf(0);
  const entries = run.plan.entries.map(({ reader, writers }, entry) => ({
    shared: reader.shared,
    token: held[entry]?.token,
    pinned: held[entry]?.sessionsOpened !== undefined,
    writers: writers.map((_, writer): { state?: Json; partBytes?: number } => {
      const { state, partBytes } = deliveryOf(run, entry, writer);
      return { state, partBytes };
    }),
  }));
  const step = stepFor(Object.values(speedLimits(run.resolved.settings)));
  return { job: run.resolved.job, runId, jobKey, resumed, entries, step };
}

/** Hands slices to channels until all have committed. The first failure stops the others, and is thrown. */
async function drain(transfer: Transfer, executor: Executor, queues: Work[][], channels: number): Promise<void> {
  const failed = new AbortController();
  const signal = AbortSignal.any([transfer.run.signal, failed.signal]);
  setMaxListeners(0, signal);
  const run = { ...transfer.run, signal };
  const shared = { ...transfer, run };
  const limits = channelLimits(run);
  const gates = queues.map(() => new Gate());
  const cursors = queues.map((queue) => queue.values());
  const rates = speedLimits(run.resolved.settings);
  const jobPacer = new Pacer(rates.job);
  const runners = Array.from({ length: channels }, (_, channel) => {
    return new SliceRunner(shared, executor, channel, [jobPacer, new Pacer(rates.channel)]);
  });
  await Promise.all(
    runners.map(async (runner, channel) => {
      try {
        for (const [entry, cursor] of cursors.entries()) {
          if (channel < limits[entry]) for (const work of cursor) await runner.complete(work, gates[entry]);
        }
      } catch (error) {
        failed.abort(error);
      }
    }),
  );
  signal.throwIfAborted();
  // One at a time, so that each sees what the one before has written.
  for (let round = nextDeferredRound(run); round.length > 0; round = nextDeferredRound(run)) {
    for (const work of round) await runners[0].complete(work, gates[work.entry]);
  }
}

/** The execute stage. */
export async function executeWork(
  transfer: Transfer,
  executor: Executor,
  work: Work[][],
  channels: number,
): Promise<void> {
  const { run } = transfer;
  const queues = work.map((slices) => slices.filter((slice) => !isDone(slice, run.progress)));
  const held: Array<Held | undefined> = [];
  try {
    for (const [entry, { reader }] of run.resolved.entries.entries()) {
      const hold = (): Promise<Held | undefined> | undefined =>
        reader.plugin.hold?.(reader.options, run.plan.entries[entry].reader.shared, run.contextOf(entry));
      held.push(queues[entry].length > 0 ? await callAt(reader, hold) : undefined);
    }
    await executor.start(specOf(run, held), channels, (level, message) => run.log[level](message));
    for (const [entry, limit] of channelLimits(run).entries()) {
      if (!held[entry]?.sessionsOpened) continue;
      await Promise.all(Array.from({ length: Math.min(channels, limit) }, (_, at) => executor.openReader(at, entry)));
      await callAt(run.resolved.entries[entry].reader, () => held[entry]?.sessionsOpened?.());
    }
    await drain(transfer, executor, queues, channels);
  } finally {
    for (const closing of await Promise.allSettled([executor.close(), ...held.map((one) => one?.release())])) {
      if (closing.status === 'rejected') run.log.debug(`Closing failed: ${messageOf(closing.reason)}`);
    }
  }
}
