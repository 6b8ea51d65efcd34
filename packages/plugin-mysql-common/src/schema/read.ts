import { type DatabaseSchema, emptyTable, type SchemaScope, type Step, type Table } from '@datax/plugin-rdbms-common';
import type { Client, TextRow } from '../driver/client.js';
import { ignoreRefusal } from '../errors.js';
import type { Session } from '../session/session.js';
import { plainText, quoteName } from '../syntax.js';
import { qualifiedNames, SETTINGS, withoutDatabase } from './definitions.js';
import { readTable } from './read-table.js';

const DEFINER = /^(CREATE(?: ALGORITHM=\w+)?) DEFINER=((?:`(?:[^`]|``)*`|"[^"]*")(?:@(?:`[^`]*`|"[^"]*"))?)/;

/** Each gives a kind, a name, and the table that the object belongs to. Triggers fire in the order of their making. */
const OBJECTS = [
  `SELECT TABLE_TYPE, TABLE_NAME, NULL FROM information_schema.TABLES WHERE TABLE_SCHEMA = DATABASE() ORDER BY 2`,
  'SELECT ROUTINE_TYPE, ROUTINE_NAME, NULL FROM information_schema.ROUTINES WHERE ROUTINE_SCHEMA = DATABASE() ORDER BY 1, 2',
  `SELECT 'TRIGGER', TRIGGER_NAME, EVENT_OBJECT_TABLE FROM information_schema.TRIGGERS
    WHERE EVENT_OBJECT_SCHEMA = DATABASE() ORDER BY ACTION_ORDER, TRIGGER_NAME`,
  "SELECT 'EVENT', EVENT_NAME, NULL FROM information_schema.EVENTS WHERE EVENT_SCHEMA = DATABASE() ORDER BY 2",
];

/** Only one of MySQL and MariaDB has these modes, and they change nothing in an object's meaning. */
const IDLE_MODES = /^(NO_AUTO_CREATE_USER|NO_(KEY|TABLE|FIELD)_OPTIONS)$/;

export const engineOf = ({ server }: Session): string => (server.mariadb ? 'mariadb' : 'mysql');

class ObjectReader {
  constructor(
    private readonly client: Client,
    private readonly database: string,
    private readonly names: ReadonlySet<string>,
    private readonly otherEngine: string,
  ) {}

  async steps(kind: string, name: string): Promise<Step[]> {
    const what = `${kind.toLowerCase()} ${name}`;
    const shown = await this.client.query(`SHOW CREATE ${kind} ${quoteName(name)}`).catch(ignoreRefusal);
    const cell = (title: RegExp): string | undefined =>
      shown?.rows[0]?.[shown.fields.findIndex((field) => title.test(field.name))] ?? undefined;
    const stored = cell(/^(Create |SQL Original)/);
    if (!stored) return [{ what, stage: 'last', sql: [], refusal: 'this user may not see its definition' }];
    if (kind === 'SEQUENCE') return this.sequence(name, stored);
    const sql = kind === 'VIEW' ? withoutDatabase(stored, this.database, this.names) : stored;
    const reachesBack =
      kind !== 'VIEW' && qualifiedNames(sql, this.database).some(({ parts }) => this.names.has(parts[1]));
    const characterSet = cell(/^character_set_client/) ?? '';
    // We send UTF-8, which another character set would misread.
    const keepsCharacterSet =
      characterSet === 'utf8mb4' ||
      /^[\0-\x7f]*$/.test(sql) ||
      (/^utf8/.test(characterSet) && !/[\ud800-\udbff]/.test(sql));
    const settings = [
      SETTINGS,
      cell(/^sql_mode/) !== undefined && `sql_mode = ${plainText(`${cell(/^sql_mode/)}`)}`,
      keepsCharacterSet &&
        `character_set_client = ${characterSet}, collation_connection = ${cell(/^collation_connection/)}`,
    ];
    const modes = cell(/^sql_mode/)
      ?.split(',')
      .filter((mode) => !IDLE_MODES.test(mode));
    const shared = modes ? `${SETTINGS}, sql_mode = ${plainText(`${modes}`)}` : SETTINGS;
    const step: Step = {
      alsoFor: { engine: this.otherEngine, settings: shared },
      ...{ what, stage: 'last', sql: [sql], settings: settings.filter(Boolean).join(', ') },
      onlyIn: reachesBack ? this.database : undefined,
      drop: kind === 'TRIGGER' ? `DROP TRIGGER IF EXISTS ${quoteName(name)}` : undefined,
      refusal: kind === 'EVENT' ? 'it would start to change the copy by itself' : undefined,
    };
    const definer = DEFINER.exec(sql)?.[2];
    // The server takes a definer that does not exist, and then fails whenever the object is used.
    const otherwise = [{ ...step, sql: [sql.replace(DEFINER, '$1')] }];
    return [
      definer ? { ...step, sql: [sql], guard: `SHOW GRANTS FOR ${definer.replaceAll('"', '`')}`, otherwise } : step,
    ];
  }

  /** Numbers that the server has cached count as given out, as they do after a restart. */
  private async sequence(name: string, sql: string): Promise<Step[]> {
    const { rows } = await this.client.query(`SELECT next_not_cached_value, cycle_count FROM ${quoteName(name)}`);
    const position = `DO SETVAL(${quoteName(name)}, ${rows[0][0]}, 0, ${rows[0][1]})`;
    return [
      { what: `sequence ${name}`, stage: 'before', sql: [sql] },
      { what: `position of ${name}`, stage: 'constraint', sql: [position], isPosition: true },
    ];
  }
}

async function read(session: Session, tables: readonly Table[], scope: SchemaScope): Promise<DatabaseSchema> {
  const { client, server } = session;
  const database = server.database ?? '';
  const objects: TextRow[] = (await Promise.all(OBJECTS.map((sql) => client.query(sql).catch(ignoreRefusal)))).flatMap(
    (result) => result?.rows ?? [],
  );
  const names = new Set(objects.map(([, name]) => `${name}`));
  const definitions = await Promise.all(
    tables.map(async ({ sqlName, view }) => {
      // A user with rights on some columns alone may not see the definition.
      const shown = view ? undefined : await client.query(`SHOW CREATE TABLE ${sqlName}`).catch(ignoreRefusal);
      return shown && withoutDatabase(`${shown.rows[0][1]}`, database, names);
    }),
  );
  const schemas = tables.map((table, at) => {
    const definition = definitions[at];
    if (definition) return readTable(table, definition);
    const unseen = { what: `defaults, indexes and constraints of ${table.name}`, reason: 'this user may not see them' };
    return { ...emptyTable(table), peculiar: table.view ? [] : [unseen] };
  });
  const reader = new ObjectReader(client, database, names, server.mariadb ? 'mysql' : 'mariadb');
  const steps: Step[] = [];
  for (const [kind, name, owner] of objects as string[][]) {
    const isUsed = kind === 'SEQUENCE' && definitions.some((sql) => sql?.includes(`val(${quoteName(name)})`));
    const table = schemas.find((one) => one.name === owner && one.schema === database);
    if (/TABLE|VERSIONED|TEMPORARY/.test(kind) || (owner ? !table : scope === 'tables' && !isUsed)) continue;
    (table?.steps ?? steps).push(...(await reader.steps(kind, name)));
  }
  return { engine: engineOf(session), tables: schemas, steps };
}

export async function readSchema(
  session: Session,
  tables: readonly Table[],
  scope: SchemaScope,
): Promise<DatabaseSchema> {
  const { client, server } = session;
  const [[quotes]] = (await client.query('SELECT @@sql_quote_show_create')).rows;
  await client.query("SET sql_mode = '', time_zone = '+00:00', sql_quote_show_create = 1");
  try {
    return await read(session, tables, scope);
  } finally {
    await client.query(
      `SET sql_mode = '${server.modes}', time_zone = '${server.timeZone}', sql_quote_show_create = ${quotes}`,
    );
  }
}
