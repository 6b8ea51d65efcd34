import { mysqlProgram } from '../services/mysql.js';
import { clientFlags } from '../services/mysql-family.js';
import { postgresProgram } from '../services/postgres.js';
import { requireProgram, run } from '../services/programs.js';
import type { Endpoint } from '../services/service.js';

export type Engine = 'mariadb' | 'mysql' | 'postgres';
export type Row = (string | null)[];
export type Login = Omit<Endpoint, 'url'> & { database?: string };

/** A server's own command-line client. Each call is a new session, and throws at the first failing statement. */
export interface SqlClient {
  text(login: Login, sql: string | Uint8Array): Promise<string>;
  rows(login: Login, sql: string): Promise<Row[]>;
}

const MYSQL_ESCAPES: Record<string, string> = { n: '\n', t: '\t', '0': '\0', '\\': '\\' };

function mysqlClient(program: () => string): SqlClient {
  const text: SqlClient['text'] = (login, input) => {
    const flags = [...clientFlags(login), '--batch', '--skip-column-names', '--local-infile=1'];
    const env = { MYSQL_PWD: login.password };
    return run(program(), login.database ? [...flags, login.database] : flags, { env, input });
  };
  const cell = (printed: string) =>
    printed === 'NULL' ? null : printed.replace(/\\([nt0\\])/g, (_, letter) => MYSQL_ESCAPES[letter]);
  return {
    text,
    rows: async (login, sql) =>
      (await text(login, sql))
        .split('\n')
        .slice(0, -1)
        .map((line) => line.split('\t').map(cell)),
  };
}

export function psqlEnvironment(login: Login): Record<string, string> {
  return {
    PGHOST: login.host,
    PGPORT: `${login.port}`,
    PGUSER: login.username,
    PGPASSWORD: login.password,
    PGDATABASE: login.database ?? 'postgres',
    PGCLIENTENCODING: 'UTF8',
  };
}

function psql(login: Login, input: string | Uint8Array, format: string[]): Promise<string> {
  const flags = ['--no-psqlrc', '--quiet', '--no-align', '--tuples-only', '--set=ON_ERROR_STOP=1', ...format];
  return run(postgresProgram('psql'), flags, { env: psqlEnvironment(login), input });
}

// psql does not escape what it prints, so rows and cells are told apart by text that no test stores.
const CELL_END = '\x1f<cell>';
const NULL_CELL = '\x1f<null>';

export const sqlClients: Record<Engine, SqlClient> = {
  mariadb: mysqlClient(() => requireProgram('mariadb')),
  mysql: mysqlClient(() => mysqlProgram('mysql')),
  postgres: {
    text: (login, sql) => psql(login, sql, ['--field-separator=\t', '--pset=null=NULL']),
    rows: async (login, sql) =>
      (await psql(login, sql, [`--field-separator=${CELL_END}`, '--record-separator-zero', `--pset=null=${NULL_CELL}`]))
        .split('\0')
        .slice(0, -1)
        .map((line) => line.split(CELL_END).map((cell) => (cell === NULL_CELL ? null : cell))),
  },
};
