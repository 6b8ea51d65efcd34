import { DataxError } from '../contract/errors.js';
import type { JobRecord } from '../state/job-record.js';
import { RunFolder } from '../state/run-folder.js';

/** Shorter than a night, so that tonight's run never continues yesterday's. */
const RESUME_HOURS = 12;

/** The run to continue, if any. `resume` is `true` for a recent one, or a run's id. */
export function runToResume(
  home: string,
  jobKey: string,
  record: JobRecord,
  resume: boolean | string | undefined,
): string | undefined {
  const { succeeded } = record;
  const unfinished = succeeded && new RunFolder(home, succeeded).untold ? succeeded : record.unfinished;
  if (typeof resume === 'string') {
    if (resume === unfinished) return resume;
    const info = new RunFolder(home, resume).info();
    const why = !info
      ? `there is no such run in ${home}`
      : info.jobKey === jobKey
        ? 'it has ended, or a later run has taken its place'
        : 'it belongs to another job, or to other variables or options';
    throw new DataxError('job', `cannot resume run ${resume}: ${why}`, { fix: '`datax runs` lists the runs.' });
  }
  if (!resume || !unfinished) return undefined;
  const info = new RunFolder(home, unfinished).requiredInfo();
  return Date.now() - Date.parse(info.startedAt) <= RESUME_HOURS * 3_600_000 ? unfinished : undefined;
}
