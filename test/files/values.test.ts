import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runPython } from '../services/python.js';
import { datax, runJobFile, scratchDatabase, tempFolder, writeJobFile } from '../support/index.js';
import { columns, fileReader, fileWriter, job, sortedLines, succeed, tableReader, textIn } from './jobs.js';

const database = await scratchDatabase('postgres');

async function copy(cwd: string, ...args: string[]) {
  const { code, stderr } = await datax(['copy', ...args], { cwd });
  expect(code, stderr).toBe(0);
}

async function refusal(cwd: string, ...args: string[]) {
  const { code, stderr } = await datax(['copy', ...args], { cwd });
  expect(code, stderr).toBe(1);
  return stderr;
}

/** Has pyarrow write Parquet files. Each table is a Python expression. */
async function parquetFolder(tables: Record<string, string>) {
  const cwd = tempFolder();
  const writes = Object.entries(tables).map(([name, table]) => `write("${name}", ${table})`);
  const script = `import os, sys, pyarrow as pa, pyarrow.parquet as pq
from decimal import Decimal
def write(name, table):
    path = os.path.join(sys.argv[1], name)
    os.makedirs(os.path.dirname(path), exist_ok=True)
    pq.write_table(pa.table(table), path)
${writes.join('\n')}`;
  await runPython(script, [cwd]);
  return cwd;
}

test.each(['txtfilewriter', 'hdfswriter'])('%s does not write a line break into text unasked', async (name) => {
  await database.sql(`CREATE TABLE ${name}_notes AS SELECT 1 AS id, E'line1\\nline2' AS body`);
  const folder = tempFolder();
  const own = name === 'hdfswriter' && { defaultFS: 'file:///', fileType: 'text' };
  const writer = { name, parameter: { ...fileWriter(folder).parameter, ...own } };
  const given = { job: { content: [{ reader: tableReader(database, `${name}_notes`), writer }] } };
  const { code, stderr } = await runJobFile(given);
  expect(code).toBe(1);
  expect(stderr).toMatch(/_notes.*column body: .*delimiterInValue to escape, replace or keep/);
  expect(readdirSync(folder).filter((file) => !file.startsWith('.'))).toEqual([]);
  const checked = await datax(['check', '--offline', writeJobFile(given)]);
  expect(checked.stdout + checked.stderr).toContain('holds the delimiter or a line break');
});

test.each(['one.csv', 'one.tsv.gz', 'one.jsonl'])('one column keeps its NULLs through %s', async (name) => {
  const [cwd, own] = [tempFolder(), await scratchDatabase('postgres')];
  await own.sql(`CREATE TABLE one (v TEXT); INSERT INTO one VALUES (NULL), ('a'), (''), (NULL), (NULL)`);
  await copy(cwd, own.url, name, '--verify');
  await copy(cwd, name, own.url, '--table', 'back', '--verify');
  expect(await own.rows('SELECT v FROM back ORDER BY v')).toEqual([[''], ['a'], [null], [null], [null]]);
});

test('a source that is no file of its format is refused before the target is emptied', async () => {
  const cwd = await parquetFolder({ 'mixed/a.parquet': '{"id": [1]}' });
  const bad = {
    'e.parquet': '',
    'e.orc': '',
    'e.csv': '',
    'e.jsonl': '',
    'b.jsonl': '\n',
    'b.csv': '\ufeff\r\n',
    'both/a.csv': 'id\n1\n',
    'gz/e.csv.gz': '',
    'page.orc': '<html></html>',
  };
  const other = tempFolder({
    ...bad,
    'mixed/a.parquet': readFileSync(join(cwd, 'mixed/a.parquet')),
    'both/b.parquet': readFileSync(join(cwd, 'mixed/a.parquet')),
    'mixed/b.parquet': 'PAR1 cut short',
  });
  await database.sql('CREATE TABLE kept AS SELECT generate_series(1, 100) AS id');
  for (const source of [
    'e.parquet',
    'e.orc',
    'e.csv',
    'e.jsonl',
    'b.jsonl',
    '*.csv',
    'file:both',
    'gz/*.csv.gz',
    'page.orc',
    'file:mixed',
  ]) {
    const stderr = await refusal(other, source, database.url, '--table', 'kept', '--truncate');
    expect(stderr).toMatch(/(e|page|b)\.(parquet|orc|csv|jsonl)/);
    expect(await database.count('kept'), source).toBe(100);
  }
});

test.each(['csv.gz', 'csv.bz2', 'jsonl.gz', 'jsonl.zst', 'parquet', 'orc'])(
  'our own %s of no rows is a valid source',
  async (ending) => {
    const [cwd, own] = [tempFolder(), await scratchDatabase('postgres')];
    await own.sql('CREATE TABLE t (id INT); CREATE TABLE back AS SELECT 1 AS id');
    await copy(cwd, own.url, `t.${ending}`, '--table', 't');
    await copy(cwd, `t.${ending}`, own.url, '--table', 'back', '--append');
    expect(await own.count('back')).toBe(1);
  },
);

test('CSV files are matched by name, and refused if their names differ', async () => {
  const cwd = tempFolder({
    'in/a.csv': 'id,first,last\n1,Ann,Lee\n',
    'in/b.csv': 'id,last,first\n2,Ray,Bob\n',
    'in/c.csv': 'id,first,city\n3,Cy,Oslo\n',
  });
  await copy(cwd, 'in/{a,b}.csv', database.url, '--table', 'people', '--verify');
  const people = 'SELECT id, first, last FROM people ORDER BY 1';
  const rows = [
    ['1', 'Ann', 'Lee'],
    ['2', 'Bob', 'Ray'],
  ];
  expect(await database.rows(people)).toEqual(rows);
  expect(await refusal(cwd, 'in/*.csv', database.url, '--table', 'people', '--truncate')).toMatch(/c\.csv.*city/);
  expect(await database.rows(people)).toEqual(rows);
});

test('Parquet files are matched by name and widened, or refused', async () => {
  const cwd = await parquetFolder({
    'in/a.parquet': '{"id": [1], "amt": pa.array([7], pa.int32())}',
    'in/b.parquet': '{"amt": pa.array([Decimal("2.75")], pa.decimal128(9, 2)), "id": [2], "extra": ["x"]}',
    'odd/a.parquet': '{"v": [1]}',
    'odd/b.parquet': '{"v": pa.array([1], pa.date32())}',
  });
  await copy(cwd, 'file:in', database.url, '--table', 'amounts', '--verify');
  expect(await database.rows('SELECT id, amt, extra FROM amounts ORDER BY id')).toEqual([
    ['1', '7.00', null],
    ['2', '2.75', 'x'],
  ]);
  expect(await refusal(cwd, 'file:odd', 'odd.csv')).toContain('no one type holds v');
  const byIndex = fileReader(join(cwd, 'in'), { fileFormat: 'parquet', column: [{ index: 0 }] });
  const { code, stderr } = await runJobFile(job(byIndex, fileWriter(tempFolder())));
  expect([code, stderr]).toEqual([1, expect.stringContaining('amt is at index 0')]);
});

test('the folders of partitions become columns', async () => {
  const cwd = await parquetFolder({
    'env=prod/t/dt=2026-01-01/a.parquet': '{"id": [1]}',
    'env=prod/t/dt=__HIVE_DEFAULT_PARTITION__/a.parquet': '{"id": [2]}',
  });
  await database.sql('CREATE TABLE days (dt DATE, id INT)');
  await copy(cwd, 'file:env=prod/t', database.url, '--table', 'days', '--verify');
  expect(await database.rows('SELECT * FROM days ORDER BY id')).toEqual([
    ['2026-01-01', '1'],
    [null, '2'],
  ]);
  const text = tempFolder({ 't/city=a%2Fb/x.csv': 'id\n1\n', 't/city=c/x.csv': 'id\n2\n' });
  for (const source of ['file:t', 't/*/*.csv']) {
    await copy(text, source, 'out.csv', '--truncate');
    expect(sortedLines(readFileSync(join(text, 'out.csv')))).toEqual(['1,a/b', '2,c', 'id,city']);
  }
});

test('JSON Lines keeps every digit, and its integers are integers', async () => {
  const cwd = tempFolder({
    'n.jsonl': '{"id":1,"v":1.5}\n{"id":2,"v":9007199254740993}\n{"id":10,"v":0.1234567890123456789012}\n',
  });
  await copy(cwd, 'n.jsonl', database.url, '--verify');
  const values = ['1.5', '9007199254740993', '0.1234567890123456789012'];
  expect((await database.rows('SELECT v FROM n ORDER BY id')).flat()).toEqual(values);
  await copy(cwd, 'n.jsonl', 'sqlite:n.db', '--verify');
  const script = `import sqlite3, sys, json
db = sqlite3.connect(sys.argv[1])
print(json.dumps([db.execute("select max(id) from n").fetchone()[0], [str(v) for v, in db.execute("select v from n order by id")]]))`;
  expect(JSON.parse(await runPython(script, [join(cwd, 'n.db')]))).toEqual([10, values]);
});

test.each([
  ['1.5', '9007199254740993'],
  ['1.5', '1e400'],
  ['1', '1.75'],
  ['1', '"007"'],
  ['1', '99999999999999999999'],
  ['true', '1'],
])('after a sample of %s, the value %s is not changed to fit', async (early, late) => {
  const cwd = tempFolder({ 'late.jsonl': `${`{"v":${early}}\n`.repeat(6000)}{"v":${late}}\n` });
  const readOnce = ['guessTypes', 'detectLayout'].flatMap((name) => ['--reader-option', `${name}=false`]);
  expect(await refusal(cwd, 'late.jsonl', 'out.parquet', ...readOnce)).toMatch(/line 6001.*taken from the first rows/);
});

test('by default, a late value widens its column', async () => {
  const early = '{"a":1.5,"b":1,"c":1,"d":1,"e":true}\n';
  const late = '{"a":9007199254740993,"b":1.75,"c":"007","d":99999999999999999999,"e":1}\n';
  const cwd = tempFolder({ 'late.jsonl': early.repeat(6000) + late });
  await copy(cwd, 'late.jsonl', database.url);
  expect(await database.rows('SELECT DISTINCT a, b, c, d, e FROM late ORDER BY a')).toEqual([
    ['1.5', '1', '1', '1', 'true'],
    ['9007199254740993', '1.75', '007', '99999999999999999999', '1'],
  ]);
});

test('a JSON line that is nested millions deep is refused, with the limit', async () => {
  const cwd = tempFolder({ 'deep.jsonl': `{"v":${'['.repeat(3e6)}${']'.repeat(3e6)}}\n` });
  expect(await refusal(cwd, 'deep.jsonl', 'out.csv')).toContain('line 1: a value is nested over 1000 levels deep');
});

test.each(['text', 'orc', 'parquet'])(
  'a narrower column of %s rounds, and the report counts it',
  async (fileFormat) => {
    await database.sql(`CREATE TABLE wide_${fileFormat} (price NUMERIC(10,4), n NUMERIC(5,2), f FLOAT8, at TIMESTAMP);
    INSERT INTO wide_${fileFormat} VALUES (1.2399, 9.99, 0.123456789012, '2024-05-01 10:00'), (1.25, 3, 0.5, '2024-05-02')`);
    const [folder, back] = [tempFolder(), tempFolder()];
    const column = columns('price decimal(10,2)', 'n int', 'f float', 'at date');
    const reader = tableReader(database, `wide_${fileFormat}`);
    const { report } = await succeed(job(reader, fileWriter(folder, { fileFormat, column })));
    expect(report.rounded).toEqual({ price: 1, n: 1, f: 1, at: 1 });
    await succeed(job(fileReader(folder, { fileFormat }), fileWriter(back)));
    // Text leaves it to Hive to narrow a float.
    const float = fileFormat === 'text' ? '0.123456789012' : '0.12345679';
    expect(sortedLines(textIn(back))).toEqual([`1.24,9,${float},2024-05-01`, '1.25,3,0.5,2024-05-02']);
  },
);

test("a timestamp that overflowed in Spark's INT96 is read as Spark reads it", async () => {
  const cwd = tempFolder();
  // Spark adds the Julian day of 1970 to a 64-bit count of microseconds, and then divides as Java does.
  const script = `import struct, sys, pyarrow as pa, pyarrow.parquet as pq
DAY = 86400 * 10**6
pq.write_table(pa.table({"a": pa.array([0], pa.timestamp("us"))}), sys.argv[1], use_deprecated_int96_timestamps=True, compression="none")
days, micros = divmod(2**64 - 9089380393200000000 - 2440588 * DAY, DAY)
data = open(sys.argv[1], "rb").read().replace(struct.pack("<qi", 0, 2440588), struct.pack("<qi", -micros * 1000, -days))
open(sys.argv[1], "wb").write(data)`;
  await runPython(script, [join(cwd, 'spark.parquet')]);
  await copy(cwd, 'spark.parquet', database.url);
  expect(await database.rows('SELECT extract(epoch FROM a)::bigint FROM spark')).toEqual([['9089380393200']]);
});

test('a time is not shifted on its way into Parquet', async () => {
  const [folder, first, second] = [tempFolder({ 'in.csv': '2024-01-01 08:00:00.5\n' }), tempFolder(), tempFolder()];
  const parquet = { fileFormat: 'parquet' };
  const script = `import sys, pyarrow.parquet as pq
print(pq.read_table(sys.argv[1]).to_pylist()[0].popitem()[1])`;
  await succeed(job(fileReader(folder, { column: [{ index: 0, type: 'timestamp' }] }), fileWriter(first, parquet)));
  expect(await runPython(script, [first])).toBe('2024-01-01 08:00:00.500000\n');

  const nested = tempFolder();
  const make = `import sys, datetime, pyarrow as pa, pyarrow.parquet as pq
pq.write_table(pa.table({"a": [{"times": [datetime.datetime(2024, 1, 1, 8)]}]}), sys.argv[1])`;
  await runPython(make, [join(nested, 'in.parquet')]);
  await succeed(job(fileReader(nested, parquet), fileWriter(second, parquet)));
  expect(await runPython(script, [second])).toBe("{'times': [datetime.datetime(2024, 1, 1, 8, 0)]}\n");
});

test.each([{ column: ['id', 'shipping', 'billing'] }, { header: ['id', 'shipping', 'billing'] }])(
  'the columns of * are not written under swapped names: %j',
  async (names) => {
    const [folder, out] = [tempFolder({ 'in.csv': 'id,billing,shipping\n1,b,s\n' }), tempFolder()];
    const withColumns = (column: string[]) =>
      job(fileReader(folder, { skipHeader: true, column }), fileWriter(out, names));
    const { code, stderr } = await runJobFile(withColumns(['*']));
    expect([code, stderr]).toEqual([1, expect.stringContaining('billing into shipping, shipping into billing')]);
    await succeed(withColumns(['id', 'shipping', 'billing']));
    expect(textIn(out)).toContain('1,s,b\n');
  },
);

test('verify names the fields and partitions that a job leaves out', async () => {
  const folder = tempFolder({ 'dt=1/in.csv': 'id,name,city\n1,a,b\n' });
  const reader = fileReader(folder, { skipHeader: true, column: [{ index: 0 }, 'city'] });
  const { report } = await succeed(job(reader, fileWriter(tempFolder())), ['--verify']);
  expect(report.verification.targets[0].notCompared.source).toEqual(['name', 'dt']);
});
