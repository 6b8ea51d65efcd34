import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { from, into } from '../../rdbms/jobs.js';
import { datax, REPOSITORY, scratchDatabase, sharedPath, tempFolder, writeJobFile } from '../../support/index.js';
import { columns, job, SERVERS, scratchSearch, succeed } from './support.js';

const servers = await Promise.all(SERVERS.map(scratchSearch));
const db = await scratchDatabase('mariadb');
await db.sql(`SET @rows = 3000; ${readFileSync(join(REPOSITORY, 'bench/orders.sql'), 'utf8')}`);
const checksum = async (database, table: string) => (await database.rows(`CHECKSUM TABLE \`${table}\``))[0][1];

async function copy(...args: string[]) {
  const { code, stdout, stderr } = await datax(['copy', ...args]);
  expect(code, stdout + stderr).toBe(0);
}

describe.each([...SERVERS.entries()])('%i: %s', (at) => {
  const server = servers[at];

  test('orders is copied in, verified and copied back', async () => {
    const index = server.name();
    await copy(db.url, server.location(index), '--table', 'orders', '--channels', '2', '--verify');
    const documents = (await server.hits(index)).map(({ _source }) => Object.values(_source));
    const rows = await db.rows(`SELECT id, user_id, sku, title, qty, price, weight, status, note, ship_date,
      REPLACE(created_at, ' ', 'T'), REPLACE(updated_at, ' ', 'T') FROM orders`);
    expect(documents.sort()).toEqual(rows.sort());

    const back = await scratchDatabase('mariadb');
    await copy(server.location(index), back.url, '--channels', '2');
    expect(await checksum(back, index)).toBe(await checksum(db, 'orders'));
  });
});

const [server, other] = servers;

test('orders goes there and back by jobs, and verify finds a changed document', async () => {
  const index = server.name();
  const column = columns(
    'id:id user_id:integer sku:keyword title:text qty:short price:double weight:double status:keyword note:text ship_date:date created_at:date updated_at:date',
  );
  const loading = job(from(db, 'orders'), server.into(index, { column }), 2);
  await succeed(loading);
  expect((await server.call('GET', `${index}/_doc/1`))._source).toMatchObject({
    ship_date: '2024-01-02T00:00:00.000Z',
    updated_at: '2024-01-01T00:00:07.000013Z',
  });
  await db.sql('CREATE TABLE back LIKE orders');
  const names = column.map(({ name }) => name);
  await succeed(
    job(server.from(index, { column: ['_id', ...names.slice(1)] }), into(db, 'back', { column: names }), 2),
  );
  expect(await checksum(db, 'back')).toBe(await checksum(db, 'orders'));

  expect((await datax(['verify', writeJobFile(loading)])).code).toBe(0);
  await server.call('POST', `${index}/_update/7`, { doc: { qty: 99 } });
  const { code, stdout, stderr } = await datax(['verify', writeJobFile(loading)]);
  expect([code === 0, stdout + stderr]).toEqual([false, expect.stringContaining('qty')]);
});

test('an index is copied to another server with its ids, routing and types', async () => {
  const mappings = { properties: { n: { type: 'long' }, place: { type: 'geo_point' }, tags: { type: 'keyword' } } };
  const index = await server.create({ mappings }, [{ n: 1, place: { lat: 1, lon: 2 }, tags: ['a', 'b'] }, { n: 2 }]);
  await server.call('PUT', `${index}/_doc/x?routing=r`, { n: '3', tags: 'c' });
  const copied = other.name();
  await copy(server.location(index), other.location(copied), '--where', 'NOT n:2', '--verify');
  expect((await other.hits(copied)).map(({ _id, _routing, _source }) => [_id, _routing, _source])).toEqual([
    ['1', undefined, { n: '1', place: { lat: '1', lon: '2' }, tags: ['a', 'b'] }],
    ['x', 'r', { n: '3', tags: 'c' }],
  ]);
  expect((await other.mapping(copied)).properties).toEqual(mappings.properties);
});

test('in the copy of an index, null stays null and a missing field stays missing', async () => {
  const documents = [{ s: 'a' }, { s: null, unmapped: null }, {}];
  const [index, copied, bare] = [await server.create({}, documents), server.name(), server.name()];
  await copy(server.location(index), server.location(copied), '--verify');
  expect(await server.documents(copied)).toEqual(await server.documents(index));
  await succeed(job(server.from(index), server.into(bare, { enableWriteNull: false })));
  expect(await server.documents(bare)).toEqual({ 1: { s: 'a' }, 2: {}, 3: {} });
});

test('a pattern takes data streams too', async () => {
  const [prefix, cwd] = [server.name(), tempFolder()];
  await server.create({}, [{ n: 1 }], `${prefix}-plain`);
  await server.call('PUT', `_index_template/${prefix}`, { index_patterns: [`${prefix}-stream`], data_stream: {} });
  await server.call('POST', `${prefix}-stream/_doc`, { '@timestamp': 1, n: 2 });
  await copy(server.location(`${prefix}-*`), `file:${cwd}`, '--format', 'jsonl');
  await server.call('DELETE', `_data_stream/${prefix}-stream`);
  expect(readdirSync(cwd)).toEqual([`${prefix}-plain`, `${prefix}-stream`]);
});

test('an array after the first page is still an array in the copy', async () => {
  const index = await server.create({}, [...new Array(1000).fill({ tag: 'a' }), { tag: ['a', 'b'] }]);
  const copied = server.name();
  await copy(server.location(index), server.location(copied));
  expect((await server.documents(copied))[1001]).toEqual({ tag: ['a', 'b'] });
});

test('an index that holds documents needs --append, --upsert or --truncate', async () => {
  await db.sql('CREATE TABLE small (id INT PRIMARY KEY, a INT); INSERT INTO small VALUES (1, 10), (3, 30)');
  const index = await server.create({ mappings: { properties: { a: { type: 'short' } } } }, [{ a: 1 }, { a: 2 }]);
  const run = async (...flags: string[]) => {
    const { code } = await datax(['copy', db.url, server.location(index), '--table', 'small', ...flags]);
    return [code, (await server.hits(index)).map(({ _source }) => _source.a).sort()];
  };
  expect(await run()).toEqual([1, ['1', '2']]);
  // The new row goes by itself: a row that is refused stops the job, whatever the other channels have sent by then.
  expect(await run('--append', '--where', 'id = 3')).toEqual([0, ['1', '2', '30']]);
  expect(await run('--append')).toEqual([1, ['1', '2', '30']]);
  expect(await run('--upsert')).toEqual([0, ['10', '2', '30']]);
  expect(await run('--truncate')).toEqual([0, ['10', '30']]);
  expect((await server.mapping(index)).properties.a.type).toBe('short');

  const itself = job(server.from(index), server.into(index, { truncate: true }));
  expect([(await datax(['run', writeJobFile(itself)])).code, (await server.hits(index)).length]).toEqual([1, 2]);
});

test("other people's jobs pass the offline check, and run", async (context) => {
  const [houses, templated] = ['40-mysql-to-elasticsearch-pk-id', '41-mysql-to-elasticsearch-column-variable'].map(
    (name) => sharedPath(context, 'connector-jobs', `${name}.json`),
  );
  const [first, second] = [server.name(), server.name()];
  expect((await datax(['check', '--offline', houses])).code).toBe(0);
  const moved = JSON.parse(readFileSync(houses, 'utf8'));
  const [{ reader, writer }] = moved.job.content;
  const values = writer.parameter.column.map(({ type }) => (type === 'date' ? "TIMESTAMP '2024-01-02 03:04:05'" : 7));
  const [{ table }] = reader.parameter.connection;
  await db.sql(`CREATE TABLE ${table} SELECT ${reader.parameter.column.map((name, at) => `${values[at]} ${name}`)}`);
  Object.assign(reader.parameter, from(db, table, { column: reader.parameter.column }).parameter);
  Object.assign(writer.parameter, server.into(first).parameter);
  await succeed(moved);
  expect(await server.documents(first)).toMatchObject({
    7: { area: '7', insertTime: '2024-01-02T03:04:05.000Z' },
  });

  const variables = Object.entries({
    reader_username: db.username,
    reader_password: db.password,
    reader_jdbcUrl: db.jdbcUrl,
    reader_querySql: 'SELECT id, qty FROM orders LIMIT 2',
    writer_endpoint: server.endpoint,
    writer_accessId: 'user',
    writer_accessKey: 'secret',
    writer_index: second,
    writer_column: JSON.stringify(columns('id:id qty:long')),
  }).map(([name, value]) => `-D${name}='${value}'`);
  for (const command of [['check', '--offline'], ['run']]) {
    const { code, stdout, stderr } = await datax([...command, templated, '-p', variables.join(' ')]);
    expect(code, stdout + stderr).toBe(0);
  }
  expect(await server.documents(second)).toEqual({ 1: { qty: '2' }, 2: { qty: '3' } });
});
