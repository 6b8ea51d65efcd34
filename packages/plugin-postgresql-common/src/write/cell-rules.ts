import { type Batch, type CellCast, type Column, castBatch, type Schema, textCast } from '@datax/core/plugin';
import type { Connection, Loader, LoadTarget } from '@datax/plugin-rdbms-common';
import { baseTypeName } from '../catalog/column-types.js';
import { PrintedBatch } from '../read/printed-batch.js';
import { quoteName } from '../syntax.js';

const SPACE = 0x20;

function areWithin({ bounds, rowCount, schema }: Batch, column: number, bytes: number): boolean {
  const width = schema.length * 2;
  for (let at = column * 2; at < rowCount * width; at += width) if (bounds[at + 1] - bounds[at] > bytes) return false;
  return true;
}

/** The server would drop the spaces that do not fit, and say nothing. */
function keepTrailingSpaces(length: number): CellCast {
  const keeps: CellCast['keeps'] = (data, start, end) => end - start <= length || data[end - 1] !== SPACE;
  keeps.all = (batch, column) => areWithin(batch, column, length);
  return {
    ...textCast(`within ${length} characters: it is too long`, (text) =>
      [...text].length > length ? undefined : text,
    ),
    keeps,
  };
}

/** The server would cut a `name` that does not fit. */
const wholeName: CellCast = {
  keeps: (_, start, end) => end - start < 64,
  convert: () => ({ reason: 'the value is too long for type name' }),
};

function numberToBits(source: Column, target: Column): CellCast {
  const fixed = /^bit\((\d+)\)$/.exec(target.native?.type ?? '')?.[1];
  const width = Number(fixed ?? source.bits ?? 1);
  return textCast('a number that bits can hold', (text) =>
    /^\d+$/.test(text) ? BigInt(text).toString(2).padStart(width, '0') : undefined,
  );
}

/** Pairs that meet better than by way of a string: MySQL's BIT into `bit`, and its TIME into `interval`. */
function keepsSourceType(source: Column | undefined, target: Column): source is Column {
  const base = baseTypeName(target);
  if (base === 'interval') return source?.type === 'time';
  return (base === 'bit' || base === 'varbit') && (source?.type === 'integer' || source?.type === 'boolean');
}

/** The places to which a column rounds, where its description does not say. */
function hiddenScale(column: Column, source: Column | undefined): Pick<Column, 'scale'> | undefined {
  const base = baseTypeName(column);
  const declared = `${column.native?.type}`;
  if (source?.native?.type === declared && !source.unchecked) return undefined;
  if (base === 'money' || base === '_money') return { scale: 2 };
  if (/^(_?(interval|timetz)|_time(stamp(tz)?)?)$/.test(`${base}`))
    return { scale: Number(/\((\d)\)/.exec(declared)?.[1] ?? 6) };
  const scale = /^numeric\(\d+,(-\d+)\)$|^numeric\(\d+,(\d+)\)\[/.exec(declared);
  return scale ? { scale: Number(scale[1] ?? scale[2]) } : undefined;
}

const TWO_TO_64 = 2n ** 64n;

/** Such a pair is compared in the source's type too. */
export const storageOf: NonNullable<Connection['storageOf']> = (column, source) => {
  const scale = hiddenScale(column, source);
  if (!keepsSourceType(source, column)) {
    return { ...scale, padded: baseTypeName(column) === 'bpchar', halvesAwayFrom2000: column.type !== 'time' };
  }
  if (source.type === 'time') return { ...scale, type: 'time' };
  const signed = `right(repeat('0', 64) || ${quoteName(column.name)}::text, 64)::bit(64)::int8`;
  return { type: 'integer', selected: `(${signed} + ${TWO_TO_64}) % ${TWO_TO_64}` };
};

/** The types in which a loader wants its cells, and what it does to them before the server sees them. */
export function cellRules({ columns, source }: LoadTarget): { schema: Schema } & Pick<Loader, 'screen' | 'takesAsIs'> {
  const schema = columns.map((column, index) => ({
    ...column,
    ...hiddenScale(column, source[index]),
    type: keepsSourceType(source[index], column) ? source[index].type : column.type,
  }));
  const casts = columns.map((column, index) => {
    const base = baseTypeName(column);
    if (base === 'varchar' && column.length) return keepTrailingSpaces(column.length);
    if (base === 'name') return wholeName;
    return base?.endsWith('bit') && keepsSourceType(source[index], column)
      ? numberToBits(source[index], column)
      : undefined;
  });
  // What a column of the very same type has held needs no screening.
  const fits = ({ type, native }: Column, index: number): boolean =>
    type === schema[index].type && (!casts[index] || native?.type === columns[index].native?.type);
  return {
    schema,
    takesAsIs: (batch) => batch instanceof PrintedBatch && batch.schema.every(fits),
    screen: casts.some(Boolean) ? (batch, task) => castBatch(batch, schema, casts, task) : undefined,
  };
}
