import { parseName, type Table, type TableColumn, type TableIndex } from '@datax/plugin-rdbms-common';
import { baseType, type CatalogColumn, columnFromType } from '../columns.js';
import type { TextRow } from '../driver/client.js';
import { ignoreRefusal } from '../errors.js';
import type { Session } from '../session/session.js';
import { qualify, quoteName, quoteText } from '../syntax.js';
import { sessionZone } from '../time/session-zone.js';

const NAMES_PER_QUERY = 2000;
const ENGINES_WITHOUT_ROLLBACK = /^(MyISAM|MRG_MyISAM|Aria|MEMORY|CSV|ARCHIVE|BLACKHOLE|FEDERATED|CONNECT)$/i;

/** Adds what depends on the session: the zone of its clock, and whether zero dates may be stored. */
export async function withSessionTraits(session: Session, columns: TableColumn[]): Promise<TableColumn[]> {
  const zeroDates = !session.server.modes.includes('NO_ZERO_DATE');
  for (const column of columns) {
    if (column.type === 'instant' || column.type === 'datetime' || column.type === 'date') {
      column.zone = await sessionZone(session);
      column.zeroDates = zeroDates;
    }
    // MySQL parses a document, and keeps each fraction as a double.
    if (column.type === 'json' && !session.server.mariadb) column.bits = 64;
  }
  return columns;
}

function tableOf(database: string, [name, kind, engine, rows, bytes, comment]: TextRow): Table {
  const view = kind?.includes('VIEW') || undefined;
  return {
    sqlName: qualify(database, name as string),
    schema: database,
    name: name as string,
    columns: [],
    primaryKey: [],
    indexes: [],
    comment: (!view && comment) || undefined,
    view,
    clustered: engine === 'InnoDB',
    nonTransactional: ENGINES_WITHOUT_ROLLBACK.test(engine ?? '') || undefined,
    estimatedRows: rows === null || view ? undefined : Number(rows),
    estimatedBytes: bytes === null || view ? undefined : Number(bytes),
  };
}

function catalogColumn([, name, declared, collation, nullable, extra, comment, initial]: TextRow): CatalogColumn {
  const column = columnFromType(name as string, (declared as string).replace(/ \/\*.*\*\/$/, ''), collation);
  const autoIncrement = /auto_increment/i.test(extra ?? '') || undefined;
  // A spread of so many shapes is several times slower, which shows with thousands of tables.
  return Object.assign(column, {
    nullable: nullable === 'YES',
    required: (nullable !== 'YES' && initial === null && !/auto_increment|GENERATED/i.test(extra ?? '')) || undefined,
    autoIncrement,
    fillsPlaceholder: autoIncrement || (column.type === 'instant' && nullable !== 'YES') || undefined,
    generated: /(VIRTUAL|STORED|PERSISTENT)\b|ROW (START|END)/i.test(extra ?? '') || undefined,
    hidden: /INVISIBLE/i.test(extra ?? '') || undefined,
    comment: comment || undefined,
  });
}

function addIndexPart(table: Table, [, name, column, repeats, prefix, method]: TextRow): void {
  if (name === 'PRIMARY') {
    table.primaryKey.push(column as string);
    return;
  }
  let index: TableIndex | undefined = table.indexes.find((known) => known.name === name);
  if (!index) {
    index = { name: name as string, columns: [], unique: repeats === '0' };
    table.indexes.push(index);
  }
  if (column !== null) index.columns.push(column);
  if (column === null || prefix !== null || method !== 'BTREE') index.special = true;
}

type Select = (columns: string, view: string, order?: string, schema?: string) => Promise<TextRow[]>;
type Describe = (session: Session, database: string, select: Select) => Promise<Table[]>;

/** Queries `information_schema` about these tables. Each row begins with its table's name. */
function selectAbout({ client }: Session, database: string, names: readonly string[]): Select {
  // MariaDB takes a list of names that differ only in case for its first one, unless another name is in it too.
  const listed = names.length > 1 ? [...names, ''] : names;
  const among = `TABLE_NAME IN (${listed.map(quoteText).join(', ')})`;
  return async (columns, view, order = '', schema = 'TABLE_SCHEMA') => {
    const where = `${schema} = ${quoteText(database)} AND ${among}`;
    return (await client.query(`SELECT TABLE_NAME, ${columns} FROM information_schema.${view} WHERE ${where} ${order}`))
      .rows;
  };
}

const withoutColumns: Describe = async (_, database, select) =>
  (await select('TABLE_TYPE, ENGINE, TABLE_ROWS, DATA_LENGTH, TABLE_COMMENT', 'TABLES')).map((row) =>
    tableOf(database, row),
  );

async function withColumns(session: Session, database: string, select: Select): Promise<Table[]> {
  const [found, columnRows, indexRows] = await Promise.all([
    withoutColumns(session, database, select),
    select(
      'COLUMN_NAME, COLUMN_TYPE, COLLATION_NAME, IS_NULLABLE, EXTRA, COLUMN_COMMENT, COLUMN_DEFAULT',
      'COLUMNS',
      'ORDER BY ORDINAL_POSITION',
    ),
    select(
      'INDEX_NAME, COLUMN_NAME, NON_UNIQUE, SUB_PART, INDEX_TYPE',
      'STATISTICS',
      'ORDER BY SEQ_IN_INDEX, INDEX_NAME',
    ),
  ]);

  // MariaDB's JSON is LONGTEXT with a check.
  const { mariadb, version } = session.server;
  const mayHoldJson = mariadb && version >= 10_04_03 && columnRows.some((row) => row[2] === 'longtext');
  const checks = mayHoldJson ? await select('CHECK_CLAUSE', 'CHECK_CONSTRAINTS', '', 'CONSTRAINT_SCHEMA') : [];
  const checked = new Set(checks.map(([table, clause]) => `${table} ${clause?.replaceAll('"', '`')}`));

  const tables = new Map<string | null, Table>(found.map((table) => [table.name, table]));
  for (const row of columnRows) {
    let column = catalogColumn(row);
    if (baseType(column) === 'longtext' && checked.has(`${row[0]} json_valid(${quoteName(column.name)})`)) {
      column = { ...column, ...columnFromType(column.name, 'json') };
    }
    tables.get(row[0])?.columns.push(column);
  }
  for (const row of indexRows) {
    const table = tables.get(row[0]);
    if (table) addIndexPart(table, row);
  }
  for (const table of tables.values()) await withSessionTraits(session, table.columns);
  return [...tables.values()];
}

async function lookUp(
  session: Session,
  written: readonly string[],
  describe: Describe,
): Promise<Array<Table | undefined>> {
  const { foldsTableNames, database: current } = session.server;
  const fold = (name: string): string => (foldsTableNames ? name.toLowerCase() : name);
  const wanted = written.map((text) => {
    const parts = parseName(text)?.map((part) => fold(part.text)) ?? [];
    const [database, name] = parts.length === 1 ? [current && fold(current), parts[0]] : parts;
    return database !== undefined && parts.length <= 2 ? { database, name, bare: parts.length === 1 } : undefined;
  });

  const found = new Map<string, Table>();
  for (const database of new Set(wanted.flatMap((table) => table?.database ?? []))) {
    const names = [...new Set(wanted.flatMap((table) => (table?.database === database ? table.name : [])))];
    for (let at = 0; at < names.length; at += NAMES_PER_QUERY) {
      const select = selectAbout(session, database, names.slice(at, at + NAMES_PER_QUERY));
      for (const table of await describe(session, database, select)) found.set(fold(table.sqlName), table);
    }
  }
  return wanted.map((one) => {
    const table = one && found.get(qualify(one.database, one.name));
    // Behind MyCat the current database is one of the shards, and its name would lead to that shard alone.
    return table && one.bare ? { ...table, shortName: quoteName(table.name) } : table;
  });
}

export const describeTables = (session: Session, written: readonly string[]): Promise<Array<Table | undefined>> =>
  lookUp(session, written, withColumns);

/** As `describeTables`, but without columns and indexes, which are most of its cost. */
export const findTables = (session: Session, written: readonly string[]): Promise<Array<Table | undefined>> =>
  lookUp(session, written, withoutColumns);

export async function listTables({ client }: Session): Promise<string[]> {
  const { rows } = await client.query('SHOW FULL TABLES');
  return rows.flatMap(([name, kind]) => (/BASE TABLE|VERSIONED/.test(kind ?? '') ? (name as string) : [])).sort();
}

/** Each gives a kind, a name, and the table that the object belongs to. */
const OTHER_OBJECTS = [
  `SELECT 'view', TABLE_NAME, NULL FROM information_schema.TABLES
    WHERE TABLE_SCHEMA = DATABASE() AND TABLE_TYPE = 'VIEW'`,
  `SELECT 'trigger', TRIGGER_NAME, EVENT_OBJECT_TABLE FROM information_schema.TRIGGERS
    WHERE EVENT_OBJECT_SCHEMA = DATABASE()`,
  `SELECT 'foreign key', CONSTRAINT_NAME, TABLE_NAME FROM information_schema.REFERENTIAL_CONSTRAINTS
    WHERE CONSTRAINT_SCHEMA = DATABASE()`,
  `SELECT 'constraint', CONSTRAINT_NAME, TABLE_NAME FROM information_schema.TABLE_CONSTRAINTS
    WHERE TABLE_SCHEMA = DATABASE() AND CONSTRAINT_TYPE = 'CHECK'`,
  `SELECT 'partitioning of', TABLE_NAME, TABLE_NAME FROM information_schema.TABLES
    WHERE TABLE_SCHEMA = DATABASE() AND CREATE_OPTIONS LIKE '%partitioned%'`,
  `SELECT DISTINCT 'column defaults of', TABLE_NAME, TABLE_NAME FROM information_schema.COLUMNS
    WHERE TABLE_SCHEMA = DATABASE() AND (COLUMN_DEFAULT <> 'NULL' OR EXTRA LIKE '%on update%')`,
  `SELECT LOWER(ROUTINE_TYPE), ROUTINE_NAME, NULL FROM information_schema.ROUTINES
    WHERE ROUTINE_SCHEMA = DATABASE()`,
  `SELECT 'event', EVENT_NAME, NULL FROM information_schema.EVENTS WHERE EVENT_SCHEMA = DATABASE()`,
];

/** What a copy of these tables leaves behind. */
export async function listUncopied(
  { client }: Session,
  tables: readonly Table[],
  wholeSchema: boolean,
): Promise<string[]> {
  // A relative of MySQL may lack one of these views.
  const results = await Promise.all(OTHER_OBJECTS.map((sql) => client.query(sql).catch(ignoreRefusal)));
  const copied = new Map(tables.map((table) => [table.name, table]));
  // MariaDB names the check of a JSON column after it, and that check goes with the type.
  const marksJson = ([kind, name, table]: TextRow): boolean | undefined =>
    kind === 'constraint' && copied.get(`${table}`)?.columns.some((one) => one.name === name && one.type === 'json');
  return results
    .flatMap((result) => result?.rows ?? [])
    .filter((row) => (row[2] === null ? wholeSchema : copied.has(row[2]) && !marksJson(row)))
    .map(([kind, name]) => `${kind} ${name}`);
}
