import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { Batch, ByteWriter, type LogicalType } from '../../packages/core/src/plugin/index.js';
import { binaryWriter } from '../../packages/plugin-postgresql-common/src/write/binary-rows.js';
import { type Database, scratchDatabase, tempFolder } from '../support/index.js';
import { copy, entry } from '../values/jobs.js';

let db: Database;
beforeAll(async () => {
  db = await scratchDatabase('postgres');
});

const matching = (...patterns: RegExp[]) => fc.oneof(...patterns.map((pattern) => fc.stringMatching(pattern)));
const integer = fc.oneof(
  matching(/^-?[0-9]{1,5}$/, /^-?[0-9]{1,21}$/),
  fc
    .tuple(fc.constantFrom(15n, 31n, 63n, 64n), fc.bigInt(-2n, 2n), fc.constantFrom('', '-'))
    .map(([bits, off, sign]) => sign + (2n ** bits + off)),
);
const decimal = matching(/^-?[0-9]{1,18}(\.[0-9]{1,16})?$/, /^-?[019]{1,9}(\.[0459]{1,9})?$/, /^-?0(\.0{1,9}[05])?$/);
const halfway = fc.tuple(
  fc.integer({ min: 2 ** 23, max: 2 ** 24 }),
  fc.constantFrom('.5', '.500000000000000000001', '.4999999'),
);
const float = fc.oneof(
  decimal,
  fc.double().map(String),
  fc.float().map(String),
  halfway.map((parts) => parts.join('')),
  matching(/^-?[0-9](\.[0-9]{1,20})?e[+-]?(3[7-9]|4[0-6]|30[7-9]|32[34]|999)$/),
);
const DATE = '(000[01]|1582|1900|1999|2000|2024|[0-9]{4})-(0[0-9]|02|1[0-3])-(0[0-9]|1[0-9]|2[89]|3[0-2])';
const TIME = '([01][0-9]|2[34]):[0-6][09]:[0-6][09](\\.([0-9]{1,6}|[0459]{1,10}|[0-9]{6}000))?';
const timestamp = matching(new RegExp(`^${DATE} ${TIME}$`));
const text = fc.string({ unit: fc.constantFrom(...'\\\t\n\r.N a中🙂'), maxLength: 40 });
const json = fc.jsonValue({ maxDepth: 2 }).map((value) => JSON.stringify(value));

const TYPES: Array<[declared: string, LogicalType, fc.Arbitrary<string>]> = [
  ['bool', 'boolean', matching(/^[012]$/)],
  ['int2', 'integer', integer],
  ['int4', 'integer', integer],
  ['int8', 'integer', integer],
  ['numeric', 'decimal', decimal],
  ['numeric(40,3)', 'decimal', decimal],
  ['float4', 'float', float],
  ['float8', 'float', float],
  ['text', 'string', text],
  ['bpchar(50)', 'string', text],
  ['json', 'json', json],
  ['jsonb', 'json', json],
  ['uuid', 'uuid', fc.uuid().chain((uuid) => fc.constantFrom(uuid, uuid.toUpperCase()))],
  ['date', 'date', matching(new RegExp(`^${DATE}$`))],
  ['time', 'time', matching(new RegExp(`^${TIME}$`))],
  ['time(2)', 'time', matching(new RegExp(`^${TIME}$`))],
  ['timestamp', 'datetime', timestamp],
  ['timestamp(0)', 'datetime', timestamp],
  ['timestamptz(3)', 'instant', timestamp],
];

test('the server reads from each binary value just what it reads from the text', async () => {
  const folder = await tempFolder();
  const checks = TYPES.map(([declared, type, values], number) => {
    const native = { engine: 'postgresql', type: declared };
    const schema = [
      { name: 'given', type: 'string' as const, native, baseType: 'text' },
      { name: 'value', type, native, baseType: declared.split('(')[0] },
    ];
    const write = binaryWriter(schema);
    const spoilt = fc
      .tuple(values, fc.nat(36), fc.constantFrom('', ...'-+.:/ eg0'))
      .map(([value, at, put]) => value.slice(0, at) + put + value.slice(at + 1));
    // The server judges JSON in either form.
    const texts = fc.sample(type === 'string' || type === 'json' ? values : fc.oneof(values, spoilt), {
      seed: number,
      numRuns: 2000,
    });
    const taken = texts
      .map((value) => Buffer.from(value))
      .map((data) => new Batch(schema, 1, data, Int32Array.of(0, data.length, 0, data.length)))
      .filter((batch) => write?.([batch], new ByteWriter(256)));
    expect(taken.length, declared).toBeGreaterThan(150);
    const out = new ByteWriter();
    write?.(taken, out);
    writeFileSync(join(folder, `${number}`), out.view());
    return `CREATE TABLE t${number} (given text, value ${declared});
      \\copy t${number} FROM '${join(folder, `${number}`)}' (FORMAT binary)
      SELECT '${declared}', given FROM t${number} WHERE value::text <> given::${declared}::text;`;
  });
  expect(await db.sql(`SET TimeZone = 'UTC'; SET extra_float_digits = 3;\n${checks.join('\n')}`)).toBe('');
});

/** Notes whether each `COPY` into a table that is not rolled back was binary. */
const watched = (table: string) => `
  CREATE TABLE IF NOT EXISTS copies (name text, is_binary bool);
  CREATE OR REPLACE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS
    $$BEGIN INSERT INTO copies VALUES (TG_TABLE_NAME, current_query() ~ 'FORMAT binary'); RETURN NULL; END$$;
  CREATE TRIGGER note AFTER INSERT ON ${table} EXECUTE FUNCTION note();`;

test('large loads go in binary, but as text with an unusual value, a bad row or a type that has changed', async () => {
  await db.sql(`CREATE TYPE mood AS ENUM ('ok', 'sad'); CREATE DOMAIN positive AS int CHECK (VALUE > 0);
    CREATE TABLE source (id int8 PRIMARY KEY, n positive, m mood, b bytea, at timestamptz, s text);
    INSERT INTO source SELECT i, nullif(i % 7, 0), 'sad', sha256(i::text::bytea), '1999-12-31 23:00+00'::timestamptz + i * interval '1.5 s',
      E'a\\t\\\\' || i FROM generate_series(1, 3000) i`);
  const tables = ['usual', 'upserted', 'unusual', 'dirty', 'altered'];
  await db.sql(`${tables.map((table) => `CREATE TABLE ${table} (LIKE source INCLUDING ALL); ${watched(table)}`).join('')}
    ALTER TABLE dirty ALTER s TYPE varchar(7);
    CREATE FUNCTION alter_target() RETURNS int LANGUAGE plpgsql AS $$BEGIN ALTER TABLE altered ALTER id TYPE float8; RETURN 1; END$$`);
  const changed = (at: string, s: string) => ({
    querySql: `SELECT id, n, m, b, CASE id WHEN 9 THEN ${at} ELSE at END, CASE id WHEN 9 THEN ${s} ELSE s END FROM source`,
  });

  const { rejects } = await copy(
    [
      entry(db, db, { table: 'source' }, { table: 'usual' }),
      entry(db, db, { table: 'source' }, { table: 'upserted', writeMode: 'update (id)' }),
      entry(db, db, changed("'infinity'", 's'), { table: 'unusual' }),
      entry(db, db, changed('at', "'too long'"), { table: 'dirty' }),
      entry(db, db, { querySql: 'SELECT source.* FROM source, alter_target()' }, { table: 'altered' }),
    ],
    { errorLimit: 1 },
  );

  expect(rejects.map(({ reason }) => reason)).toEqual(['column s: value too long for type character varying(7)']);
  const differing = tables.map(
    (table) => `(SELECT string_agg(id::text, ',') FROM (TABLE source EXCEPT TABLE ${table}) t)`,
  );
  expect(await db.rows(`SELECT ${differing}`)).toEqual([[null, null, '9', '9', null]]);
  expect(await db.sql("SELECT string_agg(DISTINCT name, ' ') FROM copies WHERE is_binary")).toBe('upserted usual');
});
