import { type Dataset, DataxError, type Finding, type PlanHint, type ReaderPlan } from '@datax/core/plugin';
import type { Connection } from '../dialect/connection.js';
import type { Endpoint } from '../endpoint/endpoint.js';
import { leadsIndex, listNames } from '../sql/columns.js';
import { selectsAll } from '../sql/lists.js';
import { nameInSql } from '../sql/names.js';
import { withRows } from '../sql/round-trips.js';
import { type PlannedWindow, planWindows } from './incremental/plan-windows.js';
import { requireSameScope, watermarkScope } from './incremental/scope.js';
import { hasRows, loadWatermarks, storeWatermarks } from './incremental/watermark.js';
import type { ReaderOptions } from './options.js';
import { findOwnTarget, joinSlices } from './own-target.js';
import type { Precheck } from './precheck.js';
import { userFilter, userQueries } from './precheck.js';
import { readsZeroAsNull, toField } from './selection.js';
import { unifyShards } from './shards.js';
import { splitTable } from './split.js';
import type { PlannedServer, Shared, Slice, Source } from './stored-plan.js';
import { usesPatterns } from './table-choice.js';
import type { TableSource } from './table-source.js';

/** Among many tables, one with fewer rows is not worth cutting. */
const SMALL_ROWS = 20_000;

type Plan = ReaderPlan<Slice, Shared> & { shared: Shared; advice: string[]; findings: Finding[] };

function toDataset({ name, table, selection, origins }: TableSource, ranges: string[]): Dataset<Slice> {
  const isRead = (columns: string[]): boolean => columns.length > 0 && columns.every((one) => origins.includes(one));
  const copied = origins.length > 0 ? origins : selection.schema.map(({ name }) => name);
  return {
    name,
    schema: selection.schema,
    key: isRead(table.primaryKey) ? table.primaryKey : undefined,
    indexes: table.indexes
      .filter((index) => !index.special && isRead(index.columns))
      .map(({ name, columns, unique }) => ({ name, columns, unique })),
    comment: table.comment,
    omitted: table.columns.flatMap(({ name, generated }) => (generated || copied.includes(name) ? [] : name)),
    estimatedRows: table.estimatedRows,
    estimatedBytes: table.estimatedBytes,
    slices: ranges.length > 0 ? ranges.map((range) => ({ range })) : [{}],
  };
}

/** Reading in key order must cost next to nothing: rows are stored so, or a serial number follows their order. */
function keyOrder(
  { syntax }: Connection,
  { table, origins, selection, splitKey }: TableSource,
  isSplit: boolean,
): Source['order'] {
  const cells = table.primaryKey.map((name) => origins.indexOf(name));
  if (cells.length === 0 || cells.includes(-1) || /^distinct\b/i.test(selection.list)) return undefined;
  const key = cells.map((cell) => toField(syntax, table, selection.schema[cell]));
  if (key.some(({ column }) => column.unordered || column.type === 'float' || column.nullable)) return undefined;
  const serial = key.length === 1 && key[0].column.type === 'integer';
  const cheap = isSplit ? table.clustered && splitKey?.sql === key[0].sql : table.clustered || serial;
  return cheap ? { key, cells } : undefined;
}

/** Statistics may be stale, so a table that they call small is asked for a row far into its index. */
async function largeTables(connection: Connection, tables: TableSource[], sliceBytes: number): Promise<TableSource[]> {
  const indexed = tables.filter(({ table, splitKey }) => splitKey && leadsIndex(table, splitKey.column.name));
  const looksLarge = ({ table }: TableSource): boolean =>
    (table.estimatedRows ?? 0) > SMALL_ROWS || (table.estimatedBytes ?? 0) > sliceBytes;
  const probe = ({ table, splitKey }: TableSource): string =>
    connection.syntax.limit(
      `SELECT ${splitKey?.sql} FROM ${nameInSql(table)} ORDER BY ${splitKey?.sql}`,
      1,
      SMALL_ROWS,
    );
  const doubtful = indexed.filter((source) => !looksLarge(source));
  return [...indexed.filter(looksLarge), ...(await withRows(connection, doubtful, probe))];
}

function requireName({ incremental }: ReaderOptions, { variables = [], previous }: PlanHint): void {
  if (!incremental || incremental.name || variables.length === 0 || previous !== undefined) return;
  throw new DataxError(
    'job',
    `the job uses variables (${listNames(variables)}), so each of their values would have its own watermark, and read every row`,
    {
      path: 'incremental',
      fix: 'Set `incremental.name`. Put a variable in that name only if each of its values is another source.',
    },
  );
}

const unsplitWarning = (names: string[]): Finding => ({
  severity: 'warning',
  message: `read as one slice, as there is no key to split on, and an update of \`splitPk\` would lose or double a row: ${listNames(names)}`,
  path: 'splitPk',
  fix: 'Set "consistentSnapshot" to false if that column is never updated, or to true.',
});

export async function planReading(options: ReaderOptions, prechecks: Precheck[], hint: PlanHint): Promise<Plan> {
  const { splitFactor, sliceBytes } = options;
  const incremental = hint.whole ? undefined : options.incremental;
  requireName(options, hint);
  if (
    usesPatterns(options) &&
    hint.targets?.some(({ combines, followsSource }) => combines === false && !followsSource)
  ) {
    throw new DataxError(
      'job',
      "a pattern may find other tables in each run, so they cannot be paired with the writer's",
      {
        path: 'connection',
        fix: 'Give the writer one table, or "table": ["*"]. Or list the tables here.',
      },
    );
  }
  const servers = prechecks.map(({ host }): PlannedServer => ({ host }));
  const shared: Shared = { sources: [], replicas: prechecks.map(({ replica }) => replica), servers };
  const plan: Plan = { datasets: [], shared, advice: [], findings: [] };
  const where = userFilter(options);
  // Those of tables that this run leaves out are kept: a variable may name them again.
  const watermarks = incremental ? loadWatermarks(hint.previous) : {};
  const tableCount = prechecks.reduce((sum, { tables }) => sum + tables.length, 0);
  const unsplit: string[] = [];
  const ownTarget = await findOwnTarget(options, prechecks, hint);
  /** The positions of the datasets of which earlier runs have delivered rows. */
  const delivered = new Set<number>();

  const windowsOf = async (connection: Connection, endpoint: Endpoint, entry: number): Promise<PlannedWindow[]> => {
    if (!incremental) return [];
    const labels = prechecks[entry].tables.map(({ name }) =>
      prechecks.length > 1 ? `${endpoint.path} ${name}` : name,
    );
    const tables = prechecks[entry].tables.map((source, at) => {
      // A named job may have gained or lost its other databases.
      const former = prechecks.length > 1 ? source.name : `${endpoint.path} ${source.name}`;
      const stored = watermarks[labels[at]] ?? (entry === 0 ? watermarks[former] : undefined);
      if (entry === 0) delete watermarks[former];
      const dataset = plan.datasets.length + at;
      const scope = watermarkScope(options, entry, dataset, hint, source.selection.schema);
      if (stored?.scope) requireSameScope(source.name, stored.scope, scope, options, hint);
      // The old rows come again, with their values for the columns that the target is about to gain.
      const previous = scope.columns && scope.columns !== stored?.scope?.columns ? undefined : stored;
      if (previous && hasRows(previous) && !incremental.changingTarget) delivered.add(dataset);
      return { source, previous, scope };
    });
    const upserts = hint.targets?.every((target) => target.upserts) ?? false;
    const windows = await planWindows(endpoint, connection, { options: incremental, where, upserts, tables });
    for (const [at, { next, repeats, warning }] of windows.entries()) {
      watermarks[labels[at]] = { ...next, scope: tables[at].scope };
      plan.needsIdempotentWriter ??= repeats;
      if (warning) plan.findings.push({ severity: 'warning', message: warning, path: 'incremental' });
    }
    servers[entry].position = await connection.logPosition?.();
    return windows;
  };

  const planTables = async (connection: Connection, endpoint: Endpoint, entry: number): Promise<void> => {
    const { tables } = prechecks[entry];
    const { signal } = endpoint.context;
    const large = new Set(tableCount > 1 ? await largeTables(connection, tables, sliceBytes) : tables);
    const share = Math.ceil(hint.channels / tableCount);
    // DataX does not split a table that has only one channel, so programs downstream expect one file of it.
    const isOneFile = share === 1 && !!options.splitPk && hint.targets?.some(({ filePerSlice }) => filePerSlice);
    const windows = await windowsOf(connection, endpoint, entry);
    if (
      options.consistentSnapshot === undefined &&
      (options.preferSnapshot || tables.some(({ splitKey }) => splitKey))
    ) {
      servers[entry].moment = await connection.freeSnapshots?.markMoment();
    }
    for (const [at, source] of tables.entries()) {
      const { name, table, movable, selection } = source;
      selection.schema = selection.schema.map((column) =>
        readsZeroAsNull(connection, column, endpoint.context) ? { ...column, nullable: true } : column,
      );
      const window = windows.at(at);
      // One query sees one moment on any server.
      const isMasked = (column?: string): boolean => column !== undefined && hint.isMasked?.(name, column) === true;
      const isRaw = options.rawText && source.splitKey?.column.type === 'string';
      // The bounds of slices are stored, so they are never values of a masked column.
      const isWhole =
        isOneFile || isRaw || ownTarget?.unsplit.has(plan.datasets.length) || isMasked(source.splitKey?.column.name);
      const key = isWhole || (movable && !servers[entry].moment) ? undefined : source.splitKey;
      if (movable && !key && !isWhole) unsplit.push(name);

      const spread = share > 1 && tables.length === 1 ? share * splitFactor : share;
      const ranges = large.has(source)
        ? Math.max(spread, (tableCount > 1 ? Math.min(2, splitFactor) : splitFactor) * hint.channels)
        : spread;
      const filters = [where, window?.condition].filter((filter): filter is string => Boolean(filter));
      const conditions =
        key && (ranges > 1 || large.has(source))
          ? await splitTable(connection, { table, key, filters, ranges, sliceBytes, signal })
          : [];
      const dataset = toDataset(source, conditions);
      if (options.mandatoryEncoding) dataset.schema = selection.schema.map((one) => connection.asUnicode?.(one) ?? one);
      dataset.wildcard = selectsAll(`SELECT ${options.column?.join()} FROM`);
      if (window && hint.previous !== undefined) dataset.updates = true;
      if (delivered.has(plan.datasets.length)) dataset.continues = true;
      if (filters.length > 0) dataset.estimatedRows = undefined;
      plan.datasets.push(dataset);
      const order =
        options.mandatoryEncoding || options.rawText || table.primaryKey.some(isMasked)
          ? undefined
          : keyOrder(connection, source, conditions.length > 0);
      const kind = !movable ? 'stable' : table.view ? 'view' : 'movable';
      const split = conditions.length > 0 ? kind : undefined;
      shared.sources.push({ ...selection, entry, table: nameInSql(table), window: window?.condition, order, split });
    }
  };

  for (const [entry, { endpoint, tables, queries }] of prechecks.entries()) {
    for (const [query, selection] of queries.entries()) {
      const wildcard = selectsAll(userQueries(options, entry)[query]);
      plan.datasets.push({
        name: `query${plan.datasets.length + 1}`,
        schema: selection.schema,
        wildcard,
        slices: [{}],
      });
      plan.shared.sources.push({ ...selection, entry, query });
    }
    if (endpoint && tables.length > 0) await endpoint.use((connection) => planTables(connection, endpoint, entry));
  }

  const sliceCount = plan.datasets.reduce((sum, { slices }) => sum + slices.length, 0);
  const mayPrefer = options.consistentSnapshot === undefined && !ownTarget && prechecks.length === 1;
  shared.wantsSnapshot = (options.preferSnapshot && mayPrefer && sliceCount > 1) || undefined;
  const live = prechecks[0].tables.flatMap(({ table }) =>
    shared.wantsSnapshot && table.nonTransactional ? table.name : [],
  );
  if (live.length > 0) {
    const message = `not read at one point in time with the rest, as they have no transactions: ${listNames(live)}`;
    plan.findings.push({ severity: 'warning', message });
  }
  unifyShards(plan.datasets, shared.sources, hint.targets);
  if (unsplit.length > 0) plan.findings.push(unsplitWarning(unsplit));
  if (incremental) {
    plan.shared.watermarks = storeWatermarks(watermarks);
    plan.needsKeptTarget = 'an incremental run reads only the new rows';
    if (incremental.lookback) plan.needsIdempotentWriter = '`incremental.lookback` reads some rows again';
  }
  if (ownTarget) {
    if (ownTarget.shared) joinSlices(plan.datasets, ownTarget.shared);
    plan.wholeSlices = true;
    plan.readOnce = ownTarget.readOnce || undefined;
    plan.advice = [
      'The source reads the target, so it is one slice. To split it, pass what it looks up there as a variable.',
    ];
  } else plan.advice = adviceFor(prechecks.flatMap(({ tables }) => tables));
  return plan;
}

function adviceFor(tables: TableSource[]): string[] {
  const named = (test: (source: TableSource) => unknown): string =>
    listNames(tables.filter(test).map(({ name }) => name));
  const unsplit = named(({ splitKey, table }) => !splitKey && table.primaryKey.length > 0);
  const unindexed = named(({ splitKey, table }) => splitKey && !table.view && !leadsIndex(table, splitKey.column.name));
  return [
    unsplit && `Set "autoPk": true or \`splitPk\`, so that several channels can read ${unsplit}.`,
    unindexed && `Index the split key of ${unindexed}: each slice now scans the whole table.`,
  ].filter(Boolean);
}
