import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installFromDebian } from './install.js';
import { findProgram, requireProgram, run } from './programs.js';
import { ADMIN, type Endpoint, LOOPBACK, parseEndpoint, type Service } from './service.js';

const PROGRAMS = ['clickhouse-server', 'clickhouse-client'];

export interface ClickHouseEndpoint extends Endpoint {
  /** For `clickhouse-client`. */
  nativePort: number;
}

const account = (name: string, profile: string): string =>
  `<${name}><password>${ADMIN.password}</password><networks><ip>${LOOPBACK}</ip></networks>
   <profile>${profile}</profile><quota>default</quota></${name}>`;

/** `reader` may change no setting. */
const USERS = `<yandex>
  <profiles><default/><readonly><readonly>1</readonly></readonly></profiles>
  <users>${account('default', 'default')}${account(ADMIN.username, 'default')}${account('reader', 'readonly')}</users>
  <quotas><default/></quotas>
</yandex>`;

export function clickhouseFlags(nativePort: number, database: string): string[] {
  const login = ['--user', ADMIN.username, '--password', ADMIN.password, '--database', database];
  return ['--host', LOOPBACK, '--port', `${nativePort}`, ...login];
}

/** Runs statements through the server's own client. */
export function clickhouseClient(nativePort: number, database: string, statements: string): Promise<string> {
  const args = [...clickhouseFlags(nativePort, database), '--multiquery'];
  return run(requireProgram('clickhouse-client'), args, { input: statements });
}

/** Debian's 18.16. Ports: HTTP, the native protocol, and HTTPS (served only with `tls`). `env.TZ` sets its zone. */
export const clickhouse: Service<ClickHouseEndpoint> = {
  name: 'clickhouse',
  portCount: 3,
  stopSignal: 'SIGKILL',
  install: () => installFromDebian(PROGRAMS, () => PROGRAMS.every((name) => findProgram(name))),
  async initialize({ directory, ports: [http, native, https], options: { tls, env, flags = [] } }) {
    const secure = `<https_port>${https}</https_port><openSSL><server><certificateFile>${tls?.cert}</certificateFile>
      <privateKeyFile>${tls?.key}</privateKeyFile><verificationMode>none</verificationMode></server></openSSL>`;
    const config = `<yandex>
      <logger><level>warning</level><console>1</console></logger>
      <listen_host>${LOOPBACK}</listen_host><http_port>${http}</http_port><tcp_port>${native}</tcp_port>
      <path>${directory}/</path><mark_cache_size>5368709120</mark_cache_size><timezone>${env?.TZ ?? 'UTC'}</timezone>
      <users_config>users.xml</users_config><default_profile>default</default_profile>${tls ? secure : ''}
    </yandex>`;
    writeFileSync(join(directory, 'config.xml'), config);
    writeFileSync(join(directory, 'users.xml'), USERS);
    const args = [`--config-file=${join(directory, 'config.xml')}`, ...flags];
    return { program: requireProgram('clickhouse-server'), args };
  },
  probe: ({ ports }) => clickhouseClient(ports[1], 'default', 'SELECT 1'),
  url: ({ ports }) => `clickhouse://${ADMIN.username}:${ADMIN.password}@${LOOPBACK}:${ports[0]}?native=${ports[1]}`,
  endpoint: (url) => ({ ...parseEndpoint(url, 8123), nativePort: Number(new URL(url).searchParams.get('native')) }),
  copyUrl: (url) => `${url.split('?')[0]}/default`,
};
