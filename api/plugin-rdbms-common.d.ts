import { Batch, ByteWriter, CellLayout, Column, Context, Finding, Index, Json, JsonObject, OptionSpec, ReadBackColumn, Reader, Schema, Task, Writer } from "@datax/core/plugin";

// packages/plugin-rdbms-common/dist/types/dialect/table.d.ts
interface TableColumn extends Column {
  generated?: boolean;
  hidden?: boolean;
  variable?: boolean;
  zeroDates?: boolean;
  unordered?: boolean;
}
interface TableIndex extends Index {
  special?: boolean;
}
interface Table {
  sqlName: string;
  schema?: string;
  name: string;
  columns: TableColumn[];
  primaryKey: string[];
  indexes: TableIndex[];
  comment?: string;
  view?: boolean;
  ownRows?: string;
  clustered?: boolean;
  nonTransactional?: boolean;
  estimatedRows?: number;
  estimatedBytes?: number;
}
interface TableDefinition {
  sqlName: string;
  columns: Schema;
  primaryKey: string[];
  indexes: Index[];
  comment?: string;
}
type WriteMode = 'insert' | 'ignore' | 'replace' | 'update';
interface LoadTarget {
  table: Table;
  columns: TableColumn[];
  source: Schema;
  mode: WriteMode;
  key: string[];
}
interface LoadResult {
  skipped?: number;
}
interface Loader {
  schema?: Schema;
  loadBytes?: number;
  undoesItself?: boolean;
  stopsAtBadRow?: boolean;
  takesAsIs?(batch: Batch): boolean;
  screen?(batch: Batch, task: Task): Batch;
  encode(batches: readonly Batch[], scratch: ByteWriter): () => Promise<LoadResult>;
}
interface Syntax {
  quoteName(name: string): string;
  quoteText(text: string): string;
  literal(cell: string, column: TableColumn): string;
  selectExpression?(quotedName: string, column: TableColumn): string | undefined;
  limit(select: string, count: number, offset: number): string;
  shareLock(select: string): string;
  random: string;
  begin: string;
  savepoint(name: string): string;
  rollbackTo(name: string): string;
  release(name: string): string | undefined;
  truncate(sqlName: string): string;
  maxNameBytes: number;
}
declare function isNumeral(cell: string, column: Column): boolean;
declare const standardSyntax: Syntax;
interface QueryResult {
  rows: Array<Array<string | null>>;
  affected: number;
}
interface ReadRequest {
  sql: string;
  schema: readonly TableColumn[];
  substituted: readonly boolean[];
  rawText?: boolean;
}
interface Snapshot {
  token: Json;
  joined?(): Promise<void>;
}
interface SwapNames {
  staging: string;
  retired: string;
}
interface Swapper {
  refusal(table: Table): Promise<string | undefined>;
  createStaging(table: Table, names: SwapNames): Promise<void>;
  exchange(table: Table, names: SwapNames): Promise<void>;
}
interface Connection {
  readonly syntax: Syntax;
  query(sql: string): Promise<QueryResult>;
  queryAll?(statements: readonly string[]): Promise<QueryResult[]>;
  close(): Promise<void>;
  describeTables(names: readonly string[]): Promise<Array<Table | undefined>>;
  describeQuery(sql: string): Promise<TableColumn[]>;
  listTables(): Promise<string[]>;
  listUncopied?(tables: readonly Table[], wholeSchema: boolean): Promise<string[]>;
  whereabouts?(): Promise<string>;
  checkSyntax?(sql: string): Promise<void>;
  read(request: ReadRequest, task: Task): AsyncIterable<Batch>;
  replicaProblem?(): Promise<string | undefined>;
  holdSnapshot?(tables: readonly string[]): Promise<Snapshot>;
  joinSnapshot?(token: Json): Promise<void>;
  openLoader(target: LoadTarget): Promise<Loader>;
  checkTargets?(targets: readonly LoadTarget[]): Promise<Finding[]>;
  loadAdvice?(): Promise<string[]>;
  beginLoad?(): Promise<void>;
  claim?(name: string, takeOver: boolean): Promise<void>;
  transactionId?(): Promise<string>;
  wasCommitted?(transactionId: string): Promise<boolean | undefined>;
  createTable(definition: TableDefinition): string[];
  truncations?(tables: readonly Table[]): Promise<string[]>;
  createIndexes?(table: Table, indexes: readonly Index[]): string[];
  losses?(source: Schema, columns: readonly TableColumn[]): string[];
  storageOf?(column: TableColumn, source: Column | undefined): Partial<ReadBackColumn> & {
    selected?: string;
  };
  afterLoad?(tables: readonly Table[]): Promise<void>;
  swapper?: Swapper;
}
interface Address {
  jdbcUrl: string;
  username?: string;
  password?: string;
}
interface ConnectOptions {
  role: 'reader' | 'writer' | 'script';
  session: readonly string[];
  options: JsonObject;
}
type FailureKind = 'transient' | 'contention' | 'dirty' | 'duplicate' | 'foreignKey' | 'login' | 'denied' | 'missing' | 'syntax' | 'job';
interface Failure {
  kind: FailureKind;
  message?: string;
  fix?: string;
  row?: number;
}
interface Dialect {
  title: string;
  exampleUrl: string;
  embedded?: boolean;
  writeModes: readonly WriteMode[];
  variableColumns?: boolean;
  options?: {
    reader?: Record<string, OptionSpec>;
    writer?: Record<string, OptionSpec>;
  };
  checkUrl(jdbcUrl: string): void;
  addressOf?(location: string): Address;
  connect(address: Address, options: ConnectOptions, context: Context): Promise<Connection>;
  classify(error: unknown): Failure;
}
declare function createReader(dialect: Dialect): Reader;
declare function createTableStatement(syntax: Syntax, {
  sqlName,
  columns,
  primaryKey
}: TableDefinition, typeOf: (column: Column) => string, suffixOf?: (column: Column) => string): string;
interface InsertSettings {
  send(statement: Buffer, rows: number): Promise<LoadResult>;
  verb?: string;
  tail?: string;
  cells?: readonly CellLayout[];
  statementBytes?: number;
  statementRows?: number;
}
declare function insertLoader(syntax: Syntax, {
  table,
  columns
}: LoadTarget, settings: InsertSettings): Loader;
interface JdbcUrl {
  scheme: string;
  hosts: Array<{
    host: string;
    port?: number;
  }>;
  database?: string;
  parameters: Map<string, string>;
}
declare function parseJdbcUrl(url: string): JdbcUrl;
interface NamePart {
  text: string;
  quoted: boolean;
}
declare function parseName(written: string): NamePart[] | undefined;
declare function createWriter(dialect: Dialect): Writer;
export {
  type Address,
  type ConnectOptions,
  type Connection,
  type Dialect,
  type Failure,
  type FailureKind,
  type InsertSettings,
  type JdbcUrl,
  type LoadResult,
  type LoadTarget,
  type Loader,
  type NamePart,
  type QueryResult,
  type ReadRequest,
  type Snapshot,
  type SwapNames,
  type Swapper,
  type Syntax,
  type Table,
  type TableColumn,
  type TableDefinition,
  type TableIndex,
  type WriteMode,
  createReader,
  createTableStatement,
  createWriter,
  insertLoader,
  isNumeral,
  parseJdbcUrl,
  parseName,
  standardSyntax,
};
