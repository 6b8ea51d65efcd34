// Looking at a sync from outside, and ending it.
import { removeSyncStatus } from '@datax/core/internal';
import { type ChangeSession, DataxError, type LogStatus, type SyncTarget } from '@datax/core/plugin';
import { isRunning, Lease, RENEW_MS } from './lease.js';
import type { Ends } from './options.js';
import { State } from './state.js';
import { asTarget } from './synced-table.js';

export interface SyncReport extends LogStatus {
  name: string;
  /** The process that is writing to the target. */
  running?: { host: string; pid: number };
  tables: string[];
  /** What the target calls each. */
  targets: string[];
  /** Those that are not yet as the source had them at `position`. */
  copying: string[];
  position?: string;
  /** At most this long has passed since the oldest change that the target lacks. */
  lagSeconds?: number;
}

async function withSync<Result>(
  ends: Ends,
  work: (state: State, source: ChangeSession, target: SyncTarget) => Promise<Result>,
): Promise<Result> {
  const { sourceLocation: location, context } = ends;
  const lease = await Lease.take();
  let [target, source]: [SyncTarget?, ChangeSession?] = [];
  try {
    target = await ends.openTarget(context);
    const state = await State.read(target, lease, location);
    if (!state.exists) throw new DataxError('job', 'the target has no sync', { fix: 'Start one with datax sync.' });
    source = await ends.source.open({ location, name: state.header.name }, context);
    return await work(state, source, target);
  } finally {
    await source?.close();
    await target?.close();
    lease.end();
  }
}

export const inspectSync = (ends: Ends): Promise<SyncReport> =>
  withSync(ends, async ({ header, owner, progress, tables }, source) => {
    const log = progress ? await source.status(progress.position) : {};
    const running = owner && (await isRunning(owner)) ? owner : undefined;
    const synced = [...tables].filter(([, { target }]) => target);
    const copying = synced.filter(([, { stage }]) => stage).map(([name]) => name);
    // A sync that follows would have committed any change, so the time since its last commit does not count.
    const asOf = running && copying.length === 0 && Date.now() - running.at < 1.5 * RENEW_MS ? running.at : Date.now();
    const isLevel = log.behindBytes === 0 && copying.length === 0;
    return {
      name: header.name,
      running: running && { host: running.host, pid: running.pid },
      ...{
        tables: synced.map(([name]) => name),
        targets: synced.map(([, { target }]) => `${target}`),
        copying,
        position: progress?.position,
      },
      lagSeconds: progress && (isLevel ? 0 : Math.max(0, asOf - progress.freshAt) / 1000),
      ...log,
    };
  });

/** Resolves to what it removed. The rows stay. */
export const dropSync = (ends: Ends): Promise<string[]> =>
  withSync(ends, async (state, source, target) => {
    await state.takeOver();
    try {
      const { problem } = state.progress ? await source.status(state.progress.position) : {};
      const removed = await source.drop();
      if (problem && removed.length === 0)
        ends.context.log.warn(`This source holds nothing for ${state.header.name}, but another server may: ${problem}`);
      await target.drop([...state.tables.values()].filter((record) => record.target).map(asTarget));
      removeSyncStatus(ends.home, state.header.name);
      return [...removed, 'the position in the target'];
    } catch (error) {
      await state.release().catch(() => {});
      throw error;
    }
  });
