import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { datax, privateServer, REPOSITORY, redisDatabase, scratchDatabase, scratchHdfs } from '../support/index.js';

const redis = redisDatabase((await privateServer('redis')).endpoint);
const cwd = join(REPOSITORY, 'examples');

async function expectUsers() {
  expect(await redis.cli('DBSIZE')).toBe('2');
  expect(await redis.cli('HGETALL', 'user:1')).toBe('name\n李雷\ncity\n杭州');
  expect(await redis.cli('HGETALL', 'user:2')).toBe('name\n"Ann');
  expect(Number(await redis.cli('TTL', 'user:2'))).toBeGreaterThan(86_000);
}

beforeEach(async () => {
  await redis.cli('FLUSHALL');
});

test('hdfsreader_to_rediswriter.xml', async () => {
  const { connection, path } = await scratchHdfs({
    'part-0': '1\t李雷\t杭州\n',
    'part-1': '2\t"Ann\t\\N\n',
    _SUCCESS: '',
  });
  const variables = `-Ddir=webhdfs://${new URL(connection.webhdfs).host}${path} -Dredis=${redis.address}`;
  const { code, stderr } = await datax(['-p', variables, 'hdfsreader_to_rediswriter.xml'], { cwd });
  expect(code, stderr).toBe(0);
  await expectUsers();
});

test('mysql-to-redis.json', async () => {
  const source = await scratchDatabase('mariadb');
  await source.sql(`CREATE TABLE users (id INT PRIMARY KEY, name TEXT, city TEXT);
    INSERT INTO users VALUES (1, '李雷', '杭州'), (2, '"Ann', NULL)`);
  const env = { MYSQL_USER: source.username, MYSQL_PASSWORD: source.password };
  const variables = `-Dmysql=${source.jdbcUrl} -Dredis=${redis.address}`;
  const { code, stderr } = await datax(['run', 'mysql-to-redis.json', '-p', variables], { cwd, env });
  expect(code, stderr).toBe(0);
  await expectUsers();
});
