// The life of a sync: sessions one after another, each going on from what the target has committed.
import { setTimeout as sleep } from 'node:timers/promises';
import { toFailure } from '@datax/core/internal';
import { type ChangeSession, DataxError, type SyncTarget } from '@datax/core/plugin';
import { checkSurvey, matching } from './check.js';
import { awaitingCopy, firstCopy } from './first-copy.js';
import { follow } from './follow.js';
import { Lease } from './lease.js';
import { Monitor } from './monitor.js';
import type { SyncOptions } from './options.js';
import { reconcile } from './reconcile.js';
import type { Session } from './session.js';
import { State, type TableRecord } from './state.js';
import { isSettled, type Survey, Surveyor } from './survey.js';

/** How long the connections outlast a stop, to finish a commit and give up the target. */
const GRACE_MS = 5000;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 15_000;
/** With `once`, how many sessions in a row may fail without a commit. */
const ATTEMPTS = 8;

async function markForResync({ state, options }: Session, survey: Survey, patterns: string[]): Promise<void> {
  const known = new Set([...state.tables.keys(), ...survey.keys()]);
  const unknown = patterns.find((pattern) => matching([pattern], known).length === 0);
  if (unknown) throw new DataxError('job', `--resync: no table of this sync matches ${unknown}`);
  const marked = matching(patterns, state.tables.keys()).flatMap((name): Array<[string, TableRecord]> => {
    const record = state.tables.get(name) as TableRecord;
    const isUncopied = record.stage === 'new' || record.stage === 'copy';
    return record.target ? [[name, { ...record, stage: isUncopied ? 'new' : 'reload' }]] : [];
  });
  if (marked.length > 0 && !options.dryRun) await state.commit({ tables: new Map(marked) });
}

/** Rows that were converted in one zone must not meet those of another. */
async function keepTimeZone({ state, options }: Session): Promise<void> {
  const { timeZone: zone, useSessionZone } = options.context.columns;
  const timeZone = useSessionZone ? undefined : zone;
  const { header, tables, exists } = state;
  if (header.timeZone === timeZone) return;
  if ([...tables.values()].some(({ target, stage }) => target && stage !== 'new' && stage !== 'reload')) {
    const former = header.timeZone ? `--time-zone ${header.timeZone}` : 'no --time-zone';
    throw new DataxError('job', `this sync began with ${former}`, { fix: "Give the same, or pass --resync '*'." });
  }
  if (exists && !options.dryRun) await state.commit({ header: { timeZone } });
  else state.header = { ...header, timeZone };
}

class Sync {
  private readonly monitor: Monitor;
  private resync?: string[];
  /** Both sides have answered once. Until then, a failure is more likely a mistake than a fault. */
  private hasConnected = false;

  constructor(
    private readonly options: SyncOptions,
    private readonly lease: Lease,
  ) {
    this.monitor = new Monitor(options);
    this.resync = options.resync;
    options.onWatch?.(() => this.monitor.status());
  }

  async run(): Promise<number> {
    const { monitor } = this;
    const { once, context } = this.options;
    try {
      for (let failures = 1; ; failures++) {
        const { commits } = monitor;
        try {
          await this.runSession();
          break;
        } catch (error) {
          const { kind, message } = toFailure(error);
          if (monitor.commits > commits) failures = 1;
          if (context.signal.aborted || kind === 'job' || !this.hasConnected || (once && failures >= ATTEMPTS))
            throw error;
          const pause = Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** (failures - 1));
          context.log.warn(`Trying again in ${pause / 1000} s: ${message}`);
          monitor.enter('retrying', message);
          await sleep(pause, undefined, { signal: context.signal });
        }
      }
    } catch (error) {
      const { aborted, reason } = context.signal;
      const isStopped = aborted && !(reason instanceof DataxError);
      // To be stopped is the usual end of a sync that follows, but not of one that has yet to catch up.
      if (!isStopped || once || monitor.phase !== 'following') {
        monitor.enter(isStopped ? 'stopped' : 'failed', isStopped ? undefined : toFailure(error).message);
        throw aborted ? reason : error;
      }
    }
    monitor.enter('stopped');
    return monitor.changes;
  }

  private async runSession(): Promise<void> {
    const { options, lease, monitor } = this;
    const { signal } = options.context;
    const closing = new AbortController();
    const closeSoon = (): void => void setTimeout(() => closing.abort(signal.reason), GRACE_MS).unref();
    signal.addEventListener('abort', closeSoon);
    const context = { ...options.context, signal: closing.signal };
    let [target, source, state]: [SyncTarget?, ChangeSession?, State?] = [];
    let isSound = true;
    try {
      target = await options.openTarget(context);
      state = await State.read(target, lease, options.sourceLocation);
      if (!options.dryRun) await lease.refuseRival(state.owner);
      source = await options.source.open({ location: options.sourceLocation, name: state.header.name }, context);
      closing.signal.addEventListener('abort', () => void source?.close());
      const surveyor = new Surveyor(source, state, options);
      const survey = await surveyor.survey();
      this.hasConnected = true;
      if (state.exists && !options.dryRun) await state.takeOver();
      monitor.watch(state);
      await this.work({ options, source, target, state, surveyor, monitor, signal }, survey);
    } catch (error) {
      isSound = signal.aborted || toFailure(error).kind === 'job';
      throw error;
    } finally {
      signal.removeEventListener('abort', closeSoon);
      await source?.close();
      // If this fails, the next sync finds out by itself that we have gone.
      if (isSound) await state?.release().catch(() => {});
      await target?.close();
      closing.abort();
    }
  }

  private async work(session: Session, first: Survey): Promise<void> {
    const { options, source, state, surveyor, monitor, signal } = session;
    if (this.resync) await markForResync(session, first, this.resync);
    this.resync = undefined;
    await keepTimeZone(session);
    let survey = first;
    let isChecked = false;
    let needsMore = false;
    for (; ; survey = await surveyor.survey()) {
      signal.throwIfAborted();
      const isQuiet = !needsMore && isSettled(state, survey);
      if (!isChecked || !isQuiet) await checkSurvey(session, survey);
      isChecked = true;
      if (options.dryRun) return;
      if (awaitingCopy(session, survey).length > 0) await firstCopy(session, survey);
      else if (!isQuiet) {
        await reconcile(session, survey);
        // Its snapshot may show a later change than was checked.
        needsMore = isChecked = false;
        // The snapshot is later than the start, and so is all that `once` waits for.
        if (options.once && [...state.tables.values()].every(({ stage }) => !stage)) return;
      } else {
        if (monitor.phase !== 'following' && !options.once) options.context.log.info('Following the log.');
        monitor.enter('following');
        needsMore = !(await follow(session, options.once ? await source.end() : undefined));
        if (!needsMore && isSettled(state, await surveyor.survey())) return;
      }
    }
  }
}

/** Resolves to the number of changes that it applied. */
export async function runSync(options: SyncOptions): Promise<number> {
  const lease = await Lease.take();
  try {
    return await new Sync(options, lease).run();
  } finally {
    lease.end();
  }
}
