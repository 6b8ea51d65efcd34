import type { Batch } from '../batch/batch.js';
import { BatchEditor } from '../batch/batch-editor.js';
import { type Column, isTemporal, type LogicalType, type Schema } from '../batch/schema.js';
import type { Task } from '../batch/task.js';
import { DataxError } from '../errors.js';
import { plainDecimal } from '../number-text.js';
import { arrayCast } from './array-casts.js';
import { type CellCast, keepsNumbers, textCast } from './cell-cast.js';
import { decodeCast, encodeCast } from './charset.js';
import type { ColumnSettings } from './column-settings.js';
import { unusualRows } from './plain-cells.js';
import { markRounded, type RoundedRows } from './rounded-cells.js';
import { exceedsScale, nearestInteger, withLimits, withRounding } from './rounding.js';
import { temporalCast } from './temporal-casts.js';

const NOT_FINITE = /^(NaN|-?Infinity)$/;

const toInteger: CellCast = {
  ...textCast('a number', (text) => plainDecimal(plainDecimal(text)?.split('.')[0] ?? '')),
  keeps: keepsNumbers(false),
};

const hasFraction: Required<CellCast>['rounds'] = (data, start, end) =>
  exceedsScale(data.toString('latin1', start, end), 0);

const toFractional = (type: 'decimal' | 'float'): CellCast => ({
  ...textCast('a number', (text) => {
    if (NOT_FINITE.test(text)) return text;
    const plain = plainDecimal(text);
    return type === 'float' && plain !== undefined && /^-?(0|[1-9]\d*)(\.\d+)?(e.*)?$/i.test(text) ? text : plain;
  }),
  keeps: keepsNumbers(true),
});

const textToBoolean = textCast('true or false', (text) =>
  /^(true|t|1)$/i.test(text) ? '1' : /^(false|f|0)$/i.test(text) ? '0' : undefined,
);
const integerToBoolean = textCast('a number', (text) => (/[1-9]/.test(text) ? '1' : '0'));
const isNoBit: Required<CellCast>['rounds'] = (data, start, end) => end - start > 1 || data[start] > 0x31;
const booleanToText: CellCast = { convert: (data, start) => (data[start] === 0x31 ? 'true' : 'false') };

/** Node decodes any text, and drops what it cannot use. */
const fromBase64: CellCast = {
  convert(data, start, end) {
    const text = data.toString('latin1', start, end);
    const unpadded = text.replace(/={1,2}$/, '');
    const isWhole = !/[^\w+/-]/.test(unpadded) && unpadded.length % 4 !== 1;
    return isWhole ? Buffer.from(text, 'base64') : { reason: 'the value is not base64' };
  },
};

const UUID_BYTES = 16;

/** No UUID's text is that short, so any other value is left to `asText`. */
const bytesToUuid = (asText: CellCast): CellCast => ({
  keeps: (data, start, end) => end - start !== UUID_BYTES && asText.keeps?.(data, start, end) === true,
  convert(data, start, end) {
    if (end - start !== UUID_BYTES) return asText.convert(data, start, end);
    return data.toString('hex', start, end).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
  },
});

const uuidToBytes: CellCast = {
  convert(data, start, end) {
    const digits = data.toString('latin1', start, end).replaceAll('-', '');
    return /^[\da-f]{32}$/i.test(digits) ? Buffer.from(digits, 'hex') : { reason: 'the value is not a UUID' };
  },
};

/** `json` and `uuid` are strings as far as casts go; their target judges the text. */
const family = (type: LogicalType): LogicalType => (type === 'json' || type === 'uuid' ? 'string' : type);

/**
 * DataX's cast from one column's type to another's, or undefined if every cell is right as it is. `format` is a date
 * pattern that overrides the job's. It throws a `job` error for types that have no cast, such as bytes to a date.
 * Limits (length, range, scale) are not its concern: the target judges those.
 */
export function castBetween(from: Column, to: Column, settings: ColumnSettings, format?: string): CellCast | undefined {
  const source = family(from.type);
  const target = family(to.type);
  if (source === target) return arrayCast(from, to);
  if (from.type === 'bytes' && to.type === 'uuid') return bytesToUuid(decodeCast(settings.encoding));
  if (from.type === 'uuid' && to.type === 'bytes' && to.length === UUID_BYTES) return uuidToBytes;

  if (isTemporal(source) || isTemporal(target)) {
    if (from.timeUnit && (source === 'float' || source === 'decimal')) return temporalCast(from, to, settings);
    if ([source, target].every((type) => isTemporal(type) || type === 'string' || type === 'integer')) {
      return temporalCast({ ...from, type: source }, { ...to, type: target }, settings, format);
    }
  } else if (target === 'string') {
    return source === 'bytes' ? decodeCast(settings.encoding) : source === 'boolean' ? booleanToText : undefined;
  } else if (target === 'bytes') {
    if (source === 'string') return from.base64 ? fromBase64 : encodeCast(settings.encoding);
  } else if (target === 'boolean') {
    if (source === 'string') return textToBoolean;
    if (source === 'integer') return withRounding(integerToBoolean, isNoBit, settings);
  } else if (source !== 'bytes') {
    if (source === 'integer' || source === 'boolean' || (source === 'decimal' && target === 'float')) return undefined;
    return target === 'decimal' || target === 'float'
      ? toFractional(target)
      : withRounding(toInteger, hasFraction, settings);
  }
  throw new DataxError('job', `column ${from.name} is ${from.type}, which cannot become the ${to.type} of ${to.name}`, {
    fix: 'Check the order of the columns, or convert the value in the source query.',
  });
}

/**
 * The cast into a column that rounds as SQL's do: a fraction goes to the nearest integer, and digits past the column's
 * scale or width are left for the target to round off. Both are counted, or refused. If `to` is not narrower than
 * `from`, it is just `castBetween`.
 */
export function castInto(from: Column, to: Column, settings: ColumnSettings, format?: string): CellCast | undefined {
  const cast = castBetween(from, to, settings, format);
  if (cast?.rounds === hasFraction) return nearestInteger(from, settings);
  return withLimits(cast, from, to, settings);
}

/** Applies one cast for each column, giving a batch of `schema`. Rows that fail are rejected and left out. */
export function castBatch(
  batch: Batch,
  schema: Schema,
  casts: ReadonlyArray<CellCast | undefined>,
  task: Pick<Task, 'reject' | 'tally' | 'rounded'>,
): Batch {
  const editor = new BatchEditor(batch, schema);
  const { data, bounds, rowCount } = batch;
  const width = schema.length * 2;
  const rounded: RoundedRows[] = [];
  for (const [column, cast] of casts.entries()) {
    if (!cast || cast.keeps?.all?.(batch, column)) continue;
    const { keeps, shortens, rounds } = cast;
    const { into } = cast.convert;
    let roundedRows: Uint8Array | undefined;
    let nulled = 0;
    const next = unusualRows(batch, column, keeps);
    for (let row = next ? next(0) : 0; row < rowCount; row = next ? next(row + 1) : row + 1) {
      const at = row * width + column * 2;
      const start = bounds[at];
      if (start < 0 || keeps?.(data, start, bounds[at + 1]) || editor.isDropped(row)) continue;
      const end = shortens?.(data, start, bounds[at + 1]);
      if (end !== undefined) {
        editor.point(row, column, start, end);
        continue;
      }
      if (into) {
        const { out } = editor;
        const from = out.length;
        if (into(out, data, start, bounds[at + 1])) {
          editor.point(row, column, from, out.length);
          continue;
        }
      }
      const result = cast.convert(data, start, bounds[at + 1]);
      if (result === null) nulled++;
      if (result === null || typeof result === 'string' || result instanceof Uint8Array) {
        editor.set(row, column, result);
        if (result === null || !rounds?.(data, start, bounds[at + 1])) continue;
        roundedRows ??= new Uint8Array(rowCount);
        roundedRows[row] = 1;
      } else {
        task.reject(batch, row, `column ${schema[column].name}: ${result.reason}`);
        editor.drop(row);
      }
    }
    if (nulled > 0 && cast.nulled) task.tally(cast.nulled, nulled);
    if (roundedRows) rounded.push([cast.label ?? schema[column].name, roundedRows]);
  }
  const result = editor.finish();
  if (rounded.length > 0) markRounded(result, rounded);
  for (const [column, rows] of rounded) {
    task.rounded?.(
      column,
      rows.reduce((count, mark, row) => (editor.isDropped(row) ? count : count + mark), 0),
    );
  }
  return result;
}
