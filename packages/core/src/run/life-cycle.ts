import { messageOf } from '../contract/errors.js';
import type { JsonObject } from '../contract/json.js';
import { checkAndPlan, type Plan, sliceCount } from '../plan/plan.js';
import { Review } from '../plan/review.js';
import { CannotGoOn } from '../schedule/recovery.js';
import { Backoff } from '../schedule/waiting.js';
import { makeFolder } from '../state/files.js';
import { lockJob } from '../state/job-lock.js';
import { readJobRecord, writeJobRecord } from '../state/job-record.js';
import { newRunId, RunFolder } from '../state/run-folder.js';
import type { Invocation, OpenedJob } from './invocation.js';
import type { PlannedRun } from './planned-run.js';
import { runToResume } from './resumable.js';
import { Run } from './run.js';

const MOST_RESTARTS = 2;

/** What one process does of a run. */
export interface Cycle {
  /** The run at hand, once it has a folder and once it has a plan. */
  readonly folder?: RunFolder;
  readonly run?: Run;
  /** Whether its end is the end of the job. */
  readonly callsHooks: boolean;
  complete(): Promise<void>;
  fail(error: unknown): Promise<void>;
  release(succeeded: boolean): void;
}

/** Takes a job from its checks to success: as a new run, a resumed one, or one that has to start over. */
export class LifeCycle implements Cycle {
  readonly callsHooks = true;
  folder?: RunFolder;
  run?: Run;
  private unlock?: () => void;

  constructor(
    private readonly invocation: Invocation,
    private readonly job: OpenedJob,
  ) {}

  async complete(): Promise<void> {
    const { home, options, log, signal } = this.invocation;
    const { jobKey, resolved } = this.job;
    makeFolder(home);
    this.unlock = await lockJob(home, jobKey);
    const resumedId = runToResume(home, jobKey, readJobRecord(home, jobKey), options.resume);
    let run = await (resumedId ? this.resume(resumedId) : this.begin());
    for (let restarts = 0; ; restarts++) {
      try {
        await run.execute();
        break;
      } catch (error) {
        if (!(error instanceof CannotGoOn) || !run.mayStartOver || restarts === MOST_RESTARTS) throw error;
        log.logger.warn(`Starting over, which replaces what the target holds: ${error.message}`);
        const { failOver } = resolved.settings.core.container.task;
        run = await new Backoff('starting over', failOver, { log: log.logger, signal }).retrying(() =>
          this.startOver(),
        );
      }
    }
    await run.finish();
  }

  async fail(error: unknown): Promise<void> {
    const { log, runId } = this.invocation;
    try {
      await this.run?.fail(error);
    } finally {
      if (this.run?.resumable) log.logger.info(`Run ${runId} is unfinished. To continue it, add --resume.`);
    }
  }

  release(succeeded: boolean): void {
    if (succeeded && this.folder) this.folder.untold = false;
    this.run?.close();
    this.unlock?.();
  }

  private async resume(runId: string): Promise<Run> {
    const { invocation } = this;
    const folder = this.enter(runId);
    const run = new Run(invocation, this.job, folder, folder.plan(), true);
    this.run = run;
    const { skipped, total } = run.figures().slices;
    invocation.log.logger.info(`Resuming run ${runId}: ${skipped} of ${total} slices are committed.`);
    await invocation.harmless(run.checkResume());
    if (!run.state.progress.finishing) await this.admit(run.state);
    await run.prepare();
    return run;
  }

  private startOver(): Promise<Run> {
    this.run?.close();
    this.run = undefined;
    this.invocation.runId = newRunId();
    this.invocation.review = new Review();
    return this.begin();
  }

  private async begin(): Promise<Run> {
    const { invocation, job } = this;
    const { home, runId, review, secrets, log } = invocation;
    const { file: jobFile, variables } = job.resolved.job;
    const shown = { jobFile: jobFile && secrets.mask(jobFile), variables: secrets.maskJson(variables) as JsonObject };
    new RunFolder(home, runId).create({ runId, jobKey: job.jobKey, startedAt: new Date().toISOString(), ...shown });
    const folder = this.enter(runId);
    const { unfinished, carried } = readJobRecord(home, job.jobKey);
    const plan = await invocation.harmless(checkAndPlan(job.resolved, invocation.contextFor(job), carried, review));
    log.show(review.findings);
    await this.admit({ resolved: job.resolved, plan, contextOf: invocation.contextFor(job) });
    folder.writePlan(plan);
    if (unfinished) await this.supersede(unfinished);
    const run = new Run(invocation, job, folder, plan, false);
    this.run = run;
    writeJobRecord(home, job.jobKey, { unfinished: runId, carried });
    log.logger.info(`Run ${runId}: ${describePlan(plan)}.`);
    await run.prepare();
    return run;
  }

  /** Clears away what an unfinished run left, once it is certain that a new one takes its place. */
  private async supersede(runId: string): Promise<void> {
    const { invocation } = this;
    let earlier: Run | undefined;
    try {
      const folder = new RunFolder(invocation.home, runId);
      earlier = new Run(invocation, this.job, folder, folder.plan(), true);
      if (earlier.mayDouble) {
        const message = `run ${runId} of this job did not finish, and this run starts afresh, so rows may double`;
        const fix = 'To continue an unfinished run instead, pass --resume, or --resume-run RUN after 12 hours.';
        invocation.review.add([{ severity: 'warning', message, fix }]);
      } else invocation.log.logger.info(`Run ${runId} of this job did not finish. This run takes its place.`);
      await earlier.abandon();
    } catch (error) {
      const message = `run ${runId} of this job did not finish, so rows may double, and ${messageOf(error)}`;
      invocation.review.add([{ severity: 'warning', message }]);
    } finally {
      earlier?.close();
      invocation.log.show(invocation.review.findings);
    }
  }

  private async admit(run: PlannedRun): Promise<void> {
    const { invocation } = this;
    if (invocation.options.admit) await invocation.harmless(invocation.options.admit(run));
  }

  private enter(runId: string): RunFolder {
    this.invocation.runId = runId;
    this.folder = new RunFolder(this.invocation.home, runId);
    this.invocation.log.writeTo(this.folder.logFile);
    return this.folder;
  }
}

function describePlan({ entries }: Plan): string {
  const datasets = entries.flatMap(({ source }) => source.datasets);
  const slices = entries.reduce((sum, entry) => sum + sliceCount(entry), 0);
  const from = datasets.length === 1 ? datasets[0].name : `${datasets.length} datasets`;
  return `${slices} ${slices === 1 ? 'slice' : 'slices'} from ${from}`;
}
