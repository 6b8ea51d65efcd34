import { nearestFloat32 } from '@datax/core/plugin';
import { isNumeral, type Syntax, standardSyntax } from '@datax/plugin-rdbms-common';

/** What a backslash makes of a letter. Any other character stands for itself. */
export const ESCAPES: Record<string, string> = { 0: '\0', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' };

export const unescapeText = (text: string): string => text.replace(/\\(.)/gs, (_, next) => ESCAPES[next] ?? next);

export const quoteName = (name: string): string => `\`${name.replace(/[`\\]/g, '\\$&')}\``;
export const quoteText = (text: string): string => `'${text.replace(/['\\]/g, '\\$&')}'`;
export const nameList = (columns: ReadonlyArray<{ name: string }>): string =>
  columns.map(({ name }) => quoteName(name)).join(', ');

export const syntax: Syntax = {
  ...standardSyntax,
  quoteName,
  quoteText,
  literal(cell, column) {
    const { type, scale = 0, bits = 0, precision = 0, unsigned } = column;
    const text = quoteText(cell);
    if (type === 'instant') return scale ? `toDateTime64(${text}, ${scale}, 'UTC')` : `toDateTime(${text}, 'UTC')`;
    // A bare number with a fraction, or beyond 64 bits, would be read as a float.
    if (type === 'decimal') return `CAST(${text} AS Decimal(${precision}, ${scale}))`;
    if (bits > 64) return `to${unsigned ? 'U' : ''}Int${bits}(${text})`;
    return isNumeral(cell, column) || type === 'boolean' ? cell : text;
  },
  equals(sql, cell, { type, bits }) {
    if (type !== 'float') return undefined;
    const value = bits === 32 ? nearestFloat32(cell) : Number(cell);
    return Number.isNaN(value) ? `isNaN(${sql})` : `${sql} = ${value.toExponential().replace('Infinity', 'inf')}`;
  },
  // Sorting by a constant would read the whole table.
  limit: (select, count, offset) => `${select.replace(/^(SELECT 1 .*) ORDER BY 1$/s, '$1')} LIMIT ${offset}, ${count}`,
  random: '(rand() / 4294967296)',
  maxNameBytes: 200,
};
