import {
  type Batch,
  type CellCast,
  type Column,
  type ColumnSettings,
  castBatch,
  DataxError,
  isDataxError,
  isTemporal,
  type Schema,
  type SourcePlan,
  type Task,
  textCast,
  widenSchemas,
} from '@datax/core/plugin';
import { columnOfHiveType, hiveTypeOfColumn, parseHiveType, pickColumns, storedCast } from '@datax/format-common';
import type { WriterOptions } from './options.js';

export type CastTask = Pick<Task, 'reject' | 'tally' | 'rounded'>;

export const toBase64: CellCast = { convert: (data, start, end) => data.toString('base64', start, end) };

/** The job's `column`, or undefined if it leaves them to the source. */
export function declaredColumns(list: WriterOptions['column']): Array<{ name: string } & Partial<Column>> | undefined {
  const entries = (list ?? []).map((entry) => (typeof entry === 'string' ? { name: entry, type: undefined } : entry));
  if (entries.length === 0 || (entries.length === 1 && entries[0].name === '*')) return undefined;
  return entries.map(({ name, type }, at) => {
    try {
      return type === undefined ? { name } : columnOfHiveType(name, parseHiveType(type));
    } catch (error) {
      throw isDataxError(error)
        ? new DataxError('job', error.message, { path: `column[${at}].type`, fix: error.fix })
        : error;
    }
  });
}

/** Decimals are left out, since one with no limit would be stored as a string. */
const isInferredList = ({ type, element, native }: Column): boolean =>
  type === 'json' && !native && !!element && element.type !== 'json' && element.type !== 'decimal';

/** Only delimited text and SQL keep an array's literal. The other formats have arrays of their own. */
function storedArray(column: Column, format: string): Column {
  const { name, element } = column;
  if (!element || ['text', 'csv', 'sql'].includes(format)) return column;
  if (format === 'jsonl' || !isInferredList(column)) return { ...column, type: 'json' };
  return columnOfHiveType(name, { kind: 'array', children: [hiveTypeOfColumn({ ...element, name })] });
}

/** An array whose type was inferred from other rows may hold anything, and a list would turn 1 into "1" in silence. */
function sameItems({ type }: Omit<Column, 'name'>): CellCast {
  const kind = type === 'boolean' ? type : type === 'integer' || type === 'float' ? 'number' : 'string';
  const fits = (item: unknown): boolean =>
    item === null || typeof item === kind || (type === 'float' && /^(NaN|-?Infinity)$/.test(`${item}`));
  return textCast(`an array of ${type} values, as in the rows that gave the type`, (text) => {
    const items: unknown = text.startsWith('[') && JSON.parse(text);
    return Array.isArray(items) && items.every(fits) ? text : undefined;
  });
}

/** Hive's `timestamp` may be stored in a way that other readers show in another zone, so only `column` can ask for it. */
function withPlainTimes<Part extends Omit<Column, 'name'>>(column: Part): Part {
  const { type, native, element, entries, fields } = column;
  return {
    ...column,
    ...(type === 'datetime' && native?.engine === 'hive' && { native: undefined }),
    ...(element && { element: withPlainTimes(element) }),
    ...(entries && { entries: { key: withPlainTimes(entries.key), value: withPlainTimes(entries.value) } }),
    ...(fields && { fields: fields.map(withPlainTimes) }),
  };
}

/** The columns of the files that rows of `source` go to. */
export function fileSchema(options: WriterOptions, given: Schema): Schema {
  const source = given.map((column) =>
    withPlainTimes(storedArray(column, options.fileType ?? options.fileFormat ?? 'text')),
  );
  const declared = declaredColumns(options.column);
  if (!declared) return source;
  if (declared.length < source.length) {
    const message = `the source has ${source.length} columns, but column lists only ${declared.length}`;
    throw new DataxError('job', message, { path: 'column', fix: 'List one for each column of the source.' });
  }
  return declared.map(({ type, ...column }, at) =>
    type ? { ...column, type } : { ...((source[at] as Column | undefined) ?? { type: 'string' }), name: column.name },
  );
}

/** The columns of files that hold the rows of all the datasets. */
export function sharedSchema(options: WriterOptions, { datasets }: SourcePlan): Schema {
  const parts = datasets.flatMap(({ name, schema }) =>
    schema.length > 0 ? { name, schema: fileSchema(options, schema) } : [],
  );
  return parts.length > 0 ? widenSchemas(parts) : fileSchema(options, []);
}

/** Gives rows of `source` the types of `target`. Columns that the source lacks at the end are NULL. */
export function conversion(
  source: Schema,
  target: Schema,
  columns: ColumnSettings,
  text: Partial<Pick<WriterOptions, 'dateFormat' | 'byteEncoding'>> = {},
): (batch: Batch, task: CastTask) => Batch {
  const casts = source.map((from, at) => {
    const to = target[at];
    if (from.element && isInferredList(from) && to.native && to.element?.type === from.element.type)
      return sameItems(from.element);
    if (to.type === 'string' && from.type === 'bytes' && text.byteEncoding) return toBase64;
    return storedCast(from, to, columns, to.type === 'string' && isTemporal(from.type) ? text.dateFormat : undefined);
  });
  const hasCasts = casts.some(Boolean);
  const cast = target.slice(0, source.length);
  const places = target.map((_, at) => (at < source.length ? at : { constant: null }));
  return (batch, task) => pickColumns(hasCasts ? castBatch(batch, cast, casts, task) : batch, target, places);
}
