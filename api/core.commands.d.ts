import { Writable } from "node:stream";

// packages/core/dist/types/contract/errors.d.ts
type ErrorKind = 'job' | 'transient' | 'contention' | 'uncertain';
interface Finding {
  severity: 'error' | 'warning' | 'note';
  message: string;
  path?: string;
  fix?: string;
}
type Json = null | boolean | number | string | Json[] | JsonObject;
type JsonObject = {
  [key: string]: Json | undefined;
};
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
interface ColumnSettings {
  readonly datetimeFormat: string;
  readonly dateFormat: string;
  readonly timeFormat: string;
  readonly extraFormats: readonly string[];
  readonly timeZone: string;
  readonly encoding: string;
}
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
interface Transform {
  schema: Schema;
  apply(batch: Batch, task: Task): Batch | Promise<Batch>;
}
interface Transformer<Options = unknown> extends Configurable<Options> {
  open(options: Options, schema: Schema, context: Context): Transform | Promise<Transform>;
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
interface Job {
  document: JsonObject;
  file?: string;
  directory: string;
  variables: Variables;
  xml?: boolean;
  findings?: Finding[];
  secrets?: string[];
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
interface Site {
  name: string;
  path: string;
}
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
type LogSink = (level: LogLevel, message: string) => void;
interface CopyOrder extends Pick<CopyRequest, 'tables' | 'where' | 'existing'> {
  source: string;
  target: string;
  channels: number;
  timeZone: string;
  errorLimit: number;
  home?: string;
  signal: AbortSignal;
  onLog: LogSink;
}
interface CopyJob {
  job: JsonObject;
  environment: Record<string, string>;
  findings: Finding[];
}
declare function copyJob(order: CopyOrder): Promise<CopyJob>;
declare const rejectReader: Reader<{
  home: string;
  of: string;
  from: string;
  entry: number;
  writer: number | undefined;
}, {
  schema: Schema;
}, undefined>;
interface EntryPlan {
  reader: ReaderPlan<Json, Json>;
  source: SourcePlan;
  writers: WriterPlan<Json>[];
}
interface Plan {
  entries: EntryPlan[];
}
interface RunInfo {
  runId: string;
  jobKey: string;
  startedAt: string;
  jobFile?: string;
  variables: JsonObject;
}
declare const isRunId: (text: string) => boolean;
declare class RunFolder {
  readonly runId: string;
  readonly path: string;
  readonly journalFile: string;
  readonly logFile: string;
  constructor(home: string, runId: string, path?: string);
  create(info: RunInfo): void;
  info(): RunInfo | undefined;
  requiredInfo(): RunInfo;
  writePlan(plan: Plan): void;
  plan(): Plan;
  get untold(): boolean;
  set untold(value: boolean);
  writeReport(report: Report): void;
  report(): Report | undefined;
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
interface StageSeconds {
  source: number;
  transformers: number;
  target: number;
  limit: number;
}
interface RejectLine extends Reject {
  entry: number;
  writer?: number;
  dataset: string;
  datasetIndex: number;
  slice: number;
  uncommitted?: true;
}
interface Route {
  entry: number;
  writer?: number;
}
interface ReplayRecord {
  of: string;
  from: string;
  routes: Route[];
  raw: number;
}
declare function originalRun(home: string, name: string): RunFolder;
declare function jobOfRun(folder: RunFolder): {
  file?: string;
  variables: Variables;
};
declare class Replay {
  private readonly home;
  private readonly original;
  rows: number;
  readonly unfinished?: string;
  readonly record: ReplayRecord;
  private constructor();
  static of(home: string, original: RunFolder): Promise<Replay>;
  jobFrom({
    job,
    settings
  }: ResolvedJob): JsonObject;
  begin(runId: string): void;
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
interface Span {
  start: number;
  end: number;
}
interface TimedTry extends Span, Pick<SliceTry, 'slice' | 'channel' | 'error'> {
  table: string;
  number: number;
}
interface RunHistory {
  seconds: number;
  resumes: number[];
  throughput: Array<Span & {
    rows: number;
    bytes: number;
  }>;
  tries: TimedTry[];
  tables: Array<{
    name: string;
    columns: string[];
    slices: number;
    read: number;
    written: number;
    rejected: number;
  }>;
}
declare function historyOfRun(folder: RunFolder): RunHistory | undefined;
interface RejectGroup {
  stage: RejectLine['stage'] | 'any';
  reason: string;
  count: number;
  examples: Array<Pick<RejectLine, 'dataset' | 'reason' | 'record'>>;
}
declare function groupRejects(file: string, columns: ReadonlySet<string>): Promise<RejectGroup[]>;
interface RunStatus {
  runId: string;
  status: Report['status'] | 'running' | 'unfinished' | 'killed' | 'unreadable';
  folder: string;
  startedAt?: string;
  jobFile?: string;
  variables?: JsonObject;
  replayOf?: string;
  records?: Pick<Report['records'], 'read' | 'written' | 'rejected'>;
  slices?: Pick<Report['slices'], 'total' | 'committed'>;
  report?: Report;
  problem?: string;
}
declare function findRun(home: string, name: string): RunFolder;
declare function recentRunIds(home: string, count: number): string[];
declare const jobFileIn: ({
  path
}: RunFolder) => string;
declare function statusOfRun(home: string, runId: string): Promise<RunStatus>;
declare function pruneEndedRuns(home: string, days: number): Promise<string[]>;
interface Watermark {
  entry: number;
  table: string | null;
  value: Json;
}
declare function watermarksOf(home: string, jobKey: string): Watermark[];
declare function resetWatermarks(home: string, jobKey: string): Promise<string | undefined>;
declare const OWNER_ONLY = 384;
declare function touching<Result>(file: string, action: () => Result): Result;
declare function lockJob(home: string, jobKey: string): Promise<() => void>;
type DifferenceKind = 'missing' | 'extra' | 'changed';
interface Difference {
  kind: DifferenceKind;
  key: Record<string, string | null>;
  count: number;
  columns?: string[];
}
interface TargetVerdict {
  name: string;
  key: string[] | null;
  sourceRows: number;
  targetRows: number;
  missing: number;
  extra: number;
  changed: number;
  superseded: number;
  differences: Difference[];
}
interface Verdict {
  agrees: boolean;
  allowsExtra: boolean;
  rejected: number;
  rejectedReason?: string;
  targets: TargetVerdict[];
  seconds: number;
}
declare function requireReadBack({
  entries
}: ResolvedJob): void;
interface LoadOptions {
  variables?: Variables;
  home?: string;
  directory?: string;
}
type JobSource = string | JsonObject;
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
interface RunOptions extends LoadOptions {
  signal?: AbortSignal;
  onEvent?(event: RunEvent): void;
  resume?: boolean | string;
  stdout?: Writable;
}
interface Inspection<Result> {
  result?: Result;
  findings: Finding[];
  error?: Report['error'];
}
interface VerifyOptions extends Omit<RunOptions, 'resume' | 'stdout'> {
  allowExtra?: boolean;
  maxKeys: number;
  runId?: string;
}
declare function verifyJob(source: JobSource, options: VerifyOptions): Promise<Inspection<Verdict>>;
export {
  type Difference,
  OWNER_ONLY,
  type RejectGroup,
  Replay,
  type RunHistory,
  type RunStatus,
  type Span,
  type TargetVerdict,
  type TimedTry,
  type Verdict,
  type VerifyOptions,
  type Watermark,
  copyJob,
  findRun,
  groupRejects,
  historyOfRun,
  isRunId,
  jobFileIn,
  jobOfRun,
  lockJob,
  originalRun,
  pruneEndedRuns,
  recentRunIds,
  rejectReader,
  requireReadBack,
  resetWatermarks,
  statusOfRun,
  touching,
  verifyJob,
  watermarksOf,
};
