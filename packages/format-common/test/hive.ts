// A table of every Hive type, and Hive's own classes to write and read it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { HADOOP_CLIENT, runJava } from '../../../test/services/java.js';
import { tempFolder } from '../../../test/support/folders.js';

const ARTIFACTS = [
  ...HADOOP_CLIENT,
  'io.airlift:aircompressor:2.0.2',
  ...['org.apache.hive:hive-exec:4.0.1', 'org.lz4:lz4-java:1.8.0'].map((artifact) => ({ artifact, exclude: ['*:*'] })),
];

/** Runs the tasks of HiveFiles.java, given by file name, in one JVM. Gives a function that reads the resulting files. */
export async function runHive(tasks, files) {
  const properties = (task) => Object.entries(task).map(([key, value]) => `${key}=${value}\n`);
  const taskFiles = Object.entries(tasks).map(([name, task]) => [`${name}.task`, properties(task).join('')]);
  const folder = tempFolder({ ...files, ...Object.fromEntries(taskFiles) });
  const env = { JDK_JAVA_OPTIONS: '--add-opens=java.base/java.net=ALL-UNNAMED' };
  await runJava(join(import.meta.dirname, 'HiveFiles.java'), ARTIFACTS, [folder], { env });
  return (name) => readFileSync(join(folder, name));
}

/** By type, its values: each the text that Hive and we share, or a pair of Hive's text and our cell. */
export const HIVE_VALUES = {
  boolean: [
    ['true', '1'],
    ['false', '0'],
  ],
  tinyint: ['-128', '127', '0'],
  smallint: ['-32768', '32767', '14'],
  int: ['-2147483648', '2147483647', '-112', '-113', '127', '128'],
  bigint: ['-9223372036854775808', '9223372036854775807', '9007199254740993', '-4294967297', '0'],
  float: ['116.39713', '-0.5', 'NaN'],
  double: ['0.1', '-1234.5678', 'Infinity', ['4.9E-324', '5e-324']],
  'decimal(38,18)': ['1.123456789012345678', '-99999999999999999999.999999999999999999', '100.000000000000000000'],
  'decimal(12,2)': ['-0.01', '12345.60', '0.00'],
  string: ['商品 😀', '', ' "quoted", \t', 'long '.repeat(60)],
  'varchar(5)': ['无线耳机!', 'a'],
  'char(3)': ['abc'],
  binary: [['AP8KAQ', '00ff0a01']],
  date: ['2024-05-01', '1969-12-31', '9999-12-31', '1000-03-01'],
  timestamp: [
    '1965-07-08 09:10:11.123',
    '2024-01-31 08:00:00',
    '2100-01-01 00:00:00.000000001',
    '1988-07-01 12:00:00.5',
  ],
  'array<string>': [['a\x02\\N\x02"b"', '["a",null,"\\"b\\""]']],
  'map<int,array<decimal(4,1)>>': [
    ['7\x031.5\x04-2.5', '{"7":[1.5,-2.5]}'],
    ['1\x03\\N', '{"1":null}'],
  ],
  'struct<id:bigint,at:timestamp,ok:boolean,day:date>': [
    [
      '9007199254740993\x021965-07-08 09:10:11.123\x02true\x02\\N',
      '{"id":9007199254740993,"at":"1965-07-08 09:10:11.123","ok":true,"day":null}',
    ],
  ],
};

/** Rows that go round each type's values and NULL, after an `id`: as Hive's `text`, and as our `cells`. */
export function hiveTable(count, values = HIVE_VALUES) {
  const pairs = Object.values(values).map((list) => [...list.map((value) => [value].flat()), ['\\N', null]]);
  const rows = Array.from({ length: count }, (_, id) => [[`${id}`], ...pairs.map((list) => list[id % list.length])]);
  const types = ['int', ...Object.keys(values)];
  return {
    types,
    schema: types.map((type, at) => `c${at}:${type}`).join(','),
    text: rows.map((row) => `${row.map((pair) => pair[0]).join('\x01')}\n`).join(''),
    texts: rows.map((row) => row.map((pair) => pair[0])),
    cells: rows.map((row) => row.map((pair) => pair.at(-1))),
  };
}
