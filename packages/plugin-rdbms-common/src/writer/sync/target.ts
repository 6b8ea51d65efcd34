// An SQL database as the target of `datax sync`.
import {
  ByteWriter,
  type Context,
  DataxError,
  isDataxError,
  type SyncTable,
  type SyncTarget,
} from '@datax/core/plugin';
import type { Connection } from '../../dialect/connection.js';
import type { Dialect } from '../../dialect/dialect.js';
import { DELETED, type SyncMethods, VERSION } from '../../dialect/sync.js';
import type { Table } from '../../dialect/table.js';
import { plainEndpoint } from '../../endpoint/browse.js';
import { closeOnAbort, type Endpoint } from '../../endpoint/endpoint.js';
import { addressOf } from '../../endpoint/login-options.js';
import { listNames } from '../../sql/columns.js';
import { nameInSql } from '../../sql/names.js';
import { queryAll, withRows } from '../../sql/round-trips.js';
import { definitionOf, planAlteration } from './alter.js';
import { Cascades } from './cascade.js';
import { asVersions, inPlace } from './row-store.js';
import { STATE_TABLE, transactionalState, versionedState } from './state-table.js';
import { TableWriter } from './table-writer.js';

async function requireFit(methods: SyncMethods, pairs: Array<[SyncTable, Table]>): Promise<void> {
  for (const [{ key }, table] of pairs) {
    if (methods.versioned ? methods.versioned.fits(table, key) : !table.nonTransactional && !table.view) continue;
    const lack = methods.versioned ? `keep the latest ${VERSION} and ${DELETED} of each key` : 'roll back';
    throw new DataxError('job', `the target's ${table.name} cannot ${lack}`, {
      fix: `Let the sync create it: DROP TABLE ${nameInSql(table)};`,
    });
  }
  const rules = pairs.length > 0 ? await methods.activeRules(pairs.map(([, table]) => table)) : [];
  if (rules.length === 0) return;
  throw new DataxError(
    'job',
    `in the target, ${listNames(rules)} would act on rows that the source has already settled`,
    {
      fix: (await methods.bypassRules()) ? 'Drop them.' : 'Drop them, or let this user set session_replication_role.',
    },
  );
}

async function targetOn(connection: Connection, methods: SyncMethods, endpoint: Endpoint): Promise<SyncTarget> {
  const { context, dialect } = endpoint;
  const { versioned } = methods;
  const takesForeignKeys = await methods.bypassRules();
  const session = { connection, context, scratch: new ByteWriter(), warned: new Set<string>() };
  const state = versioned ? versionedState(connection, versioned) : transactionalState(connection, endpoint);
  const writers = new Map<string, TableWriter>();
  const cascades = new Cascades(connection, writers);
  const stopWatching = closeOnAbort(connection, context.signal);

  const existing = async (tables: readonly SyncTable[]): Promise<Array<[SyncTable, Table]>> => {
    const found = tables.length > 0 ? await connection.describeTables(tables.map(({ target }) => target)) : [];
    return found.flatMap((table, at) => (table ? [[tables[at], table]] : []));
  };
  const run = async (statements: readonly string[]): Promise<void> => {
    for (const statement of statements) {
      context.log.info(`In the target: ${statement}`);
      await connection.query(statement);
    }
  };
  const plan = (table: Table, from: SyncTable, to: SyncTable, forced: boolean): Promise<string[] | undefined> => {
    // The table shows whether its copy folded the names.
    const folds =
      Boolean(dialect.foldsNames) &&
      to.schema[0].native?.engine !== table.columns[0].native?.engine &&
      !table.columns.some(({ name }) => /[A-Z]/.test(name));
    return planAlteration({ folds, connection, methods, settings: context.columns, table, from, to, forced });
  };
  const explained =
    <Args extends unknown[], Result>(doing: string, work: (...args: Args) => Promise<Result>) =>
    (...args: Args): Promise<Result> =>
      work(...args).catch((error) => {
        throw isDataxError(error) ? error : endpoint.explain(error, { doing });
      });
  const writing =
    <Args extends unknown[]>(work: (writer: TableWriter, ...args: Args) => Promise<void>) =>
    async ({ name }: SyncTable, ...args: Args): Promise<void> => {
      const writer = writers.get(name) as TableWriter;
      await work(writer, ...args).catch((error) => {
        const { kind, message } = endpoint.classify(error);
        if (kind === 'dirty' || kind === 'duplicate' || kind === 'foreignKey') throw writer.refused(message);
        throw isDataxError(error) ? error : endpoint.explain(error, { doing: `writing to ${name} failed` });
      });
    };
  const keeping = `cannot keep the position in ${STATE_TABLE}`;

  return {
    recovery: versioned ? 'repair' : 'atomic',
    // With the source's partitions, the target would have no place for the rows of its next one.
    copyOptions: dialect.copiesSchema
      ? { omit: ['triggers', 'partitions', ...(takesForeignKeys ? [] : ['foreignKeys'])] }
      : {},
    readState: explained(keeping, state.readState),
    begin: explained(keeping, state.begin),
    commit: explained('the commit failed', state.commit),
    rollback: explained('the rollback failed', state.rollback),

    occupied: explained('cannot read the target', async (tables) => {
      const pairs = await existing(tables);
      await requireFit(methods, pairs);
      const probe = ([, table]: [SyncTable, Table]): string => `SELECT 1 AS one FROM ${nameInSql(table)} LIMIT 1`;
      return (await withRows(connection, pairs, probe)).map(([table]) => table);
    }),
    beforeCopy: explained('cannot create a table', async (tables) => {
      if (!versioned) return;
      const present = (await existing(tables)).map(([table]) => table);
      for (const table of tables.filter((one) => !present.includes(one)))
        await queryAll(connection, versioned.createTable(definitionOf(table)));
    }),
    checkAlter: explained('cannot read the target', async (from, to) => {
      for (const [, table] of await existing([to])) await plan(table, from, to, false);
    }),
    alter: explained('cannot change a table as the source has', async (from, to, forced) => {
      const [table] = await connection.describeTables([to.target]);
      if (!table) return false;
      const statements = await plan(table, from, to, forced);
      try {
        if (statements) return await run(statements).then(() => true);
      } catch (error) {
        // The server may know no cast between the types, or the old rows may not fit.
        const { message } = endpoint.explain(error, { doing: `cannot change ${table.name} as the source has` });
        if (endpoint.isTransient(error) || context.signal.aborted || endpoint.classify(error).kind === 'denied')
          throw error;
        if (!forced)
          throw new DataxError('job', message, { fix: `Pass --resync ${to.name}, which makes the table anew.` });
        context.log.warn(message);
      }
      await run([`DROP TABLE ${nameInSql(table)}`]);
      return false;
    }),
    dropStatement: explained('cannot read the target', async (table) => {
      const [pair] = await existing([table]);
      return pair && `DROP TABLE ${nameInSql(pair[1])}`;
    }),

    open: explained('cannot read the target', async (tables) => {
      const pairs = await existing(tables);
      const gone = tables.filter((table) => !pairs.some(([one]) => one === table)).map(({ name }) => name);
      if (gone.length > 0)
        throw new DataxError('job', `the target has lost ${listNames(gone)}`, { fix: `Pass --resync ${gone}.` });
      await requireFit(methods, pairs);
      writers.clear();
      for (const [source, table] of pairs) {
        const store = versioned ? asVersions(connection, table, versioned) : inPlace(connection, table);
        writers.set(source.name, new TableWriter(session, source, table, store));
      }
    }),
    apply: writing((writer, changes) => writer.apply(changes)),
    clear: writing((writer) => writer.store.clear()),
    cascade: writing((writer, key, before, after) => cascades.run(writer, key, before, after)),

    drop: explained(`cannot drop ${STATE_TABLE}`, async (tables) => {
      await connection.afterLoad?.((await existing(tables)).map(([, table]) => table));
      await connection.query(`DROP TABLE ${STATE_TABLE}`);
    }),
    close() {
      stopWatching();
      return connection.close();
    },
  };
}

export async function openSync(dialect: Dialect, location: string, context: Context): Promise<SyncTarget> {
  const endpoint = plainEndpoint(dialect, addressOf(dialect, location), 'writer', context);
  const connection = await endpoint.connect();
  try {
    if (!connection.sync) throw new DataxError('job', `this ${dialect.title} server cannot be the target of a sync`);
    return await targetOn(connection, connection.sync, endpoint);
  } catch (error) {
    await connection.close();
    throw endpoint.explain(error);
  }
}
