import { isNumeral, type Syntax, standardSyntax } from '@datax/plugin-rdbms-common';
import { type SqliteColumn, UTC_SUFFIX } from './declared-types.js';

export const { quoteName } = standardSyntax;

/** A NUL would end the statement. */
export function quoteText(text: string): string {
  const quoted = standardSyntax.quoteText(text);
  return text.includes('\0') ? `(${quoted.replaceAll('\0', "' || char(0) || '")})` : quoted;
}

export const nameList = (names: readonly string[]): string => names.map(quoteName).join(', ');

/** A subquery looks up the collation of each of its columns. */
export const selectExpression = (name: string, { ownCollation }: SqliteColumn): string | undefined =>
  ownCollation && `${name} COLLATE BINARY`;

export const syntax: Syntax = {
  ...standardSyntax,
  selectExpression,
  quoteText,
  literal(cell, column) {
    if (column.type !== 'string' && /^-?Infinity$/.test(cell)) return cell.replace('Infinity', '9e999');
    // With no exponent it could be read as an integer, and with fewer digits as the next double.
    if (column.type === 'float' && isNumeral(cell, column)) return Number(cell).toExponential(16);
    return standardSyntax.literal.call(this, cell, column.type === 'boolean' ? { ...column, type: 'integer' } : column);
  },
  // An instant may be stored with no offset.
  equals: (sql, cell, { type }) =>
    type === 'instant' ? `${sql} IN (${quoteText(cell)}, ${quoteText(cell + UTC_SUFFIX)})` : undefined,
  limit: (select, count, offset) => `${select} LIMIT ${count} OFFSET ${offset}`,
  // A transaction that writes has the whole file to itself.
  shareLock: (select) => select,
  random: '(abs(random() % 1000000000) / 1e9)',
  begin: 'BEGIN IMMEDIATE',
  truncate: (sqlName) => `DELETE FROM ${sqlName}`,
  maxNameBytes: 1024,
  takesName: (name, kind) => kind === 'column' || !/^sqlite_/i.test(name),
  ignoresCase: ['table', 'column'],
};
