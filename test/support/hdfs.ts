import { randomBytes } from 'node:crypto';
import type { HdfsEndpoint } from '../services/hdfs.js';
import { afterFile } from './cleanup.js';
import { sharedServer } from './servers.js';

export interface HdfsEntry {
  /** Relative to the directory that was listed. */
  name: string;
  directory: boolean;
  size: number;
  owner: string;
  /** As in `rw-r--r--`. */
  permission: string;
  blockSize: number;
  replication: number;
}

/** A directory on HDFS, seen through Hadoop's own RPC client as the superuser. Names are relative to it. */
export class HdfsFolder {
  constructor(
    readonly endpoint: HdfsEndpoint,
    readonly path: string,
  ) {}

  /** The options with which hdfsreader and hdfswriter reach the cluster. */
  get connection(): { defaultFS: string; webhdfs: string } {
    return { defaultFS: this.endpoint.defaultFS, webhdfs: this.endpoint.webhdfs };
  }

  async put(files: Record<string, string | Uint8Array>, blockSize = 128 << 20): Promise<void> {
    for (const [name, content] of Object.entries(files)) {
      await this.send('put', [`${this.path}/${name}`, blockSize], content);
    }
  }

  read(name: string): Promise<Buffer> {
    return this.send('read', [`${this.path}/${name}`]);
  }

  /** Everything below `name`, at any depth, hidden names included. */
  list(name = ''): Promise<HdfsEntry[]> {
    return this.command('list', `${this.path}/${name}`);
  }

  /** The text of every file below `name`, by its name from there. */
  async texts(name = '.'): Promise<Record<string, string>> {
    const texts: Record<string, string> = {};
    for (const entry of await this.list(name)) {
      if (!entry.directory) texts[entry.name] = (await this.read(`${name}/${entry.name}`)).toString();
    }
    return texts;
  }

  /** One of the commands of `HdfsCluster.java`, such as `('dfs', '-chmod', '700', path)`. */
  async command<Result>(name: string, ...args: (string | number)[]): Promise<Result> {
    return JSON.parse((await this.send(name, args)).toString());
  }

  private async send(name: string, args: (string | number)[], body?: string | Uint8Array): Promise<Buffer> {
    const url = `${this.endpoint.control}/${name}?${args.map(encodeURIComponent).join('&')}`;
    const response = await fetch(url, { method: 'POST', body, headers: { connection: 'close' } });
    const bytes = Buffer.from(await response.arrayBuffer());
    if (!response.ok) throw new Error(`hdfs ${name} ${args.join(' ')}: ${bytes}`);
    return bytes;
  }
}

/** A new directory that anyone may write to, on the shared cluster unless another is given. */
export async function scratchHdfs(
  files: Record<string, string | Uint8Array> = {},
  server?: HdfsEndpoint,
): Promise<HdfsFolder> {
  const folder = new HdfsFolder(server ?? (await sharedServer('hdfs')), `/test-${randomBytes(6).toString('hex')}`);
  await folder.command('dfs', '-mkdir', folder.path);
  await folder.command('dfs', '-chmod', '777', folder.path);
  if (!server) afterFile(() => folder.command('dfs', '-rm', '-r', '-f', folder.path));
  await folder.put(files);
  return folder;
}
