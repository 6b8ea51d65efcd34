import type { InStream } from './in-stream.js';

const MAX_BYTE_RUN = 130;

/** Run-length encoded bytes, or with `bits` their single bits. The next values are in `values`, from `at`. */
export class ByteDecoder {
  values = new Uint8Array(0);
  at = 0;
  private end = 0;

  constructor(
    private readonly stream: InStream,
    private readonly bits: boolean,
  ) {}

  /** Decodes at least `count` values, without moving past them. It may replace `values`. */
  peek(count: number): void {
    if (this.end - this.at >= count) return;
    const waiting = this.values.subarray(this.at, this.end);
    const room = count + MAX_BYTE_RUN * 8;
    if (this.values.length < room) this.values = new Uint8Array(room);
    this.values.set(waiting);
    this.at = 0;
    this.end = waiting.length;
    while (this.end < count) this.decodeRun();
  }

  /** Moves past `count` values, and returns where they start in `values`. */
  take(count: number): number {
    this.peek(count);
    this.at += count;
    return this.at - count;
  }

  next(): number {
    const at = this.take(1);
    return this.values[at];
  }

  private decodeRun(): void {
    const { stream, values } = this;
    stream.prefetch(MAX_BYTE_RUN);
    const { buffer } = stream;
    const header = buffer[stream.position] | 0;
    const repeats = header < 0x80;
    const count = repeats ? header + 3 : 0x100 - header;
    const first = stream.position + 1;
    stream.position = first + (repeats ? 1 : count);
    stream.checkEnd();
    let { end } = this;
    for (let index = 0; index < count; index++) {
      const byte = buffer[repeats ? first : first + index];
      if (this.bits) for (let bit = 7; bit >= 0; bit--) values[end++] = (byte >> bit) & 1;
      else values[end++] = byte;
    }
    this.end = end;
  }
}
