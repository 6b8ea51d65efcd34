export { putBigEndian } from './big-endian.js';
export { ByteCursor, dataView } from './byte-cursor.js';
export * from './cells/index.js';
export { ChunkReader } from './chunk-reader.js';
export { type BlockCodec, type BlockCodecName, blockCodec } from './codecs/block.js';
export { compressStream, decompressStream, type StreamCompression, type StreamDecompression } from './codecs/stream.js';
export {
  type CellParser,
  type ColumnBuffer,
  ColumnBuffers,
  type ColumnKernel,
  decimalForm,
  integerForm,
  type ValueForm,
  type ValueOrder,
} from './columns/column-buffers.js';
export { GroupOutput, groupBytes } from './columns/group-output.js';
export { type Heap, HeapBytes, type HeapKernel, HeapPool } from './columns/heap.js';
export { corrupt } from './corrupt.js';
export { type DictionaryTrials, dictionaryTrials } from './dictionary-trials.js';
export { fileRange } from './file-range.js';
export { jsonCheck } from './json/json-cast.js';
export { jsonLines } from './json/json-lines.js';
export { JsonLinesParser } from './json/json-lines-parser.js';
export { guessedCast, type JsonKeys, jsonFields, jsonKind, MAX_KEYS, noteKinds } from './json/json-types.js';
export { pickColumns } from './pick.js';
export { castField, castFields, castFromText, type FieldColumn, type RejectTask } from './rows/field-casts.js';
export { type JsonColumn, JsonRows, JsonSample } from './rows/json-rows.js';
export { BlankLines } from './text/blank-lines.js';
export { parseColumnType } from './text/column-type.js';
export {
  grown,
  matchesAt,
  type OddRecord,
  padded,
  type RecordParser,
  type Records,
  TextFault,
} from './text/records.js';
export { unescapeField } from './text/unescape.js';
