import { accessSync, constants, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { runJob } from '@datax/core/engine';
import { DataxError, type JsonObject, messageOf } from '@datax/core/plugin';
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

export async function run(job: string | JsonObject, flags: RunFlags): Promise<number> {
  if (flags.report) checkReportPath(flags.report);
  const { options, reporter, stopping } = jobSetting(flags);
  if (flags.debug) reporter.log('info', 'There is no Java debugger, so --debug is ignored.');
  const onEnd = (release: () => void): void => void process.once('exit', release);
  const report = await runJob(job, { ...options, resume: flags.resumeRun ?? flags.resume, onEnd });
  reporter.summarise(report);
  if (flags.report) writeFileSync(flags.report, `${JSON.stringify(report, null, 2)}\n`);
  return report.status === 'succeeded' ? 0 : stopping.exitCode(report.error);
}
