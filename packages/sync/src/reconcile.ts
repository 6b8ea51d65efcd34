// Brings the target to a snapshot of the source, in one transaction. Tables that the log can keep right follow it up to
// the snapshot's position, and the others are read from the snapshot.
import {
  type Batch,
  type Cell,
  DataxError,
  type LogPosition,
  type SourceSnapshot,
  type SourceTable,
} from '@datax/core/plugin';
import { Applier, changeBytes, FULL_BYTES } from './applier.js';
import type { Session } from './session.js';
import type { TableRecord } from './state.js';
import { hasSameShape, isUnchanged, type Survey } from './survey.js';
import { asTarget, SyncedTable } from './synced-table.js';

const KEYS_AT_ONCE = 1000;
const LOAD_BYTES = 4 * 1024 * 1024;

class Reconciler {
  /** The tables as they will be stored. */
  private readonly records = new Map<string, TableRecord>();
  /** Those that the target has and keeps. */
  private readonly tables = new Map<string, SyncedTable>();
  /** Those whose log since the position cannot be used. */
  private readonly unread = new Set<string>();

  constructor(
    private readonly session: Session,
    private readonly snapshot: SourceSnapshot,
  ) {}

  async run(survey: Survey, from: LogPosition | undefined): Promise<void> {
    const { state, target, source, monitor, options } = this.session;
    const freshAt = Date.now();
    for (const [name, record] of survey) await this.prepare(name, record);
    await target.open([...this.tables.values()].map((table) => table.target));

    const inexact = new Set(state.inStage('repair').map((record) => record.source.name));
    const all = [...this.records.values()].map((record) => record.source);
    const applier = new Applier(target, this.tables, all, inexact);
    for (const name of this.unread) applier.giveUp(name);
    await state.begin();
    if (from !== undefined) {
      await this.applyLog(
        applier,
        from,
        all.filter(({ name }) => !applier.stale.has(name)),
      );
      await this.repair(
        from,
        [...applier.touched].filter((name) => !applier.stale.has(name)),
      );
    }
    for (const table of [...applier.stale].flatMap((name) => this.tables.get(name) ?? [])) {
      options.context.log.info(`Reading all of ${table.source.name} from a snapshot.`);
      await target.clear(table.target);
      await this.load(table);
    }

    const tables = new Map<string, TableRecord | null>(this.records);
    for (const [name, old] of state.tables) {
      if (!tables.has(name)) tables.set(name, null);
      if (old.target && !survey.get(name)?.target) options.context.log.warn(`${name} is no longer kept in sync.`);
    }
    const { position } = this.snapshot;
    // A copy from before this position may lack changes that the log no longer gives.
    await state.commit({ progress: { position, freshAt }, tables, header: { copyRun: undefined } });
    monitor.applied(applier.changes);
    await source.acknowledge(position);
  }

  /** Changes the target's table as the source's has changed, and decides where its rows come from. */
  private async prepare(name: string, surveyed: TableRecord): Promise<void> {
    const { state, target, options } = this.session;
    const source = this.snapshot.tables.find((table) => table.name === name);
    if (!source || !hasSameShape(source, surveyed.source))
      throw new DataxError('transient', `${name} was altered while its snapshot was taken`);
    const old = state.tables.get(name);
    const record: TableRecord = { ...surveyed, source };
    this.records.set(name, record);
    const isRead =
      state.progress !== undefined &&
      old !== undefined &&
      isUnchanged(old, record) &&
      (!old.stage || old.stage === 'repair');
    if (!isRead) this.unread.add(name);
    if (!record.target) return;
    const isKept =
      isRead ||
      (old?.target &&
        (await target.alter(asTarget(old), asTarget(record), old.stage === 'reload' || old.stage === 'new')));
    if (target.copyOptions && (!isKept || old?.stage === 'new' || old?.stage === 'copy')) record.stage = 'copy';
    else this.tables.set(name, new SyncedTable(record, options.masks));
  }

  private read(from: LogPosition, tables: readonly SourceTable[]) {
    const { source, signal } = this.session;
    return source.read({ from, until: this.snapshot.position, tables, signal });
  }

  private async applyLog(applier: Applier, from: LogPosition, tables: SourceTable[]): Promise<void> {
    for await (const changes of this.read(from, tables)) {
      for (const change of changes) {
        if (change.kind !== 'commit') applier.add(change);
        if (applier.bytes >= FULL_BYTES) await applier.seal()();
      }
    }
    this.session.signal.throwIfAborted();
    await applier.seal()();
  }

  /** The touched rows are gone by now, so those that come back cannot collide with outdated ones in a unique index. */
  private async repair(from: LogPosition, names: string[]): Promise<void> {
    if (names.length === 0) return;
    const pending = new Map(names.map((name) => [name, new Map<string, Cell[]>()]));
    let bytes = 0;
    const flush = async (): Promise<void> => {
      for (const [name, keys] of pending) {
        const all = [...keys.values()];
        for (let at = 0; at < all.length; at += KEYS_AT_ONCE)
          await this.load(this.tables.get(name) as SyncedTable, all.slice(at, at + KEYS_AT_ONCE));
        keys.clear();
      }
      bytes = 0;
    };
    for await (const changes of this.read(
      from,
      names.map((name) => this.records.get(name)?.source as SourceTable),
    )) {
      for (const change of changes) {
        if (change.kind !== 'insert' && change.kind !== 'update' && change.kind !== 'delete') continue;
        const table = this.tables.get(change.table) as SyncedTable;
        for (const row of [change.before, change.after]) {
          if (row)
            pending.get(change.table)?.set(
              table.keyOf(row),
              table.key.map((at) => row[at] ?? null),
            );
        }
        bytes += changeBytes(change);
      }
      if (bytes >= FULL_BYTES) await flush();
    }
    this.session.signal.throwIfAborted();
    await flush();
  }

  private async load(table: SyncedTable, keys?: Cell[][]): Promise<void> {
    const { target, signal } = this.session;
    let batches: Batch[] = [];
    const flush = async (): Promise<void> => {
      const [inserted, updated] = keys ? [[], batches] : [batches, []];
      await target.apply(table.target, { inserted, updated, deleted: [], partial: [], lenient: true });
      batches = [];
    };
    for await (const batch of this.snapshot.read(table.source, keys)) {
      signal.throwIfAborted();
      if (batch.rowCount > 0) batches.push(table.mask(batch));
      if (batches.reduce((sum, { data, bounds }) => sum + data.length + bounds.byteLength, 0) >= LOAD_BYTES)
        await flush();
    }
    if (batches.length > 0) await flush();
  }
}

export async function reconcile(session: Session, survey: Survey): Promise<void> {
  const { source, state, options } = session;
  const added = [...survey].filter(([name, { target }]) => target && !state.tables.get(name)?.target);
  // The name is stored before the source holds anything under it.
  if (added.length > 0)
    await state.commit({ tables: new Map(added.map(([name, record]) => [name, { ...record, stage: 'new' }])) });
  const needsLog =
    state.progress !== undefined &&
    [...state.tables].some(
      ([name, { target, stage }]) => target && survey.get(name)?.target && (!stage || stage === 'repair'),
    );
  if (!needsLog && state.progress) await source.drop();
  await source.follow(
    [...survey.values()].map((record) => record.source),
    !needsLog,
  );
  if (!state.progress && options.source.retention) options.context.log.warn(options.source.retention);
  const snapshot = await source.snapshot([...survey.keys()]);
  try {
    await new Reconciler(session, snapshot).run(survey, needsLog ? state.progress?.position : undefined);
  } finally {
    await snapshot.close();
  }
}
