import { DataxError } from '@datax/core/plugin';
import { parseJdbcUrl } from '@datax/plugin-rdbms-common';

const SSL_MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'] as const;
const SERVER_TYPES = ['any', 'primary', 'secondary', 'preferprimary', 'prefersecondary'] as const;
const DEFAULT_PORT = 5432;
const DEFAULT_CONNECT_SECONDS = 15;

export interface Host {
  host: string;
  port: number;
}

/** The parameters of the JDBC driver that have an effect here. */
export interface UrlSettings {
  hosts: Host[];
  database?: string;
  user?: string;
  password?: string;
  sslMode: (typeof SSL_MODES)[number];
  sslRootCert?: string;
  sslCert?: string;
  sslKey?: string;
  sslPassword?: string;
  serverType: (typeof SERVER_TYPES)[number];
  shuffleHosts: boolean;
  /** 0 means no limit. */
  connectMs: number;
  socketMs: number;
  applicationName: string;
  currentSchema?: string;
  options?: string;
}

function oneOf<Value extends string>(name: string, given: string, values: readonly Value[]): Value {
  const value = values.find((candidate) => candidate === given.toLowerCase());
  if (value) return value;
  throw new DataxError('job', `the URL's ${name} is "${given}"`, { fix: `Use one of ${values.join(', ')}.` });
}

export function parseUrl(jdbcUrl: string): UrlSettings {
  const { scheme, hosts, database, parameters } = parseJdbcUrl(jdbcUrl);
  if (scheme !== 'postgresql' && scheme !== 'postgres') {
    throw new DataxError('job', `this is a ${scheme} URL, not one of PostgreSQL`, {
      fix: 'Write it as jdbc:postgresql://HOST:PORT/DATABASE, or use the plugin for that database.',
    });
  }
  const get = (name: string): string | undefined => parameters.get(name.toLowerCase()) || undefined;
  const milliseconds = (name: string): number | undefined => {
    const seconds = get(name);
    if (seconds === undefined) return undefined;
    if (/^\d+(\.\d+)?$/.test(seconds)) return Math.min(Number(seconds) * 1000, 2 ** 31 - 1);
    throw new DataxError('job', `the URL's ${name} is "${seconds}"`, { fix: 'Give a number of seconds.' });
  };

  const wantsSsl = /^(true|)$/i.test(parameters.get('ssl') ?? 'false');
  const sslMode = oneOf('sslmode', get('sslmode') ?? (wantsSsl ? 'verify-full' : 'prefer'), SSL_MODES);
  const trustsAll = get('sslfactory')?.endsWith('NonValidatingFactory') && sslMode.startsWith('verify');
  const serverType = (get('targetServerType') ?? 'any').replace(/master/i, 'primary').replace(/slave/i, 'secondary');
  return {
    hosts: hosts.map(({ host, port = DEFAULT_PORT }) => ({ host, port })),
    database,
    user: get('user'),
    password: get('password'),
    sslMode: trustsAll ? 'require' : sslMode,
    sslRootCert: get('sslrootcert'),
    sslCert: get('sslcert'),
    sslKey: get('sslkey'),
    sslPassword: get('sslpassword'),
    serverType: oneOf('targetServerType', serverType, SERVER_TYPES),
    shuffleHosts: get('loadBalanceHosts')?.toLowerCase() === 'true',
    connectMs: milliseconds('loginTimeout') || (milliseconds('connectTimeout') ?? DEFAULT_CONNECT_SECONDS * 1000),
    socketMs: milliseconds('socketTimeout') ?? 0,
    applicationName: get('ApplicationName') ?? get('application_name') ?? 'datax',
    currentSchema: get('currentSchema'),
    options: parameters.get('options')?.replaceAll('+-c+', ' -c ').replace(/^-c\+/, '-c '),
  };
}
