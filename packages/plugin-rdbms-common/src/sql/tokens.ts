import { DataxError } from '@datax/core/plugin';
import type { Lexicon } from '../dialect/dependencies.js';

const MAX_DEPTH = 1000;

export interface Token {
  /** A `name` includes its qualifiers. A `group` is all that stands in a pair of parentheses. */
  kind: 'name' | 'text' | 'symbol' | 'group';
  text: string;
  /** A symbol, or an unquoted name in upper case. Otherwise empty. */
  word: string;
  start: number;
  end: number;
  items: Token[];
}

/** Splits SQL into nested tokens, without its comments. It accepts SQL that is not valid. */
export function tokenize(sql: string, { comment, text, quotedName }: Lexicon): Token[] {
  const part = `(?:${quotedName.source}|[\\w$\\u0080-\\uffff]+)`;
  const pattern = `(?<comment>${comment.source})|(?<text>${text.source})|(?<name>${part}(?:\\s*\\.\\s*${part})*)|\\S`;
  const root: Token[] = [];
  const open: Token[] = [];
  for (const { 0: found, index: start, groups = {} } of sql.matchAll(new RegExp(pattern, 'gs'))) {
    if (groups.comment) continue;
    const end = start + found.length;
    const closed = found === ')' && open.pop();
    if (closed) {
      closed.end = end;
      continue;
    }
    const kind = groups.text ? 'text' : groups.name ? 'name' : found === '(' ? 'group' : 'symbol';
    const word = kind === 'symbol' || /^\w+$/.test(found) ? found.toUpperCase() : '';
    const token: Token = { kind, text: found, word, start, end, items: [] };
    (open.at(-1)?.items ?? root).push(token);
    if (kind === 'group' && open.push(token) > MAX_DEPTH) {
      throw new DataxError('job', `the SQL is nested past the limit of ${MAX_DEPTH} parentheses`);
    }
  }
  return root;
}

/** The SQL from the first of these tokens to the last. */
export const sourceText = (sql: string, tokens: readonly Token[]): string =>
  tokens.length > 0 ? sql.slice(tokens[0].start, tokens[tokens.length - 1].end) : '';

/** The items of a list. An empty list has none. */
export function splitAtCommas(tokens: readonly Token[]): Token[][] {
  const items: Token[][] = tokens.length > 0 ? [[]] : [];
  for (const token of tokens) token.word === ',' ? items.push([]) : items[items.length - 1].push(token);
  return items;
}

/** The tokens, each followed by all that it holds. */
export const flatten = (tokens: readonly Token[]): Token[] =>
  tokens.flatMap((token) => [token, ...flatten(token.items)]);

export const hasWord = (tokens: readonly Token[], word: string): boolean =>
  tokens.some((token) => token.word === word || hasWord(token.items, word));

/** What a `text` token stands for, apart from escapes with a backslash. */
export function unquoteText({ text }: Token): string {
  const tag = /^\$[^$]*\$/.exec(text)?.[0];
  return tag ? text.slice(tag.length, -tag.length) : text.slice(text.indexOf("'") + 1, -1).replaceAll("''", "'");
}

/** The token as the name of a table. SQLite takes a string for one. */
export function tableName(token: Token | undefined): string | undefined {
  if (token?.kind === 'text') return `"${unquoteText(token).replaceAll('"', '""')}"`;
  return token?.kind === 'name' ? token.text : undefined;
}

/** The SQL that the statement at `at` runs from a string, as `DO`, `EXECUTE` and `PREPARE` do. */
export function embeddedSql(tokens: readonly Token[], at: number): string | undefined {
  if (!['DO', 'EXEC', 'EXECUTE', 'PREPARE'].includes(tokens[at].word)) return undefined;
  const end = tokens.slice(at, at + 4).findIndex(({ word }) => word === ';');
  const near = tokens.slice(at, at + (end < 0 ? 4 : end)).flatMap((token) => [token, ...token.items]);
  const text = near.find(({ kind }) => kind === 'text');
  return text && unquoteText(text);
}
