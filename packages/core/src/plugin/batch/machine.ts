/** A WebAssembly module that works in a memory of fixed size. */
export interface Machine<Kernel> {
  kernel: Kernel;
  memory: Buffer;
  words: Int32Array;
}

const PAGE_BYTES = 64 * 1024;

function start<Kernel>(code: string, bytes: number): Machine<Kernel> | null {
  try {
    const memory = new WebAssembly.Memory({ initial: bytes / PAGE_BYTES, maximum: bytes / PAGE_BYTES });
    const module = new WebAssembly.Module(Buffer.from(code, 'base64'));
    const kernel = new WebAssembly.Instance(module, { host: { memory }, env: { memory } }).exports as Kernel;
    return { kernel, memory: Buffer.from(memory.buffer), words: new Int32Array(memory.buffer) };
  } catch {
    return null;
  }
}

/** Starts it on first use. Null where the processor lacks SIMD, or `ulimit -v` leaves no room for its address space. */
export function lazyMachine<Kernel>(code: string, bytes: number): () => Machine<Kernel> | null {
  let machine: Machine<Kernel> | null | undefined;
  return () => {
    if (machine === undefined) machine = start(code, bytes);
    return machine;
  };
}
