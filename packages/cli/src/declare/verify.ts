import { type Command, InvalidArgumentError, Option } from 'commander';
import type { VerifyFlags } from '../flags/command-flags.js';
import { type JobFlags, withExamples, withJobFlags } from '../flags/job-flags.js';
import { isSyncJob } from '../sync/is-sync-job.js';

export function wholeNumber(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number.');
}

const ALLOW_EXTRA = 'accept rows that only the target has';

/** For the commands that move rows. */
export function withVerifyFlags(command: Command): Command {
  return command
    .option('--verify', 'after the run, compare source and target, and exit with 1 if they differ')
    .addOption(new Option('--allow-extra', `like --verify, but ${ALLOW_EXTRA}`).implies({ verify: true }));
}

export function declareVerify(datax: Command): void {
  const verify = withJobFlags(datax.command('verify'))
    .description('Compare source and target row by row. If they differ, print the keys and exit with 1.')
    .argument('<job>')
    .option('--allow-extra', ALLOW_EXTRA)
    .option('--max-keys <count>', 'the most keys of each kind to print for each table (default: 20)', wholeNumber)
    .option('--json', 'print the result as JSON')
    .action(async (job: string, flags: JobFlags & VerifyFlags & { json?: boolean }) => {
      process.exitCode = isSyncJob(job)
        ? await (await import('../commands/sync.js')).verifySaved(job, flags)
        : await (await import('../commands/verify.js')).verify(job, flags);
    });
  withExamples(verify, 'datax verify job.json', 'datax verify job.json -p "-Dday=2024-01-31" --allow-extra');
}
