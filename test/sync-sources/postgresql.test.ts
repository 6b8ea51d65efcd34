import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  certificates,
  openTransaction,
  privateServer,
  run,
  scratchDatabase,
  standbyOf,
  startProxy,
} from '../support/index.js';
import { countByKeys, Follower, problems, STOPS } from './follower.js';
import { LOGICAL, PLAIN, testWal } from './wal-suite.js';

const server = await privateServer('postgres', { flags: LOGICAL, tls: await certificates() });
const open = () => scratchDatabase('postgres', { server });

async function start() {
  const db = await open();
  await db.sql(PLAIN);
  return { db, follower: await Follower.start(db) };
}

testWal(open);

test('a snapshot is exactly the log up to its position, while others write', async () => {
  const { db, follower } = await start();
  const writes = db.sql(Array.from({ length: 1000 }, (_, id) => `INSERT INTO t VALUES (${id}, 'v');\n`).join(''));
  for (let round = 0; round < 4; round++) {
    const snapshot = await follower.session.snapshot(['t']);
    await follower.catchUp(snapshot.position);
    let count = 0;
    for await (const batch of snapshot.read(follower.tables[0])) count += batch.rowCount;
    await snapshot.close();
    expect(follower.rowsOf('t')).toHaveLength(count);
    if (round === 1) await follower.reload();
  }
  await writes;
  await follower.catchUp();
  expect(follower.rowsOf('t')).toHaveLength(1000);
  expect(await countByKeys(follower, 't', [['7'], ['-1']])).toBe(1);
});

test('a transaction that is open at the end of one read comes whole in the next', async () => {
  const { db, follower } = await start();
  const commit = await openTransaction(db, "INSERT INTO t VALUES (1, 'v')");
  await db.sql("INSERT INTO t VALUES (2, 'v')");
  expect(await follower.catchUp()).toEqual(['insert t 2']);
  await follower.session.acknowledge(follower.position);
  await commit("INSERT INTO t VALUES (3, 'v')");
  expect(await follower.catchUp()).toEqual(['insert t 1, insert t 3']);
});

test('the server waits for a busy reader, and a large transaction comes in short lists', async () => {
  const { db, follower } = await start();
  await db.sql("INSERT INTO t SELECT n, repeat('x', 1000) FROM generate_series(1, 25000) n");
  let count = 0;
  for await (const changes of follower.read(await follower.session.end())) {
    const waits = () => db.sql("SELECT count(*) FROM pg_stat_activity WHERE wait_event ~* 'WalSenderWriteData'");
    if (count === 0 && changes.length > 1) await expect.poll(waits).toBe('1');
    expect(changes.length).toBeLessThan(1000);
    count += changes.filter(({ kind }) => kind === 'insert').length;
  }
  expect(count).toBe(25_000);
});

test('the slot moves only when told, also with the log of other databases, and drop removes it', async () => {
  const [{ db, follower }, other] = [await start(), await open()];
  const { session, name } = follower;
  const confirmed = () => db.sql(`SELECT confirmed_flush_lsn FROM pg_replication_slots WHERE slot_name = '${name}'`);
  const first = await confirmed();
  await other.sql('CREATE TABLE noise AS SELECT generate_series(1, 1000)');
  const status = await session.status(follower.position);
  expect(status.behindBytes).toBeGreaterThan(30_000);
  expect(status.heldBytes).toBeGreaterThanOrEqual(status.behindBytes as number);
  for await (const changes of follower.read()) {
    const { position } = changes.at(-1) as { position: string };
    expect(await confirmed()).toBe(first);
    await session.acknowledge(position);
    await expect.poll(confirmed).toBe(position.split(' ')[0]);
    break;
  }
  await expect(follower.catchUp()).rejects.toMatchObject({ ...STOPS, message: expect.stringContaining('moved on') });
  await db.sql(`ALTER PUBLICATION ${name} SET (publish = 'insert')`);
  expect((await session.status(follower.position)).problem).toContain('leaves out some changes');
  expect(await session.drop()).toEqual([`the slot ${name}`, `the publication ${name}`]);
  expect([await confirmed(), await db.count('pg_publication'), await session.drop()]).toEqual(['', 0, []]);
  await expect(follower.catchUp()).rejects.toMatchObject({ ...STOPS, message: expect.stringContaining('is gone') });
});

test('a network that is cut or silent is a transient error', async () => {
  const { db, follower } = await start();
  const proxy = await startProxy(db);
  for (const fault of ['cut', 'stall'] as const) {
    await follower.reopen(db.with({ port: proxy.port }), fault === 'stall' ? '?socketTimeout=1' : '');
    await db.sql("TRUNCATE t; INSERT INTO t VALUES (1, 'v')");
    const reading = async () => {
      for await (const _ of follower.read()) proxy[fault]();
    };
    await expect(reading()).rejects.toMatchObject({ kind: 'transient' });
  }
  // The server would wait a minute for the silent reader before it shut down.
  proxy.cut();
});

test('check names each missing right and each table that cannot be followed, and its fixes work', async () => {
  const db = await open();
  await db.sql(`CREATE ROLE plain LOGIN PASSWORD 'p'; CREATE ROLE keeper; ${PLAIN};
    CREATE TABLE blind (id int NOT NULL UNIQUE); CREATE UNLOGGED TABLE quick (id int PRIMARY KEY);
    CREATE TABLE late (id int PRIMARY KEY DEFERRABLE); GRANT SELECT ON ALL TABLES IN SCHEMA public TO plain;
    ALTER TABLE t OWNER TO keeper; ALTER TABLE blind OWNER TO keeper; ALTER TABLE quick OWNER TO keeper`);
  const user = db.with({ username: 'plain', password: 'p' });
  const found = await problems(user);
  expect(found).toEqual(
    [
      'create a publication',
      'may not replicate',
      'replica identity of blind',
      'deferrable',
      'quick is unlogged',
      'its owner',
    ].map((text) => expect.stringContaining(text)),
  );
  const fixes = found.flatMap((text) => /(?:or else|Run(?!.*or else)) (.*?;)/.exec(text)?.[1] ?? []);
  await db.sql(`${fixes.join('')} DROP TABLE late`);
  const follower = await Follower.start(user);
  await db.sql('INSERT INTO blind VALUES (1); UPDATE blind SET id = 2');
  expect(await follower.catchUp()).toEqual(['insert blind 1', 'update blind 1>2']);
  await follower.session.acknowledge(follower.position);
  expect(await follower.session.drop()).toHaveLength(2);

  expect(await problems(await scratchDatabase('postgres'))).toEqual([
    expect.stringContaining('SET wal_level = logical'),
  ]);
});

test("a publication does not make the source's updates fail", async () => {
  const { db, follower } = await start();
  await db.sql('CREATE TABLE keyless (id int); INSERT INTO keyless VALUES (1)');
  const { session } = follower;
  await expect(session.follow(await session.tables(), false)).rejects.toThrow('keyless has no usable replica identity');
  await db.sql("INSERT INTO t VALUES (1, 'v'); UPDATE keyless SET id = 2; ALTER TABLE t DROP CONSTRAINT t_pkey");
  expect((await session.tables()).map(({ key }) => key)).toEqual([[], []]);
  await db.sql("UPDATE t SET v = 'w'");
  expect(follower.warnings).toEqual([expect.stringContaining('Took t out of the publication')]);
});

test('after a failover, a primary that lacks the slot or applied changes is refused', async () => {
  const { db, follower } = await start();
  const standby = await standbyOf(db, LOGICAL);
  expect(await problems(standby)).toContainEqual(expect.stringContaining('standby'));
  await standby.sql('SELECT pg_promote()');
  await db.sql("INSERT INTO t VALUES (1, 'lost'); SELECT pg_switch_wal(); INSERT INTO t VALUES (3, 'lost')");
  await follower.catchUp();
  await follower.reopen(standby);
  await expect(follower.catchUp()).rejects.toMatchObject({ ...STOPS, message: expect.stringContaining('is gone') });
  await follower.session.follow(follower.tables, true);
  await standby.sql(
    "INSERT INTO t VALUES (2, 'v'); SELECT pg_switch_wal(); TRUNCATE t; SELECT pg_switch_wal(); TRUNCATE t",
  );
  await expect(follower.catchUp()).rejects.toMatchObject({
    ...STOPS,
    message: expect.stringContaining('another history'),
  });
});

test('a restart of the server is transient, and does not wait for the target', async () => {
  const { db, follower } = await start();
  await follower.session.acknowledge(follower.position);
  await db.sql("INSERT INTO t VALUES (1, 'v')");
  let restarted: Promise<unknown> | undefined;
  const reading = async () => {
    for await (const _ of follower.read()) restarted ??= server.restart();
  };
  await expect(reading()).rejects.toMatchObject({ kind: 'transient' });
  await restarted;
  await follower.reopen(db);
  expect(await follower.catchUp()).toEqual(['insert t 1']);
});

test('a server that is restored from a copy of its disk is told from one that was only restarted', async () => {
  const own = await privateServer('postgres', { flags: LOGICAL });
  const db = await scratchDatabase('postgres', { server: own });
  await db.sql(PLAIN);
  const follower = await Follower.start(db);
  await follower.session.acknowledge(follower.position);
  const [data, backup] = ['data', 'backup'].map((name) => join(own.site.directory, name));
  async function whileDown(script: string) {
    await follower.session.close();
    await own.stop();
    await run('sh', ['-ec', script, 'sh', data, backup]);
    await own.start();
    await follower.reopen(db);
  }
  // The slot is never told of these, as when a crash loses its last moves.
  await db.sql("INSERT INTO t VALUES (1, 'kept')");
  await follower.catchUp();
  await whileDown('cp -a "$1" "$2"');
  await db.sql('CREATE TEMP TABLE noise (id int)');
  expect(await follower.catchUp()).toEqual([]);
  const quiet = follower.position;
  await db.sql("INSERT INTO t VALUES (2, 'lost')");
  expect(await follower.catchUp()).toEqual(['insert t 2']);
  const applied = follower.position;
  await follower.reload();
  const copied = follower.position;

  await whileDown('rm -r "$1"; mv "$2" "$1"');
  await db.sql("INSERT INTO t VALUES (3, 'new'); SELECT pg_switch_wal(); CREATE TEMP TABLE noise (id int)");
  for (const position of [applied, quiet]) {
    follower.position = position;
    await expect(follower.catchUp()).rejects.toMatchObject({
      ...STOPS,
      message: expect.stringContaining('another history'),
    });
  }
  // Nothing tells what the log had before a snapshot.
  follower.position = copied;
  const lists = [];
  for await (const changes of follower.read()) lists.push(changes);
  expect(lists).toEqual([[{ kind: 'altered', table: 't' }]]);
});
