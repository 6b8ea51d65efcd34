import { execFileSync } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { truncateSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { freePort, tempFolder } from '../../../test/support/index.js';
import { loadJob } from '../src/job/load.js';
import { MAX_JOB_BYTES } from '../src/job/source.js';

function load(content: string | Buffer, files = {}, variables = {}) {
  const home = tempFolder({ 'a b/job.json': content, ...files });
  return loadJob(join(home, 'a b/job.json'), { home, variables });
}

describe('a file', () => {
  test('may have a byte order mark and CRLF', async () => {
    expect((await load('\ufeff{\r\n"a": "李"\r\n}\r\n')).document).toEqual({ a: '李' });
  });

  test('gets its variables before it is parsed', async () => {
    expect((await load('{"a": [$list]}', {}, { list: '"x", 2' })).document).toEqual({ a: ['x', 2] });
  });

  test('is laid over conf/core.json leaf by leaf', async () => {
    const core = { 'conf/core.json': '{"core": {"a": 1, "b": [1, 2], "c": 3}, "common": 4}' };
    const { document } = await load('{"core": {"b": [9], "c": null, "d": 5}}', core);
    expect(document).toEqual({ core: { a: 1, b: [9], c: 3, d: 5 }, common: 4 });
  });

  test.each([
    [' \n', 'job.json is empty'],
    ['[]', 'does not hold a JSON object'],
    ['{\n"a": }', 'job.json: invalid JSON at line 2, column 6'],
    [Buffer.from('7b2261223a22c0eec0d7227d', 'hex'), 'is not UTF-8'],
    [Buffer.from('\ufeff{}', 'utf16le'), 'is not UTF-8'],
  ])('%j is refused', async (content, message) => {
    await expect(load(content)).rejects.toThrow(message);
  });

  test('a broken conf/core.json is named', async () => {
    await expect(load('{}', { 'conf/core.json': '{' })).rejects.toThrow('core.json: invalid JSON');
  });

  test('must exist, and be at most 16 MB', async () => {
    const home = tempFolder({ 'big.json': '' });
    truncateSync(join(home, 'big.json'), 100 * MAX_JOB_BYTES);
    await expect(loadJob(join(home, 'big.json'), { home })).rejects.toThrow('larger than 16 MB');
    await expect(loadJob(join(home, 'none.json'), { home })).rejects.toThrow('there is no such file');
    await expect(loadJob(home, { home })).rejects.toThrow('it is a folder');
  });
});

describe('a URL', () => {
  const home = tempFolder();

  async function serve(listener: RequestListener) {
    const server = createServer(listener).listen(0, '127.0.0.1');
    onTestFinished(() => server.close().closeAllConnections());
    await once(server, 'listening');
    return `127.0.0.1:${(server.address() as AddressInfo).port}`;
  }

  test('follows redirects, logs in, and keeps the login out of the job', async () => {
    const host = await serve(({ url, headers }, response) => {
      if (url !== '/moved') response.writeHead(302, { location: '/moved' }).end();
      else response.end(`{"login": "${atob(`${headers.authorization}`.slice(6))}", "day": "$day"}`);
    });
    const job = await loadJob(`http://me:p%40ss@${host}/job?signature=abc`, { home, variables: { day: '31' } });
    expect(job).toMatchObject({ document: { login: 'me:p@ss', day: '31' }, file: `http://${host}/job` });
  });

  test.each([
    [404, 'job'],
    [503, 'transient'],
  ])('the status %i is a %s error', async (status, kind) => {
    const host = await serve((_, response) => response.writeHead(status).end('{}'));
    await expect(loadJob(`http://${host}/`, { home })).rejects.toMatchObject({
      kind,
      message: `cannot load http://${host}/: the server answered ${status}`,
    });
  });

  test('a server that is down, or breaks off, is a transient error', async () => {
    const host = await serve((_, response) => response.write('{}', () => response.destroy()));
    for (const url of [`http://${host}/`, `http://127.0.0.1:${await freePort()}/`]) {
      await expect(loadJob(url, { home })).rejects.toMatchObject({ kind: 'transient' });
    }
  });

  test('waits as long as conf/core.json says', async () => {
    const host = await serve((_, response) => response.write('{'));
    const home = tempFolder({ 'conf/core.json': '{"core": {"dataXServer": {"timeout": "100"}}}' });
    await expect(loadJob(`http://${host}/`, { home })).rejects.toThrow('no answer within 100 ms');
  });

  test('has the size limit of a file', async () => {
    const host = await serve((_, response) => response.end(Buffer.alloc(MAX_JOB_BYTES + 1, ' ')));
    await expect(loadJob(`http://${host}/`, { home })).rejects.toThrow('larger than 16 MB');
  });
});

describe('encrypted options', () => {
  const plain = 'pässword 密码';
  const openssl = (...args: string[]) => execFileSync('openssl', args, { input: plain }).toString('base64');
  const desOf = (key: string) => openssl('enc', '-des-ede3', '-K', Buffer.from(key).toString('hex'));
  const keys = generateKeyPairSync('rsa', { modulusLength: 1024 });
  const publicFile = join(tempFolder({ key: keys.publicKey.export({ type: 'spki', format: 'pem' }) }), 'key');
  const rsa = openssl('pkeyutl', '-encrypt', '-pubin', '-inkey', publicFile);
  const privateKey = keys.privateKey.export({ type: 'pkcs8', format: 'der' }).toString('base64');
  const files = {
    'conf/.secret.properties': `#ds basicAuth config\r
current.keyVersion = 201412091312\r
current.privateKey=${privateKey.replaceAll('=', '\\=').replace(/.{60}/, '$&\\\n  ')}\r
last.keyVersion=broken
last.privateKey=AAAA
current.service.username=short
current.service.password=abc
last.service.username=long
last.service.password=abcdefghijklmnopqrstuvwxyz`,
  };
  const jobOf = (keyVersion: unknown, encrypted: string) =>
    JSON.stringify({ job: { setting: { keyVersion }, content: [{ '*password': encrypted, column: ['*'] }] } });

  test.each([
    [201412091312, rsa.replace(/.{76}/g, '$&\r\n')],
    ['short', desOf('abc000000000000000000000')],
    ['long', desOf('abcdefghijklmnopqrstuvwx')],
  ])('are decrypted with the key %s', async (keyVersion, encrypted) => {
    const { document, secrets } = await load(jobOf(keyVersion, encrypted), files);
    expect(document.job).toEqual({ setting: { keyVersion }, content: [{ password: plain, column: ['*'] }] });
    expect(secrets).toEqual([plain]);
  });

  test.each([
    [undefined, files, 'job.content[0].*password', 'the job names no key'],
    ['long', files, 'job.content[0].*password', 'cannot be decrypted with the key "long"'],
    ['201412091312', files, 'job.content[0].*password', 'cannot be decrypted'],
    ['other', files, 'job.setting.keyVersion', 'has no key of the version "other"'],
    ['broken', files, 'job.setting.keyVersion', 'last.privateKey'],
    ['short', {}, 'job.setting.keyVersion', '.secret.properties: there is no such file'],
  ])('the key %s does not open them', async (keyVersion, files, path, message) => {
    await expect(load(jobOf(keyVersion, desOf('abc000000000000000000000')), files)).rejects.toMatchObject({
      path,
      message: expect.stringContaining(message),
    });
  });
});
