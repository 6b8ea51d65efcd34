import type { Part } from '@aws-sdk/client-s3';
import { type Context, DataxError } from '@datax/core/plugin';
import { type FileSink, mapConcurrently, type ObjectStore, type Upload } from '@datax/plugin-file-common';
import { createClient } from './client.js';
import type { Connection, Scheme } from './connection.js';
import { ignoreMissing, Objects } from './objects.js';
import { defaultPartMiB, PartSink } from './part-sink.js';
import { sdk } from './sdk.js';

const TAG = 'datax-run';

/** Adds multipart uploads, which are the only way in which we write. */
export class Bucket extends Objects implements ObjectStore {
  private readonly isAmazon: boolean;
  private readonly partMiB: number;

  constructor(
    scheme: Scheme,
    private readonly connection: Connection,
    { signal, bufferBytes }: Context,
  ) {
    const { client, isAmazon } = createClient(connection);
    super(client, scheme, connection.bucket, signal);
    this.isAmazon = isAmazon;
    this.partMiB = connection.blockSizeInMB ?? defaultPartMiB(bufferBytes);
  }

  async startUpload(path: string, tag: string): Promise<Upload> {
    const command = new sdk.CreateMultipartUploadCommand({
      ...this.address(path),
      Metadata: { [TAG]: tag },
      ServerSideEncryption: this.connection.encrypt ? 'AES256' : undefined,
    });
    const { UploadId } = await this.request(`create ${path}`, (options) => this.client.send(command, options));
    if (!UploadId) throw new DataxError('job', `cannot create ${path}: the server started no upload`);
    return { path, id: UploadId };
  }

  writeUpload(upload: Upload): FileSink {
    return new PartSink(this.partMiB, (PartNumber, Body, abandoned) => {
      const command = new sdk.UploadPartCommand({ ...this.uploadAddress(upload), PartNumber, Body });
      return this.request(`write ${upload.path}`, ({ abortSignal }) =>
        this.client.send(command, { abortSignal: AbortSignal.any([abortSignal, abandoned]) }),
      );
    });
  }

  async uploadSize(upload: Upload): Promise<number | undefined> {
    return (await this.listParts(upload))?.reduce((sum, { Size = 0 }) => sum + Size, 0);
  }

  async completeUpload(upload: Upload): Promise<void> {
    const Parts = (await this.listParts(upload))?.map(({ PartNumber, ETag }) => ({ PartNumber, ETag }));
    const command = new sdk.CompleteMultipartUploadCommand({
      ...this.uploadAddress(upload),
      MultipartUpload: { Parts },
    });
    const action = `publish ${upload.path}`;
    if (Parts && (await this.request(action, (options) => this.client.send(command, options).catch(ignoreMissing))))
      return;
    // The SDK may have repeated a request whose answer was lost. The next attempt looks at the object.
    throw new DataxError('transient', `cannot ${action}: its upload is no longer open`);
  }

  async abortUpload(upload: Upload): Promise<void> {
    const command = new sdk.AbortMultipartUploadCommand(this.uploadAddress(upload));
    await this.request(`abort the upload to ${upload.path}`, (options) =>
      this.client.send(command, options).catch(ignoreMissing),
    );
  }

  async listUploads(directory: string, likely: readonly string[]): Promise<Upload[]> {
    const prefix = this.keyPrefix(directory);
    const found = await this.uploadsWithPrefix(prefix);
    if (this.isAmazon || (prefix && found.length > 0)) return found;
    // MinIO takes a prefix for a whole key. Given none, it lists the uploads that it has seen since it started.
    const prefixes = [...(prefix && ['']), ...new Set(likely.map((path) => this.address(path).Key))];
    const all = [found, ...(await mapConcurrently(prefixes, (one) => this.uploadsWithPrefix(one)))].flat();
    return all.filter(({ path }) => path.startsWith(`${directory}/`));
  }

  async readTag(path: string): Promise<string | undefined> {
    return (await this.head(path))?.Metadata?.[TAG];
  }

  private uploadAddress({ path, id }: Upload): { Bucket: string; Key: string; UploadId: string } {
    return { ...this.address(path), UploadId: id };
  }

  private async listParts(upload: Upload): Promise<Part[] | undefined> {
    const parts: Part[] = [];
    for (let PartNumberMarker: string | undefined; ; ) {
      const command = new sdk.ListPartsCommand({ ...this.uploadAddress(upload), PartNumberMarker });
      const page = await this.request(`list the parts of ${upload.path}`, (options) =>
        this.client.send(command, options).catch(ignoreMissing),
      );
      if (!page) return undefined;
      parts.push(...(page.Parts ?? []));
      if (!page.IsTruncated) return parts;
      PartNumberMarker = page.NextPartNumberMarker;
    }
  }

  private async uploadsWithPrefix(Prefix: string): Promise<Upload[]> {
    const uploads: Upload[] = [];
    for (let marker = {}; ; ) {
      const command = new sdk.ListMultipartUploadsCommand({ Bucket: this.bucket, Prefix, ...marker });
      const page = await this.request(`list the uploads in ${this.root}`, (options) =>
        this.client.send(command, options),
      );
      for (const { Key, UploadId = '' } of page.Uploads ?? [])
        uploads.push({ path: `${this.root}/${Key}`, id: UploadId });
      if (!page.IsTruncated || !(page.NextKeyMarker || page.NextUploadIdMarker)) return uploads;
      marker = { KeyMarker: page.NextKeyMarker, UploadIdMarker: page.NextUploadIdMarker };
    }
  }
}
