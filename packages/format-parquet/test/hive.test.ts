import { columnOfHiveType, parseHiveType } from '@datax/format-common';
import { describe, expect, test } from 'vitest';
import { hiveTable, runHive } from '../../format-common/test/hive.js';
import { readAll, writeAll } from '../../format-common/test/in-memory.js';
import parquet from '../src/index.js';

const table = hiveTable(400);
const schema = table.types.map((type, at) => columnOfHiveType(`c${at}`, parseHiveType(type)));
const cells = table.cells.map((row) =>
  row.map((cell, at) => (cell !== null && schema[at].type === 'bytes' ? Buffer.from(cell, 'hex') : cell)),
);

const write = { do: 'parquet', schema: table.schema, rows: 'rows', codec: 'SNAPPY', version: 'v1' };
const THEIRS = {
  ...Object.fromEntries(
    ['UNCOMPRESSED', 'SNAPPY', 'GZIP', 'LZ4', 'LZ4_RAW'].map((codec) => [codec, { ...write, codec }]),
  ),
  'version-2': { ...write, version: 'v2' },
  Shanghai: { ...write, zone: 'Asia/Shanghai' },
  proleptic: { ...write, 'hive.parquet.date.proleptic.gregorian': true },
  int64: { ...write, 'hive.parquet.write.int64.timestamp': true, 'hive.parquet.timestamp.time.unit': 'nanos' },
};
const OURS = {
  ...Object.fromEntries(
    ['none', 'snappy', 'gzip', 'lz4', 'lz4_raw'].map((compress) => [`our-${compress}`, { compress }]),
  ),
  'our-Shanghai': { timeZone: 'Asia/Shanghai' },
  'our-GMT+8': { timeZone: 'GMT+8' },
};

const files = { rows: table.text };
const tasks = { ...THEIRS, lists: { do: 'old-lists' } };
for (const [name, options] of Object.entries(OURS)) {
  files[name] = (await writeAll(parquet, schema, cells, options)).bytes;
  tasks[name] = { do: 'read-parquet', schema: table.schema, zone: 'America/Los_Angeles' };
}
const file = await runHive(tasks, files);

describe('Hive', () => {
  test.each(Object.keys(THEIRS))('writes every type, and we read it: %s', async (name) => {
    expect((await readAll(parquet, file(name), { timeZone: 'Europe/Paris' })).rows).toEqual(table.cells);
  });

  test.each(Object.keys(OURS))('reads every type that we write, in another zone: %s', (name) => {
    const lines = file(`${name}.out`).toString().split('\n').slice(0, -1);
    expect(lines.map((line) => line.split('\x01'))).toEqual(table.texts);
  });
});

test('the older spellings of lists, maps and decimals are read', async () => {
  expect((await readAll(parquet, file('lists'))).rows).toEqual([
    ['[1,2]', '[3,4]', '[{"name":"a"}]', '[{"x":5,"y":null}]', '{"k":6}', '-2.55'],
    ['[]', null, null, null, null, null],
  ]);
});
