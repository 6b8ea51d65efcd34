// Partitions, sizes and the joining of small files.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runPython } from '../../../test/services/python.js';
import { tempFolder } from '../../../test/support/index.js';
import { localFileSystem } from '../src/index.js';
import { failure, mortal, read, seeded, stage } from './harness.js';

const SCHEMA = [
  { name: 'id', type: 'integer', bits: 64 },
  { name: 'dt', type: 'string' },
  { name: 'v', type: 'string' },
];
const BY_DAY = { partitionBy: ['dt'], fileFormat: 'csv' };
const OLD = 'out__ffffffff_ffff_ffff_ffff_ffffffffffff';
/** The disk, without the waits that make it durable. */
const quick = {
  ...localFileSystem,
  syncDirectory: undefined,
  create: (path) => localFileSystem.create(path).then((sink) => ({ ...sink, close: sink.abandon })),
};

const filesBelow = (path) =>
  readdirSync(path, { recursive: true })
    .filter((name) => statSync(join(path, name)).isFile())
    .sort();
/** The text of each folder. */
function tree(path, { hidden = true } = {}) {
  const texts = {};
  for (const name of filesBelow(path).filter((name) => hidden || !/(^|\/)\./.test(name)))
    texts[dirname(name)] = (texts[dirname(name)] ?? '') + readFileSync(join(path, name), 'utf8');
  return texts;
}
async function write(parameter, schema, slices, how = {}) {
  const run = await stage(parameter, schema, slices, { system: quick, ...how });
  await run.check('loaded');
  return { ...run, partitions: await run.finish() };
}
const sorted = (rows) => rows.map((row) => JSON.stringify(row)).sort();
const rowsFrom = (first, count, days) =>
  Array.from({ length: count }, (_, at) => [`${first + at}`, `d${((first + at) * 7) % days}`, `value ${first + at}`]);

describe('partitions', () => {
  test("stay inside the table's folder, in Hive's spelling", async () => {
    const values = ['../x', '', null, 'a=b:c', '100%', '商品 1', 'x.tmp', 'null', 'a\nb'];
    const rows = values.map((value, at) => [`${at}`, value, 'v']);
    const { path, partitions, tallies } = await write(BY_DAY, SCHEMA, [rows]);
    expect(tree(path)).toEqual({
      'dt=..%2Fx': '0,v\n',
      'dt=__HIVE_DEFAULT_PARTITION__': '1,v\n2,v\n',
      'dt=a%3Db%3Ac': '3,v\n',
      'dt=100%25': '4,v\n',
      'dt=商品 1': '5,v\n',
      'dt=x.tmp': '6,v\n',
      'dt=null': '7,v\n',
      'dt=a%0Ab': '8,v\n',
    });
    expect(partitions[0]).toEqual({ folder: 'dt=..%2Fx', path: join(path, 'dt=..%2Fx'), values: ['../x'] });
    expect(tallies).toEqual({ 'empty strings in dt went to the partition for NULL': 1 });
    const back = await read({ path, column: ['0', 'dt', '1'], nullFormat: 'null' });
    expect(sorted(back.rows)).toEqual(sorted(rows.map(([id, dt, v]) => [id, dt || null, v])));
  });

  test.each([undefined, (editor, row) => editor.set(row, 0, '0')])(
    'a dirty row is reported as the source gave it, wherever it was sorted to (%#)',
    async (edit) => {
      const odd = [
        ['1', 'x'.repeat(300), 'a'],
        ['2', '__HIVE_DEFAULT_PARTITION__', 'a'],
        ['3', 'd1', 'with,comma'],
      ];
      const rows = [...rowsFrom(10, 5000, 9), ...odd, ...rowsFrom(6000, 5000, 9)];
      const { rejected, readBack } = await write({ partitionBy: ['dt'] }, SCHEMA, [rows], {
        edit,
        state: { holdBytes: 900_000 },
      });
      expect(rejected).toEqual(odd);
      expect(await readBack()).toHaveLength(10_000);
    },
  );

  test('may be constant, formatted from a time, and typed by column', async () => {
    const schema = [SCHEMA[0], { name: 'at', type: 'instant' }, { name: 'shop', type: 'string' }];
    const partitionBy = [{ name: 'src', value: 'a/b' }, { name: 'day', column: 'at', format: 'yyyyMMdd' }, 'store'];
    const column = [{ name: 'id' }, { name: 'at' }, { name: 'store', type: 'tinyint' }];
    const rows = [
      ['1', '2024-01-31 15:59:59.5', '007'],
      ['2', '2024-01-31 16:00:00', '7'],
      ['3', '2024-01-31 15:59:00', '7'],
      ['4', null, '300'],
    ];
    const { path, rejected } = await write({ partitionBy, column }, schema, [rows]);
    // The default zone is GMT+8.
    expect(tree(path)).toEqual({
      'src=a%2Fb/day=20240131/store=7': '1,2024-01-31 23:59:59.5\n3,2024-01-31 23:59:00\n',
      'src=a%2Fb/day=20240201/store=7': '2,2024-02-01 00:00:00\n',
    });
    expect(rejected).toEqual([rows[3]]);
  });

  test('column and header may list only what goes into the files', async () => {
    const options = { ...BY_DAY, column: ['key', 'value'], writeHeader: true };
    expect(tree((await write(options, SCHEMA, [[['1', 'a', 'x']], [['2', 'a', 'y']]])).path)).toEqual({
      'dt=a': 'key,value\n1,x\n2,y\n',
    });
  });

  test.each([
    [{ partitionBy: ['day'] }, /has no column day to partition by.*id, dt, v/],
    [{ partitionBy: ['dt', 'DT'] }, /listed twice/],
    [{ partitionBy: ['id', 'dt', 'v'] }, /every column/],
    [{ partitionBy: [{ name: 'dt', value: '1' }] }, /both a partition and a column/],
    [{ partitionBy: [{ name: 'day', column: 'id', format: 'yyyy' }] }, /no date to format/],
    [{ partitionBy: ['dt'], singleFile: true }, /one file of an exact name/],
    [{ partitionBy: ['dt'], path: tempFolder({ [OLD]: 'x' }) }, /does not belong in a table that is partitioned by dt/],
    [{ partitionBy: ['dt'], path: tempFolder({ 'dt=1/h=2/x': 'x' }) }, /h=2 does not belong/],
    [{ maxFileBytes: 9999, path: tempFolder({ 'dt=1/x': 'x' }) }, /not partitioned/],
  ])('a job is refused before it writes: %j', async (options, message) => {
    expect(await failure(stage(options, SCHEMA, []))).toMatch(message);
  });

  test.each([1, 3])('past maxPartitions, in %i slices, nothing is published', async (count) => {
    const path = tempFolder();
    const rows = rowsFrom(0, 6, 6);
    const slices = Array.from({ length: count }, (_, at) => rows.slice((at * 6) / count, ((at + 1) * 6) / count));
    expect(await failure(write({ ...BY_DAY, path, maxPartitions: 5 }, SCHEMA, slices))).toMatch(
      /more than 5 partitions/,
    );
    expect(tree(path, { hidden: false })).toEqual({});
  });

  test('writeMode concerns only the partitions that the run writes, and so does reading back', async () => {
    const path = tempFolder({
      [`dt=a/${OLD}`]: 'old\n',
      [`dt=a/shard_${OLD}`]: 'theirs\n',
      [`dt=b/${OLD}`]: '9,old\n',
    });
    const rows = [['1', 'a', 'new']];
    const refusing = { ...BY_DAY, path, writeMode: 'nonConflict' };
    expect(await failure(write(refusing, SCHEMA, [rows]))).toMatch(/already exists/);
    await write(refusing, SCHEMA, [[['2', 'c', 'new']]], { runId: 'run-2' });
    const { readBack } = await write({ ...BY_DAY, path }, SCHEMA, [rows], { runId: 'run-3' });
    expect(tree(path)).toEqual({ 'dt=a': '1,new\ntheirs\n', 'dt=b': '9,old\n', 'dt=c': '2,new\n' });
    expect(await readBack()).toEqual(rows);
    await write({ ...BY_DAY, path }, SCHEMA, [rows], { runId: 'run-4', options: { ownsFolders: true } });
    expect(tree(path)['dt=a']).toBe('1,new\n');
  });

  test.each(['000000_0', 'part-00000-0b3c1f6e-7a52-4c1d-9e0f-5d2a8b7c6e41-c000.orc', 'delta_1/bucket_0'])(
    'one that another program has rewritten as %s is not replaced by half',
    async (name) => {
      const path = tempFolder({ [`dt=a/${name}`]: '1,old\n', 'dt=b/_SUCCESS': 'x', 'dt=b/.part.crc': 'x' });
      for (const writeMode of ['truncate', 'nonConflict']) {
        const written = write({ ...BY_DAY, path, writeMode }, SCHEMA, [[['1', 'a', 'new']]], { runId: writeMode });
        expect(await failure(written)).toMatch(/is from another program/);
      }
      await write({ ...BY_DAY, path }, SCHEMA, [[['2', 'b', 'new']]]);
      expect(Object.values(tree(path, { hidden: false }))).toEqual(['1,old\n', 'x2,new\n']);
    },
  );

  test('a constant partition is replaced even by no rows, and has the success file', async () => {
    const path = tempFolder({ [`day=1/${OLD}`]: 'old\n' });
    await write({ path, partitionBy: [{ name: 'day', value: '1' }], successFile: true }, SCHEMA, [[]]);
    expect([tree(path), existsSync(join(path, 'day=1/_SUCCESS'))]).toEqual([{ 'day=1': '' }, true]);
  });

  test('any rows come back, whatever the memory and the size of files', async () => {
    const cell = fc.option(fc.oneof(fc.string({ unit: 'grapheme' }), fc.constant('long '.repeat(300))));
    const row = fc.tuple(fc.nat().map(String), fc.option(fc.constantFrom('a', 'b', 'ab', '/', '.')), cell);
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.array(row, { maxLength: 60, size: 'max' }), { minLength: 1, maxLength: 3 }),
        fc.constantFrom(
          {},
          { compress: 'gzip' },
          { compress: 'zip' },
          ...['jsonl', 'orc', 'parquet'].map((fileFormat) => ({ fileFormat })),
        ),
        fc.constantFrom(4096, 1 << 20),
        async (slices, format, maxFileBytes) => {
          const options = { ...BY_DAY, writeHeader: true, nullFormat: '', maxFileBytes, ...format };
          expect(sorted(await (await write(options, SCHEMA, slices)).readBack())).toEqual(sorted(slices.flat()));
        },
      ),
      { ...seeded, numRuns: 30 },
    );
  });

  test('1,000 unsorted partitions keep two files open, and end as one file each', async () => {
    let [open, most] = [0, 0];
    async function create(path) {
      const sink = await quick.create(path);
      most = Math.max(most, ++open);
      return { ...sink, close: () => sink.close().finally(() => open--) };
    }
    const slices = [rowsFrom(0, 20_000, 1000), rowsFrom(20_000, 20_000, 1000)];
    const run = await stage(BY_DAY, SCHEMA, slices, { system: { ...quick, create }, state: { holdBytes: 500_000 } });
    expect(most).toBeLessThanOrEqual(2);
    await run.finish();
    expect([most, filesBelow(run.path).length]).toEqual([8, 1000]);
    expect(sorted(await run.readBack())).toEqual(sorted(slices.flat()));
  });
});

describe('the size of files', () => {
  const LIMIT = 100_000;
  const slices = [
    rowsFrom(0, 30_000, 3),
    ...Array.from({ length: 40 }, (_, at) => rowsFrom(30_000 + at * 300, 300, 3)),
  ];

  test.each([
    { fileFormat: 'csv', compress: 'gzip' },
    ...['csv', 'jsonl', 'orc', 'parquet'].map((fileFormat) => ({ fileFormat })),
  ])('large slices are cut and small ones joined: %j', async (format) => {
    const { path, readBack } = await write({ ...format, maxFileBytes: LIMIT, writeHeader: true }, SCHEMA, slices);
    const files = filesBelow(path).map((name) => readFileSync(join(path, name)));
    const total = files.reduce((sum, { length }) => sum + length, 0);
    expect(Math.max(...files.map(({ length }) => length))).toBeLessThanOrEqual(LIMIT);
    expect(files.length).toBeLessThanOrEqual(Math.ceil(total / (LIMIT / 2)));
    expect(sorted(await readBack())).toEqual(sorted(slices.flat()));
    if (format.compress) for (const file of files) expect(`${gunzipSync(file)}`.match(/id,dt,v/g)).toHaveLength(1);
  });

  test.each(['orc', 'parquet'])('pyarrow reads and filters joined %s files', async (fileFormat) => {
    const parts = [...[0, 9000, 18_000].map((first) => rowsFrom(first, 9000, 3)), ...slices.slice(1, 9)];
    const { path } = await write({ partitionBy: ['dt'], fileFormat, compress: 'snappy' }, SCHEMA, parts);
    const script = `import json, sys, pyarrow.dataset as ds
data = ds.dataset(sys.argv[1], format=sys.argv[2], partitioning="hive")
rows = [[str(row["id"]), row["dt"], row["v"]] for row in data.to_table().to_pylist()]
print(json.dumps([rows, data.count_rows(filter=(ds.field("id") >= 8999) & (ds.field("v") <= "value 9001"))]))`;
    const [rows, filtered] = JSON.parse(await runPython(script, [path, fileFormat]));
    expect([sorted(rows), filesBelow(path).length]).toEqual([sorted(parts.flat()), 3]);
    expect(filtered).toBe(parts.flat().filter(([id, , v]) => +id >= 8999 && v <= 'value 9001').length);
  });

  test.each(['orc', 'parquet'])(
    'a single %s file takes large parts as they are, and small ones anew',
    async (fileFormat) => {
      const part = (first, count) => rowsFrom(first, count, 1).map(([id, dt]) => [id, dt, id.padEnd(300, '.')]);
      const parts = [part(0, 3), part(3, 4), part(7, 1000), [], part(1007, 1100), part(2107, 2)];
      const { path } = await write({ singleFile: true, fileFormat }, SCHEMA, parts);
      const script = `import json, sys, pyarrow.orc as orc, pyarrow.parquet as pq
if sys.argv[2] == "orc":
    file = orc.ORCFile(sys.argv[1])
    groups = [file.read_stripe(at) for at in range(file.nstripes)]
else:
    file = pq.ParquetFile(sys.argv[1], page_checksum_verification=True)
    groups = [file.read_row_group(at) for at in range(file.num_row_groups)]
print(json.dumps([[[str(row["id"]), row["dt"], row["v"]] for row in group.to_pylist()] for group in groups]))`;
      const groups = JSON.parse(await runPython(script, [`${path}/out`, fileFormat]));
      expect(groups).toEqual([[...parts[0], ...parts[1]], parts[2], parts[4], parts[5]]);
    },
  );
});

describe('publishing partitions', () => {
  const SLICES = [
    [
      ['1', 'a', 'x'],
      ['2', 'b', 'x'],
    ],
    [['3', 'a', 'x']],
  ];
  const before = { [`dt=a/${OLD}`]: 'old\n', [`dt=c/${OLD}`]: 'old\n', _SUCCESS: '' };
  const BEFORE = { '.': '', 'dt=a': 'old\n', 'dt=c': 'old\n' };
  const AFTER = { '.': '', 'dt=a': '1,x\n3,x\n', 'dt=b': '2,x\n', 'dt=c': 'old\n' };

  test.each(['resumed', 'run afresh'])(
    'a run that crashes at any point and is %s leaves each row once',
    async (how) => {
      let crashes = 0;
      for (; ; crashes++) {
        const { life, system } = mortal(quick);
        const options = { ...BY_DAY, path: tempFolder(before), successFile: true };
        const run = await stage(options, SCHEMA, SLICES, { system });
        life.left = crashes;
        const outcome = await failure(run.finish());
        const shown = tree(options.path, { hidden: false });
        if (existsSync(join(options.path, '_SUCCESS'))) expect([BEFORE, AFTER]).toContainEqual(shown);
        life.left = Number.POSITIVE_INFINITY;
        if (how === 'resumed') {
          expect(await run.check('finishing')).toEqual({});
          expect((await run.finish()).map(({ folder }) => folder)).toEqual(['dt=a', 'dt=b']);
        } else await write(options, SCHEMA, SLICES, { runId: 'run-2' });
        expect(tree(options.path)).toEqual(AFTER);
        expect(readdirSync(options.path).sort()).toEqual(['_SUCCESS', 'dt=a', 'dt=b', 'dt=c']);
        if (outcome === 'no failure') break;
      }
      expect(crashes).toBeGreaterThan(20);
    },
  );

  test('a half-published run that appends is taken back from every partition', async () => {
    const path = tempFolder(before);
    const rename = (from, to) => (to.includes('dt=b') ? Promise.reject(new Error('crash')) : quick.rename(from, to));
    const run = await stage({ ...BY_DAY, path, writeMode: 'append' }, SCHEMA, SLICES, { system: { ...quick, rename } });
    expect(await failure(run.finish())).toMatch(/crash/);
    expect(tree(path)['dt=a']).toBe('1,x\n3,x\nold\n');
    await run.abort();
    expect(tree(path)).toEqual(BEFORE);
  });

  test('nothing shows unless a wrapping writer approves', async () => {
    const run = await stage(BY_DAY, SCHEMA, SLICES);
    expect(await failure(run.finish(() => Promise.reject(new Error('elsewhere'))))).toMatch(/elsewhere/);
    expect(tree(run.path, { hidden: false })).toEqual({});
  });

  test('of two jobs that replace a partition at once, only one has its rows there', async () => {
    const path = tempFolder();
    const runs = [];
    for (const job of ['a', 'b']) {
      const rows = [job, 'x', 'y'].map((day) => ['1', day, job]);
      runs.push(await stage({ ...BY_DAY, path }, SCHEMA, [rows], { job, runId: job, system: quick }));
    }
    await Promise.all(runs.map((run) => run.finish()));
    const { 'dt=x': last } = tree(path);
    expect(last).toMatch(/^1,[ab]\n$/);
    expect(tree(path)).toEqual({ 'dt=a': '1,a\n', 'dt=b': '1,b\n', 'dt=x': last, 'dt=y': last });
  });
});
