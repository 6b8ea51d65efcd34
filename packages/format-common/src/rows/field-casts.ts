import {
  Batch,
  type CellCast,
  type Column,
  type ColumnSettings,
  castBatch,
  castBetween,
  isTemporal,
  type ReadTask,
} from '@datax/core/plugin';
import { storedCast } from '../cells/index.js';
import { jsonCheck } from '../json/json-cast.js';
import { guessedCast } from '../json/json-types.js';

/** The column that a field is read into. */
export interface FieldColumn {
  column: Column;
  /** The pattern of its dates. */
  format?: string;
  /** Its type was guessed from the first rows, so a value is never cut to fit. */
  guessed?: boolean;
  /** The job gives its type. */
  declared?: boolean;
}

export type RejectTask = Pick<ReadTask, 'rejectRaw' | 'tally' | 'rounded'>;

/** Adds `hint` to the reason of each failure. */
function hinted(cast: CellCast, hint: string): CellCast {
  const convert: CellCast['convert'] = (data, start, end) => {
    const result = cast.convert(data, start, end);
    if (result === null || typeof result === 'string' || result instanceof Uint8Array) return result;
    const isNullLike = end - start <= 4 && /^(\\N|null|)$/i.test(data.toString('latin1', start, end));
    return { reason: `${result.reason}. ${isNullLike ? 'If it means NULL, set nullFormat.' : hint}`.trim() };
  };
  convert.into = cast.convert.into;
  return { ...cast, convert };
}

/** A Hive type in `column` has limits. DataX's own types have none, and keep every digit. */
export const castField = (
  field: Column,
  { column, declared, format }: FieldColumn,
  columns: ColumnSettings,
): CellCast | undefined => (declared && column.native ? storedCast : castBetween)(field, column, columns, format);

export function castFromText(wanted: FieldColumn, columns: ColumnSettings, base64: boolean): CellCast | undefined {
  const { column, guessed } = wanted;
  if (column.type === 'json') return jsonCheck;
  if (column.type === 'bytes' && base64) {
    return castBetween({ name: column.name, type: 'string', base64: true }, column, columns);
  }
  const cast = castField({ name: column.name, type: 'string' }, wanted, columns);
  if (!cast) return undefined;
  if (guessed) {
    return hinted(guessedCast(column.type, cast), 'The type was taken from the first rows; give it under column.');
  }
  return hinted(cast, isTemporal(column.type) ? "Set the column's format." : '');
}

/** Casts rows of fields to `schema`. One that fails is rejected with the fields as they were read. */
export function castFields(
  fields: Batch,
  schema: readonly Column[],
  casts: ReadonlyArray<CellCast | undefined>,
  task: RejectTask,
  where: (row: number) => string,
): Batch {
  const { rowCount, data, bounds } = castBatch(fields, schema, casts, {
    tally: (what, count) => task.tally(what, count),
    rounded: (column, count) => task.rounded?.(column, count),
    reject: (_, row, reason) =>
      task.rejectRaw(
        schema.map((_, at) => fields.bytes(row, at)),
        `${where(row)}: ${reason}`,
      ),
  });
  return new Batch(schema, rowCount, data, bounds);
}
