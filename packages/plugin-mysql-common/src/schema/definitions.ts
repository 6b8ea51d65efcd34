// What is common to the statements that SHOW CREATE gives.
import { flatten, type Grammar, parseName, type Token, tokenize } from '@datax/plugin-rdbms-common';
import { lexicon } from '../syntax.js';

/** Definitions are read and run under the same settings, so that they mean the same. */
export const SETTINGS =
  "SET NAMES utf8mb4, time_zone = '+00:00', foreign_key_checks = 0," +
  " sql_mode = 'STRICT_ALL_TABLES,ALLOW_INVALID_DATES,NO_AUTO_VALUE_ON_ZERO,NO_ENGINE_SUBSTITUTION'";

const ESCAPES: Record<string, string> = { 0: '\0', b: '\b', n: '\n', r: '\r', t: '\t', Z: '\x1a' };

export const grammar: Grammar = {
  lexicon: lexicon([]),
  functions: {
    ...{ current_timestamp: 'now', now: 'now', curdate: 'today', utc_timestamp: 'utcNow', utc_date: 'utcToday' },
    ...{ uuid: 'uuid', concat: 'concat', coalesce: 'coalesce', ifnull: 'coalesce', if: 'case', abs: 'abs' },
    ...{ lower: 'lower', lcase: 'lower', upper: 'upper', ucase: 'upper', char_length: 'length', trim: 'trim' },
  },
  phrases: {},
  unquote: ({ text }) =>
    text.slice(1, -1).replace(/''|\\(.)/gs, (_, escaped?: string) => (escaped ? (ESCAPES[escaped] ?? escaped) : "'")),
  ignoresCase: (collation) => collation.endsWith('_ci'),
};

/** The names in a statement that begin with this database, or with a table or alias of its name. */
export function qualifiedNames(sql: string, database: string): Array<Token & { parts: string[] }> {
  return flatten(tokenize(sql, grammar.lexicon))
    .map((token) => ({
      ...token,
      parts: (token.kind === 'name' && parseName(token.text)?.map(({ text }) => text)) || [],
    }))
    .filter(({ parts }) => parts.length > 1 && parts[0] === database);
}

/** The server names the database in some definitions. Left there, it would tie the copy to the source. */
export function withoutDatabase(sql: string, database: string, objects: ReadonlySet<string>): string {
  const names = qualifiedNames(sql, database);
  const mayBeTable = objects.has(database) && names.every(({ parts }) => parts.length === 2);
  let result = sql;
  for (const { start, text, parts, end } of names.toReversed()) {
    const isObject = objects.has(parts[1]) && (!mayBeTable || sql[end] === '(' || /val\($/.test(sql.slice(0, start)));
    if (parts.length > 2 || isObject)
      result = result.slice(0, start) + text.replace(/^(`(?:[^`]|``)*`|[^.]*)\./, '') + result.slice(end);
  }
  return result;
}
