import { DataxError, isDataxError, messageOf } from '@datax/core/plugin';
import { corrupt } from '../corrupt.js';
import { decompressLzo } from './lzo.js';

export interface BlockCodec {
  compress(input: Uint8Array): Buffer;
  /** Throws if the input is corrupt or holds more than `maxBytes`. The result is the caller's to keep. */
  decompress(input: Uint8Array, maxBytes: number): Buffer;
}

export const asBuffer = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** No LZ4 or LZO byte stands for more output than this. */
const LZ_MAX_RATIO = 256;
const SNAPPY_MAX_RATIO = 32;

/** An empty frame that states no size. Put first, it makes the library use our bound and not a size from the file. */
const UNSIZED_ZSTD_FRAME = Buffer.from('28b52ffd0000010000', 'hex');

async function snappy(): Promise<BlockCodec> {
  const { compressSync, uncompressSync } = await import('snappy');
  return {
    compress: (input) => compressSync(input),
    decompress(input, maxBytes) {
      let size = 0;
      for (let at = 0; at < 5; at++) {
        size += (input[at] & 0x7f) * 2 ** (7 * at);
        if (input[at] < 0x80) break;
      }
      if (size > Math.min(maxBytes, input.length * SNAPPY_MAX_RATIO)) throw new Error(`it claims ${size} bytes`);
      return uncompressSync(input, { asBuffer: true }) as Buffer;
    },
  };
}

/** The library's blocks begin with their size, which the files' blocks lack. */
export function withLz4Size(input: Uint8Array, maxBytes: number): Buffer {
  const sized = Buffer.allocUnsafe(input.length + 4);
  sized.writeUInt32LE(Math.min(maxBytes, input.length * LZ_MAX_RATIO));
  sized.set(input, 4);
  return sized;
}

async function lz4(): Promise<BlockCodec> {
  const { compressSync, uncompressSync } = await import('lz4-napi');
  return {
    compress: (input) => compressSync(asBuffer(input)).subarray(4),
    decompress: (input, maxBytes) => uncompressSync(withLz4Size(input, maxBytes)),
  };
}

async function zstd(): Promise<BlockCodec> {
  const { init, compress, decompress } = await import('@bokuweb/zstd-wasm');
  await init();
  return {
    compress: (input) => asBuffer(compress(input, 3)),
    decompress: (input, maxBytes) =>
      asBuffer(decompress(Buffer.concat([UNSIZED_ZSTD_FRAME, input]), { defaultHeapSize: maxBytes })),
  };
}

async function fromZlib(
  compress: 'deflateRawSync' | 'deflateSync' | 'gzipSync' | 'brotliCompressSync',
  decompress: 'inflateRawSync' | 'inflateSync' | 'gunzipSync' | 'brotliDecompressSync',
): Promise<BlockCodec> {
  const zlib = await import('node:zlib');
  // Brotli's default quality is a hundred times slower than any other codec here.
  const params = { [zlib.constants.BROTLI_PARAM_QUALITY]: 4 };
  const chunkSize = (expected: number): number => Math.max(1024, Math.min(expected, 4 << 20));
  return {
    compress: (input) => zlib[compress](input, { params, chunkSize: chunkSize(input.length >> 1) }),
    decompress: (input, maxBytes) =>
      zlib[decompress](input, {
        maxOutputLength: Math.max(1, maxBytes),
        chunkSize: chunkSize(Math.min(maxBytes + 1, input.length * 8)),
      }),
  };
}

const lzo: BlockCodec = {
  compress() {
    throw new DataxError('job', 'LZO can be read but not written', { path: 'compress', fix: 'Use snappy or zstd.' });
  },
  decompress: (input, maxBytes) => decompressLzo(input, Math.min(maxBytes, input.length * LZ_MAX_RATIO)),
};

/** Hadoop's framing: the size of a block, then pieces, each with its compressed size, until the block is full. */
function inHadoopBlocks(codec: BlockCodec): BlockCodec {
  return {
    compress(input) {
      const piece = codec.compress(input);
      const sizes = Buffer.allocUnsafe(8);
      sizes.writeUInt32BE(input.length);
      sizes.writeUInt32BE(piece.length, 4);
      return input.length === 0 ? sizes.subarray(0, 4) : Buffer.concat([sizes, piece]);
    },
    decompress(input, maxBytes) {
      const bytes = asBuffer(input);
      const pieces: Buffer[] = [];
      for (let at = 0, total = 0; at < bytes.length; ) {
        let missing = bytes.readUInt32BE(at);
        at += 4;
        total += missing;
        if (total > maxBytes) throw new Error(`it claims ${total} bytes`);
        while (missing > 0) {
          const end = at + 4 + bytes.readUInt32BE(at);
          if (end > bytes.length) throw new Error('it ends early');
          const piece = codec.decompress(bytes.subarray(at + 4, end), missing);
          pieces.push(piece);
          missing -= piece.length;
          at = end;
        }
      }
      return pieces.length === 1 ? pieces[0] : Buffer.concat(pieces);
    },
  };
}

const LOADERS = {
  snappy,
  lz4,
  zstd,
  lzo: async () => lzo,
  deflate: () => fromZlib('deflateRawSync', 'inflateRawSync'),
  zlib: () => fromZlib('deflateSync', 'inflateSync'),
  gzip: () => fromZlib('gzipSync', 'gunzipSync'),
  brotli: () => fromZlib('brotliCompressSync', 'brotliDecompressSync'),
  'hadoop-snappy': async () => inHadoopBlocks(await snappy()),
  'hadoop-lz4': async () => inHadoopBlocks(await lz4()),
  'hadoop-lzo': async () => inHadoopBlocks(lzo),
} satisfies Record<string, () => Promise<BlockCodec>>;

/** `deflate` has no header; `zlib` has one. */
export type BlockCodecName = keyof typeof LOADERS;

/** Runs a library's decoder, and reports its failure as a corrupt file. */
export function decoding<Result>(name: string, decode: () => Result): Result {
  try {
    return decode();
  } catch (error) {
    throw isDataxError(error) ? error : corrupt(`a block is not valid ${name} (${messageOf(error)})`, error);
  }
}

const loaded = new Map<BlockCodecName, Promise<BlockCodec>>();

/** Loads the codec's library on first use. */
export function blockCodec(name: BlockCodecName): Promise<BlockCodec> {
  const codec =
    loaded.get(name) ??
    LOADERS[name]().then(({ compress, decompress }) => ({
      compress,
      decompress: (input: Uint8Array, maxBytes: number) =>
        decoding(name, () => {
          const output = decompress(input, maxBytes);
          if (output.length > maxBytes) throw new Error(`it holds more than ${maxBytes} bytes`);
          return output;
        }),
    }));
  loaded.set(name, codec);
  return codec;
}
