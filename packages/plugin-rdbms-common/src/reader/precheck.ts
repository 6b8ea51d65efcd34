import { type Context, DataxError, type Finding } from '@datax/core/plugin';
import type { Connection } from '../dialect/connection.js';
import type { Dialect } from '../dialect/dialect.js';
import type { Table } from '../dialect/table.js';
import type { Endpoint } from '../endpoint/endpoint.js';
import { nonBlank } from '../endpoint/login-options.js';
import { columnHint, columnNamed, findColumn, leadingKey, listNames } from '../sql/columns.js';
import { expandTables, splitList, whereClause, withoutTerminator } from '../sql/lists.js';
import { nameInSql, parseName } from '../sql/names.js';
import { markPlaceholders } from '../sql/placeholders.js';
import { inGroups, withRows } from '../sql/round-trips.js';
import { checkLookback } from './lookback.js';
import { type ReaderOptions, readsQueries } from './options.js';
import { type Choice, chooseReplica, chosenEndpoint, listReplicas } from './replicas.js';
import { type Field, namedColumn, type Selection, selectColumns, toField } from './selection.js';
import { stableKey } from './split-key.js';
import { chooseTables, isPattern, readsOwnRows } from './table-choice.js';
import type { TableSource } from './table-source.js';

/** What one entry of `connection` holds, and what is wrong with it. */
export interface Precheck extends Choice {
  endpoint?: Endpoint;
  tables: TableSource[];
  queries: Selection[];
  findings: Finding[];
}

export const userFilter = ({ where }: ReaderOptions): string | undefined => where && withoutTerminator(where);

export const userQueries = (options: ReaderOptions, entry: number): string[] =>
  nonBlank(options.connection[entry].querySql).map(withoutTerminator);

class Prechecker {
  readonly findings: Finding[] = [];
  /** Shards have one shape, so their expressions are described once. */
  private readonly described = new Map<string, Table['columns']>();
  private asStored = false;

  constructor(
    private readonly connection: Connection,
    private readonly endpoint: Endpoint,
    private readonly options: ReaderOptions,
  ) {}

  async queries(entry: number): Promise<Selection[]> {
    const selections: Selection[] = [];
    for (const [index, sql] of userQueries(this.options, entry).entries()) {
      await this.attempt('the query cannot be run', `${this.endpoint.path}.querySql[${index}]`, async () => {
        const schema = this.marked(await this.connection.describeQuery(sql), sql);
        selections.push({ list: '', schema, substituted: schema.map(() => false) });
      });
    }
    return selections;
  }

  async tables(entry: number): Promise<TableSource[]> {
    const path = `${this.endpoint.path}.table`;
    const items = expandTables(this.options.connection[entry].table, path);
    const { names = [], excluded } =
      (await this.attempt('cannot choose the tables', path, () =>
        chooseTables(this.connection, items, this.options, this.findings),
      )) ?? {};
    const tables = await this.connection.describeTables(names);
    const found = tables.filter((table) => table !== undefined);
    // What a pattern finds is read whole, and no row twice.
    this.asStored = this.options.asStored ?? items.some(isPattern);
    const ownRowsOnly =
      this.options.asStored ??
      ((this.asStored || !!excluded?.length) && (await readsOwnRows(this.connection, found, excluded)));
    const sources: TableSource[] = [];
    const missing: string[] = [];
    for (const [index, name] of names.entries()) {
      let table = tables[index];
      if (!table && parseName(name)) missing.push(name);
      else {
        // DataX pastes the text after FROM, so jobs put joins and subqueries there.
        table ??= await this.attempt(`cannot read ${name}`, path, async () => {
          const columns = await this.connection.describeQuery(`SELECT * FROM ${name}`);
          return { sqlName: name, name, columns, primaryKey: [], indexes: [], view: true };
        });
        const inCatalog = table === tables[index];
        if (table?.ownRows && ownRowsOnly) table = { ...table, sqlName: table.ownRows };
        const source = table && (await this.source(name, table, inCatalog));
        if (source) sources.push(source);
      }
    }
    if (missing.length > 0) {
      const message = `there is no table ${listNames(missing)}, or this user may not see it`;
      this.findings.push({ severity: 'error', message, path, fix: 'Check the name, and the database in `jdbcUrl`.' });
    }
    await this.proveReadable(sources);
    return sources;
  }

  private async source(name: string, table: Table, inCatalog: boolean): Promise<TableSource | undefined> {
    const { splitPk, autoPk, incremental } = this.options;
    const read = await this.attempt(`cannot read the columns of ${name}`, 'column', () =>
      this.select(table, inCatalog),
    );
    const leading = autoPk ? leadingKey(table) : undefined;
    const key = splitPk?.trim() || (leading && this.connection.syntax.quoteName(leading));
    let splitKey = key
      ? await this.attempt(`cannot split ${name}`, 'splitPk', () => this.field(table, inCatalog, key))
      : undefined;
    if (splitKey?.column.unordered) {
      const message = `${name} is read as one slice, because ranges of ${splitKey.column.name} have no reliable order`;
      this.findings.push({ severity: 'warning', message, path: 'splitPk', fix: 'Split on a number, text or date.' });
      splitKey = undefined;
    }
    const watermark =
      incremental &&
      (await this.attempt(`cannot read ${name} incrementally`, 'incremental.column', async () => {
        const field = await this.field(table, inCatalog, incremental.column);
        if (field.column.unordered || field.column.type === 'float') {
          const fix = 'Use an integer, a date or a timestamp.';
          throw new DataxError('job', `values of ${field.column.name} cannot be compared exactly`, { fix });
        }
        if (incremental.lookback) checkLookback(incremental.lookback, field.column);
        return field;
      }));
    const source = read && { name, table, ...read, splitKey, watermark };
    if (!source || !splitKey || this.options.consistentSnapshot !== undefined) return source;
    const stable = await stableKey(this.connection, source, splitKey);
    return stable ? { ...source, splitKey: stable } : { ...source, movable: true };
  }

  private async select(table: Table, inCatalog: boolean): Promise<Pick<TableSource, 'selection' | 'origins'>> {
    const { syntax } = this.connection;
    const written = splitList(this.options.column);
    const stored = table.columns.filter(({ hidden, generated }) => !hidden || (this.asStored && !generated));
    const readable = stored.filter(({ denied }) => !denied);
    // If that leaves any out, `checkVisibility` refuses the job. With none left, the server says why.
    const all = readable.length > 0 ? readable : stored;
    const items = written.flatMap((item): Array<Field | string> => {
      if (!inCatalog) return [item];
      const columns = item === '*' ? all : [namedColumn(syntax, table, item)];
      return columns.map((column) => (column ? toField(syntax, table, column) : item));
    });
    const origins = items.map((item) => (typeof item === 'string' ? undefined : item.column.name));
    if (items.every((item) => typeof item !== 'string')) return { selection: selectColumns(items), origins };

    const list = items.map((item) => (typeof item === 'string' ? item : item.sql)).join(', ');
    const schema = this.marked(await this.describe(table, list), `SELECT ${list}`);
    if (schema.length !== items.length) {
      return { selection: { list, schema, substituted: schema.map(() => false) }, origins: [] };
    }
    const fields = items.map((item, at) => (typeof item === 'string' ? { sql: item, column: schema[at] } : item));
    return { selection: selectColumns(fields), origins };
  }

  private marked(schema: Table['columns'], sql: string): Table['columns'] {
    return markPlaceholders(schema, sql, this.connection.dependencies?.lexicon);
  }

  private async field(table: Table, inCatalog: boolean, written: string): Promise<Field> {
    const column = inCatalog ? findColumn(table.columns, written, this.connection.syntax.foldsTo) : undefined;
    if (column) return toField(this.connection.syntax, table, column);
    const [described, ...others] = await this.describe(table, written);
    if (others.length > 0) throw new DataxError('job', `${written} is more than one column`, { fix: 'Name just one.' });
    const named = parseName(written) && columnNamed(table.columns, described.name);
    return { sql: `(${written})`, column: { ...described, unordered: described.unordered || named?.unordered } };
  }

  private async describe(table: Table, list: string): Promise<Table['columns']> {
    const shape = JSON.stringify([list, table.columns]);
    try {
      const known = this.described.get(shape);
      const schema = known ?? (await this.connection.describeQuery(`SELECT ${list} FROM ${nameInSql(table)}`));
      this.described.set(shape, schema);
      return schema;
    } catch (error) {
      const { kind, message } = this.endpoint.classify(error);
      throw kind === 'missing' ? new DataxError('job', message, { fix: columnHint(table), cause: error }) : error;
    }
  }

  /** Runs every table's query on no rows, many at once, and one by one only to find which is at fault. */
  private async proveReadable(sources: readonly TableSource[]): Promise<void> {
    const where = userFilter(this.options);
    const probe = ({ table, selection }: TableSource, filter?: string): string =>
      `SELECT ${selection.list} FROM ${nameInSql(table)}${whereClause(filter, '1 = 0')}`;
    const { connection, endpoint } = this;
    for (const group of inGroups(sources)) {
      if (group.length > 1 && (await endpoint.succeeds(withRows(connection, group, (one) => probe(one, where)))))
        continue;
      for (const source of group) {
        try {
          await connection.query(probe(source, where));
        } catch (error) {
          if (endpoint.isTransient(error)) throw error;
          const inWhere = where && (await endpoint.succeeds(connection.query(probe(source))));
          const [path, fix] = inWhere ? ['where', `Correct the condition. ${columnHint(source.table)}`] : [];
          const doing = `cannot read ${source.name}`;
          this.findings.push(endpoint.finding(error, { doing, path: path ?? `${endpoint.path}.table`, fix }));
        }
      }
    }
  }

  private async attempt<Result>(doing: string, path: string, work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await work();
    } catch (error) {
      this.findings.push(this.endpoint.finding(error, { doing, path }));
      return undefined;
    }
  }
}

async function precheckEntry(
  dialect: Dialect,
  options: ReaderOptions,
  entry: number,
  context: Context,
): Promise<Precheck> {
  const replicas = listReplicas(dialect, options, entry, context);
  try {
    const choice = await chooseReplica(replicas, options);
    const endpoint = chosenEndpoint(dialect, options, entry, choice, context);
    return await endpoint.use(async (connection) => {
      const prechecker = new Prechecker(connection, endpoint, options);
      const { findings } = prechecker;
      if (options.consistentSnapshot && !connection.holdSnapshot) {
        const message = `${dialect.title} cannot share a snapshot between connections`;
        findings.push({ severity: 'error', message, path: 'consistentSnapshot', fix: 'Remove the option.' });
      }
      if (options.checkSlave && !connection.replicaProblem) {
        const message = `${dialect.title} cannot tell whether a replica is behind`;
        findings.push({ severity: 'error', message, path: 'checkSlave', fix: 'Remove the option.' });
      }
      const queries = await prechecker.queries(entry);
      const tables = readsQueries(options) ? [] : await prechecker.tables(entry);
      return { endpoint, ...choice, tables, queries, findings };
    });
  } catch (error) {
    return { replica: 0, tables: [], queries: [], findings: [replicas[0].finding(error)] };
  }
}

const DATABASES_AT_ONCE = 4;

/** Describes all that the job reads, and proves that it can. */
export async function precheckSources(dialect: Dialect, options: ReaderOptions, context: Context): Promise<Precheck[]> {
  const prechecks: Precheck[] = [];
  for (const entries of inGroups([...options.connection.keys()], DATABASES_AT_ONCE)) {
    prechecks.push(...(await Promise.all(entries.map((entry) => precheckEntry(dialect, options, entry, context)))));
  }
  return prechecks;
}
