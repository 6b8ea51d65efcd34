import type { Change } from '@datax/core/plugin';
import { cannotContinue } from '@datax/plugin-rdbms-common';
import { type Pgoutput, PgoutputPlugin } from 'pg-logical-replication';
import { formatLsn, formatPosition, type History, POSTGRES_EPOCH_MS, type Position } from './position.js';
import type { WalTable } from './tables.js';
import { TupleReader } from './tuples.js';

const [INSERT, UPDATE, DELETE, NEW, BEGIN, COMMIT] = Buffer.from('IUDNBC');

/** A relation that was not there at the start. It may be a new partition of a followed table. */
export interface UnknownRelation {
  kind: 'unknown';
  oid: number;
}

export interface DecoderSettings {
  tables: readonly WalTable[];
  history: History;
  from: Position;
  until?: bigint;
  moneyScale: number;
  emit(change: Change | UnknownRelation, bytes: number): void;
  /** Called once `until` is reached. */
  done(): void;
}

/** Turns pgoutput's messages into changes. The library parses the rare ones. */
export class Decoder {
  /** Every transaction before it has been given. */
  lsn: bigint;
  private readonly parser = new PgoutputPlugin({ protoVersion: 1, publicationNames: [] });
  private readonly byLeaf = new Map<number, WalTable>();
  private readonly readers = new Map<number, TupleReader>();
  private last?: string;
  private inTransaction = false;
  private ended = false;

  constructor(private readonly settings: DecoderSettings) {
    this.lsn = settings.from.lsn;
    this.last = settings.from.last;
    for (const table of settings.tables) for (const oid of table.leaves) this.byLeaf.set(oid, table);
  }

  /** The server has sent all that it found before `lsn`. */
  reached(lsn: bigint): void {
    if (!this.inTransaction && !this.ended && lsn > this.lsn) this.commit(lsn);
  }

  message(bytes: Buffer, view: DataView, start: number, end: number): void {
    if (this.ended) return;
    const tag = bytes[start];
    if (tag !== INSERT && tag !== UPDATE && tag !== DELETE) {
      this.control(bytes, view, start, end);
      return;
    }
    const reader = this.readers.get(view.getUint32(start + 1));
    if (!reader) return;
    const table = reader.table.name;
    const before = bytes[start + 5] === NEW ? undefined : reader.read(bytes, view, start + 6);
    const after = tag === DELETE ? undefined : reader.read(bytes, view, before ? reader.end + 1 : start + 6, before);
    if (reader.end !== end) throw cannotContinue(`the log has a row of ${table} that cannot be decoded`);
    const kind = tag === INSERT ? 'insert' : tag === UPDATE ? 'update' : 'delete';
    this.settings.emit({ kind, table, before, after }, end - start);
  }

  private control(bytes: Buffer, view: DataView, start: number, end: number): void {
    const { until } = this.settings;
    if (bytes[start] === BEGIN) {
      // It begins with the place of its commit.
      if (until !== undefined && view.getBigUint64(start + 1) >= until) this.commit(until);
      else this.inTransaction = true;
    } else if (bytes[start] === COMMIT) {
      // After its flags and its own place come its end and its time.
      const lsn = view.getBigUint64(start + 10);
      const microseconds = Number(view.getBigInt64(start + 18)) + POSTGRES_EPOCH_MS * 1000;
      this.inTransaction = false;
      this.last = `${formatLsn(lsn)}@${microseconds}`;
      this.commit(lsn, microseconds / 1000);
    } else {
      const message = this.parser.parse(bytes.subarray(start, end));
      if (message.tag === 'relation') this.relation(message);
      if (message.tag === 'truncate') this.truncate(message.relations.map(({ relationOid }) => relationOid >>> 0));
    }
  }

  private commit(lsn: bigint, time?: number): void {
    const { until, history, emit, done } = this.settings;
    this.ended = until !== undefined && lsn >= until;
    this.lsn = until !== undefined && this.ended ? until : lsn;
    emit(
      { kind: 'commit', position: formatPosition(this.lsn, history, this.last), time: time && Math.floor(time) },
      64,
    );
    if (this.ended) done();
  }

  private relation(relation: Pgoutput.MessageRelation): void {
    const { emit, moneyScale, tables } = this.settings;
    const oid = relation.relationOid >>> 0;
    const table = this.byLeaf.get(oid);
    if (!table) {
      if (!tables.some(({ leaves }) => leaves.includes(oid))) emit({ kind: 'unknown', oid }, 0);
      return;
    }
    const renamed = oid === table.oid && relation.name !== table.name;
    const reader = renamed ? undefined : TupleReader.create(table, relation, moneyScale);
    if (reader) this.readers.set(oid, reader);
    else this.altered(table);
  }

  private truncate(oids: number[]): void {
    for (const table of new Set(oids.flatMap((oid) => this.byLeaf.get(oid) ?? []))) {
      if (table.leaves.every((oid) => oids.includes(oid)))
        this.settings.emit({ kind: 'truncate', table: table.name }, 0);
      else this.altered(table);
    }
  }

  private altered(table: WalTable): void {
    for (const oid of table.leaves) {
      this.byLeaf.delete(oid);
      this.readers.delete(oid);
    }
    this.settings.emit({ kind: 'altered', table: table.name }, 0);
  }
}
