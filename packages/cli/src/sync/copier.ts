import { PlacedError, runJob } from '@datax/core/internal';
import { DataxError, Masks } from '@datax/core/plugin';
import type { Copier } from '@datax/sync';
import { type CopyJob, type CopyOrder, copyJob } from '../copy/copy-job.js';
import type { SyncFlags } from '../flags/command-flags.js';
import { type JobSetting, whenStarted } from '../job-setting.js';

/** The job of `datax copy` with the same flags. */
export async function copyFor(
  places: { source: string; target: string },
  { table: tables = [], exclude, mask, keepCase, channels, timeZone, allowRounding }: SyncFlags,
  { reporter, stopping }: JobSetting,
  more: Partial<CopyOrder> = {},
): Promise<CopyJob> {
  const built = await copyJob({
    ...{ ...places, tables, exclude, mask, keepCase, channels, timeZone, allowRounding },
    ...{ existing: 'append', errorLimit: 0, signal: stopping.signal },
    onLog: (level, message) => reporter.log(level, message),
    ...more,
  });
  Object.assign(process.env, built.environment);
  return built;
}

export function copier(
  places: { source: string; target: string },
  name: string,
  flags: SyncFlags,
  setting: JobSetting,
): Copier {
  return {
    async list(targetNames) {
      const { names, targets } = await copyFor(places, flags, setting, { targetNames });
      return new Map(names.map((table, at) => [table, targets[at]]));
    },
    async copy({ tables: sources, targetNames, writerOptions, resume, onStart }) {
      const tables = sources.map((table) => table.name);
      // A copy refuses a mask for a table that it does not take.
      const masks = Object.entries(flags.mask ?? {}).filter(([rule]) => {
        const one = new Masks({ [rule]: 'null' });
        return sources.some((table) => table.schema.some((column) => one.methodOf(table.name, column.name)));
      });
      const more: Partial<CopyOrder> = {
        ...{
          existing: 'truncate',
          formerNames: tables,
          targetNames,
          mask: masks.length > 0 ? Object.fromEntries(masks) : undefined,
        },
        writerOption: Object.entries(writerOptions).map(([option, value]) => `${option}=${JSON.stringify(value)}`),
      };
      const { job, names, findings } = await copyFor(places, flags, setting, more);
      if (`${names.toSorted()}` !== `${tables.toSorted()}`)
        throw new DataxError('job', `a copy of ${tables.join(', ')} would take ${names.join(', ')}`);
      for (const { severity, message } of findings)
        setting.reporter.log(severity === 'note' ? 'info' : 'warn', message);
      const report = await runJob(job, { ...whenStarted(setting, onStart).options, name, resume, restart: !resume });
      if (report.status === 'succeeded') return setting.reporter.log('info', `Copied ${report.records.written} rows.`);
      throw new PlacedError({ kind: report.error?.kind ?? 'transient', message: 'the first copy did not finish' });
    },
  };
}
