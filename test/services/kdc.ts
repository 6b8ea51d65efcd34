import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installFromDebian } from './install.js';
import { findProgram, requireProgram, run } from './programs.js';
import { ADMIN, LOOPBACK, type Service } from './service.js';

export interface KdcEndpoint {
  url: string;
  realm: string;
  /** The value for `KRB5_CONFIG`. */
  config: string;
  /** For the principals `hdfs/localhost` and `HTTP/localhost`. */
  serverKeytab: string;
  /** For the principal `etl`. */
  userKeytab: string;
}

const REALM = 'DATAX.TEST';

const configText = (directory: string, port: number) => `[libdefaults]
  default_realm = ${REALM}
  dns_lookup_kdc = false
  dns_lookup_realm = false
  dns_canonicalize_hostname = false
  qualify_shortname = ""
  rdns = false
  udp_preference_limit = 1
[realms]
  ${REALM} = {
    kdc = ${LOOPBACK}:${port}
    kdc_listen = ${LOOPBACK}:${port}
    kdc_tcp_listen = ${LOOPBACK}:${port}
    database_name = ${join(directory, 'principals')}
    key_stash_file = ${join(directory, 'stash')}
  }
`;

function environment(directory: string): Record<string, string> {
  const config = join(directory, 'krb5.conf');
  return { KRB5_CONFIG: config, KRB5_KDC_PROFILE: config, KRB5CCNAME: 'MEMORY:' };
}

/** MIT Kerberos. */
export const kdc: Service<KdcEndpoint> = {
  name: 'kdc',
  portCount: 1,
  stopSignal: 'SIGTERM',
  install: () =>
    installFromDebian(['krb5-kdc', 'krb5-admin-server', 'krb5-user'], () =>
      ['krb5kdc', 'kadmin.local', 'kinit'].every((name) => findProgram(name)),
    ),
  async initialize({ directory, ports }) {
    const env = environment(directory);
    writeFileSync(env.KRB5_CONFIG, configText(directory, ports[0]));
    await run(requireProgram('kdb5_util'), ['create', '-s', '-P', ADMIN.password], { env });
    const commands = [
      ...['hdfs/localhost', 'HTTP/localhost', 'etl'].map((name) => `addprinc -randkey ${name}`),
      'ktadd -k server.keytab hdfs/localhost HTTP/localhost',
      'ktadd -k user.keytab etl',
    ];
    await run(requireProgram('kadmin.local'), ['-p', 'admin'], { env, cwd: directory, input: commands.join('\n') });
    return { program: requireProgram('krb5kdc'), args: ['-n', '-P', join(directory, 'pid')], env };
  },
  probe: ({ directory }) =>
    run(requireProgram('kinit'), ['-k', '-t', join(directory, 'user.keytab'), 'etl'], { env: environment(directory) }),
  url: ({ directory, ports }) => `kdc://${LOOPBACK}:${ports[0]}${directory}`,
  endpoint(url) {
    const file = (name: string) => join(decodeURIComponent(new URL(url).pathname), name);
    return {
      url,
      realm: REALM,
      config: file('krb5.conf'),
      serverKeytab: file('server.keytab'),
      userKeytab: file('user.keytab'),
    };
  },
};
