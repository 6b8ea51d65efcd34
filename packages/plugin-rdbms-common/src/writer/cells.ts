import {
  Batch,
  type CellCast,
  type ColumnSettings,
  castBatch,
  castInto,
  isZeroDate,
  type PlainForm,
  type Schema,
  type Task,
} from '@datax/core/plugin';
import type { Loader, LoadTarget } from '../dialect/loader.js';
import type { TableColumn } from '../dialect/table.js';
import type { Mapping } from './mapping.js';

const isEmpty = (_data: Buffer, start: number, end: number): boolean => start === end;

/** Gives `result` for the cells that `matches`, and leaves the others to `cast`. */
function nulling(
  matches: typeof isEmpty,
  result: CellCast['convert'],
  cast: CellCast | undefined,
  form?: PlainForm,
): CellCast {
  const own = cast?.keeps;
  const keeps: CellCast['keeps'] = (data, start, end) => (!own || own(data, start, end)) && !matches(data, start, end);
  // No plain form holds an empty cell or a zero date.
  keeps.form = cast ? own?.form : form;
  const convert: CellCast['convert'] = (data, start, end) =>
    (cast && !matches(data, start, end) ? cast.convert : result)(data, start, end);
  // It takes only real dates.
  convert.into = cast?.convert.into;
  return { ...cast, keeps: cast && !own ? undefined : keeps, convert };
}

function zeroDateResult({ nullable }: TableColumn, { allowRounding }: ColumnSettings): CellCast['convert'] {
  return (data, start) => {
    if (nullable === false)
      return { reason: 'a zero date can be stored here only as NULL, but the column is NOT NULL' };
    const date = data.toString('latin1', start, start + 10);
    if (allowRounding !== false || date === '0000-00-00') return null;
    return { reason: `"${date}" can be stored here only as NULL. Pass --allow-rounding to allow that` };
  };
}

/** Which values reach a column as NULL. */
export function nullingCast({ type, zeroDates }: TableColumn, emptyAsNull: boolean) {
  return {
    emptyAsNull: emptyAsNull && (type === 'integer' || type === 'decimal' || type === 'float'),
    zeroDatesAsNull: !zeroDates && (type === 'date' || type === 'datetime' || type === 'instant'),
  };
}

/** One cast for each written column, into the types of `wanted`. It throws if a pair of types has none. */
export function columnCasts(
  { table, source, columns }: LoadTarget,
  wanted: Schema,
  emptyAsNull: boolean,
  settings: ColumnSettings,
): Array<CellCast | undefined> {
  return columns.map((column, at) => {
    const label = `${table.name}.${column.name}`;
    const plain = castInto(source[at], wanted[at], settings);
    const cast = plain && { ...plain, label };
    const nulls = nullingCast({ ...column, type: wanted[at].type }, emptyAsNull);
    if (nulls.emptyAsNull && source[at].type === 'string') {
      return { ...nulling(isEmpty, () => null, cast), nulled: `empty strings became NULL in ${label}` };
    }
    if (!nulls.zeroDatesAsNull) return cast;
    const form: PlainForm = { kind: wanted[at].type === 'date' ? 'date' : 'datetime', scale: 9 };
    const nulled = `zero dates became NULL in ${label}`;
    return { ...nulling(isZeroDate, zeroDateResult(column, settings), cast, form), nulled };
  });
}

export function project(batch: Batch, schema: Schema, cells: readonly number[]): Batch {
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
  const casts = columnCasts(target, wanted, emptyAsNull, settings);
  const isNarrower = casts.some((cast) => cast?.rounds);
  return (received, task) => {
    const batch = cells.length === paired.length ? received : project(received, target.source, cells);
    if (!isNarrower && loader.takesAsIs?.(batch)) return batch;
    const cast = castBatch(batch, wanted, casts, task);
    return loader.screen?.(cast, task) ?? cast;
  };
}
