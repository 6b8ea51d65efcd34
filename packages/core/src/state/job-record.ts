import { join } from 'node:path';
import type { Json } from '../contract/json.js';
import { makeFolder, readState, writeState } from './files.js';

/** What one job keeps from run to run. Writing it is the moment at which a run begins, or has succeeded. */
export interface JobRecord {
  /** The run that has changed the target and not finished. */
  unfinished?: string;
  /** The last run, if it succeeded. */
  succeeded?: string;
  /** By entry: what its reader's `finish` returned in the last successful run, such as a watermark. */
  carried?: Json[];
}

const fileOf = (home: string, jobKey: string): string => join(home, 'jobs', `${jobKey}.json`);

export function readJobRecord(home: string, jobKey: string): JobRecord {
  return readState<JobRecord>(fileOf(home, jobKey)) ?? {};
}

export function writeJobRecord(home: string, jobKey: string, record: JobRecord): void {
  makeFolder(join(home, 'jobs'));
  writeState(fileOf(home, jobKey), record);
}
