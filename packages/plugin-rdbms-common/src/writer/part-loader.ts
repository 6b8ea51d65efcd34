import { type Attempt, type Batch, ByteWriter, DataxError } from '@datax/core/plugin';
import type { CommitStrategy } from '../dialect/commit.js';
import type { Connection } from '../dialect/connection.js';
import type { Failure } from '../dialect/failure.js';
import type { Loader, LoadResult } from '../dialect/loader.js';
import type { Table } from '../dialect/table.js';
import type { Endpoint } from '../endpoint/endpoint.js';
import { queryAll } from '../sql/round-trips.js';
import type { Distance } from './distance.js';
import { loadAroundBadRows } from './row-search.js';

const SAVEPOINT = 'datax_load';
/** The batches of larger loads outlive the collector's small collections, and gather until a full one. */
const LOAD_BYTES = 1024 * 1024;
/** The server idles for a few round trips around each load, so a distant one gets fewer, larger loads. */
const DISTANT_LOAD_BYTES = 5 * 1024 * 1024;

/** The rows of one load, numbered through all its batches. */
class Rows {
  readonly count: number;
  private readonly starts: number[] = [];

  constructor(readonly batches: readonly Batch[]) {
    this.count = batches.reduce((start, batch) => {
      this.starts.push(start);
      return start + batch.rowCount;
    }, 0);
  }

  locate(row: number): [Batch, number] {
    const at = this.starts.findLastIndex((start) => start <= row);
    return [this.batches[at], row - this.starts[at]];
  }

  between(start: number, end: number): Batch[] {
    return this.batches.flatMap((batch, at) => {
      const [from, to] = [Math.max(0, start - this.starts[at]), Math.min(batch.rowCount, end - this.starts[at])];
      return from >= to ? [] : to - from === batch.rowCount ? batch : batch.slice(from, to);
    });
  }
}

/** Two buffers take turns: one is being sent while the other is filled. */
export const newScratch = (): ByteWriter[] => [new ByteWriter(), new ByteWriter()];

export interface PartSetting {
  endpoint: Endpoint;
  connection: Connection;
  loader: Loader;
  table: Table;
  attempt: Attempt;
  distance: Distance;
  strategy: CommitStrategy;
  /** As in `WriterState`. */
  updates?: boolean;
  /** As in `Context`. */
  bufferBytes?: number;
  /** Begins the part again, with no rows, after the server has ended its transaction. */
  restart(): Promise<void>;
}

/** Loads the rows of one part, and rejects those that the database will not take. */
export class PartLoader {
  private readonly usesSavepoints: boolean;
  /** What a load that fails for a row leaves in the part. */
  private readonly failureLeaves: 'nothing' | 'earlier rows' | 'unknown';
  /** Whether rows have been loaded since the savepoint was set. */
  private savepointIsStale = false;
  /** The loads so far, if they may have to be sent again. */
  private readonly sent: Array<{ rows: Rows; rejected: number }> = [];

  constructor(private readonly part: PartSetting) {
    const { loader, table, strategy } = part;
    this.usesSavepoints = strategy === 'transaction' && !loader.undoesItself && !table.nonTransactional;
    const undone = this.usesSavepoints || (loader.undoesItself && !table.nonTransactional);
    this.failureLeaves = undone ? 'nothing' : loader.stopsAtBadRow ? 'earlier rows' : 'unknown';
  }

  /** To run after the transaction has begun, and before `loadAll`. */
  get opening(): string[] {
    return this.usesSavepoints ? [this.part.connection.syntax.savepoint(SAVEPOINT)] : [];
  }

  /** About how many bytes the next load should have. */
  get loadBytes(): number {
    const { loader, distance, bufferBytes = Infinity } = this.part;
    const wanted = loader.loadBytes ?? (distance.isLong ? DISTANT_LOAD_BYTES : LOAD_BYTES);
    // Two loads are held at a time, each as batches and as text.
    return wanted === Infinity ? wanted : Math.min(wanted, bufferBytes / 4);
  }

  /** Reads and encodes each load while the database takes the one before it. */
  async loadAll(loads: AsyncIterable<Batch[]>, scratch: readonly ByteWriter[]): Promise<void> {
    const singly = this.part.table.nonTransactional && this.failureLeaves === 'unknown';
    let previous: Promise<void> = Promise.resolve();
    let turn = 0;
    try {
      for await (const batches of loads) {
        const out = scratch[turn++ % scratch.length];
        const send = singly ? undefined : this.encode(batches, out);
        await previous;
        previous = send ? this.load(new Rows(batches), send, out) : this.loadSingly(new Rows(batches), out);
        previous.catch(() => {});
      }
      await previous;
    } catch (error) {
      // A load that is still under way must not reject rows after its attempt has ended.
      await this.part.connection.close();
      await previous.catch(() => {});
      throw error;
    }
  }

  private async load(rows: Rows, send: () => Promise<LoadResult>, out: ByteWriter): Promise<void> {
    const failure = await this.send(rows, out, send);
    if (!failure) return;
    const search = {
      rowCount: rows.count,
      load: (start: number, end: number) => this.send(new Rows(rows.between(start, end)), out),
      reject: (row: number, cause: Failure) => this.reject(rows, row, cause),
      keepsEarlierRows: this.failureLeaves === 'earlier rows',
    };
    await loadAroundBadRows(search, failure);
  }

  private async loadSingly(rows: Rows, out: ByteWriter): Promise<void> {
    for (let row = 0; row < rows.count; row++) {
      const failure = await this.send(new Rows(rows.between(row, row + 1)), out);
      if (failure) this.reject(rows, row, failure);
    }
  }

  private encode(batches: readonly Batch[], out: ByteWriter): () => Promise<LoadResult> {
    out.length = 0;
    return this.part.loader.encode(batches, out);
  }

  private reject(rows: Rows, row: number, { kind, message }: Failure): void {
    // No `errorLimit` excuses it: the watermark would pass the change, and the target would stay stale.
    if (kind === 'duplicate' && this.part.updates) {
      throw new DataxError('job', `a row that has changed since the last run is in ${this.part.table.name} already`, {
        path: 'writeMode',
        fix: 'Upsert with "writeMode": "update", or keep the old rows with "insert ignore".',
      });
    }
    this.part.attempt.reject(
      ...rows.locate(row),
      `${message}`,
      kind === 'foreignKey' ? { retryLater: true } : undefined,
    );
  }

  /** Gives the failure if a row is at fault, having undone the load where that is possible. */
  private async send(rows: Rows, out: ByteWriter, send = this.encode(rows.batches, out)): Promise<Failure | undefined> {
    const { connection, endpoint, loader, distance, attempt } = this.part;
    const { syntax } = connection;
    if (this.savepointIsStale) {
      const renewal = [syntax.release(SAVEPOINT) ?? [], syntax.savepoint(SAVEPOINT)].flat();
      await distance.time(() => queryAll(connection, renewal));
      this.savepointIsStale = false;
    }
    try {
      const { skipped, rejected = [] } = await send();
      if (skipped) attempt.skip(skipped);
      for (const failure of rejected) this.reject(rows, failure.row, failure);
      if (loader.mayEndTransaction) this.sent.push({ rows, rejected: rejected.length });
      this.savepointIsStale = this.usesSavepoints;
      return undefined;
    } catch (error) {
      const failure = endpoint.classify(error);
      if (failure.kind !== 'dirty' && failure.kind !== 'duplicate' && failure.kind !== 'foreignKey') throw error;
      const isKnown = {
        nothing: !failure.endedTransaction || loader.mayEndTransaction,
        'earlier rows': failure.row !== undefined,
        unknown: rows.count === 1,
      }[this.failureLeaves];
      if (!isKnown) {
        throw new DataxError('job', `${failure.message}, and it is not known which rows were stored`, { cause: error });
      }
      if (failure.endedTransaction) await this.sendAgain(out);
      else if (this.usesSavepoints) await connection.query(syntax.rollbackTo(SAVEPOINT));
      return failure;
    }
  }

  /** Their skipped and rejected rows have been counted. */
  private async sendAgain(out: ByteWriter): Promise<void> {
    await this.part.restart();
    for (const { rows, rejected } of this.sent) {
      const result = await this.encode(rows.batches, out)();
      if ((result.rejected?.length ?? 0) === rejected) continue;
      throw new DataxError('transient', 'the table changed while rows were being sent again');
    }
    this.savepointIsStale = this.usesSavepoints;
  }
}
