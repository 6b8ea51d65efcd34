import { expect } from 'vitest';
import type { FileSystem } from '../../packages/plugin-file-common/src/index.js';
import type { ConnectionOptions } from '../../packages/plugin-hdfs-common/src/config/options.js';
import { connect } from '../../packages/plugin-hdfs-common/src/connect.js';
import { afterFile, type FaultProxy, startProxy } from '../support/index.js';

const log = { debug() {}, info() {}, warn() {}, error() {} };

/** The plugins' file system, with no job around it and none of this machine's Hadoop settings. */
export async function openHdfs(
  options: Partial<ConnectionOptions>,
  { env = {}, signal = new AbortController().signal }: { env?: NodeJS.ProcessEnv; signal?: AbortSignal } = {},
): Promise<FileSystem> {
  const system = await connect(options as ConnectionOptions, { log, signal }, env);
  afterFile(() => system.close?.());
  return system;
}

export async function readRange(system: FileSystem, path: string, start: number, end: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of system.read(path, start, end)) chunks.push(chunk);
  return Buffer.concat(chunks);
}

export async function writeFile(system: FileSystem, path: string, ...parts: (string | Buffer)[]): Promise<void> {
  const sink = await system.create(path);
  for (const part of parts) await sink.write(Buffer.from(part));
  await sink.close();
}

/** Lines that each state their own number, so that any lost, doubled or moved byte shows. */
export function numberedLines(count: number): Buffer {
  return Buffer.from(Array.from({ length: count }, (_, index) => `${index},line ${index}\n`).join(''));
}

export async function proxyTo(url: string): Promise<FaultProxy & { url: string }> {
  const { hostname, port } = new URL(url);
  const proxy = await startProxy({ host: hostname, port: Number(port) });
  return Object.assign(proxy, { url: `http://${proxy.host}:${proxy.port}` });
}

/** Matches the error that a plugin hands to the engine. */
export const failure = (kind: 'job' | 'transient', message: RegExp | string, fix?: RegExp) => ({
  name: 'DataxError',
  kind,
  message: expect.stringMatching(message),
  ...(fix && { fix: expect.stringMatching(fix) }),
});
