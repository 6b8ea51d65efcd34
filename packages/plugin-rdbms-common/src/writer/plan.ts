import {
  type Column,
  type DatasetInfo,
  type Finding,
  type SourcePlan,
  typeName,
  type WriterPlan,
  widenSchemas,
} from '@datax/core/plugin';
import type { Connection } from '../dialect/connection.js';
import type { Table } from '../dialect/table.js';
import type { Endpoint } from '../endpoint/endpoint.js';
import { condense } from '../endpoint/findings.js';
import { nonBlank } from '../endpoint/login-options.js';
import { listNames, plainName } from '../sql/columns.js';
import { splitList } from '../sql/lists.js';
import { nameInSql } from '../sql/names.js';
import { withRows } from '../sql/round-trips.js';
import { planColumns, requireNoStops } from './add-columns.js';
import { columnCasts } from './cells.js';
import { tableDefinition } from './definition.js';
import type { Destination, Destinations } from './destinations.js';
import { findEmptied } from './emptied-target.js';
import { findLosses } from './losses.js';
import { type Mapping, mapColumns } from './mapping.js';
import { type Catalog, downgraded, noKey, requireKey } from './precheck.js';
import { planRefill } from './refill.js';
import { planTargetSchema } from './schema.js';
import { emptiesTable } from './scripts.js';
import { describeDelivery, hasUniqueKey, type WriterState } from './state.js';
import { renamings } from './target-names.js';

/** A source with nothing in it may not know its columns. */
export const hasColumns = ({ schema }: DatasetInfo): boolean => schema.length > 0;

function lossFindings(connection: Connection, { context }: Destinations, { target }: Mapping): Finding[] {
  const { table, columns, source } = target;
  const messages = columns.flatMap((to, at) => {
    const losses = findLosses(source[at], { ...to, ...connection.storageOf?.(to, source[at]) }, context.columns);
    if (losses.length === 0) return [];
    return `${source[at].name} (${typeName(source[at])}) into ${table.name}.${to.name} (${typeName(to)}): ${losses.join('; ')}`;
  });
  messages.push(...(connection.losses?.(source, columns) ?? []));
  return messages.map((message) => ({ severity: 'warning', message, path: 'column' }));
}

async function occupied(
  connection: Connection,
  endpoint: Endpoint,
  { options }: Destinations,
  state: WriterState,
  members: Destination[],
): Promise<Finding[]> {
  const existing = members.filter(({ index, name }) => state.tables[index] && !emptiesTable(options, name));
  const firstRow = ({ index }: Destination): string =>
    connection.syntax.limit(`SELECT 1 AS one FROM ${nameInSql(state.tables[index] as Table)} ORDER BY 1`, 1, 0);
  const names = (await withRows(connection, existing, firstRow)).map(({ name }) => name);
  if (names.length === 0) return [];
  const fix =
    'Empty it first with --truncate ("truncate": true in a job), or pass --append or --upsert (in a job, remove "requireEmpty").';
  return [
    { severity: 'error', message: `the target is not empty: ${listNames(names)}`, path: `${endpoint.path}.table`, fix },
  ];
}

/** Fits the source to the tables, changing nothing. */
export async function planWriting(
  destinations: Destinations,
  catalog: Catalog,
  source: SourcePlan,
): Promise<WriterPlan<WriterState>> {
  const { options, all, context } = destinations;
  const { datasets } = source;
  if (all.length > 1 && all.length !== datasets.length) {
    const message = `${all.length} tables are named, but the source has ${datasets.length} tables, queries or file sets`;
    const fix = 'Name one table to take all rows, or one for each part of the source, in the same order.';
    return { findings: [{ severity: 'error', message, path: 'connection', fix }] };
  }

  const state: WriterState = {
    ...catalog,
    sources: datasets.map(({ schema }) => schema),
    created: {},
    replay: source.replay,
    updates: (destinations.mode.mode === 'insert' && datasets.some(({ updates }) => updates)) || undefined,
  };
  const findings: Finding[] = [];
  const advice = new Set<string>();
  const creations: string[] = [];
  let script: string | undefined;
  let keyed = true;

  const planTable = async (connection: Connection, destination: Destination): Promise<void> => {
    const own = destinations.datasetsOf(destination, datasets).filter(hasColumns);
    let table = catalog.tables[destination.index];
    if (!table && options.createTable) {
      const definition = tableDefinition(connection.syntax, destinations, destination, own[0]);
      creations.push(...connection.createTable(definition));
      state.created[destination.index] = definition.indexes;
      const qualified = ({ name }: Column): string => `${plainName(destination.name)}.${name}`;
      if (splitList(options.column)[0] === '*')
        findings.push(
          ...renamings(own[0].schema.map((column, at) => [qualified(column), qualified(definition.columns[at])])),
        );
      keyed &&= definition.primaryKey.length > 0;
      const makesRoom = options.insertIfKeyless || options.truncate || nonBlank(options.preSql).length > 0;
      if (destinations.mode.mode === 'update' && definition.primaryKey.length === 0 && !makesRoom)
        throw noKey(plainName(destination.name));
    }
    if (!table) return;
    if (options.addColumns && own.length > 0) {
      const change = await planColumns(connection, table, widenSchemas(own), options.foldNames);
      requireNoStops(change);
      table = change.table;
      findings.push(
        ...change.statements.map((sql): Finding => ({ severity: 'note', message: `before the load: ${sql}` })),
      );
      const keepsRows = !destinations.mode.swap && !emptiesTable(options, destination.name);
      if (change.added.length > 0 && keepsRows && destinations.mode.mode === 'insert') {
        const message = `the rows that ${table.name} has will have NULL in ${listNames(change.added)}`;
        findings.push({ severity: 'warning', message, path: 'addColumns' });
      }
    }
    for (const { schema, wildcard } of own) {
      const mapping = mapColumns(destinations, table, catalog.tables[0] ?? undefined, schema, wildcard);
      requireKey(options, mapping.target);
      connection.checkMapping?.(mapping.target);
      columnCasts(mapping.target, mapping.target.columns, options.emptyAsNull, context.columns);
      findings.push(...lossFindings(connection, destinations, mapping));
      keyed &&= hasUniqueKey(mapping);
    }
    if (table.nonTransactional || destinations.dialect.commitStrategy === 'append') {
      const message = `${table.name} cannot roll back, so a slice that fails may leave rows behind`;
      findings.push({ severity: 'warning', message, path: `connection[${destination.entry}].table` });
    }
  };

  for (const { endpoint, members } of destinations.databases()) {
    await endpoint.use(async (connection) => {
      for (const destination of members) {
        try {
          await planTable(connection, destination);
        } catch (error) {
          findings.push(downgraded(destinations, destination, endpoint.finding(error, { path: 'column' })));
        }
      }
      if (destinations.mode.swap && options.refill) findings.push(...(await planRefill(connection, state, members)));
      if (!findings.some(({ severity }) => severity === 'error')) {
        const schema = await planTargetSchema(connection, destinations, state, source);
        findings.push(...schema.findings);
        script = schema.script;
      }
      findings.push(...(await findEmptied(connection, endpoint, destinations, catalog, members, datasets)));
      if (options.requireEmpty) findings.push(...(await occupied(connection, endpoint, destinations, state, members)));
      for (const line of (await connection.loadAdvice?.()) ?? []) advice.add(line);
    });
  }
  const delivery = describeDelivery(destinations, state, keyed, options.ledger);
  if (options.createTable) script ??= creations.map((sql) => `${sql};\n`).join('');
  return { ...delivery, state, script, findings: condense(findings, 200), advice: [...advice] };
}
