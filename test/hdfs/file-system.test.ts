import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { scratchHdfs, sharedServer } from '../support/index.js';
import { failure, numberedLines, openHdfs, readRange, writeFile } from './support.js';

const cluster = await sharedServer('hdfs');
const LINES = numberedLines(100_000);

describe.each(['webhdfs', 'httpfs'] as const)('through %s', (door) => {
  async function setUp(files = {}, options = {}) {
    const folder = await scratchHdfs(files);
    const system = await openHdfs({ defaultFS: cluster.defaultFS, webhdfs: [cluster[door]], ...options });
    return { folder, system, at: (name: string) => `${folder.path}/${name}` };
  }

  test('reads any range of a file of many blocks', async () => {
    const { folder, system, at } = await setUp();
    await folder.put({ big: LINES }, 128 << 10);
    expect(await system.stat(at('big'))).toMatchObject({ path: at('big'), directory: false, size: LINES.length });
    for (const [start, end] of [
      [0, LINES.length],
      [0, 1],
      [7, 7],
      [131_071, 131_073],
      [300_000, 900_001],
      [LINES.length - 1, LINES.length],
    ]) {
      expect((await readRange(system, at('big'), start, end)).equals(LINES.subarray(start, end))).toBe(true);
    }
    await expect(readRange(system, at('big'), 0, LINES.length + 1)).rejects.toMatchObject(failure('job', /expected/));
  });

  test('goes on after a read that was left early', async () => {
    const { system, at } = await setUp({ big: LINES });
    for await (const _ of system.read(at('big'), 0, LINES.length)) break;
    expect(`${await readRange(system, at('big'), 0, 8)}`).toBe('0,line 0');
  });

  test('writes as the user, with the block size, replication and umask of hadoopConfig', async () => {
    const hadoopConfig = { 'dfs.blocksize': '512k', 'dfs.replication': '1', 'fs.permissions.umask-mode': '027' };
    const { folder, system, at } = await setUp({}, { hdfsUsername: 'etl', hadoopConfig });
    await system.makeDirectory(at('a/b'));
    await writeFile(system, at('a/b/big'), LINES.subarray(0, 10), LINES.subarray(10));
    await writeFile(system, at('a/b/empty'));
    expect((await folder.read('a/b/big')).equals(LINES)).toBe(true);
    expect(await folder.list('a')).toMatchObject([
      { name: 'b', owner: 'etl', permission: 'rwxr-x---' },
      { name: 'b/big', owner: 'etl', permission: 'rw-r-----', blockSize: 512 << 10, replication: 1 },
      { name: 'b/empty', size: 0 },
    ]);
  });

  test('keeps every byte when the writer pauses for longer than the timeout', async () => {
    const { folder, system, at } = await setUp(
      {},
      { hadoopConfig: { 'dfs.webhdfs.socket.read-timeout': '3s', 'dfs.replication': '1' } },
    );
    const sink = await system.create(at('slow'));
    await sink.write(Buffer.from('before,'));
    await sleep(3200);
    await sink.write(Buffer.from('after'));
    await sink.close();
    expect(await folder.texts()).toEqual({ slow: 'before,after' });
  });

  test.each(['订单 表', 'dt=2024-01-01 08%3A00', 'a+b', 'a&op=DELETE', 'what?#', '100%', 'a;b=c', "{[it's]}", '😀'])(
    'takes the name %s as it is',
    async (name) => {
      const { folder, system, at } = await setUp();
      await system.makeDirectory(at(name));
      await writeFile(system, at(`${name}/.${name}`), name);
      await system.rename(at(`${name}/.${name}`), at(`${name}/${name}`));
      expect(await folder.texts()).toEqual({ [`${name}/${name}`]: name });
      const [entry] = await system.list(at(name));
      expect(entry.path).toBe(at(`${name}/${name}`));
      expect(`${await readRange(system, entry.path, 0, entry.size)}`).toBe(name);
      await system.remove(at(name));
      expect(await folder.list()).toEqual([]);
    },
  );

  test('lists a directory of several pages', async () => {
    const { folder, system, at } = await setUp();
    const paths = Array.from({ length: 230 }, (_, index) => at(`分区+${index} %41&x`));
    await folder.command('dfs', '-mkdir', ...paths);
    const listed = await system.list(folder.path);
    expect(listed.map((entry) => entry.path).sort()).toEqual(paths.sort());
  });

  test('renames over a file, and never claims a rename that did not happen', async () => {
    const { folder, system, at } = await setUp({ new: 'new', old: 'old', 'directory/kept': 'kept' });
    await expect(system.rename(at('absent'), at('old'))).rejects.toMatchObject(failure('job', /absent/));
    await expect(system.rename(at('new'), at('absent/new'))).rejects.toMatchObject(failure('job', /absent/));
    await expect(system.rename(at('new'), at('directory'))).rejects.toMatchObject(failure('job', /a directory/));
    expect(await folder.texts()).toEqual({ new: 'new', old: 'old', 'directory/kept': 'kept' });
    await system.rename(at('new'), at('old'));
    expect(await folder.texts()).toEqual({ old: 'new', 'directory/kept': 'kept' });
  });

  test('tells what is not there', async () => {
    const { system, at } = await setUp({ file: 'x' });
    expect(await system.stat(at('absent'))).toBeUndefined();
    expect(await system.stat(at('file/below'))).toBeUndefined();
    await system.remove(at('absent'));
    await expect(system.list(at('absent'))).rejects.toMatchObject(failure('job', at('absent')));
    await expect(readRange(system, at('absent'), 0, 1)).rejects.toMatchObject(failure('job', /does not exist/));
  });

  test('stops at once on a lack of permission, a full quota or a name that is taken', async () => {
    const { folder, system, at } = await setUp({ 'private/file': 'x', taken: 'old' }, { hdfsUsername: 'etl' });
    await folder.command('dfs', '-chmod', '700', at('private'));
    await folder.command('dfs', '-chmod', '666', at('taken'));
    const denied = failure('job', /Permission denied: user=etl/, /hdfsUsername/);
    await expect(system.list(at('private'))).rejects.toMatchObject(denied);
    await expect(system.remove(at('private/file'))).rejects.toMatchObject(denied);
    await expect(writeFile(system, at('private/new'), LINES)).rejects.toMatchObject(denied);
    await expect(writeFile(system, at('taken'), LINES)).rejects.toMatchObject(failure('job', /already exists/));
    await expect(system.makeDirectory(at('taken'))).rejects.toMatchObject(failure('job', /not a directory/));
    await folder.command('dfsadmin', '-setSpaceQuota', '1000', folder.path);
    for (const content of ['x', Buffer.alloc(20 << 20)]) {
      await expect(writeFile(system, at(`q${content.length}`), content)).rejects.toMatchObject(
        failure('job', /quota/i),
      );
    }
    expect(`${await folder.read('taken')}`).toBe('old');
  });
});
