import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, inspectJob, planOnly, shownUrl } from '@datax/core/engine';
import { DataxError, type Finding } from '@datax/core/plugin';
import type { CheckFlags } from '../declare/inspect.js';
import { exitCodeFor } from '../exit-codes.js';
import { jobSetting } from '../job-setting.js';
import { printable } from '../output/printable.js';
import { counted, grouped } from '../output/units.js';
import { checkReportPaths, isPage, writeReports } from '../report/files.js';

interface Verdict {
  job: string;
  status: 'succeeded' | 'failed';
  findings: Finding[];
}

const NAMED_PER_REASON = 3;

function jobsIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? jobsIn(path) : /\.(json|xml)$/i.test(entry.name) ? [path] : [];
    });
}

export function isFolder(source: string): boolean {
  try {
    return statSync(source).isDirectory();
  } catch {
    return false;
  }
}

function expand(source: string): string[] {
  const jobs = isFolder(source) ? jobsIn(source) : [source];
  if (jobs.length > 0) return jobs;
  throw new DataxError('job', `${source} holds no .json or .xml file`, { fix: 'Name the job files themselves.' });
}

/** A finding without what is particular to one file, so that the same reason is counted together. */
function reasonOf({ message, path }: Finding): string {
  if (/^the variable \S+ is not set/.test(message)) return 'a variable is not set; pass it with -p';
  const syntax = /invalid (JSON|XML) at line/.exec(message);
  if (syntax) return `invalid ${syntax[1]}`;
  const place = path?.replace(/^job\.content\[\d+\]\./, '').replace(/\[\d+\]/g, '');
  return place ? `${place}: ${message}` : message;
}

function tally(verdicts: Verdict[]): string[] {
  const reasons = new Map<string, Set<string>>();
  for (const { job, findings } of verdicts) {
    for (const reason of findings.filter(({ severity }) => severity === 'error').map(reasonOf)) {
      reasons.set(reason, (reasons.get(reason) ?? new Set<string>()).add(job));
    }
  }
  const passed = verdicts.filter(({ status }) => status === 'succeeded').length;
  const head = `${grouped(passed)} of ${counted(verdicts.length, 'job')} would run.`;
  if (passed === verdicts.length) return [head];
  const lines = [...reasons]
    .sort(([, a], [, b]) => b.size - a.size)
    .flatMap(([reason, jobs]) => {
      const more = jobs.size > NAMED_PER_REASON ? ` and ${grouped(jobs.size - NAMED_PER_REASON)} more` : '';
      return [
        `${grouped(jobs.size).padStart(6)}  ${reason}`,
        `        ${[...jobs].slice(0, NAMED_PER_REASON).join(', ')}${more}`,
      ];
    });
  return [`${head} ${grouped(verdicts.length - passed)} would not, for these reasons:`, ...lines];
}

/** Judges each job by itself, and ends with a count. Folders are searched for job files. */
export async function checkMany(sources: string[], flags: CheckFlags): Promise<number> {
  if (flags.report?.some(isPage)) {
    throw new DataxError('job', 'a page shows the check of one job', { path: '--report', fix: 'Name a .json file.' });
  }
  checkReportPaths(flags, ...sources);
  const { options, reporter, stopping } = jobSetting(flags);
  const print = (lines: string[]): boolean => process.stdout.write(`${printable(lines.join('\n'))}\n`);
  const showsWarnings = !['error', 'off'].includes(flags.loglevel);
  const verdicts: Verdict[] = [];
  const codes = new Set<number>();
  for (const source of new Set(sources.flatMap(expand))) {
    const quietly = { ...options, onEvent: undefined };
    const { findings, error } = await inspectJob(source, quietly, flags.offline ? async () => undefined : planOnly);
    if (stopping.signal.aborted) return stopping.exitCode(error) || 1;
    if (error && !findings.some(({ severity }) => severity === 'error')) {
      findings.push({ severity: 'error', message: error.message, path: error.path, fix: error.fix });
    }
    const job = /^https?:/i.test(source) ? shownUrl(source) : source;
    verdicts.push({ job, status: error ? 'failed' : 'succeeded', findings });
    codes.add(exitCodeFor(error));
    const shown = findings.filter(({ severity }) => showsWarnings || severity === 'error');
    const details = shown.map((finding) => `${finding.severity}: ${describe(finding)}`.replace(/^/gm, '      '));
    print([`${error ? 'FAIL' : 'ok  '}  ${job}`, ...details]);
  }
  print(['', ...tally(verdicts)]);
  const code = [1, 2].find((candidate) => codes.has(candidate)) ?? 0;
  const report = { status: code === 0 ? 'succeeded' : 'failed', jobs: verdicts } as const;
  await writeReports(flags, report, reporter);
  return code;
}
