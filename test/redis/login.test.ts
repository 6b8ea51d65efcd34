import { expect, test } from 'vitest';
import { certificates, privateServer, redisDatabase, runJobFile } from '../support/index.js';
import { entry, jobOf } from './jobs.js';

const tls = await certificates();
const server = await privateServer('redis', {
  tls,
  flags: ['--requirepass', 'admin-secret', '--tls-auth-clients', 'yes'],
});
const redis = redisDatabase({ ...server.endpoint, password: 'admin-secret' }, 3);
await redis.cli(
  'ACL',
  'SETUSER',
  'loader',
  'on',
  '>loader-secret',
  '~app:*',
  '+@write',
  '+@scripting',
  '+select',
  '+llen',
);
await redis.cli('ACL', 'SETUSER', 'viewer', 'on', '>viewer-secret', '~*', '+@read', '+@transaction', '+select');

const plain = { address: redis.address, database: 3, keyIndexes: [0], keyPrefix: 'app:' };
const secure = {
  ...plain,
  address: `${redis.host}:${server.site.ports[1]}`,
  sslCa: tls.ca,
  sslCert: tls.clientCert,
  sslKey: tls.clientKey,
};
const loader = { username: 'loader', password: 'loader-secret' };

test('a password, and TLS with a client certificate and a narrow ACL user', async () => {
  const { code, stderr } = await runJobFile(
    jobOf([
      entry([['a', '1']], { ...plain, auth: 'admin-secret' }),
      entry([['b', '2']], { ...secure, ...loader, mode: 'rpush', expire: 600 }),
    ]),
  );
  expect(code, stderr).toBe(0);
  expect([await redis.cli('GET', 'app:a'), await redis.cli('LRANGE', 'app:b', '0', '-1')]).toEqual(['1', '2']);
  expect(await redis.cli('DBSIZE')).toBe('2');
});

test.each([
  ['a wrong password', { ...plain, auth: 'wrong-secret' }, 'password'],
  ['no password', { ...plain, database: 0 }, 'password'],
  ['a user who may not write', { ...plain, username: 'viewer', password: 'viewer-secret' }, 'username'],
  ['keys outside the ACL', { ...plain, ...loader, keyPrefix: 'other:' }, 'username'],
  ['a database that the server lacks', { ...plain, ...loader, database: 999 }, 'database'],
  ['a certificate that is not trusted', { ...secure, ...loader, sslCa: undefined }, 'ssl'],
])('%s fails the job and names the option', async (_, parameter, path) => {
  const { code, stderr, report, rejects } = await runJobFile(jobOf([entry([['refused', '1']], parameter)]));
  expect(code, stderr).toBe(1);
  expect(stderr).toContain(`writer.parameter.${path}`);
  expect(stderr + JSON.stringify(report)).not.toContain('-secret');
  expect(rejects).toEqual([]);
});
