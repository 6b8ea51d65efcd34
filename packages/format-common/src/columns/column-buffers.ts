// The values of a file's columns, parsed but not yet encoded. The kernel in assembly/ takes the usual cells.
import { type Batch, DataxError } from '@datax/core/plugin';
import { type Heap, HeapBytes, type HeapKernel, type HeapPool } from './heap.js';

/** As in assembly/column-buffers.ts. */
export interface ColumnKernel extends HeapKernel {
  newColumn(...form: Array<number | bigint | boolean>): number;
  levelsOf(column: number): number;
  repetitionsOf(column: number): number;
  valuesOf(column: number): number;
  countOf(column: number): number;
  setCount(column: number, count: number): void;
  addRows(data: number, bounds: number, rows: number, width: number): void;
  addColumn(column: number, data: number, bounds: number): void;
  mark(): void;
  rewind(): void;
  bufferedBytes(): number;
  findFull(first: number, entries: number, bytes: number): number;
  findExtremes(order: number, width: number, values: number): void;
  foundLeast: { value: number };
  foundMost: { value: number };
  foundNaN: { value: number };
  newDictionary(): number;
  clearDictionary(dictionary: number): void;
  dictionaryValues(dictionary: number): number;
  dictionarySize(dictionary: number): number;
  dictionaryBytes(dictionary: number): number;
}

const KINDS = [
  // It follows its length in 4 bytes, and has a width of 0.
  'text',
  // The same, filled up with spaces to `maxCharacters`.
  'paddedText',
  'boolean',
  // From `-below` to `above`.
  'integer',
  // The same for a decimal times 10^scale.
  'scaled',
  // The same, with its high byte first.
  'bigEndian',
  'float',
  // Days from 1970.
  'date',
  // 10^-scale seconds from 1970.
  'ticks',
  // The nanoseconds of the day and the Julian day, `zoneOffset` seconds earlier.
  'int96',
  'secondsAndNanos',
  // Every cell goes to the parser.
  'other',
] as const;
const ORDERS = ['bytes', 'bigEndian', 'integer', 'float', 'secondsAndNanos'] as const;

export type ValueOrder = (typeof ORDERS)[number];

/** What the cells of a column become. Numbers have their low byte first. */
export interface ValueForm {
  kind: (typeof KINDS)[number];
  width: number;
  scale?: number;
  below?: bigint;
  above?: bigint;
  zoneOffset?: number;
  maxCharacters?: number;
  /** The parser is told of each NULL, by a `start` of -1. */
  required?: boolean;
}

/**
 * Takes a cell that the kernel left: one with an unusual spelling, or out of range. It returns true if it stored a value
 * at `to`, and otherwise the entry is NULL. Text comes here only if it is too long.
 */
export type CellParser = (data: Buffer, start: number, end: number, view: DataView, to: number, row: number) => boolean;

const MAX_BATCH_BYTES = 1000 * 2 ** 20;
const MAX_INT64 = 2n ** 63n - 1n;

export function integerForm(bits: number, unsigned = false, width = 8): ValueForm {
  const below = unsigned ? 0n : 1n << BigInt(bits - 1);
  // The kernel takes the largest number of 64 bits for no number.
  const above = bits === 64 ? MAX_INT64 : (1n << BigInt(bits)) - below - 1n;
  return { kind: 'integer', width, below, above };
}

export function decimalForm(precision: number, scale: number, width: number): ValueForm {
  const most = precision > 18 ? MAX_INT64 : 10n ** BigInt(precision) - 1n;
  return { kind: 'scaled', width, scale, below: most, above: most };
}

export class ColumnBuffer {
  /** One byte for each entry. `addRows` and `addCells` put 0 for NULL and 1 for a value. */
  readonly levels: HeapBytes;
  readonly repetitions: HeapBytes;
  readonly values: HeapBytes;

  constructor(
    private readonly heap: Heap<ColumnKernel>,
    readonly address: number,
  ) {
    this.levels = new HeapBytes(heap, heap.kernel.levelsOf(address));
    this.repetitions = new HeapBytes(heap, heap.kernel.repetitionsOf(address));
    this.values = new HeapBytes(heap, heap.kernel.valuesOf(address));
  }

  /** Of the values. */
  get count(): number {
    return this.heap.kernel.countOf(this.address);
  }

  set count(count: number) {
    this.heap.kernel.setCount(this.address, count);
  }

  clear(): void {
    this.levels.length = this.repetitions.length = this.values.length = this.count = 0;
  }
}

export class ColumnBuffers<Kernel extends ColumnKernel> {
  readonly heap: Heap<Kernel>;
  private readonly parsers: CellParser[] = [];
  private readonly input: { data: HeapBytes; bounds: HeapBytes };
  private data: Buffer = Buffer.alloc(0);

  constructor(pool: HeapPool<Kernel>) {
    const parseCell = (column: number, row: number, start: number, end: number, to: number): boolean =>
      this.parsers[column](this.data, start, end, this.heap.view, to >>> 0, row);
    this.heap = pool.open({ cells: { parseCell } });
    this.input = { data: new HeapBytes(this.heap), bounds: new HeapBytes(this.heap) };
  }

  get bytes(): number {
    return this.heap.kernel.bufferedBytes();
  }

  /** Columns are numbered in the order of these calls. One with a `position` takes that column of each batch. */
  create(form: ValueForm, parse: CellParser, position = -1): ColumnBuffer {
    const { kind, width, scale = 0, below = 0n, above = 0n, zoneOffset = 0, maxCharacters = -1, required } = form;
    const limits = [below, above, zoneOffset, maxCharacters, !!required];
    this.parsers.push(parse);
    return new ColumnBuffer(
      this.heap,
      this.heap.kernel.newColumn(position, KINDS.indexOf(kind), width, scale, ...limits),
    );
  }

  addRows({ data, bounds, rowCount, schema }: Batch): void {
    this.load(data, bounds.subarray(0, rowCount * schema.length * 2));
    this.heap.kernel.addRows(this.input.data.address, this.input.bounds.address, rowCount, schema.length);
  }

  /** `bounds` has a start and an end for each cell. */
  addCells(column: ColumnBuffer, data: Buffer, bounds: Int32Array): void {
    this.load(data, bounds);
    this.heap.kernel.addColumn(column.address, this.input.data.address, this.input.bounds.address);
  }

  mark(): void {
    this.heap.kernel.mark();
  }

  /** Forgets what was added since `mark`. */
  rewind(): void {
    this.heap.kernel.rewind();
  }

  /** Copies of the least and the greatest value, text with its length. There are none if no value is a number. */
  extremesOf(values: HeapBytes, order: ValueOrder, width: number): { range: Buffer[]; hasNaN: boolean } {
    const { kernel, buffer } = this.heap;
    kernel.findExtremes(ORDERS.indexOf(order), width, values.address);
    const starts = kernel.foundLeast.value === 0 ? [] : [kernel.foundLeast.value >>> 0, kernel.foundMost.value >>> 0];
    const range = starts.map((at) => Buffer.from(buffer.subarray(at, at + (width || 4 + buffer.readUInt32LE(at)))));
    return { range, hasNaN: kernel.foundNaN.value !== 0 };
  }

  private load(data: Buffer, bounds: Int32Array): void {
    if (data.length > MAX_BATCH_BYTES) {
      const message = `a row has ${data.length} bytes, and the limit for ORC and Parquet is ${MAX_BATCH_BYTES}`;
      throw new DataxError('job', message, { fix: 'Leave out its largest columns, or write text.' });
    }
    this.data = data;
    this.input.data.set(data);
    this.input.bounds.set(bounds);
  }
}
