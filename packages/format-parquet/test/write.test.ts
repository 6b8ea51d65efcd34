import { columnOfHiveType, parseHiveType } from '@datax/format-common';
import { expect, test } from 'vitest';
import { readAll, settingsOf, writeAll } from '../../format-common/test/in-memory.js';
import parquet from '../src/index.js';
import { seenByArrow } from './arrow.js';

const hiveSchema = (...types) => types.map((type, at) => columnOfHiveType(`c${at}`, parseHiveType(type)));

async function arrowSees(schema, rows, options) {
  const { bytes, rejects } = await writeAll(parquet, schema, rows, options);
  expect(rejects).toEqual([]);
  return (await seenByArrow(bytes))[0];
}

test('Arrow reads every codec, with pages of several blocks', async () => {
  const rows = Array.from({ length: 5000 }, (_, id) => [`${id}`, id % 7 ? `商品 ${id} `.repeat(8) : null]);
  const files = [];
  for (const compress of ['NONE', 'snappy', 'gzip', 'zstd', 'lz4', 'lz4_raw', 'brotli']) {
    files.push((await writeAll(parquet, hiveSchema('int', 'string'), rows, { compress })).bytes);
  }
  expect((await seenByArrow(...files)).map((seen) => JSON.stringify(seen.rows) === JSON.stringify(rows))).toEqual(
    Array(7).fill(true),
  );
  for (const { length } of files.slice(1)) expect(length).toBeLessThan(files[0].length / 2);
});

test('Arrow finds true statistics, and a dictionary only while values repeat', async () => {
  const rows = Array.from({ length: 45_000 }, (_, id) => [
    `${BigInt(id - 100) * 2n ** 40n}`,
    id % 9 ? ['paid', '已发货', ''][id % 3] : null,
    id < 25_000 ? 'same' : `text ${id}`.padEnd(70, '.'),
    `${id - 300}.25`,
    id === 40_000 ? 'NaN' : '1.5',
  ]);
  const seen = await arrowSees(hiveSchema('bigint', 'string', 'string', 'decimal(12,2)', 'double'), rows);
  expect(JSON.stringify(seen.rows) === JSON.stringify(rows)).toBe(true);
  expect(seen.dictionaries).toEqual([false, true, true, false, true]);
  expect(seen.nulls).toEqual([0, 5000, 0, 0, 0]);
  expect(seen.ranges).toEqual([
    [rows[0][0], rows.at(-1)[0]],
    ['', '已发货'],
    ['same', rows.at(-1)[2]],
    ['-300.25', '44699.25'],
    null,
  ]);
});

test('a date, an old timestamp, 18 decimal places and a line feed keep their values in Shanghai', async () => {
  const row = ['2024-05-01', '1965-07-08 09:10:11.123', '1.123456789012345678', 'a\nb'];
  const schema = hiveSchema('date', 'timestamp', 'decimal(38,18)', 'string');
  // INT96 is an instant, which Arrow shows in UTC.
  const inUtc = row.with(1, '1965-07-08 01:10:11.123');
  expect((await arrowSees(schema, [row], { timeZone: 'Asia/Shanghai' })).rows).toEqual([inUtc]);
  expect((await arrowSees(schema, [row], { timeZone: 'Asia/Shanghai', parquetUtcTimestamp: true })).rows).toEqual([
    row,
  ]);
});

test('columns with no Hive type get one that holds their values', async () => {
  const columns = [
    [{ type: 'integer', bits: 8, unsigned: true }, '255', 'int16'],
    [{ type: 'integer', bits: 64, unsigned: true }, '18446744073709551615', 'uint64'],
    [{ type: 'decimal', precision: 65, scale: 30 }, `${'9'.repeat(35)}.${'9'.repeat(30)}`, 'decimal256(65, 30)'],
    [{ type: 'decimal' }, `0.${'1'.repeat(90)}`, 'string'],
    [{ type: 'time', scale: 6 }, '23:59:59.000001', 'time64[us]'],
    [{ type: 'datetime', scale: 6 }, '9999-12-31 23:59:59.999999', 'timestamp[us]'],
    [{ type: 'instant' }, '2024-05-01 00:00:00', 'timestamp[us, tz=UTC]'],
  ];
  const row = columns.map(([, value]) => value);
  const schema = columns.map(([column], at) => ({ ...column, name: `c${at}` }));
  expect(await arrowSees(schema, [row])).toMatchObject({ types: columns.map(([, , type]) => type), rows: [row] });
});

test('parquetSchema decides the types, and a NULL in a required field is rejected', async () => {
  const parquetSchema =
    'message m { required int64 id; optional int32 price (DECIMAL(9,2)); optional binary s (UTF8); }';
  const rows = [
    ['1', '-2.5', 'a'],
    [null, '1', 'b'],
  ];
  const { bytes, rejects } = await writeAll(parquet, hiveSchema('int', 'string', 'string'), rows, { parquetSchema });
  expect(rejects).toEqual(['column id: the value is NULL, but the field is required']);
  expect(await seenByArrow(bytes)).toMatchObject([
    { types: ['int64', 'decimal128(9, 2)', 'string'], rows: [['1', '-2.50', 'a']] },
  ]);
});

test('a file with no rows keeps its columns', async () => {
  expect(await arrowSees(hiveSchema('int', 'date'), [])).toMatchObject({ types: ['int32', 'date32[day]'], rows: [] });
});

test.each([
  [undefined, [16, 4]],
  [8 * 2 ** 20, [8, 8, 4]],
])('a row group of few columns ends at 16 MB, or at a bufferBytes of %s', async (bufferBytes, sizes) => {
  const rows = Array.from({ length: 20 }, (_, id) => [`${id}`, `${id}`.padEnd(2 ** 20)]);
  const { bytes } = await writeAll(parquet, hiveSchema('int', 'string'), rows, { bufferBytes });
  const read = await readAll(parquet, bytes);
  expect(read.sections.map((section) => section.rows)).toEqual(sizes);
  expect(`${read.rows}` === `${rows}`).toBe(true);
});

test.each([
  ['tinyint', '128', '127'],
  ['int', '2147483648', '2147483647'],
  ['bigint', '9223372036854775808', '1'],
  ['float', '1e39', 'Infinity'],
  ['decimal(4,2)', '99.995', '99.99'],
  ['varchar(2)', 'abc', '商品'],
  ['date', '2023-02-29', '2024-02-29'],
  ['timestamp', 'infinity', '1969-12-31 23:59:59.5'],
  ['array<int>', '[1,', '[]'],
  ['array<array<tinyint>>', '[[1],[2,300]]', '[[1],[2,3]]'],
  ['map<int,string>', '{"x":"a"}', '{"1":"a"}'],
  ['struct<a:int>', '{"a":1,"b":2}', '{"a":1}'],
])('%s rejects %s, and keeps the rows around it', async (type, bad, good) => {
  const rows = [good, bad, null, good].map((value, row) => [`${row}`, value, `after ${row}`]);
  const { bytes, rejects } = await writeAll(parquet, hiveSchema('int', type, 'string'), rows);
  expect(rejects).toEqual([expect.stringMatching(/^column c1: /)]);
  expect((await readAll(parquet, bytes)).rows).toEqual(rows.toSpliced(1, 1));
});

test('zero dates become NULL, and are counted', async () => {
  const rows = [['0000-00-00', '0000-00-00 00:00:00']];
  const { bytes, tallies } = await writeAll(parquet, hiveSchema('date', 'timestamp'), rows);
  expect(tallies).toEqual({ 'zero dates became NULL': 2 });
  expect((await seenByArrow(bytes))[0].rows).toEqual([[null, null]]);
});

test.each([
  [{ compress: 'lzo' }, 'cannot be written with the compression "lzo"'],
  [{ parquetSchema: 'message m { optional int32 a }' }, 'expected ;'],
  [{ parquetSchema: 'message m { optional int32 a; optional int32 b; }' }, 'it has 2 fields for 1 columns'],
])('%j is refused before anything is written', (options, text) => {
  expect(() => parquet.createWriter({}, hiveSchema('int'), settingsOf(options))).toThrow(text);
});

test('a batch is stored as its single rows are, also with a cell that is rounded, nulled or refused', async () => {
  const columns = [
    ['optional int32 a (INT_8)', { type: 'integer' }, (id) => `${id - 128}`, '128'],
    ['required int64 b (UINT_64)', { type: 'integer' }, (id) => `${2n ** 63n + BigInt(id)}`, null],
    ['optional int32 c (DECIMAL(9,2))', { type: 'decimal' }, (id) => `-${id}.5`, '1.005'],
    [
      'optional fixed_len_byte_array(11) d (DECIMAL(18,2))',
      { type: 'decimal' },
      (id) => `${(id - 99) * 1e11}.25`,
      'NaN',
    ],
    ['optional double e', { type: 'float', bits: 64 }, (id) => `${id / 8}`, '1e+300'],
    ['optional int32 f (DATE)', { type: 'date' }, (id) => `${1900 + id}-02-28`, '0000-00-00'],
    [
      'optional int64 g (TIMESTAMP_MILLIS)',
      { type: 'instant' },
      (id) => `${1900 + id}-12-31 23:59:59.25`,
      '2024-01-01 00:00:00.0009',
    ],
    ['optional binary h (UTF8)', { type: 'string' }, (id) => '商'.repeat(id), ''],
  ];
  const schema = columns.map(([field, column]) => ({ ...column, name: / (\w)( |$)/.exec(field)[1] }));
  const parquetSchema = `message m { ${columns.map(([field]) => `${field};`).join(' ')} }`;
  const usual = Array.from({ length: 200 }, (_, id) =>
    columns.map(([field, , cell], at) => (id % 9 === at && field.startsWith('optional') ? null : cell(id))),
  );
  for (const odd of [-1, ...columns.keys()]) {
    const rows = odd < 0 ? usual : usual.with(150, usual[150].with(odd, columns[odd][3]));
    const atOnce = await writeAll(parquet, schema, rows, { parquetSchema });
    expect(atOnce).toEqual(await writeAll(parquet, schema, rows, { parquetSchema, singly: true }));
    if (odd < 0) expect((await seenByArrow(atOnce.bytes))[0].nulls).toEqual([23, 0, 22, 22, 22, 22, 22, 22]);
  }
});
