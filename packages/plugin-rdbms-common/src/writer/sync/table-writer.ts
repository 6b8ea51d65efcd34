// Applies folded changes to one table: the old rows are removed by key, and the new ones take the bulk path.
import {
  type Batch,
  BatchBuilder,
  type ByteWriter,
  type Context,
  DataxError,
  type PartialRows,
  type Schema,
  type SyncTable,
  type TableChanges,
  type Task,
} from '@datax/core/plugin';
import type { Connection } from '../../dialect/connection.js';
import type { Loader } from '../../dialect/loader.js';
import type { Table, TableColumn } from '../../dialect/table.js';
import { firstCell, selectColumns, toField } from '../../reader/selection.js';
import { listNames } from '../../sql/columns.js';
import { cellConverter, project } from '../cells.js';
import { targetColumn } from './alter.js';
import { HeldRows } from './held-rows.js';
import { conditionsFor, type KeyValues, type RowStore } from './row-store.js';

const LOAD_BYTES = 4 * 1024 * 1024;

export interface Session {
  connection: Connection;
  context: Context;
  scratch: ByteWriter;
  /** Each warning is given once. */
  warned: Set<string>;
}

interface Route {
  loader: Loader;
  convert(batch: Batch): Batch;
}

export class TableWriter {
  /** The target's column for each of the source's. */
  readonly columns: TableColumn[];
  readonly key: TableColumn[];
  private readonly keyPlaces: number[];
  private readonly routes = new Map<string, Route>();
  private readonly task: Task;

  constructor(
    private readonly session: Session,
    readonly source: SyncTable,
    readonly table: Table,
    readonly store: RowStore,
  ) {
    const missing = source.schema.map(({ name }) => name).filter((name) => !targetColumn(table, name));
    if (missing.length > 0) throw this.drifted(`has no column ${listNames(missing)}`);
    this.columns = source.schema.map(({ name }) => this.column(name));
    this.keyPlaces = source.key.map((name) => source.schema.findIndex((column) => column.name === name));
    this.key = this.keyPlaces.map((at) => this.columns[at]);
    const unlogged = source.unlogged?.filter((name) => !this.column(name).generated) ?? [];
    if (unlogged.length > 0) {
      throw new DataxError(
        'job',
        `the source's log lacks ${listNames(unlogged)} of ${source.name}, and the target does not compute it`,
        {
          fix: `Make it a generated column in the target, or pass --exclude ${source.name}.`,
        },
      );
    }
    const { context, warned } = session;
    this.task = {
      signal: context.signal,
      reject: (_batch, _row, reason) => {
        throw this.refused(reason);
      },
      tally(what) {
        if (!warned.has(what)) context.log.warn(`Some ${what}.`);
        warned.add(what);
      },
    };
  }

  column(name: string): TableColumn {
    return targetColumn(this.table, name) as TableColumn;
  }

  refused(reason: string): DataxError {
    return new DataxError('job', `the target refuses a row of ${this.source.name}: ${reason}`, {
      fix: `Change the target's table so that it takes the row. Or correct the row in the source, and pass --resync ${this.source.name}.`,
    });
  }

  async apply(changes: TableChanges): Promise<void> {
    // Keys may change places, so every kept value is read before any row is removed.
    const completed = new HeldRows();
    try {
      for (const rows of changes.partial) await this.complete(rows, completed);
      await this.removeOld(changes);
      await this.load([...changes.updated, ...changes.inserted]);
      for (const batch of completed.batches()) await this.load([batch]);
    } finally {
      completed.discard();
    }
  }

  /** The cells of a batch, as these columns would store them. */
  async valuesFor(batch: Batch, columns: TableColumn[]): Promise<KeyValues> {
    const { loader, convert } = await this.route(batch.schema, columns, [...columns.keys()]);
    const cast = convert(batch);
    return {
      columns: columns.map((column, at) => ({ ...column, type: loader.schema?.[at].type ?? column.type })),
      rows: Array.from({ length: cast.rowCount }, (_, row) => columns.map((_, at) => firstCell(cast, row, at))),
    };
  }

  async *select(columns: readonly TableColumn[], queryOf: (list: string) => string): AsyncGenerator<Batch> {
    const { connection } = this.session;
    const { list, schema, substituted } = selectColumns(
      columns.map((one) => toField(connection.syntax, this.table, one)),
    );
    yield* connection.read({ sql: queryOf(list), schema, substituted }, this.task);
  }

  private drifted(how: string): DataxError {
    return new DataxError('job', `the target's ${this.table.name} ${how}, so something else has changed it`, {
      fix: `Pass --resync ${this.source.name}, and keep other writers away from the table.`,
    });
  }

  private async removeOld({ updated, deleted, partial, lenient }: TableChanges): Promise<void> {
    const old = this.store.replaces
      ? deleted
      : [...deleted, ...updated, ...partial.flatMap(({ replaces, after }) => (replaces ? after : []))];
    const keys: KeyValues[] = [];
    for (const batch of old) keys.push(await this.keysOf(batch));
    const rows = keys.flatMap(({ rows }) => rows);
    if (rows.length > 0) {
      const removed = await this.store.remove(conditionsFor(this.session.connection, { ...keys[0], rows }));
      if (!lenient && removed !== undefined && removed !== rows.length)
        throw this.drifted(`has ${removed} of ${rows.length} rows that the source changed`);
    }
  }

  private keysOf(batch: Batch): Promise<KeyValues> {
    const schema = this.keyPlaces.map((at) => this.source.schema[at]);
    return this.valuesFor(project(batch, schema, this.keyPlaces), this.key);
  }

  /** Fills in the kept values from the target's rows. Those cells then have the target's types. */
  private async complete({ kept, before, after }: PartialRows, into: HeldRows): Promise<void> {
    const { connection } = this.session;
    const own = kept.map((at) => {
      const { selected: _, ...storage } = connection.storageOf?.(this.columns[at], this.source.schema[at]) ?? {};
      return { ...this.columns[at], type: storage.type === 'bytes' ? storage.type : this.columns[at].type };
    });
    const keys = await this.keysOf(before);
    // The server says which key it has found, since it may spell the key otherwise.
    const cases = keys.rows.map(
      (row, at) => `WHEN ${conditionsFor(connection, { ...keys, rows: [row] })[0]} THEN ${at}`,
    );
    const where = conditionsFor(connection, keys).join(' OR ');
    const { list, schema, substituted } = selectColumns([
      ...own.map((one) => toField(connection.syntax, this.table, one)),
      { sql: `CASE ${cases.join(' ')} ELSE -1 END`, column: { name: 'position', type: 'integer' } },
    ]);
    const builder = new BatchBuilder(after.schema.map((column, at) => own[kept.indexOf(at)] ?? column));
    let count = 0;
    for await (const found of connection.read(
      { sql: this.store.select(list, where), schema, substituted },
      this.task,
    )) {
      for (let row = 0; row < found.rowCount; row++) {
        const position = Number(found.text(row, kept.length));
        builder.addRow(
          after.schema.map((_, at) =>
            kept.includes(at) ? found.bytes(row, kept.indexOf(at)) : after.bytes(position, at),
          ),
        );
        if (builder.out.length >= LOAD_BYTES) into.add(builder.take());
      }
      count += found.rowCount;
    }
    if (count !== after.rowCount) throw this.drifted(`has ${count} of ${after.rowCount} rows that the source changed`);
    if (builder.rowCount > 0) into.add(builder.take());
  }

  private async route(schema: Schema, paired: TableColumn[], cells: number[]): Promise<Route> {
    const id = JSON.stringify(
      [schema, paired].map((list) => list.map(({ name, type, native }) => [name, type, native])),
    );
    let route = this.routes.get(id);
    if (route) return route;
    const { connection, context } = this.session;
    const [columns, source] = [cells.map((at) => paired[at]), cells.map((at) => schema[at])];
    const target = { table: this.table, columns, source, mode: 'insert' as const, key: [] };
    const loader = await connection.openLoader(target);
    const convert = cellConverter({ target, paired, cells }, loader, false, context.columns);
    route = { loader, convert: (batch) => convert(batch, this.task) };
    this.routes.set(id, route);
    return route;
  }

  private async load(given: Batch[]): Promise<void> {
    if (given.length === 0) return;
    const { scratch } = this.session;
    const batches = await this.store.stamp(given);
    const paired = [...this.columns, ...this.store.ownColumns];
    const cells = [...paired.keys()].filter((at) => !paired[at].generated);
    const { loader, convert } = await this.route(batches[0].schema, paired, cells);
    let load: Batch[] = [];
    let bytes = 0;
    for (const [at, batch] of batches.entries()) {
      load.push(convert(batch));
      bytes += batch.byteSize();
      if (bytes < (loader.loadBytes ?? LOAD_BYTES) && at < batches.length - 1) continue;
      scratch.length = 0;
      const { skipped, rejected } = await loader.encode(load, scratch)();
      if (rejected?.length || skipped) throw this.refused(rejected?.[0]?.message ?? 'it was passed over');
      [load, bytes] = [[], 0];
    }
  }
}
