import { code } from '../../../rows-kernel.wasm.js';
import type { Batch } from '../batch.js';
import { BATCH_AREAS, lazyBatchMachine } from '../batch-machine.js';
import { ByteWriter } from '../byte-writer.js';
import type { CompiledCell } from './layout.js';

const KB = 1024;
const { columns: LAYOUT, bounds: BOUNDS, data: DATA, output: OUTPUT } = BATCH_AREAS;
/** A smaller batch is not worth compiling the kernel for. */
const LEAST_DATA = 8 * KB;
const COLUMN_BYTES = 64;
const VECTOR = 16;

interface Kernel {
  encode(...addresses: number[]): number;
  written: { value: number };
  escapedCells: { value: number };
}

const started = lazyBatchMachine<Kernel>(code);

/** What the kernel looks escapes up in. See `Column` in assembly/encode-rows.ts. */
function escapeImage(escapes: CompiledCell['escapes'] = []): { replacements: Buffer; bits: Buffer } {
  const [replacements, bits] = [Buffer.alloc(128 * VECTOR), Buffer.alloc(VECTOR)];
  for (let byte = 0; byte < 128; byte++) {
    const text = escapes[byte];
    if (!text) continue;
    text.copy(replacements, byte * VECTOR);
    replacements[byte * VECTOR + 15] = text.length;
    bits[byte & 15] |= 1 << (byte >> 4);
  }
  return { replacements, bits };
}

/** One record for each column, as `Column` in assembly/encode-rows.ts, and then the texts that they point to. */
function layoutImage(cells: readonly CompiledCell[]): Buffer | null {
  if (cells.length === 0 || cells.some(({ hex, write, growth }) => hex || write || growth >= VECTOR)) return null;
  const records = Buffer.alloc(cells.length * COLUMN_BYTES);
  const texts = new ByteWriter(4 * KB);
  const place = (bytes: Buffer): number => {
    texts.putBytes(bytes);
    return LAYOUT.at + records.length + texts.length - bytes.length;
  };
  const tables = new Map(
    [...new Set(cells.map(({ escapes }) => escapes))].map((escapes) => {
      const { replacements, bits } = escapeImage(escapes);
      return [escapes, { address: place(replacements), bits }];
    }),
  );
  for (const [column, { lead, nullForm, after, wrap, escapes, growth, overhead }] of cells.entries()) {
    const { address, bits } = tables.get(escapes) as { address: number; bits: Buffer };
    const fields = [lead, nullForm, after, wrap].flatMap((text) => [place(text), text.length]);
    fields.push(address, growth, overhead);
    for (const [at, field] of fields.entries()) records.writeInt32LE(field, column * COLUMN_BYTES + at * 4);
    records.set(bits, (column + 1) * COLUMN_BYTES - VECTOR);
  }
  return records.length + texts.length <= LAYOUT.bytes ? Buffer.concat([records, texts.view()]) : null;
}

/** Encodes in WebAssembly what it can: no `hex` or `write` cells, and no batch or row of many megabytes. */
export class SimdEncoder {
  private image?: Buffer | null;

  constructor(
    private readonly cells: readonly CompiledCell[],
    private readonly counts: { escapedCells: number },
  ) {}

  /** Returns the first row that it left. */
  encode(batch: Batch, out: ByteWriter, first: number, last: number, limit: number): number {
    if (batch.data.length < LEAST_DATA) return first;
    if (this.image === undefined) this.image = layoutImage(this.cells);
    const machine = this.image && started();
    if (!this.image || !machine?.hold(batch, this.image)) return first;

    const { kernel, memory } = machine;
    const columnsEnd = LAYOUT.at + this.cells.length * COLUMN_BYTES;
    let row = first;
    while (row < last && out.length < limit) {
      const bounds = BOUNDS.at + row * this.cells.length * 8;
      const stop = OUTPUT.at + Math.min(limit - out.length, OUTPUT.bytes);
      const done = kernel.encode(LAYOUT.at, columnsEnd, bounds, last - row, DATA.at, OUTPUT.at, stop, OUTPUT.end);
      if (done === 0) break;
      out.putBytes(memory, OUTPUT.at, kernel.written.value);
      this.counts.escapedCells += kernel.escapedCells.value;
      row += done;
    }
    return row;
  }
}
