import { pipeline, type Transform } from 'node:stream';
import { messageOf } from '@datax/core/plugin';
import { ChunkReader } from '../chunk-reader.js';
import { corrupt } from '../corrupt.js';
import { type BlockCodecName, blockCodec } from './block.js';
import { readBzip2, writeBzip2 } from './bzip2.js';
import { readHadoopBlocks } from './hadoop-stream.js';
import { LZ4_SIGNATURE, readLz4Frames, writeLz4Frame } from './lz4-frames.js';
import { LZOP_SIGNATURE, readLzop } from './lzop.js';
import { readSnappyFrames, SNAPPY_SIGNATURE, writeSnappyFrames } from './snappy-frames.js';
import { readZstdFrames } from './zstd-frames.js';

type Stage = (input: ChunkReader) => AsyncIterable<Buffer>;

const ZLIB_CHUNK_BYTES = 256 * 1024;
/** Each chunk is a trip to a thread of Node's pool. */
const INFLATED_CHUNK_BYTES = 1024 * 1024;
/** Hadoop's readers hold a block, compressed or not, in 256 KB. */
const HADOOP_BLOCK_BYTES = 128 * 1024;
const ZSTD_FRAME_BYTES = 2 << 20;

function through(input: ChunkReader, transform: Transform): AsyncIterable<Buffer> {
  // A failure on either side destroys the transform, and so reaches whoever iterates it.
  return pipeline(input.pieces(ZLIB_CHUNK_BYTES), transform, () => {});
}

function inflating(name: string, create: 'createGunzip' | 'createInflate'): Stage {
  return async function* (input) {
    const inflater = (await import('node:zlib'))[create]({ chunkSize: INFLATED_CHUNK_BYTES });
    try {
      yield* through(input, inflater);
    } catch (error) {
      const isZlibError = String((error as NodeJS.ErrnoException).code).startsWith('Z_');
      throw isZlibError ? corrupt(`it is not valid ${name} (${messageOf(error)})`, error) : error;
    }
    if (name === 'deflate' && inflater.bytesWritten < input.position)
      throw corrupt('other data follows its deflate data');
  };
}

/** Hadoop and the codec's own tools frame it differently, under one name. Only the tools write a signature. */
function framedOrHadoop(signature: Buffer, readFramed: Stage, name: 'snappy' | 'lz4' | 'lzo'): Stage {
  return async function* (input) {
    yield* (await input.startsWith(signature)) ? readFramed(input) : readHadoopBlocks(input, name);
  };
}

function inBlocks(name: BlockCodecName, size: number): Stage {
  return async function* (input) {
    const codec = await blockCodec(name);
    if (await input.atEnd()) yield codec.compress(Buffer.alloc(0));
    for await (const piece of input.pieces(size)) yield codec.compress(piece);
  };
}

const DECOMPRESSORS = {
  gzip: inflating('gzip', 'createGunzip'),
  deflate: inflating('deflate', 'createInflate'),
  bzip2: readBzip2,
  zstd: readZstdFrames,
  snappy: framedOrHadoop(SNAPPY_SIGNATURE, readSnappyFrames, 'snappy'),
  lz4: framedOrHadoop(LZ4_SIGNATURE, readLz4Frames, 'lz4'),
  lzo: framedOrHadoop(LZOP_SIGNATURE, readLzop, 'lzo'),
} satisfies Record<string, Stage>;

const COMPRESSORS = {
  async *gzip(input) {
    yield* through(input, (await import('node:zlib')).createGzip({ chunkSize: ZLIB_CHUNK_BYTES }));
  },
  bzip2: writeBzip2,
  zstd: inBlocks('zstd', ZSTD_FRAME_BYTES),
  'hadoop-snappy': inBlocks('hadoop-snappy', HADOOP_BLOCK_BYTES),
  'hadoop-lz4': inBlocks('hadoop-lz4', HADOOP_BLOCK_BYTES),
  'framing-snappy': writeSnappyFrames,
  'lz4-frame': writeLz4Frame,
} satisfies Record<string, Stage>;

/** `deflate` is Hadoop's DefaultCodec, a zlib stream. `lzo` is both `.lzo` and `.lzo_deflate`. */
export type StreamDecompression = keyof typeof DECOMPRESSORS;
export type StreamCompression = keyof typeof COMPRESSORS;

async function* runStage(stage: Stage, chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const input = new ChunkReader(chunks);
  try {
    yield* stage(input);
  } finally {
    await input.close();
  }
}

/** Chunks must not change once handed over. Corrupt or cut input is a `job` error; the source's errors pass through. */
export function decompressStream(name: StreamDecompression, chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  return runStage(DECOMPRESSORS[name], chunks);
}

/** Chunks must not change once handed over. Several outputs, one after another, are a valid file too. */
export function compressStream(name: StreamCompression, chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  return runStage(COMPRESSORS[name], chunks);
}
