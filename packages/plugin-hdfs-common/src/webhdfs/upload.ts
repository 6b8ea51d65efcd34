import type { FileSink } from '@datax/plugin-file-common';
import type { Call } from './client.js';
import type { DataLink, DataNodes } from './data-nodes.js';
import { explain, Failure } from './failure.js';

/** Each piece has the read timeout to itself, however slow the link. */
const PIECE_BYTES = 1 << 20;

export interface UploadTarget {
  path: string;
  parameters: Call['parameters'];
  /** After this long with nothing to send, a request to a gateway is ended. */
  idleMs: number;
  storedSize(): Promise<number | undefined>;
}

/** Streams a new file. HttpFS drops a request that idles for a minute, so there a pause is bridged with APPEND. */
export class Upload implements FileSink {
  private link?: DataLink;
  private isCreated = false;
  private size = 0;
  private idleTimer?: NodeJS.Timeout;
  private pausing?: Promise<void>;

  constructor(
    private readonly dataNodes: DataNodes,
    private readonly target: UploadTarget,
  ) {}

  write(bytes: Uint8Array): Promise<void> {
    return this.step(async () => {
      const { exchange, isGateway } = this.link ?? (await this.connect());
      for (let from = 0; from < bytes.length; from += PIECE_BYTES) {
        await exchange.write(bytes.subarray(from, from + PIECE_BYTES));
      }
      this.size += bytes.length;
      if (isGateway) this.idleTimer = setTimeout(() => this.pause(), this.target.idleMs).unref();
    });
  }

  close(): Promise<void> {
    return this.step(async () => {
      if (!this.isCreated) await this.connect();
      await this.endRequest();
      // Older DataNodes answer 201 even when closing the file failed.
      const stored = await this.target.storedSize();
      if (stored !== this.size) throw new Failure('broken', `${stored ?? 0} of its ${this.size} bytes were stored`);
    });
  }

  async abandon(): Promise<void> {
    clearTimeout(this.idleTimer);
    this.link?.exchange.destroy();
  }

  private async step(action: () => Promise<void>): Promise<void> {
    clearTimeout(this.idleTimer);
    try {
      await this.pausing;
      await action();
    } catch (error) {
      await this.abandon();
      throw explain(error, `write ${this.target.path}`);
    }
  }

  private async connect(): Promise<DataLink> {
    const { path, parameters } = this.target;
    this.link = await this.dataNodes.connect(
      this.isCreated
        ? { method: 'POST', op: 'APPEND', path }
        : { method: 'PUT', op: 'CREATE', path, parameters: { ...parameters, overwrite: 'false' } },
    );
    this.isCreated = true;
    return this.link;
  }

  private pause(): void {
    this.pausing = this.endRequest();
    // The next step reports it.
    this.pausing.catch(() => {});
  }

  private async endRequest(): Promise<void> {
    if (!this.link) return;
    const { exchange } = this.link;
    const { statusCode } = await exchange.response();
    if (statusCode !== 200 && statusCode !== 201) throw await exchange.refusal();
    await exchange.text();
    this.link = undefined;
  }
}
