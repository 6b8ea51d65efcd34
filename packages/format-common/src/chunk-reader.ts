import { corrupt } from './corrupt.js';

/** Reads pieces of exact sizes from a stream of chunks. Memory grows only with bytes that really arrive. */
export class ChunkReader {
  /** How many bytes have been read or skipped. */
  position = 0;
  private held: Buffer = Buffer.alloc(0);
  private readonly chunks: AsyncIterator<Buffer>;

  constructor(chunks: AsyncIterable<Buffer>) {
    this.chunks = chunks[Symbol.asyncIterator]();
  }

  /** The bytes ahead: at least `count` of them, unless the stream ends first. */
  async peek(count: number): Promise<Buffer> {
    if (this.held.length >= count) return this.held;
    const parts = this.held.length > 0 ? [this.held] : [];
    for (let size = this.held.length; size < count; ) {
      const next = await this.chunks.next();
      if (next.done) break;
      parts.push(next.value);
      size += next.value.length;
    }
    this.held = parts.length === 1 ? parts[0] : Buffer.concat(parts);
    return this.held;
  }

  /** Passes over bytes that `peek` has shown. */
  skip(count: number): void {
    this.held = this.held.subarray(count);
    this.position += count;
  }

  async read(count: number): Promise<Buffer> {
    const ahead = await this.peek(count);
    if (ahead.length < count) throw corrupt('it ends in the middle of a block');
    this.skip(count);
    return ahead.subarray(0, count);
  }

  async atEnd(): Promise<boolean> {
    return (await this.peek(1)).length === 0;
  }

  async startsWith(signature: Buffer): Promise<boolean> {
    return signature.equals((await this.peek(signature.length)).subarray(0, signature.length));
  }

  /** The rest of the stream in pieces of `size` bytes, the last one shorter. */
  async *pieces(size: number): AsyncGenerator<Buffer> {
    while (!(await this.atEnd())) yield await this.read(Math.min(size, (await this.peek(size)).length));
  }

  async close(): Promise<void> {
    await this.chunks.return?.();
  }
}
