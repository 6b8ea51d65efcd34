import { HeapBytes } from '@datax/format-common';
import type { Tools } from './kernel.js';
import { OutStream } from './out-stream.js';

/** A stream of flags, eight to a byte. */
export class BitStream extends OutStream {
  /** The flags that wait for their byte to fill. */
  private readonly held: HeapBytes;

  constructor(kind: number, tools: Tools) {
    super(kind, tools);
    this.held = new HeapBytes(tools.buffers.heap);
  }

  /** Each flag is a byte of 0 or 1. */
  put(flags: HeapBytes | Uint8Array): void {
    this.held.put(flags);
    this.tools.buffers.heap.kernel.putBits(this.out.address, this.held.address);
  }

  /** No run spans two row groups, so there are only bits to skip. */
  override position(): number[] {
    return [...super.position(), 0, this.held.length];
  }

  override take(): HeapBytes[] {
    this.put(new Uint8Array((8 - this.held.length) % 8));
    return super.take();
  }
}
