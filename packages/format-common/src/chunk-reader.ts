import { corrupt } from './corrupt.js';

/** Where chunks are joined, no more than this is copied past what was asked for. */
const JOINED_AHEAD = 16 * 1024;

/** Reads pieces of exact sizes from a stream of chunks. Memory grows only with bytes that really arrive. */
export class ChunkReader {
  /** How many bytes have been read or skipped. */
  position = 0;
  private held: Buffer = Buffer.alloc(0);
  /** The rest of a chunk whose start was joined to `held`. */
  private leftOver?: Buffer;
  private readonly chunks: AsyncIterator<Buffer, undefined>;

  constructor(chunks: AsyncIterable<Buffer>) {
    this.chunks = chunks[Symbol.asyncIterator]();
  }

  /** The bytes ahead: at least `count` of them, unless the stream ends first. */
  async peek(count: number): Promise<Buffer> {
    if (this.held.length >= count) return this.held;
    const parts = this.held.length > 0 ? [this.held] : [];
    for (let size = this.held.length; size < count; ) {
      const chunk = this.leftOver ?? (await this.chunks.next()).value;
      if (!chunk) break;
      const wanted = size === 0 ? chunk.length : count - size + JOINED_AHEAD;
      this.leftOver = chunk.length > wanted ? chunk.subarray(wanted) : undefined;
      parts.push(chunk.subarray(0, wanted));
      size += Math.min(wanted, chunk.length);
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
