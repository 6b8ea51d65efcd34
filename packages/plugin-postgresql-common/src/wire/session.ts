import { type Context, zoneOf } from '@datax/core/plugin';
import type { Address, ConnectOptions } from '@datax/plugin-rdbms-common';
import { classify } from '../errors.js';
import { quoteText } from '../syntax.js';
import { type Login, logIn, logInTo } from './login.js';
import { type Host, parseUrl } from './url.js';
import type { Wire } from './wire.js';

/** With no `socketTimeout`, how long a silence lasts before we ask the server whether it is still at work. */
const PROBE_AFTER_MS = 30_000;

/** `ISO` alone keeps the server's order of day and month, which the user's SQL may rely on. */
const PINNED = `SET DateStyle = ISO; SET IntervalStyle = postgres; SET extra_float_digits = 3;
  SET bytea_output = hex; SET client_encoding = 'UTF8'; SET array_nulls = on; SET xmloption = content`;

/** A copy takes as long as its slower side. A limit from the URL's `options` is the user's own, and stays. */
const NO_TIMEOUTS = `SELECT set_config(name, '0', false) FROM unnest(ARRAY['statement_timeout', 'transaction_timeout',
  'idle_in_transaction_session_timeout', 'idle_session_timeout']) name WHERE current_setting(name, true) <> '0'`;

export interface Session {
  wire: Wire;
  /** As in `server_version_num`: 150004. */
  version: number;
}

/** PostgreSQL would read `GMT+8` as POSIX does, as eight hours west. */
function setZone(name: string): string {
  const offset = zoneOf(name).fixedOffset;
  return `SET TIME ZONE ${offset === undefined ? quoteText(name) : `INTERVAL '${offset} seconds'`}`;
}

/** Whether the session is gone or is waiting for us, while we wait for it. */
async function hasLostTouch(login: Login, host: Host, processId: number, serverStart: string): Promise<boolean> {
  let probe: Wire | undefined;
  try {
    probe = await logInTo(login, host);
    probe.watch({ ms: PROBE_AFTER_MS, isDead: async () => true });
    const sql = `SELECT extract(epoch FROM pg_postmaster_start_time())::text = ${quoteText(serverStart)} AND NOT EXISTS
      (SELECT FROM pg_stat_activity WHERE pid = ${processId} AND wait_event_type IS DISTINCT FROM 'Client')`;
    return (await probe.value(sql)) === 't';
  } catch (error) {
    // A server that says no, for lack of connections say, is alive.
    return !(error as { severity?: string }).severity && classify(error).kind === 'transient';
  } finally {
    await probe?.close();
  }
}

export async function openSession(
  address: Address,
  { role, session: statements }: ConnectOptions,
  context: Context,
): Promise<Session> {
  const url = parseUrl(address.jdbcUrl);
  const login = { url, address, signal: context.signal };
  const { wire, host } = await logIn(login);
  try {
    const setUpMs = url.socketMs || url.connectMs;
    if (setUpMs > 0) wire.watch({ ms: setUpMs, isDead: async () => true });
    const [[version, processId, serverStart]] = await wire.rows(
      [
        setZone(context.columns.timeZone),
        url.currentSchema && `SELECT set_config('search_path', ${quoteText(url.currentSchema)}, false)`,
        role !== 'script' && `${NO_TIMEOUTS} AND strpos(${quoteText(url.options ?? '')}, name) = 0`,
        PINNED,
        `SELECT current_setting('server_version_num'), pg_backend_pid(),
          extract(epoch FROM pg_postmaster_start_time())`,
      ]
        .filter(Boolean)
        .join('; '),
    );
    if (url.socketMs === 0) {
      // Behind a pooler the server's process may change, so it cannot be asked about.
      const direct = Number(processId) === wire.processId;
      const isDead = async (): Promise<boolean> =>
        direct && hasLostTouch(login, host, wire.processId, `${serverStart}`);
      wire.watch({ ms: PROBE_AFTER_MS, isDead });
    }
    for (const statement of statements) await wire.query(statement);
    if (statements.length > 0) await wire.query(PINNED);
    return { wire, version: Number(version) };
  } catch (error) {
    await wire.close();
    throw error;
  }
}
