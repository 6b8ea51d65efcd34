import { BatchBuilder, defaultColumnSettings } from '@datax/core/plugin';
import { describe, expect, test } from 'vitest';
import { columnOf } from '../src/column-types.js';
import { classify } from '../src/errors.js';
import { executable } from '../src/statements.js';
import { syntax } from '../src/syntax.js';
import { createIndexes, createTable } from '../src/write/create-table.js';
import { openLoader } from '../src/write/loader.js';
import { checkedBinds, declaredSize, isSentLast, parsed } from './driver-parts.js';

const column = (name: string, base: string, sizes = {}) => columnOf(name, { base, ...sizes });
const ID = column('ID', 'NUMBER', { precision: 9, scale: 0 });
const NAME = column('NAME', 'VARCHAR2', { length: 20 });
const table = { sqlName: '"S"."T"', schema: 'S', name: 'T', columns: [], primaryKey: ['ID'], indexes: [] };
const failure = (message: string, offset: number) => Object.assign(new Error(message), { offset });

/** Loads rows as far as the driver's checks of their binds. The test says what the driver then answers. */
async function load(
  columns,
  rows,
  { mode = 'insert', key = ['ID'], answer = undefined, echo = undefined, allowRounding = false } = {},
) {
  const calls = [];
  const counts = {};
  const reasons = [];
  const executeMany = async (sql, values, { bindDefs, batchErrors }) => {
    const binds = await checkedBinds(values, bindDefs);
    expect(parsed(sql)).toMatchObject({ isDml: true, bindInfoList: { length: binds.length } });
    calls.push({ sql, values, binds, batchErrors, types: binds.map(({ type }) => type.columnTypeName) });
    return answer ?? { rowsAffected: values.length };
  };
  const session = { call: (work) => work({ executeMany }), query: async (_, [text]) => ({ rows: [[echo(text)]] }) };
  const target = { table, columns, source: columns, mode, key };
  const loader = openLoader(session, target, !echo, { ...defaultColumnSettings, allowRounding });
  const builder = new BatchBuilder(columns);
  for (const row of rows) builder.addRow(row);
  const count = (what, times) => Object.assign(counts, { [what]: times });
  const batch = loader.screen(builder.take(), {
    reject: (_, __, why) => reasons.push(why),
    tally: count,
    rounded: count,
  });
  return { result: await loader.encode([batch])(), calls, counts, reasons };
}

describe('the loader', () => {
  test('sends numbers and times with every digit, and LOBs last', async () => {
    const columns = [
      column('BODY', 'CLOB'),
      column('N', 'NUMBER'),
      column('D', 'DATE'),
      column('Z', 'TIMESTAMP WITH TIME ZONE', { scale: 9 }),
      column('F', 'BINARY_DOUBLE'),
      column('U', 'NVARCHAR2', { length: 5 }),
    ];
    const big = '-1234567890123456789012345678.0123456789';
    const row = ['x', big, '0044-03-15 12:00:00.9 BC', '2024-01-01 00:00:00.123456789', 'NaN', '数据'];
    const { calls } = await load(columns, [row, row.map(() => null)]);
    expect(calls).toMatchObject([
      {
        sql: `INSERT INTO "S"."T" ("N", "D", "Z", "F", "U", "BODY") VALUES (TO_NUMBER(:1), TO_DATE(:2, 'SYYYY-MM-DD HH24:MI:SS'), FROM_TZ(TO_TIMESTAMP(:3, 'SYYYY-MM-DD HH24:MI:SS.FF'), '+00:00'), :4, :5, :6)`,
        values: [[big, '-0044-03-15 12:00:00', row[3], Number.NaN, '数据', 'x'], row.map(() => null)],
        types: ['VARCHAR2', 'VARCHAR2', 'VARCHAR2', 'BINARY_DOUBLE', 'NVARCHAR2', 'VARCHAR2'],
      },
    ]);
  });

  test('binds only long values as LOBs, keeps the order, and limits a call', async () => {
    const rows = Array.from({ length: 10_003 }, (_, at) => [at, Buffer.alloc(at === 1 ? 2001 : 1)]);
    const { calls } = await load([ID, column('B', 'BLOB')], rows);
    expect(calls.map(({ values, types }) => [values[0][0], values.length, types[1]])).toEqual([
      ['0', 1, 'RAW'],
      ['1', 1, 'BLOB'],
      ['2', 10_000, 'RAW'],
      ['10002', 1, 'RAW'],
    ]);
  });

  test.each([1000, 1001, 4000, 9000])('sends national text of %i bytes where the server expects it', async (size) => {
    const { calls } = await load([column('U', 'NVARCHAR2', { length: 9000 })], [['x'.repeat(size)]]);
    const [bind] = calls[0].binds;
    for (const longest of [4000, 32767]) expect(isSentLast(bind, longest)).toBe(declaredSize(bind) > longest);
  });

  test('counts empty values, and rejects them where NULL is not allowed', async () => {
    const columns = [NAME, column('R', 'RAW', { length: 4 }), { ...NAME, name: 'CODE', nullable: false }];
    const rows = [
      ['', Buffer.alloc(0), 'a'],
      ['b', null, ''],
    ];
    const { calls, counts, reasons } = await load(columns, rows);
    expect(calls[0].values).toEqual([[null, null, 'a']]);
    expect(counts).toEqual({ 'empty strings became NULL in T.NAME': 1, 'empty values became NULL in T.R': 1 });
    expect(reasons).toEqual([expect.stringMatching(/CODE: .*NOT NULL/)]);
  });

  test('sends the 32-bit float that is nearest to the text', async () => {
    const { calls } = await load([column('F', 'BINARY_FLOAT')], [['7.038531e-26']]);
    expect(calls[0].values).toEqual([[7.038530691851209e-26]]);
  });

  test.each([
    ['NUMBER', `0.${'3'.repeat(40)}`, true],
    ['NUMBER', `3.${'3'.repeat(39)}`, false],
    ['NUMBER', `1${'0'.repeat(125)}`, true],
    ['NUMBER', `0.${'0'.repeat(129)}1`, true],
    ['NUMBER', `0.${'0'.repeat(130)}1`, false],
    ['FLOAT', '1'.repeat(39), false],
    ['BINARY_FLOAT', '1e39', false],
    ['BINARY_FLOAT', '-Infinity', true],
    ['DATE', '1582-10-04 00:00:00', true],
    ['DATE', '1582-10-10 00:00:00', false],
    ['DATE', '10000-01-01 00:00:00', false],
    ['TIMESTAMP', 'infinity', false],
  ])('a %s holds %s: %s', async (base, cell, held) => {
    expect((await load([column('C', base)], [[cell]])).reasons).toHaveLength(held ? 0 : 1);
  });

  test('counts a number with too many digits, where rounding is allowed', async () => {
    const { counts, calls } = await load([column('N', 'NUMBER')], [['1'.repeat(41)]], { allowRounding: true });
    expect([counts, calls.length]).toEqual([{ 'T.N': 1 }, 1]);
  });

  const three = [[1], [2], [3]];
  const batchErrors = [failure('ORA-00001: unique constraint', 0), failure('ORA-02291: no parent', 2)];

  test('turns batch errors into rejected rows, or skips duplicates', async () => {
    const answer = { rowsAffected: 1, batchErrors };
    const orphan = { kind: 'foreignKey', row: 2 };
    const inserted = await load([ID], three, { answer });
    expect(inserted.result).toMatchObject({ skipped: 0, rejected: [{ kind: 'duplicate', row: 0 }, orphan] });
    expect((await load([ID], three, { answer, mode: 'ignore' })).result).toMatchObject({
      skipped: 1,
      rejected: [orphan],
    });
  });

  test('fails if no row is to blame, or a row is not accounted for', async () => {
    const deadlock = { rowsAffected: 2, batchErrors: [failure('ORA-00060: deadlock', 1)] };
    await expect(load([ID], three, { answer: deadlock })).rejects.toThrow('ORA-00060');
    await expect(load([ID], three, { answer: { rowsAffected: 0, batchErrors } })).rejects.toThrow('of 3 rows');
  });

  test("rejects a character that the database's character set does not give back", async () => {
    const echo = (text: string) => text.replace('😀', '??');
    const { result, calls } = await load(
      [ID, NAME],
      [
        [1, '😀'],
        [2, '数据'],
      ],
      { echo },
    );
    expect(result.rejected).toMatchObject([{ row: 0, message: expect.stringMatching(/NAME: .* no "😀"/) }]);
    expect(calls[0].values).toEqual([['2', '数据']]);
  });

  test('upserts by MERGE, on a key that is written', async () => {
    const code = column('CODE', 'CHAR', { length: 4 });
    const { calls } = await load([code, NAME], [['a', 'b']], { mode: 'update', key: ['CODE'] });
    expect(calls).toMatchObject([
      {
        sql: 'MERGE INTO "S"."T" t USING (SELECT :1 "CODE", :2 "NAME" FROM dual) s ON (t."CODE" = CAST(s."CODE" AS CHAR(2000))) WHEN MATCHED THEN UPDATE SET t."NAME" = s."NAME" WHEN NOT MATCHED THEN INSERT ("CODE", "NAME") VALUES (s."CODE", s."NAME")',
        batchErrors: false,
      },
    ]);
    await expect(load([NAME], [['b']], { mode: 'update' })).rejects.toThrow('no key among');
  });
});

test('a created table has types that hold the source, and names that need no quotes', () => {
  const columns = [
    { name: 'code', type: 'string', nullable: false },
    { name: 'n', type: 'integer', bits: 64, unsigned: true, nullable: false },
    { name: 'Note', type: 'string', nullable: false, comment: "it's" },
    { name: 'at', type: 'instant', scale: 6 },
    column('own', 'NUMBER', { precision: 5, scale: -2 }),
  ];
  expect(createTable({ sqlName: 'hr.level', columns, primaryKey: ['code'], indexes: [] })).toEqual([
    'CREATE TABLE "HR"."LEVEL" ("CODE" VARCHAR2(500 CHAR) NOT NULL, "N" NUMBER(20) NOT NULL, "Note" CLOB, "AT" TIMESTAMP(6) WITH TIME ZONE, "own" NUMBER(5,-2), PRIMARY KEY ("CODE"))',
    `COMMENT ON COLUMN "HR"."LEVEL"."Note" IS 'it''s'`,
  ]);
});

test('no columns get a second index', () => {
  const indexes = [
    { name: 'A', columns: ['id'], unique: false },
    { name: 'B', columns: ['name'], unique: false },
    { name: 'C', columns: ['name'], unique: true },
  ];
  expect(createIndexes({ ...table, columns: [ID, NAME] }, indexes)).toEqual([
    'CREATE UNIQUE INDEX "S"."C" ON "S"."T" ("NAME")',
  ]);
});

test.each([
  ["q':a'", NAME, "'q'':a'''"],
  ["é'\\", column('C', 'NVARCHAR2'), String.raw`UNISTR('\00e9\0027\005c')`],
  ['00ff', column('C', 'RAW'), "HEXTORAW('00ff')"],
  ['0.1', column('C', 'BINARY_FLOAT'), '0.1f'],
  ['1 OR 1=1', ID, "'1 OR 1=1'"],
  [
    '2024-01-01 00:00:00',
    column('C', 'TIMESTAMP'),
    "TO_TIMESTAMP('2024-01-01 00:00:00.0', 'SYYYY-MM-DD HH24:MI:SS.FF')",
  ],
])('the literal of %s', (cell, of, expected) => {
  expect(syntax.literal(cell, of)).toBe(expected);
  expect(parsed(`SELECT ${expected} FROM dual`).bindInfoList).toEqual([]);
});

test('long text is joined from literals that Oracle takes', () => {
  const text = "😀'".repeat(3000);
  const pieces = [...syntax.quoteText(text).matchAll(/TO_CLOB\('((?:[^']|'')*)'\)/g)].map(([, piece]) => piece);
  expect(pieces.join('').replaceAll("''", "'")).toBe(text);
  expect(pieces.every((piece) => piece.isWellFormed() && Buffer.byteLength(piece) <= 4000)).toBe(true);
});

test.each([
  ['delete from t; ', 'delete from t', false],
  ['BEGIN p; END', 'BEGIN p; END;', true],
  ['/* a */ begin p; end;\n/', '/* a */ begin p; end;', true],
  ['{call p(1)}', 'BEGIN p(1); END;', true],
  ['exec p(1);', 'BEGIN p(1); END;', true],
])('the statement %j', (written, sql, isPlSql) => {
  expect([executable(written), parsed(sql).isPlSql]).toEqual([sql, isPlSql]);
});

test.each([
  ['ORA-12899: value too large\nHelp: https://docs.oracle.com/error-help/db/ora-12899/', 'dirty'],
  ['ORA-00001: unique constraint\nORA-04088: error during execution of trigger', 'dirty'],
  ['ORA-01653: unable to extend table', 'job'],
  ['ORA-00018: maximum number of sessions', 'capacity'],
  ['NJS-511: refused\nCause: ORA-12516', 'capacity'],
  ['ORA-01017: invalid credential', 'login'],
  ['ORA-00942: table or view does not exist', 'missing'],
  ['ORA-06550: line 1\nPL/SQL: ORA-00933: not properly ended', 'job'],
])('%j is of kind %s', (message, kind) => {
  expect(classify(new Error(message))).toMatchObject({ kind, message: expect.not.stringMatching(/\n|Help/) });
});
