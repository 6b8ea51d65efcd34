import { ByteWriter } from '@datax/core/plugin';
import { type BlockCodec, corrupt } from '@datax/format-common';
import { CHUNK_HEADER_BYTES } from '../layout.js';
import { tooLarge } from './limits.js';

export interface Compression {
  codec: BlockCodec;
  blockSize: number;
}

const EMPTY = Buffer.alloc(0);

const endsEarly = (): Error => corrupt('a column has fewer values than its stripe has rows');

/** One stream of a stripe, unpacked a chunk at a time. Decoders read `buffer` themselves and move `position`. */
export class InStream {
  buffer: Buffer;
  position = 0;
  private nextChunk: number;

  constructor(
    private readonly stored: Buffer,
    private readonly compression?: Compression,
  ) {
    this.buffer = compression ? EMPTY : stored;
    this.nextChunk = compression ? 0 : stored.length;
  }

  /** Puts the next `count` bytes in `buffer`, or all that remain. Call `checkEnd` after reading them. */
  prefetch(count: number): void {
    if (this.buffer.length - this.position >= count || this.nextChunk === this.stored.length) return;
    const parts = this.position < this.buffer.length ? [this.buffer.subarray(this.position)] : [];
    for (let size = this.buffer.length - this.position; size < count && this.nextChunk < this.stored.length; ) {
      const chunk = this.unpackChunk();
      parts.push(chunk);
      size += chunk.length;
    }
    this.buffer = parts.length === 1 ? parts[0] : Buffer.concat(parts);
    this.position = 0;
  }

  checkEnd(): void {
    if (this.position > this.buffer.length) throw endsEarly();
  }

  /** `out` grows only with bytes that exist, whatever `count` claims. */
  copyTo(out: ByteWriter, count: number): void {
    for (let left = count; left > 0; ) {
      this.prefetch(1);
      const size = Math.min(left, this.buffer.length - this.position);
      if (size === 0) throw endsEarly();
      out.putBytes(this.buffer, this.position, this.position + size);
      this.position += size;
      left -= size;
    }
  }

  /** The whole stream. */
  readAll(what: string, limit: number): Buffer {
    if (!this.compression) return this.stored;
    const out = new ByteWriter(this.stored.length);
    while (this.nextChunk < this.stored.length) {
      out.putBytes(this.unpackChunk());
      if (out.length > limit) throw tooLarge(what, limit);
    }
    return out.view();
  }

  private unpackChunk(): Buffer {
    const { stored } = this;
    const { codec, blockSize } = this.compression as Compression;
    const start = this.nextChunk + CHUNK_HEADER_BYTES;
    const header = start <= stored.length ? stored.readUIntLE(this.nextChunk, CHUNK_HEADER_BYTES) : 0;
    const end = start + (header >> 1);
    if (end > stored.length) throw corrupt('a compressed block runs past the end of its stream');
    this.nextChunk = end;
    const chunk = stored.subarray(start, end);
    return header & 1 ? chunk : codec.decompress(chunk, blockSize);
  }
}
