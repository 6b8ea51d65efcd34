import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { DataxError } from '@datax/core/plugin';
import type { ConnectOptions } from '@datax/plugin-rdbms-common';
import type Driver from 'libsql';
import { isBusy } from './errors.js';
import type { UrlSettings } from './url.js';

const BUSY_POLL_MS = 20;

/** The driver is built with other defaults than SQLite's own. */
const STOCK_SETTINGS = ['PRAGMA foreign_keys = OFF', 'PRAGMA recursive_triggers = OFF'];

/**
 * One connection to a file. A target that does not exist yet looks empty, and is created by the first change, so that
 * a check leaves nothing behind.
 */
export class DatabaseFile {
  /** Reads under way. The driver keeps their locks, even past `close`, until each is stopped. */
  readonly readers = new Set<() => void>();
  private database?: Driver.Database;
  private isStandIn = false;
  private closed = false;

  constructor(
    private readonly driver: typeof Driver,
    readonly url: UrlSettings,
    private readonly options: ConnectOptions,
  ) {
    const needed = this.readOnly ? url.path : dirname(url.path);
    if (!existsSync(needed)) {
      throw new DataxError('job', `${needed} does not exist`, {
        fix: 'Check the path in the URL. A relative one starts at the working directory.',
      });
    }
  }

  get readOnly(): boolean {
    return this.options.role === 'reader';
  }

  /** Waits out another connection's lock by running `work` again. SQLite's own wait would block the whole thread. */
  async use<Result>(work: (database: Driver.Database) => Result, creates = false): Promise<Result> {
    const deadline = Date.now() + this.url.busyMs;
    for (;;) {
      try {
        return work(this.open(creates));
      } catch (error) {
        if (!isBusy(error) || Date.now() >= deadline) throw error;
        await sleep(BUSY_POLL_MS);
      }
    }
  }

  /** For the catalog. The user's data must go through `selectValues`. */
  rows<Row>(sql: string, ...parameters: string[]): Promise<Row[]> {
    return this.use((database) => database.prepare(sql).all(parameters) as Row[]);
  }

  /** Runs one statement. */
  async change(sql: string): Promise<void> {
    await this.use((database) => database.exec(sql), true);
  }

  /** Runs any number of statements. They cannot be run again, so this one blocks while it waits for a lock. */
  script(sql: string): void {
    const database = this.open(true);
    database.exec(`PRAGMA busy_timeout = ${this.url.busyMs}`);
    try {
      database.exec(sql);
    } finally {
      database.exec('PRAGMA busy_timeout = 0');
    }
  }

  close(): void {
    const { database } = this;
    this.closed = true;
    this.database = undefined;
    for (const stop of this.readers) stop();
    try {
      // The driver's `close` leaves a transaction open for as long as any statement is not garbage-collected.
      if (database?.inTransaction) database.exec('ROLLBACK');
    } catch {
      // The journal undoes it when the file is next opened.
    }
    database?.close();
  }

  private open(creates: boolean): Driver.Database {
    if (this.closed) throw new DataxError('transient', 'the SQLite connection was closed');
    if (this.database && !this.isStandIn) return this.database;
    const standIn = !creates && !existsSync(this.url.path);
    if (this.database && standIn) return this.database;

    const database = standIn ? new this.driver(':memory:') : this.openFile();
    const pragmas = this.url.pragmas.filter((pragma) => !this.readOnly || !pragma.includes('journal_mode'));
    for (const statement of [...STOCK_SETTINGS, ...pragmas, ...this.options.session]) database.exec(statement);
    this.database?.close();
    this.database = database;
    this.isStandIn = standIn;
    return database;
  }

  private openFile(): Driver.Database {
    try {
      // Only a connection that may write can undo what a crashed writer left, so a reader is one too where it can be.
      const database = new this.driver(`${pathToFileURL(this.url.path)}?mode=${this.readOnly ? 'rw' : 'rwc'}`);
      if (this.readOnly) database.exec('PRAGMA query_only = ON');
      return database;
    } catch (cause) {
      const fix = 'Check that it is a file, and the permissions of it and of its folder.';
      throw new DataxError('job', `${this.url.path} cannot be opened`, { fix, cause });
    }
  }
}
