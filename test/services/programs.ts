import { type SpawnOptions, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { buffer } from 'node:stream/consumers';

export interface RunOptions extends Pick<SpawnOptions, 'cwd' | 'uid' | 'gid'> {
  /** Added to this process's environment. */
  env?: Record<string, string | undefined>;
  input?: string | Uint8Array;
}

export function findProgram(name: string, preferredFolders: string[] = []): string | undefined {
  return [...preferredFolders, ...(process.env.PATH ?? '').split(delimiter), '/usr/sbin']
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

export function requireProgram(name: string, preferredFolders: string[] = []): string {
  const path = findProgram(name, preferredFolders);
  if (!path) throw new Error(`The tests need the program "${name}". Run: npm run services -- install`);
  return path;
}

/** Resolves to the program's output. Throws, with what it printed, unless it exits with 0. */
export async function runForBytes(program: string, args: string[], options: RunOptions = {}): Promise<Buffer> {
  const { input, env, ...rest } = options;
  const child = spawn(program, args, { ...rest, env: { ...process.env, ...env } });
  // A program that fails early closes its input; its exit code tells why.
  child.stdin.on('error', () => {}).end(input);
  const [code, stdout, stderr] = await Promise.all([
    new Promise((resolve, reject) => child.on('error', reject).on('close', (code, signal) => resolve(code ?? signal))),
    buffer(child.stdout),
    buffer(child.stderr),
  ]);
  if (code !== 0) throw new Error(`${program} ended with ${code}: ${stderr}${stdout.subarray(-4000)}`);
  return stdout;
}

export async function run(program: string, args: string[], options: RunOptions = {}): Promise<string> {
  return (await runForBytes(program, args, options)).toString();
}

export const isRoot = process.getuid?.() === 0;
