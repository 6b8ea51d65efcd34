import { Backoff } from '../coordinator/backoff.js';
import { ErrorLimit } from '../coordinator/error-limit.js';
import { Meter } from '../coordinator/meter.js';
import { allWriters, type RunState, writerDelivery } from '../coordinator/run-state.js';
import { channelsFor, executeSlices } from '../coordinator/scheduler.js';
import { type PlannedSlice, plannedSlices } from '../coordinator/slices.js';
import { callAt, toFailure } from '../job/failure.js';
import { channelsThatFit } from '../job/memory.js';
import type { Json } from '../plugin/json.js';
import type { OpenedJob } from '../plugins/identity.js';
import { prepareInTurn } from '../store/backfill.js';
import { readJobRecord, setUnfinished, writeJobRecord } from '../store/job-record.js';
import { Journal } from '../store/journal.js';
import type { Plan } from '../store/plan.js';
import { Progress } from '../store/progress.js';
import { RejectStore } from '../store/reject-store.js';
import type { RunFolder } from '../store/run-folder.js';
import { untilStopped } from '../worker/waiting.js';
import { chooseExecutor } from './choose-executor.js';
import { Claims, type Release } from './claims.js';
import { judgeExpectations, warnIfJudgedLate } from './expectations.js';
import { type Figures, runFigures, runWarnings, writeRejectFile } from './figures.js';
import type { Invocation } from './invocation.js';
import { callHandler } from './open-job.js';
import { isRepeatable } from './rerun.js';
import { sampler } from './sampler.js';
import { checkTargets } from './target-check.js';
import { acknowledgeReaders, finishWriters, prepareWriters, tidyWriters } from './target-stages.js';

const PROGRESS_EVERY_MS = 250;

/** A run whose plan is stored: the stages from prepare to finish, begun or resumed. */
export class Run {
  readonly state: RunState;
  /** Whether a later process can continue it. */
  resumable = true;
  /** Whether an earlier process rejected rows. */
  readonly hadRejects: boolean;
  private readonly claims: Claims;
  private readonly journal: Journal;
  private readonly work: PlannedSlice[][];
  private channels = 0;

  constructor(
    private readonly invocation: Invocation,
    private readonly job: OpenedJob,
    private readonly folder: RunFolder,
    plan: Plan,
    readonly resumed: boolean,
    /** A task group's slices, in place of all. */
    share?: PlannedSlice[][],
  ) {
    this.journal = new Journal(folder.journalFile, invocation.secrets);
    this.work = share ?? plannedSlices(plan);
    const { resolved } = job;
    const { maxDirtyNumber } = resolved.settings.core.statistics.collector.plugin;
    const progress = new Progress(this.journal);
    const stored = { resolved, plan, progress, rejects: new RejectStore(folder.path), partial: share !== undefined };
    this.state = {
      ...stored,
      pluginContext: invocation.contextFor(job, folder.runId, resumed),
      log: invocation.log.logger,
      mask: (text) => invocation.secrets.mask(text),
      signal: invocation.signal,
      meter: new Meter(stored, this.work.flat()),
      limit: new ErrorLimit(resolved.settings.job.setting.errorLimit, stored),
      stdout: invocation.options.stdout ?? process.stdout,
      dirtyLog: { left: maxDirtyNumber < 0 ? Number.POSITIVE_INFINITY : maxDirtyNumber },
    };
    this.hadRejects = progress.rejected > 0;
    this.claims = new Claims(job, this.state, (error) => invocation.stop(error));
  }

  /** Whether a new run would leave no trace of this one in the targets. */
  get mayStartOver(): boolean {
    return isRepeatable(this.state) && !this.state.plan.entries.some(({ reader }) => reader.readOnce);
  }

  /** Throws if a target has another run on record that is in the way. */
  claim(restart: boolean): Promise<void> {
    const { succeeded, lastSuccess = succeeded } = readJobRecord(this.invocation.home, this.job.recordKey);
    return this.waitFor(this.claims.take({ restart, lastSuccess }));
  }

  isErased(runId: string): Promise<boolean> {
    return this.waitFor(this.claims.isErased(runId));
  }

  releaseClaims(how: Release): Promise<void> {
    return this.claims.release(how);
  }

  /** Resolves to the number of parts that the targets have lost. This `Run` is then out of date. */
  async checkTargets(stage: 'resumed' | 'loaded'): Promise<number> {
    const { state } = this;
    if (stage === 'loaded' && state.progress.finishing) return 0;
    const check = (): Promise<number> => checkTargets(state, state.progress.finishing ? 'finishing' : stage);
    const backoff = new Backoff('checking the target', state.resolved.settings.core.container.task.failOver, state);
    const lost = await this.waitFor(stage === 'loaded' ? backoff.retrying(check) : check());
    if (lost > 0) state.log.warn(`The target has lost ${lost} of this run's commits. They are written again.`);
    return lost;
  }

  async checkResume(): Promise<void> {
    // Once every row is in the target, the source no longer matters.
    if (this.state.progress.finishing) return;
    for (const [entry, { reader }] of this.job.resolved.entries.entries()) {
      const planned = this.state.plan.entries[entry].reader;
      await callAt(reader, () => reader.plugin.checkResume?.(reader.options, planned, this.state.pluginContext(entry)));
    }
  }

  async prepare(): Promise<void> {
    const { plan, resolved } = this.state;
    this.channels = this.channelCount();
    if (this.channels < channelsFor(this.state, this.work)) {
      this.state.log.info(`The memory limit leaves room for only ${this.channels} of the job's channels.`);
    }
    this.invocation.emit({
      type: 'started',
      runId: this.folder.runId,
      resumed: this.resumed,
      channels: this.channels,
      printsRows: plan.entries.some(({ writers }) => writers.some(({ printsRows }) => printsRows)),
      xml: resolved.job.xml === true,
      reportIntervalMs: resolved.settings.core.container.job.reportInterval,
    });
    warnIfJudgedLate(this.state);
    const { home, signal, options } = this.invocation;
    const prepare = (): Promise<void> => prepareWriters(this.state);
    await this.waitFor(options.backfill ? prepareInTurn(home, options.backfill, signal, prepare) : prepare());
    await this.waitFor(this.claims.confirm());
  }

  async execute(): Promise<void> {
    if (this.state.progress.finishing) return;
    const { meter, limit } = this.state;
    this.channels = this.channelCount();
    const executor = chooseExecutor(this.state, this.work, this.channels, this.invocation.options);
    const sample = sampler(this.journal);
    const tell = (last: boolean): void => {
      const progress = meter.snapshot();
      sample(progress, last);
      this.invocation.emit({ type: 'progress', progress, last });
    };
    const ticker = setInterval(tell, PROGRESS_EVERY_MS, false).unref();
    meter.start();
    tell(false);
    try {
      // The scheduler itself waits for open slices after a stop, and then closes the executor.
      await this.waitFor(executeSlices(this.state, executor, this.work, this.channels), 3000);
    } finally {
      clearInterval(ticker);
      meter.stop();
      tell(true);
    }
    limit.judgeEnd();
  }

  async finish(): Promise<void> {
    const { home } = this.invocation;
    if (readJobRecord(home, this.job.recordKey).succeeded !== this.folder.runId) await this.publish();
    this.resumable = false;
    const { carried } = readJobRecord(home, this.job.recordKey);
    const keepsState = carried?.some((state) => state !== null);
    // Between the two steps, the run must not look like one that has left no rows.
    if (keepsState) await this.claims.release('keepAsSuccess');
    await acknowledgeReaders(this.state, carried);
    await tidyWriters(this.state, 'cleanUp');
    await this.claims.release('remove');
    this.state.rejects.dropAttempts();
    this.invocation.review.add(runWarnings(this.state));
  }

  private async publish(): Promise<void> {
    const { resolved, plan, pluginContext, signal } = this.state;
    signal.throwIfAborted();
    if (!this.state.progress.finishing) await judgeExpectations(this.invocation, this.state);
    await this.waitFor(this.claims.confirm());
    await this.waitFor(finishWriters(this.state));
    const carried: Json[] = [];
    for (const [entry, { reader }] of resolved.entries.entries()) {
      const { shared } = plan.entries[entry].reader;
      const finished = callAt(reader, () => reader.plugin.finish?.(reader.options, shared, pluginContext(entry)));
      carried.push((await this.waitFor(finished)) ?? null);
    }
    await this.waitFor(callHandler('postHandler', resolved, pluginContext(0)));
    await writeRejectFile(this.state);
    this.folder.unreported = true;
    const { runId } = this.folder;
    writeJobRecord(this.invocation.home, this.job.recordKey, { succeeded: runId, lastSuccess: runId, carried });
  }

  /** Keeps what a resume needs, unless nothing would be gained by one. */
  async fail(error: unknown): Promise<void> {
    try {
      if (!this.resumable) return;
      await writeRejectFile(this.state);
      if (this.isWorthless(error)) await this.abandon();
    } finally {
      await this.claims.release('stop');
    }
  }

  private isWorthless(error: unknown): boolean {
    const { plan, progress, signal } = this.state;
    if (this.resumed || progress.finishing) return false;
    const staged = allWriters(plan).every(({ entry, writer }) => writerDelivery(this.state, entry, writer).staged);
    const unseen = staged || !progress.mayHaveWritten();
    const mistaken = !signal.aborted && toFailure(error).kind === 'job';
    return unseen && (mistaken || plan.entries.some(({ reader }) => reader.readOnce));
  }

  async gatherRejects(): Promise<void> {
    if (this.resumable) await writeRejectFile(this.state);
  }

  async abandon(): Promise<void> {
    const { home } = this.invocation;
    const { recordKey } = this.job;
    // First, so that a crash cannot leave a run to be resumed without its ledger or its files.
    if (readJobRecord(home, recordKey).unfinished === this.folder.runId) setUnfinished(home, recordKey, undefined);
    this.resumable = false;
    await tidyWriters(this.state, 'abort');
    await this.claims.release('remove');
    this.state.rejects.dropAttempts();
  }

  figures(): Figures {
    return runFigures(this.state, this.channels);
  }

  close(): void {
    this.journal.close();
  }

  private channelCount(): number {
    const isElsewhere = this.invocation.options.executor !== undefined;
    return Math.min(channelsFor(this.state, this.work), isElsewhere ? Infinity : channelsThatFit());
  }

  private waitFor<Result>(work: Promise<Result>, extraMs = 0): Promise<Result> {
    const { maxWaitInMsec } = this.job.resolved.settings.core.container.task.failOver;
    return untilStopped(work, this.state.signal, maxWaitInMsec + extraMs);
  }
}
