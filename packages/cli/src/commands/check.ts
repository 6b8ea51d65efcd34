import { writeFileSync } from 'node:fs';
import { inspectJob, planOnly } from '@datax/core/engine';
import type { JsonObject } from '@datax/core/plugin';
import type { JobFlags } from '../declare/job-flags.js';
import { jobSetting } from '../job-setting.js';
import { counted } from '../output/units.js';

export async function check(job: string | JsonObject, flags: JobFlags & { report?: string }): Promise<number> {
  const { options, reporter, stopping } = jobSetting(flags);
  const { findings, error } = await inspectJob(job, options, planOnly);
  const count = (severity: string): number => findings.filter((finding) => finding.severity === severity).length;
  const found = `${counted(Math.max(count('error'), error ? 1 : 0), 'error')}, ${counted(count('warning'), 'warning')}`;
  reporter.log('info', `The checks ${error ? 'failed' : 'passed'}: ${found}. Nothing was changed.`);
  const report = { status: error ? 'failed' : 'succeeded', findings, error };
  if (flags.report) writeFileSync(flags.report, `${JSON.stringify(report, null, 2)}\n`);
  return stopping.exitCode(error);
}
