import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterFile } from './cleanup.js';
import { REPOSITORY, tempFolder } from './folders.js';

export const CLI = join(REPOSITORY, 'packages/cli/dist/bin.js');

export interface CliOptions {
  /** Added to this process's environment. */
  env?: Record<string, string | undefined>;
  cwd?: string;
  /** `DATAX_HOME`. The default is a new folder; pass an earlier result's `home` to resume. */
  home?: string;
  /** Written to standard input, which is then closed. */
  input?: string | Uint8Array;
}

export interface CliResult {
  code: number | null;
  signal: NodeJS.Signals | null;
  stdout: string;
  stderr: string;
  home: string;
}

export interface RunningCli<Result = CliResult> {
  child: ChildProcessWithoutNullStreams;
  home: string;
  /** What it has printed so far. */
  output: { stdout: string; stderr: string };
  done: Promise<Result>;
}

export interface JobResult extends CliResult {
  jobFile: string;
  /** The parsed `--report`, or undefined if none was written. */
  // biome-ignore lint/suspicious/noExplicitAny: tests state the shape by asserting it
  report: any;
  /** The reject file's lines, parsed. */
  // biome-ignore lint/suspicious/noExplicitAny: as above
  rejects: any[];
}

/** Starts the built CLI, for tests that send it signals or watch it run. */
export function spawnDatax(args: string[], options: CliOptions = {}): RunningCli {
  const home = options.home ?? options.env?.DATAX_HOME ?? tempFolder();
  const child = spawn(process.execPath, [CLI, ...args], {
    cwd: options.cwd ?? home,
    // With extra authorities, Node parses all its certificates at each start.
    env: { ...process.env, FORCE_COLOR: undefined, NODE_EXTRA_CA_CERTS: undefined, ...options.env, DATAX_HOME: home },
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text: string) => {
      output[stream] += text;
    });
  }
  // The CLI may exit without reading its input.
  child.stdin.on('error', () => {}).end(options.input);
  const done = new Promise<CliResult>((resolve, reject) => {
    child.on('error', reject).on('close', (code, signal) => resolve({ code, signal, ...output, home }));
  });
  afterFile(() => child.kill('SIGKILL') && done);
  return { child, home, output, done };
}

/** Runs the built CLI to its end, whatever the exit code. */
export function datax(args: string[], options?: CliOptions): Promise<CliResult> {
  return spawnDatax(args, options).done;
}

/** Saves a job, given as an object or as text, and returns the file's path. */
export function writeJobFile(job: object | string): string {
  return join(tempFolder({ 'job.json': typeof job === 'string' ? job : JSON.stringify(job, null, 2) }), 'job.json');
}

/** Starts `datax run JOB --report FILE ...args`. */
export function spawnJobFile(job: object | string, args: string[] = [], options?: CliOptions): RunningCli<JobResult> {
  const jobFile = writeJobFile(job);
  const reportFile = join(jobFile, '../report.json');
  const running = spawnDatax(['run', jobFile, '--report', reportFile, ...args], options);
  const done = running.done.then((result) => {
    const report = existsSync(reportFile) ? JSON.parse(readFileSync(reportFile, 'utf8')) : undefined;
    const lines = report?.rejectFile ? readFileSync(report.rejectFile, 'utf8').split('\n').filter(Boolean) : [];
    return { ...result, jobFile, report, rejects: lines.map((line) => JSON.parse(line)) };
  });
  return { ...running, done };
}

export function runJobFile(job: object | string, args?: string[], options?: CliOptions): Promise<JobResult> {
  return spawnJobFile(job, args, options).done;
}
