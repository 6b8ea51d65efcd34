import type { Batch } from '../batch/batch.js';
import type { Schema } from '../batch/schema.js';
import type { Task } from '../batch/task.js';
import type { Finding } from '../errors.js';
import type { Json } from '../json.js';
import type { Context } from './context.js';
import type { Endpoint } from './plugin-base.js';
import type { Output, Resource } from './resource.js';

export interface Index {
  name: string;
  columns: string[];
  unique: boolean;
}

/** One table, query or set of files, without its slices. */
export interface DatasetInfo {
  name: string;
  schema: Schema;
  /** The names in `schema` of the primary key, if all of it is read. */
  key?: string[];
  indexes?: Index[];
  comment?: string;
  /** A `*` chose the order of the columns, so a writer cannot take it for the user's choice. */
  wildcard?: boolean;
  /** The source's columns that are not read as they are. `verify` names them. */
  omitted?: string[];
  estimatedRows?: number;
  /** The size of the table or files, also if only some rows are read. */
  estimatedBytes?: number;
  /** Its rows may be newer versions of those of an earlier run. To reject one as a duplicate would leave the old. */
  updates?: boolean;
  /** Earlier runs have delivered rows that this one does not read again, so its target should not be empty. */
  continues?: boolean;
}

export interface Dataset<Slice> extends DatasetInfo {
  /** JSON values that together cover every row once. */
  slices: Slice[];
}

/** What a writer's options say of its target. What is left out is unknown. */
export interface TargetTraits {
  /** All datasets go to the same columns of one table or set of files. False if each has a target of its own. */
  combines?: boolean;
  /** The target of each dataset is named after it, so the source may have any. */
  followsSource?: boolean;
  /** A row takes the place of an earlier one with its key. */
  upserts?: boolean;
  /** It adds the columns that its tables lack, so old rows have to come again to fill them. */
  addsColumns?: boolean;
  /** It stores documents, so a field whose type varies from row to row is best given as `json`. */
  documents?: boolean;
  /** Each slice becomes a file, so the number of slices shows in the result. */
  filePerSlice?: boolean;
  /** The tables as the job names them: one for all datasets, or one for each. `server` stands for the address. */
  tables?: Resource[];
  /** It wants `definitions`: of the tables alone, of all in their schema, or of every schema. */
  schema?: 'tables' | 'schema' | 'database';
}

export interface PlanHint {
  channels: number;
  /** The state that `finish` returned in this job's last successful run. */
  previous?: Json;
  /** The names of the variables that the job uses. Other values make it another job, with no `previous`. */
  variables?: string[];
  /** What the job writes. A reader that finds its inputs by a pattern leaves these out. */
  outputs?: Output[];
  /** Every row is wanted as it is now, for `verify`, and `finish` will not be called. */
  whole?: boolean;
  /** One for each of the entry's writers. */
  targets?: TargetTraits[];
  /** Present if columns are masked. Their values must stay out of slices and positions, which are stored. */
  isMasked?(dataset: string, column: string): boolean;
}

/** Plans are stored and shown, so they must be JSON and hold no secret. */
export interface ReaderPlan<Slice, Shared> {
  datasets: Dataset<Slice>[];
  /** Handed to `open`, `hold` and `finish`. */
  shared?: Shared;
  /** The source's schema, in a form that the writers of its family know. See `TargetTraits.schema`. */
  definitions?: Json;
  /** Every table or file that is read, also through a view or a link. A job that would clear one is refused. */
  inputs?: Resource[];
  /** A hash that is the same for two plans whose rows begin at the same place, whatever their columns and their end. */
  rowsKey?: string;
  findings?: Finding[];
  /** What would make reading faster. Shown when the source is the bottleneck. */
  advice?: string[];
  /** Reading a slice again gives the same rows in the same order, as with a file. */
  ordered?: boolean;
  /** A slice is never committed in parts, because a commit changes what reading it again would give. */
  wholeSlices?: boolean;
  /** The rows are an earlier run's rejects. See `SourcePlan.replay`. */
  replay?: boolean;
  /** The source can be read only once, as with standard input, so a slice is never tried again. */
  readOnce?: boolean;
  /** As in `WriterPlan`. */
  formats?: string[];
  /** Only this machine can read the source. */
  local?: boolean;
  /** Why the target must keep its rows. A writer that `replacesTarget` is refused with this text. */
  needsKeptTarget?: string;
  /** Why rows may come again. A writer that is not `idempotent` is refused with this text. */
  needsIdempotentWriter?: string;
}

export interface ReadTask extends Task {
  /** The position of the slice's dataset in the plan. */
  readonly dataset: number;
  /** Set when the rows up to this result of `positionAfter` are already committed. Read only those after it. */
  readonly after?: Json;
  /** Rejects input that did not become a row of a batch. */
  rejectRaw(cells: ReadonlyArray<string | Uint8Array | null>, reason: string): void;
}

export interface ReadSession<Slice> {
  /**
   * Calls never overlap. Throw rather than end early. The engine may stop the iteration at any point, and may pause it
   * for as long as the writer needs. After a failure it closes the session and opens another.
   */
  read(slice: Slice, task: ReadTask): AsyncIterable<Batch>;
  /** Where a slice would go on after the last row of `batch`, if it can. */
  positionAfter?(slice: Slice, batch: Batch): Json | undefined;
  close?(): Promise<void>;
}

/** Something kept for the whole run, such as a snapshot. */
export interface Held {
  /** Handed to `open`. */
  token?: Json;
  /** If present, every channel opens its session before any slice starts, and this is called once they have. */
  sessionsOpened?(): Promise<void>;
  /** The run need not share one, so task groups may each hold their own. */
  optional?: boolean;
  release(): Promise<void>;
}

export interface Reader<Options = unknown, Slice = unknown, Shared = unknown> extends Endpoint<Options> {
  /** A name under which the result of `finish` is kept, so that it outlives changes to the job. It does no I/O. */
  stateName?(options: Options): string | undefined;
  plan(options: Options, hint: PlanHint, context: Context): Promise<ReaderPlan<Slice, Shared>>;
  /** Whether the cells of dirty rows stay out of logs and reports, as in a job with transformers. It does no I/O. */
  isConfidential?(options: Options): boolean;
  /** For `verify` to say: what these options keep from being read, as in "rows outside `where`". */
  leavesOut?(options: Options): string | undefined;
  /** The tables that it reads, as in `CopySide.identities`, so that `verify` can tell one that is also a target. */
  identities?(options: Options, context: Context): Promise<string[]>;
  /** Called in place of `plan` on resume. Throw if the source has changed so that the plan no longer holds. */
  checkResume?(options: Options, plan: ReaderPlan<Slice, Shared>, context: Context): Promise<void>;
  hold?(options: Options, shared: Shared, context: Context): Promise<Held | undefined>;
  /** Called once for each channel, on that channel's thread or machine. */
  open(options: Options, shared: Shared, context: Context, token?: Json): Promise<ReadSession<Slice>>;
  /**
   * Called after success. What it returns is the next run's `hint.previous`. `datax runs` shows a result of the form
   * `{ watermarks: { TABLE: { value } } }` table by table.
   */
  finish?(options: Options, shared: Shared, context: Context): Promise<Json | undefined>;
  /**
   * Called once every writer has finished and `state`, the result of `finish`, is stored: the time to let the source
   * forget those rows. A failure is only a warning, and a crash may skip or repeat the call.
   */
  committed?(options: Options, state: Json, context: Context): Promise<void>;
}

export function defineReader<Options, Slice, Shared = undefined>(
  reader: Reader<Options, Slice, Shared>,
): Reader<Options, Slice, Shared> {
  return reader;
}
