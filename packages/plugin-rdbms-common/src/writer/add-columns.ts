// `addColumns`: what makes a table take the columns that its source has now.
import { type Column, DataxError, isTemporal, type Schema, widenColumn } from '@datax/core/plugin';
import type { Connection } from '../dialect/connection.js';
import type { Table, TableColumn } from '../dialect/table.js';
import { nameInSql } from '../sql/names.js';
import { counterpartsOf, fitNames } from './target-names.js';

export interface ColumnPlan {
  statements: string[];
  /** The table as it will be. */
  table: Table;
  added: string[];
  /** The changes that could lose data, which are the user's to make. */
  stops: Array<{ message: string; sql: string }>;
}

const isNumber = ({ type }: Column): boolean => type === 'integer' || type === 'decimal' || type === 'float';
const typeName = ({ native, type }: Column): string => native?.type.replace(/ COLLATE .*/, '') ?? type;
const limits = ({ type, bits, unsigned, length, precision, scale }: Column): string =>
  JSON.stringify([type, bits, Boolean(unsigned), length, precision, scale]);

/** Whether values of `source` would become another kind of thing in `old`. A source with no types cannot tell. */
function isRetyped(old: TableColumn, source: Column): boolean {
  if (!source.native) return false;
  if (isNumber(old) || old.type === 'boolean') return source.type === 'string' || isTemporal(source.type);
  return isTemporal(old.type) && (source.type === 'string' || isNumber(source));
}

/** A column that holds the values of both, if `old` does not and both are of one kind. */
function widened(old: TableColumn, source: Column): Column | undefined {
  const isExact = (column: Column): boolean => column.type === 'integer' || column.type === 'decimal';
  const isAlike =
    old.type === source.type || (isExact(old) && isExact(source)) || `${old.type} ${source.type}` === 'date datetime';
  // A source that states no limit may simply know none. Other types, such as arrays and enums, have no sizes to compare.
  const isSized = old.length ?? old.precision ?? old.bits ?? old.scale ?? (old.type === 'date' || undefined);
  const isKnown = source.native ?? source.length ?? source.precision ?? source.bits;
  if (!isAlike || isSized === undefined || isKnown === undefined || old.element || old.members) return undefined;
  const plain = (column: Column): Column => ({ ...column, native: undefined, base64: undefined });
  const wide = widenColumn(plain(old), plain(source));
  if (!wide || limits(wide) === limits(old)) return undefined;
  return limits(wide) === limits(source) ? source : wide;
}

/** A column whose name begins with `_`, or that fills itself, is the target's own. */
const isOwn = ({ name, generated, autoIncrement }: TableColumn): boolean =>
  name.startsWith('_') || !!generated || !!autoIncrement;

export async function planColumns(
  connection: Connection,
  table: Table,
  source: Schema,
  fold = false,
): Promise<ColumnPlan> {
  const { columnChanges, syntax } = connection;
  if (!columnChanges) throw new DataxError('job', 'columns cannot be added in this database', { path: 'addColumns' });
  const plan: ColumnPlan = { statements: [], table, added: [], stops: [] };
  if (table.view) return plan;
  const names = table.columns.map(({ name }) => name);
  const sourceNames = source.map(({ name }) => name);
  const spellings = fitNames(syntax, sourceNames, 'column', fold);
  const places = counterpartsOf(sourceNames, names);
  const alter = `ALTER TABLE ${nameInSql(table)}`;
  const columns = [...table.columns];
  const filled = new Set<number>();
  for (const [position, column] of source.entries()) {
    const at = places[position];
    const old = table.columns[at];
    filled.add(at);
    if (!old) {
      const added = { ...column, name: spellings[position], nullable: true, autoIncrement: false, generated: false };
      plan.statements.push(...columnChanges.add(table, added));
      plan.added.push(added.name);
      columns.push(added);
    } else if (isRetyped(old, column)) {
      const message = `${table.name}.${old.name} is ${typeName(old)}, but ${typeName(column)} in the source`;
      plan.stops.push({ message, sql: `${alter} DROP COLUMN ${syntax.quoteName(old.name)}` });
    } else if (!old.generated) {
      const type = widened(old, column);
      const isRelaxed =
        column.native && column.nullable && old.nullable === false && !table.primaryKey.includes(old.name);
      const wanted = { ...(type ?? old), name: old.name, nullable: isRelaxed || old.nullable };
      const statements = type || isRelaxed ? await columnChanges.change(table, old, wanted) : [];
      plan.statements.push(...statements);
      if (statements.length > 0) columns[at] = wanted;
    }
  }
  for (const old of table.columns.filter((column, at) => !filled.has(at) && !isOwn(column))) {
    const name = syntax.quoteName(old.name);
    const renames = plan.added.map((added) => `${alter} RENAME COLUMN ${name} TO ${syntax.quoteName(added)}`);
    const sql = [`${alter} DROP COLUMN ${name}`, ...renames].join('; or, if it was renamed: ');
    plan.stops.push({ message: `the source has no column ${old.name} for ${table.name}`, sql });
  }
  return { ...plan, table: { ...table, columns } };
}

/** Throws for the first change that is the user's to make. */
export function requireNoStops({ stops }: ColumnPlan): void {
  if (stops.length === 0) return;
  throw new DataxError('job', `${stops.map(({ message }) => message).join(', and ')}. To follow that could lose data`, {
    path: 'addColumns',
    fix: `If it is meant, run in the target: ${stops.map(({ sql }) => sql).join('; and: ')}`,
  });
}
