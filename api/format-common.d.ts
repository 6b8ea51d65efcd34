import * as _$_datax_core_plugin0 from "@datax/core/plugin";
import { Batch, ByteWriter, CellCast, Column, ColumnSettings, DataxError, FormatSettings, InputFile, LogicalType, OutputFile, ReadTask, RowEncoder, Schema } from "@datax/core/plugin";

// packages/format-common/dist/types/big-endian.d.ts
declare function putBigEndian(out: ByteWriter, view: DataView, start: number, end: number, scale: number): void;
declare const dataView: (bytes: Uint8Array) => DataView;
declare class ByteCursor {
  readonly data: Buffer;
  private readonly what;
  at: number;
  end: number;
  constructor(data: Buffer, what: string, at?: number, end?: number);
  skip(count: number): number;
  byte(): number;
  take(count: number): Buffer;
  rest(): Buffer;
}
interface ColumnSource {
  fill(rows: number, out: ByteWriter, bounds: Int32Array, at: number, stride: number): void;
  rowsWithin?(rows: number, bytes: number): number;
}
declare function assembleBatches(schema: Schema, sources: readonly ColumnSource[], rowCount: number): Generator<Batch>;
declare function gatherCells(dictionary: Buffer, count: number, out: ByteWriter, bounds: Int32Array, at: number, stride: number): void;
declare function spreadAmongNulls(flags: Uint8Array, first: number, rows: number, count: number, bounds: Int32Array, at: number, stride: number): void;
declare function putDouble(out: ByteWriter, value: number): void;
declare function putFloat32(out: ByteWriter, value: number): void;
declare function parseFloatInto(data: Buffer, start: number, end: number, values: Float64Array | Float32Array, at: number): boolean;
declare const PLAIN_KINDS: {
  readonly boolean: {
    readonly type: 'boolean';
  };
  readonly tinyint: {
    readonly type: 'integer';
    readonly bits: 8;
  };
  readonly smallint: {
    readonly type: 'integer';
    readonly bits: 16;
  };
  readonly int: {
    readonly type: 'integer';
    readonly bits: 32;
  };
  readonly bigint: {
    readonly type: 'integer';
    readonly bits: 64;
  };
  readonly float: {
    readonly type: 'float';
    readonly bits: 32;
  };
  readonly double: {
    readonly type: 'float';
    readonly bits: 64;
  };
  readonly decimal: {
    readonly type: 'decimal';
  };
  readonly string: {
    readonly type: 'string';
  };
  readonly varchar: {
    readonly type: 'string';
  };
  readonly char: {
    readonly type: 'string';
  };
  readonly binary: {
    readonly type: 'bytes';
  };
  readonly date: {
    readonly type: 'date';
  };
  readonly timestamp: {
    readonly type: 'datetime';
  };
  readonly 'timestamp with local time zone': {
    readonly type: 'instant';
  };
};
declare const MAX_NESTING = 100;
interface HiveType {
  kind: keyof typeof PLAIN_KINDS | 'array' | 'map' | 'struct' | 'uniontype';
  children: HiveType[];
  names?: string[];
  length?: number;
  precision?: number;
  scale?: number;
}
declare function parseHiveType(text: string): HiveType;
declare function formatHiveType({
  kind,
  children,
  names,
  length,
  precision,
  scale
}: HiveType): string;
declare function columnOfHiveType(name: string, type: HiveType): Column;
interface Structure {
  kind: 'array' | 'map' | 'struct';
  parts: Column[];
}
declare const declaredStructure: (column: Column, isPart?: boolean) => Structure | undefined;
declare function hiveTypeOfColumn(column: Column): HiveType;
declare const GREGORIAN_START_DAY = -141427;
declare function hybridToProleptic(days: number): number;
declare function prolepticToHybrid(days: number): number;
declare function putInteger(out: ByteWriter, value: number, scale?: number): void;
declare function putInt64(out: ByteWriter, low: number, high: number, scale?: number): void;
declare function putWords(out: ByteWriter, words: Int32Array, at: number, count: number, scale?: number): void;
declare function parseDecimal(data: Uint8Array, start: number, end: number, precision: number, scale: number, words: Int32Array, at: number, count: number): boolean;
declare function parseInt64(data: Uint8Array, start: number, end: number, words: Int32Array, at: number): boolean;
declare function putJsonValue(out: ByteWriter, type: LogicalType, data: Buffer, start: number, end: number): void;
declare function putJsonKey(out: ByteWriter, type: LogicalType, data: Buffer, start: number, end: number): void;
type JsonTree = null | string | JsonTree[] | Map<string, JsonTree>;
declare function nestsDeeper(text: string, limit: number): boolean;
declare function parseJsonTree(text: string): JsonTree | undefined;
declare function jsonLeafParser(column: Column, settings: ColumnSettings): (text: string, rounded?: () => void) => Buffer | undefined;
declare function storedCast(from: Column, to: Column, settings: ColumnSettings, format?: string): CellCast | undefined;
declare function putDate(out: ByteWriter, days: number): void;
declare function putTime(out: ByteWriter, seconds: number, nanos: number): void;
declare function putTimestamp(out: ByteWriter, seconds: number, nanos: number): void;
declare function parseDate(data: Buffer, start: number, end: number): number;
declare function parseTime(data: Buffer, start: number, end: number, nanos: Int32Array, at: number): number;
declare function parseTimestamp(data: Buffer, start: number, end: number, nanos: Int32Array, at: number): number;
declare class ChunkReader {
  position: number;
  private held;
  private leftOver?;
  private readonly chunks;
  constructor(chunks: AsyncIterable<Buffer>);
  peek(count: number): Promise<Buffer>;
  skip(count: number): void;
  read(count: number): Promise<Buffer>;
  atEnd(): Promise<boolean>;
  startsWith(signature: Buffer): Promise<boolean>;
  pieces(size: number): AsyncGenerator<Buffer>;
  close(): Promise<void>;
}
interface BlockCodec {
  compress(input: Uint8Array): Buffer;
  decompress(input: Uint8Array, maxBytes: number): Buffer;
}
declare function snappy(): Promise<BlockCodec>;
declare function lz4(): Promise<BlockCodec>;
declare function zstd(): Promise<BlockCodec>;
declare const LOADERS: {
  snappy: typeof snappy;
  lz4: typeof lz4;
  zstd: typeof zstd;
  lzo: () => Promise<BlockCodec>;
  deflate: () => Promise<BlockCodec>;
  zlib: () => Promise<BlockCodec>;
  gzip: () => Promise<BlockCodec>;
  brotli: () => Promise<BlockCodec>;
  'hadoop-snappy': () => Promise<BlockCodec>;
  'hadoop-lz4': () => Promise<BlockCodec>;
  'hadoop-lzo': () => Promise<BlockCodec>;
};
type BlockCodecName = keyof typeof LOADERS;
declare function blockCodec(name: BlockCodecName): Promise<BlockCodec>;
declare function readBzip2(input: ChunkReader): AsyncGenerator<Buffer>;
declare function writeBzip2(input: ChunkReader): AsyncGenerator<Buffer>;
declare function writeLz4Frame(input: ChunkReader): AsyncGenerator<Buffer>;
declare function writeSnappyFrames(input: ChunkReader): AsyncGenerator<Buffer>;
declare function readZstdFrames(input: ChunkReader): AsyncGenerator<Buffer>;
type Stage = (input: ChunkReader) => AsyncIterable<Buffer>;
declare const DECOMPRESSORS: {
  gzip: Stage;
  deflate: Stage;
  bzip2: typeof readBzip2;
  zstd: typeof readZstdFrames;
  snappy: Stage;
  lz4: Stage;
  lzo: Stage;
};
declare const COMPRESSORS: {
  gzip(input: ChunkReader): AsyncGenerator<Buffer<ArrayBufferLike>, void, any>;
  bzip2: typeof writeBzip2;
  zstd: Stage;
  'hadoop-snappy': Stage;
  'hadoop-lz4': Stage;
  'framing-snappy': typeof writeSnappyFrames;
  'lz4-frame': typeof writeLz4Frame;
};
type StreamDecompression = keyof typeof DECOMPRESSORS;
type StreamCompression = keyof typeof COMPRESSORS;
declare function decompressStream(name: StreamDecompression, chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer>;
declare function compressStream(name: StreamCompression, chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer>;
interface HeapKernel {
  newBytes(): number;
  freeBytes(bytes: number): void;
  startOf(bytes: number): number;
  lengthOf(bytes: number): number;
  setLength(bytes: number, length: number): void;
  reserve(bytes: number, count: number): number;
  shift(bytes: number, count: number): void;
}
declare class HeapPool<Kernel extends HeapKernel> {
  private readonly code;
  private module?;
  private readonly idle;
  constructor(code: string);
  open(imports: object): Heap<Kernel>;
}
declare class Heap<Kernel extends HeapKernel = HeapKernel> {
  kernel: Kernel;
  private readonly memory;
  private readonly onClose;
  private whole;
  private words;
  constructor(kernel: Kernel, memory: WebAssembly.Memory, onClose: () => void);
  get buffer(): Buffer;
  get view(): DataView;
  copyOf(...parts: Uint8Array[]): HeapBytes;
  close(): void;
}
declare class HeapBytes {
  private readonly heap;
  readonly address: number;
  constructor(heap: Heap, address?: number);
  get length(): number;
  set length(length: number);
  reserve(count: number): number;
  put(source: Uint8Array | HeapBytes): void;
  putByte(byte: number): void;
  set(source: ArrayBufferView): void;
  shift(count: number): void;
  view(): Buffer;
  free(): void;
}
interface ColumnKernel extends HeapKernel {
  newColumn(...form: Array<number | bigint | boolean>): number;
  levelsOf(column: number): number;
  repetitionsOf(column: number): number;
  valuesOf(column: number): number;
  countOf(column: number): number;
  setCount(column: number, count: number): void;
  addRows(data: number, bounds: number, rows: number, width: number): void;
  addColumn(column: number, data: number, bounds: number): void;
  mark(): void;
  rewind(): void;
  bufferedBytes(): number;
  findFull(first: number, entries: number, bytes: number): number;
  findExtremes(order: number, width: number, values: number): void;
  foundLeast: {
    value: number;
  };
  foundMost: {
    value: number;
  };
  foundNaN: {
    value: number;
  };
  newDictionary(): number;
  clearDictionary(dictionary: number): void;
  dictionaryValues(dictionary: number): number;
  dictionarySize(dictionary: number): number;
  dictionaryBytes(dictionary: number): number;
}
declare const KINDS: readonly ['text', 'paddedText', 'boolean', 'integer', 'scaled', 'bigEndian', 'float', 'date', 'ticks', 'int96', 'secondsAndNanos', 'other'];
declare const ORDERS: readonly ['bytes', 'bigEndian', 'integer', 'float', 'secondsAndNanos'];
type ValueOrder = (typeof ORDERS)[number];
interface ValueForm {
  kind: (typeof KINDS)[number];
  width: number;
  scale?: number;
  below?: bigint;
  above?: bigint;
  zoneOffset?: number;
  maxCharacters?: number;
  required?: boolean;
}
type CellParser = (data: Buffer, start: number, end: number, view: DataView, to: number, row: number) => boolean;
declare function integerForm(bits: number, unsigned?: boolean, width?: number): ValueForm;
declare function decimalForm(precision: number, scale: number, width: number): ValueForm;
declare class ColumnBuffer {
  private readonly heap;
  readonly address: number;
  readonly levels: HeapBytes;
  readonly repetitions: HeapBytes;
  readonly values: HeapBytes;
  constructor(heap: Heap<ColumnKernel>, address: number);
  get count(): number;
  set count(count: number);
  clear(): void;
}
declare class ColumnBuffers<Kernel extends ColumnKernel> {
  readonly heap: Heap<Kernel>;
  private readonly parsers;
  private readonly input;
  private data;
  constructor(pool: HeapPool<Kernel>);
  get bytes(): number;
  create(form: ValueForm, parse: CellParser, position?: number): ColumnBuffer;
  addRows({
    data,
    bounds,
    rowCount,
    schema
  }: Batch): void;
  addCells(column: ColumnBuffer, data: Buffer, bounds: Int32Array): void;
  mark(): void;
  rewind(): void;
  extremesOf(values: HeapBytes, order: ValueOrder, width: number): {
    range: Buffer[];
    hasNaN: boolean;
  };
  private load;
}
declare function groupBytes({
  bufferBytes
}: FormatSettings, columns: number): number;
declare class GroupOutput {
  private readonly file;
  position: number;
  private gathered;
  constructor(file: OutputFile);
  write(pieces: ReadonlyArray<Uint8Array | HeapBytes>): Promise<void>;
  copy(source: InputFile, start: number, length: number): Promise<void>;
  private put;
}
declare function corrupt(what: string, cause?: unknown): DataxError;
declare class DictionaryTrials {
  private skips;
  shouldTry(): boolean;
  failed(values: number): void;
}
declare function dictionaryTrials(series: object | undefined, column: number): DictionaryTrials | undefined;
declare function fileRange(file: InputFile, start: number, end: number, requestBytes: number): ChunkReader;
declare const jsonCheck: _$_datax_core_plugin0.CellCast;
declare function jsonLines(schema: Schema, names: readonly string[], lineDelimiter: string): RowEncoder;
interface OddRecord {
  cells: Array<string | null>;
  line: number;
  problem?: string;
}
interface Records {
  data: Buffer;
  bounds: Int32Array;
  lines: number[];
  odd: OddRecord[];
  consumed: number;
}
interface RecordParser {
  line: number;
  parse(data: Buffer, end: number, final: boolean): Records;
}
declare class TextFault extends Error {
  readonly line: number;
  readonly fix: string;
  constructor(line: number, message: string, fix: string);
}
declare function padded(parts: readonly Buffer[], size: number): Buffer;
declare function matchesAt(data: Uint8Array, at: number, end: number, wanted: Uint8Array): boolean;
declare function grown(bounds: Int32Array, needed?: number): Int32Array<ArrayBuffer>;
interface JsonField {
  key: string;
  asJson: boolean;
  keepsNull?: boolean;
}
declare class JsonLinesParser implements RecordParser {
  private readonly fields?;
  private readonly allowsMore;
  line: number;
  private readonly keys;
  private readonly positions;
  private hadEscape;
  private readonly escaped;
  private members;
  constructor(fields?: readonly JsonField[] | undefined, allowsMore?: boolean);
  parse(data: Buffer, end: number, final: boolean): Records;
  readObject(data: Buffer, start: number, stop: number, bounds: Int32Array, base: number): string | undefined;
  private afterValue;
  private afterString;
}
type Kind = LogicalType | 'long';
type JsonKeys = Map<string, Set<Kind>>;
declare const MAX_KEYS = 2000;
declare function jsonKind(text: string): Kind;
declare function noteKinds(keys: JsonKeys, members: ReadonlyArray<string | null>): void;
declare function jsonFields(samples: ReadonlyArray<{
  keys?: JsonKeys;
}>): {
  schema: Column[];
  named: true;
  open: true;
};
declare function guessedCast(type: LogicalType, cast: CellCast): CellCast;
declare function pickColumns(batch: Batch, schema: Schema, places: ReadonlyArray<number | {
  constant: string | null;
}>): Batch;
interface FieldColumn {
  column: Column;
  format?: string;
  guessed?: boolean;
  declared?: boolean;
}
type RejectTask = Pick<ReadTask, 'rejectRaw' | 'tally' | 'rounded'>;
declare const castField: (field: Column, {
  column,
  declared,
  format
}: FieldColumn, columns: ColumnSettings) => CellCast | undefined;
declare function castFromText(wanted: FieldColumn, columns: ColumnSettings, base64: boolean): CellCast | undefined;
declare function castFields(fields: Batch, schema: readonly Column[], casts: ReadonlyArray<CellCast | undefined>, task: RejectTask, where: (row: number) => string): Batch;
declare class JsonSample {
  private readonly keys;
  private readonly parser;
  private readonly line;
  add(document: Buffer): void;
  schema(): Column[];
}
interface JsonColumn extends FieldColumn {
  key?: string;
  extra?: number;
  keepsNull?: boolean;
}
declare class JsonRows {
  private readonly options;
  readonly schema: Schema;
  private readonly parser;
  private readonly casts;
  private readonly fields;
  private readonly places;
  private readonly keyCount;
  private readonly out;
  private bounds;
  private rowCount;
  constructor(columns: readonly JsonColumn[], settings: ColumnSettings, options: {
    allowsMore: boolean;
    missing?: string;
  });
  get full(): boolean;
  add(document: Buffer | null, extras?: ReadonlyArray<string | Buffer | null>): string | undefined;
  take(task: RejectTask, where: (row: number) => string): Batch;
  private read;
}
declare class BlankLines {
  private readonly data;
  private readonly end;
  private start;
  private next;
  private lines;
  constructor(data: Buffer, end: number);
  after(start: number, next: number): {
    lines: number;
    bytes: number;
  } | undefined;
}
declare function parseColumnType(type: string, path: string): Column;
declare function unescapeField(data: Buffer, start: number, end: number, quote: number, backslashes: boolean): number;
export {
  BlankLines,
  type BlockCodec,
  type BlockCodecName,
  ByteCursor,
  type CellParser,
  ChunkReader,
  type ColumnBuffer,
  ColumnBuffers,
  type ColumnKernel,
  ColumnSource,
  type DictionaryTrials,
  type FieldColumn,
  GREGORIAN_START_DAY,
  GroupOutput,
  type Heap,
  HeapBytes,
  type HeapKernel,
  HeapPool,
  HiveType,
  type JsonColumn,
  type JsonKeys,
  JsonLinesParser,
  JsonRows,
  JsonSample,
  JsonTree,
  MAX_KEYS,
  MAX_NESTING,
  type OddRecord,
  type RecordParser,
  type Records,
  type RejectTask,
  type StreamCompression,
  type StreamDecompression,
  TextFault,
  type ValueForm,
  type ValueOrder,
  assembleBatches,
  blockCodec,
  castField,
  castFields,
  castFromText,
  columnOfHiveType,
  compressStream,
  corrupt,
  dataView,
  decimalForm,
  declaredStructure,
  decompressStream,
  dictionaryTrials,
  fileRange,
  formatHiveType,
  gatherCells,
  groupBytes,
  grown,
  guessedCast,
  hiveTypeOfColumn,
  hybridToProleptic,
  integerForm,
  jsonCheck,
  jsonFields,
  jsonKind,
  jsonLeafParser,
  jsonLines,
  matchesAt,
  nestsDeeper,
  noteKinds,
  padded,
  parseColumnType,
  parseDate,
  parseDecimal,
  parseFloatInto,
  parseHiveType,
  parseInt64,
  parseJsonTree,
  parseTime,
  parseTimestamp,
  pickColumns,
  prolepticToHybrid,
  putBigEndian,
  putDate,
  putDouble,
  putFloat32,
  putInt64,
  putInteger,
  putJsonKey,
  putJsonValue,
  putTime,
  putTimestamp,
  putWords,
  spreadAmongNulls,
  storedCast,
  unescapeField,
};
