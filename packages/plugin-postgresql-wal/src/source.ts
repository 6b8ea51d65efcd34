import {
  type Change,
  type ChangeRequest,
  type ChangeSession,
  type Context,
  DataxError,
  defineChangeSource,
  type Finding,
  type LogPosition,
  type LogStatus,
  messageOf,
  type SourceSnapshot,
  type SourceTable,
} from '@datax/core/plugin';
import {
  createConnection,
  openSession,
  parseUrl,
  postgresql,
  quoteName,
  quoteText,
  type Session,
} from '@datax/plugin-postgresql-common';
import { type Address, cannotConnect, explainingErrors, sourceEndpoint } from '@datax/plugin-rdbms-common';
import { checkServer, checkTable } from './check.js';
import { currentPosition, formatPosition, parsePosition } from './position.js';
import { hasPublication, publish, unpublish, wouldBlockWrites } from './publication.js';
import { advanceSlot, createSlot, idleSlot, slotStatus } from './slot.js';
import { takeSnapshot, whileWaiting } from './snapshot.js';
import { Stream } from './stream.js';
import { describe, type Facts, readFacts } from './tables.js';

/** The first to publish TRUNCATE. */
const OLDEST_VERSION = 110000;
/** A little longer than the sync takes between its own looks at the tables. */
const WATCH_MS = 6000;
const AS_READER = { role: 'reader', session: [], options: {} } as const;

/** The slot and the publication both have the sync's name. */
class WalSession implements ChangeSession {
  private readonly sessions = new Set<Session>();
  private closed = false;
  private timer?: NodeJS.Timeout;
  private stream?: Stream;
  private described?: { catalog: string; tables: SourceTable[] };

  constructor(
    private readonly main: Session,
    private readonly name: string,
    private readonly address: Address,
    private readonly context: Context,
  ) {}

  async tables(): Promise<SourceTable[]> {
    const { main, context } = this;
    this.watch();
    const facts = await this.unblock(main);
    // Describing costs more than this, which changes whenever a description may have.
    const catalog = JSON.stringify(facts);
    if (this.described?.catalog !== catalog) {
      const described = await describe(createConnection(main, context.log), main.version, facts);
      this.described = { catalog, tables: described.map(([table]) => table) };
    }
    return this.described.tables;
  }

  async check(tables: readonly SourceTable[]): Promise<Finding[]> {
    const { main, name } = this;
    const found = await this.withFacts(tables);
    const followed = new Set(found.map(([, { oid }]) => oid));
    return [
      ...(await checkServer(main, name, () => this.connect())),
      ...found.flatMap(([table, facts]) => checkTable(table, facts, followed, name, main.version)),
    ];
  }

  async follow(tables: readonly SourceTable[], first: boolean): Promise<void> {
    const { main, name, context } = this;
    const facts = (await this.withFacts(tables)).map(([, one]) => one);
    // The slot can decode only changes that are younger than the publication.
    await publish(main, name, facts);
    if (first) await whileWaiting(createSlot(main, name), context);
  }

  async end(): Promise<LogPosition> {
    const { wire } = this.main;
    const now = await currentPosition(wire);
    // The server sends only what it has flushed, and an open transaction's log may wait long for that. A commit hastens it.
    await wire.query('SELECT txid_current() WHERE pg_current_wal_flush_lsn() < pg_current_wal_insert_lsn()');
    return formatPosition(now.lsn, now);
  }

  async snapshot(names: readonly string[]): Promise<SourceSnapshot> {
    this.described = undefined;
    const session = await this.connect();
    const close = (): Promise<void> => this.release(session);
    try {
      return { ...(await takeSnapshot(session, this.name, names, () => this.facts(), this.context)), close };
    } catch (error) {
      await close();
      throw error;
    }
  }

  async *read(request: ChangeRequest): AsyncGenerator<Change[]> {
    const { signal } = request;
    const session = await this.connect();
    const stop = (): void => session.wire.drop();
    signal.addEventListener('abort', stop);
    this.stream = new Stream(session, this.name, (oid) => this.ancestors(oid), parseUrl(this.address.jdbcUrl).socketMs);
    try {
      if (!signal.aborted) yield* this.stream.read(request);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      this.stream = undefined;
      signal.removeEventListener('abort', stop);
      stop();
      this.sessions.delete(session);
    }
  }

  async acknowledge(position: LogPosition): Promise<void> {
    const { lsn } = parsePosition(position);
    if (this.stream) this.stream.acknowledge(lsn);
    else await advanceSlot(this.main, this.name, lsn);
  }

  async status(position: LogPosition): Promise<LogStatus> {
    return slotStatus(this.main, this.name, parsePosition(position));
  }

  async drop(): Promise<string[]> {
    const { main, name } = this;
    const dropped: string[] = [];
    if (await idleSlot(main, name)) {
      await main.wire.query(`SELECT pg_drop_replication_slot(${quoteText(name)})`);
      dropped.push(`the slot ${name}`);
    }
    if (await hasPublication(main, name)) {
      await main.wire.query(`DROP PUBLICATION ${quoteName(name)}`);
      dropped.push(`the publication ${name}`);
    }
    return dropped;
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.timer);
    await Promise.all([this.main, ...this.sessions].map((session) => this.release(session)));
  }

  /** Takes the tables that have lost their replica identity out of the publication. */
  private async unblock(session: Session): Promise<Facts[]> {
    const { name, context } = this;
    const facts = await readFacts(session, name);
    const blocked = facts.filter((table) => table.published && wouldBlockWrites(table, session.version));
    if (blocked.length === 0) return facts;
    await unpublish(session, name, blocked);
    const names = blocked.map((table) => table.name).join(', ');
    context.log.warn(`Took ${names} out of the publication: with no replica identity, the source refuses updates.`);
    return readFacts(session, name);
  }

  /** Nothing asks for the tables during a long copy or transaction, and the source's updates cannot wait for that. */
  private watch(): void {
    clearTimeout(this.timer);
    if (this.closed) return;
    const look = (): Promise<void> =>
      this.aside((session) => this.unblock(session))
        .catch((error) => this.context.log.debug(messageOf(error)))
        .then(() => this.watch());
    this.timer = setTimeout(look, WATCH_MS).unref();
  }

  private facts(): Promise<Facts[]> {
    return readFacts(this.main, this.name);
  }

  private async withFacts(tables: readonly SourceTable[]): Promise<Array<[SourceTable, Facts]>> {
    const byName = new Map((await this.facts()).map((facts) => [facts.name, facts]));
    return tables.flatMap((table): Array<[SourceTable, Facts]> => {
      const facts = byName.get(table.name);
      return facts ? [[table, facts]] : [];
    });
  }

  private async ancestors(oid: number): Promise<number[]> {
    if (this.main.version < 130000) return [];
    const found = await this.aside(({ wire }) =>
      wire.rows(`SELECT relid::oid FROM pg_partition_ancestors(${oid}::oid)`),
    );
    return found.map(([ancestor]) => Number(ancestor));
  }

  /** For work that may overlap other calls. */
  private async aside<Result>(work: (session: Session) => Promise<Result>): Promise<Result> {
    const session = await this.connect(false);
    return work(session).finally(() => this.release(session));
  }

  private async connect(replication = true): Promise<Session> {
    const session = await openSession(this.address, AS_READER, this.context, replication);
    this.sessions.add(session);
    if (this.closed) await this.release(session);
    return session;
  }

  private release(session: Session): Promise<void> {
    this.sessions.delete(session);
    return session.wire.close();
  }
}

export default defineChangeSource({
  retention:
    'The source keeps its log until this sync has read it, so a sync that is abandoned without --drop fills its disk.',
  async open({ location, name }, context) {
    const [endpoint, address] = sourceEndpoint(postgresql, location, context);
    const main = await openSession(address, AS_READER, context).catch((error) => cannotConnect(endpoint, error));
    if (main.version < OLDEST_VERSION) {
      await main.wire.close();
      throw new DataxError('job', 'a sync needs PostgreSQL 11 or later', { fix: 'Use a job with `incremental`.' });
    }
    return explainingErrors(new WalSession(main, name, address, context), endpoint);
  },
});
