// The screens that show many runs.
import {
  baseline,
  listRuns,
  listSyncs,
  median,
  type RunEntry,
  readNight,
  rowsLoaded,
  seriesKey,
} from '@datax/core/internal';
import * as v from 'valibot';
import { endpoint, wholeNumber } from './endpoint.js';

const HOUR_MS = 3_600_000;
const STATUSES = ['succeeded', 'failed', 'cancelled', 'running', 'unfinished', 'killed', 'unreadable'] as const;
const PERIODS = 24;
const LATEST_RUNS = 8;
const RUNS_IN_A_STRIP = 14;
const MOST_IN_A_HISTORY = 200;

const hours = wholeNumber(24 * 366);
const limit = wholeNumber(5000);
const hoursAgo = (count: number): Date => new Date(Date.now() - count * HOUR_MS);

/** How many runs began in each of the periods that cover the last `span` hours. */
function activity(runs: RunEntry[], span: number) {
  const length = (span * HOUR_MS) / PERIODS;
  const first = (Math.floor(Date.now() / length) - PERIODS) * length;
  const periods = Array.from({ length: PERIODS + 1 }, (_, at) => ({
    start: first + at * length,
    succeeded: 0,
    running: 0,
    other: 0,
  }));
  for (const { startedAt = '', status } of runs) {
    const period = periods[Math.max(0, Math.floor((Date.parse(startedAt) - first) / length))];
    if (period) period[status === 'succeeded' || status === 'running' ? status : 'other']++;
  }
  return periods;
}

/** The runs of each job, newest first. Names that differ only in a date are one job. */
function byJob(runs: RunEntry[]): Map<string, RunEntry[]> {
  const keys = new Map<string, string>();
  const jobs = new Map<string, RunEntry[]>();
  for (const run of runs) {
    const { jobName, replayOf } = run;
    if (!jobName || replayOf) continue;
    const key = keys.get(jobName) ?? seriesKey({ jobName });
    keys.set(jobName, key);
    if (!jobs.get(key)?.push(run)) jobs.set(key, [run]);
  }
  return jobs;
}

const variablesKey = ({ variables }: RunEntry): string => seriesKey({ variables }).trim().replaceAll('\n', ' ');

async function jobHistory(home: string, name: string, wanted?: string) {
  const all = byJob(await listRuns(home)).get(seriesKey({ jobName: name })) ?? [];
  const runs = all.filter((run) => wanted === undefined || variablesKey(run) === wanted);
  const successes = baseline(runs).runs;
  return {
    /** One file that a variable points at several tables is several jobs. */
    variants: [...new Set(all.map(variablesKey))].sort(),
    total: runs.length,
    succeeded: runs.filter(({ status }) => status === 'succeeded').length,
    runs: runs.slice(0, MOST_IN_A_HISTORY),
    usual:
      successes.length > 0
        ? { rows: median(successes.map(rowsLoaded)), seconds: median(successes.map(({ seconds = 0 }) => seconds)) }
        : undefined,
  };
}

export function listEndpoints(home: string) {
  return {
    overview: endpoint({ hours }, async (input) => {
      const { summary, runs } = await readNight(home, hoursAgo(input.hours));
      const running = runs.filter(({ status }) => status === 'running');
      const ended = runs.filter(({ status }) => status !== 'running');
      const latest = runs.length > 0 ? ended.slice(0, LATEST_RUNS) : await listRuns(home, { limit: LATEST_RUNS });
      // These need attention until they run again, however long ago they stopped.
      const syncs = listSyncs(home).filter(({ state }) => state === 'failed' || state === 'retrying');
      return { summary, running, latest, syncs, activity: activity(runs, input.hours) };
    }),
    runs: endpoint(
      { status: v.optional(v.picklist(STATUSES)), hours: v.optional(hours), job: v.optional(v.string()), limit },
      async (input) => {
        const runs = await listRuns(home, {
          status: input.status && [input.status],
          since: input.hours === undefined ? undefined : hoursAgo(input.hours),
          job: input.job,
          limit: input.limit + 1,
        });
        return { runs: runs.slice(0, input.limit), more: runs.length > input.limit };
      },
    ),
    jobs: endpoint({ search: v.string(), limit }, async (input) => {
      const search = input.search.toLowerCase();
      const all = [...byJob(await listRuns(home)).values()];
      const found = all.filter(([{ jobName = '' }]) => jobName.toLowerCase().includes(search));
      const jobs = found.slice(0, input.limit).map((runs) => ({
        latest: runs[0],
        recent: runs.slice(0, RUNS_IN_A_STRIP).map(({ runId, status, startedAt }) => ({ runId, status, startedAt })),
      }));
      return { jobs, total: found.length };
    }),
    job: endpoint({ name: v.string(), variables: v.optional(v.string()) }, ({ name, variables }) =>
      jobHistory(home, name, variables),
    ),
  };
}
