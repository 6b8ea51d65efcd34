// Applies the log as it comes. One lot of changes is written while the next is read.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Change, LogPosition } from '@datax/core/plugin';
import { Applier, changeBytes, FULL_BYTES } from './applier.js';
import { RENEW_MS } from './lease.js';
import type { Session } from './session.js';
import { isSettled } from './survey.js';
import { SyncedTable } from './synced-table.js';

/** How long changes are gathered for one commit while the target keeps up. */
const GATHER_MS = 100;
const FIRST_COMMIT_MS = 1000;
const SURVEY_MS = 5000;

class Follower {
  private readonly applier: Applier;
  private readonly tables = new Map<string, SyncedTable>();
  private readonly ending = new AbortController();
  private failure?: { error: unknown };
  /** The source's open transaction. It is held back, so that those before it can commit, until it grows too large. */
  private tail: Array<Exclude<Change, { kind: 'commit' }>> = [];
  private tailBytes = 0;
  private isInside = false;
  /** After the last whole transaction that the applier has. */
  private position: LogPosition;
  /** When the source committed the oldest of the transactions that are not yet being written. */
  private oldest?: number;
  private writing?: Promise<void>;
  private surveyedAt = 0;
  /** When to commit even with no changes, which renews the lease and tells that there is no lag. */
  private dueAt = Date.now() + FIRST_COMMIT_MS;

  constructor(private readonly session: Session) {
    const { state, target, options } = session;
    for (const [name, record] of state.tables)
      if (record.target) this.tables.set(name, new SyncedTable(record, options.masks));
    this.applier = new Applier(
      target,
      this.tables,
      [...state.tables.values()].map((record) => record.source),
    );
    this.position = state.progress?.position as LogPosition;
  }

  async run(until: LogPosition | undefined): Promise<boolean> {
    const { source, target, state } = this.session;
    await target.open([...this.tables.values()].map((table) => table.target));
    const signal = AbortSignal.any([this.session.signal, this.ending.signal]);
    const tables = [...state.tables.values()].map((record) => record.source);
    const timer = setInterval(() => this.tick(), GATHER_MS);
    try {
      for await (const changes of source.read({ from: this.position, until, tables, signal })) {
        for (const change of changes) {
          this.take(change);
          if (this.applier.bytes < FULL_BYTES) continue;
          while (this.writing) await this.writing;
          this.write();
        }
        this.session.monitor.behind(this.isInside ? (this.oldest ?? Date.now()) : this.oldest);
        if (this.applier.stale.size > 0) this.ending.abort();
        if (signal.aborted) break;
        // A source that is far ahead would keep the event loop from the target's replies.
        if (this.writing) await nextTurn();
      }
    } catch (error) {
      if (!signal.aborted) this.fail(error);
    }
    clearInterval(timer);
    await this.writing;
    if (!this.isInside) this.write();
    await this.writing;
    if (this.failure) throw this.failure.error;
    await state.abandon();
    this.session.signal.throwIfAborted();
    return !signal.aborted;
  }

  private take(change: Change): void {
    if (change.kind === 'commit') {
      if (this.tail.length > 0 || this.isInside) this.oldest ??= change.time ?? Date.now();
      this.spill();
      this.isInside = false;
      this.position = change.position;
    } else if (this.isInside) this.applier.add(change);
    else {
      this.tail.push(change);
      this.tailBytes += changeBytes(change);
      if (this.tailBytes < FULL_BYTES / 4) return;
      this.spill();
      this.isInside = true;
    }
  }

  private spill(): void {
    for (const change of this.tail) this.applier.add(change);
    this.tail.length = this.tailBytes = 0;
  }

  private tick(): void {
    if (this.writing || this.isInside || this.ending.signal.aborted) return;
    const { state } = this.session;
    const isDue = Date.now() >= this.dueAt;
    if (!this.applier.isEmpty || state.inTransaction || isDue) this.write();
    else if (Date.now() - this.surveyedAt >= SURVEY_MS) this.start(() => this.survey());
  }

  /** Writes what the applier has, and commits unless that ends inside a transaction of the source. */
  private write(): void {
    if (this.failure || this.applier.stale.size > 0) return;
    const { state, source, monitor } = this.session;
    const { position, isInside, applier } = this;
    const [apply, { changes }] = [applier.seal(), applier];
    if (!isInside) [applier.changes, this.oldest] = [0, undefined];
    this.start(async () => {
      await state.begin();
      await apply();
      if (isInside) return;
      await state.commit({ progress: { position, freshAt: this.oldest ?? Date.now() } });
      this.dueAt = Date.now() + RENEW_MS;
      monitor.applied(changes, this.oldest);
      await source.acknowledge(position);
      if (Date.now() - this.surveyedAt >= SURVEY_MS) await this.survey();
    });
  }

  /** Some changes of a table leave no trace in the log. */
  private async survey(): Promise<void> {
    const { state, source, surveyor, monitor } = this.session;
    if (!isSettled(state, await surveyor.survey())) this.ending.abort();
    monitor.measured(await source.status(state.progress?.position as LogPosition));
    this.surveyedAt = Date.now();
  }

  private start(work: () => Promise<void>): void {
    this.writing = work()
      .catch((error) => this.fail(error))
      .finally(() => {
        this.writing = undefined;
      });
  }

  private fail(error: unknown): void {
    this.failure ??= { error };
    this.ending.abort();
  }
}

/** True once it has reached `until`. False if some table needs more than the log. */
export function follow(session: Session, until?: LogPosition): Promise<boolean> {
  return new Follower(session).run(until);
}
