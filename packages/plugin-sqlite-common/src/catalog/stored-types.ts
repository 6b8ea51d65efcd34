import type { LogicalType } from '@datax/core/plugin';
import type { DatabaseFile } from '../database-file.js';
import { withNumberedColumns } from '../read/select-values.js';
import { bitsOf, type SqliteColumn, UTC_SUFFIX } from './declared-types.js';

const DATE = 'DDDD*-DD-DD'.replaceAll('D', '[0-9]');
const TIME = 'DD:DD:DD*'.replaceAll('D', '[0-9]');

/** Kinds of value, as bits. `MISFIT` is a value that the declared type has no place for. */
const [INTEGER, REAL, TEXT, BLOB, MISFIT] = [1, 2, 4, 8, 16];

function isTemporalText(cell: string, shape: string): string {
  const text = `replace(${cell}, ' BC', '')`;
  return `(${text} GLOB '${shape}' AND ${text} NOT GLOB '*[^0-9 :.-]*' OR ${cell} IN ('infinity', '-infinity'))`;
}

/** SQL that tells whether a value that is not NULL is what the declared type promises. */
function fits({ type, affinity }: SqliteColumn, cell: string): string {
  const kind = `typeof(${cell})`;
  const numeric = `(${kind} IN ('integer', 'real') OR ${cell} = 'NaN')`;
  switch (type) {
    case 'integer':
      return `${kind} = 'integer'`;
    case 'boolean':
      return `${kind} = 'integer' AND ${cell} IN (0, 1)`;
    case 'float':
      return numeric;
    case 'decimal':
      if (affinity !== 'text') return numeric;
      return `(${cell} IN ('NaN', 'Infinity', '-Infinity')
        OR ${cell} NOT GLOB '*[^0-9.-]*' AND json_valid(${cell}) AND ${kind} = 'text')`;
    case 'date':
      return isTemporalText(cell, DATE);
    case 'time':
      return `${isTemporalText(cell, `*${TIME}`)} AND ${cell} NOT GLOB '* *'`;
    case 'datetime':
      return isTemporalText(cell, `${DATE} ${TIME}`);
    case 'instant':
      return isTemporalText(`replace(${cell}, '${UTC_SUFFIX}', '')`, `${DATE} ${TIME}`);
    case 'bytes':
      return `${kind} = 'blob'`;
    default:
      return `${kind} <> 'blob'`;
  }
}

function kindsOf(column: SqliteColumn, cell: string): string {
  const kind = `CASE typeof(${cell}) WHEN 'integer' THEN ${INTEGER} WHEN 'real' THEN ${REAL} WHEN 'text' THEN ${TEXT}
    WHEN 'blob' THEN ${BLOB} END`;
  return `group_concat(DISTINCT ${kind} | ${column.untyped ? MISFIT : `iif(${fits(column, cell)}, 0, ${MISFIT})`})`;
}

/** The narrowest type that holds every kind. */
function typeFor(kinds: number): LogicalType {
  if (kinds & BLOB) return 'bytes';
  if (kinds & TEXT) return 'string';
  return kinds === INTEGER ? 'integer' : kinds === REAL ? 'float' : 'decimal';
}

function retyped(column: SqliteColumn, found: string | null): SqliteColumn {
  const all = (found ?? '').split(',').reduce((bits, kind) => bits | Number(kind), 0);
  if (!(all & MISFIT)) return column;
  const kinds = all & ~MISFIT;
  const type = typeFor(kinds);
  const mixed = (kinds & (TEXT | BLOB)) !== 0 && kinds !== TEXT && kinds !== BLOB;
  return { ...column, type, bits: bitsOf(type), shownScale: undefined, unordered: mixed };
}

/**
 * Any SQLite column can hold any value. One that holds what its declared type does not allow, such as milliseconds
 * in a DATETIME, gets the type of its contents. That takes a pass over the rows.
 */
export async function withStoredTypes(
  file: DatabaseFile,
  select: string,
  columns: readonly SqliteColumn[],
): Promise<SqliteColumn[]> {
  const doubtful = [...columns.keys()].filter((at) => columns[at].type !== 'string' || columns[at].untyped);
  if (doubtful.length === 0) return [...columns];
  const [found] = await file.rows<Record<string, string | null>>(
    `${withNumberedColumns(select, columns.length)}
    SELECT ${doubtful.map((at) => `${kindsOf(columns[at], `c${at}`)} AS c${at}`)} FROM _datax_source`,
  );
  return columns.map((column, at) => retyped(column, found[`c${at}`]));
}
