import { DataxError, type Finding, findingsFrom, type JsonObject, option } from '@datax/core/plugin';
import type { ValuesOf } from '@datax/plugin-file-common';
import { hdfs } from '@datax/plugin-hdfs-common';
import type { Login } from './server/session.js';
import { statementsIn } from './server/sql.js';
import { EXAMPLE_URL, parseHiveUrl } from './server/url.js';

const URL_VARIABLE = 'DATAX_HIVE_URL';
const NO_URL = {
  message: 'the job does not say where HiveServer2 is',
  path: 'jdbcUrl',
  fix: `Set jdbcUrl, or the environment variable ${URL_VARIABLE}, to a URL like ${EXAMPLE_URL}.`,
};

export const noTemporaryTable = option.ignored('No temporary table is needed.');

/** The reader and the writer have these in common. */
export const hiveFields = {
  jdbcUrl: option.text({
    about: `HiveServer2, or Spark's Thrift Server. The default is $${URL_VARIABLE}.`,
    example: EXAMPLE_URL,
    aliases: ['hiveJdbcUrl', 'conn_url'],
  }),
  username: option.text({ about: "Hive's user. The default is the one who runs the job.", aliases: ['user_name'] }),
  password: option.text({ about: "That user's password, if the server checks one.", secret: true }),
  databaseName: option.text({ about: "The database of a table whose name has none. The default is the URL's." }),
  session: option.list(option.text(), {
    about: 'Statements to run on each connection, such as `SET` commands.',
    aliases: ['hive_sql_set'],
  }),
  ...hdfs.options,
  defaultFS: option.text({
    about: "A table's location names its cluster, so this counts only as a webhdfs:// address by which to reach it.",
  }),
  hive_cmd: option.ignored('Statements go to the server, and not to a command.'),
};

export type HiveOptions = ValuesOf<typeof hiveFields>;

export function loginOf(options: HiveOptions, url = options.jdbcUrl): Login {
  const jdbcUrl = url ?? process.env[URL_VARIABLE];
  if (!jdbcUrl) throw new DataxError('job', NO_URL.message, NO_URL);
  return { ...options, jdbcUrl, session: statementsIn(options.session).map(({ sql }) => sql) };
}

/** The `job` error that `action` throws, if any, as a finding about the option at `path`. */
export function findingOf(path: string, action: () => unknown): Finding[] {
  return findingsFrom(action).map((finding) => ({ ...finding, path }));
}

export function urlFindings(url: string | undefined, path = 'jdbcUrl'): Finding[] {
  if (url) return findingOf(path, () => parseHiveUrl(url));
  return process.env[URL_VARIABLE] ? [] : [{ severity: 'warning', ...NO_URL }];
}

/** In a location of `datax copy`, these are options. Its other parameters are the server's settings. */
const COPY_KEYS = ['webhdfs', 'hdfsUsername', 'haveKerberos', 'location', 'readFiles'];

/** The options that `hive://user:password@host:10000/database?webhdfs=…` stands for. */
export function copyOptions(location: string): JsonObject {
  const [, address, query = ''] = /^([^?]*)\??(.*)$/s.exec(location) as RegExpExecArray;
  const { flags } = parseHiveUrl(address);
  const pairs = query.split(/[&;]/).filter(Boolean);
  const isOption = (pair: string): boolean => COPY_KEYS.includes(pair.split('=')[0]);
  const settings = pairs.filter((pair) => !isOption(pair)).join(';');
  return {
    jdbcUrl: address.replace(/^[^/]*\/\/(?:[^/]*@)?/, 'jdbc:hive2://') + (settings && `?${settings}`),
    username: flags.get('user'),
    password: flags.get('password'),
    ...Object.fromEntries(new URLSearchParams(pairs.filter(isOption).join('&'))),
  };
}

/** The same for one table, however a job spells its server's address. */
export const tableIdentity = ({ location, name }: { location: string; name: string }): string =>
  `hive ${name} ${location}`;
