import {
  type CatalogMethods,
  DELETED,
  parseName,
  type Table,
  type TableColumn,
  VERSION,
} from '@datax/plugin-rdbms-common';
import type { Session } from './session.js';
import { quoteName, quoteText } from './syntax.js';
import { describeColumn } from './types.js';

export interface ClickHouseTable extends Table {
  engine: string;
  /** A materialized view takes the rows that are inserted. */
  feedsViews: boolean;
  /** Whole partitions can be moved into it, with the same result as an INSERT. */
  takesPartitions: boolean;
  /** SQL that names the tables whose rows it shows, if they are not its own. */
  definition?: string;
}

const KEEPS_ROWS = /^((Replicated|Shared)?MergeTree|\w*Log|Memory)$/;
/** A statement may have 256 KB. */
const NAMES_AT_ONCE = 500;

export async function describeQuery(session: Session, sql: string): Promise<TableColumn[]> {
  const rows = await session.run(`DESCRIBE TABLE (${sql}\n)`);
  return rows.map(([name, type]) => describeColumn(`${name}`, `${type}`, session.zone));
}

async function describeSome(session: Session, names: readonly string[]): Promise<Array<ClickHouseTable | undefined>> {
  const wanted = names.map((name) => parseName(name)?.map(({ text }) => text) ?? []);
  const databases = new Set(wanted.map((parts) => (parts.length > 1 ? quoteText(parts[0]) : 'currentDatabase()')));
  const where = (column: string): string =>
    `WHERE database IN (${[...databases]}) AND ${column} IN (${wanted.map((parts) => quoteText(parts.at(-1) ?? ''))})`;
  const tables = (await session.run(
    `SELECT database, name, database = currentDatabase(), engine, engine_full, sorting_key, length(dependencies_table),
     create_table_query${session.isModern ? ', total_rows, total_bytes, comment' : ''} FROM system.tables ${where('name')}`,
  )) as string[][];
  const all = await session.run(
    `SELECT database, table, name, type, default_kind, comment FROM system.columns ${where('table')}`,
  );
  return wanted.map((parts) => {
    const row = tables.find(([schema, name, isCurrent]) =>
      parts.length === 1 ? name === parts[0] && isCurrent === '1' : parts.join('\0') === `${schema}\0${name}`,
    );
    if (!row) return undefined;
    const [schema, name, , engine, clauses, sorting, views, definition, rows, bytes, comment] = row;
    const columns = all
      .filter((column) => column[0] === schema && column[1] === name)
      .map(([, , column, type, kind, remark]): TableColumn => {
        const generated = (kind !== '' && kind !== 'DEFAULT') || undefined;
        const described = describeColumn(`${column}`, `${type}`, session.zone);
        return { ...described, generated, hidden: generated, comment: remark || undefined };
      });
    const sortedBy = sorting
      // Newer servers keep the brackets around a single column.
      .replace(/^\((.*)\)$/, '$1')
      .split(', ')
      .map((item) => parseName(item)?.[0].text ?? item);
    const sortKey = sortedBy.filter((item) => columns.some((column) => column.name === item && !column.unordered));
    const view = engine.endsWith('View') || undefined;
    const [, behind, behindName] = /^(?:Distributed\([^,]+, |Buffer\()'?([^,']*)'?, '?([^,')]+)/.exec(clauses) ?? [];
    const shown = behindName && `SELECT * FROM ${quoteName(behind || schema)}.${quoteName(behindName)}`;
    const sqlName = `${quoteName(schema)}.${quoteName(name)}`;
    const hasVersions =
      clauses.startsWith(`ReplacingMergeTree(${VERSION})`) && columns.some((column) => column.name === DELETED);
    return {
      currentRows: hasVersions ? `(SELECT * FROM ${sqlName} FINAL WHERE ${DELETED} = 0)` : undefined,
      ...{ sqlName, schema, name, columns, comment: comment || undefined },
      // The PRIMARY KEY of ClickHouse is not unique.
      ...{ primaryKey: [], indexes: [], sortKey, versionKey: hasVersions ? sortedBy : undefined },
      ...{ estimatedRows: Number(rows) || undefined, estimatedBytes: Number(bytes) || undefined },
      ...{
        engine,
        view,
        definition: view ? definition.replace(/^(CREATE MATERIALIZED VIEW \S+) TO /, '$1 FROM ') : shown,
        feedsViews: views !== '0',
      },
      dropsRows: !KEEPS_ROWS.test(engine) || / TTL /.test(clauses),
      takesPartitions: engine === 'MergeTree' && views === '0' && clauses.includes('ORDER BY'),
    };
  });
}

export function catalogMethods(session: Session): CatalogMethods {
  const describeTables = async (names: readonly string[]): Promise<Array<ClickHouseTable | undefined>> => {
    const tables: Array<ClickHouseTable | undefined> = [];
    for (let at = 0; at < names.length; at += NAMES_AT_ONCE) {
      tables.push(...(await describeSome(session, names.slice(at, at + NAMES_AT_ONCE))));
    }
    return tables;
  };
  const list = async (condition: string): Promise<string[]> => {
    const where = `database = currentDatabase() AND name NOT LIKE '.inner%' AND ${condition}`;
    return (await session.run(`SELECT name FROM system.tables WHERE ${where} ORDER BY name`)).map(
      ([name]) => `${name}`,
    );
  };
  const HOLDS_ROWS = "match(engine, '(MergeTree|Log|Memory)$')";
  const none = async (): Promise<never[]> => [];
  return {
    describeTables,
    describeQuery: (sql) => describeQuery(session, sql),
    // Reading from a queue's engine would consume it, and a Distributed table repeats the rows of others.
    listTables: () => list(HOLDS_ROWS),
    listUncopied: async (tables, wholeSchema) => [
      ...tables.map(({ name }) => `the engine and keys of ${name}`),
      ...(wholeSchema ? await list(`NOT ${HOLDS_ROWS}`) : []),
    ],
    async serverIdentity() {
      const old = "SELECT hostName(), metadata_path FROM system.databases WHERE name = 'system'";
      return (await session.run(session.isModern ? 'SELECT hostName(), serverUUID()' : old)).join();
    },
    dependencies: {
      lexicon: { comment: /--[^\n]*|\/\*.*?\*\//, text: /'(?:[^'\\]|\\.)*'/, quotedName: /`[^`]*`|"[^"]*"/ },
      relations: async (names) =>
        (await describeTables(names)).map((table) => {
          if (!table) return undefined;
          const { sqlName, schema, definition: sql } = table;
          return { name: sqlName, sqlName, schema, definition: sql ? { sql } : undefined };
        }),
      ...{ routines: none, triggers: none, foreignKeys: none },
    },
  };
}
