import type { Database } from '../../test/support/database.js';
import { checkCount, checkRows, type OpenSource, type OpenTarget, type Source, type Target } from '../ends/end.js';
import { type Columnar, CSV_OPTIONS, columnarFile, csvFile, fromCsv, fromRawText, pyarrow } from '../ends/files.js';
import { emptyTargetDatabase, fromMysql, mariadb, sourceDatabase, toMysql } from '../ends/mysql.js';
import { emptyPostgresTarget, fromPostgres, postgresOrders, psql, toPostgres } from '../ends/postgres.js';
import { commandFile, redisCli, toRedis } from '../ends/redis.js';
import type { Lab } from '../lab.js';
import { type Command, debianProgram, type Pipeline } from '../programs.js';
import type { Contender } from '../route.js';
import type { Shape } from '../shapes.js';

type Programs = (lab: Lab, source: OpenSource, target: OpenTarget) => Promise<Pipeline[]>;

export function peer(name: string, from: Source, to: Target, programs: Programs): Contender {
  return {
    name,
    async prepare(lab) {
      const source = await from(lab);
      const target = await to(lab, source);
      const pipelines = await programs(lab, source, target);
      const check = (): Promise<void> =>
        target.loadIsInexact ? checkCount(source, target.dump()) : checkRows(lab, source, target.dump());
      return { rows: source.rows, pipelines, check };
    },
  };
}

/** The databases' own clients, two at once over halves of the key. */
export const nativePipe = (from: Source, to: Target): Contender =>
  peer('native pipe', from, to, async (_, { halves }, { load }) => {
    if (!halves || !load) throw new Error('a native pipe needs a client on each side');
    return halves.map(load);
  });

export const mariadbDump = (shape: Shape): Contender =>
  peer('mariadb-dump', fromMysql(shape), toMysql(shape), async (lab) => {
    const flags = ['--no-create-info', '--single-transaction', '--skip-triggers'];
    const { database } = await sourceDatabase(lab, shape);
    return [[mariadb(database, flags, 'mariadb-dump'), mariadb(await emptyTargetDatabase(lab, shape))]];
  });

/** It writes files of INSERTs on two threads, and myloader then runs them on two. */
export const mydumper = (shape: Shape): Contender =>
  peer('mydumper', fromMysql(shape), toMysql(shape), async (lab, { rows }) => {
    const { login } = (await sourceDatabase(lab, shape)).database;
    const [target, folder] = [await emptyTargetDatabase(lab, shape), lab.scratchFolder('mydumper')];
    const common = `--host ${login.host} --port ${login.port} --user ${login.username} --threads 2`;
    const dump = `${await debianProgram('mydumper')} ${common} --no-schemas --rows ${Math.ceil(rows / 8)}`;
    // With longer transactions, its two threads sometimes deadlock in one table.
    const load = `myloader ${common} --queries-per-transaction 1`;
    const script = `${dump} -B ${login.database} -o "$0" && ${load} -B ${target.name} -d "$0"`;
    return [[{ argv: ['sh', '-c', script, folder], env: { MYSQL_PWD: login.password } }]];
  });

export async function pgcopydbCommand(lab: Lab, verb: string[], source: Database, target: Database): Promise<Command> {
  const folder = lab.scratchFolder('pgcopydb');
  return {
    argv: [await debianProgram('pgcopydb'), ...verb, '--source', source.url, '--target', target.url],
    env: { TMPDIR: folder, XDG_DATA_HOME: folder },
  };
}

/** Into a table that has its key, as ours does. */
export const pgcopydb = peer('pgcopydb', fromPostgres, toPostgres, async (lab) => [
  [await pgcopydbCommand(lab, ['copy', 'table-data'], await postgresOrders(lab), await emptyPostgresTarget(lab))],
]);

export const psqlCopy = peer('psql \\copy', fromCsv, toPostgres, async (lab) => [
  [psql(await emptyPostgresTarget(lab), `\\copy orders from '${await csvFile(lab)}' ${CSV_OPTIONS}`)],
]);

export const redisPipe = peer('redis-cli --pipe', fromRawText, toRedis, async (lab) => [
  [{ ...(await redisCli(lab, '--pipe')), stdin: await commandFile(lab) }],
]);

export const pyarrowExport = (format: Columnar): Contender => ({
  name: 'pyarrow',
  async prepare(lab) {
    const stdout = `${lab.scratchFolder('output')}/orders.txt`;
    const command = (await pyarrow())('export', format, await columnarFile(lab, format));
    const check = async (): Promise<void> => checkCount(await fromRawText(lab), [{ argv: ['cat', stdout] }]);
    return { rows: lab.rows, pipelines: [[{ ...command, stdout }]], check };
  },
});

export const emptyNode: Contender = {
  name: 'node -e 0',
  prepare: async () => ({ rows: 0, pipelines: [[{ argv: [process.execPath, '-e', '0'] }]] }),
};
