export { BATCH_BYTES, Batch, MAX_CELL_BYTES, type Value } from './batch/batch.js';
export { BatchBuilder, batchRows, type InputValue } from './batch/batch-builder.js';
export { BatchEditor } from './batch/batch-editor.js';
export { BATCH_AREAS, type BatchMachine, lazyBatchMachine } from './batch/batch-machine.js';
export { ByteWriter } from './batch/byte-writer.js';
export { crossedColumns, namesakeOf } from './batch/crossed.js';
export type { CellLayout, RowLayout } from './batch/encode/layout.js';
export { RowEncoder } from './batch/encode/row-encoder.js';
export { lazyMachine, type Machine } from './batch/machine.js';
export type { ZoneSpec } from './batch/schema.js';
export { type Column, isTemporal, type LogicalType, type Schema, typeName } from './batch/schema.js';
export type { RejectDetails, Task } from './batch/task.js';
export {
  type Cascade,
  type Cell,
  type Change,
  type ChangeRequest,
  type ChangeSession,
  type ChangeSource,
  defineChangeSource,
  type LogPosition,
  type LogStatus,
  type RowChange,
  type SourceSnapshot,
  type SourceTable,
} from './contract/change-source.js';
export type { Context, Logger } from './contract/context.js';
export { fileIdentity } from './contract/file-identity.js';
export {
  defineFormat,
  type FileSection,
  type FileWriter,
  type Format,
  type FormatSettings,
  type InputFile,
  type OutputFile,
} from './contract/format.js';
export { type Attention, defineHook, type Hook, type HookEvent, type NightSummary } from './contract/hook.js';
export type { CopyRequest, CopySide, JobFacts } from './contract/plugin-base.js';
export {
  type Dataset,
  type DatasetInfo,
  defineReader,
  type Held,
  type Index,
  type PlanHint,
  type Reader,
  type ReaderPlan,
  type ReadSession,
  type ReadTask,
  type TargetTraits,
} from './contract/reader.js';
export type { RegisteredRun, RunRegistry } from './contract/registry.js';
export type { Report } from './contract/report.js';
export { type Output, type Resource, resourceKey } from './contract/resource.js';
export type {
  ChangeEvents,
  PartialRows,
  StateChanges,
  SyncTable,
  SyncTarget,
  TableChanges,
} from './contract/sync-target.js';
export { defineTransformer, type Transform, type Transformer } from './contract/transformer.js';
export {
  type Attempt,
  type CheckStage,
  type Delivery,
  defineWriter,
  type FinishJournal,
  type Guarantee,
  type Omission,
  type Prepared,
  type ReadBack,
  type ReadBackColumn,
  type Receipt,
  type SourcePlan,
  type TargetCheck,
  type Writer,
  type WriterPlan,
  type WriteSession,
} from './contract/writer.js';
export { DataxError, type ErrorKind, type Finding, findingsFrom, isDataxError, messageOf } from './errors.js';
export type { Json, JsonObject } from './json.js';
export {
  floatRounds,
  isBetweenFloats32,
  isPlainNumber,
  nearestFloat32,
  plainDecimal,
  roundDecimal,
  shortestFloat32,
} from './number-text.js';
export { type OptionSpec, type OptionsOf, option } from './option-spec.js';
export { tablePattern } from './table-pattern.js';
export { castBatch, castBetween, castInto } from './values/casts.js';
export { type CastFailure, type CellCast, type PlainForm, textCast } from './values/cell-cast.js';
export { decodeCast, encodeCast } from './values/charset.js';
export { type ColumnSettings, defaultColumnSettings } from './values/column-settings.js';
export { type DatePattern, datePattern } from './values/date-pattern.js';
export { javaPattern, wholeMatchPattern } from './values/java-pattern.js';
export { isLiteralDelimiter, javaSplit, javaSplitter } from './values/java-split.js';
export { MASK_METHODS, type MaskMethod, Masks } from './values/masks.js';
export { allZeroDateToNull, isZeroDate, zoneBetween } from './values/temporal-casts.js';
export {
  civilDate,
  epochDay,
  formatWallTime,
  fromSeconds,
  isCanonicalDate,
  parseWallTime,
  toSeconds,
  type WallTime,
} from './values/wall-time.js';
export { widenColumn, widenSchemas } from './values/widen.js';
export type { Zone } from './values/zone.js';
export { zoneOf } from './values/zone.js';
export { xmlDelimiter } from './xml-delimiter.js';
