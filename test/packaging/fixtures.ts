import { join } from 'node:path';
import type { JsonObject, LogicalType, Schema } from '@datax/core/plugin';
import type { ReaderFixture, Row, WriterFixture } from '@datax/plugin-testkit';
import { REPOSITORY } from '../support/index.js';

export const builtPlugin = async (folder: string) =>
  (await import(join(REPOSITORY, 'packages', folder, 'dist/index.js'))).default;

const hex = (text: string) => Buffer.from(text).toString('hex');

/** How an engine declares a type, and takes and prints a cell as hexadecimal, which no client escapes. */
export interface SqlSpelling {
  types: Partial<Record<LogicalType, string>>;
  put(hex: string, type: LogicalType): string;
  get(column: string, type: LogicalType): string;
}

const STANDARD = { integer: 'BIGINT', string: 'TEXT', date: 'DATE' };

export const mysqlSpelling: SqlSpelling = {
  types: {
    ...STANDARD,
    decimal: 'DECIMAL(30,6)',
    float: 'DOUBLE',
    bytes: 'BLOB',
    time: 'TIME(6)',
    datetime: 'DATETIME(6)',
  },
  put: (hex, type) => (type === 'bytes' ? `X'${hex}'` : `CONVERT(X'${hex}' USING utf8mb4)`),
  get: (column) => `HEX(CAST(${column} AS BINARY))`,
};

const POSTGRES_TYPES = { ...STANDARD, decimal: 'NUMERIC(30,6)', datetime: 'TIMESTAMP' };

export function postgresSpelling(more: SqlSpelling['types'] = {}): SqlSpelling {
  const types: SqlSpelling['types'] = { ...POSTGRES_TYPES, ...more };
  return {
    types,
    put: (hex, type) => (type === 'bytes' ? `'\\x${hex}'` : `convert_from('\\x${hex}', 'UTF8')::${types[type]}`),
    get: (column, type) => `encode(${type === 'bytes' ? column : `convert_to(${column}::text, 'UTF8')`}, 'hex')`,
  };
}

export const sqliteSpelling: SqlSpelling = {
  types: { ...STANDARD, bytes: 'BLOB' },
  put: (hex, type) => (type === 'bytes' ? `X'${hex}'` : `CAST(X'${hex}' AS TEXT)`),
  get: (column) => `iif(${column} IS NULL, NULL, hex(${column}))`,
};

interface SqlDatabase {
  jdbcUrl: string;
  username?: string;
  password?: string;
  sql(statements: string): Promise<string>;
}

/** Both fixtures of a SQL database, which is filled and read through its own client. */
export function sqlFixtures(database: () => Promise<SqlDatabase>, { types, put, get }: SqlSpelling) {
  let count = 0;
  let opened: Promise<SqlDatabase> | undefined;

  async function create(schema: Schema, rows: Row[]) {
    opened ??= database();
    const db = await opened;
    const table = `sample${++count}`;
    const literal = (cell: string | null, at: number) =>
      cell === null ? 'NULL' : put(schema[at].type === 'bytes' ? cell : hex(cell), schema[at].type);
    const values = rows.map((row) => `(${row.map(literal)})`);
    await db.sql(`CREATE TABLE ${table} (${schema.map(({ name, type }) => `${name} ${types[type]}`)}, PRIMARY KEY (id))
                  ${rows.length > 0 ? `; INSERT INTO ${table} VALUES ${values}` : ''}`);
    const common: JsonObject = { username: db.username, password: db.password, column: ['*'] };
    return { db, table, parameter: { ...common, connection: [{ jdbcUrl: db.jdbcUrl, table }] } };
  }

  const source: ReaderFixture['source'] = async ({ schema, rows }) => ({
    parameter: { ...(await create(schema, rows)).parameter, splitPk: 'id' },
  });
  const target: WriterFixture['target'] = async (schema) => {
    const { db, table, parameter } = await create(schema, []);
    const cell = (printed: string, at: number) =>
      printed === 'NULL' ? null : schema[at].type === 'bytes' ? printed : Buffer.from(printed, 'hex').toString();
    async function rows() {
      const text = await db.sql(`SELECT ${schema.map(({ name, type }) => get(name, type))} FROM ${table}`);
      return text ? text.split('\n').map((line) => line.split('\t').map(cell)) : [];
    }
    return { parameter, rows };
  };
  return { types: Object.keys(types) as LogicalType[], source, target };
}
