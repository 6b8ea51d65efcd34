import type { Schema } from '../batch/schema.js';
import type { Finding } from '../errors.js';
import type { JsonObject } from '../json.js';
import type { OptionSpec } from '../option-spec.js';
import type { ColumnSettings } from '../values/column-settings.js';
import type { Context } from './context.js';

/** What `validate` may know of the rest of the job. */
export interface JobFacts {
  /** The names of the variables that the job uses. */
  variables: string[];
  /** For a writer: the parsed options of its entry's reader. */
  readerOptions?: unknown;
}

/** What every plugin that a job names has. The entry module of a plugin exports it as its default. */
export interface Configurable<Options> {
  options: OptionSpec<Options>;
  /** Rules across options. It does no I/O, and is all that `check --offline` runs. */
  validate?(options: Options, columns: ColumnSettings, job?: JobFacts): Finding[];
  /** The paths on this machine that `open` takes from the options. A cluster refuses those that workers would not find. */
  localFiles?(options: Options, jobDirectory: string): string[];
  /**
   * Whether it may hold its thread for seconds, as a synchronous driver or the user's code can. Several channels then
   * keep off the main thread. A plugin that is not one of ours is taken to, unless it says otherwise.
   */
  mayBlock?(options: Options): boolean;
}

/** What `datax copy` asks of one side. */
export interface CopyRequest {
  /** A URL with one of the manifest's `schemes`, or a path with one of its `extensions`. */
  location: string;
  /** For a source: patterns with `*` and `?`. Empty means all tables. For a file, a name to give it. */
  tables: string[];
  /** For a source: patterns of tables to leave out. A source that does not apply them is asked again, for the rest. */
  exclude?: string[];
  where?: string;
  /** For a source: accept tables of which the user may see only some rows or columns. */
  visibleOnly?: boolean;
  /** For a target: the source's tables or files in order, as plain names with no quotes, schema or extension. */
  sourceNames: string[];
  /** For a target: what an earlier answer's `names` called some of them. Those must stay. */
  targetNames?: ReadonlyMap<string, string>;
  /** For a source: the target's location. */
  target?: string;
  /** For a target: the source's `schema`. */
  sourceSchema?: CopySide['schema'];
  /** For a target: new tables and columns are spelt as in the source. */
  keepCase?: boolean;
  /** For a target: with `truncate`, the old rows stay until every table has loaded. */
  swap?: boolean;
  /** For a target: its tables follow the source's columns. */
  addColumns?: boolean;
  /** For a target: the copy may reject some rows and still succeed. */
  allowsRejects?: boolean;
  /** Only the empty tables are wanted, or only the rows for tables that exist. */
  part?: 'schema' | 'data';
  /** For a target: what to do when it already holds rows. */
  existing: 'refuse' | 'truncate' | 'append' | 'upsert';
  /** For a target: the format of its files. */
  format?: string;
  /** For a target: as the file writers' option of this name. */
  partitionBy?: Array<string | { name: string; value?: string; column?: string; format?: string }>;
  /** The flags of these names, for text. The source gets them, and the target those that the source does not take. */
  delimiter?: string;
  encoding?: string;
  skipLines?: number;
  null?: string;
  dateFormat?: string[];
}

export interface CopySide {
  parameter: JsonObject;
  /** For a source: the plain name of each dataset that `parameter` will give, in order. For a target: its own for each. */
  names?: string[];
  /** One text for each table that exists, however its location is spelt. The two sides may have none in common. */
  identities?: string[];
  /**
   * For a source whose plan can give `definitions`: how much the target should ask for. `qualified` has the SQL for
   * those of `names` that are in another schema.
   */
  schema?: { scope: 'tables' | 'schema' | 'database'; qualified: Record<string, string> };
  /** What to change in `parameter` so that each run chooses its tables anew. A saved job has it if both sides do. */
  byPattern?: JsonObject;
  /** For a source that takes `encoding` only if the target does not: further options. It throws if that cannot be right. */
  forEncoding?(encoding: string): JsonObject;
  /** Present if its text has no known encoding: further options, for when that is so on both sides. */
  forRawText?: JsonObject;
  /** For a source in which a name has upper case only on purpose. */
  keepCase?: boolean;
  /** What is not carried over, such as views and triggers. */
  findings?: Finding[];
  /** Those of these that it takes. A copy that gives one which neither side takes is refused. */
  applied?: Array<
    | 'exclude'
    | 'swap'
    | 'addColumns'
    | 'part'
    | 'sourceSchema'
    | 'format'
    | 'partitionBy'
    | 'delimiter'
    | 'encoding'
    | 'skipLines'
    | 'null'
    | 'dateFormat'
  >;
  /** For a target whose types are settled: the columns of its one table, or none if it stores only text. */
  columns?: Schema;
  /** For a source that guesses types: further options, given the target's `columns`. */
  forColumns?(columns: Schema): JsonObject;
}

/** What readers and writers share. */
export interface Endpoint<Options> extends Configurable<Options> {
  /**
   * For a plugin that stands for others: the URL scheme in these options, which may be incomplete. The job then runs
   * with the plugin whose manifest lists that scheme, as if it had named it. If none does, it runs with this one.
   */
  delegateScheme?(options: Partial<Options>): string | undefined;
  /** Connects and proves what it can, changing nothing. Throw a `transient` error when the server is down. */
  check?(options: Options, context: Context): Promise<Finding[]>;
  /** Run when the job names this plugin under `job.preHandler`. It may change the job in place. */
  preHandler?(job: JsonObject, context: Context): Promise<void>;
  postHandler?(job: JsonObject, context: Context): Promise<void>;
  /** Builds options for `datax copy`. */
  forCopy?(request: CopyRequest, context: Context): Promise<CopySide>;
  /**
   * The params that this plugin had in DataX 1.0 XML jobs, with keys in lower case. Any other param is taken as the
   * option of that name.
   */
  xmlParams?: Record<string, OptionSpec>;
  /** Turns those params (as text, with unset ones left out) into `parameter`. */
  fromXml?(params: Record<string, string>): JsonObject;
  /** For the wizard: the tables that these partial options can reach or, given a table, its columns. */
  browse?(parameter: JsonObject, table: string | undefined, context: Context): Promise<string[]>;
}
