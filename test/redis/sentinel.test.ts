import { expect, test } from 'vitest';
import { freePort, privateServer, redisDatabase, runJobFile } from '../support/index.js';
import { entry, expectLists, jobOf, pushedSoFar, repliesTo, startHeldJob } from './jobs.js';

async function startDeployment() {
  const flags = ['--repl-diskless-sync-delay', '0'];
  const servers = await Promise.all([flags, flags, ['--sentinel']].map((flags) => privateServer('redis', { flags })));
  const [master, replica, sentinel] = servers.map(({ endpoint }) => redisDatabase(endpoint));
  await replica.cli('REPLICAOF', master.host, `${master.port}`);
  await expect.poll(() => master.cli('INFO', 'replication')).toContain('state=online');
  await sentinel.cli('SENTINEL', 'MONITOR', 'shop', master.host, `${master.port}`, '1');
  await expect.poll(() => sentinel.cli('SENTINEL', 'REPLICAS', 'shop')).toMatch(/master-link-status\nok/);
  const failOver = async () => {
    await sentinel.cli('SENTINEL', 'FAILOVER', 'shop');
    await expect.poll(() => replica.cli('ROLE')).toMatch(/^master/);
  };
  // The first Sentinel of the job is down.
  const address = `${sentinel.host}:${await freePort()},${sentinel.address}`;
  return {
    masterServer: servers[0],
    master,
    replica,
    failOver,
    connection: { address, masterName: 'shop', timeout: 3000 },
  };
}

test.concurrent.for(['has crashed', 'still takes writes'])(
  'after a failover from a master that %s, each row is there once',
  async (state) => {
    const { masterServer, replica, failOver, connection } = await startDeployment();
    const { done, release } = await startHeldJob(connection);
    await expect.poll(() => pushedSoFar(replica)).toBeGreaterThan(0);
    if (state === 'has crashed') await masterServer.kill();
    await failOver();
    release();
    const { code, stderr, report } = await done;
    expect(code, stderr).toBe(0);
    expect(report.slices.retries).toBeGreaterThan(0);
    await expectLists((commands) => repliesTo(replica, commands));
  },
);

test('an unknown master is named', async () => {
  const { address } = redisDatabase((await privateServer('redis', { flags: ['--sentinel'] })).endpoint);
  const result = await runJobFile(jobOf([entry([['k', 'v']], { address, masterName: 'shop', keyIndexes: [0] })]));
  expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining('writer.parameter.masterName') });
});
