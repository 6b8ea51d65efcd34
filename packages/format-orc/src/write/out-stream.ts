import { type BlockCodec, HeapBytes } from '@datax/format-common';
import { CHUNK_HEADER_BYTES } from '../layout.js';
import type { Tools } from './kernel.js';

export const BLOCK_BYTES = 128 * 1024;

/** The header and the body of a chunk. */
function compressedChunk(block: Uint8Array, codec: BlockCodec): Uint8Array[] {
  const packed = codec.compress(block);
  const body = packed.length < block.length ? packed : block;
  const header = Buffer.alloc(CHUNK_HEADER_BYTES);
  header.writeUIntLE(body.length * 2 + (body === block ? 1 : 0), 0, CHUNK_HEADER_BYTES);
  return [header, body];
}

/** One stream of a stripe. Encoders write to `out`, and `spill` moves whole blocks from there into `chunks`. */
export class OutStream {
  out: HeapBytes;
  private chunks: HeapBytes[] = [];
  private storedBytes = 0;

  constructor(
    readonly kind: number,
    protected readonly tools: Tools,
  ) {
    this.out = new HeapBytes(tools.buffers.heap);
  }

  get size(): number {
    return this.storedBytes + this.out.length;
  }

  /** Where a reader must seek to for the next byte. */
  position(): number[] {
    this.spill();
    return this.tools.codec ? [this.storedBytes, this.out.length] : [this.size];
  }

  spill(): void {
    const { length } = this.out;
    if (length >= BLOCK_BYTES) this.store(this.tools.codec ? length - (length % BLOCK_BYTES) : length);
  }

  /** Hands over the stored form of all that was written, and starts again. */
  take(): HeapBytes[] {
    this.store(this.out.length);
    this.out.free();
    this.out = new HeapBytes(this.tools.buffers.heap);
    this.storedBytes = 0;
    return this.chunks.splice(0);
  }

  private store(count: number): void {
    const { codec, buffers } = this.tools;
    const step = codec ? BLOCK_BYTES : count;
    for (let start = 0; start < count; start += step) {
      const block = this.out.view().subarray(start, Math.min(count, start + step));
      const chunk = buffers.heap.copyOf(...(codec ? compressedChunk(block, codec) : [block]));
      this.chunks.push(chunk);
      this.storedBytes += chunk.length;
    }
    this.out.shift(count);
  }
}

/** The stored form of an index or a footer. */
export function stored(bytes: Uint8Array, codec: BlockCodec | undefined): Uint8Array {
  if (!codec) return bytes;
  const parts: Uint8Array[] = [];
  for (let start = 0; start < bytes.length; start += BLOCK_BYTES) {
    parts.push(...compressedChunk(bytes.subarray(start, start + BLOCK_BYTES), codec));
  }
  return Buffer.concat(parts);
}
