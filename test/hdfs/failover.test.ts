import { expect, test } from 'vitest';
import { privateServer, scratchHdfs } from '../support/index.js';
import { failure, numberedLines, openHdfs, readRange, writeFile } from './support.js';

const server = await privateServer('hdfs', { flags: ['test.ha=true', 'test.httpfs=false'] });
const [rpc1, http1, , , rpc2, http2] = server.site.ports.map((port) => `127.0.0.1:${port}`);
const connection = {
  defaultFS: 'hdfs://cluster',
  hadoopConfig: {
    'dfs.nameservices': 'cluster',
    'dfs.ha.namenodes.cluster': 'nn1,nn2',
    'dfs.namenode.rpc-address.cluster.nn1': rpc1,
    'dfs.namenode.rpc-address.cluster.nn2': rpc2,
    'dfs.namenode.http-address.cluster.nn1': http1,
    'dfs.namenode.http-address.cluster.nn2': http2,
    'dfs.replication': '1',
  },
};
const LINES = numberedLines(1000);
const folder = await scratchHdfs({ file: LINES }, server.endpoint);
const at = (name: string) => `${folder.path}/${name}`;

async function makeActive(index?: number) {
  for (const each of [0, 1]) await folder.command('standby', each);
  if (index !== undefined) await folder.command('activate', index);
}

test('every call follows the active NameNode', async () => {
  const system = await openHdfs(connection);
  const steps = [
    () => system.makeDirectory(at('out')),
    () => writeFile(system, at('out/.new'), 'rows'),
    () => system.rename(at('out/.new'), at('out/new')),
    async () => expect(await system.list(at('out'))).toMatchObject([{ path: at('out/new') }]),
    async () => expect(await readRange(system, at('file'), 0, LINES.length)).toEqual(LINES),
    () => system.remove(at('file')),
  ];
  for (const [index, step] of steps.entries()) {
    await makeActive((index + 1) % 2);
    await step();
  }
  expect(await folder.texts()).toEqual({ 'out/new': 'rows' });
});

test('a file that is open during a failover is finished', async () => {
  await makeActive(0);
  const sink = await (await openHdfs(connection)).create(at('across'));
  await sink.write(LINES);
  await expect.poll(async () => (await folder.list()).map((entry) => entry.name)).toContain('across');
  await makeActive(1);
  await sink.write(LINES);
  await sink.close();
  expect(await folder.read('across')).toEqual(Buffer.concat([LINES, LINES]));
});

test('two standby NameNodes are a transient fault', async () => {
  await makeActive(undefined);
  const system = await openHdfs(connection);
  await expect(system.stat('/')).rejects.toMatchObject(failure('transient', /no NameNode is active/));
  await expect(writeFile(system, at('x'), 'x')).rejects.toMatchObject(failure('transient', /no NameNode is active/));
});

test('safe mode is a transient fault', async () => {
  await makeActive(0);
  const system = await openHdfs(connection);
  await folder.command('dfsadmin', '-safemode', 'enter');
  await expect(system.makeDirectory(at('x'))).rejects.toMatchObject(failure('transient', /safe mode/));
  await expect(writeFile(system, at('x'), 'x')).rejects.toMatchObject(failure('transient', /safe mode/));
  await folder.command('dfsadmin', '-safemode', 'leave');
});

test('a NameNode that is down is passed over', async () => {
  await makeActive(0);
  const system = await openHdfs({ defaultFS: 'hdfs://cluster', webhdfs: [http1, http2] });
  await system.stat('/');
  await folder.command('stop', 0);
  await folder.command('activate', 1);
  await writeFile(system, at('later'), 'rows');
  expect(`${await folder.read('later')}`).toBe('rows');
});
