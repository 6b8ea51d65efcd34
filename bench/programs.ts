import { readFileSync, writeFileSync } from 'node:fs';
import { installFromDebian } from '../test/services/install.js';
import { findProgram, requireProgram, run } from '../test/services/programs.js';

export interface Command {
  argv: string[];
  env?: Record<string, string>;
  /** Files. */
  stdin?: string;
  stdout?: string;
}

export type Pipeline = Command[];

/**
 * Starts programs that wait for work, each under `wrapper`, and resolves to the function that ends them. Their CPU and
 * memory count, but they are ready before the clock starts.
 */
export type Standby = (wrapper: string[]) => Promise<() => Promise<void>>;

/** CPU and peak memory are sums over the programs. */
export interface Sample {
  seconds: number;
  cpuSeconds: number;
  megabytes: number;
}

/** Installs the package of that name on first use. */
export async function debianProgram(name: string): Promise<string> {
  await installFromDebian([name], () => findProgram(name) !== undefined);
  return name;
}

const quote = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

/** The arguments with which bash runs the pipeline, each program under `wrapper`. */
export function bashArguments(pipeline: Pipeline, wrapper: string[] = []): string[] {
  const commands = pipeline.map(({ argv, env = {}, stdin, stdout }) =>
    [
      ...Object.entries(env).map(([name, value]) => `${name}=${quote(value)}`),
      ...[...wrapper, ...argv].map(quote),
      ...(stdin ? ['<', quote(stdin)] : []),
      ...(stdout ? ['>', quote(stdout)] : []),
    ].join(' '),
  );
  return ['--norc', '-o', 'pipefail', '-c', commands.join(' | ')];
}

export const runPipeline = (pipeline: Pipeline): Promise<string> => run('bash', bashArguments(pipeline));

export async function measure(pipelines: Pipeline[], usageFile: string, standby?: Standby): Promise<Sample> {
  writeFileSync(usageFile, '');
  const time = [requireProgram('time'), '--append', `--output=${usageFile}`, '--format=%U %S %M'];
  const endStandby = await standby?.(time);
  // It would triple the time of `node -e 0`, and so flatter the ratio to that.
  const env = { NODE_EXTRA_CA_CERTS: undefined };
  const start = performance.now();
  const ends = await Promise.allSettled(
    pipelines.map((pipeline) => run('bash', bashArguments(pipeline, time), { env })),
  );
  const sample = { seconds: (performance.now() - start) / 1000, cpuSeconds: 0, megabytes: 0 };
  await endStandby?.();
  for (const end of ends) if (end.status === 'rejected') throw end.reason;
  for (const line of readFileSync(usageFile, 'utf8').trim().split('\n')) {
    const [user, system, kilobytes] = line.split(' ').map(Number);
    sample.cpuSeconds += user + system;
    sample.megabytes += kilobytes / 1024;
  }
  return sample;
}
