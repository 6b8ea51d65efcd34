import type { Cascade, SourceTable } from '@datax/core/plugin';
import {
  enumLabels,
  ignoreRefusal,
  lexicon,
  mysql,
  quoteName,
  quoteText,
  type Session,
} from '@datax/plugin-mysql-common';
import {
  type Connection,
  copiedColumns,
  parseName,
  rowKeys,
  splitAtCommas,
  type Table,
  type Token,
  tokenize,
} from '@datax/plugin-rdbms-common';

/** A column of the log's rows. */
export interface LoggedColumn {
  /** Its place in `schema`, or -1 if it is not copied. */
  place: number;
  charset?: string;
}

export interface BinlogTable extends SourceTable {
  logged: LoggedColumn[];
  /** MariaDB adds a hidden column, at the end, for each unique index on long values. */
  hashColumns: number;
  /** The index that `key` comes from. */
  keyIndex?: string;
  /** Why it cannot be followed, and the fix. */
  refusal?: [string, string];
}

/** The tables that a read follows. */
export interface Scope {
  database: string;
  tables: readonly BinlogTable[];
  /** As `lower_case_table_names` has it. */
  fold(name: string): string;
}

const plainName = (token: Token): string => parseName(token.text)?.at(-1)?.text ?? token.text;
const namesIn = ({ items }: Token): string[] => items.filter(({ kind }) => kind === 'name').map(plainName);

function action(words: string, event: string): Cascade['onDelete'] {
  if (words.includes(`ON ${event} CASCADE`)) return 'cascade';
  return words.includes(`ON ${event} SET NULL`) ? 'setNull' : undefined;
}

/** A parent in another database has that database before its name. */
function findCascades(table: Table, definitions: Token[][]): Array<Cascade & { database?: string }> {
  return definitions.flatMap((tokens) => {
    const at = tokens.findIndex(({ word }) => word === 'REFERENCES');
    const words = tokens.map(({ word }) => word).join(' ');
    const [onDelete, onUpdate] = [action(words, 'DELETE'), action(words, 'UPDATE')];
    if (at < 0 || !(onDelete || onUpdate)) return [];
    const columns = namesIn(tokens[at - 1]);
    const [parent, database] = (parseName(tokens[at + 1].text) ?? []).map(({ text }) => text).reverse();
    const inexact = table.columns.some(
      ({ name, type, native }) =>
        columns.includes(name) && type === 'string' && !/(0900|nopad)_bin$/.test(`${native?.type}`),
    );
    const optional = { ...(onDelete && { onDelete }), ...(onUpdate && { onUpdate }), ...(inexact && { inexact }) };
    return { columns, parent, parentColumns: namesIn(tokens[at + 2]), ...optional, ...(database && { database }) };
  });
}

function findRefusal(table: Table, tokens: Token[], foreign: string | undefined): [string, string] | undefined {
  const alter = `Run ALTER TABLE ${quoteName(table.name)}`;
  if (tokens.length === 0) return ['this user may not read its definition', 'Grant SELECT on the whole table.'];
  if (table.nonTransactional) return ['its engine has no transactions or snapshots', `${alter} ENGINE = InnoDB;`];
  if (tokens.some(({ word }) => word === 'VERSIONING')) {
    return ['the log mixes its rows with their history', `${alter} DROP SYSTEM VERSIONING;`];
  }
  if (foreign) {
    return [
      `a foreign key to the database ${foreign} changes its rows, and that is not logged`,
      'Make that key RESTRICT.',
    ];
  }
  return undefined;
}

/** The session's `sql_mode` must be empty, so that `SHOW CREATE TABLE` leaves nothing out. */
export async function describe(
  { client }: Session,
  connection: Connection,
  names: readonly string[],
): Promise<Array<[BinlogTable, Table]>> {
  const tables = (await connection.describeTables(names.map(quoteName))).filter((table) => table !== undefined);
  if (tables.length === 0) return [];
  // MariaDB takes a list of names that differ only in case for its first one, unless another name is in it too.
  const { rows } = await client.query(`SELECT TABLE_NAME, COLUMN_NAME, CHARACTER_SET_NAME, GENERATION_EXPRESSION
    FROM information_schema.COLUMNS WHERE TABLE_SCHEMA = DATABASE() AND TABLE_NAME IN (${[...names, ''].map(quoteText)})`);
  const details = new Map(
    rows.map(([table, column, charset, formula]) => [`${table}\0${column}`, { charset, formula }]),
  );
  const described: Array<[BinlogTable, Table]> = [];
  for (const table of tables.filter(({ view }) => !view)) {
    const { name, primaryKey, indexes } = table;
    const shown = await client.query(`SHOW CREATE TABLE ${quoteName(name)}`).catch((error) =>
      // It has just been dropped.
      mysql.classify(error).kind === 'missing' ? null : ignoreRefusal(error),
    );
    if (shown === null) continue;
    const tokens = tokenize(shown?.rows[0][1] ?? '', lexicon([]));
    const definitions = splitAtCommas(tokens.find(({ kind }) => kind === 'group')?.items ?? []);
    const cascades = findCascades(table, definitions);
    const schema = copiedColumns(table, (column) => ({
      formula: details.get(`${name}\0${column.name}`)?.formula,
      labels: enumLabels(column),
    }));
    const key = rowKeys(table)[0] ?? [];
    const isHash = (words: Token[]): boolean =>
      words[0]?.word === 'UNIQUE' && words.some(({ word }) => word === 'HASH');
    const followed: BinlogTable = {
      ...{ name, schema, key },
      ...(cascades.length > 0 && { cascades: cascades.map(({ database: _, ...cascade }) => cascade) }),
      logged: table.columns.map((column) => ({
        place: schema.findIndex((copied) => copied.name === column.name),
        charset: details.get(`${name}\0${column.name}`)?.charset ?? undefined,
      })),
      hashColumns: definitions.filter(isHash).length,
      keyIndex: key === primaryKey ? 'PRIMARY' : indexes.find(({ columns }) => columns === key)?.name,
      refusal: findRefusal(table, tokens, cascades.find(({ database }) => database)?.database),
    };
    described.push([followed, table]);
  }
  return described;
}
