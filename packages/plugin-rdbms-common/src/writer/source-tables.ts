// A writer's `"table": ["*"]`: a table for each of the source's, under its name.
import { DataxError, type Finding, type SourcePlan } from '@datax/core/plugin';
import type { Connection } from '../dialect/connection.js';
import { userTables } from '../endpoint/browse.js';
import { splitList } from '../sql/lists.js';
import { parseName } from '../sql/names.js';
import type { Destinations } from './destinations.js';
import type { WriterOptions } from './options.js';
import { renamings, targetTables } from './target-names.js';

export const followsSource = ({ connection }: WriterOptions): boolean =>
  connection.some(({ table }) => splitList(table).includes('*'));

/** The options with `*` spelt out. */
export const withTables = (options: WriterOptions, table: string[] | undefined): WriterOptions =>
  table ? { ...options, connection: [{ ...options.connection[0], table }] } : options;

/** The SQL for the table of each name. `qualified` has it for those in another schema, and `settled` for any. */
export async function nameTables(
  connection: Connection,
  names: readonly string[],
  qualified: ReadonlyArray<string | undefined>,
  fold?: boolean,
  settled?: ReadonlyMap<string, string>,
): Promise<{ table: string[]; findings: Finding[] }> {
  const own = names.filter((_, at) => !qualified[at]);
  const plain = await targetTables(connection, own, fold);
  const table = names.map(
    (name, at) => settled?.get(name) ?? qualified[at] ?? connection.syntax.quoteName(plain[own.indexOf(name)]),
  );
  const existing = await connection.describeTables(table);
  const takers = new Map<string, string>();
  for (const [at, name] of names.entries()) {
    const sqlName = existing[at]?.sqlName ?? table[at];
    if (takers.has(sqlName)) {
      throw new DataxError('job', `${takers.get(sqlName)} and ${name} would both go into ${sqlName}`, {
        fix: 'Leave one out with --table, and copy it with a job that names another table.',
      });
    }
    takers.set(sqlName, name);
  }
  return { table, findings: renamings(own.map((name, at) => [name, plain[at]])) };
}

export function tablesOfSource(
  destinations: Destinations,
  { datasets }: SourcePlan,
): Promise<{ table: string[]; findings: Finding[] }> {
  const { createSchema, foldNames } = destinations.options;
  const parts = datasets.map(({ name }) => {
    const parsed = parseName(name);
    if (parsed) return parsed.map(({ text }) => text);
    throw new DataxError('job', `${name} is no table, so * cannot take its name`, {
      path: 'connection[0].table',
      fix: 'Name the table to write.',
    });
  });
  return destinations.endpoint(0).use((connection) => {
    const quoted = (name: string[]): string => name.map((part) => connection.syntax.quoteName(part)).join('.');
    const qualified = parts.map((name) => (createSchema === 'database' && name.length > 1 ? quoted(name) : undefined));
    return nameTables(
      connection,
      parts.map((name) => name.at(-1) as string),
      qualified,
      foldNames,
    );
  });
}

/** All that `*` may turn out to mean, for the checks that come before the source is known. */
export function possibleTables(destinations: Destinations): Promise<string[]> {
  return destinations.endpoint(0).use(async (connection) => {
    const { syntax } = connection;
    const others = (destinations.options.createSchema === 'database' && (await connection.listOtherTables?.())) || [];
    return [
      ...(await userTables(connection)).map((name) => syntax.quoteName(name)),
      ...others.map(({ schema, name }) => `${syntax.quoteName(schema)}.${syntax.quoteName(name)}`),
    ];
  });
}
