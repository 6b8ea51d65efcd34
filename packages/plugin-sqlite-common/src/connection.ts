import type { Connection, ConnectOptions, QueryResult } from '@datax/plugin-rdbms-common';
import { describeQuery, describeTables, listTables, listUncopied } from './catalog/tables.js';
import type { DatabaseFile } from './database-file.js';
import { readBatches } from './read/read-batches.js';
import { type StoredValue, selectValues } from './read/select-values.js';
import { syntax } from './syntax.js';
import { arrivingColumn } from './write/bound-values.js';
import { createTable } from './write/create-table.js';
import { checkTargets, openLoader } from './write/loader.js';
import { swapperOf } from './write/swapper.js';

function printed(value: StoredValue): string | null {
  if (typeof value === 'string') return Buffer.from(value, 'hex').toString();
  if (typeof value !== 'object') return `${value}`;
  return value && Buffer.from(new Uint8Array(value)).toString();
}

async function select(file: DatabaseFile, sql: string): Promise<QueryResult> {
  const width = await file.use((database) => database.prepare(sql).columns().length);
  const cursor = await selectValues(file, sql, width);
  try {
    return { rows: Array.from(cursor.rows, (row) => row.map(printed)), affected: 0 };
  } finally {
    cursor.stop();
  }
}

async function change(file: DatabaseFile, sql: string): Promise<QueryResult> {
  await file.change(sql);
  if (!/^\s*(INSERT|UPDATE|DELETE)\b/i.test(sql)) return { rows: [], affected: 0 };
  const [{ affected }] = await file.rows<{ affected: number }>('SELECT changes() AS affected');
  return { rows: [], affected };
}

export function connectionOf(file: DatabaseFile, role: ConnectOptions['role']): Connection {
  return {
    syntax,
    async query(sql) {
      if (role !== 'script') return /^\s*(SELECT|WITH)\b/i.test(sql) ? select(file, sql) : change(file, sql);
      file.script(sql);
      return { rows: [], affected: 0 };
    },
    close: async () => file.close(),

    describeTables: (names) => describeTables(file, names),
    describeQuery: (sql) => describeQuery(file, sql),
    listTables: () => listTables(file),
    listUncopied: (tables, wholeSchema) => listUncopied(file, tables, wholeSchema),
    whereabouts: async () =>
      `${(await select(file, "SELECT file FROM pragma_database_list WHERE name = 'main'")).rows}`,
    async checkSyntax(sql) {
      // Many pragmas take effect as they are parsed.
      if (!/^\s*PRAGMA\b/i.test(sql)) await file.use((database) => database.prepare(sql));
    },

    read: (request, task) => readBatches(file, request, task),

    openLoader: (target) => openLoader(file, target),
    checkTargets: (targets) => checkTargets(file, targets),
    createTable,
    truncations: async (tables) => [
      'BEGIN IMMEDIATE',
      'PRAGMA defer_foreign_keys = ON',
      ...tables.map(({ sqlName }) => syntax.truncate(sqlName)),
      'COMMIT',
    ],
    storageOf: arrivingColumn,
    swapper: swapperOf(file),
  };
}
