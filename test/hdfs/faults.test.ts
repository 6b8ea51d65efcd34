import dns from 'node:dns';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { scratchHdfs, sharedServer } from '../support/index.js';
import { dataNodeOf, nameNodeFront, serveHttp } from './front.js';
import { failure, numberedLines, openHdfs, proxyTo, readRange, writeFile } from './support.js';

const cluster = await sharedServer('hdfs');
const LINES = numberedLines(150_000);
const IMPATIENT = { 'dfs.webhdfs.socket.read-timeout': '1500ms' };

const source = await scratchHdfs({ big: LINES });
const BIG = `${source.path}/big`;
const dataNode = await dataNodeOf(cluster.webhdfs, BIG);

const open = (url: string, hadoopConfig = {}, signal?: AbortSignal) =>
  openHdfs({ defaultFS: cluster.defaultFS, webhdfs: [url], hadoopConfig }, { signal });

/** `url` is the NameNode or HttpFS, and `proxy` carries the files' bytes. */
async function dataThroughProxy(door: 'DataNode' | 'HttpFS') {
  const proxy = await proxyTo(door === 'HttpFS' ? cluster.httpfs : dataNode);
  if (door === 'HttpFS') return { proxy, url: proxy.url };
  const front = nameNodeFront(cluster.webhdfs, (location) => {
    location.host = `${proxy.host}:${proxy.port}`;
  });
  return { proxy, url: await serveHttp(front) };
}

describe.each(['DataNode', 'HttpFS'] as const)('the connection to %s', (door) => {
  test('is cut five times in one read, which goes on at its offset', async () => {
    const { proxy, url } = await dataThroughProxy(door);
    const cuts = [20, 45, 70, 95, 120].map((at) => proxy.when(`\n${at}000,`, 'cut', { from: 'server' }));
    expect((await readRange(await open(url), BIG, 5, LINES.length)).equals(LINES.subarray(5))).toBe(true);
    await Promise.all(cuts);
    // Starting over each time would have cost more than three times the file.
    expect(proxy.bytesFrom.server).toBeLessThan(LINES.length * 2);
  });

  test('falls silent in a read, which goes on over another', async () => {
    const { proxy, url } = await dataThroughProxy(door);
    const stalled = proxy.when('\n70000,', 'stall', { from: 'server' });
    expect((await readRange(await open(url, IMPATIENT), BIG, 0, LINES.length)).equals(LINES)).toBe(true);
    await stalled;
  });

  test('is cut at the same byte every time, which is transient', async () => {
    const { proxy, url } = await dataThroughProxy(door);
    proxy.when('\n70000,', 'cut', { from: 'server', times: 1000 });
    await expect(readRange(await open(url), BIG, 0, LINES.length)).rejects.toMatchObject(failure('transient', BIG));
  });

  test.each([
    ['cut', '\n70000,'],
    ['stall', '\n70000,'],
    ['drop-reply', '\n149999,'],
  ] as const)('meets the fault "%s" in a write, which is transient', async (fault, bytes) => {
    const { proxy, url } = await dataThroughProxy(door);
    const path = `${(await scratchHdfs()).path}/new`;
    proxy.when(bytes, fault);
    await expect(writeFile(await open(url, IMPATIENT), path, LINES)).rejects.toMatchObject(failure('transient', path));
  });
});

test('a broken read never joins two versions of a file', async () => {
  const folder = await scratchHdfs({ file: LINES });
  const { proxy, url } = await dataThroughProxy('DataNode');
  const stalled = proxy.when('\n70000,', 'stall', { from: 'server' });
  const outcome = readRange(await open(url), `${folder.path}/file`, 0, LINES.length).catch((error) => error);
  await stalled;
  await folder.put({ file: Buffer.alloc(LINES.length, 'x') });
  proxy.cut();
  expect(await outcome).toMatchObject(failure('job', /changed while it was being read/));
});

test('a DataNode whose name DNS lacks is reached at its IP address', async () => {
  const lookup = vi.spyOn(dns, 'lookup').mockImplementation(((_host, _options, done) => {
    setImmediate(done, Object.assign(new Error('getaddrinfo ENOTFOUND'), { code: 'ENOTFOUND' }));
  }) as never);
  onTestFinished(() => lookup.mockRestore());
  expect(`${await readRange(await open(cluster.webhdfs), BIG, 0, 8)}`).toBe('0,line 0');
  expect(lookup).toHaveBeenCalled();
});

describe('the NameNode', () => {
  test.each(['refuses connections', 'is silent'])('%s, which is transient', async (state) => {
    const proxy = await proxyTo(cluster.webhdfs);
    const system = await open(proxy.url, IMPATIENT);
    if (state === 'is silent') proxy.stall();
    else proxy.refusing = true;
    await expect(system.stat(BIG)).rejects.toMatchObject(failure('transient', proxy.url));
    proxy.refusing = false;
    proxy.resume();
    expect(await system.stat(BIG)).toMatchObject({ size: LINES.length });
  });

  test('is silent, and a signal ends the wait', async () => {
    const proxy = await proxyTo(cluster.webhdfs);
    const stop = new AbortController();
    proxy.when('GETFILESTATUS', 'stall').then(() => stop.abort(new Error('stopped')));
    const system = await open(proxy.url, { 'dfs.webhdfs.socket.read-timeout': '1h' }, stop.signal);
    await expect(system.stat(BIG)).rejects.toThrow('stopped');
  });

  test('renames but its reply is lost, and the file is there once', async () => {
    const folder = await scratchHdfs({ new: 'new', old: 'old' });
    const proxy = await proxyTo(cluster.webhdfs);
    const system = await open(proxy.url);
    const dropped = proxy.when('op=RENAME', 'drop-reply');
    await system.rename(`${folder.path}/new`, `${folder.path}/old`);
    await dropped;
    expect(await folder.texts()).toEqual({ old: 'new' });
  });

  test('is behind a gateway that answers 503, which is transient for every call', async () => {
    const system = await open(await serveHttp((_, reply) => reply.writeHead(503).end('<h1>Try later</h1>')));
    const calls = [
      () => system.stat('/a'),
      () => system.list('/a'),
      () => system.makeDirectory('/a'),
      () => system.rename('/a', '/b'),
      () => system.remove('/a'),
      () => writeFile(system, '/a', 'x'),
      () => readRange(system, '/a', 0, 1),
    ];
    for (const call of calls) await expect(call()).rejects.toMatchObject(failure('transient', /503/));
  });

  test('is given by its RPC port, or is some other web server, and the error names the option', async () => {
    const page = await serveHttp((_, reply) => reply.end('<h1>Welcome</h1>'));
    for (const url of [cluster.defaultFS.replace('hdfs:', 'http:'), page]) {
      await expect((await open(url)).stat('/')).rejects.toMatchObject(failure('job', url, /"webhdfs"/));
    }
  });

  test('is of a Hadoop that cannot list in pages', async () => {
    const front = nameNodeFront(cluster.webhdfs);
    const url = await serveHttp((request, reply) =>
      front(Object.assign(request, { url: request.url?.replace('LISTSTATUS_BATCH', 'UNKNOWN') }), reply),
    );
    expect(await (await open(url)).list(source.path)).toMatchObject([{ path: BIG }]);
  });
});
