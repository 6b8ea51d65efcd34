import {
  type Attempt,
  type Batch,
  DataxError,
  type Json,
  type Receipt,
  type Task,
  type WriteSession,
} from '@datax/core/plugin';
import type { Connection } from '../dialect/connection.js';
import type { Loader, LoadTarget } from '../dialect/loader.js';
import { closeOnAbort, type Endpoint } from '../endpoint/endpoint.js';
import { rollback } from '../sql/transactions.js';
import { cellConverter } from './cells.js';
import type { Destinations } from './destinations.js';
import { Distance } from './distance.js';
import { type PartCommit, partCommit } from './part-commit.js';
import { newScratch, PartLoader } from './part-loader.js';
import { type ReceiptData, Sampler } from './sample.js';
import { commitStrategy, datasetMapping, isUndoable, type WriterState } from './state.js';

/** How long a COMMIT may go on after its attempt was given up, so that its outcome is usually learned. */
const COMMIT_GRACE_MS = 5000;

interface Route {
  dataset: number;
  target: LoadTarget;
  loader: Loader;
  convert(batch: Batch, task: Task): Batch;
}

interface Link {
  entry: number;
  endpoint: Endpoint;
  connection: Connection;
  distance: Distance;
  route?: Route;
  /** The session does not check foreign keys, so nothing else may use it. */
  skipsKeys?: boolean;
}

async function* gather(
  batches: AsyncIterable<Batch>,
  route: Route,
  size: () => number,
  task: Task,
  sampler: Sampler,
): AsyncGenerator<Batch[]> {
  let load: Batch[] = [];
  let bytes = 0;
  for await (const received of batches) {
    const batch = route.convert(received, task);
    if (batch.rowCount === 0) continue;
    sampler.see(batch);
    load.push(batch);
    bytes += batch.byteSize() + batch.rowCount * batch.schema.length;
    if (bytes < size()) continue;
    yield load;
    load = [];
    bytes = 0;
  }
  if (load.length > 0) yield load;
}

async function* continued<Item>(first: Item, rest: AsyncIterator<Item>): AsyncGenerator<Item> {
  yield first;
  for (let next = await rest.next(); !next.done; next = await rest.next()) yield next.value;
}

/** Writes each part, and commits it in the dialect's way. */
export class TableWriteSession implements WriteSession {
  private link?: Link;
  private readonly scratch = newScratch();

  constructor(
    private readonly destinations: Destinations,
    private readonly state: WriterState,
  ) {}

  async write(batches: AsyncIterable<Batch>, attempt: Attempt): Promise<Receipt> {
    // A first try waits for a row: an empty part needs no transaction, and a slow query holds none open.
    // Behind a pooler every try waits, or writers could take the backends that their readers need.
    if (attempt.repeated && !(await this.isPooled(attempt))) return this.writeRows(batches, attempt);
    const iterator = batches[Symbol.asyncIterator]();
    try {
      const first = await iterator.next();
      if (!first.done) return await this.writeRows(continued(first.value, iterator), attempt);
      return await (attempt.repeated ? this.writeRows(batches, attempt) : attempt.seal());
    } finally {
      await iterator.return?.();
    }
  }

  async close(): Promise<void> {
    const { link } = this;
    this.link = undefined;
    await (link?.skipsKeys ? link.connection.close() : link?.endpoint.release(link.connection));
  }

  private async isPooled({ dataset }: Attempt): Promise<boolean> {
    return (await this.linkTo(this.destinations.of(dataset).entry)).connection.pooled === true;
  }

  private async writeRows(batches: AsyncIterable<Batch>, attempt: Attempt): Promise<Receipt> {
    if (this.state.sources[attempt.dataset].length === 0) {
      for await (const _ of batches);
      return attempt.seal();
    }
    const { entry, name } = this.destinations.of(attempt.dataset);
    const link = await this.linkTo(entry);
    try {
      return await this.writePart(link, batches, attempt);
    } catch (error) {
      // Ending the session rolls its transaction back.
      this.link = undefined;
      await link.connection.close();
      const failure = link.endpoint.explain(error, { doing: `writing to ${name} failed` });
      // `contention` promises that nothing was stored.
      const undone = isUndoable(commitStrategy(this.destinations, this.state), link.route?.target.table);
      throw failure.kind !== 'contention' || undone ? failure : new DataxError('transient', failure.message, failure);
    }
  }

  private async writePart(link: Link, batches: AsyncIterable<Batch>, attempt: Attempt): Promise<Receipt> {
    const { connection, endpoint, distance } = link;
    const { destinations, state } = this;
    const strategy = commitStrategy(destinations, state);
    const stopWatching = closeOnAbort(connection, attempt.signal);
    let part: PartCommit;
    let receipt: Receipt;
    try {
      attempt.signal.throwIfAborted();
      const route = await this.routeOf(link, attempt.dataset);
      const { target, loader } = route;
      const sampler = new Sampler(target, attempt);
      part = partCommit(destinations, state, { ...link, target, attempt });
      const restart = async (): Promise<void> => {
        await rollback(connection);
        if (await part.begin(rows.opening)) throw new DataxError('transient', 'another attempt has committed the part');
      };
      const rows = new PartLoader({
        endpoint,
        connection,
        loader,
        table: target.table,
        attempt: sampler.attempt,
        distance,
        strategy,
        updates: state.updates,
        bufferBytes: destinations.context.bufferBytes,
        restart,
      });
      const stored = await part.begin(rows.opening);
      if (stored) return stored;

      const size = (): number => Math.min(rows.loadBytes, destinations.options.batchByteSize ?? Infinity);
      await rows.loadAll(gather(batches, route, size, attempt, sampler), this.scratch);
      const data = await part.end();
      const sample = state.checksRows && !data.load ? await sampler.confirm(connection) : undefined;
      receipt = await attempt.seal({ ...data, sample } satisfies ReceiptData as Json);
      attempt.signal.throwIfAborted();
    } finally {
      stopWatching();
    }
    await this.commit(link, part, receipt, attempt.signal);
    return receipt;
  }

  private async commit(
    { connection, endpoint }: Link,
    part: PartCommit,
    receipt: Receipt,
    signal: AbortSignal,
  ): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    const giveUp = (): void => {
      timer = setTimeout(() => void connection.close(), COMMIT_GRACE_MS);
    };
    signal.addEventListener('abort', giveUp);
    try {
      await part.commit(receipt);
    } catch (cause) {
      const { kind, message } = endpoint.classify(cause);
      if (!part.mayBeInDoubt || (kind !== 'transient' && !signal.aborted)) throw cause;
      throw new DataxError('uncertain', `the reply to COMMIT was lost: ${message}`, { cause });
    } finally {
      signal.removeEventListener('abort', giveUp);
      clearTimeout(timer);
    }
  }

  private async linkTo(entry: number): Promise<Link> {
    if (this.link?.entry === entry) return this.link;
    await this.close();
    const endpoint = this.destinations.endpoint(entry);
    this.link = { entry, endpoint, connection: await endpoint.connect(), distance: new Distance() };
    return this.link;
  }

  private async routeOf(link: Link, dataset: number): Promise<Route> {
    if (link.route?.dataset === dataset) return link.route;
    const { options, context } = this.destinations;
    const mapping = datasetMapping(this.destinations, this.state, dataset);
    const skipsKeys = this.state.uncheckedKeys?.includes(mapping.target.table.sqlName) === true;
    if (skipsKeys !== (link.skipsKeys ?? false)) await link.connection.foreignKeys?.setChecking?.(!skipsKeys);
    link.skipsKeys = skipsKeys;
    const loader = await link.connection.openLoader(mapping.target);
    const convert = cellConverter(mapping, loader, options.emptyAsNull, context.columns);
    link.route = { dataset, target: mapping.target, loader, convert };
    return link.route;
  }
}
