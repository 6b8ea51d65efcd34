// The quick way into RowBinary, for rows whose cells are all of common types, spelt as usual and in range.
import { type Batch, type ByteWriter, lazyMachine } from '@datax/core/plugin';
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
const KB = 1024;
/** The kernel's memory. Pages that no batch reaches cost nothing. */
const FORMS = { at: 64 * KB, bytes: 960 * KB };
const BOUNDS = { at: 1024 * KB, bytes: 2048 * KB };
const DATA = { at: 3072 * KB, bytes: 2048 * KB - 64 };
const OUTPUT = { at: 5120 * KB, end: 8192 * KB };

const started = lazyMachine<{ encodeRows(...parameters: number[]): number; end: { value: number } }>(code, OUTPUT.end);
let held: { forms?: Uint8Array; batch?: Batch } = {};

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
  const machine = forms.length <= FORMS.bytes && started();
  if (!machine) return undefined;
  const { kernel, memory, words } = machine;
  return (batch, row, out) => {
    const { data, bounds, rowCount } = batch;
    if (data.length > DATA.bytes || bounds.byteLength > BOUNDS.bytes) return row;
    if (held.forms !== forms || held.batch !== batch) {
      memory.set(forms, FORMS.at);
      memory.set(data, DATA.at);
      words.set(bounds, BOUNDS.at / 4);
      held = { forms, batch };
    }
    const next = kernel.encodeRows(FORMS.at, types.length, BOUNDS.at, DATA.at, row, rowCount, OUTPUT.at, OUTPUT.end);
    out.putBytes(memory, OUTPUT.at, kernel.end.value);
    return next;
  };
}
