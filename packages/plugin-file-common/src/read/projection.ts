import { Batch, type CellCast, type Column, type ColumnSettings, castBatch, type Schema } from '@datax/core/plugin';
import { castField, castFromText, matchesAt, pickColumns, type RejectTask } from '@datax/format-common';
import { fromHiveText, fromJsonOrHiveText, nestedHiveType } from '../text/hive-nested.js';
import type { Layout, Place, Wanted } from './layout.js';
import { notationCast } from './notations.js';
import type { ReadSettings, Source } from './settings.js';

export type { RejectTask };

/** A row that cannot be read, and its position in its batch. */
export interface DirtyRow {
  row: number;
  cells: Array<Uint8Array | null>;
  reason: string;
}

function fromText(wanted: Wanted, settings: ReadSettings, columns: ColumnSettings): CellCast | undefined {
  const { column } = wanted;
  const { hiveText, separators, dialect } = settings;
  const nested = separators && nestedHiveType(column);
  if (nested) return (hiveText ? fromHiveText : fromJsonOrHiveText)(nested, dialect.nullText ?? '', separators);
  const base64 = settings.base64 || settings.format === 'jsonl' || column.native?.engine === 'hive';
  const cast = castFromText(wanted, columns, base64);
  // As in Hive, an empty field is NULL in a column whose type has no empty value.
  const isEmptyNull = hiveText && wanted.optional && wanted.declared && !['string', 'bytes'].includes(column.type);
  return isEmptyNull ? withNull(cast, Buffer.alloc(0)) : cast;
}

function withNull(cast: CellCast | undefined, nullText: Buffer): CellCast {
  const isNull = (data: Buffer, start: number, end: number): boolean =>
    end - start === nullText.length && matchesAt(data, start, end, nullText);
  const keeps: CellCast['keeps'] = (data, start, end) =>
    !isNull(data, start, end) && (!cast || cast.keeps?.(data, start, end) === true);
  const convert: CellCast['convert'] = (data, start, end) =>
    isNull(data, start, end) || !cast ? null : cast.convert(data, start, end);
  // The quick ways stay, unless the text for NULL looks like a number or a date.
  if (!/^-?\d/.test(`${nullText}`)) {
    keeps.form = cast?.keeps?.form;
    convert.into = cast?.convert.into;
  }
  return { ...cast, keeps, convert };
}

/** The cast from a field to its column. `parsedNull` says that the parser has seen to NULLs that have no quotes. */
export function castFor(
  field: Column,
  wanted: Wanted,
  settings: ReadSettings,
  columns: ColumnSettings,
  parsedNull = false,
): CellCast | undefined {
  if (field.type !== 'string') return castField(field, wanted, columns);
  const cast = wanted.notation
    ? notationCast(wanted.notation, wanted.column, columns)
    : fromText(wanted, settings, columns);
  const { nullText, quote } = settings.dialect;
  // Quotes tell a string from NULL. No other type has a value to confuse with it.
  const isSettled = parsedNull && (!quote || (!settings.quotedNull && (!cast || wanted.column.type === 'bytes')));
  // A partition has its own name for NULL.
  return nullText === undefined || isSettled || wanted.partition !== undefined
    ? cast
    : withNull(cast, Buffer.from(nullText));
}

/** Turns batches of a file's `fields` into batches of the job's columns. */
export function projection(
  { settings, context }: Source,
  layout: Layout,
  fields: Schema,
  places: readonly Place[],
  parsedNull: boolean,
): (batch: Batch, dirty: DirtyRow[], task: RejectTask) => Batch {
  const schema = layout.columns.map(({ column }) => column);
  const picked = places.map(
    (place): Column => (typeof place === 'number' ? fields[place] : { name: '', type: 'string' }),
  );
  const casts = layout.columns.map((wanted, at) =>
    castFor(picked[at], wanted, settings, context.columns, parsedNull && typeof places[at] === 'number'),
  );
  const hasCasts = casts.some(Boolean);
  return (batch, dirty, task) => {
    const chosen = pickColumns(batch, hasCasts ? picked : schema, places);
    const result = !hasCasts
      ? chosen
      : castBatch(chosen, schema, casts, {
          tally: (what, count) => task.tally(what, count),
          rounded: (column, count) => task.rounded?.(column, count),
          reject: (_, row, reason) => dirty.push({ row, reason, cells: picked.map((_, at) => chosen.bytes(row, at)) }),
        });
    // With no origin, the rows count as they are here, in the job's columns.
    return new Batch(schema, result.rowCount, result.data, result.bounds);
  };
}
