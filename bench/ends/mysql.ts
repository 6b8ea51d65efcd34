import { clientFlags } from '../../test/services/mysql-family.js';
import { type Database, scratchDatabase } from '../../test/support/database.js';
import type { Lab } from '../lab.js';
import type { Command, Pipeline } from '../programs.js';
import type { Shape } from '../shapes.js';
import type { Source, Target } from './end.js';
import { type Link, through } from './links.js';

export function mariadb({ login }: Database, flags: string[] = [], program = 'mariadb'): Command {
  return { argv: [program, ...clientFlags(login), ...flags, login.database], env: { MYSQL_PWD: login.password } };
}

const select = (database: Database, query: string): Command =>
  mariadb(database, ['--quick', '--batch', '--skip-column-names', '-e', query]);

const dump = (database: Database, tables: string[], columns = '*'): Pipeline => [
  select(database, tables.map((table) => `SELECT ${columns} FROM ${table};`).join('')),
];

const newDatabase = async (lab: Lab): Promise<Database> =>
  scratchDatabase('mariadb', { server: { endpoint: await lab.server('mariadb') } });

export function sourceDatabase(
  lab: Lab,
  shape: Shape,
): Promise<{ database: Database; tables: string[]; median: string }> {
  return lab.once(`mariadb source ${shape.name}`, async () => {
    const database = await newDatabase(lab);
    const rows = shape.rows(lab.rows);
    const tables = shape.tables(rows);
    await database.sql(`${shape.sql(rows)} ANALYZE TABLE ${tables};`);
    const median = await database.sql(`SELECT id FROM ${tables[0]} ORDER BY id LIMIT 1 OFFSET ${rows >> 1}`);
    return { database, tables, median };
  });
}

/** `expected` is the select list that gives what should arrive. */
export function fromMysql(
  shape: Shape,
  { link, expected, parameter }: { link?: Link; expected?: string; parameter?: object } = {},
): Source {
  return async (lab) => {
    const { database, tables, median } = await sourceDatabase(lab, shape);
    const linked = await through(lab, database, link);
    const { username, password, jdbcUrl } = linked;
    const connection = [{ table: tables, jdbcUrl: [`${jdbcUrl}?useSSL=false`] }];
    const splitPk = tables.length === 1 ? 'id' : undefined;
    return {
      rows: shape.rows(lab.rows),
      reader: {
        name: 'mysqlreader',
        parameter: { username, password, column: ['*'], splitPk, connection, ...parameter },
      },
      dump: dump(database, tables, expected),
      halves: ['<', '>='].map((side) => select(linked, `SELECT * FROM ${tables[0]} WHERE id ${side} ${median}`)),
      duckdb: { database, relation: `source.${tables[0]}` },
    };
  };
}

interface TargetOptions {
  /** What follows `ALTER TABLE name`. */
  alter?: string;
  localInfile?: boolean;
  link?: Link;
  parameter?: object;
}

export async function emptyTargetDatabase(lab: Lab, shape: Shape, alter?: string): Promise<Database> {
  const { database: source, tables } = await sourceDatabase(lab, shape);
  const each = (statement: (table: string) => string): string => tables.map(statement).join(';');
  const database = await lab.once(`mariadb target ${shape.name} ${alter}`, async () => {
    const made = await newDatabase(lab);
    await made.sql(each((table) => `CREATE TABLE ${table} LIKE ${source.name}.${table}`));
    if (alter) await made.sql(each((table) => `ALTER TABLE ${table} ${alter}`));
    return made;
  });
  // At once, so that the server does not flush these rows during the next trial. Each TRUNCATE makes a new file.
  const empty =
    tables.length > 1 ? `BEGIN; ${each((table) => `DELETE FROM ${table}`)}; COMMIT` : `TRUNCATE ${tables[0]}`;
  lab.afterTrial(() => database.sql(empty));
  return database;
}

export function toMysql(shape: Shape, { alter, localInfile = true, link, parameter }: TargetOptions = {}): Target {
  return async (lab) => {
    const tables = shape.tables(shape.rows(lab.rows));
    const database = await emptyTargetDatabase(lab, shape, alter);
    if (!localInfile) {
      await database.sql('SET GLOBAL local_infile = 0');
      lab.afterTrial(() => database.sql('SET GLOBAL local_infile = 1'));
    }
    const linked = await through(lab, database, link);
    const { username, password, jdbcUrl } = linked;
    const connection = [{ table: tables, jdbcUrl: `${jdbcUrl}?useSSL=false` }];
    // The client prints NULL as a word, which LOAD DATA reads as NULL only where fields may be enclosed.
    const format = shape.binary ? 'binary' : `utf8mb4 FIELDS OPTIONALLY ENCLOSED BY '"'`;
    const load = `LOAD DATA LOCAL INFILE '/dev/stdin' INTO TABLE ${tables[0]} CHARACTER SET ${format}`;
    return {
      writer: {
        name: 'mysqlwriter',
        parameter: { username, password, column: ['*'], writeMode: 'insert', connection, ...parameter },
      },
      dump: () => dump(database, tables),
      load: (half) => [half, mariadb(linked, ['--local-infile=1', '-e', load])],
    };
  };
}
