import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { runPython } from '../../../test/services/python.js';
import { tempFolder } from '../../../test/support/index.js';
import orc from '../src/index.js';
import { readOrc, schemaOf, settingsOf, writeOrc } from './files.js';
import { apacheOrc, oldHive } from './peers.js';
import { asCells, expectRows, SAMPLE_NAMES, SAMPLE_TYPE, sampleRows, withFloatsParsed } from './sample.js';

const folder = tempFolder();
const pathOf = (name) => join(folder, `${name}.orc`);

async function written(name, type, rows, options) {
  const { bytes, rejects } = await writeOrc(type, rows, options);
  expect(rejects).toEqual([]);
  writeFileSync(pathOf(name), bytes);
  return pathOf(name);
}

const rows = sampleRows(21_000);
const cells = asCells(rows);
const FEW = 600;
const CODECS = ['none', 'zlib', 'snappy', 'lz4', 'zstd'];
const CASE_TYPE = 'struct<day:date,seen:timestamp,exact:decimal(38,18),text:string>';
const CASE_ROW = ['2024-05-01', '1965-07-08 09:10:11.123', '1.123456789012345678', 'a\nb'];

beforeAll(async () => {
  await written('whole', SAMPLE_TYPE, cells, { compress: 'SNAPPY' });
  await written('striped', SAMPLE_TYPE, cells.slice(0, 14_000), { stripeBytes: 1_500_000 });
  for (const compress of CODECS) await written(compress, SAMPLE_TYPE, cells.slice(0, FEW), { compress });
  await written('case', CASE_TYPE, [CASE_ROW]);
  await written('empty', CASE_TYPE, []);
});

describe("Apache's Java library", () => {
  const EDGES_TYPE =
    'struct<text:string,big:bigint,wide:decimal(38,0),odd:double,moment:timestamp with local time zone>';
  const EDGES = [
    ['商'.repeat(400), '9223372036854775807', '9'.repeat(38), '1', '1965-07-08 09:10:11.123456789'],
    ['a'.repeat(2000), '1', '1', 'NaN', '2024-05-01 00:00:00.000000001'],
  ];
  let read = {};
  beforeAll(async () => {
    await written('edges', EDGES_TYPE, EDGES);
    const config = { 'orc.proleptic.gregorian': true, 'orc.compress': 'NONE' };
    const names = ['whole', 'striped', ...CODECS, 'case', 'empty', 'edges', 'own', 'own-edges'];
    const answers = await apacheOrc([
      { path: pathOf('own'), type: SAMPLE_TYPE, rows, config },
      { path: pathOf('own-edges'), type: EDGES_TYPE, rows: EDGES, config },
      ...names.map((name) => ({
        path: pathOf(name),
        zone: ['striped', 'case'].includes(name) ? 'Asia/Shanghai' : 'UTC',
      })),
    ]);
    read = Object.fromEntries(names.map((name, at) => [name, answers[at]]));
  });

  test('reads every type', () => {
    expect(read.whole.type).toBe(SAMPLE_TYPE);
    expectRows(withFloatsParsed(read.whole.rows), withFloatsParsed(rows));
  });

  test('reads several stripes, in another zone', () => {
    expect(read.striped.stripes.length).toBeGreaterThan(1);
    expectRows(withFloatsParsed(read.striped.rows), withFloatsParsed(rows.slice(0, 14_000)));
  });

  test.each(CODECS)('reads %s', (codec) => {
    expect(read[codec].compression).toBe(codec.toUpperCase());
    expectRows(withFloatsParsed(read[codec].rows), withFloatsParsed(rows.slice(0, FEW)));
  });

  test.each(['whole', 'striped'])('finds each row group through the index: %s', (name) => {
    const { sought, rows: all } = read[name];
    expect(Object.keys(sought)).toContain('10000');
    for (const [first, found] of Object.entries(sought)) expect(found).toEqual(all.slice(+first, +first + 20));
  });

  test.each(['file', 'stripes', 'groups'])('computes the same statistics for the same rows: %s', (level) => {
    // In two columns Java's running sum overflows or is rounded on the way. The next test has their sums.
    const inexact = /(min: -(9223372036854775808|9{20}\.9+) max: [\d.]+) sum: [-\d.]+/g;
    const [ours, own] = [read.whole, read.own].map((file) => JSON.stringify(file[level]).replace(inexact, '$1'));
    expect(JSON.parse(ours)).toEqual(JSON.parse(own));
  });

  test.each(['big', 'exact'])('finds the exact sum of %s', (name) => {
    const at = SAMPLE_NAMES.indexOf(name);
    const unscaled = (text) => BigInt(text?.replace('.', '') ?? 0);
    const sum = rows.reduce((total, row) => total + unscaled(row[at]), 0n);
    expect(unscaled(read.whole.file[at + 1].split('sum: ')[1])).toBe(sum);
  });

  test('computes the same statistics for long text, sums that overflow, and NaN', () => {
    // The bounds of long text also stand as its minimum and maximum, which Hive 2 needs.
    const own = read['own-edges'].file.map((text) => text.replace('lower:', 'min:').replace('upper:', 'max:'));
    expect(read.edges.file).toEqual(own);
    expect(read.edges.rows).toEqual(read['own-edges'].rows);
  });

  test('finds a dictionary only where values repeat', () => {
    const encodingOf = (name) => read.whole.encodings[0][SAMPLE_NAMES.indexOf(name) + 1];
    expect([encodingOf('status'), encodingOf('title')]).toEqual(['DICTIONARY_V2', 'DIRECT_V2']);
  });

  test('sees a date, an old timestamp, 18 decimal places and a line feed in Shanghai', () => {
    expect(read.case.rows).toEqual([CASE_ROW]);
  });

  test('reads a file with no rows', () => {
    expect(read.empty).toMatchObject({ type: CASE_TYPE, rows: [] });
  });
});

test.each(['1.1.1', '2.1.1'])('Hive %s reads every type', async (version) => {
  const printed = await oldHive(version, ['read', pathOf('zlib'), 'read', pathOf('snappy')]);
  // These versions know only the hybrid calendar, so the first two rows, with dates before 1582, are left out.
  const modern = (_, at) => at % FEW >= 2;
  const expected = [...rows.slice(0, FEW), ...rows.slice(0, FEW)].filter(modern);
  expectRows(withFloatsParsed(printed.map(Object.values).filter(modern)), withFloatsParsed(expected));
});

test('pyarrow reads every codec', async () => {
  // Arrow's timestamps end in 2262.
  const wanted = SAMPLE_NAMES.filter(
    (name) => !['seen', 'flag', 'blob', 'ratio', 'weight', 'code', 'scores', 'either'].includes(name),
  );
  const script = `
import sys, json, pyarrow.orc as orc
def plain(value):
    if isinstance(value, dict): return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list): return [plain(item) for item in value]
    return None if value is None else str(value)
def rows(path, columns): return [plain(list(row.values())) for row in orc.read_table(path, columns=columns).to_pylist()]
print(json.dumps([rows(sys.argv[2], None)] + [rows(path, sys.argv[1].split(',')) for path in sys.argv[3:]]))`;
  const [special, ...tables] = JSON.parse(await runPython(script, [`${wanted}`, ...['case', ...CODECS].map(pathOf)]));
  expect(special).toEqual([CASE_ROW.with(1, `${CASE_ROW[1]}000`)]);
  const expected = rows.slice(0, FEW).map((row) => wanted.map((name) => row[SAMPLE_NAMES.indexOf(name)]));
  expect(tables.length).toBe(CODECS.length);
  for (const table of tables) expectRows(table, expected);
});

test('our own reader gives back every cell', async () => {
  expectRows((await readOrc(pathOf('whole'))).rows, cells);
});

test.each([
  ['tinyint', '128', '127'],
  ['smallint', '-32769', '-32768'],
  ['int', '2147483648', '2147483647'],
  ['bigint', '9223372036854775808', '1'],
  ['float', '1e39', 'Infinity'],
  ['decimal(4,2)', '99.995', '99.99'],
  ['decimal(4,2)', 'NaN', '0.00'],
  ['varchar(2)', 'abc', '商品'],
  ['char(2)', '商品a', 'a'],
  ['date', '2023-02-29', '2024-02-29'],
  ['timestamp', 'infinity', '1969-12-31 23:59:59'],
  ['timestamp', '1969-12-31 23:59:59.5', '1969-12-31 23:59:58.5'],
  ['array<int>', '[1,', '[]'],
  ['array<int>', '{"a":1}', '[1,null]'],
  ['array<array<tinyint>>', '[[1],[2,300]]', '[[1],[2,3]]'],
  ['map<int,string>', '{"x":"a"}', '{"1":"a"}'],
  ['struct<a:int>', '{"a":1,"b":2}', '{"a":1}'],
  ['struct<a:string>', '{"a":[1]}', '{"a":"[1]"}'],
  ['uniontype<int,string>', '{"tag":2,"value":1}', '{"tag":1,"value":"1"}'],
])('%s rejects %s, and keeps the rows around it', async (type, bad, good) => {
  const input = [good, bad, null, good].map((value, row) => [`${row}`, value, `after ${row}`]);
  const { bytes, rejects } = await writeOrc(`struct<id:int,value:${type},last:string>`, input);
  expect(rejects).toEqual([['1', expect.stringMatching(/^column value: /)]]);
  expect((await readOrc(bytes)).rows).toEqual(input.toSpliced(1, 1));
});

test('zero dates become NULL, and are counted', async () => {
  const { bytes, tallies } = await writeOrc('struct<a:date,b:timestamp>', [['0000-00-00', '0000-00-00 00:00:00']]);
  expect(tallies).toEqual({ 'zero dates became NULL': 2 });
  expect((await readOrc(bytes)).rows).toEqual([[null, null]]);
});

test('columns with no Hive type get one that holds their values', async () => {
  const columns = [
    [{ type: 'integer', bits: 8, unsigned: true }, '255', 'smallint'],
    [{ type: 'integer', bits: 64, unsigned: true }, '18446744073709551615', 'decimal(20,0)'],
    [{ type: 'decimal', precision: 65, scale: 30 }, `${'9'.repeat(35)}.${'9'.repeat(30)}`, 'string'],
    [{ type: 'time' }, '-838:59:59', 'string'],
    [{ type: 'instant' }, '2024-05-01 00:00:00', 'timestamp with local time zone'],
    [schemaOf('struct<a:varchar>')[0], 'any length', 'string'],
  ];
  const row = columns.map(([, value]) => value);
  const schema = columns.map(([column], at) => ({ ...column, name: `c${at}` }));
  const read = await readOrc((await writeOrc(schema, [row])).bytes);
  expect(read.schema.map(({ native }) => native.type)).toEqual(columns.map(([, , type]) => type));
  expect(read.rows).toEqual([row]);
});

test.each(['lzo', 'bzip2'])('%s is refused before anything is written', (compress) => {
  expect(() => orc.createWriter({}, schemaOf(CASE_TYPE), settingsOf({ compress }))).toThrow('cannot be written');
});
