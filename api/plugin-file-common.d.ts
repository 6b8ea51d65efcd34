import * as _$_datax_core_plugin0 from "@datax/core/plugin";
import { Context, FinishJournal, Json, JsonObject, OptionSpec, OptionsOf, Output as Output$1, OutputFile, Reader, Receipt, Resource, Schema, Writer, option } from "@datax/core/plugin";

// packages/plugin-file-common/dist/types/system/file-system.d.ts
interface FileEntry {
  path: string;
  directory: boolean;
  size: number;
  modified: number;
  identity?: string;
  version?: string;
}
interface FileSink {
  readonly copies?: boolean;
  write(bytes: Uint8Array): Promise<void>;
  close(): Promise<void>;
  abandon(): Promise<void>;
}
interface FileStore {
  readonly local?: boolean;
  resolve(path: string): string;
  realPath?(directory: string): Promise<string>;
  stat(path: string): Promise<FileEntry | undefined>;
  list(directory: string, prefix?: string): Promise<FileEntry[]>;
  read(path: string, start: number, end: number, chunkBytes?: number): AsyncIterable<Buffer>;
  remove(path: string): Promise<void>;
  syncDirectory?(path: string): Promise<void>;
  close?(): Promise<void>;
}
interface FileSystem extends FileStore {
  create(path: string): Promise<FileSink>;
  makeDirectory(path: string): Promise<void>;
  rename(from: string, to: string): Promise<void>;
}
declare namespace zip_d_exports {
  export { ZipArchive, openZip, zipEntries, zipped };
}
interface ZipArchive {
  entries: Array<{
    name: string;
    size: number;
    chunks(): AsyncIterable<Buffer>;
  }>;
  close(): void;
}
declare function openZip(size: number, read: (start: number, end: number) => AsyncIterable<Buffer>, maxEntries?: number): Promise<ZipArchive>;
declare function zipEntries(system: FileStore, path: string, size: number): AsyncGenerator<{
  name: string;
  chunks: AsyncIterable<Buffer>;
}>;
declare function zipped(name: string, chunks: AsyncIterable<Buffer>, others?: Array<[string, Buffer]>): AsyncIterable<Buffer>;
declare function mapConcurrently<Item, Result>(items: readonly Item[], action: (item: Item) => Promise<Result>): Promise<Result[]>;
declare const partitionFolder: (key: string, value: string | null) => string;
type OptionFields = Record<string, OptionSpec>;
type ValuesOf<Fields extends OptionFields> = OptionsOf<ReturnType<typeof option.object<Fields, object>>>;
type OptionChanges = Record<string, Partial<OptionSpec> | null>;
interface Naming {
  separator: string;
  compactId: boolean;
  addsExtension: boolean;
  ownsPlainName: boolean;
  ownsAnyExtension: boolean;
  conflictsByPrefix: boolean;
}
interface Profile {
  formatOption: 'fileFormat' | 'fileType';
  hiveText: boolean;
  lineDelimiter?: string;
  lz4: 'lz4-frame' | 'hadoop-lz4';
  keepsEmptyFiles: boolean;
  naming: Naming;
  readerOptions?: OptionChanges;
  writerOptions?: OptionChanges;
  optionNames?: Record<string, string>;
}
declare const defaultProfile: Profile;
declare const path$1: _$_datax_core_plugin0.OptionSpec<string[]> & {
  readonly fieldType?: [string[]] | undefined;
};
declare const fields: {
  collectionDelimiter: _$_datax_core_plugin0.OptionSpec<string> & {
    readonly fieldType?: [string | undefined] | undefined;
  };
  mapKeyDelimiter: _$_datax_core_plugin0.OptionSpec<string> & {
    readonly fieldType?: [string | undefined] | undefined;
  };
  detectLayout: _$_datax_core_plugin0.OptionSpec<boolean> & {
    readonly fieldType?: [boolean | undefined] | undefined;
  };
  guessTypes: _$_datax_core_plugin0.OptionSpec<boolean> & {
    readonly fieldType?: [boolean | undefined] | undefined;
  };
  textColumns: _$_datax_core_plugin0.OptionSpec<string[]> & {
    readonly fieldType?: [string[] | undefined] | undefined;
  };
  dateFormats: _$_datax_core_plugin0.OptionSpec<string[]> & {
    readonly fieldType?: [string[] | undefined] | undefined;
  };
  decimalSeparator: _$_datax_core_plugin0.OptionSpec<"," | "."> & {
    readonly fieldType?: ["," | "." | undefined] | undefined;
  };
  targetTypes: _$_datax_core_plugin0.OptionSpec<string[]> & {
    readonly fieldType?: [string[] | undefined] | undefined;
  };
  skipRows: _$_datax_core_plugin0.OptionSpec<number> & {
    readonly fieldType?: [number | undefined] | undefined;
  };
  skipFooter: _$_datax_core_plugin0.OptionSpec<number> & {
    readonly fieldType?: [number | undefined] | undefined;
  };
  skipEmptyRows: _$_datax_core_plugin0.OptionSpec<boolean> & {
    readonly fieldType?: [boolean | undefined] | undefined;
  };
  skipRepeatedHeader: _$_datax_core_plugin0.OptionSpec<boolean> & {
    readonly fieldType?: [boolean | undefined] | undefined;
  };
  sheet: _$_datax_core_plugin0.OptionSpec<string> & {
    readonly fieldType?: [string | undefined] | undefined;
  };
  preferredSheet: _$_datax_core_plugin0.OptionSpec<string> & {
    readonly fieldType?: [string | undefined] | undefined;
  };
  maxUnpackedBytes: _$_datax_core_plugin0.OptionSpec<number> & {
    readonly fieldType?: [number] | undefined;
  };
  column: _$_datax_core_plugin0.OptionSpec<(string | {
    index: number | undefined;
    name: string | undefined;
    value: string | undefined;
    type: string | undefined;
    format: string | undefined;
    optional: boolean | undefined;
  })[]> & {
    readonly fieldType?: [(string | {
      index: number | undefined;
      name: string | undefined;
      value: string | undefined;
      type: string | undefined;
      format: string | undefined;
      optional: boolean | undefined;
    })[] | undefined] | undefined;
  };
  fieldDelimiter: _$_datax_core_plugin0.OptionSpec<string> & {
    readonly fieldType?: [string | undefined] | undefined;
  };
  encoding: _$_datax_core_plugin0.OptionSpec<string> & {
    readonly fieldType?: [string] | undefined;
  };
  compress: _$_datax_core_plugin0.OptionSpec<string> & {
    readonly fieldType?: [string | undefined] | undefined;
  };
  skipHeader: _$_datax_core_plugin0.OptionSpec<boolean> & {
    readonly fieldType?: [boolean] | undefined;
  };
  skipLines: _$_datax_core_plugin0.OptionSpec<number> & {
    readonly fieldType?: [number | undefined] | undefined;
  };
  nullFormat: _$_datax_core_plugin0.OptionSpec<string> & {
    readonly fieldType?: [string | undefined] | undefined;
  };
  escaped: _$_datax_core_plugin0.OptionSpec<boolean> & {
    readonly fieldType?: [boolean] | undefined;
  };
  byteEncoding: _$_datax_core_plugin0.OptionSpec<"base64"> & {
    readonly fieldType?: ["base64" | undefined] | undefined;
  };
  csvReaderConfig: _$_datax_core_plugin0.OptionSpec<{
    useTextQualifier: boolean | undefined;
    textQualifier: string;
    escapeMode: number;
    trimWhitespace: boolean;
    skipEmptyRecords: boolean | undefined;
    useComments: boolean;
    comment: string;
    recordDelimiter: string | undefined;
    delimiter: string | undefined;
    quotedNull: boolean;
    caseSensitive: undefined;
    safetySwitch: undefined;
  }> & {
    readonly fieldType?: [{
      useTextQualifier: boolean | undefined;
      textQualifier: string;
      escapeMode: number;
      trimWhitespace: boolean;
      skipEmptyRecords: boolean | undefined;
      useComments: boolean;
      comment: string;
      recordDelimiter: string | undefined;
      delimiter: string | undefined;
      quotedNull: boolean;
      caseSensitive: undefined;
      safetySwitch: undefined;
    }] | undefined;
  };
  recursive: _$_datax_core_plugin0.OptionSpec<boolean> & {
    readonly fieldType?: [boolean] | undefined;
  };
  addPartitions: _$_datax_core_plugin0.OptionSpec<boolean> & {
    readonly fieldType?: [boolean] | undefined;
  };
  tableFolders: _$_datax_core_plugin0.OptionSpec<string[]> & {
    readonly fieldType?: [string[] | undefined] | undefined;
  };
  allowEmpty: _$_datax_core_plugin0.OptionSpec<boolean> & {
    readonly fieldType?: [boolean] | undefined;
  };
  requireColumns: _$_datax_core_plugin0.OptionSpec<boolean> & {
    readonly fieldType?: [boolean] | undefined;
  };
  requireHeader: _$_datax_core_plugin0.OptionSpec<boolean> & {
    readonly fieldType?: [boolean] | undefined;
  };
  maxRecordBytes: _$_datax_core_plugin0.OptionSpec<number> & {
    readonly fieldType?: [number] | undefined;
  };
  includeKey: _$_datax_core_plugin0.OptionSpec<boolean> & {
    readonly fieldType?: [boolean] | undefined;
  };
  hiveSchema: _$_datax_core_plugin0.OptionSpec<string> & {
    readonly fieldType?: [string | undefined] | undefined;
  };
  serde: _$_datax_core_plugin0.OptionSpec<"binary" | "text"> & {
    readonly fieldType?: ["binary" | "text" | undefined] | undefined;
  };
  hiveTimeZone: _$_datax_core_plugin0.OptionSpec<string> & {
    readonly fieldType?: [string | undefined] | undefined;
  };
  parquetSchema: _$_datax_core_plugin0.OptionSpec<string> & {
    readonly fieldType?: [string | undefined] | undefined;
  };
  parquetUtcTimestamp: _$_datax_core_plugin0.OptionSpec<boolean> & {
    readonly fieldType?: [boolean] | undefined;
  };
  supportAddMiddleColumn: _$_datax_core_plugin0.OptionSpec<boolean> & {
    readonly fieldType?: [boolean] | undefined;
  };
  ignoreIndex: _$_datax_core_plugin0.OptionSpec<string[]> & {
    readonly fieldType?: [string[] | undefined] | undefined;
  };
  bufferSize: _$_datax_core_plugin0.OptionSpec<undefined> & {
    readonly fieldType?: [undefined] | undefined;
  };
};
type ReaderOptions = ValuesOf<typeof fields & {
  path: typeof path$1;
}> & {
  fileType?: string;
  fileFormat?: string;
};
declare const placeFields: {
  path: _$_datax_core_plugin0.OptionSpec<string> & {
    readonly fieldType?: [string] | undefined;
  };
  fileName: _$_datax_core_plugin0.OptionSpec<string> & {
    readonly fieldType?: [string] | undefined;
  };
  suffix: _$_datax_core_plugin0.OptionSpec<string> & {
    readonly fieldType?: [string | undefined] | undefined;
  };
  singleFile: _$_datax_core_plugin0.OptionSpec<boolean> & {
    readonly fieldType?: [boolean] | undefined;
  };
  writeMode: _$_datax_core_plugin0.OptionSpec<"append" | "nonConflict" | "truncate"> & {
    readonly fieldType?: ["append" | "nonConflict" | "truncate"] | undefined;
  };
  partitionBy: _$_datax_core_plugin0.OptionSpec<(string | {
    name: string;
    value: string | undefined;
    column: string | undefined;
    format: string | undefined;
  })[]> & {
    readonly fieldType?: [(string | {
      name: string;
      value: string | undefined;
      column: string | undefined;
      format: string | undefined;
    })[] | undefined] | undefined;
  };
  maxPartitions: _$_datax_core_plugin0.OptionSpec<number> & {
    readonly fieldType?: [number] | undefined;
  };
  maxFileBytes: _$_datax_core_plugin0.OptionSpec<number> & {
    readonly fieldType?: [number | undefined] | undefined;
  };
  successFile: _$_datax_core_plugin0.OptionSpec<boolean> & {
    readonly fieldType?: [boolean] | undefined;
  };
  tableFolders: _$_datax_core_plugin0.OptionSpec<string[]> & {
    readonly fieldType?: [string[] | undefined] | undefined;
  };
};
declare const contentFields: {
  collectionDelimiter: _$_datax_core_plugin0.OptionSpec<string> & {
    readonly fieldType?: [string | undefined] | undefined;
  };
  mapKeyDelimiter: _$_datax_core_plugin0.OptionSpec<string> & {
    readonly fieldType?: [string | undefined] | undefined;
  };
  column: _$_datax_core_plugin0.OptionSpec<(string | {
    name: string;
    type: string | undefined;
  })[]> & {
    readonly fieldType?: [(string | {
      name: string;
      type: string | undefined;
    })[] | undefined] | undefined;
  };
  fieldDelimiter: _$_datax_core_plugin0.OptionSpec<string> & {
    readonly fieldType?: [string | undefined] | undefined;
  };
  lineDelimiter: _$_datax_core_plugin0.OptionSpec<string> & {
    readonly fieldType?: [string | undefined] | undefined;
  };
  encoding: _$_datax_core_plugin0.OptionSpec<string> & {
    readonly fieldType?: [string] | undefined;
  };
  byteOrderMark: _$_datax_core_plugin0.OptionSpec<boolean> & {
    readonly fieldType?: [boolean] | undefined;
  };
  compress: _$_datax_core_plugin0.OptionSpec<string> & {
    readonly fieldType?: [string | undefined] | undefined;
  };
  nullFormat: _$_datax_core_plugin0.OptionSpec<string> & {
    readonly fieldType?: [string] | undefined;
  };
  dateFormat: _$_datax_core_plugin0.OptionSpec<string> & {
    readonly fieldType?: [string | undefined] | undefined;
  };
  header: _$_datax_core_plugin0.OptionSpec<string[]> & {
    readonly fieldType?: [string[] | undefined] | undefined;
  };
  writeHeader: _$_datax_core_plugin0.OptionSpec<boolean> & {
    readonly fieldType?: [boolean] | undefined;
  };
  byteEncoding: _$_datax_core_plugin0.OptionSpec<"base64"> & {
    readonly fieldType?: ["base64" | undefined] | undefined;
  };
  delimiterInValue: _$_datax_core_plugin0.OptionSpec<"escape" | "keep" | "reject" | "replace"> & {
    readonly fieldType?: ["escape" | "keep" | "reject" | "replace" | undefined] | undefined;
  };
  replacement: _$_datax_core_plugin0.OptionSpec<string> & {
    readonly fieldType?: [string] | undefined;
  };
  escapeFormulas: _$_datax_core_plugin0.OptionSpec<boolean> & {
    readonly fieldType?: [boolean] | undefined;
  };
  csvWriterConfig: _$_datax_core_plugin0.OptionSpec<{
    useTextQualifier: boolean;
    forceQualifier: boolean;
    textQualifier: string;
    escapeMode: number;
    comment: string;
    recordDelimiter: string | undefined;
    delimiter: string | undefined;
  }> & {
    readonly fieldType?: [{
      useTextQualifier: boolean;
      forceQualifier: boolean;
      textQualifier: string;
      escapeMode: number;
      comment: string;
      recordDelimiter: string | undefined;
      delimiter: string | undefined;
    }] | undefined;
  };
  parquetSchema: _$_datax_core_plugin0.OptionSpec<string> & {
    readonly fieldType?: [string | undefined] | undefined;
  };
  sheetName: _$_datax_core_plugin0.OptionSpec<string> & {
    readonly fieldType?: [string | undefined] | undefined;
  };
  table: _$_datax_core_plugin0.OptionSpec<string> & {
    readonly fieldType?: [string | undefined] | undefined;
  };
  quoteChar: _$_datax_core_plugin0.OptionSpec<string> & {
    readonly fieldType?: [string] | undefined;
  };
  commitSize: _$_datax_core_plugin0.OptionSpec<number> & {
    readonly fieldType?: [number] | undefined;
  };
};
type WriterOptions = Omit<ValuesOf<typeof placeFields & typeof contentFields>, 'nullFormat'> & {nullFormat?: string;
  fileType?: string;
  fileFormat?: string;
  keepsEmptyFiles?: boolean;
  ownsFolders?: boolean;
};
interface PartitionOption {
  name: string;
  value?: string;
  column?: string;
  format?: string;
}
interface WriteSettings extends WriterOptions {
  profile: Profile;
  format: string;
  partitions: PartitionOption[];
  fieldDelimiter: string;
  lineDelimiter: string;
  delimiterInValue: NonNullable<WriterOptions['delimiterInValue']>;
  nullFormat: string;
  choseNullFormat: boolean;
  quote?: string;
  series?: object;
}
interface Target<Store extends FileStore = FileStore> {
  system: Store;
  settings: WriteSettings;
  context: Context;
}
type Output = OutputFile;
interface TableFolder {
  directory: string;
  settings: Pick<WriteSettings, 'fileName' | 'partitions'> & Partial<Pick<WriteSettings, 'column' | 'header'>>;
}
interface WriteState {
  directory: string;
  schema: Schema;
  joins: boolean;
  mode: Pick<WriteSettings, 'writeMode' | 'singleFile'>;
  jobTag?: string;
  owner?: string;
  slices?: number;
  lease?: string;
  tables?: TableState[];
}
interface TableState extends TableFolder {
  schema: Schema;
}
type PartId = Pick<Receipt, 'attempt' | 'slice' | 'part'>;
interface Place {
  path: string;
  to: string;
}
type Staged = {
  size: number;
  upload?: string;
  blanks?: number[];
  summarySize?: number;
};
type StagedFile = Place & Staged;
interface Committer<Store extends FileStore = FileStore> {
  plan?(target: Target<Store>, slices: number): Partial<WriteState>;
  prepare(target: Target<Store>, state: WriteState): Promise<WriteState>;
  fileId(part: PartId): string;
  stage(target: Target<Store>, state: WriteState, place: Place, fill: (output: Output) => Promise<void>): Promise<Staged>;
  put(target: Target<Store>, path: string, bytes: Buffer): Promise<void>;
  unstage(target: Target<Store>, file: StagedFile): Promise<void>;
  check(target: Target<Store>, state: WriteState, files: readonly StagedFile[], finishing: boolean): Promise<void>;
  makeReadable?(target: Target<Store>, state: WriteState, files: readonly StagedFile[]): Promise<void>;
  publish(target: Target<Store>, state: WriteState, files: readonly StagedFile[]): Promise<void>;
  abort(target: Target<Store>, state: WriteState): Promise<void>;
}
interface Storage<Fields extends OptionFields, Store extends FileStore = FileSystem> {
  profile: Profile;
  committer: Committer<Store>;
  options: Fields;
  translate?(options: ValuesOf<Fields>): Partial<ReaderOptions> | Partial<WriterOptions>;
  connect(options: ValuesOf<Fields>, context: Context): Store | Promise<Store>;
  locate(location: string): {
    path: string;
    parameter: JsonObject;
  };
}
declare const localStorage: Storage<Record<never, never>>;
interface Shape {
  delimiter: string;
  trim: boolean;
  skipLines: number;
  lastLine?: number;
  width: number;
  names: string[];
  positions: number[];
  named: boolean;
  skipsEmpty: boolean;
  repeatedHeader?: string[];
}
interface FileRange {
  path: string;
  size: number;
  modified: number;
  version?: string;
  range?: [number, number];
  sections?: Json[];
  shape?: Shape | null;
}
declare const SIGNATURES: Array<[string, {
  format?: string;
  compress?: string;
  encoding?: string;
}]>;
declare function detectSignature(system: FileStore, {
  path,
  size
}: FileRange): Promise<(typeof SIGNATURES)[number][1]>;
declare function requireUnchanged(system: FileStore, file: FileRange, fix: string): Promise<void>;
interface ListedFile extends FileEntry {
  resource: Resource;
  found: string;
}
interface Listing {
  files: ListedFile[];
  passedOver: string[];
  ownOutputs: string[];
}
declare function listFiles(system: FileStore, options: {
  path: readonly string[];
  recursive: boolean;
  allowEmpty: boolean;
}, outputs?: readonly Output$1[]): Promise<Listing>;
declare const partitionsIn: (path: string) => Array<[key: string, value: string | null]>;
declare function fileContents(system: FileStore, file: FileRange, compress?: string): AsyncGenerator<{
  name: string;
  chunks: AsyncIterable<Buffer>;
}>;
declare function createFileReader<Fields extends OptionFields, Store extends FileStore>(storage: Storage<Fields, Store>): Reader;
declare const localFileSystem: FileSystem;
interface Upload {
  path: string;
  id: string;
}
interface ObjectStore extends FileStore {
  startUpload(path: string, tag: string): Promise<Upload>;
  writeUpload(upload: Upload): FileSink;
  uploadSize(upload: Upload): Promise<number | undefined>;
  completeUpload(upload: Upload): Promise<void>;
  abortUpload(upload: Upload): Promise<void>;
  listUploads(directory: string, likely: readonly string[]): Promise<Upload[]>;
  readTag(path: string): Promise<string | undefined>;
}
declare const isUtf8Name: (encoding: string) => boolean;
declare const isKnownEncoding: (encoding: string) => boolean;
declare function toUtf8(chunks: AsyncIterable<Buffer>, encoding: string): AsyncGenerator<Buffer>;
interface Partition {
  folder: string;
  path: string;
  values: Array<string | null>;
}
declare const renameCommitter: Committer<FileSystem>;
declare const uploadCommitter: Committer<ObjectStore>;
interface FilePlugin extends Writer {
  publish(options: unknown, state: unknown, journal: FinishJournal, context: Context, approve?: (partitions: Partition[]) => Promise<void>): Promise<Partition[]>;
}
declare function createFileWriter<Fields extends OptionFields, Store extends FileStore>(storage: Storage<Fields, Store>): FilePlugin;
declare const loadZip: () => Promise<typeof zip_d_exports>;
export {
  type Committer,
  type FileEntry,
  type FilePlugin,
  type FileRange,
  type FileSink,
  type FileStore,
  type FileSystem,
  type Naming,
  type ObjectStore,
  type OptionChanges,
  type Partition,
  type Profile,
  type Storage,
  type Upload,
  type ValuesOf,
  type ZipArchive,
  createFileReader,
  createFileWriter,
  defaultProfile,
  detectSignature,
  fileContents,
  isKnownEncoding,
  isUtf8Name,
  listFiles,
  loadZip,
  localFileSystem,
  localStorage,
  mapConcurrently,
  partitionFolder,
  partitionsIn,
  renameCommitter,
  requireUnchanged,
  toUtf8,
  uploadCommitter,
};
