// Carries a change of a source table's columns over to the target.
import { type Column, type ColumnSettings, DataxError, type SyncTable, typeName } from '@datax/core/plugin';
import type { SyncedColumn } from '../../changes/tables.js';
import type { Connection } from '../../dialect/connection.js';
import type { SyncMethods } from '../../dialect/sync.js';
import type { Table, TableColumn, TableDefinition } from '../../dialect/table.js';
import { listNames } from '../../sql/columns.js';
import { nameInSql } from '../../sql/names.js';
import { findLosses } from '../losses.js';
import { counterpartOf, counterpartsOf, fitNames } from '../target-names.js';

const NUMBERS = ['boolean', 'integer', 'decimal', 'float'];

export const targetColumn = ({ columns }: Table, name: string): TableColumn | undefined =>
  columns[
    counterpartOf(
      name,
      columns.map((column) => column.name),
    )
  ];

/** For each of the source's columns, the target's if it has one yet. */
function targetColumns({ columns }: Table, { schema }: SyncTable): Array<TableColumn | undefined> {
  const [sourceNames, names] = [schema, columns].map((list) => list.map(({ name }) => name));
  return counterpartsOf(sourceNames, names).map((at) => columns[at]);
}

export const definitionOf = ({ target, schema, key }: SyncTable): TableDefinition => ({
  ...{ sqlName: target, columns: schema, primaryKey: key, indexes: [] },
});

const formulaOf = ({ generated, formula }: SyncedColumn): string => `${generated} ${formula}`;

/** Whether every value of one column fits the other. */
function fits(from: SyncedColumn, to: SyncedColumn, settings: ColumnSettings): boolean {
  if (to.labels) return from.labels?.every((label) => to.labels?.includes(label)) ?? false;
  const isRelated =
    from.type === to.type ||
    (NUMBERS.includes(from.type) && NUMBERS.includes(to.type) && to.type !== 'boolean') ||
    (from.type === 'date' && to.type === 'datetime');
  return isRelated && Boolean(from.element) === Boolean(to.element) && findLosses(from, to, settings).length === 0;
}

interface Alteration {
  connection: Connection;
  methods: SyncMethods;
  settings: ColumnSettings;
  table: Table;
  from: SyncTable;
  to: SyncTable;
  forced: boolean;
  /** New names go to lower case. */
  folds: boolean;
}

const newName = ({ connection, to, folds }: Alteration, column: Column): string =>
  fitNames(
    connection.syntax,
    to.schema.map(({ name }) => name),
    'column',
    folds,
  )[to.schema.indexOf(column)];

function refusal({ to }: Alteration, what: string, statements?: readonly string[]): DataxError {
  const resync = `--resync ${to.name}, which makes the table follow the source`;
  return new DataxError('job', `in the source, ${what}. To follow that could lose data`, {
    fix: statements
      ? `Run this in the target, and sync again: ${statements.join('; ')}; Or pass ${resync}.`
      : `Pass ${resync}.`,
  });
}

function droppedColumns(alteration: Alteration): string[] {
  const { connection, table, from, to, forced } = alteration;
  const quote = (name: string): string => connection.syntax.quoteName(name);
  const kept = targetColumns(table, to);
  const dropped = from.schema
    .flatMap(({ name }) => targetColumn(table, name) ?? [])
    .filter((one) => !kept.includes(one));
  const statements = dropped.map(({ name }) => `ALTER TABLE ${nameInSql(table)} DROP COLUMN ${quote(name)}`);
  if (dropped.length === 0 || forced) return statements;
  const added = to.schema.filter((_, at) => !kept[at]);
  if (dropped.length !== 1 || added.length !== 1)
    throw refusal(
      alteration,
      `${to.name} has lost the column ${listNames(dropped.map(({ name }) => name))}`,
      statements,
    );
  const [old, name] = [dropped[0].name, newName(alteration, added[0])];
  throw refusal(alteration, `the column ${old} of ${to.name} was dropped, or renamed to ${name}`, [
    `ALTER TABLE ${nameInSql(table)} RENAME COLUMN ${quote(old)} TO ${quote(name)}`,
  ]);
}

async function changedColumn(
  alteration: Alteration,
  old: SyncedColumn,
  column: SyncedColumn,
  own: TableColumn,
): Promise<string[] | undefined> {
  const { methods, settings, table, from, to, forced } = alteration;
  if (JSON.stringify(old) === JSON.stringify(column)) return [];
  if (own.generated && formulaOf(old) !== formulaOf(column)) {
    if (forced) return undefined;
    throw refusal(alteration, `the formula of ${to.name}.${column.name} has changed`);
  }
  const type = methods.columnType(column, definitionOf(to));
  let retypes = type !== methods.columnType(old, definitionOf(from));
  // The target may still hold a column to its labels, in a way that only a new table gets rid of.
  const losesLabels = Boolean(old.labels && !column.labels);
  if (typeName(old) !== typeName(column) && (losesLabels || !fits(old, column, settings))) {
    const isDone = retypes && !old.labels && fits(column, own, settings) && !fits(old, own, settings);
    if (!forced && !isDone) {
      const what = `${to.name}.${column.name} has changed from ${typeName(old)} to ${typeName(column)}`;
      const hasStatement = retypes && !old.labels && !column.labels;
      throw refusal(
        alteration,
        what,
        hasStatement ? await methods.changeColumn(table, own, column, { type }) : undefined,
      );
    }
    if (losesLabels || (retypes && !fits(column, own, settings))) return undefined;
    retypes &&= Boolean(old.labels);
  }
  const gainsLabels = column.labels?.some((label) => old.labels && !old.labels.includes(label));
  return methods.changeColumn(table, own, column, {
    type: retypes ? type : undefined,
    labels: gainsLabels ? column.labels : undefined,
  });
}

/** The statements that give the table the columns of `to`. Undefined if it must be made anew. */
export async function planAlteration(alteration: Alteration): Promise<string[] | undefined> {
  const { connection, methods, table, from, to, forced } = alteration;
  const statements = droppedColumns(alteration);
  const keyPlaces = ({ key, schema }: SyncTable): string =>
    `${key.map((name) => targetColumn(table, name)?.name ?? schema.findIndex((one) => one.name === name))}`;
  const hasKey = `${to.key.map((name) => targetColumn(table, name)?.name)}` === `${table.primaryKey}`;
  let isRebuilt = keyPlaces(from) !== keyPlaces(to) && !hasKey;
  if (isRebuilt && !forced) throw refusal(alteration, `the key of ${to.name} has changed to ${listNames(to.key)}`);
  const present = targetColumns(table, to);
  for (const [at, column] of to.schema.entries()) {
    const own = present[at];
    const old = from.schema.find(({ name }) => name === column.name);
    if (own) {
      const changes = old ? await changedColumn(alteration, old, column, own) : [];
      isRebuilt ||= !changes;
      statements.push(...(changes ?? []));
    } else {
      const type = methods.columnType({ ...column, nullable: true }, definitionOf(to));
      const name = newName(alteration, column);
      const plain = `ALTER TABLE ${nameInSql(table)} ADD COLUMN ${connection.syntax.quoteName(name)} ${type}`;
      statements.push(
        ...(connection.columnChanges?.add(table, { ...column, name, nullable: true, autoIncrement: false }) ?? [plain]),
      );
    }
  }
  return isRebuilt ? undefined : statements;
}
