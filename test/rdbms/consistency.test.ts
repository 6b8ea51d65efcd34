import { describe, expect, test } from 'vitest';
import { runJobFile, spawnJobFile } from '../support/index.js';
import { databases, ENGINES, from, into, job, numbers, query } from './jobs.js';

const all = await databases();

describe.each(ENGINES)('%s', (engine) => {
  const db = all[engine];
  const ownTables = () =>
    db.sql(`SELECT table_name FROM information_schema.tables WHERE table_name LIKE '_datax_%' AND table_name <> '_datax_commits'
      AND table_schema = ${engine === 'postgres' ? 'current_schema()' : 'DATABASE()'}`);

  test('balances add up in a 4-channel snapshot taken during transfers', async () => {
    await db.sql(`CREATE TABLE accounts (id INT PRIMARY KEY, balance INT); CREATE TABLE copied (id INT, balance INT);
      INSERT INTO accounts SELECT n, 1000 FROM ${numbers(db, 2000)}`);
    const reader = from(db, 'accounts', { splitPk: 'id', consistentSnapshot: true });
    const running = spawnJobFile(job(reader, into(db, 'copied'), 4, { speed: { channel: 4, record: 1500 } }));
    // Money only moves to higher ids, so slices that were read at different times could not add up.
    const transfers = Array.from(
      { length: 50 },
      (_, at) =>
        `UPDATE accounts SET balance = balance + CASE WHEN id < 1000 THEN -1 ELSE 1 END WHERE id IN (${at + 1}, ${2000 - at})`,
    );
    let ended = false;
    const done = running.done.finally(() => {
      ended = true;
    });
    while (!ended) await db.sql(transfers.join(';'));
    expect(await done).toMatchObject({ code: 0 });
    expect(await db.sql('SELECT COUNT(*), SUM(balance) FROM copied')).toBe('2000\t2000000');
    const balanceOf = async (table: string) => Number(await db.sql(`SELECT balance FROM ${table} WHERE id = 2000`));
    expect(await balanceOf('copied')).toBeLessThan(await balanceOf('accounts'));
  });

  test('swap shows the old rows or all the new ones, and a failure leaves the table alone', async () => {
    await db.sql(`CREATE TABLE live (id INT PRIMARY KEY CHECK (id < 5000)); INSERT INTO live VALUES (-1);
      CREATE TABLE fresh (id INT PRIMARY KEY); INSERT INTO fresh SELECT n FROM ${numbers(db, 1000)}`);
    const writer = into(db, 'live', { writeMode: 'swap', postSql: ['UPDATE @table SET id = 0 WHERE id = 1'] });
    const failed = await runJobFile(
      job(query(db, 'SELECT 1 UNION ALL SELECT 9999'), writer, 1, { errorLimit: { record: 0 } }),
    );
    expect(failed.code).toBe(1);
    expect([await db.sql('SELECT * FROM live'), await ownTables()]).toEqual(['-1', '']);

    const running = spawnJobFile(
      job(from(db, 'fresh', { splitPk: 'id' }), writer, 1, { speed: { channel: 1, record: 1500 } }),
    );
    const counts = new Set<number>();
    let ended = false;
    const done = running.done.finally(() => {
      ended = true;
    });
    while (!ended) counts.add(await db.count('live'));
    expect(await done).toMatchObject({ code: 0 });
    expect([...counts.add(await db.count('live'))]).toEqual([1, 1000]);
    expect([await db.sql('SELECT MIN(id) FROM live'), await ownTables()]).toEqual(['0', '']);
  });
});
