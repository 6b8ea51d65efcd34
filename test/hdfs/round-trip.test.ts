import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { columns, job, succeed, tableReader, tableWriter } from '../files/jobs.js';
import { datax, REPOSITORY, scratchDatabase, scratchHdfs } from '../support/index.js';
import { hdfsReader, hdfsWriter } from './jobs.js';

const ROWS = 20_000;
const column = columns(
  ...['id bigint', 'user_id int', 'sku string', 'title string', 'qty smallint', 'price decimal(12,2)'],
  ...['weight double', 'status varchar(16)', 'note string', 'ship_date date', 'created_at timestamp'],
  'updated_at timestamp',
);

const database = await scratchDatabase('mariadb');
await database.sql(`SET @rows = ${ROWS};\n${readFileSync(join(REPOSITORY, 'bench/orders.sql'), 'utf8')}`);

function checksum(table: string) {
  const row = `CONCAT_WS('|', ${column.map(({ name }) => `QUOTE(${name})`).join(', ')})`;
  return database.rows(`SELECT COUNT(*), SUM(CRC32(${row})) FROM ${table}`);
}

test.each([
  ['text', 'gzip'],
  ['orc', 'SNAPPY'],
  ['parquet', 'SNAPPY'],
])('orders goes from MySQL to HDFS and back as %s', async (fileType, compress) => {
  const folder = await scratchHdfs();
  const table = `orders_${fileType}`;
  await database.sql(`CREATE TABLE ${table} LIKE orders`);
  const format = { fileType, ...(fileType === 'text' && { compress, fieldDelimiter: '\u0001', nullFormat: '\\N' }) };
  const writer = hdfsWriter(folder, 'orders', { ...format, compress, column });
  await succeed(job(tableReader(database, 'orders', { splitPk: 'id' }), writer, 2));
  await succeed(job(hdfsReader(folder, 'orders', format), tableWriter(database, table), 2));

  const expected = await checksum('orders');
  expect(expected[0][0]).toBe(`${ROWS}`);
  expect(await checksum(table)).toEqual(expected);
});

test('the examples export two days into partitions, and load them with their days', async () => {
  const folder = await scratchHdfs();
  await database.sql('CREATE TABLE sales (id BIGINT PRIMARY KEY, price DECIMAL(12,2), day DATE)');
  const hdfs = folder.endpoint.webhdfs.replace('http', 'webhdfs');
  async function example(name: string, variables = '') {
    const env = { MYSQL_USER: database.username, MYSQL_PASSWORD: database.password };
    const places = `-Dmysql=${database.jdbcUrl} -Dhdfs=${hdfs} -Dtable=${folder.path} ${variables}`;
    const { code, stderr } = await datax(['run', join(REPOSITORY, 'examples', name), '-p', places], { env });
    expect(code, stderr).toBe(0);
  }
  await Promise.all(['01', '02'].map((day) => example('mysql-to-hdfs.json', `-Dday=2024-05-${day}`)));
  await example('hdfs-to-mysql.json');
  const days = "ship_date IN ('2024-05-01', '2024-05-02')";
  const expected = await database.rows(`SELECT id, price, ship_date FROM orders WHERE ${days} ORDER BY id`);
  expect(expected.length).toBeGreaterThan(50);
  expect(await database.rows('SELECT * FROM sales ORDER BY id')).toEqual(expected);
});
