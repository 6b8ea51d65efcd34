import { setMaxListeners } from 'node:events';
import { hostname } from 'node:os';
import { resolve } from 'node:path';
import type { Writable } from 'node:stream';
import type { RunEvent } from '../coordinator/events.js';
import type { Failure } from '../job/failure.js';
import { dataxHome } from '../job/home.js';
import type { Job } from '../job/job.js';
import type { LoadOptions } from '../job/load.js';
import { Review } from '../job/review.js';
import { MASK, Secrets } from '../job/secrets.js';
import { shownUrl } from '../job/source.js';
import { DataxError, type Finding } from '../plugin/errors.js';
import { isJsonObject, type JsonObject } from '../plugin/json.js';
import { type ContextFactory, contextFactory } from '../plugins/context.js';
import type { OpenedJob } from '../plugins/identity.js';
import { jobKeys } from '../plugins/identity.js';
import type { ResolvedJob } from '../plugins/resolve.js';
import { type BackfillDay, claimPartitions } from '../store/backfill.js';
import { isDateVariable } from '../store/dates-in-names.js';
import { newRunId, RunFolder, type RunInfo } from '../store/run-folder.js';
import type { Executor } from '../worker/protocol.js';
import { untilStopped } from '../worker/waiting.js';
import type { OpenOptions } from './open-job.js';
import { type JobSource, openJob } from './open-job.js';
import type { PlannedRun } from './planned-run.js';
import { RunLog } from './run-log.js';

export interface RunOptions extends LoadOptions {
  /** Stops the run: open slices roll back, committed ones stay. */
  signal?: AbortSignal;
  onEvent?(event: RunEvent): void;
  /**
   * `true` continues this job's unfinished run of the last 12 hours, if there is one. A run's id continues that run.
   * By default, such a run is continued only if a new one would write its rows a second time.
   */
  resume?: boolean | string;
  /** Starts a new run, although an unfinished one may have left rows in the target. */
  restart?: boolean;
  /** Names the job in lists and alerts, in place of `job.name`. */
  name?: string;
  /** Passes over `job.setting.expect`. Later runs are compared with this one, and not with those before it. */
  acceptRows?: boolean;
  /** Where writers that print rows send them. The default is the process's standard output. */
  stdout?: Writable;
}

/** A number is a task group. */
export type Stage = 'prepare' | 'finish' | 'abort' | number;

export interface EngineOptions extends RunOptions, OpenOptions {
  /** The folder of a stored plan, and what to run of it. The job may name a task group itself. */
  planFolder?: string;
  stage?: Stage;
  /** Throws if the run must not go on. It is called before a new or resumed run changes anything. */
  admit?(run: PlannedRun): Promise<void>;
  /** In place of this machine's threads. It is called for each run that reaches the execute stage. */
  executor?(resolved: ResolvedJob): Executor;
  /** The run is a day of a backfill. */
  backfill?: BackfillDay;
  /** Why the caller has not started the job. It is recorded, and told to the hooks, as the run's failure. */
  refusal?: Error;
  /** The process does nothing but this run, so channels may use its main thread, and `datax ui` may stop it with a signal. */
  ownsProcess?: boolean;
  /** Lets a process put off `release` until it exits. Until then the job stays locked, and `resume` continues it. */
  onEnd?(release: () => void): void;
}

/** One call into the engine: what is known before the job is, and stays when a run starts over. */
export class Invocation {
  readonly secrets = new Secrets();
  readonly home: string;
  readonly log: RunLog;
  readonly signal: AbortSignal;
  review = new Review();
  runId = newRunId();
  /** The job as it was read, even if it has mistakes. */
  loaded?: Job;
  readonly hiddenVariables = new Set<string>();
  private file?: string;
  /** The job was read, and has no mistake. */
  isOpen = false;
  private readonly stopping = new AbortController();
  private timer?: NodeJS.Timeout;

  constructor(readonly options: EngineOptions) {
    this.home = options.home ?? dataxHome();
    this.log = new RunLog(this.secrets, (event) => this.emit(event));
    this.signal = AbortSignal.any([this.stopping.signal, ...(options.signal ? [options.signal] : [])]);
    setMaxListeners(0, this.signal);
  }

  /** Ends the run with this failure. */
  stop(error: Error): void {
    this.stopping.abort(error);
  }

  emit(event: RunEvent): void {
    this.options.onEvent?.(event);
  }

  /** The load and resolve stages. The job's time limit runs from here. */
  async open(source: JobSource): Promise<OpenedJob> {
    const { secrets, review, runId, signal, home } = this;
    if (typeof source === 'string') this.file = source.includes('://') ? shownUrl(source) : resolve(source);
    secrets.gather(this.options.variables);
    const { resume } = this.options;
    const resumed = typeof resume === 'string' ? new RunFolder(home, resume).info() : undefined;
    const opening = openJob(
      source,
      { ...this.options, home, date: this.options.date ?? resumed?.date },
      { secrets, review, runId, signal, log: this.log.logger, onLoad: (job) => Object.assign(this, { loaded: job }) },
    );
    const { refusal } = this.options;
    // A refused job is still opened, for its name, its hooks and its secrets.
    if (refusal) {
      await opening.catch(() => undefined);
      this.review = new Review();
      throw refusal;
    }
    const resolved = await this.abortable(opening);
    this.isOpen = true;
    const { timeout } = resolved.settings.job.setting;
    if (timeout) {
      const details = { path: 'job.setting.timeout', fix: 'Run it again, or allow more time.' };
      const error = new DataxError('transient', `the job did not end within ${timeout} s`, details);
      this.timer = setTimeout(() => this.stop(error), timeout * 1000);
    }
    return { resolved, ...jobKeys(resolved, this.origin().variables) };
  }

  /** What is run and where, as far as that is known, with secrets masked. */
  origin(): Pick<RunInfo, 'jobName' | 'jobFile' | 'variables' | 'date' | 'host' | 'directory'> {
    const { options, loaded, file, secrets } = this;
    const own = isJsonObject(loaded?.document.job) ? loaded.document.job.name : undefined;
    const hidden = [...this.hiddenVariables].map((variable) => [variable, MASK]);
    // Schedulers pass their own ids, which would make each night another job, and the passwords of other jobs.
    const unused = (this.isOpen && loaded?.unusedVariables) || [];
    const kept = Object.entries(options.variables ?? {}).filter(
      ([variable, value]) => !unused.includes(variable) || isDateVariable(variable, value),
    );
    const name = options.name || (typeof own === 'string' && own) || file;
    return {
      jobName: name && secrets.mask(name),
      jobFile: file && secrets.mask(file),
      variables: { ...(secrets.maskJson(Object.fromEntries(kept)) as JsonObject), ...Object.fromEntries(hidden) },
      date: this.isOpen ? loaded?.date : (loaded?.date ?? options.date),
      host: hostname(),
      directory: process.cwd(),
    };
  }

  /** For stages that change nothing, and so need not be waited for after a stop. */
  abortable<Result>(work: Promise<Result>): Promise<Result> {
    return untilStopped(work, this.signal, 0);
  }

  contextFor({ resolved, jobKey }: OpenedJob, runId = this.runId, resumed = false): ContextFactory {
    const { backfill } = this.options;
    return contextFactory(resolved, {
      ...{ runId, jobKey, resumed, log: this.log.logger, signal: this.signal },
      claimPartitions: backfill && ((names) => claimPartitions(this.home, backfill, names)),
    });
  }

  masked<Told extends Omit<Finding, 'severity'>>({ message, fix, ...rest }: Told): Told {
    return { ...rest, message: this.secrets.mask(message), fix: fix && this.secrets.maskFix(fix) } as Told;
  }

  /** Logs a failure, unless it is one of the findings. */
  tell({ stack, ...failure }: Failure): Omit<Failure, 'stack'> {
    this.log.show(this.review.findings);
    const { message, path, fix } = failure;
    if (!this.review.findings.some((finding) => finding.message === message && finding.path === path)) {
      this.log.show([{ severity: 'error', message, path, fix }]);
    }
    if (stack) this.log.logger.debug(stack);
    return this.masked(failure);
  }

  close(): void {
    clearTimeout(this.timer);
  }
}
