// One table with every column type, and the values of each that are hardest to carry.
import type { Database } from '../support/index.js';

const ALL_BYTES = `X'${Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)).toString('hex')}'`;
const NINES = `${'9'.repeat(35)}.${'9'.repeat(30)}`;

const COLUMNS: Record<string, [type: string, ...values: string[]]> = {
  flag: ['TINYINT(1)', '0', '1', '2', '-1', '127'],
  small: ['SMALLINT UNSIGNED', '0', '65535'],
  medium: ['MEDIUMINT', '-8388608', '8388607'],
  padded: ['INT(6) ZEROFILL', '0', '42', '4294967295'],
  big: ['BIGINT', '9007199254740993', '-9223372036854775808'],
  huge: ['BIGINT UNSIGNED', '18446744073709551615', '9223372036854775808'],
  exact: ['DECIMAL(65,30)', NINES, `-${NINES}`, `0.${'0'.repeat(29)}1`],
  single: ['FLOAT', '116.397128', '3.4028234e38', '-3.4028234e38', '1.17549435e-38', '16777216', '1e-45'],
  fixed_single: ['FLOAT(10,6)', '116.397128', '-0.000001'],
  wide: ['DOUBLE', '0.1e0 + 0.2e0', '1.7976931348623157e308', '5e-324', '-1e20'],
  one_bit: ['BIT(1)', '1', '0'],
  octet: ['BIT(8)', '165', '0', '9', '92', '49'],
  bits: ['BIT(64)', '18446744073709551615', '0', '3544952156018063160'],
  yr: ['YEAR', '0', '1901', '2000', '2155'],
  day: ['DATE', "'0000-00-00'", "'2020-00-00'", "'1000-01-01'", "'9999-12-31'"],
  moment: ['DATETIME(6)', "'0000-00-00'", "'2021-03-04 05:06:07.123456'", "'2021-03-04 05:06:07.000010'"],
  stamp: ['TIMESTAMP(6) NULL', '0', 'FROM_UNIXTIME(1.5)', 'FROM_UNIXTIME(2147483647.999999)'],
  span: ['TIME(3)', "'24:00:00'", "'90:00:00'", "'838:59:59'", "'-01:30:00'", "'-00:00:00.001'"],
  words: ['VARCHAR(40)', "'a🙂𠮷z'", "''", "'NULL'", "'\\\\N'", "'t\\tn\\nr\\r0\\0z\\Z''\"\\\\'", "' end '"],
  letters: ['CHAR(4)', "'ab'", "''"],
  gbk: ['VARCHAR(20) CHARACTER SET gbk', "'中文億'", "'誠\\\\'"],
  latin: ['TEXT CHARACTER SET latin1', "'café €ÿ'", "_latin1 X'818d'"],
  old_utf8: ['VARCHAR(10) CHARACTER SET utf8mb3', "'订单'"],
  utf16: ['VARCHAR(10) CHARACTER SET utf16', "'a🙂'", "'abc'"],
  bytes: ['BLOB', ALL_BYTES, "''", "X'5c4e'", "X'e4'", "X'f05c'"],
  fixed_bytes: ['BINARY(3)', "X'00'", "X'ff0a20'"],
  doc: ['JSON', `'{"ref": 9123456789012345679}'`, `'["🙂", "a\\\\\\\\b", 1.5]'`, "'null'", `'"text"'`],
  choice: ["ENUM('b', '1', 'it''s', '中', '')", "'b'", "'1'", "'it''s'", "'中'", "''"],
  gbk_choice: ["ENUM('甲', '乙') CHARACTER SET gbk", "'乙'"],
  several: ["SET('x', '1', 'z')", "'x,z'", "''", "'1'"],
  shape: ['GEOMETRY', "ST_GeomFromText('POINT(10.5 20.25)', 4326)", "ST_GeomFromText('POLYGON((0 0,9 0,0 9,0 0))')"],
};

/** The last row is all NULL. */
export const MIXED_ROWS = 7;

export const createMixed = (table: string): string =>
  `CREATE TABLE ${table} (id INT PRIMARY KEY, ${Object.entries(COLUMNS)
    .map(([name, [type]]) => `${name} ${type}`)
    .join(', ')}) CHARACTER SET utf8mb4;`;

export function fillMixed(table: string): string {
  const rows = Array.from({ length: MIXED_ROWS }, (_, row) => {
    const cells = Object.values(COLUMNS).map(([, ...values]) => values[row] ?? 'NULL');
    return `(${row}, ${cells.join(', ')})`;
  });
  return `SET sql_mode = 'STRICT_ALL_TABLES'; INSERT INTO ${table} VALUES ${rows.join(', ')};`;
}

function shown(name: string, type: string): string {
  if (/^(FLOAT|DOUBLE)/.test(type)) return `${name} + 0e0`;
  if (/^(BIT|YEAR|INT)/.test(type)) return `${name} + 0`;
  if (type.startsWith('TIMESTAMP')) return `UNIX_TIMESTAMP(${name})`;
  return /INT|DECIMAL|DATE|TIME/.test(type) ? name : `HEX(CONCAT(${name}))`;
}

/** What is stored, by column, in a form that does not depend on the server or its zone. */
export async function readMixed(database: Database, table: string) {
  const columns = Object.entries(COLUMNS);
  const list = columns.map(([name, [type]]) => shown(name, type)).join(', ');
  const rows = await database.rows(`SELECT ${list} FROM ${table} ORDER BY id`);
  return Object.fromEntries(columns.map(([name], at) => [name, rows.map((row) => row[at])]));
}
