import { BATCH_BYTES, DataxError, MAX_CELL_BYTES } from '@datax/core/plugin';
import { HEADER_BYTES, MAX_PAYLOAD } from './packets.js';

/** With less room than this left, a read is not worth its system call. */
const MIN_READ = 8 * 1024;
/** No server sends a larger packet. */
const MAX_ROW_BYTES = 4 * MAX_CELL_BYTES;

export interface PacketHandler {
  /** May take whole packets straight from the slab. Returns where it stopped. */
  scan(slab: Buffer, start: number, end: number): number;
  packet(payload: Buffer, sequence: number): void;
  /** The bytes that follow will be in another slab. */
  slabEnded(): void;
}

/**
 * Cuts received bytes into packets. The socket reads straight into slabs the size of a batch. A slab is never written
 * twice, so batches may point into it.
 */
export class Inbox {
  private slab = Buffer.allocUnsafe(4 * MIN_READ);
  private start = 0;
  private end = 0;
  private parts: Buffer[] = [];

  constructor(private readonly handler: PacketHandler) {}

  get isEmpty(): boolean {
    return this.start === this.end && this.parts.length === 0;
  }

  /** Where the next bytes go. */
  room(): Buffer {
    return this.slab.subarray(this.end);
  }

  /** For bytes that arrived elsewhere, as they do under TLS. */
  copyIn(chunk: Buffer): void {
    for (let at = 0; at < chunk.length; ) {
      const count = chunk.copy(this.slab, this.end, at);
      at += count;
      this.filled(count);
    }
  }

  /** Says that `count` bytes were put into `room`. */
  filled(count: number): void {
    const { slab, handler } = this;
    this.end += count;
    let needed = HEADER_BYTES;
    for (;;) {
      if (this.parts.length === 0) this.start = handler.scan(slab, this.start, this.end);
      const { start } = this;
      const available = this.end - start;
      needed = available < HEADER_BYTES ? HEADER_BYTES : HEADER_BYTES + slab.readUIntLE(start, 3);
      if (available < needed) break;
      this.start += needed;
      this.deliver(slab.subarray(start + HEADER_BYTES, start + needed), slab[start + 3]);
    }
    const fits = this.start + needed <= slab.length;
    // A large packet that is nearly complete must not be moved for the sake of its last few bytes.
    if (fits && (slab.length - this.end >= MIN_READ || needed > MIN_READ)) return;
    handler.slabEnded();
    this.slab = Buffer.allocUnsafe(Math.max(BATCH_BYTES, needed + MIN_READ));
    this.end = slab.copy(this.slab, 0, this.start, this.end);
    this.start = 0;
  }

  private deliver(payload: Buffer, sequence: number): void {
    if (payload.length < MAX_PAYLOAD && this.parts.length === 0) {
      this.handler.packet(payload, sequence);
      return;
    }
    if (this.parts.push(payload) * MAX_PAYLOAD > MAX_ROW_BYTES + 2 * MAX_PAYLOAD) {
      throw new DataxError('job', `the server sent a row of more than ${MAX_ROW_BYTES >> 20} MB`);
    }
    if (payload.length < MAX_PAYLOAD) this.handler.packet(Buffer.concat(this.parts.splice(0)), sequence);
  }
}
