import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { datax, scratchDatabase, tempFolder } from '../support/index.js';

const copy = async (...args: string[]): Promise<void> => {
  const { code, stderr } = await datax(['copy', ...args, '--verify']);
  expect(code, stderr).toBe(0);
};

/** The first is halfway between two floats as a double, the third between two texts, and the last a power of two. */
const REALS = ['7.038531e-26', '7.0385313e-26', '-7816.6562', '1.2621775e-29'];

async function tableOf(reals: string[]) {
  const postgres = await scratchDatabase('postgres');
  await postgres.sql(`CREATE TABLE t (id int PRIMARY KEY, f real);
    INSERT INTO t VALUES ${reals.map((real, id) => `(${id}, '${real}')`)}`);
  return postgres;
}

test.each(['csv', 'parquet', 'orc'])('a real comes back from %s with the same bits', async (format) => {
  const reals = [...REALS, '-0'];
  const postgres = await tableOf(reals);
  const file = join(await tempFolder(), `t.${format}`);

  await copy(postgres.url, file, '--table', 't');
  await copy(file, postgres.url, '--table', 't', '--truncate');

  expect((await postgres.rows('SELECT f FROM t ORDER BY id')).flat()).toEqual(reals);
});

test.each(['parquet', 'orc'])('%s stores the bits of a real', async (format) => {
  const postgres = await tableOf(REALS.slice(0, 1));
  const file = join(await tempFolder(), `t.${format}`);

  await copy(postgres.url, file, '--table', 't', '--writer-option', 'compress=none');

  expect(readFileSync(file).includes(Buffer.from('fd43ae15', 'hex'))).toBe(true);
});

test('a real reaches MySQL with the same bits', async () => {
  const [postgres, mysql] = await Promise.all([tableOf(REALS), scratchDatabase('mariadb')]);

  await copy(postgres.url, mysql.url);

  const doubles = (await mysql.rows('SELECT f + 0e0 FROM t ORDER BY id')).map(Number);
  expect(doubles).toEqual([7.038530691851209e-26, 7.038531308148791e-26, -7816.65625, 2 ** -96]);
});
