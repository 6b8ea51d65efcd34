import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { runPython } from '../../../test/services/python.js';
import { tempFolder } from '../../../test/support/index.js';
import orc from '../src/index.js';
import { inputFile, readOrc, schemaOf, settingsOf } from './files.js';
import { apacheOrc, oldHive } from './peers.js';
import { asCells, expectRows, SAMPLE_NAMES, SAMPLE_TYPE, sampleRows } from './sample.js';

const folder = tempFolder();
const pathOf = (name) => join(folder, `${name.replace(/\W/g, '_')}.orc`);

describe("files of Apache's Java library", () => {
  const rows = sampleRows(7000);
  const FEW = 1200;
  const CODECS = ['ZLIB', 'SNAPPY', 'LZO', 'LZ4', 'ZSTD'];
  const LAYOUTS = {
    'version 0.12': { 'orc.compress': 'NONE' },
    'version 0.11': { 'orc.write.format': '0.11', 'orc.compress': 'ZLIB' },
    'tight packing, small blocks and stripes': {
      'orc.encoding.strategy': 'COMPRESSION',
      'orc.compress': 'SNAPPY',
      'orc.compress.size': 999,
      'orc.buffer.size.enforce': true,
      'orc.stripe.row.count': 2000,
      'orc.rows.between.memory.checks': 1000,
      'orc.bloom.filter.columns': 'id,title',
      'orc.dictionary.key.threshold': 1,
    },
  };
  const ZONES = [
    'UTC',
    'Asia/Shanghai',
    'America/Los_Angeles',
    'Australia/Lord_Howe',
    'GMT+08:00',
    'PRC',
    'CTT',
    'EST',
  ];
  const TIMES = [
    '0001-01-03 00:00:00',
    '1000-02-03 04:05:06.7',
    '1582-10-15 12:00:00',
    '1899-12-31 00:00:00',
    '1900-01-01 00:00:00',
    '1900-06-01 00:00:00',
    '1965-07-08 09:10:11.123',
    '1969-12-31 20:00:00.000999999',
    '1970-01-01 03:00:00.5',
    '1988-07-01 12:00:00',
    '2014-12-31 23:59:59.999',
    '2024-03-10 03:30:00',
    '2024-11-03 01:30:00',
    '2100-07-01 00:00:00.000000001',
  ].map((time) => [time, time, time.slice(0, 10)]);
  const TIMES_TYPE = 'struct<wall:timestamp,moment:timestamp with local time zone,day:date>';
  const INNER = {
    a: '1',
    b: '-0.5',
    c: 'NaN',
    d: 'AP8=',
    e: '2024-05-01 08:00:00',
    f: '12345678901234567890.5',
    g: '9223372036854775807',
  };

  beforeAll(() =>
    apacheOrc(
      Object.entries({
        ...Object.fromEntries(
          Object.entries(LAYOUTS).map(([name, config]) => [name, { type: SAMPLE_TYPE, rows, config }]),
        ),
        ...Object.fromEntries(
          CODECS.map((codec) => [
            codec,
            { type: SAMPLE_TYPE, rows: rows.slice(0, FEW), config: { 'orc.compress': codec } },
          ]),
        ),
        ...Object.fromEntries(ZONES.map((zone) => [zone, { type: TIMES_TYPE, rows: TIMES, zone }])),
        proleptic: { type: TIMES_TYPE, rows: TIMES, config: { 'orc.proleptic.gregorian': true } },
        million: {
          type: 'struct<id:bigint,text:string>',
          ids: 1_000_000,
          config: {
            'orc.stripe.size': 400_000,
            'orc.block.size': 1 << 20,
            'orc.compress': 'NONE',
            'orc.dictionary.key.threshold': 0,
          },
        },
        empty: { type: 'struct<id:int>', rows: [] },
        'no columns': { type: 'struct<>', rows: [] },
        inner: {
          type: 'struct<s:struct<a:boolean,b:float,c:double,d:binary,e:timestamp,f:decimal(30,2),g:bigint>>',
          rows: [[INNER]],
        },
        acid: {
          type: 'struct<operation:int,originalTransaction:bigint,bucket:int,rowId:bigint,currentTransaction:bigint,row:struct<id:int>>',
          rows: [['0', '1', '0', '0', '1', { id: '1' }]],
        },
        'version 2': { type: 'struct<id:int>', ids: 1, config: { 'orc.write.format': 'UNSTABLE-PRE-2.0' } },
      }).map(([name, request]) => ({ path: pathOf(name), ...request })),
    ),
  );

  test.each(Object.keys(LAYOUTS))('every type, with %s', async (name) => {
    const read = await readOrc(pathOf(name));
    expect(read.schema).toEqual(schemaOf(SAMPLE_TYPE));
    expectRows(read.rows, asCells(rows));
  });

  test.each(CODECS)('compressed with %s', async (codec) => {
    expectRows((await readOrc(pathOf(codec))).rows, asCells(rows.slice(0, FEW)));
  });

  test.each([...ZONES, 'proleptic'])('dates and times as the writer saw them: %s', async (name) => {
    expect((await readOrc(pathOf(name))).rows).toEqual(TIMES);
  });

  test('only the columns asked for, in that order', async () => {
    const columns = ['owner', 'id'].map((name) => SAMPLE_NAMES.indexOf(name));
    const expected = asCells(rows).map((row) => columns.map((at) => row[at]));
    expectRows((await readOrc(pathOf('version 0.12'), { columns })).rows, expected);
    expect((await readOrc(pathOf('ZLIB'), { columns: [] })).rows).toEqual(Array(FEW).fill([]));
  });

  test('a million rows in many stripes and blocks, each stripe apart, fetching one column', async () => {
    const file = inputFile(pathOf('million'));
    const { sections } = await orc.inspect(file, settingsOf());
    expect(sections.length).toBeGreaterThan(5);
    let [count, sum] = [0, 0];
    for (const { section } of sections) {
      for await (const batch of orc.read(file, [section], [0], settingsOf())) {
        count += batch.rowCount;
        for (let row = 0; row < batch.rowCount; row++) sum += Number(batch.text(row, 0));
      }
    }
    expect([count, sum]).toEqual([1_000_000, 500_000_500_000]);
    expect(file.bytesRead).toBeLessThan(file.size / 2);
  });

  test('with no rows, or no columns', async () => {
    expect(await readOrc(pathOf('empty'))).toMatchObject({ schema: [{ name: 'id' }], sections: [], rows: [] });
    expect(await readOrc(pathOf('no columns'))).toMatchObject({ schema: [], sections: [], rows: [] });
  });

  test('values inside JSON keep every digit', async () => {
    expect((await readOrc(pathOf('inner'))).rows).toEqual([
      [
        '{"a":true,"b":-0.5,"c":"NaN","d":"AP8=","e":"2024-05-01 08:00:00","f":12345678901234567890.50,"g":9223372036854775807}',
      ],
    ]);
  });

  test('transactional tables and the draft of version 2 are refused', async () => {
    await expect(readOrc(pathOf('acid'))).rejects.toThrow('transactional (ACID) Hive table');
    await expect(readOrc(pathOf('version 2'))).rejects.toThrow('ORC version 1.9999');
  });
});

test("a file of Hive 1.1 states no zone, so it is read in the job's", async () => {
  await oldHive('1.1.1', ['write', pathOf('hive')]);
  const { schema, rows } = await readOrc(pathOf('hive'), { timeZone: 'Asia/Shanghai' });
  expect(schema.map(({ name }) => name)).toEqual(['_col0', '_col1', '_col2', '_col3']);
  expect(rows).toEqual([
    ['1', '商品', '2024-05-01 08:00:00.5', '100.00'],
    ['2', null, '1965-07-08 09:10:11.123', '-0.50'],
  ]);
});

test('a file of pyarrow, which has its own ways before 1970 and before 1582', async () => {
  const times = [
    '1965-07-08 09:10:11.123',
    '1969-12-31 23:59:59.5',
    '1900-01-01 00:00:00.000001',
    '2024-05-01 00:00:00',
  ];
  const script = `
import sys, datetime, pyarrow as pa, pyarrow.orc as orc
times = pa.array(sys.argv[2:]).cast(pa.timestamp('us'))
table = pa.table({'time': times, 'day': [datetime.date(1000, 2, 3)] * 4, 'text': ['a', 'b', None, 'a']})
orc.write_table(table, sys.argv[1], compression='zstd', dictionary_key_size_threshold=1)`;
  await runPython(script, [pathOf('pyarrow'), ...times]);
  const texts = ['a', 'b', null, 'a'];
  expect((await readOrc(pathOf('pyarrow'))).rows).toEqual(times.map((time, at) => [time, '1000-02-03', texts[at]]));
});
