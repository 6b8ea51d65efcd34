import type { Logger } from '@datax/core/plugin';
import type { Connection } from '@datax/plugin-rdbms-common';
import { describeQuery } from './catalog/column-types.js';
import { describeTables, listTables, listUncopied } from './catalog/tables.js';
import { isServerError } from './errors.js';
import { copyOut } from './read/copy-out.js';
import { syntax } from './syntax.js';
import { beginLoad, endWriterOf, holdSnapshot, joinSnapshot, transactionId, wasCommitted } from './transactions.js';
import { parseMessages } from './wire/messages.js';
import type { Session } from './wire/session.js';
import { storageOf } from './write/cell-rules.js';
import { createTable } from './write/create-table.js';
import { openLoader } from './write/loader.js';
import { continueSequences } from './write/sequences.js';
import { swapperOf } from './write/swapper.js';
import { checkTargets } from './write/target-checks.js';
import { truncations } from './write/truncate.js';

export function connectionOf(session: Session, log: Logger): Connection {
  const { wire } = session;
  let loaders = 0;
  let claimed: string | undefined;
  return {
    syntax,
    async query(sql) {
      const { rows, counts } = await wire.query(sql);
      return { rows, affected: counts.at(-1) ?? 0 };
    },
    async queryAll(statements) {
      const { results, counts } = await wire.query(statements.join('\n;'));
      return results.map((rows, at) => ({ rows, affected: counts[at] }));
    },
    close: () => wire.close(),

    describeTables: (names) => describeTables(session, names),
    describeQuery: (sql) => describeQuery(wire, sql),
    listTables: () => listTables(wire),
    listUncopied: (tables, wholeSchema) => listUncopied(wire, tables, wholeSchema),
    whereabouts: async () =>
      `${await wire.value("SELECT extract(epoch FROM pg_postmaster_start_time()) || ' ' || current_database()")}`,
    async checkSyntax(sql) {
      await wire.send(parseMessages(sql)).catch((error) => {
        // Several statements in one text are refused here only once all of them have parsed.
        if (!isServerError(error) || error.routine !== 'exec_parse_message') throw error;
      });
    },

    read: (request, task) => copyOut(wire, request, task),
    holdSnapshot: () => holdSnapshot(wire),
    joinSnapshot: (token) => joinSnapshot(wire, token),

    openLoader: (target) => openLoader(wire, target, `_datax_load_${++loaders}`),
    checkTargets: (targets) => checkTargets(wire, targets),
    beginLoad: () => beginLoad(wire, claimed),
    async claim(name, takeOver) {
      if (takeOver) await endWriterOf(wire, name);
      claimed = name;
    },
    transactionId: () => transactionId(session),
    wasCommitted: (id) => wasCommitted(session, id),

    createTable,
    truncations: (tables) => truncations(wire, tables),
    storageOf,
    afterLoad: (tables) => continueSequences(wire, tables, log),
    swapper: swapperOf(wire),
  };
}
