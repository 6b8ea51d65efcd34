import { Batch, ByteWriter, Cell, CellCast, CellLayout, ChangeSession, Column, ColumnSettings, Context, DataxError, Finding, FinishJournal, Index, Json, JsonObject, Omission, OptionSpec, ReadBackColumn, Reader, Resource, Schema, SourceTable, Task, Writer } from "@datax/core/plugin";

// packages/plugin-rdbms-common/dist/types/changes/inbox.d.ts
interface Inlet {
  pause(): void;
  resume(): void;
  traffic(): number;
  silenceMs: number;
}
declare class Inbox<Item> {
  private readonly inlet;
  private items;
  private bytes;
  private ending?;
  private wake?;
  private readonly timer;
  constructor(inlet: Inlet);
  put(item: Item, bytes: number): void;
  end(error?: unknown): void;
  take(): Promise<Item[] | undefined>;
  private notify;
}
type FailureKind = 'transient' | 'capacity' | 'contention' | 'dirty' | 'duplicate' | 'foreignKey' | 'login' | 'denied' | 'missing' | 'syntax' | 'job';
interface Failure {
  kind: FailureKind;
  message?: string;
  fix?: string;
  row?: number;
  endedTransaction?: boolean;
}
interface TableColumn extends Column {
  generated?: boolean;
  hidden?: boolean;
  denied?: boolean;
  variable?: boolean;
  fillsPlaceholder?: boolean;
  zeroDates?: boolean;
  unordered?: boolean;
  inPrimaryKey?: boolean;
}
interface TableIndex extends Index {
  special?: boolean;
}
interface Table {
  sqlName: string;
  shortName?: string;
  schema?: string;
  name: string;
  columns: TableColumn[];
  primaryKey: string[];
  indexes: TableIndex[];
  comment?: string;
  view?: boolean;
  ownRows?: string;
  currentRows?: string;
  clustered?: boolean;
  sortKey?: string[];
  versionKey?: string[];
  dropsRows?: boolean;
  foldsTo?: 'lower' | 'upper';
  nonTransactional?: boolean;
  estimatedRows?: number;
  estimatedBytes?: number;
}
interface TableDefinition {
  sqlName: string;
  columns: ReadonlyArray<Column & {
    declaredType?: string;
    clauses?: string;
  }>;
  constraints?: string[];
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
  rawText?: boolean;
  updated?: string[];
}
interface LoadResult {
  skipped?: number;
  rejected?: ReadonlyArray<Failure & {
    row: number;
  }>;
}
interface Loader {
  schema?: Schema;
  loadBytes?: number;
  undoesItself?: boolean;
  mayEndTransaction?: boolean;
  stopsAtBadRow?: boolean;
  takesAsIs?(batch: Batch): boolean;
  screen?(batch: Batch, task: Task): Batch;
  encode(batches: readonly Batch[], scratch: ByteWriter): () => Promise<LoadResult>;
}
type CommitStrategy = 'transaction' | 'labelled' | 'staged' | 'append';
interface TransactionMethods {
  begin?(): Promise<void>;
  beginLoad?(): Promise<void>;
  commit?(): Promise<void>;
  rollback?(): Promise<void>;
}
type LoadId = {run: string;
  label: string;
  attempt: string;
};
interface Loads {
  begin(target: LoadTarget, load: LoadId): Promise<void>;
  flush?(): Promise<void>;
}
interface LabelledLoads extends Loads {
  commit(): Promise<void>;
  wasCommitted(table: Table, load: LoadId): Promise<boolean | undefined>;
}
interface StagedLoads extends Loads {
  trial(target: LoadTarget, load: LoadId): Promise<void>;
  count(table: Table, load: LoadId): Promise<number | undefined>;
  publish(table: Table, load: LoadId, journal: Pick<FinishJournal, 'step'>): Promise<void>;
  discard(tables: readonly Table[], run: string): Promise<void>;
}
interface Lexicon {
  comment: RegExp;
  text: RegExp;
  quotedName: RegExp;
}
interface Definition {
  sql?: string;
  schemas?: string[];
  runsAsOwner?: boolean;
}
interface Relation extends Resource {
  sqlName: string;
  schema?: string;
  definition?: Definition;
  parts?: RelationPart[];
}
interface RelationPart extends Relation {
  condition?: string;
}
interface ForeignKey {
  table: string;
  columns: string;
  parent: string;
  parentColumns: string;
  onDelete: 'delete' | 'update' | 'refuse';
}
interface Restriction {
  table: string;
  column?: string;
  message: string;
  fix: string;
  unknown?: boolean;
}
interface Dependencies {
  lexicon: Lexicon;
  relations(names: readonly string[]): Promise<Array<Relation | undefined>>;
  routines(names: readonly string[]): Promise<Definition[]>;
  triggers(tables: readonly Relation[], event: 'delete' | 'truncate'): Promise<Definition[]>;
  foreignKeys(tables: readonly Relation[]): Promise<ForeignKey[]>;
  dropDeletes?: boolean;
  attach?(script: readonly string[]): Promise<void>;
  hidesRows?(table: Relation): Promise<boolean>;
  restrictions?(tables: readonly Relation[]): Promise<Restriction[]>;
  enforcesForeignKeys?(): Promise<boolean>;
  replicationNames?(side: 'primary' | 'replica'): Promise<string[]>;
}
type Operation = ('+' | '-' | '*' | '=' | '<>' | '<' | '<=' | '>' | '>=' | 'and' | 'or' | 'not' | 'isNull' | 'in' | 'case') | ('concat' | 'coalesce' | 'lower' | 'upper' | 'length' | 'trim' | 'abs') | ClockOrRandom;
type ClockOrRandom = 'now' | 'utcNow' | 'utcNowText' | 'today' | 'utcToday' | 'uuid';
type Expression = {
  kind: 'null';
} | {
  kind: 'number' | 'text' | 'boolean';
  value: string;
} | {
  kind: 'column';
  name: string;
} | {
  kind: 'call';
  name: Operation;
  args: Expression[];
} | {
  kind: 'cast';
  type: string;
  arg: Expression;
};
interface Formula {
  sql: string;
  parsed?: Expression;
}
interface TableName {
  schema?: string;
  name: string;
}
interface ColumnSchema {
  name: string;
  default?: Formula;
  onUpdate?: Formula;
  generated?: Formula;
  virtual?: boolean;
  labels?: string[];
  members?: string[];
  ignoresCase?: boolean;
  required?: boolean;
  next?: string;
}
interface IndexPart extends Formula {
  prefix?: number;
  descending?: boolean;
  ignoresCase?: boolean;
}
interface IndexSchema {
  name: string;
  sql: string;
  unique: boolean;
  parts: IndexPart[];
  where?: Formula;
  fullText?: boolean;
  refusal?: string;
}
interface CheckSchema {
  name: string;
  condition: Formula;
  unchecked?: boolean;
}
interface ForeignKeySchema {
  name: string;
  sql: string;
  columns: string[];
  parent: TableName;
  parentColumns: string[];
  actions: string[];
  deferral?: string;
  matchFull?: boolean;
}
type Stage = 'before' | 'index' | 'constraint' | 'validate' | 'last';
interface Step {
  what: string;
  stage: Stage;
  sql: string[];
  settings?: string;
  alsoFor?: {
    engine: string;
    settings: string;
  };
  guard?: string;
  isEarly?: boolean;
  otherwise?: Step[];
  lock?: string;
  needs?: TableName;
  onlyIn?: string;
  drop?: string;
  isPosition?: boolean;
  refresh?: string;
  modelled?: boolean;
  refusal?: string;
  problem?: string;
}
interface TableSchema extends TableName {
  columns: ColumnSchema[];
  indexes: IndexSchema[];
  checks: CheckSchema[];
  foreignKeys: ForeignKeySchema[];
  peculiar: Omission[];
  create?: Step;
  steps: Step[];
}
type SchemaScope = 'tables' | 'schema' | 'database';
type SchemaPart = 'triggers' | 'foreignKeys' | 'partitions';
interface DatabaseSchema {
  engine: string;
  tables: TableSchema[];
  steps: Step[];
}
declare const emptyTable: ({
  schema,
  name
}: TableName) => TableSchema;
interface NewColumn extends Column {
  defaultSql?: string;
  onUpdateSql?: string;
  generatedSql?: string;
  virtual?: boolean;
  labels?: string[];
  ignoresCase?: boolean;
  parent?: Column;
}
interface NewIndexPart {
  sql: string;
  column: NewColumn;
  isExpression: boolean;
  prefix?: number;
  descending?: boolean;
  ignoresCase?: boolean;
}
interface NewIndex {
  name: string;
  unique: boolean;
  parts: NewIndexPart[];
  where?: string;
  fullText?: boolean;
}
interface NewForeignKey extends Pick<ForeignKeySchema, 'name' | 'actions' | 'deferral' | 'matchFull'> {
  clause: string;
}
interface NewTable extends TableDefinition {
  name: string;
  columns: NewColumn[];
  keys: NewIndex[];
  checks: Array<{
    name: string;
    sql: string;
    unchecked?: boolean;
  }>;
  foreignKeys: NewForeignKey[];
  freeName(wanted: string): string;
  omit(omission: Omission): void;
}
interface ExpressionStyle {
  current(operation: ClockOrRandom, column: Column): string | undefined;
  text(value: string): string;
  concat(parts: string[]): string;
  lengthFunction: string;
  widen?(sql: string): string;
  storesAsText?(column: Column): boolean;
  zeroDates?: boolean;
  sets?: boolean;
  fullText?: boolean;
  unsigned?: boolean;
  inexact?: boolean;
}
interface SchemaMethods {
  engine: string;
  defaultSchema?: string;
  read(tables: readonly Table[], scope: SchemaScope): Promise<DatabaseSchema>;
  takenNames(): Promise<Array<Array<string | null>>>;
  style: ExpressionStyle;
  print(table: NewTable): Step[];
  moveCounter(table: Table, column: TableColumn, next: string): Promise<string[]>;
  validatesForeignKeys?: boolean;
  foldsNames?: boolean;
  settings?: string;
  refusalKind(error: unknown): 'exists' | 'refused' | undefined;
  terminate?(sql: string): string;
}
interface CatalogMethods {
  describeTables(names: readonly string[]): Promise<Array<Table | undefined>>;
  describeQuery(sql: string): Promise<TableColumn[]>;
  listTables(): Promise<string[]>;
  listUncopied?(tables: readonly Table[], wholeSchema: boolean): Promise<string[]>;
  schema?(): Promise<SchemaMethods | undefined>;
  listOtherTables?(): Promise<Array<{
    schema: string;
    name: string;
  }> | undefined>;
  encodingsOf?(columns: readonly TableColumn[]): Promise<string[]>;
  asUnicode?(column: TableColumn): TableColumn;
  mayHideTables?(): Promise<boolean>;
  readonly hidesColumns?: boolean;
  serverIdentity?(): Promise<string>;
  readonly dependencies?: Dependencies;
  checkSyntax?(sql: string): Promise<void>;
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
interface FreeSnapshots {
  markMoment(): Promise<string | undefined>;
  hasChangedSince(table: string, moment: string): Promise<boolean>;
  wasRewritten?(table: string): Promise<boolean>;
  leave(): Promise<void>;
}
interface ServerTime {
  seconds: number;
  offset: number;
}
interface OpenTransaction {
  id: string;
  title: string;
  writes: boolean;
  age?: number;
}
interface ReadMethods {
  read(request: ReadRequest, task: Task): AsyncIterable<Batch>;
  hintFor?(table: string): string | undefined;
  readonly zeroDatesAsNull?: boolean;
  readonly hostIndex?: number;
  replicaProblem?(): Promise<string | undefined>;
  readonly rowId?: string;
  holdSnapshot?(tables: readonly string[], brief?: boolean): Promise<Snapshot>;
  joinSnapshot?(token: Json): Promise<void>;
  readonly freeSnapshots?: FreeSnapshots;
  serverTime?(): Promise<ServerTime>;
  openTransactions?(earlier: readonly string[]): Promise<OpenTransaction[]>;
  lastId?(table: Table, column: TableColumn): Promise<string | undefined>;
  logPosition?(): Promise<string | undefined>;
  hasReached?(position: string): Promise<boolean>;
}
interface StorageMethods {
  losses?(source: Schema, columns: readonly TableColumn[]): string[];
  checkMapping?(target: LoadTarget): void;
  storageOf?(column: TableColumn, source: Column | undefined): Partial<ReadBackColumn> & {
    selected?: string;
  };
}
interface VersionedTables {
  createTable(definition: TableDefinition): string[];
  latest(sqlName: string): string;
  fits(table: Table, key: readonly string[]): boolean;
}
declare const VERSION = "_version";
declare const DELETED = "_deleted";
interface SyncMethods {
  bypassRules(): Promise<boolean>;
  activeRules(tables: readonly Table[]): Promise<string[]>;
  columnType(column: Column, definition: TableDefinition): string;
  changeColumn(table: Table, column: TableColumn, source: Column, change: {
    type?: string;
    labels?: string[];
  }): Promise<string[] | undefined>;
  versioned?: VersionedTables;
}
interface Syntax {
  quoteName(name: string): string;
  foldsTo?: 'lower' | 'upper';
  quoteText(text: string): string;
  literal(cell: string, column: TableColumn): string;
  equals?(sql: string, cell: string, column: TableColumn): string | undefined;
  anyOf?(sql: string, cells: ReadonlyArray<string | null>, column: TableColumn): string | undefined;
  selectExpression?(quotedName: string, column: TableColumn): string | undefined;
  limit(select: string, count: number, offset: number): string;
  shareLock(select: string): string;
  exclusiveLock?(select: string): string;
  random: string;
  lengthFunction?: string;
  begin: string;
  commitIfOpen?: string;
  savepoint(name: string): string;
  rollbackTo(name: string): string;
  release(name: string): string | undefined;
  truncate(sqlName: string): string;
  maxNameBytes: number;
  takesName?(name: string, kind: 'table' | 'column'): boolean;
  ignoresCase?: ReadonlyArray<'table' | 'column'>;
}
declare function isNumeral(cell: string, column: Column): boolean;
declare const standardSyntax: Syntax;
interface ColumnChanges {
  add(table: Table, column: Column): string[];
  change(table: Table, old: TableColumn, wanted: Column): Promise<string[]>;
}
interface ForeignKeyChecks {
  suspend(empty: readonly Table[], loaded: readonly Table[]): Promise<string[]>;
  setChecking?(isOn: boolean): Promise<void>;
  restore?(tables: readonly Table[]): Promise<void>;
  findBroken(tables: readonly Table[]): Promise<string[]>;
}
interface Refiller {
  refusal(tables: readonly Table[]): Promise<string | undefined>;
  createStaging?(table: Table, staging: string): Promise<void>;
  refill(pairs: ReadonlyArray<{
    table: Table;
    staging: Table;
  }>): Promise<void>;
}
interface QueryResult {
  rows: Array<Array<string | null>>;
  affected: number;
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
interface Connection extends CatalogMethods, ReadMethods, StorageMethods, TransactionMethods {
  readonly syntax: Syntax;
  readonly pooled?: boolean;
  readonly sharded?: boolean;
  query(sql: string): Promise<QueryResult>;
  queryAll?(statements: readonly string[]): Promise<QueryResult[]>;
  close(): Promise<void>;
  openLoader(target: LoadTarget): Promise<Loader>;
  checkTargets?(targets: readonly LoadTarget[]): Promise<Finding[]>;
  loadAdvice?(): Promise<string[]>;
  claim?(name: string, takeOver: boolean): Promise<void>;
  transactionId?(): Promise<string>;
  wasCommitted?(transactionId: string): Promise<boolean | undefined>;
  readonly labelledLoads?: LabelledLoads;
  readonly stagedLoads?: StagedLoads;
  createRunTable?(sqlName: string, columns: Schema): string[];
  createTable(definition: TableDefinition): string[];
  truncations?(tables: readonly Table[]): Promise<string[]>;
  createIndexes?(table: Table, indexes: readonly Index[]): string[];
  afterLoad?(tables: readonly Table[]): Promise<void>;
  swapper?: Swapper;
  refiller?: Refiller;
  columnChanges?: ColumnChanges;
  sync?: SyncMethods;
  foreignKeys?: ForeignKeyChecks;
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
interface Dialect {
  title: string;
  exampleUrl: string;
  urlSecrets?: readonly string[];
  embedded?: boolean;
  writeModes: readonly WriteMode[];
  commitStrategy?: CommitStrategy;
  noIndexes?: boolean;
  copiesSchema?: boolean;
  spansSchemas?(location: string): boolean;
  foldsNames?: boolean;
  noSwap?: boolean;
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
interface Activity {
  doing?: string;
  path?: string;
  fix?: string;
}
declare class Endpoint {
  readonly dialect: Dialect;
  private readonly address;
  private readonly options;
  readonly context: Context;
  readonly path: string;
  constructor(dialect: Dialect, address: Address, options: ConnectOptions, context: Context,

  path: string);
  resource({
    sqlName
  }: Table): Resource;
  connect(): Promise<Connection>;
  release(connection: Connection): Promise<void>;
  use<Result>(work: (connection: Connection) => Promise<Result>, activity?: Activity): Promise<Result>;
  classify(error: unknown): Failure & {
    message: string;
  };
  isTransient(error: unknown): boolean;
  succeeds(work: Promise<unknown>): Promise<boolean>;
  explain(error: unknown, {
    doing,
    path,
    fix
  }?: Activity): DataxError;
  finding(error: unknown, activity?: Activity): Finding;
  isSame(other: Endpoint): boolean;
  private get identity();
}
declare function sourceEndpoint(dialect: Dialect, location: string, context: Context): [Endpoint, Address];
declare function cannotConnect(endpoint: Endpoint, cause: unknown): never;
declare function cannotContinue(why: string, first?: string): DataxError;
declare function explainingErrors(session: ChangeSession, endpoint: Endpoint): ChangeSession;
interface SyncedColumn extends TableColumn {
  formula?: string;
  labels?: string[];
}
declare function copiedColumns({
  columns
}: Table, detailsOf: (column: TableColumn) => {
  formula?: string | null;
  labels?: string[];
}): SyncedColumn[];
declare function readRows(connection: Connection, table: Table, {
  schema,
  key
}: SourceTable, keys: ReadonlyArray<readonly Cell[]> | undefined, signal: AbortSignal): AsyncIterable<Batch>;
declare const OWN_PREFIX = "_datax_";
declare function userTables(connection: Connection): Promise<string[]>;
declare function createReader(dialect: Dialect): Reader;
interface Relative extends Pick<Dialect, 'title' | 'exampleUrl' | 'options'> {
  schemes?: readonly string[];
  defaultPort?: number;
  parameters?: string;
}
declare function relativeOf(base: Dialect, {
  schemes,
  defaultPort,
  parameters,
  ...traits
}: Relative): Dialect;
interface Token {
  kind: 'name' | 'text' | 'symbol' | 'group';
  text: string;
  word: string;
  start: number;
  end: number;
  items: Token[];
}
declare function tokenize(sql: string, {
  comment,
  text,
  quotedName
}: Lexicon): Token[];
declare function splitAtCommas(tokens: readonly Token[]): Token[][];
declare const flatten: (tokens: readonly Token[]) => Token[];
declare function unquoteText({
  text
}: Token): string;
interface Grammar {
  lexicon: Lexicon;
  functions: Record<string, Operation>;
  phrases: Record<string, Operation>;
  unquote(token: Token): string;
  ignoresCase(collation: string): boolean;
}
declare function readFormula(sql: string, grammar: Grammar, tokens?: Token[]): Formula;
declare class DefinitionReader {
  private readonly sql;
  private readonly grammar;
  private readonly table;
  readonly tokens: Token[];
  constructor(sql: string, grammar: Grammar, table: TableSchema);
  items(): Token[][];
  text(tokens: readonly Token[]): string;
  item(tokens: Token[]): void;
  index(name: string, unique: boolean, [list, ...rest]: Token[], sql?: string): IndexSchema;
  createIndex(name: string): IndexSchema;
  private formula;
  private part;
  private column;
  private clauses;
}
declare class Spool {
  private readonly why;
  private readonly fix;
  private file?;
  private position;
  constructor(why: string, fix: string);
  get isEmpty(): boolean;
  add(chunk: Buffer): void;
  take(most?: number): Buffer;
  clear(): void;
}
declare function columnNamed(columns: readonly TableColumn[], plain: string): TableColumn | undefined;
declare function rowKeys(table: Table): string[][];
declare const givenColumns: ({
  columns,
  source
}: LoadTarget) => TableColumn[];
declare function createTableStatement(syntax: Syntax, {
  sqlName,
  columns,
  primaryKey,
  constraints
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
declare const decodePercents: (text: string) => string;
declare function parseJdbcUrl(url: string): JdbcUrl;
declare const nameInSql: (table: Table & {
  shortName?: string;
}) => string;
interface NamePart {
  text: string;
  quoted: boolean;
}
declare function parseName(written: string): NamePart[] | undefined;
declare function inGroups<Item>(items: readonly Item[], size?: number): Generator<Item[]>;
interface SqlStatement {
  sql: string;
  verb: string;
}
declare function jdbcCall(sql: string): string | undefined;
declare function splitStatements(sql: string, lexicon: Lexicon): SqlStatement[];
type Note = Required<Pick<Finding, 'code' | 'message' | 'fix'>>;
declare function withUpgradeNotes<Plugin extends Reader | Writer>(plugin: Plugin, notesOf: (options: unknown, columns: ColumnSettings) => Note[]): Plugin;
interface Login {
  username?: string;
  password?: string;
}
interface WriterOptions extends Login {
  connection: Array<{
    jdbcUrl: string | string[];
    table: string[];
  }>;
  column: string[];
  columnsByName?: boolean;
  writeMode: string;
  insertIfKeyless?: boolean;
  preSql?: string[];
  postSql?: string[];
  session?: string[];
  batchByteSize?: number;
  emptyAsNull: boolean;
  createTable?: boolean;
  createIndexes?: boolean;
  createSchema?: SchemaScope;
  omit?: SchemaPart[];
  foldNames?: boolean;
  addColumns?: boolean;
  deferForeignKeys?: boolean;
  refill?: boolean;
  rawText?: boolean;
  truncate?: boolean;
  requireEmpty?: boolean;
  ledger: boolean;
  ledgerTable?: string;
  checkRows: boolean;
  transactionBytes?: number;
}
interface OptionAdapter<Options> {
  fields: Record<string, OptionSpec | undefined>;
  convert(options: Options): WriterOptions;
  validate?(options: Options): Finding[];
  pathOf?(path: string, options: Options): string;
}
declare function adaptOptions<Options extends object>(writer: Writer, adapter: OptionAdapter<Options>): Writer;
declare const emptyBecomesNull: (table: Table, {
  name,
  type,
  nullable
}: TableColumn) => CellCast;
declare function createWriter(dialect: Dialect): Writer;
export {
  type Address,
  type CatalogMethods,
  type ColumnChanges,
  type ColumnSchema,
  type CommitStrategy,
  type ConnectOptions,
  type Connection,
  DELETED,
  type DatabaseSchema,
  type Definition,
  DefinitionReader,
  type Dependencies,
  type Dialect,
  type Expression,
  type ExpressionStyle,
  type Failure,
  type FailureKind,
  type ForeignKey,
  type ForeignKeyChecks,
  type FreeSnapshots,
  type Grammar,
  Inbox,
  type InsertSettings,
  type JdbcUrl,
  type LabelledLoads,
  type Lexicon,
  type LoadId,
  type LoadResult,
  type LoadTarget,
  type Loader,
  type NamePart,
  type NewColumn,
  type NewIndex,
  type NewIndexPart,
  type NewTable,
  OWN_PREFIX,
  type OpenTransaction,
  type OptionAdapter,
  type QueryResult,
  type ReadMethods,
  type ReadRequest,
  type Refiller,
  type Relation,
  type Relative,
  type Restriction,
  type SchemaMethods,
  type SchemaScope,
  type ServerTime,
  type Snapshot,
  Spool,
  type SqlStatement,
  type Stage,
  type StagedLoads,
  type Step,
  type StorageMethods,
  type SwapNames,
  type Swapper,
  type SyncMethods,
  type SyncedColumn,
  type Syntax,
  type Table,
  type TableColumn,
  type TableDefinition,
  type TableIndex,
  type TableSchema,
  type Token,
  type TransactionMethods,
  VERSION,
  type WriteMode,
  type WriterOptions,
  adaptOptions,
  cannotConnect,
  cannotContinue,
  columnNamed,
  copiedColumns,
  createReader,
  createTableStatement,
  createWriter,
  decodePercents,
  emptyBecomesNull,
  emptyTable,
  explainingErrors,
  flatten,
  givenColumns,
  inGroups,
  insertLoader,
  isNumeral,
  jdbcCall,
  nameInSql,
  parseJdbcUrl,
  parseName,
  readFormula,
  readRows,
  relativeOf,
  rowKeys,
  sourceEndpoint,
  splitAtCommas,
  splitStatements,
  standardSyntax,
  tokenize,
  unquoteText,
  userTables,
  withUpgradeNotes,
};
