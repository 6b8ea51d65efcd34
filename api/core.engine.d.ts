import { Writable } from "node:stream";

// packages/core/dist/types/values/zone.d.ts
type ZoneSpec = string | {
  offset: number;
  changes: Array<[number, number]>;
};
type LogicalType = 'integer' | 'decimal' | 'float' | 'boolean' | 'string' | 'json' | 'uuid' | 'bytes' | 'date' | 'time' | 'datetime' | 'instant';
interface Column {
  name: string;
  type: LogicalType;
  nullable?: boolean;
  bits?: number;
  unsigned?: boolean;
  length?: number;
  precision?: number;
  scale?: number;
  zone?: ZoneSpec;
  native?: {
    engine: string;
    type: string;
  };
  base64?: boolean;
  autoIncrement?: boolean;
  comment?: string;
}
type Schema = readonly Column[];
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
interface ColumnSettings {
  readonly datetimeFormat: string;
  readonly dateFormat: string;
  readonly timeFormat: string;
  readonly extraFormats: readonly string[];
  readonly timeZone: string;
  readonly encoding: string;
}
type Json = null | boolean | number | string | Json[] | JsonObject;
type JsonObject = {
  [key: string]: Json | undefined;
};
declare function isJsonObject(value: unknown): value is JsonObject;
interface InputFile {
  readonly path: string;
  readonly size: number;
  read(offset: number, length: number): Promise<Buffer>;
}
interface OutputFile {
  write(bytes: Uint8Array): Promise<void>;
}
interface FormatSettings {
  name: string;
  columns: ColumnSettings;
  options: JsonObject;
}
interface FileSection<Section> {
  section: Section;
  bytes: number;
  rows?: number;
}
interface FileWriter {
  write(batch: Batch, task: Task): Promise<void>;
  end(): Promise<void>;
}
interface Format<Section = Json> {
  inspect(file: InputFile, settings: FormatSettings): Promise<{
    schema: Schema;
    sections: FileSection<Section>[];
  }>;
  read(file: InputFile, sections: Section[], columns: number[], settings: FormatSettings): AsyncIterable<Batch>;
  createWriter?(file: OutputFile, schema: Schema, settings: FormatSettings): FileWriter;
}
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
  readonly signal: AbortSignal;
  loadFormat(name: string): Promise<Format>;
}
interface RejectDetails {
  retryLater?: boolean;
}
interface Task {
  readonly signal: AbortSignal;
  reject(batch: Batch, row: number, reason: string, details?: RejectDetails): void;
  tally(what: string, count: number): void;
}
type ErrorKind = 'job' | 'transient' | 'contention' | 'uncertain';
interface ErrorDetails {
  path?: string;
  fix?: string;
  cause?: unknown;
}
declare class DataxError extends Error {
  readonly name = "DataxError";
  readonly kind: ErrorKind;
  readonly path?: string;
  readonly fix?: string;
  constructor(kind: ErrorKind, message: string, details?: ErrorDetails);
}
interface Finding {
  severity: 'error' | 'warning' | 'note';
  message: string;
  path?: string;
  fix?: string;
}
interface OptionTraits<Value = unknown> {
  about?: string;
  required?: boolean;
  default?: Value;
  secret?: boolean;
  tuning?: boolean;
  code?: boolean;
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
interface Configurable<Options> {
  options: OptionSpec<Options>;
  validate?(options: Options, columns: ColumnSettings): Finding[];
}
interface CopyRequest {
  location: string;
  tables: string[];
  where?: string;
  sourceNames: string[];
  existing: 'refuse' | 'truncate' | 'append' | 'upsert';
}
interface CopySide {
  parameter: JsonObject;
  names?: string[];
  identities?: string[];
  findings?: Finding[];
}
interface Endpoint<Options> extends Configurable<Options> {
  check?(options: Options, context: Context): Promise<Finding[]>;
  preHandler?(job: JsonObject, context: Context): Promise<void>;
  postHandler?(job: JsonObject, context: Context): Promise<void>;
  forCopy?(request: CopyRequest, context: Context): Promise<CopySide>;
  xmlParams?: Record<string, OptionSpec>;
  fromXml?(params: Record<string, string>): JsonObject;
  browse?(parameter: JsonObject, table: string | undefined, context: Context): Promise<string[]>;
}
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
  estimatedRows?: number;
}
interface Dataset<Slice> extends DatasetInfo {
  slices: Slice[];
}
interface PlanHint {
  channels: number;
  previous?: Json;
}
interface ReaderPlan<Slice, Shared> {
  datasets: Dataset<Slice>[];
  shared?: Shared;
  findings?: Finding[];
  advice?: string[];
  ordered?: boolean;
  readOnce?: boolean;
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
  release(): Promise<void>;
}
interface Reader<Options = unknown, Slice = unknown, Shared = unknown> extends Endpoint<Options> {
  plan(options: Options, hint: PlanHint, context: Context): Promise<ReaderPlan<Slice, Shared>>;
  checkResume?(options: Options, plan: ReaderPlan<Slice, Shared>, context: Context): Promise<void>;
  hold?(options: Options, shared: Shared, context: Context): Promise<Held | undefined>;
  open(options: Options, shared: Shared, context: Context, token?: Json): Promise<ReadSession<Slice>>;
  finish?(options: Options, shared: Shared, context: Context): Promise<Json | undefined>;
}
interface SourcePlan {
  datasets: Array<DatasetInfo & {
    slices: number;
  }>;
  channels: number;
  ordered: boolean;
  replay?: boolean;
}
type Guarantee = 'fenced' | 'atomic' | 'none';
interface Delivery {
  guarantee?: Guarantee;
  idempotent?: boolean;
  replacesTarget?: boolean;
  staged?: boolean;
  piecemeal?: boolean;
  partBytes?: number;
  maxChannels?: number;
}
interface WriterPlan<State> extends Delivery {
  state?: State;
  findings?: Finding[];
  advice?: string[];
  printsRows?: boolean;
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
  padded?: boolean;
  cutsFraction?: boolean;
}
interface ReadBack {
  datasets: number[];
  name: string;
  identity?: string;
  schema: readonly ReadBackColumn[];
  key?: number[];
  slices: Array<(task: Task) => AsyncIterable<Batch>>;
}
interface Writer<Options = unknown, State = unknown> extends Endpoint<Options> {
  plan?(options: Options, source: SourcePlan, context: Context): Promise<WriterPlan<State>>;
  prepare?(options: Options, state: State, source: SourcePlan, context: Context): Promise<Prepared<State>>;
  open(options: Options, state: State, context: Context): Promise<WriteSession>;
  wasCommitted?(options: Options, state: State, receipt: Receipt, context: Context): Promise<boolean | undefined>;
  finish?(options: Options, state: State, journal: FinishJournal, context: Context): Promise<void>;
  cleanUp?(options: Options, state: State, context: Context): Promise<void>;
  abort?(options: Options, state: State, context: Context): Promise<void>;
  readBack?(options: Options, source: SourcePlan, context: Context): Promise<ReadBack[]>;
}
interface FinishJournal {
  readonly receipts: readonly Receipt[];
  step<Result extends Json | void>(name: string, action: () => Promise<Result>): Promise<Result>;
}
type Variables = Record<string, string>;
declare function parseVariables(text: string): Variables;
interface Job {
  document: JsonObject;
  file?: string;
  directory: string;
  variables: Variables;
  xml?: boolean;
  findings?: Finding[];
  secrets?: string[];
}
interface Failure {
  kind: ErrorKind;
  message: string;
  path?: string;
  fix?: string;
  stack?: string;
}
interface Site {
  name: string;
  path: string;
}
declare class PlacedError extends DataxError {
  readonly failure: Failure;
  constructor(failure: Failure);
}
declare function failureOf(error: unknown, site?: Site): Failure;
declare function describe({
  message,
  path,
  fix
}: Omit<Finding, 'severity'>): string;
interface RunSpec {
  job: Job;
  runId: string;
  jobKey: string;
  resumed: boolean;
  entries: Array<{
    shared?: Json;
    token?: Json;
    pinned?: boolean;
    writers: Array<{
      state?: Json;
      partBytes?: number;
    }>;
  }>;
  step?: {
    rows: number;
    bytes: number;
  };
}
interface Assignment {
  entry: number;
  dataset: number;
  slice: number;
  source: {
    slice: Json;
  } | {
    stored: DatasetInfo['schema'];
  };
  after?: {
    position: Json;
  } | {
    rows: number;
  };
  mayDefer: boolean;
  repeated: boolean;
  writers: Array<{
    writer: number;
    part: number;
  }>;
}
interface Counts {
  read: number;
  bytes: number;
  filtered: number;
  readerRejected: number;
  transformerRejected: number;
  writerRejected: number;
  deferred: number;
  skipped: number;
}
interface FullReceipt extends Receipt, Counts {
  readonly entry: number;
  readonly writer: number;
  readonly fresh: boolean;
  readonly last: boolean;
  readonly rows: number;
  readonly position?: Json;
  readonly tallies?: Record<string, number>;
}
type StoredCell = string | null | {
  base64: string;
};
interface Reject {
  stage: 'reader' | 'transformer' | 'writer';
  reason: string;
  record: StoredCell[];
  raw?: true;
  deferred?: true;
}
interface PartId {
  attempt: string;
  writer: number;
  part: number;
}
interface SliceHost {
  advance(rows: number, bytes: number): Promise<void>;
  begin(part: PartId): Promise<void>;
  reject(part: PartId, rejects: Reject[]): Promise<void>;
  seal(receipt: FullReceipt): Promise<void>;
  committed(receipt: FullReceipt): Promise<void>;
  print(bytes: Uint8Array): Promise<void>;
  storedRows(): Promise<StoredCell[][]>;
}
interface StageSeconds {
  source: number;
  transformers: number;
  target: number;
  limit: number;
}
interface SliceOutcome {
  failures: Array<{
    writer: number;
    failure: Failure;
  }>;
  seconds: StageSeconds;
}
type ExecutorLog = (level: LogLevel, message: string) => void;
interface Executor {
  start(spec: RunSpec, channels: number, log: ExecutorLog): Promise<void>;
  openReader(channel: number, entry: number): Promise<void>;
  run(channel: number, assignment: Assignment, host: SliceHost, signal: AbortSignal): Promise<SliceOutcome>;
  abandon?(channel: number): void;
  close(): Promise<void>;
}
declare function hostProxy(call: (method: keyof SliceHost, args: unknown[]) => Promise<unknown>, paced: boolean): SliceHost;
type CallMessage = {
  id?: number;
  method: string;
  args: unknown[];
} | {
  id: number;
  result?: unknown;
  failure?: Failure;
};
type Methods<Api> = Record<keyof Api, (...args: any[]) => unknown>;
declare class RemoteCalls<Theirs extends Methods<Theirs>> {
  private readonly send;
  private readonly ours;
  private readonly waiting;
  private nextId;
  private lost?;
  constructor(send: (message: CallMessage) => void, ours: object);
  call<Name extends keyof Theirs & string>(method: Name, ...args: Parameters<Theirs[Name]>): Promise<Awaited<ReturnType<Theirs[Name]>>>;
  tell<Name extends keyof Theirs & string>(method: Name, ...args: Parameters<Theirs[Name]>): void;
  receive(message: CallMessage): Promise<void>;
  lose(error: Error): void;
}
declare const PLUGIN_KINDS: readonly ['reader', 'writer', 'transformer', 'format', 'hook'];
type PluginKind = (typeof PLUGIN_KINDS)[number];
interface InstalledPlugin {
  name: string;
  kind?: PluginKind;
  description: string;
  schemes: string[];
  extensions: string[];
  formats: string[];
  directory: string;
  entry: string;
  origin: string;
  problem?: string;
  java?: boolean;
}
declare function readManifest(directory: string, origin: string): InstalledPlugin | undefined;
declare function threadExecutor(installed: InstalledPlugin[]): Promise<Executor>;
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
interface Hook<Options = unknown> extends Configurable<Options> {
  onSuccess?(options: Options, event: HookEvent, context: Context): Promise<void>;
  onFailure?(options: Options, event: HookEvent, context: Context): Promise<void>;
}
interface Transform {
  schema: Schema;
  apply(batch: Batch, task: Task): Batch | Promise<Batch>;
}
interface Transformer<Options = unknown> extends Configurable<Options> {
  open(options: Options, schema: Schema, context: Context): Transform | Promise<Transform>;
}
declare const isSecretName: (name: string) => boolean;
declare function maskUrls(text: string): string;
declare class Secrets {
  private readonly values;
  private pattern?;
  add(value: string): void;
  gather(value: Json | undefined, key?: string): void;
  mask(text: string): string;
  maskJson(value: Json | undefined, key?: string): Json;
}
declare const jobSpec: OptionSpec<{
  job: {
    content: {
      reader: {
        name: string;
        parameter: Json | undefined;
      };
      transformer: {
        name: string;
        parameter: Json | undefined;
      }[];
      writer: {
        name: string;
        parameter: Json | undefined;
      }[];
    }[];
    setting: {
      speed: {
        channel: number | undefined;
        byte: number | undefined;
        record: number | undefined;
      };
      errorLimit: {
        record: number | undefined;
        percentage: number | undefined;
      };
      timeout: number | undefined;
      dryRun: boolean;
      keyVersion: string | undefined;
    };
    hooks: {
      name: string;
      parameter: Json | undefined;
    }[];
    preHandler: {
      pluginType: "reader" | "writer" | undefined;
      pluginName: string | undefined;
    } | undefined;
    postHandler: {
      pluginType: "reader" | "writer" | undefined;
      pluginName: string | undefined;
    } | undefined;
    jobInfo: undefined;
  };
  core: {
    transport: {
      channel: {
        speed: {
          byte: number | undefined;
          record: number | undefined;
        };
        class: undefined;
        flowControlInterval: undefined;
        capacity: undefined;
        byteCapacity: undefined;
      };
      exchanger: undefined;
    };
    container: {
      job: {
        reportInterval: number;
        id: undefined;
        mode: undefined;
        sleepInterval: undefined;
      };
      task: {
        failOver: {
          maxRetryTimes: number;
          retryIntervalInMsec: number;
          maxWaitInMsec: number;
        };
      };
      model: string | undefined;
      taskGroup: {
        id: number | undefined;
        channel: number;
        sleepInterval: undefined;
        reportInterval: undefined;
      };
      trace: undefined;
    };
    statistics: {
      collector: {
        plugin: {
          maxDirtyNumber: number;
          taskClass: undefined;
        };
      };
    };
    dataXServer: undefined;
  };
  common: {
    column: {
      datetimeFormat: string;
      dateFormat: string;
      timeFormat: string;
      extraFormats: string[];
      timeZone: string;
      encoding: string;
      locale: undefined;
    };
  };
  entry: undefined;
  $schema: undefined;
}> & {
  readonly fieldType?: [{
    job: {
      content: {
        reader: {
          name: string;
          parameter: Json | undefined;
        };
        transformer: {
          name: string;
          parameter: Json | undefined;
        }[];
        writer: {
          name: string;
          parameter: Json | undefined;
        }[];
      }[];
      setting: {
        speed: {
          channel: number | undefined;
          byte: number | undefined;
          record: number | undefined;
        };
        errorLimit: {
          record: number | undefined;
          percentage: number | undefined;
        };
        timeout: number | undefined;
        dryRun: boolean;
        keyVersion: string | undefined;
      };
      hooks: {
        name: string;
        parameter: Json | undefined;
      }[];
      preHandler: {
        pluginType: "reader" | "writer" | undefined;
        pluginName: string | undefined;
      } | undefined;
      postHandler: {
        pluginType: "reader" | "writer" | undefined;
        pluginName: string | undefined;
      } | undefined;
      jobInfo: undefined;
    };
    core: {
      transport: {
        channel: {
          speed: {
            byte: number | undefined;
            record: number | undefined;
          };
          class: undefined;
          flowControlInterval: undefined;
          capacity: undefined;
          byteCapacity: undefined;
        };
        exchanger: undefined;
      };
      container: {
        job: {
          reportInterval: number;
          id: undefined;
          mode: undefined;
          sleepInterval: undefined;
        };
        task: {
          failOver: {
            maxRetryTimes: number;
            retryIntervalInMsec: number;
            maxWaitInMsec: number;
          };
        };
        model: string | undefined;
        taskGroup: {
          id: number | undefined;
          channel: number;
          sleepInterval: undefined;
          reportInterval: undefined;
        };
        trace: undefined;
      };
      statistics: {
        collector: {
          plugin: {
            maxDirtyNumber: number;
            taskClass: undefined;
          };
        };
      };
      dataXServer: undefined;
    };
    common: {
      column: {
        datetimeFormat: string;
        dateFormat: string;
        timeFormat: string;
        extraFormats: string[];
        timeZone: string;
        encoding: string;
        locale: undefined;
      };
    };
    entry: undefined;
    $schema: undefined;
  } | undefined] | undefined;
};
type Settings = OptionsOf<typeof jobSpec>;
declare function channelCount(settings: Settings): number;
interface ParseScope {
  findings: Finding[];
  expand(text: string, path: string, spec: OptionSpec): string | undefined;
  addSecret(value: string): void;
}
declare function parseOptions<Value>(spec: OptionSpec<Value>, given: Json, path: string, scope: ParseScope): Value;
interface Bound<Plugin = Configurable<unknown>> extends Site {
  plugin: Plugin;
  options: unknown;
}
interface ResolvedEntry {
  reader: Bound<Reader>;
  transformers: Bound<Transformer>[];
  writers: Bound<Writer>[];
}
interface ResolvedJob {
  job: Job;
  settings: Settings;
  entries: ResolvedEntry[];
  hooks: Bound<Hook>[];
  installed: InstalledPlugin[];
}
declare function resolveJob(job: Job, installed: InstalledPlugin[], secrets: Secrets): Promise<{
  findings: Finding[];
  resolved?: ResolvedJob;
}>;
type ContextFactory = (entry: number, writer?: number) => Context;
declare class Review {
  readonly findings: Finding[];
  private readonly failures;
  get failed(): boolean;
  add(findings: Finding[]): void;
  attempt<Result>(call: () => Promise<Result>): Promise<Result | undefined>;
  throwIfFailed(): void;
}
interface EntryPlan {
  reader: ReaderPlan<Json, Json>;
  source: SourcePlan;
  writers: WriterPlan<Json>[];
}
interface Plan {
  entries: EntryPlan[];
}
declare function usableChannels(plan: Plan, wanted: number): number;
interface ExtraSlice {
  entry: number;
  writer: number;
  dataset: number;
  slice: number;
  round: number;
  attempts: string[];
  mayDefer: boolean;
}
interface SliceTry {
  entry: number;
  dataset: number;
  slice: number;
  channel: number;
  start: number;
  end: number;
  seconds?: StageSeconds;
  error?: string;
}
interface Sample {
  at: number;
  read: number;
  bytes: number;
  first?: true;
}
type JournalRecord = {
  type: 'prepared';
  entry: number;
  writer: number;
  prepared: Prepared<Json>;
} | {
  type: 'doubt';
  entry: number;
  slice: number;
  writer: number;
  receipt?: FullReceipt;
} | {
  type: 'undone';
  entry: number;
  slice: number;
  writer: number;
} | {
  type: 'committed';
  receipt: FullReceipt;
} | ({
  type: 'extra';
} & ExtraSlice) | ({
  type: 'try';
} & SliceTry) | ({
  type: 'sample';
} & Sample) | {
  type: 'finishing';
} | {
  type: 'step';
  entry: number;
  writer: number;
  name: string;
  result?: Json;
};
declare class Journal {
  private readonly file;
  readonly past: JournalRecord[];
  private readonly descriptor;
  private failure?;
  constructor(file: string);
  append(record: JournalRecord, durable?: boolean): void;
  close(): void;
}
interface SliceProgress {
  receipts: FullReceipt[];
  doubt?: {
    receipt?: FullReceipt;
  };
}
type Totals = Record<'read' | 'bytes' | 'written' | 'skipped' | 'filtered' | 'rejected', number>;
declare class Progress {
  private readonly journal;
  readonly extras: ExtraSlice[];
  finishing: boolean;
  read: number;
  rejected: number;
  private readonly slices;
  private readonly totals;
  private readonly preparations;
  private readonly steps;
  constructor(journal: Pick<Journal, 'past' | 'append'>);
  record(record: JournalRecord, durable?: boolean): void;
  of(entry: number, slice: number, writer: number): SliceProgress;
  isDone(entry: number, slice: number, writer: number): boolean;
  totalsOf(entry: number, dataset: number): Totals;
  prepared(entry: number, writer: number): Prepared<Json> | undefined;
  step(entry: number, writer: number, name: string): {
    result?: Json;
  } | undefined;
  receipts(): FullReceipt[];
  mayHaveWritten(): boolean;
  private apply;
  private commit;
  private count;
}
interface RejectLine extends Reject {
  entry: number;
  writer?: number;
  dataset: string;
  datasetIndex: number;
  slice: number;
  uncommitted?: true;
}
declare class RejectStore {
  readonly file: string;
  private readonly folder;
  constructor(runFolder: string);
  add(attempt: string, lines: RejectLine[]): void;
  sync(attempt: string): void;
  adopt({
    folder
  }: RejectStore): void;
  of(attempt: string): AsyncGenerator<RejectLine>;
  gather(attempts: Array<{
    attempt: string;
    uncommitted?: true;
  }>): Promise<void>;
  dropAttempts(): void;
  private fileOf;
}
interface RunState {
  resolved: ResolvedJob;
  plan: Plan;
  progress: Progress;
  rejects: RejectStore;
  contextOf: ContextFactory;
  log: Logger;
  mask(text: string): string;
  signal: AbortSignal;
  partial?: boolean;
}
interface DatasetProgress {
  name: string;
  read: number;
  bytes: number;
  rejected: number;
  estimatedRows?: number;
  slices: {
    total: number;
    committed: number;
  };
}
interface RunProgress {
  seconds: number;
  records: {
    read: number;
    written: number;
    filtered: number;
    rejected: number;
  };
  bytes: number;
  slices: {
    total: number;
    committed: number;
    retries: number;
  };
  stageSeconds: {
    source: number;
    transformers: number;
    target: number;
    limit: number;
  };
  datasets: DatasetProgress[];
}
type RunEvent = {
  type: 'log';
  level: LogLevel;
  message: string;
} | {
  type: 'started';
  runId: string;
  resumed: boolean;
  channels: number;
  printsRows: boolean;
  xml: boolean;
  reportIntervalMs: number;
} | {
  type: 'progress';
  progress: RunProgress;
  last: boolean;
};
type Stage = 'prepare' | 'finish' | 'abort' | number;
interface LoadOptions {
  variables?: Variables;
  home?: string;
  directory?: string;
}
declare function readJob(source: string, options?: LoadOptions): Promise<Job>;
declare function loadJob(source: string | JsonObject, options?: LoadOptions): Promise<Job>;
type JobSource = string | JsonObject;
type PlannedRun = Pick<RunState, 'resolved' | 'plan' | 'contextOf'>;
declare function heldBy(run: PlannedRun, entry: number): Promise<'token' | 'sessions' | undefined>;
declare class RunLog {
  private readonly secrets;
  private readonly emit;
  readonly logger: Logger;
  private readonly shown;
  private file?;
  private unwritten;
  constructor(secrets: Secrets, emit: (event: RunEvent) => void);
  writeTo(file: string): void;
  show(findings: Finding[]): void;
  private write;
  private flush;
}
interface RunOptions extends LoadOptions {
  signal?: AbortSignal;
  onEvent?(event: RunEvent): void;
  resume?: boolean | string;
  stdout?: Writable;
}
interface EngineOptions extends RunOptions {
  planFolder?: string;
  stage?: Stage;
  admit?(run: PlannedRun): Promise<void>;
  executor?(resolved: ResolvedJob): Executor;
  onEnd?(release: () => void): void;
}
interface OpenedJob {
  resolved: ResolvedJob;
  jobKey: string;
}
declare class Invocation {
  readonly options: EngineOptions;
  readonly secrets: Secrets;
  readonly home: string;
  readonly log: RunLog;
  readonly signal: AbortSignal;
  review: Review;
  runId: string;
  private readonly timeout;
  private timer?;
  constructor(options: EngineOptions);
  emit(event: RunEvent): void;
  open(source: JobSource): Promise<OpenedJob>;
  harmless<Result>(work: Promise<Result>): Promise<Result>;
  contextFor({
    resolved,
    jobKey
  }: OpenedJob, runId?: string, resumed?: boolean): ContextFactory;
  masked<Told extends Omit<Finding, 'severity'>>({
    message,
    fix,
    ...rest
  }: Told): Told;
  tell({
    stack,
    ...failure
  }: Failure): Omit<Failure, 'stack'>;
  close(): void;
}
declare function storePlan(invocation: Invocation, job: OpenedJob, plan: Plan, folder: string): Promise<number>;
declare function dataxHome(): string;
declare const shownUrl: (url: string) => string;
interface OptionPlace {
  steps: Array<string | 0>;
  spec: OptionSpec;
}
declare function findOption(spec: OptionSpec, key: string): OptionPlace | undefined;
declare function optionFromText(spec: OptionSpec, text: string): Json;
declare function setOption(parameter: JsonObject, {
  steps,
  spec
}: OptionPlace, text: string): void;
declare function discoverPlugins(jobDirectory: string, home: string): InstalledPlugin[];
interface PluginTypes {
  reader: Reader;
  writer: Writer;
  transformer: Transformer;
  format: Format;
  hook: Hook;
}
declare function findPlugin(installed: InstalledPlugin[], kind: PluginKind, name: string): InstalledPlugin | undefined;
declare function packageFor(name: string): string;
declare class MissingPlugin extends DataxError {
  readonly plugin: string;
  constructor(plugin: string, message: string, meant?: string);
}
declare function builtInTransformerNames(): Promise<string[]>;
declare function importPlugin<Kind extends PluginKind>(installed: InstalledPlugin[], kind: Kind, name: string): Promise<PluginTypes[Kind]>;
declare function jobKeyOf({
  entries,
  settings
}: ResolvedJob): string;
interface Inspection<Result> {
  result?: Result;
  findings: Finding[];
  error?: Report['error'];
}
declare function inspectJob<Result>(source: JobSource, options: RunOptions, action: (invocation: Invocation, job: OpenedJob) => Promise<Result>): Promise<Inspection<Result>>;
declare function planOnly(invocation: Invocation, job: OpenedJob): Promise<Plan>;
interface Preview {
  dataset: string;
  schema: Schema;
  rows: StoredCell[][];
}
declare function previewJob(invocation: Invocation, job: OpenedJob, limit: number): Promise<Preview[]>;
declare function runJob(source: JobSource, options?: EngineOptions): Promise<Report>;
declare function untilStopped<Result>(work: Promise<Result>, signal: AbortSignal, graceMs: number): Promise<Result>;
declare function isJobRunning(home: string, jobKey: string): Promise<boolean>;
declare function lockJob(home: string, jobKey: string): Promise<() => void>;
export {
  type Assignment,
  type CallMessage,
  type EngineOptions,
  type Executor,
  type ExecutorLog,
  type Failure,
  type FullReceipt,
  type Inspection,
  type InstalledPlugin,
  type LogLevel,
  type Methods,
  MissingPlugin,
  PlacedError,
  type Plan,
  type PlannedRun,
  type Preview,
  type Reject,
  RemoteCalls,
  type ResolvedJob,
  type RunSpec,
  Secrets,
  type SliceHost,
  type SliceOutcome,
  builtInTransformerNames,
  channelCount,
  dataxHome,
  describe,
  discoverPlugins,
  failureOf,
  findOption,
  findPlugin,
  heldBy,
  hostProxy,
  importPlugin,
  inspectJob,
  isJobRunning,
  isJsonObject,
  isSecretName,
  jobKeyOf,
  jobSpec,
  loadJob,
  lockJob,
  maskUrls,
  optionFromText,
  packageFor,
  parseOptions,
  parseVariables,
  planOnly,
  previewJob,
  readJob,
  readManifest,
  resolveJob,
  runJob,
  setOption,
  shownUrl,
  storePlan,
  threadExecutor,
  untilStopped,
  usableChannels,
};
