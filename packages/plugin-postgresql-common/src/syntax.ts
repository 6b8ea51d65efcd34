import { jdbcCall, type Lexicon, parseName, type Syntax, standardSyntax } from '@datax/plugin-rdbms-common';

export const { quoteName } = standardSyntax;

/** The `E` form means the same whatever `standard_conforming_strings` says. */
export function quoteText(text: string): string {
  const quoted = standardSyntax.quoteText(text);
  return text.includes('\\') ? `E${quoted.replaceAll('\\', '\\\\')}` : quoted;
}

export const nameList = (names: readonly string[]): string => names.map(quoteName).join(', ');

export const textArray = (texts: readonly string[]): string => `ARRAY[${texts.map(quoteText).join(', ')}]::text[]`;

/** A name from a job, in double quotes. With `fold`, bare parts go to lower case, as the server reads them. */
export function requote(written: string, fold: boolean): string | undefined {
  return parseName(written)
    ?.map(({ text, quoted }) => quoteName(quoted || !fold ? text : text.replace(/[A-Z]+/g, (run) => run.toLowerCase())))
    .join('.');
}

const SYSTEM_COLUMN = /^(tableoid|[xc]min|[xc]max|ctid)$/;

export const syntax: Syntax = {
  ...standardSyntax,
  quoteText,
  takesName: (name, kind) =>
    Buffer.byteLength(name) <= standardSyntax.maxNameBytes && !(kind === 'column' && SYSTEM_COLUMN.test(name)),
  literal(cell, column) {
    if (column.type === 'bytes') return quoteText(`\\x${cell}`);
    if (column.type === 'instant') return quoteText(cell.endsWith('infinity') ? cell : `${cell}+00`);
    // A bare 0.1 would be compared with a `real` as a double, and be unequal to it.
    return column.type === 'float' ? quoteText(cell) : standardSyntax.literal.call(this, cell, column);
  },
  anyOf: (sql, cells, { type }) =>
    type === 'integer' ? `${sql} = ANY (${quoteText(`{${cells.map((cell) => cell ?? 'NULL')}}`)})` : undefined,
};

/** Version 10 renamed the functions of the write-ahead log. */
export const withWalNames = (sql: string, version: number): string =>
  version >= 100000
    ? sql
    : sql.replace(/\bpg_\w+(?=\()/g, (name) => name.replace('_wal_', '_xlog_').replace('_lsn', '_location'));

export const lexicon: Lexicon = {
  comment: /--[^\n]*|\/\*(?:\/\*.*?\*\/|.)*?\*\//s,
  text: /[eE](?:'[^'\\]*(?:\\.[^'\\]*)*')+|(?:'[^']*')+|\$(?<tag>[A-Za-z_]\w*|)\$.*?\$\k<tag>\$/s,
  quotedName: /(?:"[^"]*")+/,
};

/** As the JDBC driver reads `{call f()}` by default. */
export const withoutJdbcEscape = (sql: string): string => (jdbcCall(sql) ? `SELECT * FROM ${jdbcCall(sql)}` : sql);
