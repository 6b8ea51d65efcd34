import {
  BATCH_AREAS,
  type Batch,
  type ByteWriter,
  type LogicalType,
  nearestFloat32,
  type Schema,
} from '@datax/core/plugin';
import { baseTypeName, type PostgresColumn } from '../catalog/column-types.js';
import { copyMachine } from '../kernel.js';

// biome-ignore format: in the order of the kernel's `Form`
const FORMS = [
  'bytes', 'int2', 'int4', 'int8', 'numeric', 'float4', 'float8', 'date', 'time', 'timestamp', 'bool', 'uuid', 'jsonb',
] as const;

/** For each type, the cells from which its binary value is made, and how. */
const TYPES = new Map<string | undefined, [LogicalType, (typeof FORMS)[number]]>([
  ['bool', ['boolean', 'bool']],
  ['int2', ['integer', 'int2']],
  ['int4', ['integer', 'int4']],
  ['int8', ['integer', 'int8']],
  ['numeric', ['decimal', 'numeric']],
  ['float4', ['float', 'float4']],
  ['float8', ['float', 'float8']],
  ['text', ['string', 'bytes']],
  ['varchar', ['string', 'bytes']],
  ['bpchar', ['string', 'bytes']],
  ['enum', ['string', 'bytes']],
  ['bytea', ['bytes', 'bytes']],
  ['json', ['json', 'bytes']],
  ['jsonb', ['json', 'jsonb']],
  ['uuid', ['uuid', 'uuid']],
  ['date', ['date', 'date']],
  ['time', ['time', 'time']],
  ['timestamp', ['datetime', 'timestamp']],
  ['timestamptz', ['instant', 'timestamp']],
]);

/** The signature, no flags and no extension. */
const HEADER = Buffer.from('PGCOPY\n\xff\r\n\0\0\0\0\0\0\0\0\0', 'latin1');
const TRAILER = Buffer.from([0xff, 0xff]);

const FLOAT = /^(-?\d+(\.\d+)?([eE][+-]?\d+)?|-?Infinity)$/;
const LEAST_NORMAL: Record<number, number> = { 4: 2 ** -126, 8: 2 ** -1022 };

/** The name of a built-in type, or `enum`. */
function binaryTypeName(column: PostgresColumn): string | undefined {
  if (column.enumType && !column.element) return 'enum';
  return column.customType ? undefined : baseTypeName(column);
}

/** Writes a float that has an exponent or many digits. False if the server might refuse it. */
function putFloat(memory: Buffer, at: number, text: string): boolean {
  const width = memory[at - 1];
  const value = width === 4 ? nearestFloat32(text) : Number(text);
  const isInRange = Number.isFinite(value) ? Math.abs(value) > LEAST_NORMAL[width] : text.endsWith('y');
  if (!isInRange || !FLOAT.test(text)) return false;
  if (width === 8) memory.writeDoubleBE(value, at);
  else memory.writeFloatBE(value, at);
  return true;
}

function putRows(forms: Uint8Array, batch: Batch, out: ByteWriter): boolean {
  const machine = copyMachine();
  if (!machine?.hold(batch, forms)) return false;
  const { kernel, memory, words } = machine;
  const { columns, bounds, spare: gaps, data, output } = BATCH_AREAS;
  const end = kernel.encodeRows(
    columns.at,
    forms.length,
    bounds.at,
    batch.rowCount,
    data.at,
    gaps.at,
    output.at,
    output.end,
  );
  if (end === 0) return false;
  for (let gap = gaps.at / 4, last = kernel.endOfGaps() / 4; gap < last; gap += 2) {
    const cell = words[gap + 1] / 4;
    if (!putFloat(memory, words[gap], batch.data.toString('latin1', words[cell], words[cell + 1]))) return false;
  }
  out.putBytes(memory, output.at, end);
  return true;
}

/**
 * Writes the whole of a binary `COPY`, or says that it cannot: a value such as `infinity`, or one that its column would
 * refuse, is for the server to read. Undefined if a column's type has no binary form here.
 */
export function binaryWriter(schema: Schema): ((batches: readonly Batch[], out: ByteWriter) => boolean) | undefined {
  const forms = new Uint8Array(schema.length);
  for (const [index, column] of schema.entries()) {
    const found = TYPES.get(binaryTypeName(column));
    if (found?.[0] !== column.type) return undefined;
    forms[index] = FORMS.indexOf(found[1]);
  }
  return (batches, out) => {
    out.putBytes(HEADER);
    if (!batches.every((batch) => putRows(forms, batch, out))) return false;
    out.putBytes(TRAILER);
    return true;
  };
}
