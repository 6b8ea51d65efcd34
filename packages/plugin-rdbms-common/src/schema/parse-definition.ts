// Reads CREATE TABLE, CREATE INDEX and constraints as servers print or store them.

import type { ColumnSchema, Formula, IndexPart, IndexSchema, TableSchema } from '../dialect/schema.js';
import { parseName } from '../sql/names.js';
import { sourceText, splitAtCommas, type Token, tableName, tokenize } from '../sql/tokens.js';
import { type Grammar, readFormula } from './parse-expression.js';

const CONSTRAINT_WORDS = ['CONSTRAINT', 'PRIMARY', 'UNIQUE', 'CHECK', 'FOREIGN'];
const ACTION = /\bON (DELETE|UPDATE) (CASCADE|RESTRICT|NO ACTION|SET NULL|SET DEFAULT)/g;

const nameParts = (token?: Token): string[] => parseName(tableName(token) ?? '')?.map(({ text }) => text) ?? [];
const plain = (token?: Token): string => nameParts(token).at(-1) ?? '';
const names = (group?: Token): string[] => splitAtCommas(group?.items ?? []).map(([first]) => plain(first));
const words = (tokens: readonly Token[]): string => tokens.map(({ word }) => word || '?').join(' ');
const position = (tokens: readonly Token[], word: string): number => tokens.findIndex((token) => token.word === word);
const firstGroup = (tokens: readonly Token[]): number => tokens.findIndex(({ kind }) => kind === 'group');

/** Adds what one statement says to a table's schema. */
export class DefinitionReader {
  readonly tokens: Token[];

  constructor(
    private readonly sql: string,
    private readonly grammar: Grammar,
    private readonly table: TableSchema,
  ) {
    this.tokens = tokenize(sql, grammar.lexicon);
  }

  /** The columns and constraints of a CREATE TABLE. */
  items(): Token[][] {
    return splitAtCommas(this.tokens[firstGroup(this.tokens)]?.items ?? []);
  }

  text(tokens: readonly Token[]): string {
    return sourceText(this.sql, tokens);
  }

  item(tokens: Token[]): void {
    if (!CONSTRAINT_WORDS.includes(tokens[0].word)) this.column(tokens);
    else this.clauses(tokens);
  }

  /** `rest` begins with the list of parts. */
  index(name: string, unique: boolean, [list, ...rest]: Token[], sql = this.sql): IndexSchema {
    const where = position(rest, 'WHERE');
    const index: IndexSchema = { name, sql, unique, parts: [] };
    index.parts = splitAtCommas(list.items).map((part) => this.part(part, index));
    if (where >= 0) index.where = this.formula(rest.slice(where + 1));
    if (words(rest).includes('NULLS NOT DISTINCT')) index.refusal = 'the target takes NULLs in a key for distinct';
    this.table.indexes.push(index);
    return index;
  }

  createIndex(name: string): IndexSchema {
    return this.index(name, this.tokens[1].word === 'UNIQUE', this.tokens.slice(firstGroup(this.tokens)));
  }

  private formula(tokens: Token[]): Formula {
    return readFormula(this.sql, this.grammar, tokens);
  }

  private part(tokens: Token[], index: IndexSchema): IndexPart {
    const end = tokens.findIndex(({ word }, at) => at > 0 && ['COLLATE', 'ASC', 'DESC', 'NULLS'].includes(word));
    const [body, rest] = end < 0 ? [tokens, []] : [tokens.slice(0, end), tokens.slice(end)];
    const prefix =
      body.length === 2 && /^`.*`\(\d+\)$/s.test(this.text(body)) ? Number(body[1].items[0].text) : undefined;
    // An operator class for patterns changes no result.
    const value = prefix || body.at(-1)?.word.endsWith('_PATTERN_OPS') ? body.slice(0, -1) : body;
    const collation = rest[0]?.word === 'COLLATE' ? plain(rest[1]) : undefined;
    if (collation && index.unique && !/^(binary|nocase|c|posix)$/i.test(collation)) {
      index.refusal = `the target lacks the collation ${collation}`;
    }
    return {
      ...this.formula(value),
      prefix,
      descending: position(rest, 'DESC') >= 0,
      ignoresCase: collation === undefined ? undefined : this.grammar.ignoresCase(collation),
    };
  }

  private column([name, ...rest]: Token[]): void {
    const column: ColumnSchema = { name: plain(name) };
    this.table.columns.push(column);
    /** A literal with its sign or prefix, or a call. */
    const value = (at: number): Formula => {
      let end = at + (rest[at]?.kind === 'symbol' ? 2 : 1);
      while (rest[end] && rest[end].start === rest[end - 1].end) end++;
      return this.formula(rest.slice(at, end));
    };
    for (const [at, { word }] of rest.entries()) {
      const next = rest[at + 1];
      if (word === 'DEFAULT' && rest[at - 1]?.word !== 'SET') column.default = value(at + 1);
      else if (word === 'UPDATE' && position(rest, 'REFERENCES') < 0) column.onUpdate = value(at + 1);
      else if (word === 'COLLATE') column.ignoresCase = this.grammar.ignoresCase(plain(next));
      else if (word === 'AS' && next?.kind === 'group') {
        column.generated = this.formula(next.items);
        column.virtual = !/^(STORED|PERSISTENT)$/.test(rest[at + 2]?.word);
      }
    }
    this.clauses(rest, name);
  }

  /** Constraints: those of a `column`, or of the table, where SQLite needs no comma between them. */
  private clauses(tokens: Token[], column?: Token): void {
    for (const [at, { word }] of tokens.entries()) {
      const start =
        word === 'REFERENCES' && !column ? tokens.slice(0, at).findLastIndex((one) => one.word === 'FOREIGN') : at;
      const name = tokens[start - 2]?.word === 'CONSTRAINT' ? plain(tokens[start - 1]) : '';
      const after = tokens.slice(at + 1);
      const end = after.findIndex((one) => [...CONSTRAINT_WORDS, 'REFERENCES'].includes(one.word));
      const rest = end < 0 ? after : after.slice(0, end);
      const sql = this.text([tokens[start], ...rest]);
      if (word === 'CHECK') {
        const unchecked = /NOT (VALID|ENFORCED)/.test(words(rest)) || undefined;
        if (!words(rest).includes('NOT ENFORCED'))
          this.table.checks.push({ name, condition: this.formula(rest[0].items), unchecked });
      } else if (word === 'UNIQUE') {
        const list = column ? { ...column, items: [column] } : rest[firstGroup(rest)];
        this.index(name, true, [list], sql);
      } else if (word === 'REFERENCES') {
        const [parent, schema] = nameParts(rest[0]).reverse();
        const said = words(rest);
        this.table.foreignKeys.push({
          ...{ name, sql, columns: column ? [plain(column)] : names(tokens[at - 1]) },
          parent: { schema: schema ?? this.table.schema, name: parent },
          parentColumns: rest[1]?.kind === 'group' ? names(rest[1]) : [],
          actions: said.match(ACTION) ?? [],
          deferral: /(?<!NOT )DEFERRABLE( INITIALLY DEFERRED)?/.exec(said)?.[0],
          matchFull: said.includes('MATCH FULL') || undefined,
        });
      } else if (word === 'CONFLICT' && rest[0]?.word !== 'ABORT') {
        const what = `ON CONFLICT ${rest[0]?.word} in ${this.table.name}`;
        this.table.peculiar.push({ what, reason: 'only SQLite has it', sql: this.text(tokens) });
      }
    }
  }
}
