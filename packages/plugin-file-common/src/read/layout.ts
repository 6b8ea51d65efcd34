import { type Column, DataxError, isTemporal, type Schema } from '@datax/core/plugin';
import type { ColumnRequest } from './column-requests.js';

/** The fields of one file. They are `named` unless they have only positions. */
export interface Fields {
  schema: Schema;
  named: boolean;
}

/** One column of the result, and where its values are: in a field by `index` or `name`, in the path, or constant. */
export interface Wanted {
  column: Column;
  index?: number;
  name?: string;
  partition?: string;
  constant?: string | null;
  format?: string;
  optional?: boolean;
  /** It comes from `"*"`. */
  starred?: boolean;
  /** Its type was guessed from the first rows, so a value is never cut to fit. */
  guessed?: boolean;
}

/** What the plan settles from the first file, for all of them. */
export interface Layout {
  columns: Wanted[];
  /** With `"*"`, every file must have as many fields as the first, whose names these are. */
  starNames?: string[];
}

/** A field's position in one file, or the value that the column has throughout it. */
export type Place = number | { constant: string | null };

const HIVE_NULL = '__HIVE_DEFAULT_PARTITION__';

export const nameAt = (index: number): string => `column${index + 1}`;

/** The value of `key` in a path such as `/orders/dt=2024-01-31/part-0`. */
function partitionValue(path: string, key: string): string | null | undefined {
  const prefix = `${key.toLowerCase()}=`;
  const directory = path
    .split('/')
    .slice(0, -1)
    .findLast((name) => name.toLowerCase().startsWith(prefix));
  const value = directory?.slice(prefix.length);
  if (value === HIVE_NULL) return null;
  return value?.replace(/(%[\da-f]{2})+/gi, (codes) => Buffer.from(codes.replaceAll('%', ''), 'hex').toString());
}

/** Hive ignores case in names, so an exact match is only preferred. */
function positionOf(schema: Schema, name: string): number {
  const exact = schema.findIndex((column) => column.name === name);
  return exact >= 0 ? exact : schema.findIndex((column) => column.name.toLowerCase() === name.toLowerCase());
}

/** Where a file's own type is a narrower form of the declared one, it says more and is kept. */
function resultColumn(own: Column, declared: Column | undefined): Column {
  if (!declared) return own;
  const covers =
    own.type === declared.type ||
    (declared.type === 'datetime' && isTemporal(own.type)) ||
    (declared.type === 'float' && own.type === 'decimal');
  return covers && !declared.native ? own : { ...declared, name: own.name };
}

function noSuchName(name: string, { schema, named }: Fields, path: string): DataxError {
  const fix = named
    ? `Its fields are ${schema.map((column) => column.name).join(', ')}. A column can also be read by index.`
    : 'Give the column an index or, if the first row names the fields, set skipHeader.';
  return new DataxError('job', `${path} has no field or partition named "${name}"`, { path: 'column', fix });
}

/** `open` fields are those of JSON Lines: a sample, which later rows may add to. */
export function layoutOf(
  requests: readonly ColumnRequest[],
  fields: Fields & { open?: boolean },
  path: string,
): Layout {
  const { schema, named, open } = fields;
  const columns = requests.flatMap((request, at): Wanted[] => {
    if (request === '*') {
      return schema.map((column, index) =>
        open ? { column, name: column.name, starred: true, guessed: true } : { column, index, starred: true },
      );
    }
    const { index, name, constant, declared, format, optional } = request;
    const wanted = (own: Column | undefined, from: Partial<Wanted>): Wanted[] => {
      const label = name ?? own?.name ?? nameAt(at);
      const column = resultColumn({ type: 'string', ...own, name: label }, declared);
      return [{ column, format, guessed: open && !declared, ...from }];
    };
    if (constant !== undefined) return wanted(undefined, { constant });
    if (index !== undefined) {
      if (open && !schema[index])
        throw new DataxError('job', `${path} has no key at index ${index}`, { path: 'column' });
      return wanted(schema[index], open ? { name: schema[index].name } : { index });
    }
    const key = name as string;
    const own = named ? schema[positionOf(schema, key)] : undefined;
    if (own) return wanted(own, { name: own.name, optional });
    if (partitionValue(path, key) !== undefined) return wanted(undefined, { partition: key });
    if (optional || open) return wanted(undefined, { name: key, optional });
    throw noSuchName(key, fields, path);
  });
  return { columns, starNames: requests.includes('*') ? schema.map((column) => column.name) : undefined };
}

/** Only the target can tell which of the fields of `"*"` are bytes. */
export const withBase64 = (wanted: Wanted): Wanted =>
  wanted.starred && wanted.column.type === 'string' && !wanted.column.native
    ? { ...wanted, column: { ...wanted.column, base64: true } }
    : wanted;

/** The first file's fields in this one, if it has the same names in another order. */
function reordering(names: readonly string[] | undefined, { schema, named }: Fields): number[] | undefined {
  if (!named || names?.length !== schema.length || names.every((name, at) => name === schema[at].name))
    return undefined;
  const positions = names.map((name) => positionOf(schema, name));
  return positions.includes(-1) || new Set(positions).size < names.length ? undefined : positions;
}

export function placesIn(layout: Layout, fields: Fields, path: string): Place[] {
  const order = reordering(layout.starNames, fields);
  return layout.columns.map(({ index, name, partition, constant, optional, starred }): Place => {
    if (index !== undefined) return starred && order ? order[index] : index;
    if (name !== undefined) {
      const position = positionOf(fields.schema, name);
      if (position < 0 && !optional) throw noSuchName(name, fields, path);
      return position < 0 ? { constant: null } : position;
    }
    const value = partition === undefined ? constant : partitionValue(path, partition);
    if (value === undefined)
      throw new DataxError('job', `${path} is in no partition named "${partition}"`, { path: 'column' });
    return { constant: value };
  });
}
