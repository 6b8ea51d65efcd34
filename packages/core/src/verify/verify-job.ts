import { setMaxListeners } from 'node:events';
import { closeSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import type { Context } from '../contract/context.js';
import { DataxError } from '../contract/errors.js';
import { dataxHome } from '../job/home.js';
import type { LoadOptions } from '../job/load.js';
import { Secrets } from '../job/secrets.js';
import { channelCount } from '../job/settings.js';
import { planSource } from '../plan/plan.js';
import { Review } from '../plan/review.js';
import { type ContextFactory, contextFactory, type LogSink, loggerTo } from '../resolve/context.js';
import { failureOf, PlacedError } from '../resolve/failure.js';
import { jobKeyOf } from '../resolve/identity.js';
import { type JobSource, openJob } from '../resolve/open-job.js';
import type { ResolvedJob } from '../resolve/resolve.js';
import { newRunId, RunFolder } from '../state/run-folder.js';
import { scanBothSides } from './scan.js';
import { ScannerThread } from './scanner-thread.js';
import { type Scanner, SourceScanner } from './source-scanner.js';
import { openSpill, SpillWriter } from './spill.js';
import { requireReadBack, type SourceOfEntry, survey } from './survey.js';
import type { TargetVerdict, Verdict } from './verdict.js';

/** Fewer rows are hashed in less time than a thread takes to start. */
const THREAD_ROWS = 100_000;

export interface VerifyOptions extends LoadOptions {
  signal?: AbortSignal;
  onLog?: LogSink;
  /** Rows that only the target has are counted, but are no fault. */
  allowExtra?: boolean;
  /** The most differences of each kind to list for each target. The default is 20. */
  maxKeys?: number;
  /** Compares the slices of this run, rather than planning anew. For an incremental run those are its new rows. */
  runId?: string;
}

interface Session extends Pick<Context, 'runId' | 'jobKey' | 'log' | 'signal'> {
  resolved: ResolvedJob;
  home: string;
  contextOf: ContextFactory;
  stop(reason: unknown): void;
}

/** Opens the job, and keeps its secrets out of whatever `work` logs or throws. */
async function inSession<Result>(
  source: JobSource,
  options: VerifyOptions,
  work: (session: Session) => Promise<Result>,
): Promise<Result> {
  const secrets = new Secrets();
  const ending = new AbortController();
  const signal = AbortSignal.any([ending.signal, ...(options.signal ? [options.signal] : [])]);
  setMaxListeners(0, signal);
  const log = loggerTo((level, message) => options.onLog?.(level, secrets.mask(message)));
  const run = { runId: newRunId(), log, signal };
  try {
    const resolved = await openJob(source, options, { ...run, secrets, review: new Review() });
    requireReadBack(resolved);
    const known = { ...run, jobKey: jobKeyOf(resolved) };
    const contextOf = contextFactory(resolved, { ...known, resumed: false });
    const stop = (reason: unknown): void => ending.abort(reason);
    return await work({ ...known, resolved, contextOf, stop, home: options.home ?? dataxHome() });
  } catch (error) {
    const { kind, message, path, fix } = failureOf(signal.aborted ? signal.reason : error);
    throw new PlacedError({ kind, path, message: secrets.mask(message), fix: fix && secrets.mask(fix) });
  } finally {
    ending.abort(new Error('verify has ended'));
  }
}

async function planSources({ resolved, contextOf }: Session): Promise<SourceOfEntry[]> {
  const review = new Review();
  const sources: SourceOfEntry[] = [];
  for (const [at, entry] of resolved.entries.entries()) {
    sources.push(await planSource(entry, { channels: channelCount(resolved.settings) }, contextOf(at), review));
  }
  review.throwIfFailed();
  return sources;
}

function sourcesOfRun({ home }: Session, runId: string): SourceOfEntry[] {
  const { entries } = new RunFolder(home, runId).plan();
  if (!entries.some(({ reader }) => reader.readOnce)) return entries;
  throw new DataxError('job', 'the source could be read only once, so the run cannot be verified', {
    fix: 'Save it to a file, and read that.',
  });
}

/** The target is read on this thread, and the source on these others. */
function threadCount(sources: SourceOfEntry[], channels: number): number {
  const datasets = sources.flatMap(({ source }) => source.datasets);
  const rows = datasets.reduce((sum, { estimatedRows }) => sum + (estimatedRows ?? THREAD_ROWS), 0);
  const slices = datasets.reduce((sum, dataset) => sum + dataset.slices, 0);
  const onlyHere = sources.some(({ reader }) => reader.readOnce);
  return rows < THREAD_ROWS || onlyHere ? 0 : Math.min(channels, slices, availableParallelism() - 1);
}

async function compare(session: Session, options: VerifyOptions): Promise<Omit<Verdict, 'seconds'>> {
  const { resolved, contextOf, home, runId, jobKey, log, signal, stop } = session;
  const { job, installed, entries, settings } = resolved;
  const sources = options.runId ? sourcesOfRun(session, options.runId) : await planSources(session);
  const partial = options.runId !== undefined && sources.some(({ reader }) => reader.needsKeptTarget);
  const allowsExtra = options.allowExtra === true || partial;
  const channels = channelCount(settings);
  const shared = sources.map(({ reader }) => reader.shared);
  const descriptors = [openSpill(home)];
  const spill = new SpillWriter(descriptors[0]);
  const scanners: Scanner[] = [];
  try {
    for (let count = threadCount(sources, channels); count > 0; count--) {
      const own = openSpill(home);
      descriptors.push(own);
      scanners.push(new ScannerThread({ job, installed, runId, jobKey, shared, spill: own }, log, signal));
    }
    if (scanners.length === 0) scanners.push(new SourceScanner(entries, shared, contextOf, spill));
    const found = await survey(resolved, sources, contextOf);
    const { failOver } = settings.core.container.task;
    const rejects = await scanBothSides(found, { channels, scanners, spill, failOver, log, signal, stop });

    const most = options.maxKeys ?? 20;
    const maxKeys = { missing: most, changed: most, extra: allowsExtra ? 0 : most };
    const targets: TargetVerdict[] = [];
    for (const { comparison, upserts } of found.targets) {
      targets.push(await comparison.judge({ upserts, maxKeys, signal }));
    }
    const sound = ({ missing, changed, extra }: TargetVerdict): boolean =>
      missing + changed === 0 && (allowsExtra || extra === 0);
    return { agrees: rejects.rejected === 0 && targets.every(sound), allowsExtra, ...rejects, targets };
  } finally {
    await Promise.all(scanners.map((scanner) => scanner.close()));
    for (const descriptor of descriptors) closeSync(descriptor);
  }
}

/** Compares a job's source with its targets, changing neither. It throws if it cannot. */
export async function verifyJob(source: JobSource, options: VerifyOptions = {}): Promise<Verdict> {
  const started = performance.now();
  const verdict = await inSession(source, options, (session) => compare(session, options));
  return { ...verdict, seconds: Math.round(performance.now() - started) / 1000 };
}

/** Throws if the job has a writer that cannot be verified. It connects to nothing. */
export function requireVerifiable(source: JobSource, options: VerifyOptions = {}): Promise<void> {
  return inSession(source, options, async () => {});
}
