import { expect, test } from 'vitest';
import { available } from '../../support/index.js';
import { catchUp, logServer } from '../../sync/support.js';
import { SERVERS, scratchClickHouse } from './support.js';

const postgres = await logServer('postgres');

test.each(await available(...SERVERS))('%s keeps the latest version of each row of a sync', async (kind) => {
  const source =
    await postgres.database(`CREATE TABLE t (id INT PRIMARY KEY, n INT, body TEXT); ALTER TABLE t ALTER body SET STORAGE EXTERNAL;
    INSERT INTO t SELECT n, n, repeat('x', 9000 + n) FROM generate_series(1, 4) n;
    CREATE TABLE odd (id UUID, f REAL, d FLOAT8, flag BOOL, n INT, PRIMARY KEY (id, f, d, flag));
    INSERT INTO odd SELECT md5(d)::uuid, d::real, d::float8, true, 1
    FROM unnest('{0.1, -0, 443508836667962940, 1e-30, NaN, Infinity, -Infinity, 7}'::text[]) d`);
  const target = await scratchClickHouse(kind);
  const rows = (more = '') =>
    target.sql(`SELECT id, n, length(body)${more} FROM t FINAL WHERE _deleted = 0 ORDER BY id`);
  await catchUp(source, target);
  await source.sql('UPDATE t SET n = 10 WHERE id = 1; DELETE FROM t WHERE id = 2; UPDATE t SET id = 5 WHERE id = 3');
  await source.sql('DELETE FROM odd WHERE d <> 7; UPDATE odd SET n = 2');
  await catchUp(source, target, '--verify');
  expect(await target.sql('SELECT d, n FROM odd FINAL WHERE _deleted = 0')).toBe('7\t2');
  expect(await rows()).toBe('1\t10\t9001\n4\t4\t9004\n5\t3\t9003');
  await source.sql(
    "ALTER TABLE t ADD flag INT DEFAULT 7, ALTER n TYPE BIGINT; DELETE FROM t WHERE id > 1; INSERT INTO t VALUES (2, 5000000000, '')",
  );
  await catchUp(source, target);
  expect(await rows(', flag')).toBe('1\t10\t9001\t7\n2\t5000000000\t0\t7');
});
