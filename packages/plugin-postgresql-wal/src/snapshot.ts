import { randomBytes } from 'node:crypto';
import { type Context, DataxError, type SourceSnapshot } from '@datax/core/plugin';
import { createConnection, type Session } from '@datax/plugin-postgresql-common';
import { readRows } from '@datax/plugin-rdbms-common';
import { currentPosition, formatPosition, parseLsn } from './position.js';
import { describe, type Facts, readFacts } from './tables.js';

const LONG_WAIT_MS = 10_000;

/** A new slot waits for every open transaction that has written. */
export function whileWaiting<Result>(created: Promise<Result>, { log }: Context): Promise<Result> {
  const hint = 'Waiting for transactions that are open on the source: see backend_xid in pg_stat_activity.';
  const timer = setTimeout(() => log.warn(hint), LONG_WAIT_MS);
  return created.finally(() => clearTimeout(timer));
}

/** `session` is a replication session, which the snapshot keeps. `current` reads the catalog outside it. */
export async function takeSnapshot(
  session: Session,
  publication: string,
  names: readonly string[],
  current: () => Promise<Facts[]>,
  context: Context,
): Promise<Omit<SourceSnapshot, 'close'>> {
  const { wire, version } = session;
  const history = await currentPosition(wire);
  // Only a new slot gives a snapshot together with its exact place in the log.
  const slot = `${publication}_${randomBytes(4).toString('hex')}`;
  await wire.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
  const created = wire.rows(`CREATE_REPLICATION_SLOT ${slot} TEMPORARY LOGICAL pgoutput USE_SNAPSHOT`);
  const [[, lsn]] = await whileWaiting(created, context);
  await wire.query(`SELECT pg_drop_replication_slot('${slot}')`);

  const wanted = new Set(names);
  const isWanted = ({ name }: Facts): boolean => wanted.has(name);
  const facts = (await readFacts(session, publication)).filter(isWanted);
  const changed = new DataxError('transient', 'a table was altered while a snapshot was being taken');
  if (facts.length > 0) {
    await wire.query(`LOCK TABLE ${facts.map(({ sqlName }) => sqlName)} IN ACCESS SHARE MODE`).catch((error) => {
      throw error.code === '42P01' ? changed : error;
    });
    // A table that was truncated or rewritten since the snapshot would look empty in it.
    const rewritten = await wire.rows(`SELECT FROM pg_class WHERE relfilenode IS DISTINCT FROM pg_relation_filenode(oid)
      AND oid = ANY ('{${facts.flatMap(({ leaves }) => leaves.map(({ oid }) => oid))}}')`);
    const now = new Map((await current()).map((table) => [table.name, table.version]));
    if (rewritten.length > 0 || facts.some((table) => now.get(table.name) !== table.version)) throw changed;
  }

  const connection = createConnection(session, context.log);
  const described = await describe(connection, version, facts);
  return {
    position: formatPosition(parseLsn(`${lsn}`), history, `${lsn}`),
    tables: described.map(([table]) => table),
    read(table, keys) {
      const found = described.find(([{ name }]) => name === table.name);
      if (!found) throw new DataxError('job', `${table.name} is not in the snapshot`);
      return readRows(connection, found[1], table, keys, context.signal);
    },
  };
}
