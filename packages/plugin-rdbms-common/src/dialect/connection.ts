import type { Batch, Column, Finding, Index, Json, ReadBackColumn, Schema, Task } from '@datax/core/plugin';
import type { Loader, LoadTarget } from './loader.js';
import type { Syntax } from './syntax.js';
import type { Table, TableColumn, TableDefinition } from './table.js';

export interface QueryResult {
  /** As the server prints them. */
  rows: Array<Array<string | null>>;
  affected: number;
}

export interface ReadRequest {
  /** With no `;` at its end. It may end in a `--` comment. */
  sql: string;
  /** From `describeTables` or `describeQuery`. It is the schema of the batches. */
  schema: readonly TableColumn[];
  /** For each column, whether `Syntax.selectExpression` stands in for it. Never so in the user's own expressions. */
  substituted: readonly boolean[];
  /** For `mandatoryEncoding`: give `string` cells as the bytes that are stored, and let the caller decode them. */
  rawText?: boolean;
}

/** One point in time that other connections can join. It ends when its connection closes. */
export interface Snapshot {
  token: Json;
  /** If present, all connections join before any reads, and then this is called: the time to release a lock. */
  joined?(): Promise<void>;
}

/** `staging` and `retired` are plain names in the table's schema, the same throughout a run. */
export interface SwapNames {
  staging: string;
  retired: string;
}

export interface Swapper {
  /** Why exchanging the table would lose or break something, if it would. It changes nothing. */
  refusal(table: Table): Promise<string | undefined>;
  /** Creates an empty twin with the table's keys and constraints. None exists yet. */
  createStaging(table: Table, names: SwapNames): Promise<void>;
  /**
   * Puts the twin in the table's place at one stroke, with its grants, owner, sequences and triggers, and drops the
   * old table. After a crash it is called again, whatever it had done, and completes the work.
   */
  exchange(table: Table, names: SwapNames): Promise<void>;
}

/**
 * One session. Calls never overlap, except `close`. Methods throw the driver's errors, for `Dialect.classify`.
 * Where an optional method is absent, its check is skipped or the option that needs it is refused.
 */
export interface Connection {
  readonly syntax: Syntax;
  /** Runs a statement whose result is small. The user's `preSql` and `postSql` come here too, as written. */
  query(sql: string): Promise<QueryResult>;
  /** Runs several statements of our own in one round trip, up to the first that fails. The default is one by one. */
  queryAll?(statements: readonly string[]): Promise<QueryResult[]>;
  /** Ends the session, at once even if a call is under way, which then throws. It never throws, and may be repeated. */
  close(): Promise<void>;

  /**
   * Names are as the job wrote them, perhaps qualified or quoted (see `parseName`). The result has undefined for one
   * that is not a table or view. There may be thousands, so use a few round trips for them all.
   */
  describeTables(names: readonly string[]): Promise<Array<Table | undefined>>;
  /** The columns of a query, without running it. It throws if the query is wrong or not allowed. */
  describeQuery(sql: string): Promise<TableColumn[]>;
  /** The plain names of the base tables in the default schema, in order. */
  listTables(): Promise<string[]>;
  /** For `datax copy`: what is not copied, as in `trigger stamp`. With `wholeSchema`, also views and the like. */
  listUncopied?(tables: readonly Table[], wholeSchema: boolean): Promise<string[]>;
  /** For `datax copy`: text that is the same for two connections only if an `sqlName` means the same table in both. */
  whereabouts?(): Promise<string>;
  /** Parses a statement without running it. Only a `syntax` failure counts against it. */
  checkSyntax?(sql: string): Promise<void>;

  /**
   * Streams canonical cells, holding back the server while the caller is busy. It throws rather than end early.
   * If the caller stops early, it closes the connection.
   */
  read(request: ReadRequest, task: Task): AsyncIterable<Batch>;
  /** For `checkSlave`: why this replica is not fit to read, if it is one and is not. */
  replicaProblem?(): Promise<string | undefined>;
  /** For `consistentSnapshot`. This connection does nothing else afterwards. */
  holdSnapshot?(tables: readonly string[]): Promise<Snapshot>;
  /** Makes every later `read` see the snapshot. It throws a `job` error if that is no longer possible. */
  joinSnapshot?(token: Json): Promise<void>;

  /** Called outside any transaction. The loader serves many; `insertLoader` builds one on multi-row INSERT. */
  openLoader(target: LoadTarget): Promise<Loader>;
  /** Proves the right to write, and whatever else the mode needs, changing nothing. `source` may be empty. */
  checkTargets?(targets: readonly LoadTarget[]): Promise<Finding[]>;
  /** What would make loading faster, such as a server setting. */
  loadAdvice?(): Promise<string[]>;
  /** Begins a transaction for loading, in place of `Syntax.begin`: the place to make constraints immediate. */
  beginLoad?(): Promise<void>;
  /**
   * Marks this session as the one that writes the part `name` (32 hexadecimal digits), until its next claim or its
   * end. With `takeOver` it first ends any other session so marked. Called just before a transaction begins.
   */
  claim?(name: string, takeOver: boolean): Promise<void>;
  /** Names the open transaction, so that `wasCommitted` on another connection can tell its fate with no ledger. */
  transactionId?(): Promise<string>;
  /** Ends the transaction's session if it is still open. Undefined if the server no longer knows. */
  wasCommitted?(transactionId: string): Promise<boolean | undefined>;

  /**
   * The statements that create the table, in types that lose nothing, with its key, NOT NULL and comments. It must be
   * able to roll back. The ledger is made this way too. See `createTableStatement`.
   */
  createTable(definition: TableDefinition): string[];
  /** The statements that empty these tables, among which there may be foreign keys. The default is `Syntax.truncate`. */
  truncations?(tables: readonly Table[]): Promise<string[]>;
  /** The default is a plain `CREATE INDEX`. The names are already unique in the schema. */
  createIndexes?(table: Table, indexes: readonly Index[]): string[];
  /** Warnings beyond those of type, length, range and scale: what `columns` would lose of `source`. */
  losses?(source: Schema, columns: readonly TableColumn[]): string[];
  /** For `verify`: what is peculiar in how `column` stores the values of `source`, and what to select for it. */
  storageOf?(column: TableColumn, source: Column | undefined): Partial<ReadBackColumn> & { selected?: string };
  /** Runs once all rows are in, and perhaps again: the time to move sequences past the copied keys. */
  afterLoad?(tables: readonly Table[]): Promise<void>;
  /** For `writeMode: swap`. */
  swapper?: Swapper;
}
