// The quick way into RowBinary, for rows whose cells are all of common types, spelt as usual and in range.
import { BATCH_AREAS, type Batch, type ByteWriter, lazyBatchMachine } from '@datax/core/plugin';
import { type DayRanges, fixedPointOf, timeBytes } from './row-binary.js';
import { code } from './rows-kernel.wasm.js';
import { describeType, type Type, withoutNull } from './types.js';

/** Writes the rows from `row` on, and gives the first that it leaves to the caller. */
export type UsualRows = (batch: Batch, row: number, out: ByteWriter) => number;

interface Form {
  kind: (typeof KINDS)[number];
  bytes?: number;
  scale?: number;
  least?: bigint | number;
  most?: bigint | number;
}

const KINDS = ['text', 'number', 'double', 'date', 'time'] as const;
const INT64_MAX = 2n ** 63n - 1n;
const DAY = 86_400;

const started = lazyBatchMachine<{ encodeRows(...parameters: number[]): number; end: { value: number } }>(code);

function formOf(type: Type, days: DayRanges): Form | undefined {
  const number = fixedPointOf(type);
  if (number) return number.bytes <= 16 && number.scale <= 18 ? { kind: 'number', ...number } : undefined;
  if (type.name === 'String') return { kind: 'text' };
  if (type.name === 'Float64') return { kind: 'double', bytes: 8 };
  const { type: kind, scale = 0 } = describeType(type) ?? {};
  if (kind !== 'date' && kind !== 'instant') return undefined;
  const [first, last] = days[type.name];
  if (kind === 'date') return { kind, bytes: timeBytes(type), least: first, most: last };
  const reach = Number(INT64_MAX / 10n ** BigInt(scale)) - 1;
  const [least, most] = [Math.max(first * DAY, -reach), Math.min((last + 1) * DAY - 1, reach)];
  return { kind: 'time', bytes: timeBytes(type), scale, least, most };
}

const within64Bits = (value: bigint | number): bigint =>
  value > INT64_MAX ? INT64_MAX : value < -INT64_MAX ? -INT64_MAX : BigInt(value);

/** Undefined if a column has no usual form. */
export function usualRows(types: readonly Type[], days: DayRanges): UsualRows | undefined {
  const numbers: bigint[] = [];
  for (const type of types) {
    const form = formOf(withoutNull(type), days);
    if (!form) return undefined;
    const { kind, bytes = 0, scale = 0, least = 0, most = 0 } = form;
    numbers.push(...[KINDS.indexOf(kind), +(type.name === 'Nullable'), bytes, scale, least, most].map(within64Bits));
  }
  const forms = new Uint8Array(BigInt64Array.from(numbers).buffer);
  const machine = started();
  if (!machine) return undefined;
  const { kernel, memory } = machine;
  const { columns, bounds, data, output } = BATCH_AREAS;
  return (batch, row, out) => {
    if (!machine.hold(batch, forms)) return row;
    const { rowCount } = batch;
    const next = kernel.encodeRows(columns.at, types.length, bounds.at, data.at, row, rowCount, output.at, output.end);
    out.putBytes(memory, output.at, kernel.end.value);
    return next;
  };
}
