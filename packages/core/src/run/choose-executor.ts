import type { RunState } from '../coordinator/run-state.js';
import { isDone, type PlannedSlice } from '../coordinator/slices.js';
import { findPlugin, packageFor } from '../plugins/import.js';
import type { PluginKind } from '../plugins/manifest.js';
import type { Bound, ResolvedJob } from '../plugins/resolve.js';
import { InlineExecutor } from '../worker/inline-executor.js';
import { spareCores } from '../worker/load.js';
import type { Executor } from '../worker/protocol.js';
import { SpreadingExecutor, type Workload } from '../worker/spreading-executor.js';
import { ThreadExecutor } from '../worker/thread-executor.js';
import { givenThreads, maxThreads } from '../worker/thread-pool.js';
import type { EngineOptions } from './invocation.js';

const USUAL_ROW_BYTES = 200;

function anyMayBlock({ entries, installed }: ResolvedJob): boolean {
  const mayBlock = (kind: PluginKind, { name, plugin, options }: Bound): boolean =>
    plugin.mayBlock?.(options) ?? (findPlugin(installed, kind, name) !== undefined && !packageFor(name, kind));
  return entries.some(
    ({ reader, transformers, writers }) =>
      mayBlock('reader', reader) ||
      transformers.some((transformer) => mayBlock('transformer', transformer)) ||
      writers.some((writer) => mayBlock('writer', writer)),
  );
}

function workload({ plan, progress }: RunState, work: PlannedSlice[][]): Workload {
  const total = { slices: 0, bytes: 0, largestSliceBytes: 0 };
  for (const { entry, dataset } of work.flat().filter((slice) => !isDone(slice, progress))) {
    const { estimatedBytes, estimatedRows = Infinity, slices } = plan.entries[entry].source.datasets[dataset];
    const bytes = (estimatedBytes ?? estimatedRows * USUAL_ROW_BYTES) / slices;
    total.slices++;
    total.bytes += bytes;
    total.largestSliceBytes = Math.max(total.largestSliceBytes, bytes);
  }
  return total;
}

/** Decides where a run's channels work. */
export function chooseExecutor(
  run: RunState,
  work: PlannedSlice[][],
  channels: number,
  { executor, ownsProcess }: EngineOptions,
): Executor {
  const { resolved } = run;
  if (executor) return executor(resolved);
  const main = new InlineExecutor(resolved.installed, resolved);
  if (channels === 1 || maxThreads() === 0) return main;
  const threads = new ThreadExecutor(resolved.installed);
  // The main thread has to answer signals and renew claims, and that of a program which calls us has work of its own.
  if (givenThreads() !== undefined || !ownsProcess || anyMayBlock(resolved)) return threads;
  const count = Math.min(channels, maxThreads());
  if (count === 1) return main;
  return new SpreadingExecutor({ main, threads, count, spareCores: spareCores() }, workload(run, work));
}
