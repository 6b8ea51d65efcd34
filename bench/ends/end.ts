import type { Database } from '../../test/support/database.js';
import { fingerprint } from '../fingerprint.js';
import type { Lab } from '../lab.js';
import type { Command, Pipeline } from '../programs.js';

/** A job's `reader` or `writer`. */
export interface PluginEntry {
  name: string;
  parameter: object;
}

export interface OpenSource {
  rows: number;
  reader: PluginEntry;
  /** Prints the rows that should arrive, as `mariadb --batch` does. */
  dump: Pipeline;
  /** The server's own client, once for each half of the key. */
  halves?: Command[];
  /** What follows `FROM` in DuckDB, which attaches `database` as `source`. */
  duckdb?: { database?: Database; relation: string };
}

export interface OpenTarget {
  writer: PluginEntry;
  /** Prints the rows that arrived, as `mariadb --batch` does, with no code of ours. */
  dump(): Pipeline;
  /** Stores what `half` prints, with the server's own client. */
  load?(half: Command, index: number): Pipeline;
  /** That client changes values, so its rows are only counted. */
  loadIsInexact?: boolean;
  /** The statement that stores a query's rows in DuckDB, which attaches `database` as `target`. */
  duckdb?: { database?: Database; store(query: string): string };
}

/** Loads the data on first use. */
export type Source = (lab: Lab) => Promise<OpenSource>;

/** Gives an empty target that lasts until the trial ends. */
export type Target = (lab: Lab, source: OpenSource) => Promise<OpenTarget>;

export async function checkRows(lab: Lab, source: OpenSource, arrived: Pipeline): Promise<void> {
  const [expected, found] = await Promise.all([
    lab.once(JSON.stringify(source.dump), () => fingerprint(source.dump)),
    fingerprint(arrived),
  ]);
  if (expected.rows !== source.rows) throw new Error(`the source has ${expected.rows} rows, not ${source.rows}`);
  if (found.rows !== expected.rows) throw new Error(`${found.rows} of ${expected.rows} rows arrived`);
  if (found.sum !== expected.sum) throw new Error('the rows arrived changed');
}

/** For a peer that spells values in its own way. */
export async function checkCount(source: OpenSource, arrived: Pipeline): Promise<void> {
  const { rows } = await fingerprint(arrived);
  if (rows !== source.rows) throw new Error(`${rows} of ${source.rows} rows arrived`);
}
