import { ByteWriter } from '@datax/core/plugin';
import type { BlockCodec } from '@datax/format-common';
import { CHUNK_HEADER_BYTES } from '../layout.js';

export const BLOCK_BYTES = 128 * 1024;

/** One stream of a stripe. Encoders write to `out`, and `spill` moves whole blocks from there into `chunks`. */
export class OutStream {
  readonly out = new ByteWriter(1024);
  private chunks: Buffer[] = [];
  private storedBytes = 0;

  constructor(
    readonly kind: number,
    private readonly codec: BlockCodec | undefined,
  ) {}

  get size(): number {
    return this.storedBytes + this.out.length;
  }

  /** Where a reader must seek to for the next byte. */
  position(): number[] {
    this.spill();
    return this.codec ? [this.storedBytes, this.out.length] : [this.size];
  }

  spill(): void {
    const { length } = this.out;
    if (length >= BLOCK_BYTES) this.store(this.codec ? length - (length % BLOCK_BYTES) : length);
  }

  /** Hands over the stored form of all that was written, and starts again. */
  take(): Buffer[] {
    this.store(this.out.length);
    const { chunks } = this;
    this.chunks = [];
    this.storedBytes = 0;
    return chunks;
  }

  private store(count: number): void {
    const { out, codec } = this;
    for (let start = 0; start < count; start += codec ? BLOCK_BYTES : count) {
      const block = out.buffer.subarray(start, codec ? Math.min(count, start + BLOCK_BYTES) : count);
      const chunk = codec ? compressedChunk(block, codec) : Buffer.from(block);
      this.chunks.push(chunk);
      this.storedBytes += chunk.length;
    }
    out.buffer.copyWithin(0, count, out.length);
    out.length -= count;
  }
}

function compressedChunk(block: Buffer, codec: BlockCodec): Buffer {
  const packed = codec.compress(block);
  const body = packed.length < block.length ? packed : block;
  const chunk = Buffer.allocUnsafe(CHUNK_HEADER_BYTES + body.length);
  chunk.writeUIntLE(body.length * 2 + (body === block ? 1 : 0), 0, CHUNK_HEADER_BYTES);
  chunk.set(body, CHUNK_HEADER_BYTES);
  return chunk;
}

/** The stored form of an index or a footer. */
export function stored(bytes: Uint8Array, codec: BlockCodec | undefined): Buffer {
  const stream = new OutStream(-1, codec);
  stream.out.putBytes(bytes);
  return Buffer.concat(stream.take());
}
