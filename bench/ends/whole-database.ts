// A database with indexes and foreign keys, copied into an empty one.

import { CLI } from '../../test/support/cli.js';
import { type Database, scratchDatabase } from '../../test/support/database.js';
import { pgcopydbCommand } from '../contenders/peers.js';
import { fingerprint } from '../fingerprint.js';
import type { Lab } from '../lab.js';
import { type Command, debianProgram, runPipeline } from '../programs.js';
import type { Contender, Route } from '../route.js';
import { orders, type Shape } from '../shapes.js';
import { mariadb, sourceDatabase } from './mysql.js';
import { psql } from './postgres.js';

const TABLES = ['orders', 'users', 'payments'];
const INDEXES = 9;
const FOREIGN_KEYS = 2;

const shop: Shape = {
  ...orders,
  name: 'shop',
  tables: () => TABLES,
  sql: (rows) => `${orders.sql(rows)}
    UPDATE orders SET user_id = 1 + user_id % ${Math.ceil(rows / 10)};
    CREATE TABLE users (id INT AUTO_INCREMENT PRIMARY KEY, email VARCHAR(64) COLLATE utf8mb4_bin NOT NULL UNIQUE,
      name VARCHAR(128) NOT NULL, joined_at DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP);
    INSERT INTO users SELECT id, CONCAT(MD5(id), '@example.com'), title, created_at FROM orders WHERE id <= ${Math.ceil(rows / 10)};
    CREATE TABLE payments (id BIGINT AUTO_INCREMENT PRIMARY KEY, order_id BIGINT NOT NULL, amount DECIMAL(12,2) NOT NULL,
      paid_at DATETIME NOT NULL);
    INSERT INTO payments SELECT id DIV 2, id, price, created_at FROM orders WHERE id % 2 = 0;
    ALTER TABLE orders ADD INDEX (sku), ADD INDEX (created_at), ADD FOREIGN KEY (user_id) REFERENCES users (id);
    ALTER TABLE payments ADD INDEX (paid_at), ADD FOREIGN KEY (order_id) REFERENCES orders (id);`,
};

/** Columns that both engines print alike, whichever types a program chooses. */
const COMPARED = [
  'id, user_id, sku, title, price, created_at FROM orders',
  'id, email, name FROM users',
  'id, order_id, amount FROM payments',
];

type Program = (lab: Lab, source: Database, target: Database) => Promise<Command>;

const newPostgres = async (lab: Lab): Promise<Database> =>
  scratchDatabase('postgres', { server: { endpoint: await lab.server('postgres') } });

const dataxCopy: Program = async (lab, source, target) => ({
  argv: [process.execPath, CLI, 'copy', source.url, target.url],
  env: { DATAX_HOME: lab.scratchFolder('home') },
});

const pgloader: Program = async (lab, source, target) => ({
  argv: [await debianProgram('pgloader'), '--root-dir', lab.scratchFolder('pgloader'), source.url, target.url],
});

const pgcopydb: Program = (lab, source, target) => pgcopydbCommand(lab, ['clone'], source, target);

const mysqlShop = async (lab: Lab): Promise<Database> => (await sourceDatabase(lab, shop)).database;

const postgresShop = (lab: Lab): Promise<Database> =>
  lab.once('postgres shop', async () => {
    const database = await newPostgres(lab);
    const { argv, env } = await dataxCopy(lab, await mysqlShop(lab), database);
    await runPipeline([{ argv, env: { DATAX_HOME: `${env?.DATAX_HOME}/setup` } }]);
    await database.sql('DROP TABLE _datax_commits');
    await database.sql('VACUUM (FREEZE, ANALYZE); CHECKPOINT');
    return database;
  });

async function check(lab: Lab, target: Database): Promise<void> {
  const source = await mysqlShop(lab);
  for (const list of COMPARED) {
    const [expected, found] = await Promise.all([
      lab.once(`shop ${list}`, () => fingerprint([mariadb(source, ['--quick', '-BN', '-e', `SELECT ${list}`])])),
      fingerprint([psql(target, `\\copy (SELECT ${list.replace('created_at', 'created_at::timestamp')}) to pstdout`)]),
    ]);
    if (found.rows !== expected.rows || found.sum !== expected.sum) throw new Error(`the rows differ: ${list}`);
  }
  const [[indexes, keys]] = await target.rows(`SELECT
    (SELECT count(*) FROM pg_indexes WHERE tablename IN ('${TABLES.join("', '")}')),
    (SELECT count(*) FROM pg_constraint WHERE contype = 'f' AND convalidated)`);
  if (Number(indexes) !== INDEXES || Number(keys) !== FOREIGN_KEYS)
    throw new Error(`${indexes} indexes and ${keys} foreign keys arrived`);
}

const contender = (name: string, program: Program, from: (lab: Lab) => Promise<Database>): Contender => ({
  name,
  async prepare(lab) {
    const [source, target] = [await from(lab), await newPostgres(lab)];
    // pgloader makes a schema with the name of the source's database.
    lab.afterTrial(() => target.sql(`DROP SCHEMA IF EXISTS public, ${source.name} CASCADE; CHECKPOINT`));
    const rows = lab.rows + Math.ceil(lab.rows / 10) + (lab.rows >> 1);
    return { rows, pipelines: [[await program(lab, source, target)]], check: () => check(lab, target) };
  },
});

export const wholeDatabaseRoutes: Route[] = [
  {
    name: 'whole-mysql-postgres',
    figures: [
      {
        title: 'A whole database, MySQL to PostgreSQL',
        ours: contender('datax copy', dataxCopy, mysqlShop),
        peer: contender('pgloader', pgloader, mysqlShop),
        targets: { wall: 0.4 },
      },
    ],
  },
  {
    name: 'whole-postgres-postgres',
    figures: [
      {
        title: 'A whole database, PostgreSQL to PostgreSQL',
        ours: contender('datax copy', dataxCopy, postgresShop),
        peer: contender('pgcopydb', pgcopydb, postgresShop),
        targets: { wall: 1 },
      },
    ],
  },
];
