// The params of DataX 1.0's MySQL plugins, as options.
import { DataxError, type Json, type JsonObject } from '@datax/core/plugin';
import { quoteName } from './syntax.js';

type Params = Record<string, string | undefined>;

/** Text in quotes or a comment, or else one character. */
const TOKEN = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|`[^`]*`|\/\*.*?\*\/|./gs;

/** Splits SQL at a separator that stands outside quotes and brackets. */
function splitSql(sql: string | undefined, separator: string): string[] | undefined {
  if (sql === undefined) return undefined;
  const pieces = [''];
  let depth = 0;
  for (const [token] of sql.matchAll(TOKEN)) {
    depth += token === '(' ? 1 : token === ')' ? -1 : 0;
    if (token === separator && depth <= 0) pieces.push('');
    else pieces[pieces.length - 1] += token;
  }
  return pieces.map((piece) => piece.trim()).filter(Boolean);
}

function required(params: Params, key: string): string {
  const value = params[key];
  if (value !== undefined) return value;
  throw new DataxError('job', `the param "${key}" is not set`, {
    path: key,
    fix: `Add <param key="${key}" value="..."/>.`,
  });
}

/** `encoding` has no part in it: the connection is always utf8mb4. */
function jdbcUrlOf(params: Params): string {
  const ip = required(params, 'ip');
  const host = /:.*:/.test(ip) && !ip.startsWith('[') ? `[${ip}]` : ip;
  const query = params['mysql.params']?.replace(/^[?&]/, '');
  const database = encodeURIComponent(required(params, 'dbname'));
  return `jdbc:mysql://${host}:${params.port ?? 3306}/${database}${query ? `?${query}` : ''}`;
}

function parameterOf({ username, password }: Params, options: Record<string, Json | undefined>): JsonObject {
  const entries = Object.entries({ username, password, ...options });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as JsonObject;
}

export function readerFromXml(params: Params): JsonObject {
  const jdbcUrl = [jdbcUrlOf(params)];
  if (params.sql) return parameterOf(params, { connection: [{ jdbcUrl, querySql: [params.sql] }] });
  return parameterOf(params, {
    column: splitSql(params.columns, ',') ?? ['*'],
    where: params.where,
    connection: [{ jdbcUrl, table: splitSql(required(params, 'tables'), ',') ?? [] }],
  });
}

export function writerFromXml(params: Params): JsonObject {
  const table = required(params, 'table');
  return parameterOf(params, {
    writeMode: params.replace?.toLowerCase() === 'true' ? 'replace' : 'insert ignore',
    column: splitSql(params.colorder, ',') ?? ['*'],
    set: params.set,
    preSql: splitSql(params.pre, ';'),
    postSql: splitSql(params.post, ';'),
    connection: [{ jdbcUrl: jdbcUrlOf(params), table: [table.startsWith('`') ? table : quoteName(table)] }],
  });
}
