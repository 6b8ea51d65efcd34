import type { ClientRequest, IncomingMessage } from 'node:http';
import type { Timeouts } from '../config/tuning.js';
import { Failure, networkFailure, responseFailure } from './failure.js';

/** Room for a listing of a million files in one reply, from a server that cannot page. */
const MAX_REPLY_BYTES = 400 << 20;

/** One HTTP request and its response. Time runs only while we wait, so a slow peer in the job causes no timeout. */
export class Exchange {
  private isConnected = false;
  private timedOut = false;
  private incoming?: IncomingMessage;
  private failure?: unknown;
  private wake?: () => void;

  constructor(
    private readonly request: ClientRequest,
    readonly url: URL,
    private readonly timeouts: Timeouts,
  ) {
    const wake = () => this.wake?.();
    const onError = (error: Error) => this.destroy(networkFailure(error, url.origin, this.isConnected));
    const onConnect = () => {
      this.isConnected = true;
      wake();
    };
    request.on('error', onError).on('drain', wake);
    request.on('socket', (socket) => {
      if (request.reusedSocket) return onConnect();
      socket.once(url.protocol === 'https:' ? 'secureConnect' : 'connect', onConnect);
      // After an early answer, Node takes a last write that failed for done, and stops listening before its error comes.
      socket.on('error', () => {});
    });
    request.on('response', (response) => {
      this.incoming = response.on('error', onError).on('readable', wake).on('end', wake);
      wake();
    });
  }

  /** Whether it failed as it does when the server has closed a connection that lay idle. */
  get wasStale(): boolean {
    return this.request.reusedSocket && !this.timedOut;
  }

  connected(): Promise<void> {
    return this.until(() => this.isConnected, this.timeouts.connectMs);
  }

  /** Sends part of the request's body. A server that answers before the body ends is refusing it. */
  async write(bytes: Uint8Array): Promise<void> {
    await this.until(() => this.incoming !== undefined || (!this.failure && !this.request.writableNeedDrain));
    if (this.incoming) throw await this.refusal();
    this.request.write(bytes);
  }

  /** Ends the request, and waits for the head of the response. */
  async response(): Promise<IncomingMessage> {
    if (!this.request.writableEnded) this.request.end();
    await this.until(() => this.incoming !== undefined);
    return this.incoming as IncomingMessage;
  }

  async *body(): AsyncGenerator<Buffer> {
    const response = await this.response();
    try {
      for (;;) {
        await this.until(() => response.complete || (!response.destroyed && response.readableLength > 0));
        const chunk: Buffer | null = response.read();
        if (!chunk) return;
        yield chunk;
      }
    } finally {
      if (response.complete) response.removeAllListeners('readable').resume();
      else this.destroy();
    }
  }

  async text(): Promise<string> {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of this.body()) {
      size += chunk.length;
      if (size > MAX_REPLY_BYTES) throw new Failure('refused', `the reply is over ${MAX_REPLY_BYTES >> 20} MB`);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks).toString();
  }

  /** Reads a response that was not the one hoped for. */
  async refusal(): Promise<Failure> {
    await this.until(() => this.incoming !== undefined);
    const { statusCode = 0, statusMessage = '' } = this.incoming as IncomingMessage;
    return responseFailure(statusCode, statusMessage, await this.text(), this.url.origin);
  }

  destroy(reason: unknown = new Error('The request was given up.')): void {
    this.failure ??= reason;
    // Closing the connection would drop the part of a whole response that is still unread.
    if (!this.incoming?.complete) this.request.destroy();
    this.wake?.();
  }

  private async until(condition: () => boolean, limitMs = this.timeouts.readMs): Promise<void> {
    if (condition()) return;
    const timer = setTimeout(() => {
      this.timedOut = true;
      const message = `${this.url.origin} gave no answer for ${limitMs / 1000} s`;
      this.destroy(new Failure(this.isConnected ? 'broken' : 'unreachable', message));
    }, limitMs);
    try {
      while (!condition()) {
        if (this.failure) throw this.failure;
        await new Promise<void>((resolve) => {
          this.wake = resolve;
        });
      }
    } finally {
      clearTimeout(timer);
    }
  }
}
