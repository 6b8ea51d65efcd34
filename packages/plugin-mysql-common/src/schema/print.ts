import type { Column } from '@datax/core/plugin';
import type { ExpressionStyle, NewColumn, NewIndex, NewTable, Step } from '@datax/plugin-rdbms-common';
import { baseType } from '../columns.js';
import type { Server } from '../session/server.js';
import { plainText, quoteName } from '../syntax.js';
import {
  CHARACTER_BYTES,
  columnTypes,
  hasLongKey,
  isLargeObject,
  KEY_BYTES,
  scalarType,
} from '../write/column-types.js';
import { createTable } from '../write/create-table.js';
import { addIndexes } from './read-table.js';

const KEY_CHARACTERS = KEY_BYTES / CHARACTER_BYTES;
const LONGEST_LABEL = 255;

export const style: ExpressionStyle = {
  current(operation, { type, scale = 6 }) {
    if (operation === 'uuid') return type === 'uuid' || type === 'string' ? '(UUID())' : undefined;
    if (operation === 'utcNowText' && type === 'string') return '(CONCAT(UTC_TIMESTAMP()))';
    const isUtc = operation.startsWith('utc');
    if (type === 'date') return isUtc ? '(UTC_DATE())' : '(CURDATE())';
    if (/today/i.test(operation) || (type !== 'datetime' && type !== 'instant')) return undefined;
    const digits = Math.min(scale, 6);
    return isUtc && type === 'datetime' ? `(UTC_TIMESTAMP(${digits}))` : `CURRENT_TIMESTAMP(${digits})`;
  },
  text: plainText,
  concat: (parts) => `CONCAT(${parts.join(', ')})`,
  lengthFunction: 'CHAR_LENGTH',
  storesAsText: (column) => column.type === 'decimal' && !scalarType(column),
  zeroDates: true,
  sets: true,
  unsigned: true,
  fullText: true,
};

/** It ignores case, but not accents, where the server has such a one. */
function caseBlindCollation({ mariadb, version }: Server): string {
  if (mariadb) return version >= 10_10_01 ? 'utf8mb4_uca1400_nopad_as_ci' : 'utf8mb4_general_ci';
  return version >= 8_00_17 ? 'utf8mb4_0900_as_ci' : 'utf8mb4_general_ci';
}

/** Both ends of a foreign key must have one type, and the parent's holds every value that the key allows. */
function likeParent(column: NewColumn): NewColumn {
  const { parent, type } = column;
  if (!parent || parent.type !== type || baseType(column)) return column;
  if (type === 'integer') return { ...column, bits: parent.bits, unsigned: parent.unsigned };
  if (type !== 'string' && type !== 'bytes') return column;
  return { ...column, length: Math.min(column.length ?? Infinity, parent.length ?? KEY_CHARACTERS) };
}

/** ENUM drops spaces at the end, and takes a number for a position. */
const fitsEnum = (labels: string[]): boolean =>
  labels.length > 0 && labels.every((label) => !label.endsWith(' ') && label.length <= LONGEST_LABEL);

class TablePrinter {
  private readonly columns: NewColumn[];
  private readonly types = new Map<string, string>();
  private readonly checks: NewTable['checks'];

  constructor(
    private readonly table: NewTable,
    private readonly server: Server,
  ) {
    this.columns = table.columns.map(likeParent);
    this.checks = [...table.checks];
    const chosen = columnTypes({ ...table, columns: this.columns }, server);
    for (const column of this.columns) this.types.set(column.name, this.typeOf(column, chosen.get(column) as string));
  }

  steps(): Step[] {
    const { table, server } = this;
    const { name: title, sqlName, primaryKey } = table;
    const counter = this.columns.find(({ autoIncrement, type }) => autoIncrement && type === 'integer');
    const needsKey = counter && primaryKey[0] !== counter.name;
    const columns = this.columns.map((column) => {
      if (column.autoIncrement && column !== counter) {
        table.omit({ what: `counter of ${title}.${column.name}`, reason: 'a table can have only one, of integers' });
      }
      const clauses = [...this.clauses(column), column === counter && needsKey && 'AUTO_INCREMENT'];
      const declaredType = this.types.get(column.name);
      return { ...column, autoIncrement: column === counter, declaredType, clauses: clauses.filter(Boolean).join(' ') };
    });
    const constraints = needsKey
      ? [`KEY ${quoteName(table.freeName(`${title}_${counter.name}`))} (${quoteName(counter.name)})`]
      : [];
    const alter = (what: string, stage: Step['stage'], clause: string, refusal?: string): Step => ({
      ...{ what: `${what} of ${title}`, stage, lock: title, refusal },
      sql: [`ALTER TABLE ${sqlName} ADD ${clause}`],
    });
    if (hasLongKey({ ...table, columns }, server)) {
      table.omit({ what: `primary key of ${title}`, reason: 'it is too long for the target, so it is a unique key' });
    }
    const clauses = (fullText: boolean): Array<{ name: string; clause: string }> =>
      table.keys
        .filter((index) => Boolean(index.fullText) === fullText)
        .map((index) => ({ name: index.name, clause: this.indexClause(index) }));
    const hasChecks = server.version >= (server.mariadb ? 10_02_01 : 8_00_16);
    return [
      { what: `table ${title}`, stage: 'before', sql: createTable({ ...table, columns, constraints }, server) },
      ...this.checks.map(({ name, sql }) =>
        alter(
          `check ${name}`,
          'index',
          `CONSTRAINT ${quoteName(name)} CHECK (${sql})`,
          hasChecks ? undefined : 'this server ignores checks',
        ),
      ),
      ...addIndexes(title, sqlName, clauses(false)),
      ...clauses(true).flatMap((index) => addIndexes(title, sqlName, [index])),
      ...table.foreignKeys.map(({ name, clause, actions, deferral, matchFull }) => {
        if (deferral) table.omit({ what: `${deferral} of ${name}`, reason: 'the target checks each row at once' });
        if (matchFull) table.omit({ what: `MATCH FULL of ${name}`, reason: 'the target lacks it' });
        const refusal = actions.some((action) => action.endsWith('SET DEFAULT'))
          ? 'the target has no SET DEFAULT'
          : undefined;
        return alter(`foreign key ${name}`, 'constraint', [clause, ...actions].join(' '), refusal);
      }),
    ];
  }

  private typeOf(column: NewColumn, chosen: string): string {
    const { labels, name } = column;
    if (baseType(column)) return chosen;
    const collation = / COLLATE \w+$/.exec(chosen)?.[0] ?? '';
    if (labels && fitsEnum(labels)) return `ENUM(${labels.map(plainText).join(', ')})${collation}`;
    if (labels) {
      const sql = `${quoteName(name)} IN (${labels.map(plainText).join(', ')})`;
      this.checks.push({ name: this.table.freeName(`${this.table.name}_${name}_check`), sql });
    }
    return column.ignoresCase && collation
      ? chosen.replace(collation, ` COLLATE ${caseBlindCollation(this.server)}`)
      : chosen;
  }

  private clauses({ name, defaultSql, onUpdateSql, generatedSql, virtual }: NewColumn): Array<string | undefined> {
    const isLarge = isLargeObject(this.types.get(name) as string);
    return [
      // MySQL gives long text only an expression for a default.
      defaultSql && `DEFAULT ${isLarge && !defaultSql.startsWith('(') ? `(${defaultSql})` : defaultSql}`,
      onUpdateSql && `ON UPDATE ${onUpdateSql}`,
      generatedSql && `GENERATED ALWAYS AS (${generatedSql}) ${virtual ? 'VIRTUAL' : 'STORED'}`,
    ];
  }

  /**
   * MariaDB has no index on an expression, and neither has a partial one. An invisible column holds the expression,
   * and is NULL for the rows that a unique index leaves out. Any other index may as well have all rows.
   */
  private indexClause({ name, unique, parts, where, fullText }: NewIndex): string {
    if (fullText) return `ADD FULLTEXT ${quoteName(name)} (${parts.map(({ sql }) => sql).join(', ')})`;
    const added: string[] = [];
    const addColumn = (type: string, sql: string): string => {
      const column = quoteName(this.table.freeName(`${name}_${added.length + 1}`));
      added.push(`ADD COLUMN ${column} ${type} AS (${sql}) VIRTUAL INVISIBLE`);
      return column;
    };
    const typeOf = ({ name }: Column): string => this.types.get(name) as string;
    const characters = parts.map(({ column, prefix }) => {
      const size = /^(?:VAR)?(?:CHAR|BINARY)\((\d+)\)/i.exec(typeOf(column))?.[1];
      return prefix ?? (isLargeObject(typeOf(column)) ? Infinity : Number(size ?? 8));
    });
    const fits =
      characters.reduce((sum, one) => sum + one, 2) <= KEY_CHARACTERS ||
      (parts.length === 1 && !where && characters[0] <= KEY_CHARACTERS);
    const share = Math.floor((KEY_CHARACTERS - (unique && where ? 1 : 0)) / parts.length);
    const list = parts.map(({ sql, column, isExpression, prefix, descending, ignoresCase }, at) => {
      const folds = unique && ignoresCase && !column.ignoresCase;
      const type =
        column.type === 'integer'
          ? 'BIGINT'
          : typeOf(column).replace(/^VARCHAR\(\d+\)/, (size) => (/CONCAT/.test(sql) ? 'LONGTEXT' : size));
      const isStandIn = isExpression || folds;
      const value = isStandIn ? addColumn(type, folds ? `LOWER(${sql})` : sql) : sql;
      const isLong = (isStandIn && isLargeObject(type)) || (!fits && characters[at] > share);
      const length = isLong ? share : prefix;
      return `${value}${length ? `(${length})` : ''}${descending ? ' DESC' : ''}`;
    });
    if (unique && where) list.push(addColumn('TINYINT', `CASE WHEN ${where} THEN 1 END`));
    return [...added, `ADD ${unique ? 'UNIQUE ' : ''}INDEX ${quoteName(name)} (${list.join(', ')})`].join(', ');
  }
}

export const printTable = (table: NewTable, server: Server): Step[] => new TablePrinter(table, server).steps();
