// Reads the few expressions that have one meaning in every engine. Anything else is left unparsed.
import type { Lexicon } from '../dialect/dependencies.js';
import type { Expression, Formula, Operation } from '../dialect/schema.js';
import { parseName } from '../sql/names.js';
import { sourceText, splitAtCommas, type Token, tokenize } from '../sql/tokens.js';

/** How an engine writes definitions. */
export interface Grammar {
  lexicon: Lexicon;
  /** By their names in lower case. */
  functions: Record<string, Operation>;
  /** Whole expressions with no spaces, in lower case, such as `datetime('now')`. */
  phrases: Record<string, Operation>;
  unquote(token: Token): string;
  /** Whether a collation ignores case. */
  ignoresCase(collation: string): boolean;
}

class Unknown extends Error {}

const COMPARISONS: Record<string, Operation> = {
  ...{ '=': '=', '==': '=', '<>': '<>', '!=': '<>' },
  ...{ '<': '<', '<=': '<=', '>': '>', '>=': '>=' },
};
const TYPE_WORDS = ['VARYING', 'PRECISION', 'WITH', 'WITHOUT', 'TIME', 'ZONE'];
const MAX_TOKENS = 2000;

const call = (name: Operation, ...args: Expression[]): Expression => ({ kind: 'call', name, args });
const lookUp = <Value>(table: Record<string, Value>, key: string): Value | undefined =>
  Object.hasOwn(table, key) ? table[key] : undefined;

class Parser {
  private at = 0;

  constructor(
    private readonly sql: string,
    private readonly tokens: readonly Token[],
    private readonly grammar: Grammar,
  ) {}

  whole(): Expression {
    const phrase = sourceText(this.sql, this.tokens).replace(/\s/g, '').toLowerCase();
    const known = lookUp(this.grammar.phrases, phrase);
    if (known) return call(known);
    const expression = this.or();
    if (this.at < this.tokens.length || this.at > MAX_TOKENS) throw new Unknown();
    return expression;
  }

  private inner(tokens: readonly Token[]): Expression {
    return new Parser(this.sql, tokens, this.grammar).whole();
  }

  /** Takes these words or symbols if they come next. */
  private take(...words: string[]): boolean {
    const matches = words.every((word, ahead) => this.tokens[this.at + ahead]?.word === word);
    if (matches) this.at += words.length;
    return matches;
  }

  private group(): Token[] {
    if (this.tokens[this.at]?.kind !== 'group') throw new Unknown();
    return this.tokens[this.at++].items;
  }

  private or(): Expression {
    let left = this.and();
    while (this.take('OR')) left = call('or', left, this.and());
    return left;
  }

  private and(): Expression {
    let left = this.not();
    while (this.take('AND')) left = call('and', left, this.not());
    return left;
  }

  private not(): Expression {
    return this.take('NOT') ? call('not', this.not()) : this.comparison();
  }

  /** One at most, since engines rank them differently. */
  private comparison(): Expression {
    const left = this.sum();
    if (this.take('IS', 'NULL')) return call('isNull', left);
    if (this.take('IS', 'NOT', 'NULL')) return call('not', call('isNull', left));
    if (this.take('=', 'ANY')) return call('in', left, ...this.array(this.group()));
    if (this.take('<', '>', 'ALL')) return call('not', call('in', left, ...this.array(this.group())));
    if (this.take('NOT')) return call('not', this.range(left) ?? this.inner([]));
    const range = this.range(left);
    if (range) return range;
    const symbols = Object.keys(COMPARISONS).sort((a, b) => b.length - a.length);
    const symbol = symbols.find((one) => this.take(...one));
    return symbol ? call(COMPARISONS[symbol], left, this.sum()) : left;
  }

  private range(left: Expression): Expression | undefined {
    if (this.take('IN')) return call('in', left, ...splitAtCommas(this.group()).map((item) => this.inner(item)));
    if (!this.take('BETWEEN')) return undefined;
    const low = this.sum();
    if (!this.take('AND')) throw new Unknown();
    return call('and', call('>=', left, low), call('<=', left, this.sum()));
  }

  /** PostgreSQL prints a list as `ARRAY[a, b]`, or as `(ARRAY[a, b])::text[]`. */
  private array(tokens: readonly Token[]): Expression[] {
    const cast = sourceText(this.sql, tokens.slice(1));
    if (tokens[0]?.kind === 'group' && ['', '::text[]'].includes(cast)) return this.array(tokens[0].items);
    if (tokens[0]?.word !== 'ARRAY' || tokens.at(-1)?.word !== ']') throw new Unknown();
    return splitAtCommas(tokens.slice(2, -1)).map((item) => this.inner(item));
  }

  /** Engines rank `||` differently too, but its operands are text, and those of the others are numbers. */
  private sum(): Expression {
    let left = this.product();
    for (;;) {
      if (this.take('|', '|')) left = call('concat', left, this.product());
      else if (this.take('+')) left = call('+', left, this.product());
      else if (this.take('-')) left = call('-', left, this.product());
      else return left;
    }
  }

  private product(): Expression {
    let left = this.cast();
    while (this.take('*')) left = call('*', left, this.cast());
    return left;
  }

  private cast(): Expression {
    let arg = this.operand();
    while (this.take(':', ':')) {
      const start = this.at++;
      const isPart = (token?: Token): boolean =>
        token !== undefined && (token.kind === 'group' || [...TYPE_WORDS, '[', ']'].includes(token.word));
      while (isPart(this.tokens[this.at])) this.at++;
      arg = { kind: 'cast', type: sourceText(this.sql, this.tokens.slice(start, this.at)), arg };
    }
    return arg;
  }

  private choice(): Expression {
    const args: Expression[] = [];
    while (this.take('WHEN')) {
      args.push(this.or());
      if (!this.take('THEN')) throw new Unknown();
      args.push(this.or());
    }
    args.push(this.take('ELSE') ? this.or() : { kind: 'null' });
    if (args.length < 3 || !this.take('END')) throw new Unknown();
    return call('case', ...args);
  }

  private operand(): Expression {
    const token = this.tokens[this.at++];
    const next = this.tokens[this.at];
    if (!token) throw new Unknown();
    if (token.kind === 'group') return this.inner(token.items);
    if (token.kind === 'text') return { kind: 'text', value: this.grammar.unquote(token) };
    const number = /^[+-]?(\d+(\.\d+)?)$/.exec(token.text + (token.kind === 'symbol' ? next?.text : ''));
    if (number) {
      if (token.kind === 'symbol') this.at++;
      return { kind: 'number', value: number[0].replace('+', '') };
    }
    if (token.word === '-') return call('-', { kind: 'number', value: '0' }, this.cast());
    if (token.word === 'NULL') return { kind: 'null' };
    if (/^(TRUE|FALSE)$/.test(token.word)) return { kind: 'boolean', value: token.word === 'TRUE' ? '1' : '0' };
    if (token.word === 'CASE') return this.choice();
    if (next?.kind === 'text') {
      const { value } = this.operand() as { value: string };
      if (token.word === 'B' && /^[01]+$/.test(value)) return { kind: 'number', value: `${BigInt(`0b${value}`)}` };
      const isUnicode = token.word.startsWith('_UTF8') || (token.word.startsWith('_') && /^[ -~]*$/.test(value));
      if (isUnicode && token.word !== '_BINARY') return { kind: 'text', value };
      throw new Unknown();
    }
    if (next?.kind === 'group' || /^(CURRENT_(TIMESTAMP|DATE)|LOCALTIMESTAMP)$/.test(token.word)) {
      const name = lookUp(this.grammar.functions, token.word.toLowerCase());
      if (!name) throw new Unknown();
      const args = next?.kind === 'group' ? splitAtCommas(this.group()).map((item) => this.inner(item)) : [];
      return call(name, ...args);
    }
    const parts = token.kind === 'name' ? parseName(token.text) : undefined;
    if (parts?.length !== 1) throw new Unknown();
    return { kind: 'column', name: parts[0].text };
  }
}

/** `tokens` are some of those of `sql`. */
export function readFormula(sql: string, grammar: Grammar, tokens = tokenize(sql, grammar.lexicon)): Formula {
  const text = sourceText(sql, tokens);
  try {
    return { sql: text, parsed: new Parser(sql, tokens, grammar).whole() };
  } catch (error) {
    if (error instanceof Unknown) return { sql: text };
    throw error;
  }
}
