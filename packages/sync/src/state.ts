// What a sync keeps in its target.
import { randomBytes } from 'node:crypto';
import { DataxError, type LogPosition, type Schema, type SourceTable, type SyncTarget } from '@datax/core/plugin';
import { isLeftOver, type Lease, type Owner } from './lease.js';

const FORMAT = 1;
const TABLE = 'table ';

/**
 * What a table still needs. With none, the target has its rows as they were at the position.
 * - `new`: a position from which to read the log, and then `copy`.
 * - `copy`: its rows, as they are at any times after the position, and then `repair`.
 * - `repair`: the rows that the log has touched since the position, from a snapshot.
 * - `reload`: the source's columns, whatever that loses, and all rows from a snapshot.
 */
export type Stage = 'new' | 'copy' | 'repair' | 'reload';

export interface TableRecord {
  /** As it was at the position. */
  source: SourceTable;
  /** Absent for a table that is followed only because its changes cascade to others. */
  target?: string;
  /** What the masks leave, if there are any. */
  masked?: Schema;
  stage?: Stage;
}

interface Header {
  format: number;
  name: string;
  database: string;
  /** As it was given, if it was. */
  timeZone?: string;
  /** The run that copies the tables of that stage. */
  copyRun?: string;
}

export interface Progress {
  position: LogPosition;
  /** The target has all that the source committed before this time, as far as is known. */
  freshAt: number;
}

export interface Update {
  progress?: Progress;
  /** Null forgets a table. */
  tables?: ReadonlyMap<string, TableRecord | null>;
  header?: Pick<Header, 'copyRun' | 'timeZone'>;
}

/** The host may change, as in a failover. Whether it has the same history is for the position to tell. */
function databaseIn(location: string): string {
  const [, path = '', query = ''] = /\/\/[^/?]*\/?([^?]*)\??(.*)/s.exec(location) ?? [];
  return [path, new URLSearchParams(query).get('currentSchema')].filter(Boolean).join('.');
}

export class State {
  readonly tables = new Map<string, TableRecord>();
  readonly exists: boolean;
  header: Header;
  progress?: Progress;
  owner?: Owner;
  inTransaction = false;
  private ownerText?: string;
  isOwned = false;
  private pending?: { owner: Owner; text: string };

  private constructor(
    private readonly target: SyncTarget,
    private readonly lease: Lease,
    items: ReadonlyMap<string, string>,
    database: string,
  ) {
    const parse = <Value>(item: string): Value | undefined => JSON.parse(items.get(item) ?? 'null') ?? undefined;
    this.exists = items.has('sync');
    this.header = parse('sync') ?? { format: FORMAT, name: `datax_${randomBytes(8).toString('hex')}`, database };
    if (this.header.format > FORMAT)
      throw new DataxError('job', 'a newer version of datax keeps this sync', { fix: 'Use that version.' });
    if (this.header.database !== database) {
      throw new DataxError('job', `this target is kept in sync with ${this.header.database}, not with ${database}`, {
        fix: 'Name another target, or end that sync with --drop.',
      });
    }
    this.progress = parse('progress');
    this.owner = parse('owner');
    this.ownerText = items.get('owner');
    for (const item of [...items.keys()].filter((one) => one.startsWith(TABLE)).sort())
      this.tables.set(item.slice(TABLE.length), parse(item) as TableRecord);
  }

  static async read(target: SyncTarget, lease: Lease, sourceLocation: string): Promise<State> {
    return new State(target, lease, await target.readState(), databaseIn(sourceLocation));
  }

  inStage(stage: Stage): TableRecord[] {
    return [...this.tables.values()].filter((record) => record.stage === stage);
  }

  /** A table keeps its name in the target, whichever tables come and go beside it. */
  targetNames(): Map<string, string> {
    return new Map([...this.tables].flatMap(([name, { target }]) => (target ? [[name, target]] : [])));
  }

  /** Makes this process the owner of a sync that exists. */
  async takeOver(): Promise<void> {
    await this.lease.refuseRival(this.owner);
    await this.commit(this.owner?.released ? {} : this.afterCrash());
  }

  async begin(released?: boolean): Promise<void> {
    if (this.inTransaction) return;
    const owner = this.lease.next(released);
    const to = JSON.stringify(owner);
    if (!(await this.target.begin({ from: this.ownerText, to }, !this.isOwned && isLeftOver(this.owner)))) {
      // Before we own it, the last owner's last commit may have come late. Reading again tells.
      if (!this.isOwned) throw new DataxError('transient', 'another sync has just written to this target');
      throw new DataxError('job', 'another sync has taken this target over, or its position was removed');
    }
    this.pending = { owner, text: to };
    this.inTransaction = true;
  }

  async commit({ progress, tables = new Map(), header: changes }: Update = {}): Promise<void> {
    await this.begin();
    const header = changes ? { ...this.header, ...changes } : this.header;
    const items = new Map([...tables].map(([name, record]) => [TABLE + name, record && JSON.stringify(record)]));
    if (progress) items.set('progress', JSON.stringify(progress));
    if (header !== this.header || !this.isOwned) items.set('sync', JSON.stringify(header));
    await this.target.commit(items);
    this.inTransaction = false;
    this.isOwned = true;
    [this.header, this.owner, this.ownerText] = [header, this.pending?.owner, this.pending?.text];
    this.progress = progress ?? this.progress;
    for (const [name, record] of tables) {
      if (record) this.tables.set(name, record);
      else this.tables.delete(name);
    }
  }

  /** Gives up the open transaction, if there is one. */
  async abandon(): Promise<void> {
    if (!this.inTransaction) return;
    await this.target.rollback();
    this.inTransaction = false;
    await this.commit(this.afterCrash());
  }

  /** Lets another process take over at once. */
  async release(): Promise<void> {
    if (!this.isOwned) return;
    await this.abandon();
    await this.begin(true);
    await this.commit();
  }

  private afterCrash(): Update {
    if (this.target.recovery !== 'repair') return {};
    const settled = [...this.tables].filter(([, { target, stage }]) => target && !stage);
    return { tables: new Map(settled.map(([name, record]) => [name, { ...record, stage: 'repair' }])) };
  }
}
