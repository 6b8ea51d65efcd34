import { type Column, type LogicalType, type Schema, typeName } from '../batch/schema.js';
import { DataxError } from '../errors.js';

type Limits = Pick<Column, 'type' | 'bits' | 'unsigned' | 'length' | 'precision' | 'scale'>;

/** A double holds every decimal of this many digits. */
const DOUBLE_DIGITS = 15;
const NUMBERS: LogicalType[] = ['boolean', 'integer', 'decimal', 'float'];
const TEXTS: LogicalType[] = ['string', 'json', 'uuid'];

/** A limit that is left out is the greater. */
const greater = (a?: number, b?: number): number | undefined =>
  a === undefined || b === undefined ? undefined : Math.max(a, b);

const asNumber = (column: Limits): Limits =>
  column.type === 'boolean' ? { type: 'integer', bits: 1, unsigned: true } : column;

/** The most digits before the point. */
function wholeDigits({ type, bits, unsigned, precision, scale }: Limits): number | undefined {
  if (type === 'integer') return bits && `${2n ** BigInt(unsigned ? bits : bits - 1)}`.length;
  return precision === undefined || scale === undefined ? undefined : precision - scale;
}

function widenNumbers(a: Limits, b: Limits): Limits {
  if (a.type === 'float' && b.type === 'float') return { type: 'float', bits: greater(a.bits, b.bits) };
  if (a.type === 'float' || b.type === 'float') {
    const exact = a.type === 'float' ? b : a;
    const digits = (wholeDigits(exact) ?? Infinity) + (exact.scale ?? 0);
    return digits <= DOUBLE_DIGITS ? { type: 'float', bits: 64 } : { type: 'decimal' };
  }
  if (a.type === 'integer' && b.type === 'integer') {
    if (Boolean(a.unsigned) === Boolean(b.unsigned)) {
      return { type: 'integer', bits: greater(a.bits, b.bits), unsigned: a.unsigned };
    }
    const [signed, unsigned] = a.unsigned ? [b, a] : [a, b];
    const bits = greater(signed.bits, unsigned.bits && unsigned.bits + 1);
    if (bits !== undefined && bits <= 64) return { type: 'integer', bits };
  }
  const whole = greater(wholeDigits(a), wholeDigits(b));
  const scale = Math.max(a.scale ?? 0, b.scale ?? 0);
  return whole === undefined ? { type: 'decimal' } : { type: 'decimal', precision: whole + scale, scale };
}

function widenLimits(a: Limits, b: Limits): Limits | undefined {
  const both = (types: LogicalType[]): boolean => types.includes(a.type) && types.includes(b.type);
  if (both(['boolean'])) return { type: 'boolean' };
  if (both(NUMBERS)) return widenNumbers(asNumber(a), asNumber(b));
  if (a.type === b.type) return { type: a.type, length: greater(a.length, b.length), scale: greater(a.scale, b.scale) };
  if (both(['date', 'datetime'])) return { type: 'datetime', scale: (a.type === 'date' ? b : a).scale };
  return both([...TEXTS, 'integer', 'decimal', 'float']) ? { type: 'string' } : undefined;
}

const declaration = ({ type, bits, unsigned, length, precision, scale, native }: Column): string =>
  JSON.stringify([type, bits, Boolean(unsigned), length, precision, scale, native]);

/**
 * A column, named as the first, that holds every value of both. Undefined if there is none, as for a date and a
 * number. Where its `type` is new, cells reach it through `castBetween`.
 */
export function widenColumn(a: Column, b: Column): Column | undefined {
  if (a.base64 !== b.base64) return undefined;
  const { name, comment, zone, base64 } = a;
  const limits = declaration(a) === declaration(b) ? a : widenLimits(a, b);
  const nullable = a.nullable === b.nullable ? a.nullable : true;
  const autoIncrement = a.autoIncrement && b.autoIncrement;
  return limits && { name, comment, zone, base64, ...limits, nullable, autoIncrement };
}

/** Widens, position by position, the columns of parts that go to one target. It throws a `job` error if it cannot. */
export function widenSchemas([first, ...others]: ReadonlyArray<{ name: string; schema: Schema }>): Schema {
  return others.reduce((wide, { name, schema }): Schema => {
    if (schema.length !== wide.length) {
      throw new DataxError('job', `${name} has ${schema.length} columns, but ${first.name} has ${wide.length}`, {
        fix: 'Read the same columns from each.',
      });
    }
    return wide.map((column, at) => {
      const widened = widenColumn(column, schema[at]);
      if (widened) return widened;
      const types = `${typeName(schema[at])} in ${name} and ${typeName(column)} before it`;
      throw new DataxError('job', `no one type holds ${column.name}, which is ${types}`, {
        fix: 'Convert the column in the source query, or declare the columns of the target yourself.',
      });
    });
  }, first.schema);
}
