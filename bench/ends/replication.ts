// A source that keeps a log, a second server, and each server's own way to replicate one to the other.
import { type Database, scratchDatabase } from '../../test/support/database.js';
import type { Lab } from '../lab.js';
import type { Command } from '../programs.js';
import { mariadb } from './mysql.js';
import { psql } from './postgres.js';

export interface Pair {
  source: Database;
  target: Database;
}

export interface Replication {
  title: string;
  peer: string;
  /** A new source with `rows` rows in `events`, and a new, empty target. */
  open(lab: Lab, rows: number): Promise<Pair>;
  /** One statement that inserts the ids 1 to `rows`. */
  insert(rows: number): string;
  /** Commits `count` transactions of ten changes each: four inserts, four updates and two deletes. */
  changes(source: Database, rows: number, count: number, perSecond?: number): Command;
  /** Gives the target the source's rows, and readies it to follow from here. The result starts that. */
  attach(lab: Lab, pair: Pair, rows: number): Promise<string>;
  /** Runs `start`, and waits until the target has all that the source has now. */
  catchUp(pair: Pair, start: string, lastId: number): Promise<Command>;
  /** Notes in the table `lags` the age of the target's newest row, every 20 ms. */
  probe(target: Database, seconds: number): Command;
  dump(database: Database): Command;
}

const table = (time: string): string => `CREATE TABLE events (id BIGINT PRIMARY KEY, user_id INT NOT NULL,
  title VARCHAR(64) NOT NULL, price DECIMAL(12, 2) NOT NULL, note VARCHAR(255), stamp ${time}(6) NOT NULL)`;
const row = (id: string, now: string): string =>
  `${id}, ${id} % 9973, CONCAT('商品 ', ${id}), ${id} % 10000 / 8, MD5(CONCAT('', ${id})), ${now}`;

/** Even ids are updated at random, and odd ones deleted. */
function transaction(rows: number, now: string): string {
  const half = Math.floor(rows / 2);
  const each = (count: number, statement: (n: string) => string): string[] =>
    Array.from({ length: count }, (_, at) => statement(`(i * ${count} + ${at})`));
  return [
    ...each(4, (n) => `INSERT INTO events VALUES (${row(`(${rows + 1} + ${n})`, now)});`),
    ...each(4, (n) => `UPDATE events SET price = price + 1, stamp = ${now} WHERE id = 2 + ${n} * 7919 % ${half} * 2;`),
    ...each(2, (n) => `DELETE FROM events WHERE id = 1 + ${n} * 7919 % ${half} * 2;`),
  ].join(' ');
}

async function newPair(lab: Lab, engine: 'mariadb' | 'postgres', flags: string[][]): Promise<Pair> {
  const [source, target] = await Promise.all(
    flags.map(async (own) => scratchDatabase(engine, { server: { endpoint: await lab.server(engine, own) } })),
  );
  return { source, target };
}

/** A replica would otherwise wait for the disk after each transaction. */
const NO_FLUSH = '--innodb-flush-log-at-trx-commit=2';
const POOL = '--innodb-buffer-pool-size=1G';
const insertInMariadb = (rows: number): string =>
  `INSERT INTO events SELECT ${row('seq', "'2024-01-01'")} FROM seq_0_to_${rows} WHERE seq > 0`;
const fillMariadb = (rows: number): string => `${table('DATETIME')}; ${insertInMariadb(rows)}`;
const block = (database: Database, body: string): Command =>
  mariadb(database, [
    '--delimiter=//',
    '-e',
    `BEGIN NOT ATOMIC DECLARE began DATETIME(6) DEFAULT SYSDATE(6); ${body} END//`,
  ]);
const logEnd = async (source: Database): Promise<string[]> => (await source.sql('SHOW MASTER STATUS')).split('\t');

export const mariadbReplica: Replication = {
  title: 'MariaDB',
  peer: 'MariaDB replica',
  insert: insertInMariadb,
  async open(lab, rows) {
    const pair = await newPair(lab, 'mariadb', [
      ['--server-id=1', '--log-bin=bin', '--binlog-format=ROW', NO_FLUSH, POOL],
      ['--server-id=2', NO_FLUSH, POOL],
    ]);
    for (const one of [pair.source, pair.target]) lab.afterTrial(() => one.sql(`DROP DATABASE ${one.name}`));
    await pair.source.sql(fillMariadb(rows));
    return pair;
  },
  changes(source, rows, count, perSecond) {
    const pace = perSecond
      ? `DO SLEEP(GREATEST(0, i / ${perSecond} - TIMESTAMPDIFF(MICROSECOND, began, SYSDATE(6)) / 1e6));`
      : '';
    return block(
      source,
      `FOR i IN 0 .. ${count - 1} DO ${pace} START TRANSACTION; ${transaction(rows, 'NOW(6)')} COMMIT; END FOR;`,
    );
  },
  async attach(lab, pair, rows) {
    const { source, target } = pair;
    await target.sql(`CREATE DATABASE ${source.name}; USE ${source.name}; ${fillMariadb(rows)}`);
    const [file, position] = await logEnd(source);
    await target.sql(`CHANGE MASTER TO MASTER_HOST = '${source.host}', MASTER_PORT = ${source.port}, MASTER_USER = '${source.username}',
      MASTER_PASSWORD = '${source.password}', MASTER_LOG_FILE = '${file}', MASTER_LOG_POS = ${position}`);
    lab.afterTrial(() => target.sql(`STOP SLAVE; RESET SLAVE ALL; DROP DATABASE ${source.name}`));
    pair.target = target.with({ database: source.name });
    return 'START SLAVE';
  },
  async catchUp({ source, target }, start) {
    const [file, position] = await logEnd(source);
    return mariadb(target, ['-e', `${start}; DO MASTER_POS_WAIT('${file}', ${position})`]);
  },
  probe: (target, seconds) =>
    block(
      target,
      `WHILE SYSDATE(6) < began + INTERVAL ${seconds} SECOND DO DO SLEEP(0.02);
      SELECT stamp INTO @newest FROM events ORDER BY id DESC LIMIT 1;
      INSERT INTO lags VALUES (TIMESTAMPDIFF(MICROSECOND, GREATEST(@newest, began), SYSDATE(6)) / 1e6); END WHILE;`,
    ),
  dump: (database) => mariadb(database, ['--quick', '--batch', '--skip-column-names', '-e', 'SELECT * FROM events']),
};

const insertInPostgres = (rows: number): string =>
  `INSERT INTO events SELECT ${row('n', "'2024-01-01'")} FROM generate_series(1, ${rows}) n`;
const fillPostgres = (rows: number): string =>
  `${table('TIMESTAMP')}; ${insertInPostgres(rows)}; VACUUM ANALYZE events`;
const procedure = (database: Database, body: string): Command =>
  psql(database, `DO $$ DECLARE began timestamptz := clock_timestamp(); i bigint := 0; BEGIN ${body} END $$`);

export const postgresSubscription: Replication = {
  title: 'PostgreSQL',
  peer: 'PostgreSQL subscription',
  insert: insertInPostgres,
  async open(lab, rows) {
    const pair = await newPair(lab, 'postgres', [
      ['--wal_level=logical', '--synchronous_commit=off', '--wal_writer_delay=10ms', '--shared_buffers=1GB'],
      // A subscription would otherwise wait up to 5 s to start.
      ['--wal_retrieve_retry_interval=10ms', '--shared_buffers=1GB'],
    ]);
    lab.afterTrial(() =>
      Promise.all(Object.values(pair).map((one) => one.sql('DROP TABLE IF EXISTS events; CHECKPOINT'))),
    );
    await pair.source.sql(fillPostgres(rows));
    return pair;
  },
  changes(source, rows, count, perSecond) {
    const pace = perSecond
      ? `PERFORM pg_sleep(i / ${perSecond}.0 - extract(epoch FROM clock_timestamp() - began));`
      : '';
    return procedure(
      source,
      `WHILE i < ${count} LOOP ${pace} ${transaction(rows, 'clock_timestamp()')} COMMIT; i := i + 1; END LOOP;`,
    );
  },
  async attach(lab, { source, target }, rows) {
    await source.sql('CREATE PUBLICATION events FOR TABLE events');
    await target.sql(`${fillPostgres(rows)};
      CREATE SUBSCRIPTION events CONNECTION '${source.url}' PUBLICATION events WITH (copy_data = false, enabled = false)`);
    lab.afterTrial(() => target.sql('DROP SUBSCRIPTION events'));
    return 'ALTER SUBSCRIPTION events ENABLE';
  },
  async catchUp({ target }, start, lastId) {
    const wait = `WHILE NOT EXISTS (SELECT FROM events WHERE id = ${lastId}) LOOP PERFORM pg_sleep(0.02); COMMIT; END LOOP;`;
    return procedure(target, `${start}; COMMIT; ${wait}`);
  },
  probe: (target, seconds) =>
    procedure(
      target,
      `WHILE clock_timestamp() < began + interval '${seconds} s' LOOP PERFORM pg_sleep(0.02); INSERT INTO lags
      SELECT extract(epoch FROM clock_timestamp() - greatest(stamp, began)) FROM events ORDER BY id DESC LIMIT 1; COMMIT; END LOOP;`,
    ),
  dump: (database) => psql(database, "\\copy events to pstdout null 'NULL'"),
};
