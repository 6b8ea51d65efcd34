import { nearestFloat32, type Zone, zoneOf } from '@datax/core/plugin';
import {
  isNumeral,
  jdbcCall,
  type Lexicon,
  type Syntax,
  standardSyntax,
  type TableColumn,
} from '@datax/plugin-rdbms-common';
import { baseType } from './columns.js';
import { readSeconds, writeSeconds } from './time/shift.js';

const DAY = 86_400;
const MAX_FILE_NAME = 251;

export const quoteName = (name: string): string => `\`${name.replaceAll('`', '``')}\``;

/** A backslash means two things, by `sql_mode`, so text that has one is spelt in hexadecimal. */
export function quoteText(text: string): string {
  if (/[\\\0]/.test(text)) return `_utf8mb4 X'${Buffer.from(text).toString('hex')}'`;
  return `'${text.replaceAll("'", "''")}'`;
}

export function lexicon(modes: readonly string[]): Lexicon {
  const backslashes = !modes.includes('NO_BACKSLASH_ESCAPES');
  return {
    // The server runs what stands in `/*! */`, so only the marks are left out.
    comment: /(?:--(?=\s|$)|#)[^\n]*|\/\*M?!\d*|\/\*.*?\*\/|\*\/(?!\*)/s,
    text: backslashes ? /(?:'[^'\\]*(?:\\.[^'\\]*)*')+/s : /(?:'[^']*')+/,
    quotedName: backslashes ? /(?:`[^`]*`)+|(?:"[^"\\]*(?:\\.[^"\\]*)*")+/s : /(?:`[^`]*`)+|(?:"[^"]*")+/,
  };
}

export const withoutJdbcEscape = (sql: string): string => (jdbcCall(sql) ? `CALL ${jdbcCall(sql)}` : sql);

export const qualify = (database: string, table: string): string => `${quoteName(database)}.${quoteName(table)}`;

/**
 * An instant as the session's clock shows it. In an hour that the clock repeats, an index and a comparison would
 * disagree about it, so a bound there moves to just before that hour.
 */
function onWallClock(instant: string, zone: Zone): string {
  const text = Buffer.from(instant);
  const second = readSeconds(text, 0, text.length);
  if (Number.isNaN(second)) return instant;
  const [before, after] = [zone.offsetAt(second - DAY), zone.offsetAt(second + DAY)];
  const isRepeated = (wall: number): boolean =>
    before > after && zone.offsetAt(wall - before) === before && zone.offsetAt(wall - after) === after;
  const shown = second + zone.offsetAt(second);
  let wall = shown;
  while (isRepeated(wall)) wall--;
  writeSeconds(text, 0, wall);
  return wall === shown ? text.toString() : `${text.toString('latin1', 0, 19)}.999999`;
}

/** FLOAT is printed to six digits, unless it declares its own. */
export const isShortenedFloat = (column: TableColumn): boolean =>
  baseType(column) === 'float' && column.scale === undefined;

/** What a FLOAT or a DOUBLE with declared digits holds for a value. The server rounds the fraction by itself. */
function storedFloat(value: number, scale: number, isSingle: boolean): number {
  const [whole, unit] = [Math.floor(value), Number(`1e${scale}`)];
  const stored = whole + Math.round((value - whole) * unit) / unit;
  return isSingle ? Math.fround(stored) : stored;
}

/** For places that take no expression, such as the members of an ENUM. */
export const plainText = (text: string): string =>
  `'${text.replaceAll('\\', '\\\\').replaceAll("'", "''").replaceAll('\0', '\\0')}'`;

export const syntax: Syntax = {
  ...standardSyntax,
  quoteName,
  quoteText,
  literal(cell, column) {
    if (isNumeral(cell, column)) return isShortenedFloat(column) ? nearestFloat32(cell).toExponential() : cell;
    if (column.type === 'boolean') return cell === '1' ? '1' : '0';
    if (column.type === 'bytes') return `X${quoteText(cell)}`;
    return quoteText(column.type === 'instant' && column.zone ? onWallClock(cell, zoneOf(column.zone)) : cell);
  },
  equals(sql, cell, column) {
    const { type, zone, scale } = column;
    if (type === 'float' && scale !== undefined && isNumeral(cell, column))
      return `${sql} = ${storedFloat(Number(cell), scale, baseType(column) === 'float').toExponential()}`;
    if (type !== 'instant' || !zone || zoneOf(zone).fixedOffset !== undefined) return undefined;
    const second = readSeconds(Buffer.from(cell), 0, cell.length);
    const rules = zoneOf(zone);
    const mayRepeat = !Number.isNaN(second) && rules.offsetAt(second - DAY) > rules.offsetAt(second + DAY);
    return mayRepeat ? `UNIX_TIMESTAMP(${sql}) = ${second}${cell.slice(19)}` : undefined;
  },
  selectExpression(name, column) {
    if (isShortenedFloat(column)) return `${name}+0e0`;
    if (baseType(column) === 'bit') return `${name}+0`;
    // Where the clock is ever put back, its reading does not tell the instant.
    const shifting = column.type === 'instant' && column.zone && zoneOf(column.zone).fixedOffset === undefined;
    return shifting ? `UNIX_TIMESTAMP(${name})` : undefined;
  },
  limit: (select, count, offset) => `${select} LIMIT ${count}${offset > 0 ? ` OFFSET ${offset}` : ''}`,
  shareLock: (select) => `${select} LOCK IN SHARE MODE`,
  random: 'RAND()',
  // A savepoint replaces the earlier one of its name.
  release: () => undefined,
  maxNameBytes: 64,
  // A table's name is also its file's, where a character that is not plain takes up to five bytes.
  takesName: (name, kind) =>
    /^[^\u{10000}-\u{10ffff}]{0,63}[^ \u{10000}-\u{10ffff}]$/u.test(name) &&
    (kind === 'column' || name.replace(/[^\w\u00c0-\u05ff]/g, '@0000').length <= MAX_FILE_NAME),
  ignoresCase: ['column'],
};

/** TiDB refuses or ignores a share lock. */
export const tidbSyntax: Syntax = {
  ...syntax,
  shareLock: (select) => select,
  exclusiveLock: (select) => `${select} FOR UPDATE`,
};
