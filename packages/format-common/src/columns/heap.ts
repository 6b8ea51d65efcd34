// The memory of a kernel in WebAssembly. It is used again for the next file, so it makes no work for the collector.
import { DataxError, messageOf } from '@datax/core/plugin';

/** As in assembly/heap.ts. */
export interface HeapKernel {
  newBytes(): number;
  freeBytes(bytes: number): void;
  startOf(bytes: number): number;
  lengthOf(bytes: number): number;
  setLength(bytes: number, length: number): void;
  reserve(bytes: number, count: number): number;
  shift(bytes: number, count: number): void;
}

const MAX_PAGES = 65_536;

function newMemory(): WebAssembly.Memory {
  try {
    return new WebAssembly.Memory({ initial: 1, maximum: MAX_PAGES });
  } catch (cause) {
    const fix = 'Lift `ulimit -v`, or set NODE_OPTIONS=--disable-wasm-trap-handler.';
    throw new DataxError('job', `WebAssembly cannot reserve its address space: ${messageOf(cause)}`, { fix, cause });
  }
}

/** A compiled kernel, and the memories that its finished heaps left. */
export class HeapPool<Kernel extends HeapKernel> {
  private module?: WebAssembly.Module;
  private readonly idle: Array<WeakRef<WebAssembly.Memory>> = [];

  constructor(private readonly code: string) {}

  /** `imports` has the functions that the kernel declares, by the name of the file that declares them. */
  open(imports: object): Heap<Kernel> {
    let memory: WebAssembly.Memory | undefined;
    while (!memory && this.idle.length > 0) memory = this.idle.pop()?.deref();
    const own = memory ?? newMemory();
    this.module ??= new WebAssembly.Module(Buffer.from(this.code, 'base64'));
    const { exports } = new WebAssembly.Instance(this.module, { ...imports, env: { memory: own } });
    return new Heap(exports as Kernel, own, () => this.idle.push(new WeakRef(own)));
  }
}

/** Any call that allocates may grow the memory, which empties every view of it. So no view is kept across such a call. */
export class Heap<Kernel extends HeapKernel = HeapKernel> {
  private whole = Buffer.alloc(0);
  private words = new DataView(this.whole.buffer);

  constructor(
    public kernel: Kernel,
    private readonly memory: WebAssembly.Memory,
    private readonly onClose: () => void,
  ) {}

  get buffer(): Buffer {
    if (this.whole.length === 0) {
      this.whole = Buffer.from(this.memory.buffer);
      this.words = new DataView(this.memory.buffer);
    }
    return this.whole;
  }

  get view(): DataView {
    return this.buffer && this.words;
  }

  /** New bytes that hold the parts, which may be views of this heap. */
  copyOf(...parts: Uint8Array[]): HeapBytes {
    const places = parts.map(({ buffer, byteOffset, length }) => ({
      start: buffer === this.buffer.buffer ? byteOffset : undefined,
      length,
    }));
    const bytes = new HeapBytes(this);
    bytes.reserve(places.reduce((sum, { length }) => sum + length, 0));
    for (const [at, { start, length }] of places.entries()) {
      bytes.put(start === undefined ? parts[at] : this.buffer.subarray(start, start + length));
    }
    return bytes;
  }

  /** Hands the memory on. After a failure the heap is simply dropped. */
  close(): void {
    // A later call would spoil another file, so it must fail.
    this.kernel = undefined as never;
    this.onClose();
  }
}

/** A buffer in a heap, which the kernel knows by its address. */
export class HeapBytes {
  constructor(
    private readonly heap: Heap,
    readonly address = heap.kernel.newBytes(),
  ) {}

  get length(): number {
    return this.heap.kernel.lengthOf(this.address);
  }

  set length(length: number) {
    this.heap.kernel.setLength(this.address, length);
  }

  /** Makes room for `count` more bytes, and returns their position in the heap. */
  reserve(count: number): number {
    return this.heap.kernel.reserve(this.address, count) >>> 0;
  }

  /** A view of this heap can be the source only if there is room for it already. */
  put(source: Uint8Array | HeapBytes): void {
    const { length } = source;
    const to = this.reserve(length);
    this.heap.buffer.set(source instanceof HeapBytes ? source.view() : source, to);
    this.length += length;
  }

  putByte(byte: number): void {
    const to = this.reserve(1);
    this.heap.buffer[to] = byte;
    this.length++;
  }

  /** Takes the place of what it holds. */
  set(source: ArrayBufferView): void {
    this.length = 0;
    this.put(new Uint8Array(source.buffer, source.byteOffset, source.byteLength));
  }

  /** Removes the first `count` bytes. */
  shift(count: number): void {
    this.heap.kernel.shift(this.address, count);
  }

  view(): Buffer {
    const start = this.heap.kernel.startOf(this.address) >>> 0;
    return this.heap.buffer.subarray(start, start + this.length);
  }

  free(): void {
    this.heap.kernel.freeBytes(this.address);
  }
}
