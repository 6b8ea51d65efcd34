// The primitive top-level fields of a row group, which have one entry for each row. A kernel makes their cells.
import type { ByteWriter } from '@datax/core/plugin';
import { corrupt, type Heap, HeapBytes, type HeapKernel, HeapPool } from '@datax/format-common';
import type { Clock } from '../clock.js';
import { code } from '../read-kernel.wasm.js';
import type { Leaf } from '../schema/shape.js';
import type { NextPage, Page } from './pages.js';
import type { Printer } from './printers.js';

/** As in assembly/read-kernel.ts. */
interface ReadKernel extends HeapKernel {
  newColumn(...numbers: number[]): number;
  startPage(column: number, kind: number, gap: number, count: number): void;
  rowsWithin(wanted: number, bytes: number): number;
  fill(rows: number, stride: number, out: number, bounds: number, unfinished: number): void;
}

const KINDS = ['cell', 'boolean', 'scaled', 'bigEndian', 'double', 'date', 'ticks', 'int96', 'other'] as const;
/** In place of the end of a cell whose value the kernel left. Its start is then that of the value in the page. */
const LEFT = -2;
const MAX_SCALE = 18;
const NONE = new Uint8Array(0);

const heaps = new HeapPool<ReadKernel>(code);

/** How the kernel prints the usual values of a leaf. It must print what printers.ts would. */
function kindOf({ column, element, width }: Leaf, zoneOffset: number | undefined): (typeof KINDS)[number] {
  const { type, unsigned, scale = 0 } = column;
  if (type === 'boolean' || type === 'date') return type;
  if (type === 'float') return width === 8 ? 'double' : 'other';
  if (element.type === 'INT96') return zoneOffset === undefined ? 'other' : 'int96';
  if (type === 'datetime' || type === 'instant') return 'ticks';
  if ((type !== 'integer' && type !== 'decimal') || unsigned || scale > MAX_SCALE) return 'other';
  return element.type === 'FIXED_LEN_BYTE_ARRAY' ? 'bigEndian' : 'scaled';
}

class FlatColumn {
  /** The rows of its page that have not been read. */
  rows = 0;
  private readonly address: number;
  private readonly kind: (typeof KINDS)[number];
  private readonly held: Record<'definitions' | 'indexes' | 'data' | 'offsets', HeapBytes>;
  private dictionary?: Page['values'];
  private print?: Printer;

  constructor(
    private readonly heap: Heap<ReadKernel>,
    private readonly position: number,
    private readonly leaf: Leaf,
    private readonly nextPage: NextPage,
    clock: Clock,
  ) {
    const { type, scale = 0 } = leaf.column;
    const zoneOffset = type === 'instant' ? 0 : clock.zone.fixedOffset;
    const buffers = Array.from({ length: 4 }, () => new HeapBytes(heap));
    const [definitions, indexes, data, offsets] = buffers;
    this.held = { definitions, indexes, data, offsets };
    this.kind = kindOf(leaf, zoneOffset);
    const addresses = buffers.map(({ address }) => address);
    this.address = heap.kernel.newColumn(position, leaf.width, scale, zoneOffset ?? 0, ...addresses);
  }

  async load(): Promise<void> {
    const page = await this.nextPage();
    if (!page) throw corrupt('a column has fewer rows than its row group');
    const { held } = this;
    const { values, indexes, print } = page;
    held.definitions.set((page.hasNulls && page.definitions) || NONE);
    held.indexes.set(indexes ?? NONE);
    if (values !== this.dictionary) {
      held.data.set(values.data);
      held.offsets.set(print ? NONE : values.offsets);
    }
    this.dictionary = indexes && values;
    this.print = print;
    this.rows = page.entries;
    const count = indexes?.length ?? values.offsets.length - 1;
    this.heap.kernel.startPage(this.address, KINDS.indexOf(print ? this.kind : 'cell'), values.gap, count);
  }

  /** Prints the values that the kernel left. */
  finishCells(out: ByteWriter, bounds: Int32Array, stride: number): void {
    const { buffer, byteOffset, length } = this.held.data.view();
    const view = new DataView(buffer, byteOffset, length);
    const print = this.print as Printer;
    const { width } = this.leaf;
    for (let at = this.position * 2; at < bounds.length; at += stride) {
      if (bounds[at + 1] !== LEFT) continue;
      const start = bounds[at];
      bounds[at] = out.length;
      print(out, view, start, start + width);
      bounds[at + 1] = out.length;
    }
  }
}

export class FlatColumns {
  private readonly heap = heaps.open({});
  private readonly columns: FlatColumn[] = [];
  private readonly out = new HeapBytes(this.heap);
  private readonly bounds = new HeapBytes(this.heap);
  private readonly unfinished = new HeapBytes(this.heap);

  /** `position` is the column's in each batch. */
  add(position: number, leaf: Leaf, nextPage: NextPage, clock: Clock): void {
    this.columns.push(new FlatColumn(this.heap, position, leaf, nextPage, clock));
  }

  /** Fetches the next page of each column that has no row left. */
  async load(): Promise<void> {
    for (const column of this.columns) if (column.rows === 0) await column.load();
  }

  /** It never promises rows that have not arrived. */
  rowsWithin(wanted: number, bytes: number): number {
    let rows = wanted;
    for (const column of this.columns) rows = Math.min(rows, column.rows);
    return this.heap.kernel.rowsWithin(rows, bytes);
  }

  /** `out` must be empty. The cells of all other columns become NULL. */
  fill(rows: number, out: ByteWriter, bounds: Int32Array, stride: number): void {
    this.heap.kernel.fill(rows, stride * 4, this.out.address, this.bounds.address, this.unfinished.address);
    out.putBytes(this.out.view());
    new Uint8Array(bounds.buffer, bounds.byteOffset, bounds.byteLength).set(this.bounds.view());
    const unfinished = this.unfinished.view();
    for (let number = 0; number < this.columns.length; number++) {
      this.columns[number].rows -= rows;
      if (unfinished[number] !== 0) this.columns[number].finishCells(out, bounds, stride);
    }
  }

  close(): void {
    this.heap.close();
  }
}
