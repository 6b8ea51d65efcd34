import { DataxError, type Json } from '@datax/core/plugin';
import { type BlockCodec, blockCodec } from '@datax/format-common';
import type { CompressionCodec } from 'hyparquet';
import { unsupported } from './limits.js';

const BLOCK_CODECS = {
  SNAPPY: 'snappy',
  GZIP: 'gzip',
  LZO: 'hadoop-lzo',
  BROTLI: 'brotli',
  ZSTD: 'zstd',
  LZ4_RAW: 'lz4',
} as const;
const WRITABLE: CompressionCodec[] = ['UNCOMPRESSED', 'SNAPPY', 'GZIP', 'ZSTD', 'LZ4', 'LZ4_RAW', 'BROTLI'];

/** Hadoop's readers hold a block, compressed or not, in 256 KB. */
const HADOOP_BLOCK_BYTES = 128 * 1024;

/** The name `LZ4` means Hadoop's framing, but Arrow before version 2 wrote bare blocks under it. */
async function legacyLz4(): Promise<BlockCodec> {
  const [framed, bare] = await Promise.all([blockCodec('hadoop-lz4'), blockCodec('lz4')]);
  return {
    compress(input) {
      const blocks: Buffer[] = [];
      for (let at = 0; at === 0 || at < input.length; at += HADOOP_BLOCK_BYTES) {
        blocks.push(framed.compress(input.subarray(at, at + HADOOP_BLOCK_BYTES)));
      }
      return Buffer.concat(blocks);
    },
    decompress(input, maxBytes) {
      try {
        return framed.decompress(input, maxBytes);
      } catch {
        return bare.decompress(input, maxBytes);
      }
    },
  };
}

/** Undefined for pages that are not compressed. */
export async function pageCodec(name: CompressionCodec | undefined): Promise<BlockCodec | undefined> {
  if (name === undefined) throw unsupported('uses an unknown compression', 'Export it with snappy or zstd.');
  if (name === 'UNCOMPRESSED') return undefined;
  return name === 'LZ4' ? legacyLz4() : blockCodec(BLOCK_CODECS[name]);
}

/** The codec that the option `compress` names. */
export function codecNamed(compress: Json | undefined): CompressionCodec {
  const name = `${compress ?? ''}`.trim().toUpperCase();
  const codec = name === '' || name === 'NONE' ? 'UNCOMPRESSED' : WRITABLE.find((known) => known === name);
  if (codec) return codec;
  throw new DataxError('job', `Parquet files cannot be written with the compression "${compress}"`, {
    path: 'compress',
    fix: 'Use none, snappy, gzip, zstd, lz4, lz4_raw or brotli.',
  });
}
