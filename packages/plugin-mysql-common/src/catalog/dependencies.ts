import {
  type Definition,
  type Dependencies,
  type ForeignKey,
  nameInSql,
  parseName,
  type Relation,
} from '@datax/plugin-rdbms-common';
import type { TextRow } from '../driver/client.js';
import { kindOfNumber, ServerError } from '../errors.js';
import type { Session } from '../session/session.js';
import { lexicon, qualify, quoteName, quoteText } from '../syntax.js';
import { findTables } from './tables.js';

const FOREIGN_KEY = /^\s*CONSTRAINT .* FOREIGN KEY \((.+?)\) REFERENCES (.+?) \((.+?)\)(?: ON DELETE (CASCADE|SET))?/gm;
const ON_DELETE: Record<string, ForeignKey['onDelete']> = { CASCADE: 'delete', SET: 'update' };

/** No rows if the user may not ask, or if a proxy or a relative of MySQL lacks that part of the catalog. */
async function rowsIfAllowed({ client }: Session, sql: string): Promise<TextRow[]> {
  try {
    return (await client.query(sql)).rows;
  } catch (error) {
    if (error instanceof ServerError && ['denied', 'missing', 'job'].includes(kindOfNumber(error.errno))) return [];
    throw error;
  }
}

/** Unlike `information_schema`, it shows foreign keys to a user who may only read. */
const createStatement = async (session: Session, sqlName: string): Promise<string> =>
  (await rowsIfAllowed(session, `SHOW CREATE TABLE ${sqlName}`))[0]?.[1] ?? '';

/** The plain names, by database. */
function byDatabase({ server }: Session, names: readonly string[]): Array<[string, string[]]> {
  const groups = new Map<string, string[]>();
  for (const written of names) {
    const [name, database = server.database] = (parseName(written) ?? []).map(({ text }) => text).reverse();
    if (name && database)
      groups
        .set(database, groups.get(database) ?? [])
        .get(database)
        ?.push(name);
  }
  return [...groups];
}

/** Reads one column of SQL from `information_schema`. `place` is the view, and its columns for a database and a name. */
async function definitions(
  session: Session,
  names: readonly string[],
  [view, schemaColumn, nameColumn]: string[],
  column: string,
  condition = 'TRUE',
): Promise<Definition[]> {
  const found: Definition[] = [];
  for (const [database, members] of byDatabase(session, names)) {
    const among = `${schemaColumn} = ${quoteText(database)} AND ${nameColumn} IN (${members.map(quoteText)})`;
    const rows = await rowsIfAllowed(
      session,
      `SELECT ${column} FROM information_schema.${view} WHERE ${among} AND ${condition}`,
    );
    found.push(...rows.map(([sql]) => ({ sql: sql || undefined, schemas: [quoteName(database)] })));
  }
  return found;
}

async function relations(session: Session, names: readonly string[]): Promise<Array<Relation | undefined>> {
  const found: Array<Relation | undefined> = [];
  for (const [at, table] of (await findTables(session, names)).entries()) {
    if (!table) {
      // A view may read a table that this user cannot see.
      const [database, [plain] = []] = byDatabase(session, [names[at]])[0] ?? [];
      const name = database && plain && qualify(database, plain);
      found.push(name ? { name, sqlName: name, schema: database } : undefined);
      continue;
    }
    const { sqlName, schema = '' } = table;
    const relation: Relation = { name: sqlName, sqlName: nameInSql(table), schema };
    if (table.view) {
      const [definition] = await definitions(
        session,
        [sqlName],
        ['VIEWS', 'TABLE_SCHEMA', 'TABLE_NAME'],
        'VIEW_DEFINITION',
      );
      // The system's own views read no table of a user. The server stores a view with all its names qualified.
      relation.definition = /^(information_schema|sys)$/i.test(schema) ? undefined : { sql: definition?.sql };
    } else if (table.nonTransactional) {
      const merged = /^\) ENGINE=MRG_MyISAM.* UNION=\((.+)\)/im.exec(await createStatement(session, sqlName))?.[1];
      const members = merged
        ?.split(',')
        .map((name) => (parseName(name)?.length === 1 ? `${quoteName(schema)}.${name}` : name));
      relation.parts = members && (await relations(session, members)).filter((part) => part !== undefined);
    }
    found.push(relation);
  }
  return found;
}

async function foreignKeys(session: Session, tables: readonly Relation[]): Promise<ForeignKey[]> {
  const keys: ForeignKey[] = [];
  for (const { sqlName, schema = '' } of tables) {
    for (const [, columns, name, parentColumns, rule] of (await createStatement(session, sqlName)).matchAll(
      FOREIGN_KEY,
    )) {
      const parent = parseName(name)?.length === 1 ? `${quoteName(schema)}.${name}` : name;
      keys.push({ table: sqlName, columns, parent, parentColumns, onDelete: ON_DELETE[rule] ?? 'refuse' });
    }
  }
  return keys;
}

export function dependencies(session: Session): Dependencies {
  return {
    lexicon: lexicon(session.server.modes),
    relations: (names) => relations(session, names),
    routines: (names) =>
      definitions(session, names, ['ROUTINES', 'ROUTINE_SCHEMA', 'ROUTINE_NAME'], 'ROUTINE_DEFINITION'),
    triggers: (tables, event) =>
      definitions(
        session,
        event === 'delete' ? tables.map(({ sqlName }) => sqlName) : [],
        ['TRIGGERS', 'EVENT_OBJECT_SCHEMA', 'EVENT_OBJECT_TABLE'],
        'ACTION_STATEMENT',
        "EVENT_MANIPULATION = 'DELETE'",
      ),
    foreignKeys: (tables) => foreignKeys(session, tables),
    enforcesForeignKeys: async () => (await rowsIfAllowed(session, 'SELECT @@foreign_key_checks'))[0]?.[0] !== '0',
  };
}
