import type { JsonObject } from './contract/json.js';
import type { Report } from './contract/report.js';
import type { RunOptions } from './run/invocation.js';
import { runJob as runWithEngine } from './run/run-job.js';

export type { Finding } from './contract/errors.js';
export type { Report } from './contract/report.js';
export type { RunEvent, RunProgress } from './run/events.js';
export type { RunOptions } from './run/invocation.js';

/**
 * Runs a job, given as the path or URL of its file, or as its parsed content.
 * It never exits the process, and a failure is told in the report, not thrown.
 */
export const runJob: (job: string | JsonObject, options?: RunOptions) => Promise<Report> = runWithEngine;
