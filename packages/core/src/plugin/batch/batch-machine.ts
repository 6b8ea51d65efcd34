import type { Batch } from './batch.js';
import { lazyMachine, type Machine } from './machine.js';

const KB = 1024;
const MB = 1024 * KB;
/** A kernel reads and writes whole vectors, and so a little past an end. */
const MARGIN = 128;
const area = (at: number, end: number): Record<'at' | 'bytes' | 'end', number> => ({
  at,
  bytes: end - MARGIN - at,
  end: end - MARGIN,
});

/** The memory of a kernel that works on one batch at a time. Pages that no batch reaches cost nothing. */
export const BATCH_AREAS = {
  /** What the kernel is told about the columns. */
  columns: area(64 * KB, MB),
  bounds: area(MB, 3 * MB),
  /** As large as `bounds`, for the kernel's own use. */
  spare: area(3 * MB, 5 * MB),
  data: area(5 * MB, 9 * MB),
  /** It follows `data`, so what is added to a batch's bytes may run on into it. */
  output: area(9 * MB, 15 * MB),
};

export interface BatchMachine<Kernel> extends Machine<Kernel> {
  /** Copies into their areas what those do not hold already. False if any of it does not fit. */
  hold(batch: Pick<Batch, 'data' | 'bounds'>, columns?: Uint8Array): boolean;
}

function holding<Kernel>(machine: Machine<Kernel>): BatchMachine<Kernel> {
  const held: { data?: Buffer; bounds?: Int32Array; columns?: Uint8Array } = {};
  return {
    ...machine,
    hold({ data, bounds }, columns) {
      const areas = BATCH_AREAS;
      if (data.length > areas.data.bytes || bounds.byteLength > areas.bounds.bytes) return false;
      if (columns && columns.length > areas.columns.bytes) return false;
      if (columns && held.columns !== columns) machine.memory.set(columns, areas.columns.at);
      if (held.data !== data) machine.memory.set(data, areas.data.at);
      if (held.data !== data || held.bounds !== bounds) machine.words.set(bounds, areas.bounds.at / 4);
      held.data = data;
      held.bounds = bounds;
      held.columns = columns ?? held.columns;
      return true;
    },
  };
}

/** As `lazyMachine`, with a memory that is laid out as `BATCH_AREAS`. */
export function lazyBatchMachine<Kernel>(code: string): () => BatchMachine<Kernel> | null {
  const started = lazyMachine<Kernel>(code, BATCH_AREAS.output.end + MARGIN);
  let machine: BatchMachine<Kernel> | null = null;
  return () => {
    const plain = started();
    machine ??= plain && holding(plain);
    return machine;
  };
}
