// mysql2 negotiates TLS and logs in; then the socket is ours. This is the only file that knows mysql2's internals.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { connect, type Socket } from 'node:net';
import { DataxError, messageOf } from '@datax/core/plugin';
import type { Connection, SslOptions } from 'mysql2';
import type { TlsSettings, UrlSettings } from '../url.js';
import { Wire } from './wire.js';

const OFFERS_TLS = 0x800;
const KEEP_ALIVE_MS = 30_000;
/** Each of these would change the packets that `Wire` reads, or what a statement means. */
const UNWANTED_FLAGS = ['-SESSION_TRACK', '-CLIENT_QUERY_ATTRIBUTES', '-IGNORE_SPACE', '-ODBC'];

interface DriverInternals {
  /** The socket, or the TLS socket around it. */
  stream: Socket;
  serverCapabilityFlags: number;
}

export interface Login {
  host: string;
  port: number;
  user?: string;
  password?: string;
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

function tlsOptions({ mode, ca, cert, key }: TlsSettings): SslOptions | undefined {
  if (mode === 'disabled') return undefined;
  const verify = mode === 'verify_ca' || mode === 'verify_identity';
  return {
    // An empty list saves loading Node's own authorities.
    ca: verify ? readPem(ca) : [],
    cert: readPem(cert),
    key: readPem(key),
    rejectUnauthorized: verify,
    verifyIdentity: mode === 'verify_identity',
  };
}

export async function logIn({ host, port, user, password, url }: Login, signal?: AbortSignal): Promise<Wire> {
  signal?.throwIfAborted();
  const driver: typeof import('mysql2') = createRequire(import.meta.url)('mysql2');
  const ssl = tlsOptions(url.tls);
  const wire = new Wire();
  let loggedIn = false;
  const socket: Socket = connect({
    host,
    port,
    noDelay: true,
    keepAlive: true,
    keepAliveInitialDelay: KEEP_ALIVE_MS,
    onread: {
      buffer: () => wire.inbox.room(),
      callback(count, room) {
        if (loggedIn) wire.received(count);
        else socket.emit('data', Buffer.from(room.subarray(0, count)));
        return true;
      },
    },
  });
  // mysql2 gives TLS no name for an IP address, and Node would then check the certificate against "localhost".
  Object.assign(socket, { _host: host });

  const connection = driver.createConnection({
    stream: socket,
    host,
    port,
    user,
    password,
    database: url.database,
    ssl,
    charset: 'UTF8MB4_GENERAL_CI',
    connectTimeout: url.connectTimeoutMs,
    multipleStatements: url.multipleStatements,
    allowPublicKeyRetrieval: url.publicKeyRetrieval,
    flags: url.loadData ? UNWANTED_FLAGS : [...UNWANTED_FLAGS, '-LOCAL_FILES'],
    connectAttributes: { program_name: 'datax' },
  }) as Connection & DriverInternals;
  if (url.tls.mode === 'preferred') {
    const { ssl: offered } = connection.config;
    Object.defineProperty(connection.config, 'ssl', {
      get: () => (connection.serverCapabilityFlags & OFFERS_TLS ? offered : false),
    });
  }

  const giveUp = (): void => void socket.destroy(signal?.reason);
  signal?.addEventListener('abort', giveUp);
  try {
    await new Promise((resolve, reject) => connection.once('connect', resolve).on('error', reject));
  } catch (error) {
    connection.stream.destroy();
    throw error;
  } finally {
    signal?.removeEventListener('abort', giveUp);
  }
  loggedIn = true;
  connection.stream.removeAllListeners('data');
  wire.attach(connection.stream, connection.threadId);
  return wire;
}
