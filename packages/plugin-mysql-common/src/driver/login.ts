import { constants } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { DataxError, messageOf } from '@datax/core/plugin';
import type { ConnectionOptions, SslOptions } from 'mysql2';
import { ConnectionLost, loginError } from '../errors.js';
import type { TlsSettings, UrlSettings } from '../url.js';
import { Client } from './client.js';
import { Connection, ConnectionConfig, override } from './mysql2.js';

const OFFERS_TLS = 0x800;
const KEEP_ALIVE = { noDelay: true, keepAlive: true, keepAliveInitialDelay: 30_000 };
/** Without IGNORE_SPACE, `count` and `position` may be names. */
const FLAGS = ['-IGNORE_SPACE', '-ODBC', '-SESSION_TRACK', '-CLIENT_QUERY_ATTRIBUTES', 'PS_MULTI_RESULTS'];
/** What the TLS library in many builds of MySQL 5.7 needs. */
const OLD_TLS = {
  minVersion: 'TLSv1',
  ciphers: 'HIGH:!aNULL:@SECLEVEL=0',
  secureOptions: constants.SSL_OP_LEGACY_SERVER_CONNECT,
};

export interface Login {
  host: string;
  port: number;
  user?: string;
  password?: string;
  multipleStatements?: boolean;
  url: UrlSettings;
}

function readPem(path: string | undefined): Buffer | undefined {
  try {
    return path === undefined ? undefined : readFileSync(path);
  } catch (cause) {
    const fix = 'Give sslCa, sslCert and sslKey the paths of PEM files.';
    throw new DataxError('job', `a TLS file in the URL cannot be read: ${messageOf(cause)}`, { fix, cause });
  }
}

function tlsOptions({ mode, ca, cert, key, oldVersions }: TlsSettings): SslOptions {
  const verify = mode.startsWith('verify');
  return {
    // An empty list saves loading Node's own authorities.
    ca: verify ? readPem(ca) : [],
    cert: readPem(cert),
    key: readPem(key),
    rejectUnauthorized: verify,
    verifyIdentity: mode === 'verify_identity',
    ...(oldVersions && OLD_TLS),
  };
}

function driverOptions({ host, port, user = '', password = '', multipleStatements, url }: Login): ConnectionOptions {
  const { database, socketPath, compress, password2, password3 } = url;
  if (`${user}${database}`.includes('\0')) {
    throw new DataxError('job', 'the name of the user or of the database holds a NUL character');
  }
  return {
    ...{ host, port, socketPath, user, password, password2, password3, database, compress, multipleStatements },
    charset: 'UTF8MB4_GENERAL_CI',
    flags: url.loadData ? FLAGS : [...FLAGS, '-LOCAL_FILES'],
    connectAttributes: { program_name: 'datax' },
    connectTimeout: 0,
    allowPublicKeyRetrieval: url.publicKeyRetrieval,
    // The driver would encrypt an empty password, which the server then takes for a wrong one.
    authPlugins: password ? undefined : { sha256_password: () => () => Buffer.of(0) },
    queryFormat: (sql: string) => sql,
    typeCast: false,
    disableEval: true,
  };
}

export async function logIn(login: Login, signal?: AbortSignal): Promise<Client> {
  signal?.throwIfAborted();
  const { host, port, url } = login;
  const { socketPath: path, tls } = url;
  const peer = path ?? `${host}:${port}`;
  const options = driverOptions(login);
  const ssl = tls.mode === 'disabled' || (path && tls.mode === 'preferred') ? undefined : tlsOptions(tls);

  // Once logged in, a socket that needs no decoding reads straight into the scanner.
  let direct: Client | undefined;
  const callback = (count: number, buffer: Uint8Array): boolean => {
    if (direct) direct.guard(() => direct?.scanner.filled(count));
    else stream.emit('data', Buffer.from(buffer.subarray(0, count)));
    return true;
  };
  const scratch = Buffer.allocUnsafe(64 * 1024);
  const onread = { buffer: () => direct?.scanner.room() ?? scratch, callback };
  const stream = connect(path ? { path, onread } : { host, port, ...KEEP_ALIVE, onread });
  const driver = new Connection({ config: new ConnectionConfig({ ...options, stream }) });
  // The driver has no mode in which TLS is used only if the greeting offers it.
  override(driver.config, 'ssl', () => (tls.mode !== 'preferred' || driver.serverCapabilityFlags & OFFERS_TLS) && ssl);
  override(driver.config, 'enableCleartextPlugin', () => Boolean(driver.config.ssl || path));

  const late = `${peer} did not let us in within ${url.connectTimeoutMs} ms, the URL's connectTimeout`;
  const timer = setTimeout(() => driver.emit('error', new ConnectionLost(late)), url.connectTimeoutMs);
  const stop = (): boolean => driver.emit('error', signal?.reason);
  signal?.addEventListener('abort', stop);
  try {
    return await new Promise((resolve, reject) => {
      driver.on('error', reject).on('connect', (greeting) => {
        const client = new Client(driver, greeting, peer);
        if (client.isPlain) direct = client;
        resolve(client);
      });
    });
  } catch (error) {
    driver.stream.destroy();
    throw signal?.aborted ? signal.reason : loginError(error as Error, peer);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', stop);
  }
}
