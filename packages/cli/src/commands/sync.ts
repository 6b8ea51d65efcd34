import { describe, type SyncStatus, toFailure } from '@datax/core/internal';
import { DataxError, Masks } from '@datax/core/plugin';
import { dropSync, type Ends, inspectSync, runSync, type SyncReport } from '@datax/sync';
import { secretsIn } from '../argument-secrets.js';
import { MASK_KEY_VARIABLE } from '../copy/masking.js';
import { save } from '../copy/save.js';
import type { RunFlags, SyncFlags } from '../flags/command-flags.js';
import type { JobFlags } from '../flags/job-flags.js';
import { type JobSetting, jobSetting } from '../job-setting.js';
import { byteSize, counted, duration } from '../output/units.js';
import { recordRefusal } from '../refusals.js';
import { copier, copyFor } from '../sync/copier.js';
import { findEnds } from '../sync/ends.js';
import { loadSync, savedSync } from '../sync/saved-job.js';

type Places = { source: string; target: string };

function statusText({ name, running, tables, copying, position, ...log }: SyncReport): string {
  const lines = {
    Sync: `${name}, ${running ? `running as process ${running.pid} on ${running.host}` : 'not running'}`,
    Tables: `${tables.length}${copying.length > 0 ? `, of which ${copying.length} are still being copied` : ''}`,
    Position: position,
    Lag: log.lagSeconds === undefined ? undefined : duration(log.lagSeconds, 1),
    'Log to apply': log.behindBytes === undefined ? undefined : byteSize(log.behindBytes),
    'Log held': log.heldBytes === undefined ? undefined : byteSize(log.heldBytes),
    Problem: log.problem,
  };
  return Object.entries(lines)
    .flatMap(([label, value]) => (value === undefined ? [] : `${`${label}:`.padEnd(14)}${value}\n`))
    .join('');
}

async function verify(ends: Ends, places: Places, flags: SyncFlags, setting: JobSetting): Promise<number> {
  const { tables, targets, behindBytes } = await inspectSync(ends);
  const targetNames = new Map(tables.map((name, at) => [name, targets[at]]));
  const { job, names } = await copyFor(places, flags, setting, { targetNames });
  const lacking = names.filter((name) => !targetNames.has(name));
  if (lacking.length > 0) {
    throw new DataxError('job', `the source has ${lacking.join(', ')}, which the sync has not copied`, {
      fix: "Add --once to catch up first, or give the sync's own --table and --exclude.",
    });
  }
  const code = await (await import('./verify.js')).verify(job, flags, setting);
  if (code === 1 && behindBytes)
    ends.context.log.info('The source has log that is not yet applied. --once --verify catches up first.');
  return code;
}

async function watcher({ metricsPort, metricsHost }: SyncFlags, { reporter }: JobSetting) {
  if (metricsPort === undefined) return undefined;
  const registry = await (await import('../metrics/server.js')).serveMetrics(metricsPort, metricsHost, reporter);
  const { syncMetrics } = await import('../metrics/sync-metrics.js');
  return (status: () => SyncStatus) => syncMetrics(registry, status);
}

export async function sync(source: string, target: string, flags: SyncFlags): Promise<number> {
  const setting = jobSetting(flags);
  const { reporter, stopping } = setting;
  const places = { source, target };
  const secrets = secretsIn([source, target]);
  let name: string | undefined;
  try {
    const ends = await findEnds(places, flags, setting, secrets);
    if (flags.status) {
      const report = await inspectSync(ends);
      process.stdout.write(flags.json ? `${JSON.stringify(report, null, 2)}\n` : statusText(report));
      return report.problem ? 1 : 0;
    }
    if (flags.drop) {
      reporter.log('info', `Removed ${(await dropSync(ends)).join(', ')}. The rows stay.`);
      return 0;
    }
    if (flags.verify && !flags.once) {
      if (flags.resync)
        throw new DataxError('job', '--verify alone changes nothing', { path: '--resync', fix: 'Add --once.' });
      return await verify(ends, places, flags, setting);
    }

    const { once, dryRun, resync, truncate, mask } = flags;
    if (flags.save) {
      save(flags.save, savedSync(places, flags));
      reporter.log(
        'info',
        `Saved the job as ${flags.save}. It takes passwords from DATAX_SOURCE_PASSWORD and DATAX_TARGET_PASSWORD.`,
      );
    }
    name = `sync ${ends.shown.source} ${ends.shown.target}`;
    const changes = await runSync({
      ...{ ...ends, once, dryRun, resync, truncate },
      copier: copier(places, name, flags, setting),
      masks: mask && new Masks(mask, process.env[MASK_KEY_VARIABLE]),
      conceal: (message) => secrets.mask(message),
      onWatch: await watcher(flags, setting),
    });
    const end = once ? 'The target has caught up' : 'Stopped';
    reporter.log(
      'info',
      dryRun ? 'The checks passed. Nothing was changed.' : `${end}, after ${counted(changes, 'change')}.`,
    );
    return flags.verify && !dryRun ? await verify(ends, places, flags, setting) : 0;
  } catch (error) {
    const { message, fix, ...rest } = toFailure(error);
    const failure = { ...rest, message: secrets.mask(message), fix: fix && secrets.maskFix(fix) };
    reporter.log('error', describe(failure));
    if (failure.stack) reporter.log('debug', secrets.mask(failure.stack));
    // A sync that has stopped by itself is listed among the runs, and told to the hooks.
    if (name && !stopping.signal.aborted) await recordRefusal({}, { ...flags, name }, failure);
    return stopping.exitCode(failure);
  }
}

/** For `datax verify`, which never catches up. */
export async function verifySaved(file: string, flags: JobFlags): Promise<number> {
  const { source, target, ...saved } = await loadSync(file, { ...flags, mode: 'standalone' });
  return sync(source, target, { ...saved, once: false, verify: true });
}

export async function runSaved(file: string, flags: RunFlags): Promise<number> {
  const { source, target, ...saved } = await loadSync(file, flags);
  return sync(source, target, saved);
}
