// The quick way from a column of cells to binary values. The parsers beside it take, cell by cell, what it leaves.
import { lazyMachine } from '../kernel.js';
import { code } from './plain-column.wasm.js';

/** Cell `i` is `data[bounds[at + i * stride] .. bounds[at + i * stride + 1])`. */
export interface Cells {
  data: Buffer;
  bounds: Int32Array;
  at: number;
  stride: number;
  count: number;
}

/** What the cells become. Numbers are little-endian, and 8 bytes wide unless `width` is 4. */
export interface PlainForm {
  /** `text` follows its length in 4 bytes. `date` counts days from 1970. */
  kind: (typeof KINDS)[number];
  width?: number;
  /** `scaled` is the number times 10^scale, and `timestamp` counts 10^-scale seconds, with a scale of at most 6. */
  scale?: number;
  /** `scaled` runs from `-below` to `above`. */
  below?: bigint;
  above?: bigint;
}

/** Valid until the next column is read. */
export interface PlainColumn {
  /** For each row, 1 if it has a value. */
  flags: Uint8Array;
  count: number;
  values: Buffer;
  /** The same bytes. */
  words: Int32Array;
  /** For each timestamp, the nanoseconds past its count. */
  nanos: Int32Array;
}

interface Kernel {
  read(...parameters: Array<number | bigint>): number;
  count: { value: number };
}

const KINDS = ['text', 'scaled', 'double', 'date', 'timestamp'] as const;
const MB = 1024 * 1024;
/** The kernel's memory. Pages that no batch reaches cost nothing. */
const MOST_ROWS = 128 * 1024;
const FLAGS = 0;
const NANOS = MOST_ROWS;
const BOUNDS = { at: MB, bytes: 3 * MB };
const DATA = { at: 4 * MB, bytes: 2 * MB - 64 };
const VALUES = { at: 6 * MB, end: 10 * MB - 64 };
/** Fewer cells are not worth copying the batch for. */
const LEAST_ROWS = 32;

const started = lazyMachine<Kernel>(code, 10 * MB);
let held: Partial<Cells> = {};

export function integerForm(bits: number, unsigned = false, width = 8): PlainForm {
  const below = unsigned ? 0n : 1n << BigInt(bits - 1);
  return { kind: 'scaled', width, below, above: (1n << BigInt(bits)) - below - 1n };
}

/** Undefined for a decimal that may not fit 64 bits. */
export function decimalForm(precision: number, scale: number, width = 8): PlainForm | undefined {
  const most = 10n ** BigInt(precision) - 1n;
  return precision > 18 ? undefined : { kind: 'scaled', width, scale, below: most, above: most };
}

/** Undefined if any cell is unusual, out of range or in need of rounding, or if the batch is very small or large. */
export function readPlainColumn({ data, bounds, at, stride, count }: Cells, form: PlainForm): PlainColumn | undefined {
  if (count < LEAST_ROWS || count > MOST_ROWS || data.length > DATA.bytes || bounds.byteLength > BOUNDS.bytes) {
    return undefined;
  }
  const machine = started();
  if (!machine) return undefined;
  const { kernel, memory, words } = machine;
  if (held.data !== data) memory.set(data, DATA.at);
  if (held.bounds !== bounds) words.set(bounds, BOUNDS.at / 4);
  held = { data, bounds };

  const { kind, width = 8, scale = 0, below = 0n, above = 0n } = form;
  // biome-ignore format: in the order of the kernel's parameters
  const end = kernel.read(
    BOUNDS.at + at * 4, stride * 4, count, DATA.at,
    FLAGS, NANOS, VALUES.at, VALUES.end,
    KINDS.indexOf(kind), width, scale, below, above,
  );
  if (end < 0) return undefined;
  const found = kernel.count.value;
  return {
    flags: new Uint8Array(memory.buffer, FLAGS, count),
    count: found,
    values: memory.subarray(VALUES.at, end),
    words: words.subarray(VALUES.at / 4, end >> 2),
    nanos: words.subarray(NANOS / 4, NANOS / 4 + found),
  };
}
