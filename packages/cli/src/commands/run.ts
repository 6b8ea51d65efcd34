import { accessSync, constants, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { DataxError, type JsonObject, messageOf } from '@datax/core/plugin';
import { runnerFor } from '../cluster.js';
import type { RunFlags } from '../declare/run.js';
import { jobSetting } from '../job-setting.js';

function checkReportPath(file: string): void {
  try {
    accessSync(dirname(resolve(file)), constants.W_OK);
  } catch (cause) {
    throw new DataxError('job', `cannot write the report: ${messageOf(cause)}`, {
      path: '--report',
      fix: 'Create its folder.',
    });
  }
}

export async function run(job: string | JsonObject, flags: RunFlags, setting = jobSetting(flags)): Promise<number> {
  if (flags.report) checkReportPath(flags.report);
  const { options, reporter, stopping } = setting;
  if (flags.debug) reporter.log('info', 'There is no Java debugger, so --debug is ignored.');
  const onEnd = (release: () => void): void => void process.once('exit', release);
  const verifying = flags.verify ? await import('./verify.js') : undefined;
  await verifying?.requireVerifiable(job, setting);
  const runJob = await runnerFor(flags, reporter);
  const report = await runJob(job, { ...options, resume: flags.resumeRun ?? flags.resume, onEnd });
  reporter.summarise(report);
  const verified = report.status === 'succeeded' ? await verifying?.verifyRun(job, report, flags, setting) : undefined;
  const { code = 0, verification } = verified ?? {};
  if (flags.report) writeFileSync(flags.report, `${JSON.stringify({ ...report, verification }, null, 2)}\n`);
  return report.status === 'succeeded' ? code : stopping.exitCode(report.error);
}
