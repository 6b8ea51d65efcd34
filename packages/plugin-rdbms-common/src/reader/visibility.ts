import type { Finding } from '@datax/core/plugin';
import type { Connection } from '../dialect/connection.js';
import type { Endpoint } from '../endpoint/endpoint.js';
import { tablesRead } from '../overlap/read-tables.js';
import { Resolver } from '../overlap/resolver.js';
import { splitList } from '../sql/lists.js';
import { nameInSql } from '../sql/names.js';
import { inGroups, withRows } from '../sql/round-trips.js';
import { readQueries } from './inputs.js';
import type { ReaderOptions } from './options.js';
import type { Precheck } from './precheck.js';
import { restrictionsOn } from './restrictions.js';
import type { TableSource } from './table-source.js';

const partial = (message: string, path: string, remedy: string): Finding => ({
  severity: 'error',
  message,
  path,
  fix: `${remedy} To copy only what is visible, set "visibleOnly": true (--visible-only in a copy).`,
});

/** The tables of which this user may read only some columns. */
async function partlyReadable(
  connection: Connection,
  endpoint: Endpoint,
  tables: TableSource[],
): Promise<TableSource[]> {
  if (!connection.hidesColumns) return tables.filter(({ table }) => table.columns.some(({ denied }) => denied));
  // The server refuses its own `*` to such a user.
  const probe = ({ table }: TableSource): string => `SELECT * FROM ${nameInSql(table)} WHERE 1 = 0`;
  const found: TableSource[] = [];
  for (const group of inGroups(tables)) {
    if (group.length > 1 && (await endpoint.succeeds(withRows(connection, group, probe)))) continue;
    for (const source of group) {
      await connection.query(probe(source)).catch((error) => {
        if (endpoint.classify(error).kind !== 'denied') throw error;
        found.push(source);
      });
    }
  }
  return found;
}

/** Row security in a query or a view fails when it is planned. In a routine it would fail only after `preSql`. */
async function hiddenRows(connection: Connection, endpoint: Endpoint, queries: string[]): Promise<Finding[]> {
  const resolver = await Resolver.open(connection);
  for (const table of resolver ? new Set((await tablesRead(resolver, queries)).inRoutines) : []) {
    if (!(await connection.dependencies?.hidesRows?.(table))) continue;
    const message = `row-level security hides rows of ${table.sqlName}, which a routine reads`;
    return [partial(message, endpoint.path, 'Use a role that sees every row.')];
  }
  return [];
}

async function restricted(connection: Connection, endpoint: Endpoint, queries: string[]): Promise<Finding[]> {
  const resolver = await Resolver.open(connection);
  return (resolver ? await restrictionsOn(resolver, queries) : []).map(({ message, fix, unknown }) => ({
    ...partial(message, endpoint.path, fix),
    severity: unknown ? 'warning' : 'error',
  }));
}

/** Adds an error for each source that this user would read only in part, without a word from the server. */
export async function checkVisibility(options: ReaderOptions, prechecks: Precheck[]): Promise<Precheck[]> {
  if (options.visibleOnly) return prechecks;
  const readsStar = splitList(options.column).includes('*');
  for (const [entry, precheck] of prechecks.entries()) {
    const { endpoint, tables, queries, findings } = precheck;
    if (findings.some(({ severity }) => severity === 'error')) continue;
    const mayCall =
      queries.length > 0 || tables.some(({ table }) => table.view) || `${options.where}${options.column}`.includes('(');
    await endpoint?.use(async (connection) => {
      for (const { name } of readsStar ? await partlyReadable(connection, endpoint, tables) : []) {
        const message = `this user may read only some columns of ${name}`;
        findings.push(partial(message, 'column', 'Grant SELECT on the table, or list the columns.'));
      }
      if (mayCall && connection.dependencies?.hidesRows) {
        findings.push(...(await hiddenRows(connection, endpoint, readQueries(options, precheck, entry))));
      }
      if (connection.dependencies?.restrictions) {
        findings.push(...(await restricted(connection, endpoint, readQueries(options, precheck, entry))));
      }
    });
  }
  return prechecks;
}
