import { type Context, messageOf } from '@datax/core/plugin';
import type { Address, ConnectOptions } from '@datax/plugin-rdbms-common';
import { HeldBackend } from './held-backend.js';
import type { PoolProbe } from './inflow.js';
import { type Login, logIn } from './login.js';
import { PooledSession } from './pooled-session.js';
import { awaitBackend, hasLostTouch, PROBE_AFTER_MS } from './probes.js';
import { liftTimeouts, PINNED, type Settings, setAll, settingsInOptions, zoneSetting } from './settings.js';
import { type Host, parseUrl } from './url.js';
import type { Wire } from './wire.js';

/** No system gives a process a higher number. A pooler makes up one of 32 bits. */
const MAX_PROCESS_ID = 2 ** 22;

/** A relative adds its own name after the number. */
const STOCK_VERSION = /^PostgreSQL \d\d[\w.]*( \((Debian|Ubuntu|Homebrew) ?[^)]*\))?( on |, compiled )/;

export interface Session {
  wire: Wire;
  /** As in `server_version_num`: 150004. */
  version: number;
  /** PostgreSQL itself, from version 10. Its relatives may give a type another binary form. */
  isStock: boolean;
  /** The position of its server among the URL's hosts. */
  hostIndex: number;
  /** Behind a pooler, for a reader or a writer. */
  pool?: PooledSession;
}

/** PgBouncer refuses the URL's `options`, which are then set like the rest. */
async function logInPastPooler(login: Login): Promise<{ login: Login; wire: Wire; host: Host }> {
  try {
    return { login, ...(await logIn(login)) };
  } catch (error) {
    if (!login.url.options || !messageOf(error).includes('unsupported startup parameter')) throw error;
    return logInPastPooler({ ...login, url: { ...login.url, options: undefined } });
  }
}

export async function openSession(
  address: Address,
  { role, session: statements, options: pluginOptions }: ConnectOptions,
  context: Context,
  replication = false,
): Promise<Session> {
  const url = parseUrl(address.jdbcUrl);
  // The scripts, the ledger and the rows must all reach one server.
  if (role !== 'reader') url.shuffleHosts = false;
  const { login, wire, host } = await logInPastPooler({ url, address, signal: context.signal, replication });
  const { options = '', currentSchema } = url;
  // With row security off, a query that a policy would filter fails instead.
  const readsAll = role === 'reader' && pluginOptions.visibleOnly !== true;
  const pinned: Settings = { ...PINNED, ...(readsAll && { row_security: 'off' }) };
  const own: Settings = {
    TimeZone: zoneSetting(context.columns.timeZone),
    ...(currentSchema && { search_path: currentSchema }),
    ...pinned,
  };
  const setUp = (local: string): string[] => [
    setAll(own, local),
    ...(role === 'script' ? [] : [liftTimeouts(options, local)]),
  ];
  const giveUp = (): void => void wire.close();
  context.signal.addEventListener('abort', giveUp);
  try {
    // A full pool keeps its clients waiting, and has a limit of its own for that.
    const mayQueue = wire.processId < 0 || wire.processId > MAX_PROCESS_ID;
    const setUpMs = url.socketMs || (mayQueue ? 0 : url.connectMs);
    if (setUpMs > 0) wire.watch({ ms: setUpMs, isDead: async () => true });
    // A pooler names no real process at login. The server tells so itself, before anything is set for good.
    const isPooled = `pg_backend_pid() <> ${wire.processId}`;
    const facts = `SELECT current_setting('server_version_num'), ${isPooled}, extract(epoch FROM pg_postmaster_start_time()), version()`;
    const [[number, pooled, serverStart, title]] = await wire.rows([...setUp(isPooled), facts].join('; '));
    const version = Number(number);
    const session = { wire, version, isStock: STOCK_VERSION.test(`${title}`), hostIndex: url.hosts.indexOf(host) };
    if (url.socketMs === 0) {
      // Behind a pooler the server's process may change, so it cannot be asked about.
      const isDead = async (): Promise<boolean> =>
        pooled === 'f' && hasLostTouch(login, host, wire.processId, `${serverStart}`);
      wire.watch({ ms: PROBE_AFTER_MS, isDead });
    }
    if (pooled === 'f') {
      for (const statement of statements) await wire.query(statement);
      if (statements.length > 0) await wire.query(setAll(pinned, 'false'));
      return session;
    }

    const withOptions = (local: string): string[] => [setAll(settingsInOptions(options), local), ...setUp(local)];
    if (role === 'script') {
      await wire.usePool(new HeldBackend(wire, [...withOptions('false'), ...statements]));
      return session;
    }
    const probe: PoolProbe = (onFull, signal) => awaitBackend(login, host, onFull, signal);
    const pool = new PooledSession(wire, probe, withOptions('true'), statements, [setAll(pinned, 'true')]);
    await wire.usePool(pool);
    return { ...session, pool };
  } catch (error) {
    await wire.close();
    throw error;
  } finally {
    context.signal.removeEventListener('abort', giveUp);
  }
}
