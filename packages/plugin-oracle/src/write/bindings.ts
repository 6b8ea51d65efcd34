import { type CellCast, type ColumnSettings, nearestFloat32, type ReadBackColumn, textCast } from '@datax/core/plugin';
import oracledb from 'oracledb';
import { isNational, type OracleColumn, requireSupported } from '../column-types.js';
import { timeArgument, timeExpression } from '../syntax.js';

export type BoundValue = string | number | boolean | Buffer | null;

/** How one column's cells reach the server. */
export interface Binding {
  type: oracledb.DbType;
  /** For a value that is too long to stand in SQL. */
  lobType?: oracledb.DbType;
  /** Turns the placeholder into the column's type. */
  expression?(placeholder: string): string;
  /** Rejects or counts what the server would change in silence. */
  guard?: CellCast;
  bind(data: Buffer, start: number, end: number): BoundValue;
}

const text = (data: Buffer, start: number, end: number): string => data.toString('utf8', start, end);

const refusing = (expected: string, accepts: (cell: string) => boolean): CellCast => ({
  ...textCast(expected, () => undefined),
  keeps: (data, start, end) => accepts(text(data, start, end)),
});

/** Oracle would move the ten days that the Gregorian calendar skipped to the 15th. */
const realTime = refusing('a time that Oracle holds', (cell) =>
  /^(?!1582-10-(0[5-9]|1[0-4]).(?!.*BC))\d{4}-/.test(cell),
);

/** A NUMBER has 20 pairs of digits, counted from the point, and nothing below 1e-130. */
function holds(cell: string, digits: number | undefined): boolean {
  const [whole, fraction = ''] = cell.replace('-', '').split('.');
  const all = whole + fraction;
  const [first, last] = [all.search(/[1-9]/), all.search(/[1-9]0*$/)];
  const pairOf = (at: number): number => Math.floor((at - whole.length) / 2);
  return first - whole.length < 130 && pairOf(last) - pairOf(first) < 20 && last - first < (digits ?? Infinity);
}

function digitsGuard({ digits }: OracleColumn, { allowRounding }: ColumnSettings): CellCast {
  const keeps: CellCast['keeps'] = (data, start, end) =>
    end - start <= (digits ?? 38) || holds(text(data, start, end), digits);
  if (allowRounding !== false) return { keeps, convert: text, rounds: () => true };
  return {
    ...textCast('a number that the column holds whole. Pass --allow-rounding to round it', () => undefined),
    keeps,
  };
}

function floatBinding({ bits }: OracleColumn): Binding {
  const held = bits === 32 ? nearestFloat32 : Number;
  return {
    type: bits === 32 ? oracledb.DB_TYPE_BINARY_FLOAT : oracledb.DB_TYPE_BINARY_DOUBLE,
    guard: refusing("within the column's range", (cell) => /[NI]/.test(cell) || Number.isFinite(held(cell))),
    bind: (data, start, end) => held(text(data, start, end)),
  };
}

const TEXT_EXPRESSIONS: Record<string, Binding['expression']> = {
  XMLTYPE: (value) => `XMLPARSE(DOCUMENT ${value})`,
  'INTERVAL YEAR TO MONTH': (value) => `TO_YMINTERVAL(${value})`,
  'INTERVAL DAY TO SECOND': (value) => `TO_DSINTERVAL(${value})`,
};

function textBinding({ base = '' }: OracleColumn): Binding {
  const national = isNational(base);
  const lobType = national ? oracledb.DB_TYPE_NCLOB : oracledb.DB_TYPE_CLOB;
  return {
    type: national ? oracledb.DB_TYPE_NVARCHAR : oracledb.DB_TYPE_VARCHAR,
    lobType: /CLOB|XMLTYPE|JSON|VECTOR/.test(base) ? lobType : undefined,
    expression: TEXT_EXPRESSIONS[base],
    bind: text,
  };
}

/** Numbers and times travel as text, since the driver's own types for them lose digits. */
export function bindingOf(column: OracleColumn, settings: ColumnSettings): Binding {
  requireSupported(column);
  switch (column.type) {
    case 'integer':
    case 'decimal':
      return {
        type: oracledb.DB_TYPE_VARCHAR,
        expression: (value) => `TO_NUMBER(${value})`,
        guard: column.type === 'decimal' && column.scale === undefined ? digitsGuard(column, settings) : undefined,
        bind: text,
      };
    case 'float':
      return floatBinding(column);
    case 'boolean':
      return { type: oracledb.DB_TYPE_BOOLEAN, bind: (data, start) => data[start] === 0x31 };
    case 'datetime':
    case 'instant':
      return {
        type: oracledb.DB_TYPE_VARCHAR,
        expression: (value) => timeExpression(value, column),
        guard: realTime,
        bind: (data, start, end) => timeArgument(text(data, start, end), column),
      };
    case 'bytes':
      return {
        type: oracledb.DB_TYPE_RAW,
        lobType: column.base === 'BLOB' ? oracledb.DB_TYPE_BLOB : undefined,
        bind: (data, start, end) => data.subarray(start, end),
      };
    default:
      return textBinding(column);
  }
}

export const holdsNoEmptyValue = ({ type }: OracleColumn): boolean => ['string', 'json', 'bytes'].includes(type);

export function storageOf(column: OracleColumn): Partial<ReadBackColumn> {
  if (column.base === 'DATE') return { cutsFraction: true };
  return holdsNoEmptyValue(column) ? { emptyAsNull: true, padded: /^N?CHAR$/.test(column.base ?? '') } : {};
}
