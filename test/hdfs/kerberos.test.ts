import { expect, test } from 'vitest';
import { certificates, freePort, privateServer, scratchHdfs, sharedServer } from '../support/index.js';
import { failure, numberedLines, openHdfs, readRange, writeFile } from './support.js';

const kdc = await sharedServer('kdc');
const tls = await certificates();
const securePort = await freePort();
const server = await privateServer('hdfs', {
  tls,
  env: { JAVA_TOOL_OPTIONS: `-Djava.security.krb5.conf=${kdc.config}` },
  flags: [
    'dfs.http.policy=HTTP_AND_HTTPS',
    `dfs.namenode.https-address=127.0.0.1:${securePort}`,
    'ignore.secure.ports.for.testing=true',
    'dfs.block.access.token.enable=true',
    'hadoop.security.authentication=kerberos',
    'hadoop.http.authentication.type=kerberos',
    'hadoop.http.filter.initializers=org.apache.hadoop.security.AuthenticationFilterInitializer',
    ...['dfs.namenode', 'dfs.datanode'].flatMap((node) => [
      `${node}.kerberos.principal=hdfs/localhost@${kdc.realm}`,
      `${node}.keytab.file=${kdc.serverKeytab}`,
    ]),
    ...['dfs.web', 'hadoop.http', 'httpfs'].flatMap((web) => [
      `${web}.authentication.kerberos.principal=HTTP/localhost@${kdc.realm}`,
      `${web}.authentication.kerberos.keytab=${kdc.serverKeytab}`,
    ]),
    'httpfs.authentication.type=kerberos',
    'httpfs.hadoop.authentication.type=kerberos',
    `httpfs.hadoop.authentication.kerberos.principal=hdfs/localhost@${kdc.realm}`,
    `httpfs.hadoop.authentication.kerberos.keytab=${kdc.serverKeytab}`,
    ...['hosts', 'users'].map((kind) => `hadoop.proxyuser.hdfs.${kind}=*`),
  ],
});
const plain = { defaultFS: `webhdfs://localhost:${server.site.ports[1]}`, hadoopConfig: { 'dfs.replication': '1' } };
const login = {
  haveKerberos: true,
  kerberosPrincipal: `etl@${kdc.realm}`,
  kerberosKeytabFilePath: kdc.userKeytab,
  kerberosConfFilePath: kdc.config,
};
const LINES = numberedLines(1000);
const setUp = async () => {
  const folder = await scratchHdfs({ file: LINES }, server.endpoint);
  return { folder, at: (name: string) => `${folder.path}/${name}` };
};

test('a keytab logs in, and the one delegation token that it takes is given back', async () => {
  const { folder, at } = await setUp();
  const tokens = () => folder.command<number>('tokens', 0);
  const before = await tokens();
  const system = await openHdfs({ ...plain, ...login });
  for (let start = 0; start < 3; start++) {
    expect(await readRange(system, at('file'), start, LINES.length)).toEqual(LINES.subarray(start));
  }
  await writeFile(system, at('.new'), LINES);
  await system.rename(at('.new'), at('new'));
  expect(await folder.read('new')).toEqual(LINES);
  expect(await folder.list()).toContainEqual(expect.objectContaining({ name: 'new', owner: 'etl' }));
  expect(await tokens()).toBe(before + 1);
  await system.close?.();
  expect(await tokens()).toBe(before);
});

test('a keytab logs in to HttpFS', async () => {
  const { folder, at } = await setUp();
  const webhdfs = [`localhost:${server.site.ports[2]}`];
  await expect((await openHdfs({ ...plain, webhdfs })).stat('/')).rejects.toMatchObject(failure('job', /login/));
  const system = await openHdfs({ ...plain, ...login, webhdfs });
  await writeFile(system, at('new'), await readRange(system, at('file'), 0, LINES.length));
  expect(await folder.read('new')).toEqual(LINES);
  expect(await folder.list()).toContainEqual(expect.objectContaining({ name: 'new', owner: 'etl' }));
});

test('two principals work side by side', async () => {
  const { folder, at } = await setUp();
  const other = { kerberosPrincipal: 'hdfs/localhost', kerberosKeytabFilePath: kdc.serverKeytab };
  await Promise.all(
    [login, { ...login, ...other }].map(async (each, index) =>
      writeFile(await openHdfs({ ...plain, ...each }), at(`by${index}`), 'x'),
    ),
  );
  expect((await folder.list()).map((entry) => entry.owner)).toEqual(['etl', 'hdfs', 'hdfs']);
});

test('a delegation token stands in for a login', async () => {
  const { folder, at } = await setUp();
  const system = await openHdfs({ ...plain, delegationToken: await folder.command<string>('token', 'etl') });
  await writeFile(system, at('new'), await readRange(system, at('file'), 0, LINES.length));
  expect(await folder.read('new')).toEqual(LINES);
});

test.each([
  ['no login', { haveKerberos: false }, /login/, /haveKerberos/],
  ['a principal that the keytab lacks', { kerberosPrincipal: 'nobody' }, /nobody no ticket/, /klist -k/],
  ['a keytab that is not there', { kerberosKeytabFilePath: '/absent.keytab' }, /absent\.keytab/, undefined],
  [
    'a server named otherwise than its principal',
    { webhdfs: [`127.0.0.1:${server.site.ports[1]}`] },
    /HTTP\/127/,
    /full name/,
  ],
  ['a token that is cut short', { delegationToken: 'HAAEaGRmcwNldGwA' }, /./, /token/],
  [
    'an unknown certificate authority',
    { defaultFS: `swebhdfs://localhost:${securePort}` },
    /certificate/,
    /NODE_EXTRA_CA_CERTS/,
  ],
])('%s stops the job with the cause', async (_, change, message, fix) => {
  const outcome = openHdfs({ ...plain, ...login, ...change }).then((system) => system.stat('/'));
  await expect(outcome.catch((error) => ({ ...error, message: error.message }))).resolves.toMatchObject(
    failure('job', message, fix),
  );
});
