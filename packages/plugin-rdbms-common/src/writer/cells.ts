import {
  Batch,
  type CellCast,
  type ColumnSettings,
  castBatch,
  castBetween,
  type Schema,
  type Task,
} from '@datax/core/plugin';
import type { Loader, LoadTarget } from '../dialect/loader.js';
import type { TableColumn } from '../dialect/table.js';
import type { Mapping } from './mapping.js';

const ZERO_DATE = /^0000-00-00(?: 00:00:00(?:\.0*)?)?$/;
const DIGIT_ZERO = 0x30;

/** Makes NULL of the cells that `matches`, or refuses them, and leaves the others to `cast`. */
function nulling(
  matches: (data: Buffer, start: number, end: number) => boolean,
  cast?: CellCast,
  result: { reason: string } | null = null,
): CellCast {
  return {
    // A cast keeps only real numbers and dates, so it needs no second test for each cell.
    keeps: cast ? cast.keeps : (data, start, end) => !matches(data, start, end),
    convert: (data, start, end) => (cast && !matches(data, start, end) ? cast.convert(data, start, end) : result),
  };
}

const isEmpty = (_data: Buffer, start: number, end: number): boolean => start === end;
const isZeroDate = (data: Buffer, start: number, end: number): boolean =>
  data[start] === DIGIT_ZERO && ZERO_DATE.test(data.toString('latin1', start, end));

/** Which values reach a column as NULL. */
export function nullingOf({ type, zeroDates }: TableColumn, emptyAsNull: boolean) {
  return {
    emptyAsNull: emptyAsNull && (type === 'integer' || type === 'decimal' || type === 'float'),
    zeroDatesAsNull: !zeroDates && (type === 'date' || type === 'datetime' || type === 'instant'),
  };
}

/** One cast for each written column, into the types of `wanted`. It throws if a pair of types has none. */
export function castsOf(
  { source, columns }: LoadTarget,
  wanted: Schema,
  emptyAsNull: boolean,
  settings: ColumnSettings,
): Array<CellCast | undefined> {
  return columns.map((column, at) => {
    const cast = castBetween(source[at], wanted[at], settings);
    const nulls = nullingOf({ ...column, type: wanted[at].type }, emptyAsNull);
    if (nulls.emptyAsNull && source[at].type === 'string') return nulling(isEmpty, cast);
    if (!nulls.zeroDatesAsNull) return cast;
    const reason = 'a zero date can be stored here only as NULL, but the column is NOT NULL';
    return {
      ...nulling(isZeroDate, cast, column.nullable === false ? { reason } : null),
      nulled: 'zero dates became NULL',
    };
  });
}

function project(batch: Batch, schema: Schema, cells: readonly number[]): Batch {
  const width = batch.schema.length * 2;
  const bounds = new Int32Array(batch.rowCount * cells.length * 2);
  for (let row = 0, to = 0; row < batch.rowCount; row++) {
    for (const cell of cells) {
      bounds[to++] = batch.bounds[row * width + cell * 2];
      bounds[to++] = batch.bounds[row * width + cell * 2 + 1];
    }
  }
  return new Batch(schema, batch.rowCount, batch.data, bounds, { batch });
}

/** Turns a source's batches into what the loader takes, rejecting the rows that cannot be. */
export function cellConverter(
  { target, paired, cells }: Mapping,
  loader: Loader,
  emptyAsNull: boolean,
  settings: ColumnSettings,
): (batch: Batch, task: Task) => Batch {
  const wanted = loader.schema ?? target.columns;
  const casts = castsOf(target, wanted, emptyAsNull, settings);
  return (received, task) => {
    const batch = cells.length === paired.length ? received : project(received, target.source, cells);
    if (loader.takesAsIs?.(batch)) return batch;
    const cast = castBatch(batch, wanted, casts, task);
    return loader.screen?.(cast, task) ?? cast;
  };
}
