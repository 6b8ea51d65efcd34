import { DataxError } from '@datax/core/plugin';
import type { Address, Connection, ConnectOptions, QueryResult, TableColumn } from '@datax/plugin-rdbms-common';
import { baseType } from './catalog/columns.js';
import { columnOfField } from './catalog/fields.js';
import { describeTables, listTables, listUncopied, withSessionTraits } from './catalog/tables.js';
import { type Answer, describe, query, queryAll } from './protocol/commands.js';
import { type Field, ServerError } from './protocol/packets.js';
import { read } from './read/read.js';
import { replicaProblem } from './read/replica.js';
import { holdSnapshot, joinSnapshot } from './read/snapshot.js';
import { openSession, type Session } from './session/session.js';
import { syntax } from './syntax.js';
import { parseUrl } from './url.js';
import { claimer } from './write/claim.js';
import { createIndexes, createTable, losses } from './write/create-table.js';
import { checkTargets, loadAdvice, openLoader } from './write/loader.js';
import { swapperOf } from './write/swap.js';
import { truncations } from './write/truncate.js';

/** An unknown command, a statement of a kind that cannot be prepared, or too many prepared already. */
const CANNOT_PREPARE = [1047, 1295, 1461];

const resultOf = ({ rows, affectedRows }: Answer): QueryResult => ({ rows, affected: affectedRows });

async function describeQuery(session: Session, sql: string): Promise<TableColumn[]> {
  let fields: Field[];
  try {
    fields = await describe(session.wire, sql);
  } catch (error) {
    if (!(error instanceof ServerError && CANNOT_PREPARE.includes(error.errno))) throw error;
    ({ fields } = await query(session.wire, `SELECT * FROM (${sql}\n) described LIMIT 0`));
  }
  if (fields.length === 0) {
    throw new DataxError('job', 'the server cannot tell the columns of this statement without running it', {
      fix: 'Use a SELECT. Have a procedure fill a table, and read that.',
    });
  }
  return withSessionTraits(session, fields.map(columnOfField));
}

export async function connect(address: Address, options: ConnectOptions, signal: AbortSignal): Promise<Connection> {
  const session = await openSession(address, options, signal);
  const { wire, server, login } = session;
  const { multipleStatements } = parseUrl(address.jdbcUrl);
  const assignments = typeof options.options.set === 'string' ? options.options.set : undefined;
  return {
    syntax,
    query: async (sql) => resultOf(await query(wire, sql)),
    queryAll: login.url.multipleStatements
      ? async (statements) => (await queryAll(wire, statements.join(';\n'))).map(resultOf)
      : undefined,
    close: async () => wire.close(),

    describeTables: (names) => describeTables(session, names),
    describeQuery: (sql) => describeQuery(session, sql),
    listTables: () => listTables(session),
    listUncopied: (tables, wholeSchema) => listUncopied(session, tables, wholeSchema),
    // The end of a UUID is the server's network address, and a random number that it draws once.
    whereabouts: async () => `${(await query(wire, 'SELECT @@hostname, RIGHT(UUID(), 17)')).rows[0]}`,
    async checkSyntax(sql) {
      // Only a single statement can be prepared.
      if (!(multipleStatements && sql.includes(';'))) await describe(wire, sql);
    },

    read: (request, task) => read(session, request, task),
    replicaProblem: () => replicaProblem(session),
    holdSnapshot: (tables) => holdSnapshot(wire, tables),
    joinSnapshot: (token) => joinSnapshot(wire, token),

    openLoader: async (target) => openLoader(session, target, assignments),
    checkTargets: (targets) => checkTargets(session, targets, assignments),
    loadAdvice: async () => loadAdvice(session),
    claim: claimer(wire),
    createTable: (definition) => createTable(definition, server),
    createIndexes,
    truncations: (tables) => truncations(wire, tables),
    losses: (source, columns) => losses(source, columns, server),
    storageOf: (column) => ({
      padded: baseType(column) === 'char' || baseType(column) === 'binary',
      cutsFraction:
        server.modes.includes('TIME_TRUNCATE_FRACTIONAL') ||
        (server.mariadb && !server.modes.includes('TIME_ROUND_FRACTIONAL')),
    }),
    swapper: swapperOf(wire),
  };
}
