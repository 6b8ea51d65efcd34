import { Stats } from "node:fs";

// packages/core/dist/types/plugin/batch/schema.d.ts
type LogicalType = 'integer' | 'decimal' | 'float' | 'boolean' | 'string' | 'json' | 'uuid' | 'bytes' | 'date' | 'time' | 'datetime' | 'instant';
interface Column {
  name: string;
  type: LogicalType;
  nullable?: boolean;
  bits?: number;
  unsigned?: boolean;
  length?: number;
  fixed?: boolean;
  precision?: number;
  scale?: number;
  members?: readonly string[];
  unchecked?: boolean;
  zone?: ZoneSpec;
  timeUnit?: 'seconds' | 'milliseconds' | 'julianDays' | 'unknown';
  native?: {
    engine: string;
    type: string;
  };
  base64?: boolean;
  element?: Omit<Column, 'name'>;
  entries?: {
    key: Omit<Column, 'name'>;
    value: Omit<Column, 'name'>;
  };
  fields?: readonly Column[];
  operation?: boolean;
  placeholder?: boolean;
  masked?: string;
  autoIncrement?: boolean;
  comment?: string;
}
type Schema = readonly Column[];
declare const typeName: ({
  native,
  type
}: Column) => string;
declare function isTemporal(type: LogicalType): boolean;
type ZoneSpec = string | {
  offset: number;
  changes: Array<[number, number]>;
};
declare const BATCH_BYTES: number;
declare const MAX_CELL_BYTES: number;
type Value = null | string | bigint | number | boolean | Buffer;
interface Origin {
  batch: Batch;
  rows?: Int32Array;
}
declare class Batch {
  readonly schema: Schema;
  readonly rowCount: number;
  readonly data: Buffer;
  readonly bounds: Int32Array;
  readonly origin?: Origin | undefined;
  constructor(schema: Schema, rowCount: number, data: Buffer, bounds: Int32Array, origin?: Origin | undefined);
  byteSize(): number;
  isNull(row: number, column: number): boolean;
  bytes(row: number, column: number): Buffer | null;
  text(row: number, column: number): string | null;
  value(row: number, column: number): Value;
  rows(): Generator<Value[]>;
  slice(start: number, end: number): Batch;
}
declare class ByteWriter {
  buffer: Buffer;
  length: number;
  constructor(capacity?: number);
  reserve(count: number): void;
  putByte(byte: number): void;
  putBytes(source: Uint8Array, start?: number, end?: number): void;
  putText(text: string): void;
  view(): Buffer;
  take(capacity?: number): Buffer;
}
type InputValue = Value | undefined | Uint8Array | Date;
declare class BatchBuilder {
  readonly schema: Schema;
  readonly out: ByteWriter;
  rowCount: number;
  private bounds;
  private used;
  private cellStart;
  constructor(schema: Schema);
  get full(): boolean;
  addRow(values: readonly InputValue[]): void;
  add(value: InputValue): void;
  addBytes(source: Uint8Array, start: number, end: number): void;
  endCell(): void;
  endRow(): void;
  dropRow(): void;
  take(): Batch;
  private mark;
}
declare function batchRows(schema: Schema, rows: Iterable<readonly InputValue[]> | AsyncIterable<readonly InputValue[]>): AsyncGenerator<Batch>;
declare class BatchEditor {
  private readonly source;
  private readonly schema;
  private bounds?;
  private appended?;
  private dropped?;
  constructor(source: Batch, schema?: Schema);
  get out(): ByteWriter;
  set(row: number, column: number, value: InputValue): void;
  point(row: number, column: number, start: number, end: number): void;
  drop(row: number): void;
  isDropped(row: number): boolean;
  finish(): Batch;
}
interface Machine<Kernel> {
  kernel: Kernel;
  memory: Buffer;
  words: Int32Array;
}
declare function lazyMachine<Kernel>(code: string, bytes: number): () => Machine<Kernel> | null;
declare const BATCH_AREAS: {columns: Record<"at" | "bytes" | "end", number>;
  bounds: Record<"at" | "bytes" | "end", number>;
  spare: Record<"at" | "bytes" | "end", number>;
  data: Record<"at" | "bytes" | "end", number>;
  output: Record<"at" | "bytes" | "end", number>;
};
interface BatchMachine<Kernel> extends Machine<Kernel> {
  hold(batch: Pick<Batch, 'data' | 'bounds'>, columns?: Uint8Array): boolean;
}
declare function lazyBatchMachine<Kernel>(code: string): () => BatchMachine<Kernel> | null;
declare function namesakeOf(name: string, names: readonly string[]): number;
declare function crossedColumns(source: Schema, names: readonly string[]): string[];
interface CellLayout {
  label?: string;
  before?: string;
  after?: string;
  escapes?: Readonly<Record<string, string>>;
  wrap?: string;
  hex?: boolean;
  write?(out: ByteWriter, data: Buffer, start: number, end: number): void;
  nullText?: string;
}
interface RowLayout {
  rowStart?: string;
  cellSeparator: string;
  rowEnd: string;
  nullText: string;
  cells: readonly CellLayout[];
}
declare class RowEncoder {
  escapedCells: number;
  private readonly plain;
  private readonly simd;
  constructor(layout: RowLayout);
  encode(batch: Batch, out: ByteWriter, first?: number, last?: number, limit?: number): number;
}
interface RejectDetails {
  retryLater?: boolean;
}
interface Task {
  readonly signal: AbortSignal;
  reject(batch: Batch, row: number, reason: string, details?: RejectDetails): void;
  tally(what: string, count: number): void;
  rounded?(column: string, count: number): void;
}
type ErrorKind = 'job' | 'transient' | 'contention' | 'capacity' | 'uncertain';
interface ErrorDetails {
  path?: string;
  fix?: string;
  code?: string;
  cause?: unknown;
}
declare class DataxError extends Error {
  readonly name = "DataxError";
  readonly kind: ErrorKind;
  readonly path?: string;
  readonly fix?: string;
  readonly code?: string;
  constructor(kind: ErrorKind, message: string, details?: ErrorDetails);
}
declare function isDataxError(error: unknown): error is DataxError;
declare function messageOf(error: unknown): string;
interface Finding {
  severity: 'error' | 'warning' | 'note';
  message: string;
  path?: string;
  fix?: string;
  code?: string;
}
declare function findingsFrom(...checks: Array<() => unknown>): Finding[];
interface ColumnSettings {
  readonly datetimeFormat: string;
  readonly dateFormat: string;
  readonly timeFormat: string;
  readonly extraFormats: readonly string[];
  readonly timeZone: string;
  readonly encoding: string;
  readonly allowRounding?: boolean;
  readonly useSessionZone?: boolean;
  readonly datesAsStored?: boolean;
}
declare const defaultColumnSettings: ColumnSettings;
type Json = null | boolean | number | string | Json[] | JsonObject;
type JsonObject = {
  [key: string]: Json | undefined;
};
interface InputFile {
  readonly path: string;
  readonly size: number;
  read(offset: number, length: number): Promise<Buffer>;
}
interface OutputFile {
  write(bytes: Uint8Array): Promise<void>;
  readonly copies?: boolean;
}
interface FormatSettings {
  name: string;
  columns: ColumnSettings;
  written?: Schema;
  options: JsonObject;
  series?: object;
  bufferBytes?: number;
}
interface FileSection<Section> {
  section: Section;
  bytes: number;
  rows?: number;
}
interface FileWriter {
  write(batch: Batch, task: Task): Promise<void>;
  end(): Promise<void>;
  readonly size?: number;
  readonly copies?: boolean;
  summary?(): Uint8Array;
  append?(file: InputFile, summary: Buffer): Promise<void>;
}
interface Format<Section = Json> {
  inspect(file: InputFile, settings: FormatSettings): Promise<{
    schema: Schema;
    sections: FileSection<Section>[];
  }>;
  read(file: InputFile, sections: Section[], columns: number[], settings: FormatSettings): AsyncIterable<Batch>;
  toText?(file: InputFile, settings: FormatSettings, warn?: (message: string, fix?: string) => void): AsyncIterable<Buffer>;
  createWriter?(file: OutputFile, schema: Schema, settings: FormatSettings): FileWriter;
}
declare function defineFormat<Section>(format: Format<Section>): Format<Section>;
type LogLevel = 'debug' | 'info' | 'warn' | 'error';
type Logger = Record<LogLevel, (message: string) => void>;
interface Context {
  readonly runId: string;
  readonly jobKey: string;
  readonly entry: number;
  readonly writer: number;
  readonly resumed: boolean;
  readonly columns: ColumnSettings;
  readonly jobDirectory: string;
  readonly log: Logger;
  readonly bufferBytes?: number;
  readonly signal: AbortSignal;
  loadFormat(name: string): Promise<Format>;
  readonly formatExtensions?: Readonly<Record<string, string>>;
  claimPartitions?(names: readonly string[]): void;
}
type Cell = string | Uint8Array | null;
type LogPosition = string;
interface Cascade {
  columns: string[];
  parent: string;
  parentColumns: string[];
  onDelete?: 'cascade' | 'setNull';
  onUpdate?: 'cascade' | 'setNull';
  inexact?: boolean;
}
interface SourceTable {
  name: string;
  schema: Schema;
  key: string[];
  version?: string;
  unlogged?: string[];
  cascades?: Cascade[];
}
interface RowChange {
  kind: 'insert' | 'update' | 'delete';
  table: string;
  before?: ReadonlyArray<Cell | undefined>;
  after?: ReadonlyArray<Cell | undefined>;
  noCascade?: boolean;
}
type Change = RowChange | {
  kind: 'truncate';
  table: string;
}
| {
  kind: 'altered';
  table: string;
}
| {
  kind: 'commit';
  position: LogPosition;
  time?: number;
};
interface ChangeRequest {
  from: LogPosition;
  until?: LogPosition;
  tables: readonly SourceTable[];
  signal: AbortSignal;
}
interface SourceSnapshot {
  position: LogPosition;
  tables: SourceTable[];
  read(table: SourceTable, keys?: ReadonlyArray<readonly Cell[]>): AsyncIterable<Batch>;
  close(): Promise<void>;
}
interface LogStatus {
  behindBytes?: number;
  heldBytes?: number;
  problem?: string;
}
interface ChangeSession {
  tables(): Promise<SourceTable[]>;
  check(tables: readonly SourceTable[]): Promise<Finding[]>;
  follow(tables: readonly SourceTable[], first: boolean): Promise<void>;
  end(): Promise<LogPosition>;
  snapshot(tables: readonly string[]): Promise<SourceSnapshot>;
  read(request: ChangeRequest): AsyncIterable<Change[]>;
  acknowledge(position: LogPosition): Promise<void>;
  status(position: LogPosition): Promise<LogStatus>;
  drop(): Promise<string[]>;
  close(): Promise<void>;
}
interface ChangeSource {
  retention?: string;
  open(request: {
    location: string;
    name: string;
  }, context: Context): Promise<ChangeSession>;
}
declare function defineChangeSource(source: ChangeSource): ChangeSource;
declare const fileIdentity: ({
  dev,
  ino,
  size,
  mtimeMs
}: Stats) => string;
interface OptionTraits<Value = unknown> {
  about?: string;
  required?: boolean;
  default?: Value;
  formerDefault?: Value;
  secret?: boolean;
  secretParts?: readonly string[];
  tuning?: boolean;
  afterLoad?: boolean;
  code?: boolean | 'interpolating';
  example?: Json;
  offer?: 'table' | 'tables' | 'column' | 'columns';
  aliases?: readonly string[];
}
type OptionShape ={
  kind: 'text';
  keepEmpty?: boolean;
} | {
  kind: 'integer' | 'number';
  min?: number;
  max?: number;
} | {
  kind: 'boolean';
} | {
  kind: 'choice';
  values: readonly string[];
  formats?: boolean;
} | {
  kind: 'list';
  item: OptionSpec;
} | {
  kind: 'object';
  fields: Record<string, OptionSpec>;
} | {
  kind: 'map';
  item: OptionSpec;
} | {
  kind: 'either';
  scalar: OptionSpec;
  object: OptionSpec;
} | {
  kind: 'json';
} | {
  kind: 'ignored';
} | {
  kind: 'refused';
  fix: string;
};
type OptionSpec<Value = unknown> = OptionShape & OptionTraits & {
  readonly valueType?: Value;
};
type OptionsOf<Spec> = Spec extends {
  readonly valueType?: infer Value;
} ? Value : never;
type Given<Value, Traits> = Traits extends {
  required: true;
} | {
  default: unknown;
} ? Value : Value | undefined;
type Field<Value, Traits> = OptionSpec<Value> & {
  readonly fieldType?: [Given<Value, Traits>];
};
type FieldOf<Spec> = Spec extends {
  readonly fieldType?: [infer Value];
} ? Value : never;
type FieldsOf<Fields> = { [Key in keyof Fields]: FieldOf<Fields[Key]> };
type Range = {
  min?: number;
  max?: number;
};
declare const option: {
  text: <const T extends OptionTraits<string> & {
    keepEmpty?: boolean;
  }>(traits?: T) => Field<string, T>;
  integer: <const T extends OptionTraits<number> & Range>(traits?: T) => Field<number, T>;
  number: <const T extends OptionTraits<number> & Range>(traits?: T) => Field<number, T>;
  boolean: <const T extends OptionTraits<boolean>>(traits?: T) => Field<boolean, T>;
  choice: <const Value extends string, const T extends OptionTraits<NoInfer<Value>> & {
    formats?: boolean;
  }>(values: readonly Value[], traits?: T) => Field<Value, T>;
  list: <Item extends OptionSpec, const T extends OptionTraits>(item: Item, traits?: T) => Field<OptionsOf<Item>[], T>;
  object: <Fields extends Record<string, OptionSpec>, const T extends OptionTraits<JsonObject>>(fields: Fields, traits?: T) => Field<FieldsOf<Fields>, T>;
  map: <Item extends OptionSpec, const T extends OptionTraits>(item: Item, traits?: T) => Field<Record<string, OptionsOf<Item>>, T>;
  either: <Scalar extends OptionSpec, Complex extends OptionSpec, const T extends OptionTraits>(scalar: Scalar, object: Complex, traits?: T) => Field<OptionsOf<Scalar> | OptionsOf<Complex>, T>;
  json: <const T extends OptionTraits>(traits?: T) => Field<Json, T>;
  ignored: (about: string) => Field<undefined, unknown>;
  refused: (about: string, fix: string) => Field<undefined, unknown>;
};
interface JobFacts {
  variables: string[];
  readerOptions?: unknown;
}
interface Configurable<Options> {
  options: OptionSpec<Options>;
  validate?(options: Options, columns: ColumnSettings, job?: JobFacts): Finding[];
  localFiles?(options: Options, jobDirectory: string): string[];
  mayBlock?(options: Options): boolean;
}
interface CopyRequest {
  location: string;
  tables: string[];
  exclude?: string[];
  where?: string;
  visibleOnly?: boolean;
  sourceNames: string[];
  targetNames?: ReadonlyMap<string, string>;
  target?: string;
  sourceSchema?: CopySide['schema'];
  keepCase?: boolean;
  swap?: boolean;
  addColumns?: boolean;
  allowsRejects?: boolean;
  part?: 'schema' | 'data';
  existing: 'refuse' | 'truncate' | 'append' | 'upsert';
  format?: string;
  partitionBy?: Array<string | {
    name: string;
    value?: string;
    column?: string;
    format?: string;
  }>;
  delimiter?: string;
  encoding?: string;
  skipLines?: number;
  null?: string;
  dateFormat?: string[];
}
interface CopySide {
  parameter: JsonObject;
  names?: string[];
  identities?: string[];
  schema?: {
    scope: 'tables' | 'schema' | 'database';
    qualified: Record<string, string>;
  };
  byPattern?: JsonObject;
  forEncoding?(encoding: string): JsonObject;
  forRawText?: JsonObject;
  keepCase?: boolean;
  findings?: Finding[];
  applied?: Array<'exclude' | 'swap' | 'addColumns' | 'part' | 'sourceSchema' | 'format' | 'partitionBy' | 'delimiter' | 'encoding' | 'skipLines' | 'null' | 'dateFormat'>;
  columns?: Schema;
  forColumns?(columns: Schema): JsonObject;
}
interface Endpoint<Options> extends Configurable<Options> {
  delegateScheme?(options: Partial<Options>): string | undefined;
  check?(options: Options, context: Context): Promise<Finding[]>;
  preHandler?(job: JsonObject, context: Context): Promise<void>;
  postHandler?(job: JsonObject, context: Context): Promise<void>;
  forCopy?(request: CopyRequest, context: Context): Promise<CopySide>;
  xmlParams?: Record<string, OptionSpec>;
  fromXml?(params: Record<string, string>): JsonObject;
  browse?(parameter: JsonObject, table: string | undefined, context: Context): Promise<string[]>;
}
interface WriterReport {
  entry: number;
  name: string;
  written: number;
  skipped: number;
  rejected: number;
}
interface Report {
  status: 'succeeded' | 'failed' | 'cancelled';
  runId: string;
  jobName?: string;
  variables?: JsonObject;
  host?: string;
  rowsAccepted?: boolean;
  date?: string;
  startedAt: string;
  endedAt: string;
  seconds: number;
  transferSeconds: number;
  channels: number;
  records: {
    read: number;
    written: number;
    filtered: number;
    rejected: number;
    skipped: number;
  };
  bytes: number;
  slices: {
    total: number;
    committed: number;
    skipped: number;
    retries: number;
  };
  writers: WriterReport[];
  transformers?: {
    passed: number;
    filtered: number;
    rejected: number;
  };
  rounded?: Record<string, number>;
  notCopied?: {
    count: number;
    file: string;
  };
  rejectFile: string | null;
  bottleneck?: {
    stage: 'source' | 'transformers' | 'target' | 'limit';
    seconds: {
      source: number;
      transformers: number;
      target: number;
      limit: number;
    };
    advice: string[];
  };
  findings: Finding[];
  error?: {
    kind: ErrorKind;
    message: string;
    path?: string;
    fix?: string;
  };
}
interface HookEvent {
  report: Report;
  job: JsonObject;
}
interface Attention extends Pick<Report, 'runId' | 'jobName' | 'variables' | 'date'> {
  kind: 'failed' | 'killed' | 'unfinished' | 'cancelled' | 'unreadable' | 'unverified' | 'absent' | 'rejects' | 'thin' | 'slow';
  startedAt?: string;
  error?: string;
  actual?: number;
  usual?: number;
}
interface NightSummary {
  since: string;
  runs: number;
  succeeded: number;
  running: number;
  written: number;
  attention: Attention[];
}
interface Hook<Options = unknown> extends Configurable<Options> {
  onSuccess?(options: Options, event: HookEvent, context: Context): Promise<void>;
  onFailure?(options: Options, event: HookEvent, context: Context): Promise<void>;
  onSummary?(options: Options, event: {
    summary: NightSummary;
    text: string;
  }, context: Context): Promise<void>;
}
declare function defineHook<Options>(hook: Hook<Options>): Hook<Options>;
interface Resource {
  server?: string;
  name: string;
}
interface Output extends Resource {
  cleared: boolean;
}
declare const resourceKey: ({
  server,
  name
}: Resource) => string;
interface Index {
  name: string;
  columns: string[];
  unique: boolean;
}
interface DatasetInfo {
  name: string;
  schema: Schema;
  key?: string[];
  indexes?: Index[];
  comment?: string;
  wildcard?: boolean;
  omitted?: string[];
  estimatedRows?: number;
  estimatedBytes?: number;
  updates?: boolean;
  continues?: boolean;
}
interface Dataset<Slice> extends DatasetInfo {
  slices: Slice[];
}
interface TargetTraits {
  combines?: boolean;
  followsSource?: boolean;
  upserts?: boolean;
  addsColumns?: boolean;
  documents?: boolean;
  filePerSlice?: boolean;
  tables?: Resource[];
  schema?: 'tables' | 'schema' | 'database';
}
interface PlanHint {
  channels: number;
  previous?: Json;
  variables?: string[];
  outputs?: Output[];
  whole?: boolean;
  targets?: TargetTraits[];
  isMasked?(dataset: string, column: string): boolean;
}
interface ReaderPlan<Slice, Shared> {
  datasets: Dataset<Slice>[];
  shared?: Shared;
  definitions?: Json;
  inputs?: Resource[];
  rowsKey?: string;
  findings?: Finding[];
  advice?: string[];
  ordered?: boolean;
  wholeSlices?: boolean;
  replay?: boolean;
  readOnce?: boolean;
  formats?: string[];
  local?: boolean;
  needsKeptTarget?: string;
  needsIdempotentWriter?: string;
}
interface ReadTask extends Task {
  readonly dataset: number;
  readonly after?: Json;
  rejectRaw(cells: ReadonlyArray<string | Uint8Array | null>, reason: string): void;
}
interface ReadSession<Slice> {
  read(slice: Slice, task: ReadTask): AsyncIterable<Batch>;
  positionAfter?(slice: Slice, batch: Batch): Json | undefined;
  close?(): Promise<void>;
}
interface Held {
  token?: Json;
  sessionsOpened?(): Promise<void>;
  optional?: boolean;
  release(): Promise<void>;
}
interface Reader<Options = unknown, Slice = unknown, Shared = unknown> extends Endpoint<Options> {
  stateName?(options: Options): string | undefined;
  plan(options: Options, hint: PlanHint, context: Context): Promise<ReaderPlan<Slice, Shared>>;
  isConfidential?(options: Options): boolean;
  leavesOut?(options: Options): string | undefined;
  identities?(options: Options, context: Context): Promise<string[]>;
  checkResume?(options: Options, plan: ReaderPlan<Slice, Shared>, context: Context): Promise<void>;
  hold?(options: Options, shared: Shared, context: Context): Promise<Held | undefined>;
  open(options: Options, shared: Shared, context: Context, token?: Json): Promise<ReadSession<Slice>>;
  finish?(options: Options, shared: Shared, context: Context): Promise<Json | undefined>;
  committed?(options: Options, state: Json, context: Context): Promise<void>;
}
declare function defineReader<Options, Slice, Shared = undefined>(reader: Reader<Options, Slice, Shared>): Reader<Options, Slice, Shared>;
interface RegisteredRun {
  runId: string;
  note: Json;
  parts?: number;
  empty: boolean;
}
interface RunRegistry {
  list(signal: AbortSignal): Promise<RegisteredRun[]>;
  put(note: Json, signal: AbortSignal): Promise<void>;
  update(note: Json, signal: AbortSignal): Promise<boolean>;
  remove(run: {
    runId: string;
    note?: Json;
  }, signal: AbortSignal): Promise<void>;
}
interface SyncTable extends SourceTable {
  target: string;
}
interface PartialRows {
  kept: number[];
  before: Batch;
  after: Batch;
  replaces: boolean;
}
interface TableChanges {
  inserted: Batch[];
  updated: Batch[];
  deleted: Batch[];
  partial: PartialRows[];
  lenient?: boolean;
}
interface ChangeEvents {
  rows: Batch;
  events: Array<{
    kind: RowChange['kind'];
    omitted?: number[];
  }>;
}
type StateChanges = ReadonlyMap<string, string | null>;
interface SyncTarget {
  readonly recovery: 'atomic' | 'repair' | 'replay';
  readonly copyOptions?: JsonObject;
  readState(): Promise<Map<string, string>>;
  begin(owner: {
    from?: string;
    to: string;
  }, takeOver: boolean): Promise<boolean>;
  commit(state: StateChanges): Promise<void>;
  rollback(): Promise<void>;
  occupied(tables: readonly SyncTable[]): Promise<SyncTable[]>;
  beforeCopy?(tables: readonly SyncTable[]): Promise<void>;
  alter(from: SyncTable, to: SyncTable, forced: boolean): Promise<boolean>;
  checkAlter?(from: SyncTable, to: SyncTable): Promise<void>;
  dropStatement(table: SyncTable): Promise<string | undefined>;
  open(tables: readonly SyncTable[]): Promise<void>;
  apply(table: SyncTable, changes: TableChanges): Promise<void>;
  append?(table: SyncTable, changes: ChangeEvents): Promise<void>;
  clear(table: SyncTable): Promise<void>;
  cascade?(table: SyncTable, key: Cascade, before: Batch, after?: Batch): Promise<void>;
  drop(tables: readonly SyncTable[]): Promise<void>;
  close(): Promise<void>;
}
interface Transform {
  schema: Schema;
  apply(batch: Batch, task: Task): Batch | Promise<Batch>;
}
interface Transformer<Options = unknown> extends Configurable<Options> {
  positions?(options: Options, jobDirectory: string): number[];
  masks?(options: Options, dataset: string, column: string): boolean;
  checkDatasets?(options: Options, datasets: readonly DatasetInfo[]): Finding[];
  open(options: Options, schema: Schema, context: Context, dataset?: string): Transform | Promise<Transform>;
}
declare function defineTransformer<Options>(transformer: Transformer<Options>): Transformer<Options>;
interface SourcePlan {
  datasets: Array<DatasetInfo & {
    slices: number;
  }>;
  channels: number;
  ordered: boolean;
  definitions?: Json;
  replay?: boolean;
}
type Guarantee = 'fenced' | 'atomic' | 'atLeastOnce' | 'none';
interface Delivery {
  guarantee?: Guarantee;
  idempotent?: boolean;
  replacesTarget?: boolean;
  replacesPartitionsOnly?: boolean;
  staged?: boolean;
  piecemeal?: boolean;
  partBytes?: number;
  separateTargets?: boolean;
  maxChannels?: number;
}
interface WriterPlan<State> extends Delivery {
  state?: State;
  findings?: Finding[];
  targets?: string[];
  script?: string;
  advice?: string[];
  printsRows?: boolean;
  formats?: string[];
  local?: boolean;
}
interface Prepared<State> extends Delivery {
  state?: State;
}
interface Receipt {
  readonly attempt: string;
  readonly dataset: number;
  readonly slice: number;
  readonly part: number;
  readonly written: number;
  readonly skipped?: number;
  readonly data?: Json;
}
interface Attempt extends Task {
  readonly id: string;
  readonly dataset: number;
  readonly slice: number;
  readonly part: number;
  readonly repeated: boolean;
  skip(count: number): void;
  print(bytes: Uint8Array): Promise<void>;
  seal(data?: Json): Promise<Receipt>;
}
interface WriteSession {
  write(batches: AsyncIterable<Batch>, attempt: Attempt): Promise<Receipt | void>;
  close?(): Promise<void>;
}
interface ReadBackColumn extends Column {
  via?: Column;
  format?: string;
  emptyAsNull?: boolean;
  zeroDatesAsNull?: boolean;
  assigned?: boolean;
  padded?: boolean;
  cutsFraction?: boolean;
  halvesAwayFrom2000?: boolean;
  roundsToInteger?: boolean;
}
interface ReadBack {
  datasets: number[];
  name: string;
  identity?: string;
  schema: readonly ReadBackColumn[];
  table?: string;
  omitted?: string[];
  key?: number[];
  slices: Array<(task: Task) => AsyncIterable<Batch>>;
}
type CheckStage = 'resumed' | 'loaded' | 'finishing';
interface TargetCheck<State> {
  lost?: Receipt[];
  problem?: string;
  fix?: string;
  empty?: boolean;
  state?: State;
}
interface Writer<Options = unknown, State = unknown> extends Endpoint<Options> {
  traits?(options: Options): TargetTraits;
  outputs?(options: Options, context: Context): Promise<Output[]>;
  appliesOperations?(options: Options): boolean;
  plan?(options: Options, source: SourcePlan, context: Context): Promise<WriterPlan<State>>;
  registry?(options: Options, state: State, context: Context): Promise<RunRegistry | undefined>;
  prepare?(options: Options, state: State, source: SourcePlan, context: Context): Promise<Prepared<State>>;
  open(options: Options, state: State, context: Context): Promise<WriteSession>;
  wasCommitted?(options: Options, state: State, receipt: Receipt, context: Context): Promise<boolean | undefined>;
  checkTarget?(options: Options, state: State, run: {
    stage: CheckStage;
    receipts: readonly Receipt[];
  }, context: Context): Promise<TargetCheck<State>>;
  finish?(options: Options, state: State, journal: FinishJournal, context: Context): Promise<void>;
  cleanUp?(options: Options, state: State, context: Context): Promise<void>;
  abort?(options: Options, state: State, context: Context): Promise<void>;
  readBack?(options: Options, source: SourcePlan, context: Context): Promise<ReadBack[]>;
  openSync?(request: {
    location: string;
    parseOptions(parameter: JsonObject): Options;
  }, context: Context): Promise<SyncTarget>;
}
type Omission = {what: string;
  reason: string;
  sql?: string;
};
interface FinishJournal {
  readonly receipts: readonly Receipt[];
  step<Result extends Json | void>(name: string, action: () => Promise<Result>): Promise<Result>;
  omit?(omissions: readonly Omission[]): void;
}
declare function defineWriter<Options, State = undefined>(writer: Writer<Options, State>): Writer<Options, State>;
declare function plainDecimal(text: string): string | undefined;
declare function roundDecimal(plain: string, scale: number): string;
declare function isPlainNumber(data: Uint8Array, start: number, end: number, fraction: boolean): boolean;
declare function isBetweenFloats32(double: number): boolean;
declare function nearestFloat32(text: string): number;
declare function shortestFloat32(value: number): string;
declare function floatRounds(text: string, bits: 32 | 64): boolean;
declare function tablePattern(pattern: string): RegExp;
interface CastFailure {
  reason: string;
}
interface PlainForm {
  kind: 'number' | 'date' | 'datetime';
  scale: number;
  bytes?: number;
}
interface CellCast {
  keeps?: {
    (data: Buffer, start: number, end: number): boolean;
    all?(batch: Batch, column: number): boolean;
    form?: PlainForm;
  };
  shortens?(data: Buffer, start: number, end: number): number | undefined;
  convert: {
    (data: Buffer, start: number, end: number): string | Uint8Array | null | CastFailure;
    into?(out: ByteWriter, data: Buffer, start: number, end: number): boolean;
  };
  nulled?: string;
  rounds?(data: Buffer, start: number, end: number): boolean;
  label?: string;
}
declare function textCast(expected: string, convert: (text: string) => string | null | undefined): CellCast;
declare function castBetween(from: Column, to: Column, settings: ColumnSettings, format?: string): CellCast | undefined;
declare function castInto(from: Column, to: Column, settings: ColumnSettings, format?: string): CellCast | undefined;
declare function castBatch(batch: Batch, schema: Schema, casts: ReadonlyArray<CellCast | undefined>, task: Pick<Task, 'reject' | 'tally' | 'rounded'>): Batch;
declare function decodeCast(encoding: string): CellCast;
declare function encodeCast(encoding: string): CellCast | undefined;
interface WallTime {
  year: number;
  month: number;
  day: number;
  hour: number;
  minute: number;
  second: number;
  fraction: string;
  offset?: number;
}
declare function epochDay(year: number, month: number, day: number): number;
declare function civilDate(days: number): {
  year: number;
  month: number;
  day: number;
};
declare function toSeconds(time: WallTime): number;
declare function fromSeconds(seconds: number, fraction: string): WallTime;
declare function parseWallTime(text: string): WallTime | undefined;
declare function formatWallTime(time: WallTime, type: 'date' | 'time' | 'datetime'): string;
declare function isCanonicalDate(data: Uint8Array, start: number, end: number, withTime: boolean): boolean;
interface DatePattern {
  format(time: WallTime): string;
  parse(text: string): WallTime | undefined;
}
declare function datePattern(pattern: string): DatePattern;
declare function javaPattern(java: string): RegExp;
declare function wholeMatchPattern(java: string): RegExp;
declare const isLiteralDelimiter: (delimiter?: string) => boolean;
declare function javaSplitter(delimiter: string): RegExp;
declare function javaSplit(text: string, splitter: RegExp): string[];
declare const MASK_METHODS: readonly ['hash', 'null', 'partial'];
type MaskMethod = (typeof MASK_METHODS)[number];
interface KeyedTable {
  name: string;
  schema: Schema;
  key?: string[];
  indexes?: Array<{
    columns: string[];
    unique: boolean;
  }>;
}
declare class Masks {
  private readonly key;
  private readonly rules;
  constructor(columns: Readonly<Record<string, MaskMethod>>, key?: string);
  methodOf(table: string, column: string): MaskMethod | undefined;
  check(tables: readonly KeyedTable[]): Finding[];
  open(table: string, input: Schema): {
    schema: Schema;
    apply(batch: Batch): Batch;
  };
  private mask;
  private hash;
  private matching;
}
declare const isZeroDate: (data: Buffer, start: number, end: number) => boolean;
declare const allZeroDateToNull: CellCast;
declare function zoneBetween(from: Column, to: Column, {
  timeZone,
  useSessionZone
}: ColumnSettings): ZoneSpec;
declare function widenColumn(a: Column, b: Column): Column | undefined;
declare function widenSchemas([first, ...others]: ReadonlyArray<{
  name: string;
  schema: Schema;
}>): Schema;
interface Zone {
  readonly fixedOffset?: number;
  offsetAt(epochSecond: number): number;
  instantOf(wallSecond: number): number;
}
declare function zoneOf(spec: ZoneSpec): Zone;
declare function xmlDelimiter(text: string | undefined): string | undefined;
export {
  type Attempt,
  type Attention,
  BATCH_AREAS,
  BATCH_BYTES,
  Batch,
  BatchBuilder,
  BatchEditor,
  type BatchMachine,
  ByteWriter,
  type Cascade,
  type CastFailure,
  type Cell,
  type CellCast,
  type CellLayout,
  type Change,
  type ChangeEvents,
  type ChangeRequest,
  type ChangeSession,
  type ChangeSource,
  type CheckStage,
  type Column,
  type ColumnSettings,
  type Context,
  type CopyRequest,
  type CopySide,
  type Dataset,
  type DatasetInfo,
  DataxError,
  type DatePattern,
  type Delivery,
  type ErrorKind,
  type FileSection,
  type FileWriter,
  type Finding,
  type FinishJournal,
  type Format,
  type FormatSettings,
  type Guarantee,
  type Held,
  type Hook,
  type HookEvent,
  type Index,
  type InputFile,
  type InputValue,
  type JobFacts,
  type Json,
  type JsonObject,
  type LogPosition,
  type LogStatus,
  type Logger,
  type LogicalType,
  MASK_METHODS,
  MAX_CELL_BYTES,
  type Machine,
  type MaskMethod,
  Masks,
  type NightSummary,
  type Omission,
  type OptionSpec,
  type OptionsOf,
  type Output,
  type OutputFile,
  type PartialRows,
  type PlainForm,
  type PlanHint,
  type Prepared,
  type ReadBack,
  type ReadBackColumn,
  type ReadSession,
  type ReadTask,
  type Reader,
  type ReaderPlan,
  type Receipt,
  type RegisteredRun,
  type RejectDetails,
  type Report,
  type Resource,
  type RowChange,
  RowEncoder,
  type RowLayout,
  type RunRegistry,
  type Schema,
  type SourcePlan,
  type SourceSnapshot,
  type SourceTable,
  type StateChanges,
  type SyncTable,
  type SyncTarget,
  type TableChanges,
  type TargetCheck,
  type TargetTraits,
  type Task,
  type Transform,
  type Transformer,
  type Value,
  type WallTime,
  type WriteSession,
  type Writer,
  type WriterPlan,
  type Zone,
  type ZoneSpec,
  allZeroDateToNull,
  batchRows,
  castBatch,
  castBetween,
  castInto,
  civilDate,
  crossedColumns,
  datePattern,
  decodeCast,
  defaultColumnSettings,
  defineChangeSource,
  defineFormat,
  defineHook,
  defineReader,
  defineTransformer,
  defineWriter,
  encodeCast,
  epochDay,
  fileIdentity,
  findingsFrom,
  floatRounds,
  formatWallTime,
  fromSeconds,
  isBetweenFloats32,
  isCanonicalDate,
  isDataxError,
  isLiteralDelimiter,
  isPlainNumber,
  isTemporal,
  isZeroDate,
  javaPattern,
  javaSplit,
  javaSplitter,
  lazyBatchMachine,
  lazyMachine,
  messageOf,
  namesakeOf,
  nearestFloat32,
  option,
  parseWallTime,
  plainDecimal,
  resourceKey,
  roundDecimal,
  shortestFloat32,
  tablePattern,
  textCast,
  toSeconds,
  typeName,
  wholeMatchPattern,
  widenColumn,
  widenSchemas,
  xmlDelimiter,
  zoneBetween,
  zoneOf,
};
