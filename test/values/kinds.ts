import fc from 'fast-check';

export type Family = 'mysql' | 'postgres' | 'sqlite';

/** How one engine declares a kind of value, is given one, and prints one. `?` stands for the value or the column. */
interface Spelling {
  type: string;
  put?: string;
  get?: string;
}

/** Values are ASCII with no quotes, so that no client's escaping takes part. Text and bytes are hexadecimal. */
export interface Kind extends Record<Family, Spelling> {
  values: fc.Arbitrary<string>;
  /** Evens out how the clients print one value. */
  normalise?(printed: string): string;
}

const digits = (count: number) => fc.stringMatching(new RegExp(`^[0-9]{${count}}$`));
const integer = (min: bigint, max: bigint) => fc.bigInt({ min, max }).map(String);
const hex = (bytes: Uint8Array | string) => Buffer.from(bytes).toString('hex');
const lowerCase = (text: string) => text.toLowerCase();

const decimal = (precision: number, scale: number) =>
  fc
    .tuple(fc.constantFrom('', '-'), integer(0n, 10n ** BigInt(precision - scale) - 1n), digits(scale - 1))
    .map(([sign, whole, fraction]) => `${sign}${whole}.${fraction}7`);

const moment = (min: string, max: string) =>
  fc
    .tuple(fc.date({ min: new Date(min), max: new Date(max), noInvalidDate: true }), digits(6))
    .map(([date, fraction]) => `${date.toISOString().slice(0, 19).replace('T', ' ')}.${fraction}`);
const anyMoment = moment('1000-01-01', '9999-12-31');
const withoutEndZeros = (text: string) => text.replace(/\+00(:00)?$/, '').replace(/(\.\d*[1-9])0*$|\.0*$/, '$1');

const awkward = fc.constantFrom(
  '\\',
  '\t',
  '\n',
  '\r',
  "'",
  '"',
  '\\N',
  '\\.',
  'NULL',
  ' ',
  '\x1a',
  '🙂',
  '𠮷',
  '\ufeff',
);
const text = fc.string({ unit: fc.oneof(awkward, fc.string({ unit: 'binary', minLength: 1, maxLength: 1 })) });
const textWithoutNul = text.map((value) => value.replaceAll('\0', ''));

const textual = (mysql: string, postgres: string, sqlite: string): Record<Family, Spelling> => ({
  mysql: { type: mysql, put: 'CONVERT(UNHEX(?) USING utf8mb4)', get: 'HEX(?)' },
  postgres: {
    type: postgres,
    put: `convert_from(decode(?, 'hex'), 'UTF8')::${postgres}`,
    get: "encode(convert_to(?::text, 'UTF8'), 'hex')",
  },
  sqlite: { type: sqlite, put: 'CAST(X? AS TEXT)', get: 'iif(? IS NULL, NULL, hex(?))' },
});
const plain = (mysql: string, postgres: string, sqlite: string): Record<Family, Spelling> => ({
  mysql: { type: mysql },
  postgres: { type: postgres },
  sqlite: { type: sqlite },
});

/** SQLite neither parses nor prints every double exactly, so there it goes as its bits. */
export function doubleBits(value: string): string {
  const bytes = Buffer.alloc(8);
  bytes.writeDoubleBE(Number(value));
  return hex(bytes);
}

export const KINDS: Record<string, Kind> = {
  small: { values: integer(-128n, 127n), ...plain('TINYINT(1)', 'smallint', 'INTEGER') },
  big: { values: integer(-(2n ** 63n), 2n ** 63n - 1n), ...plain('BIGINT', 'bigint', 'INTEGER') },
  huge: { values: integer(0n, 2n ** 64n - 1n), ...plain('BIGINT UNSIGNED', 'numeric(20,0)', 'DECIMAL_TEXT') },
  price: { values: decimal(12, 2), ...plain('DECIMAL(12,2)', 'numeric(12,2)', 'DECIMAL(12,2)') },
  exact: { values: decimal(65, 30), ...plain('DECIMAL(65,30)', 'numeric(65,30)', 'DECIMAL_TEXT(65,30)') },
  weight: {
    values: fc.double({ noNaN: true, noDefaultInfinity: true }).map(String),
    ...plain('DOUBLE', 'float8', ''),
    sqlite: {
      type: 'REAL',
      put: 'ieee754_from_blob(X?)',
      get: "iif(? IS NULL, NULL, 'x' || hex(ieee754_to_blob(?)))",
    },
    normalise: (printed) => (printed.startsWith('x') ? lowerCase(printed.slice(1)) : doubleBits(printed)),
  },
  flag: {
    values: fc.constantFrom('0', '1'),
    ...plain('TINYINT(1)', '', 'BOOLEAN'),
    postgres: { type: 'boolean', get: '?::int' },
  },
  words: { values: textWithoutNul.map(hex), ...textual('TEXT', 'text', 'TEXT'), normalise: lowerCase },
  document: {
    values: integer(0n, 2n ** 63n - 1n).map((number) => hex(`{"ref": ${number}, "text": "a\\"\\\\\\n🙂"}`)),
    ...textual('JSON', 'jsonb', 'JSON_TEXT'),
    normalise: lowerCase,
  },
  ident: { values: fc.uuid(), ...plain('CHAR(36)', 'uuid', 'UUID') },
  octets: {
    values: fc.uint8Array().map(hex),
    mysql: { type: 'BLOB', put: 'UNHEX(?)', get: 'HEX(?)' },
    postgres: { type: 'bytea', put: "decode(?, 'hex')", get: "encode(?, 'hex')" },
    sqlite: { type: 'BLOB', put: 'X?', get: "iif(typeof(?) = 'blob', hex(?), ?)" },
    normalise: lowerCase,
  },
  born: { values: anyMoment.map((value) => value.slice(0, 10)), ...plain('DATE', 'date', 'DATE') },
  clock: {
    values: anyMoment.map((value) => value.slice(11)),
    ...plain('TIME(6)', 'time', 'TIME'),
    normalise: withoutEndZeros,
  },
  wall: { values: anyMoment, ...plain('DATETIME(6)', 'timestamp', 'DATETIME'), normalise: withoutEndZeros },
  moment: {
    values: moment('1970-01-02', '2038-01-18'),
    ...plain('TIMESTAMP(6) NULL', 'timestamptz', ''),
    sqlite: { type: 'TIMESTAMPTZ', put: "? || '+00:00'" },
    normalise: withoutEndZeros,
  },
};
