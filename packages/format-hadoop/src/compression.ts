import { DataxError } from '@datax/core/plugin';
import { type BlockCodecName, blockCodec, decompressStream, type StreamDecompression } from '@datax/format-common';
import { checkLength, MAX_BLOCK_BYTES } from './ranges.js';

export type Decompress = (stored: Buffer) => Buffer | Promise<Buffer>;

/** By the codec's class name, less its package, since several libraries offer each. */
const BLOCK_CODECS = new Map<string, BlockCodecName>([
  ['DefaultCodec', 'zlib'],
  ['DeflateCodec', 'zlib'],
  ['GzipCodec', 'gzip'],
  ['SnappyCodec', 'hadoop-snappy'],
  ['Lz4Codec', 'hadoop-lz4'],
  ['LzoCodec', 'hadoop-lzo'],
]);
const STREAM_CODECS = new Map<string, StreamDecompression>([
  ['BZip2Codec', 'bzip2'],
  ['ZStandardCodec', 'zstd'],
  ['ZstdCodec', 'zstd'],
]);

async function* once(bytes: Buffer): AsyncGenerator<Buffer> {
  yield bytes;
}

async function decompressWhole(name: StreamDecompression, stored: Buffer): Promise<Buffer> {
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of decompressStream(name, once(stored))) {
    size = checkLength(size + piece.length);
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}

/** `codecClass` is undefined for a file that is not compressed. */
export async function decompressor(codecClass: string | undefined): Promise<Decompress> {
  if (codecClass === undefined) return (stored) => stored;
  const simpleName = codecClass.slice(codecClass.lastIndexOf('.') + 1);
  const [block, stream] = [BLOCK_CODECS.get(simpleName), STREAM_CODECS.get(simpleName)];
  if (stream) return (stored) => (stored.length === 0 ? stored : decompressWhole(stream, stored));
  if (!block) {
    throw new DataxError('job', `the file is compressed with ${codecClass}, which is not supported`, {
      fix: 'Export it with deflate, gzip, bzip2, snappy, lz4, zstd or LzoCodec.',
    });
  }
  const codec = await blockCodec(block);
  return (stored) => (stored.length === 0 ? stored : codec.decompress(stored, MAX_BLOCK_BYTES));
}
