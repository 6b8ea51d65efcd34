import { join } from 'node:path';
import { pythonWith } from '../../test/services/python.js';
import type { Database } from '../../test/support/database.js';
import type { Source, Target } from '../ends/end.js';
import type { Contender } from '../route.js';
import { peer } from './peers.js';

const DUCKDB_VERSION = '1.5.5';

const SETTINGS = 'SET autoinstall_known_extensions = false; SET autoload_known_extensions = false;';

const fromPypi = async (name: string): Promise<string> =>
  join((await pythonWith(name, DUCKDB_VERSION)).env.PYTHONPATH, name.replaceAll('-', '_'));

async function attach(alias: string, database: Database | undefined): Promise<string> {
  if (!database) return '';
  const { host, port, username, password, name } = database;
  const [type, nameKey] = database.engine === 'postgres' ? ['postgres', 'dbname'] : ['mysql', 'database'];
  const folder = await fromPypi(`duckdb-extension-${type}-scanner`);
  return `LOAD '${folder}/extensions/v${DUCKDB_VERSION}/${type}_scanner.duckdb_extension';
    ATTACH 'host=${host} port=${port} user=${username} password=${password} ${nameKey}=${name}' AS ${alias} (TYPE ${type});`;
}

/** One statement in DuckDB's command line, with a thread for each core. */
export const duckdb = (from: Source, to: Target): Contender =>
  peer('DuckDB', from, to, async (_, { duckdb: source }, { duckdb: target }) => {
    if (!source || !target) throw new Error('DuckDB needs a way to reach each side');
    const statements = [
      SETTINGS,
      await attach('source', source.database),
      await attach('target', target.database),
      target.store(`FROM ${source.relation}`),
    ];
    return [[{ argv: [join(await fromPypi('duckdb-cli'), 'duckdb'), '-no-init', '-bail', '-c', statements.join('')] }]];
  });
