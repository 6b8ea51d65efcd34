import type { FileSink } from '@datax/plugin-file-common';

const MIB = 1 << 20;
/** S3 refuses a smaller part, unless it is the last. */
const MIN_PART_MIB = 5;
const MAX_PART_MIB = 1024;
const DEFAULT_PART_MIB = 10;
/** An upload has at most 10,000 parts. Doubling their size after each thousand makes room for over 2 TB. */
const PARTS_PER_DOUBLING = 1000;
const PARTS_IN_FLIGHT = 2;

export const defaultPartMiB = (bufferBytes = Infinity): number =>
  bufferBytes < PARTS_IN_FLIGHT * DEFAULT_PART_MIB * MIB ? MIN_PART_MIB : DEFAULT_PART_MIB;

type SendPart = (number: number, body: Buffer, signal: AbortSignal) => Promise<unknown>;

/** Cuts a file into the parts of an upload, and fills the next while earlier ones are on their way. */
export class PartSink implements FileSink {
  readonly copies = true;
  private readonly abandoned = new AbortController();
  /** Each gives back its buffer. */
  private readonly sending: Array<Promise<Buffer>> = [];
  private buffer?: Buffer;
  private filled = 0;
  private parts = 0;

  constructor(
    private readonly partMiB: number,
    private readonly sendPart: SendPart,
  ) {}

  async write(bytes: Uint8Array): Promise<void> {
    for (let done = 0; done < bytes.length; ) {
      this.buffer ??= await this.nextBuffer();
      const chunk = bytes.subarray(done, done + this.buffer.length - this.filled);
      this.buffer.set(chunk, this.filled);
      this.filled += chunk.length;
      done += chunk.length;
      if (this.filled === this.buffer.length) this.send(this.buffer);
    }
  }

  async close(): Promise<void> {
    // Even an empty file needs one part.
    if (this.filled > 0 || this.parts === 0) this.send(this.buffer ?? Buffer.alloc(0));
    await Promise.all(this.sending);
  }

  async abandon(): Promise<void> {
    this.abandoned.abort();
    await Promise.allSettled(this.sending);
  }

  private async nextBuffer(): Promise<Buffer> {
    const growth = 2 ** Math.floor(this.parts / PARTS_PER_DOUBLING);
    const size = Math.min(MAX_PART_MIB, Math.max(MIN_PART_MIB, this.partMiB) * growth) * MIB;
    const free = this.sending.length > PARTS_IN_FLIGHT - 1 ? await this.sending.shift() : undefined;
    return free?.length === size ? free : Buffer.allocUnsafe(size);
  }

  private send(buffer: Buffer): void {
    const sent = this.sendPart(++this.parts, buffer.subarray(0, this.filled), this.abandoned.signal).then(() => buffer);
    // A later call reports the failure.
    sent.catch(() => {});
    this.sending.push(sent);
    this.buffer = undefined;
    this.filled = 0;
  }
}
