// Whole jobs on the files of Hive's own writers.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hiveTable, runHive } from '../../packages/format-common/test/hive.js';
import { runJobFile, tempFolder } from '../support/index.js';

const table = hiveTable(60, {
  'decimal(38,18)': ['1.123456789012345678'],
  string: ['商品', ''],
  timestamp: ['1965-07-08 09:10:11.123'],
  'array<int>': [['1\x022', '[1,2]']],
});
const common = { schema: table.schema, rows: 'rows' };
const snappy = 'org.apache.hadoop.io.compress.SnappyCodec';
const file = await runHive(
  {
    seq: { ...common, do: 'sequence', codec: snappy, compression: 'BLOCK' },
    rc: { ...common, do: 'rcfile', codec: snappy, serde: 'binary' },
    parquet: { ...common, do: 'parquet', codec: 'GZIP', version: 'v1', zone: 'America/Los_Angeles' },
  },
  { rows: table.text },
);
const OPTIONS = {
  seq: { hiveSchema: table.schema, fieldDelimiter: '\x01' },
  rc: { hiveSchema: table.schema, serde: 'binary' },
  parquet: {},
};

async function copy(reader, writer = { fileFormat: 'text', fieldDelimiter: '|', nullFormat: 'NULL' }) {
  const path = tempFolder();
  const content = {
    reader: { name: 'txtfilereader', parameter: { column: ['*'], ...reader } },
    writer: { name: 'txtfilewriter', parameter: { path, fileName: 'out', writeMode: 'truncate', ...writer } },
  };
  const result = await runJobFile({ job: { setting: { speed: { channel: 1 } }, content: [content] } });
  const text = readdirSync(path).map((name) => readFileSync(join(path, name), 'utf8'));
  return { ...result, path, text: text.join('') };
}
const source = (fileFormat, bytes = file(fileFormat)) => ({
  path: [tempFolder({ '000000_0': bytes })],
  fileFormat,
  ...OPTIONS[fileFormat],
});
const linesOf = (rows) => rows.map((row) => `${row.map((cell) => cell ?? 'NULL').join('|')}\n`).join('');

test.each(Object.keys(OPTIONS))('%s becomes text with every value', async (format) => {
  const { code, stderr, text } = await copy(source(format));
  expect(code, stderr).toBe(0);
  expect(text).toBe(linesOf(table.cells));
});

test.each(['orc', 'parquet'])('an RCFile keeps its values on the way through %s', async (fileFormat) => {
  const { code, stderr, path } = await copy(source('rc'), { fileFormat, compress: 'zstd' });
  expect(code, stderr).toBe(0);
  expect((await copy({ path: [path], fileFormat })).text).toBe(linesOf(table.cells));
});

test('parquetSchema picks fields by name', async () => {
  const parquetSchema = 'message m { optional binary c2 (UTF8); optional int32 c0; }';
  expect((await copy({ ...source('parquet'), parquetSchema })).text).toBe(
    linesOf(table.cells.map((row) => [row[2], row[0]])),
  );
});

test.each(Object.keys(OPTIONS))('a cut %s file fails the job by name, and nothing is published', async (format) => {
  const { code, stderr, text } = await copy(source(format, file(format).subarray(0, -9)));
  expect({ code, text }).toEqual({ code: 1, text: '' });
  expect(stderr).toMatch(/000000_0.*corrupt or cut short/);
});
