// Page headers and the footer. Field numbers are those of parquet.thrift; a bigint is an i64, and a number an i32.
import { crc32 } from 'node:zlib';
import type { CompressionCodec, Encoding, KeyValue, SchemaElement } from 'hyparquet';
import {
  CompressionCodecs,
  ConvertedTypes,
  Encodings,
  FieldRepetitionTypes,
  PageTypes,
  ParquetTypes,
} from 'hyparquet/src/constants.js';
import { ByteWriter } from 'hyparquet-writer/src/bytewriter.js';
import { logicalType } from 'hyparquet-writer/src/metadata.js';
import { serializeTCompactProtocol, ThriftStruct } from 'hyparquet-writer/src/thrift.js';
import type { Leaf } from '../schema/shape.js';

export const MAGIC = Buffer.from('PAR1');

/**
 * Readers trust the statistics of strings only if this has the form "name version number". Hive applies the writer's
 * zone to INT96 values only if it begins with "parquet-mr".
 */
const CREATED_BY = 'parquet-mr-compatible-datax version 1.0.0 (build 0)';
const [THRIFT_TRUE, THRIFT_FALSE, THRIFT_BYTE] = [1, 2, 3];

export interface ChunkSummary {
  leaf: Leaf;
  entries: number;
  nulls: number;
  /** The least and the greatest value, or neither. */
  range: Buffer[];
  encodings: Encoding[];
  /** Sizes with page headers. The dictionary page, if any, comes first. */
  dictionaryBytes: number;
  storedBytes: number;
  uncompressedBytes: number;
}

export interface GroupSummary {
  start: number;
  rows: number;
  chunks: ChunkSummary[];
}

function serialize(struct: Record<`field_${number}`, unknown>): Buffer {
  const writer = new ByteWriter(64);
  serializeTCompactProtocol(writer, struct);
  return Buffer.from(writer.buffer, 0, writer.offset);
}

export function pageHeader(
  type: 'DATA_PAGE' | 'DICTIONARY_PAGE',
  entries: number,
  encoding: Encoding,
  size: number,
  stored: Buffer,
): Buffer {
  const details = { field_1: entries, field_2: Encodings.indexOf(encoding) };
  const levels = Encodings.indexOf('RLE');
  return serialize({
    field_1: PageTypes.indexOf(type),
    field_2: size,
    field_3: stored.length,
    field_4: crc32(stored) | 0,
    ...(type === 'DATA_PAGE' ? { field_5: { ...details, field_3: levels, field_4: levels } } : { field_7: details }),
  });
}

function annotationStruct(annotation: SchemaElement['logical_type']): unknown {
  if (annotation?.type !== 'INTEGER') return logicalType(annotation as Parameters<typeof logicalType>[0]);
  // The library would write the width as an i32, which Apache's readers refuse.
  const { bitWidth, isSigned } = annotation;
  const fields = new ThriftStruct([
    [1, THRIFT_BYTE, bitWidth],
    [2, isSigned ? THRIFT_TRUE : THRIFT_FALSE, isSigned],
  ]);
  return { field_10: fields };
}

const elementStruct = (element: SchemaElement) => ({
  field_1: element.type && ParquetTypes.indexOf(element.type),
  field_2: element.type_length,
  field_3: element.repetition_type && FieldRepetitionTypes.indexOf(element.repetition_type),
  field_4: element.name,
  field_5: element.num_children,
  field_6: element.converted_type && ConvertedTypes.indexOf(element.converted_type),
  field_7: element.scale,
  field_8: element.precision,
  field_9: element.field_id,
  field_10: annotationStruct(element.logical_type),
});

function groupStruct({ start, rows, chunks }: GroupSummary, codec: CompressionCodec) {
  let end = start;
  const columns = chunks.map((chunk) => {
    const at = end;
    end += chunk.storedBytes;
    const metadata = {
      field_1: ParquetTypes.indexOf(chunk.leaf.element.type ?? 'BYTE_ARRAY'),
      field_2: chunk.encodings.map((encoding) => Encodings.indexOf(encoding)),
      field_3: chunk.leaf.path,
      field_4: CompressionCodecs.indexOf(codec),
      field_5: BigInt(chunk.entries),
      field_6: BigInt(chunk.uncompressedBytes),
      field_7: BigInt(chunk.storedBytes),
      field_9: BigInt(at + chunk.dictionaryBytes),
      field_11: chunk.dictionaryBytes > 0 ? BigInt(at) : undefined,
      field_12: { field_3: BigInt(chunk.nulls), field_5: chunk.range[1], field_6: chunk.range[0] },
    };
    return { field_2: 0n, field_3: metadata };
  });
  return {
    field_1: columns,
    field_2: BigInt(chunks.reduce((sum, chunk) => sum + chunk.uncompressedBytes, 0)),
    field_3: BigInt(rows),
    field_5: BigInt(start),
    field_6: BigInt(end - start),
  };
}

export function footer(
  elements: SchemaElement[],
  groups: GroupSummary[],
  codec: CompressionCodec,
  notes: KeyValue[],
): Buffer {
  const metadata = serialize({
    field_1: 1,
    field_2: elements.map(elementStruct),
    field_3: BigInt(groups.reduce((sum, { rows }) => sum + rows, 0)),
    field_4: groups.map((group) => groupStruct(group, codec)),
    field_5: notes.map(({ key, value }) => ({ field_1: key, field_2: value })),
    field_6: CREATED_BY,
    // Statistics follow each type's own order.
    field_7: elements.filter(({ type }) => type).map(() => ({ field_1: {} })),
  });
  const length = Buffer.alloc(4);
  length.writeUInt32LE(metadata.length);
  return Buffer.concat([metadata, length, MAGIC]);
}
