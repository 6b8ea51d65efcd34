/**
 * A cell holds the canonical text of its column's type.
 * - `integer`: decimal digits with an optional `-`.
 * - `decimal`: the same with an optional fraction, never an exponent. `float` may have one. Both may be `NaN`,
 *   `Infinity` or `-Infinity`.
 * - `boolean`: `1` or `0`.
 * - `string`, `json`, `uuid`: UTF-8. `bytes`: raw.
 * - `date`, `time`, `datetime`: `2024-01-31 08:00:00.123456` or one half of it, with 0 to 9 digits of fraction. These
 *   are wall-clock values. `instant` is a `datetime` in UTC. What only some engines hold stays as they print it:
 *   `0000-00-00`, `-838:59:59`, `infinity`, `0044-03-15 BC`.
 */
export type LogicalType =
  | 'integer'
  | 'decimal'
  | 'float'
  | 'boolean'
  | 'string'
  | 'json'
  | 'uuid'
  | 'bytes'
  | 'date'
  | 'time'
  | 'datetime'
  | 'instant';

/** A limit that is left out is unknown, or there is none. */
export interface Column {
  name: string;
  type: LogicalType;
  nullable?: boolean;
  /** The width of an `integer` or a `float`, or of the floats in which a `json` column keeps its fractions. */
  bits?: number;
  unsigned?: boolean;
  /** The most characters of a `string`, or bytes of `bytes`. */
  length?: number;
  /** Each value of `bytes` has just `length` bytes: a shorter one is filled up with zeros. */
  fixed?: boolean;
  precision?: number;
  /** Digits after the point, of a `decimal`, of seconds, or of the numbers within a `string` that its engine parses. */
  scale?: number;
  /** For a target: the values of a `string` column that stores other spellings of them as these. */
  members?: readonly string[];
  /** Values may have more digits than the type says, as after a script. */
  unchecked?: boolean;
  /** The zone in which an `instant` meets wall-clock values, or these meet it. The default is `common.column.timeZone`. */
  zone?: ZoneSpec;
  /** For numbers that stand for times: what they count. Otherwise an `integer` is taken for milliseconds since 1970. */
  timeUnit?: 'seconds' | 'milliseconds' | 'julianDays' | 'unknown';
  /** The type as its engine declares it, so that a copy within one engine keeps arrays, geometry and the like. */
  native?: { engine: string; type: string };
  /** A `string` from a source with no types, which holds bytes as Base64. It is decoded if it meets a `bytes` column. */
  base64?: boolean;
  /**
   * For an array: what it holds. A `json` cell is then a JSON array, and a `string` cell an array literal, as in
   * `{1,NULL}`. `castBetween` turns one into the other.
   */
  element?: Omit<Column, 'name'>;
  /** For a map, whose `json` cells are objects: its keys and its values. */
  entries?: { key: Omit<Column, 'name'>; value: Omit<Column, 'name'> };
  /** For a struct, whose `json` cells are objects with these keys. */
  fields?: readonly Column[];
  /** Its cells say what to do with each row: `insert`, `update` or `delete`. See `Writer.appliesOperations`. */
  operation?: boolean;
  /** The job gives the constant 0 or NULL for it, which may ask the target for an id or the time. */
  placeholder?: boolean;
  /** Its values stand in for the source's, which are stored nowhere. The text differs with the method and the key. */
  masked?: string;
  autoIncrement?: boolean;
  comment?: string;
}

export type Schema = readonly Column[];

/** The type as its own store names it, if that is known. */
export const typeName = ({ native, type }: Column): string => native?.type ?? type;

export function isTemporal(type: LogicalType): boolean {
  return type === 'date' || type === 'time' || type === 'datetime' || type === 'instant';
}

/**
 * A name (`Asia/Shanghai`, `GMT+8`, `+08:00`), or the rules themselves for a server's zone that has no usable name:
 * the first offset, then each change as `[seconds since 1970, new offset]` in order. Offsets are seconds east of UTC.
 */
export type ZoneSpec = string | { offset: number; changes: Array<[number, number]> };
