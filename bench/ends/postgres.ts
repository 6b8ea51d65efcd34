import { postgresProgram } from '../../test/services/postgres.js';
import { type Database, scratchDatabase } from '../../test/support/database.js';
import { psqlEnvironment } from '../../test/support/sql-clients.js';
import type { Lab } from '../lab.js';
import { type Command, runPipeline } from '../programs.js';
import { orders, POSTGRES_ORDERS } from '../shapes.js';
import type { Source, Target } from './end.js';
import { fromMysql } from './mysql.js';

export function psql({ login }: Database, command: string): Command {
  return { argv: [postgresProgram('psql'), '--no-psqlrc', '--quiet', '-c', command], env: psqlEnvironment(login) };
}

const copyOut = (database: Database, what: string): Command => psql(database, `\\copy ${what} to pstdout null 'NULL'`);
const copyIn = (database: Database): Command => psql(database, "\\copy orders from pstdin null 'NULL'");

async function newDatabase(lab: Lab): Promise<Database> {
  const database = await scratchDatabase('postgres', { server: { endpoint: await lab.server('postgres') } });
  await database.sql(`CREATE TABLE orders (${POSTGRES_ORDERS})`);
  return database;
}

export function postgresOrders(lab: Lab): Promise<Database> {
  return lab.once('postgres source', async () => {
    const database = await newDatabase(lab);
    await runPipeline([...(await fromMysql(orders)(lab)).dump, copyIn(database)]);
    await database.sql('VACUUM (FREEZE, ANALYZE) orders; CHECKPOINT');
    return database;
  });
}

export const fromPostgres: Source = async (lab) => {
  const database = await postgresOrders(lab);
  const { username, password, jdbcUrl } = database;
  const connection = [{ table: ['orders'], jdbcUrl: [jdbcUrl] }];
  return {
    ...(await fromMysql(orders)(lab)),
    reader: { name: 'postgresqlreader', parameter: { username, password, column: ['*'], splitPk: 'id', connection } },
    halves: ['<=', '>'].map((side) => copyOut(database, `(SELECT * FROM orders WHERE id ${side} ${lab.rows >> 1})`)),
    duckdb: { database, relation: 'source.orders' },
  };
};

export async function emptyPostgresTarget(lab: Lab): Promise<Database> {
  const database = await lab.once('postgres target', () => newDatabase(lab));
  lab.afterTrial(() => database.sql('TRUNCATE orders; CHECKPOINT'));
  return database;
}

export const toPostgres: Target = async (lab) => {
  const database = await emptyPostgresTarget(lab);
  const { username, password, jdbcUrl } = database;
  const connection = [{ table: ['orders'], jdbcUrl }];
  return {
    writer: { name: 'postgresqlwriter', parameter: { username, password, column: ['*'], connection } },
    dump: () => [copyOut(database, 'orders')],
    load: (half) => [half, copyIn(database)],
    duckdb: { database, store: (query) => `INSERT INTO target.orders ${query}` },
  };
};
