import type { Readable } from 'node:stream';
import type { HeadObjectCommandOutput, S3Client } from '@aws-sdk/client-s3';
import { BATCH_BYTES, DataxError, isDataxError } from '@datax/core/plugin';
import type { FileEntry, FileStore } from '@datax/plugin-file-common';
import { httpStatus, toDataxError } from './client.js';
import type { Scheme } from './connection.js';
import { sdk } from './sdk.js';

/** How often in a row a download may break without bringing a byte. */
const MAX_RECONNECTS = 2;

const directoryEntry = (path: string): FileEntry => ({ path, directory: true, size: 0, modified: 0 });

/** The objects of one bucket as files, with paths such as `s3://bucket/key`. */
export class Objects implements FileStore {
  protected readonly root: string;

  constructor(
    protected readonly client: S3Client,
    scheme: Scheme,
    protected readonly bucket: string,
    protected readonly signal: AbortSignal,
  ) {
    this.root = `${scheme}://${bucket}`;
  }

  resolve(path: string): string {
    const [, bucket = this.bucket, key] = /^(?:(?:s3[an]?|oss):\/\/([^/]*))?\/*(.*?)\/*$/s.exec(path) as string[];
    if (bucket === this.bucket) return key ? `${this.root}/${key}` : this.root;
    throw new DataxError('job', `${path} is not in the bucket ${this.bucket}`, {
      path: 'object',
      fix: 'Give only the key here.',
    });
  }

  async stat(path: string): Promise<FileEntry | undefined> {
    let refusal: unknown;
    const head =
      path === this.root
        ? undefined
        : await this.head(path).catch((error) => {
            // The answer to HEAD has no body, so only the listing can tell why it was refused.
            if (!isDataxError(error) || error.kind !== 'job') throw error;
            refusal = error;
          });
    const file = head ? this.fileEntry(path, head.ContentLength, head.LastModified, head.ETag) : undefined;
    // Some tools mark a directory with an empty object of its name.
    if (file && file.size > 0) return file;
    const { Contents = [], CommonPrefixes = [] } = await this.listPage(path, '', { MaxKeys: 1 });
    if (path === this.root || Contents.length + CommonPrefixes.length > 0) return directoryEntry(path);
    if (refusal) throw refusal;
    return file;
  }

  async list(directory: string, prefix = ''): Promise<FileEntry[]> {
    const entries: FileEntry[] = [];
    let ContinuationToken: string | undefined;
    do {
      const page = await this.listPage(directory, prefix, { ContinuationToken });
      for (const { Prefix = '' } of page.CommonPrefixes ?? [])
        entries.push(directoryEntry(`${this.root}/${Prefix.slice(0, -1)}`));
      for (const { Key = '', Size, LastModified, ETag } of page.Contents ?? [])
        if (!Key.endsWith('/')) entries.push(this.fileEntry(`${this.root}/${Key}`, Size, LastModified, ETag));
      ContinuationToken = page.IsTruncated ? page.NextContinuationToken : undefined;
      if (page.IsTruncated && !ContinuationToken)
        throw new DataxError('job', `the server cut the listing of ${directory} short, and gave no way to go on`);
    } while (ContinuationToken);
    return entries;
  }

  /** A server may close a download that waits for a slow writer, so it goes on from where it broke. */
  async *read(path: string, start: number, end: number, chunkBytes = BATCH_BYTES): AsyncGenerator<Buffer> {
    let offset = start;
    let IfMatch: string | undefined;
    let held: Buffer[] = [];
    let heldFrom = start;
    for (let failures = 0; offset < end; ) {
      const command = new sdk.GetObjectCommand({ ...this.address(path), Range: `bytes=${offset}-${end - 1}`, IfMatch });
      const response = await this.request(`read ${path}`, (options) => this.client.send(command, options));
      const body = response.Body as Readable;
      IfMatch = response.ETag;
      try {
        if (response.ContentLength !== end - offset) throw new Error('it has changed, or the server ignores ranges');
        for await (const chunk of body) {
          failures = 0;
          held.push(chunk);
          offset += chunk.length;
          if (offset - heldFrom < chunkBytes && offset < end) continue;
          yield Buffer.concat(held);
          held = [];
          heldFrom = offset;
        }
      } catch (cause) {
        this.signal.throwIfAborted();
        const error = toDataxError(cause, `read ${path}`);
        if (!isDataxError(error) || error.kind !== 'transient' || ++failures > MAX_RECONNECTS) throw error;
      } finally {
        body.destroy();
      }
    }
  }

  async remove(path: string): Promise<void> {
    const command = new sdk.DeleteObjectCommand(this.address(path));
    await this.request(`remove ${path}`, (options) => this.client.send(command, options));
  }

  async close(): Promise<void> {
    this.client.destroy();
  }

  protected address(path: string): { Bucket: string; Key: string } {
    return { Bucket: this.bucket, Key: path.slice(this.root.length + 1) };
  }

  protected keyPrefix(directory: string): string {
    return directory === this.root ? '' : `${this.address(directory).Key}/`;
  }

  protected request<Result>(
    action: string,
    send: (options: { abortSignal: AbortSignal }) => Promise<Result>,
  ): Promise<Result> {
    // Requests run side by side, and Node warns of a signal with many listeners.
    return send({ abortSignal: AbortSignal.any([this.signal]) }).catch((cause) => {
      this.signal.throwIfAborted();
      throw toDataxError(cause, action);
    });
  }

  protected head(path: string): Promise<HeadObjectCommandOutput | undefined> {
    const command = new sdk.HeadObjectCommand(this.address(path));
    return this.request(`read ${path}`, (options) => this.client.send(command, options).catch(ignoreMissing));
  }

  private listPage(directory: string, prefix: string, page: { MaxKeys?: number; ContinuationToken?: string }) {
    const Prefix = this.keyPrefix(directory) + prefix;
    // Without a delimiter, the first page is sure to have a key if there is one.
    const command = new sdk.ListObjectsV2Command({
      Bucket: this.bucket,
      Prefix,
      Delimiter: page.MaxKeys ? undefined : '/',
      ...page,
    });
    return this.request(`list ${directory}`, (options) => this.client.send(command, options));
  }

  private fileEntry(path: string, size = 0, time = new Date(0), etag = ''): FileEntry {
    // A listing may give milliseconds, and HEAD never does.
    const modified = Math.floor(time.getTime() / 1000) * 1000;
    const version = etag.replaceAll('"', '').toLowerCase();
    const identity = JSON.stringify([this.address(path), version, modified]);
    return { path, directory: false, size, modified, version, identity };
  }
}

export function ignoreMissing(error: unknown): undefined {
  if (httpStatus(error) !== 404) throw error;
}
