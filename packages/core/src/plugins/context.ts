import type { Job } from '../job/job.js';
import { columnSettingsIn } from '../job/load.js';
import { bufferBytes } from '../job/memory.js';
import { channelCount, type Settings } from '../job/settings.js';
import type { Context, Logger, LogLevel } from '../plugin/contract/context.js';
import type { ColumnSettings } from '../plugin/values/column-settings.js';
import { formatExtensions, importPlugin } from './import.js';
import type { InstalledPlugin } from './manifest.js';

export type LogSink = (level: LogLevel, message: string) => void;

/** Gives the context of a plugin call. Readers, transformers and hooks pass no `writer`. */
export type ContextFactory = (entry: number, writer?: number) => Context;

export function loggerTo(sink: LogSink): Logger {
  return {
    debug: (message) => sink('debug', message),
    info: (message) => sink('info', message),
    warn: (message) => sink('warn', message),
    error: (message) => sink('error', message),
  };
}

export function resolveColumnSettings({ document }: Job, { common, job }: Settings): ColumnSettings {
  const { allowRounding, datesAsStored, useSessionZone = !columnSettingsIn(document).timeZone } = job.setting;
  return { ...common.column, allowRounding, datesAsStored, useSessionZone };
}

export function contextFactory(
  { job, settings, installed }: { job: Job; settings: Settings; installed: InstalledPlugin[] },
  run: Pick<Context, 'runId' | 'jobKey' | 'resumed' | 'log' | 'signal' | 'claimPartitions'>,
): ContextFactory {
  const columns = resolveColumnSettings(job, settings);
  const extensions = formatExtensions(installed);
  const buffer = bufferBytes(channelCount(settings));
  return (entry, writer = 0) => ({
    ...run,
    entry,
    writer,
    columns,
    jobDirectory: job.directory,
    bufferBytes: buffer,
    loadFormat: (name) => importPlugin(installed, 'format', name),
    formatExtensions: extensions,
  });
}
