import { isAscii, isUtf8 } from 'node:buffer';
import { lexicon } from '@datax/plugin-mysql-common';
import { flatten, parseName, splitAtCommas, type Token, tokenize } from '@datax/plugin-rdbms-common';
import type { Query } from '../protocol/events.js';
import type { BinlogTable, Scope } from '../tables.js';

export interface Effect {
  kind: 'truncate' | 'altered';
  table: string;
}

/** Statements that begin so change no row and no column. */
const HARMLESS = new RegExp(
  '^(GRANT|REVOKE|ANALYZE|OPTIMIZE|REPAIR|FLUSH|INSTALL|UNINSTALL|SET (PASSWORD|DEFAULT)|RENAME USER' +
    '|(CREATE|DROP)( OR REPLACE)? TEMPORARY|CREATE TABLE IF NOT EXISTS|CREATE (DATABASE|SCHEMA))\\b',
);

/** Parts of an ALTER TABLE that change no row and no column. In these patterns, `_` is a quoted name or a value. */
const HARMLESS_CLAUSE = new RegExp(
  '^(ADD (CONSTRAINT (\\S+ )?)?(INDEX|KEY|UNIQUE|FULLTEXT|SPATIAL|VECTOR INDEX|CHECK)( .*)?' +
    '|(DROP CHECK|ALTER (INDEX|KEY|CHECK|CONSTRAINT)) .*|ALTER (COLUMN )?\\S+ (SET|DROP) DEFAULT.*|(EN|DIS)ABLE KEYS|FORCE' +
    '|(ADD|REORGANIZE|COALESCE|ANALYZE|CHECK|OPTIMIZE|REBUILD) PARTITION( .*)?' +
    '|( ?(ENGINE( =)? INNODB|(DEFAULT )?(CHARACTER SET|CHARSET|COLLATE)( =)? \\S+' +
    '|(ALGORITHM|LOCK|COMMENT|AUTO_INCREMENT|ROW_FORMAT|KEY_BLOCK_SIZE|STATS_\\w+)( =)? \\S+))*)$',
);

const wordsOf = (tokens: readonly Token[]): string => tokens.map(({ word }) => word || '_').join(' ');
const nameParts = (token: Token | undefined): string[] =>
  (token?.kind === 'name' ? (parseName(token.text) ?? []) : []).map(({ text }) => text);

const isKeyIndex = (table: BinlogTable, token: Token | undefined): boolean =>
  nameParts(token)[0]?.toLowerCase() === table.keyIndex?.toLowerCase();

const isNewList = (clause: Token[]): boolean => /^REORGANIZE .* VALUES IN /.test(wordsOf(flatten(clause)));

function isHarmlessClause(clause: Token[], table: BinlogTable): boolean {
  const words = wordsOf(clause);
  if (/^(DROP|RENAME) (INDEX|KEY) /.test(words)) return !clause.some((token) => isKeyIndex(table, token));
  if (/^DROP (FOREIGN KEY|CONSTRAINT) /.test(words)) return !table.cascades && !isKeyIndex(table, clause.at(-1));
  if (/^ADD (CONSTRAINT (\S+ )?)?FOREIGN KEY /.test(words)) return !/ CASCADE| SET NULL/.test(words);
  // To reorganize a list deletes the rows whose values it no longer has.
  return HARMLESS_CLAUSE.test(words) && !/ RENAME | PARTITION BY /.test(words) && !isNewList(clause);
}

/** What a statement in the log did to the followed tables. In any doubt, a table is `altered`. */
export function effectsOf(query: Query, scope: Scope): Effect[] {
  const { fold, tables } = scope;
  const isOurs = (database: string | undefined): boolean => fold(database ?? '') === fold(scope.database);
  const altered = (some: readonly BinlogTable[]): Effect[] =>
    some.map(({ name }) => ({ kind: 'altered', table: name }));
  const sql = query.text.toString();
  let tokens = tokenize(sql, lexicon(query.backslashEscapes ? [] : ['NO_BACKSLASH_ESCAPES']));
  if (wordsOf(tokens.slice(0, 2)) === 'SET STATEMENT')
    tokens = tokens.slice(tokens.findIndex(({ word }) => word === 'FOR') + 1);
  const head = wordsOf(tokens.slice(0, 8));
  if (tokens.length === 0 || HARMLESS.test(head)) return [];
  const isDefinition = /^(ALTER|CREATE|DROP|RENAME|TRUNCATE)\b/.test(head);

  // In another character set, a name may be spelt otherwise, and a byte of a character may look like a quote.
  if (!isAscii(query.text) && !(query.charset?.startsWith('utf8') && isUtf8(query.text))) {
    const lower = query.text.toString('latin1').toLowerCase();
    const mayName = (name: string): boolean => !isAscii(Buffer.from(name)) || lower.includes(name.toLowerCase());
    if (!isOurs(query.database) && !mayName(scope.database)) return [];
    return altered(tables.filter(({ name }) => !isDefinition || mayName(name)));
  }

  const named = (some: readonly Token[]): BinlogTable[] => {
    const names = some.flatMap((token) => {
      const [name, database = query.database] = nameParts(token).reverse();
      return name !== undefined && isOurs(database) ? fold(name) : [];
    });
    return tables.filter(({ name }) => names.includes(fold(name)));
  };
  /** The tokens after these first words, if the statement begins with them. */
  const after = (start: RegExp): Token[] | undefined => {
    const found = start.exec(`${head} `)?.[0];
    return found === undefined ? undefined : tokens.slice(found.split(' ').length - 1);
  };

  // Rows were written in the statement format. Views, triggers and functions may have led it to any table.
  if (!isDefinition) {
    const isNamed = flatten(tokens).some((token) => nameParts(token).slice(0, -1).some(isOurs));
    return isOurs(query.database) || isNamed ? altered(tables) : [];
  }
  const truncated = after(/^TRUNCATE (TABLE )?/);
  if (truncated) {
    const kind = query.temporary ? 'altered' : 'truncate';
    return named(truncated.slice(0, 1)).map(({ name }) => ({ kind, table: name }));
  }
  const database = after(/^(DROP|CREATE OR REPLACE) (DATABASE|SCHEMA) (IF EXISTS )?/);
  if (database) return isOurs(nameParts(database[0])[0]) ? altered(tables) : [];
  const listed = after(/^(DROP|RENAME) TABLES? /) ?? after(/^CREATE (OR REPLACE )?TABLE /)?.slice(0, 1);
  if (listed) return altered(named(listed));
  const index = after(/^(DROP|CREATE OR REPLACE (\w+ )?) ?INDEX (IF EXISTS )?/);
  if (index) return altered(named(index.slice(1)).filter((table) => isKeyIndex(table, index[0])));

  const alteration = after(/^ALTER (ONLINE |OFFLINE |IGNORE )*TABLE (IF EXISTS )?/);
  // What is left defines a view, a routine, a user or the like.
  if (!alteration) return [];
  const [subject, ...rest] = alteration;
  // With IGNORE, a new unique index deletes rows.
  const ignores = /^ALTER (\w+ )?IGNORE /.test(head);
  const others = rest.filter((_, at) => /^(RENAME|TO|AS|TABLE)$/.test(rest[at - 1]?.word));
  const isChanged = (table: BinlogTable): boolean =>
    ignores || rest.length === 0 || !splitAtCommas(rest).every((clause) => isHarmlessClause(clause, table));
  return altered([...new Set([...named([subject]).filter(isChanged), ...named(others)])]);
}
