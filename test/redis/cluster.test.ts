import { beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { privateServer, redisDatabase, runJobFile } from '../support/index.js';
import { entry, expectLists, jobOf, LISTS, numbers, repliesTo, startHeldJob } from './jobs.js';

const flags = ['--cluster-enabled', 'yes', '--repl-diskless-sync-delay', '0'];
const servers = await Promise.all(numbers(4).map(() => privateServer('redis', { flags })));
const nodes = servers.map(({ endpoint }) => redisDatabase(endpoint));
const ids = await Promise.all(nodes.map((node) => node.cli('CLUSTER', 'MYID')));
const [seed, second, third, replica] = nodes;
const connection = { address: seed.address, timeout: 6000 };
const sizes = () => Promise.all([seed, second, third].map(async (node) => Number(await node.cli('DBSIZE'))));
const isReplicating = async (master: typeof seed) => (await master.cli('INFO', 'replication')).includes('state=online');

beforeAll(async () => {
  for (const [at, range] of [
    ['0', '5460'],
    ['5461', '10922'],
    ['10923', '16383'],
  ].entries()) {
    await nodes[at].cli('CLUSTER', 'ADDSLOTSRANGE', ...range);
  }
  for (const [at, node] of nodes.entries()) {
    await node.cli('CLUSTER', 'SET-CONFIG-EPOCH', `${at + 1}`);
  }
  for (const [at, node] of nodes.entries()) {
    for (const { site } of servers.slice(0, at))
      await node.cli('CLUSTER', 'MEET', node.host, `${site.ports[0]}`, `${site.ports[2]}`);
  }
  const until = (condition: () => Promise<boolean>) => vi.waitUntil(condition, { timeout: 60_000, interval: 100 });
  for (const node of nodes) await until(async () => (await node.cli('CLUSTER', 'INFO')).includes('cluster_state:ok'));
  await replica.cli('CLUSTER', 'REPLICATE', ids[2]);
  await until(() => isReplicating(third));
  // A node that has not yet heard of the replica would refuse its failover.
  for (const node of nodes) await until(async () => (await node.cli('CLUSTER', 'NODES')).includes(`slave ${ids[2]}`));
});

beforeEach(async () => {
  for (const node of nodes) if ((await node.cli('ROLE')).startsWith('master')) await node.cli('FLUSHALL');
});

test('from one address, 1,000 keys reach the nodes that own them, each with its expiry', async () => {
  const keys = [...numbers(994).map((id) => `user:${id}`), '{}a', '{a}b', 'c{a}{b}', '{{a}}', '}a{', '键'];
  const rows = keys.map((key) => [key, 'f', key]);
  const { code, stderr } = await runJobFile(
    jobOf([
      entry(rows, { ...connection, keyIndexes: [0], valueFieldDelimiter: '=', expire: 600 }),
      entry(rows, { ...connection, redisMode: 'cluster', keyIndexes: [0], keyPrefix: 'h:', mode: 'hset', expire: 600 }),
    ]),
  );
  expect(code, stderr).toBe(0);
  // The writer's own slots agreed with the servers': no write was redirected.
  for (const node of nodes) expect(await node.cli('INFO', 'commandstats')).not.toMatch(/evalsha.*rejected_calls=[1-9]/);
  expect((await sizes()).reduce((sum, size) => sum + size)).toBe(2000);
  expect(
    await repliesTo(
      seed,
      keys.flatMap((key) => [`GET ${key}`, `HGET h:${key} f`]),
    ),
  ).toEqual(keys.flatMap((key) => [`f=${key}`, key]));
  const lifetimes = await repliesTo(
    seed,
    keys.flatMap((key) => [`TTL ${key}`, `TTL h:${key}`]),
  );
  expect(lifetimes.filter((ttl) => Number(ttl) >= 1 && Number(ttl) <= 600)).toHaveLength(2000);
});

test('a new key of a slot that is being moved goes to its new node', async () => {
  const slot = await seed.cli('CLUSTER', 'KEYSLOT', 'b');
  await repliesTo(seed, ['SADD {b}old 1']);
  await second.cli('CLUSTER', 'SETSLOT', slot, 'IMPORTING', ids[0]);
  await seed.cli('CLUSTER', 'SETSLOT', slot, 'MIGRATING', ids[1]);
  const { code, stderr } = await runJobFile(
    jobOf([
      entry(
        [
          ['{b}old', '2'],
          ['{b}new', '3'],
        ],
        { ...connection, keyIndexes: [0], mode: 'sadd', expire: 600 },
      ),
    ]),
  );
  expect(code, stderr).toBe(0);
  expect(await sizes()).toEqual([1, 1, 0]);
  expect(await repliesTo(seed, ['SMEMBERS {b}old', 'SMEMBERS {b}new'])).toEqual(['1', '2', '3']);
  for (const node of [seed, second]) await node.cli('CLUSTER', 'SETSLOT', slot, 'STABLE');
});

test('a planned failover in mid-slice leaves each row in its list once', async () => {
  const { done, release } = await startHeldJob(connection);
  await expect.poll(() => replica.cli('DBSIZE')).not.toBe('0');
  await replica.cli('CLUSTER', 'FAILOVER');
  await expect.poll(() => isReplicating(replica)).toBe(true);
  release();
  const { code, stderr } = await done;
  expect(code, stderr).toBe(0);
  await expectLists((commands) => repliesTo(seed, commands));
  await expect.poll(async () => (await sizes()).reduce((sum, size) => sum + size)).toBe(LISTS.length);
});

test('so does the crash of a master', async () => {
  const [master, heir] = (await third.cli('ROLE')).startsWith('master') ? [2, 3] : [3, 2];
  const { done, release } = await startHeldJob(connection);
  await expect.poll(() => nodes[heir].cli('DBSIZE')).not.toBe('0');
  await servers[master].kill();
  release();
  await nodes[heir].cli('CLUSTER', 'FAILOVER', 'TAKEOVER');
  const { code, stderr, report } = await done;
  expect(code, stderr).toBe(0);
  expect(report.slices.retries).toBeGreaterThan(0);
  await expectLists((commands) => repliesTo(seed, commands));
});
