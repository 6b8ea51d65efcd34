import type { ChunkReader } from '../chunk-reader.js';
import { corrupt } from '../corrupt.js';
import { blockCodec, decoding, withLz4Size } from './block.js';
import { checkBlockSize, checkSum, nextFrameMagic } from './frames.js';

export const LZ4_SIGNATURE = Buffer.from('04224d18', 'hex');
const FLAG = { version: 0x40, independent: 0x20, blockSums: 0x10, size: 0x08, contentSum: 0x04, dictionary: 0x01 };
const STORED = 0x80000000;
const WINDOW_BYTES = 64 * 1024;
/** The code for blocks of 256 KB. */
const WRITTEN_BLOCK_CODE = 5;

const blockBytes = (code: number): number => 1 << (8 + 2 * code);

export async function* readLz4Frames(input: ChunkReader): AsyncGenerator<Buffer> {
  const [{ uncompressSync }, { Xxh32, xxh32 }] = await Promise.all([import('lz4-napi'), import('@node-rs/xxhash')]);
  const readWord = async (): Promise<number> => (await input.read(4)).readUInt32LE();

  for (
    let magic = await nextFrameMagic(input, 'lz4');
    magic !== undefined;
    magic = await nextFrameMagic(input, 'lz4')
  ) {
    const [flags, sizeCode] = await input.peek(2);
    if (magic !== LZ4_SIGNATURE.readUInt32LE() || (flags & (0xc0 | FLAG.dictionary)) !== FLAG.version) {
      throw corrupt('an lz4 frame has an unknown header');
    }
    const descriptor = await input.read(flags & FLAG.size ? 10 : 2);
    checkSum((xxh32(descriptor) >> 8) & 0xff, (await input.read(1))[0], 'lz4');

    const content = new Xxh32();
    let window: Buffer | undefined;
    for (let header = await readWord(); header !== 0; header = await readWord()) {
      const body = await input.read(checkBlockSize(header % STORED, 'lz4'));
      if (flags & FLAG.blockSums) checkSum(xxh32(body), await readWord(), 'lz4');
      const data =
        header >= STORED
          ? body
          : decoding('lz4', () => uncompressSync(withLz4Size(body, blockBytes((sizeCode >> 4) & 7)), window));
      if (!(flags & FLAG.independent)) window = Buffer.concat(window ? [window, data] : [data]).subarray(-WINDOW_BYTES);
      if (flags & FLAG.contentSum) content.update(data);
      yield data;
    }
    if (flags & FLAG.contentSum) checkSum(content.digest(), await readWord(), 'lz4');
  }
}

export async function* writeLz4Frame(input: ChunkReader): AsyncGenerator<Buffer> {
  const [codec, { Xxh32, xxh32 }] = await Promise.all([blockCodec('lz4'), import('@node-rs/xxhash')]);
  const word = (value: number): Buffer => {
    const bytes = Buffer.allocUnsafe(4);
    bytes.writeUInt32LE(value);
    return bytes;
  };
  const descriptor = Buffer.from([FLAG.version | FLAG.independent | FLAG.contentSum, WRITTEN_BLOCK_CODE << 4]);
  yield Buffer.concat([LZ4_SIGNATURE, descriptor, Buffer.from([xxh32(descriptor) >> 8])]);

  const content = new Xxh32();
  for await (const data of input.pieces(blockBytes(WRITTEN_BLOCK_CODE))) {
    content.update(data);
    const body = codec.compress(data);
    yield Buffer.concat(body.length < data.length ? [word(body.length), body] : [word(STORED + data.length), data]);
  }
  yield Buffer.concat([word(0), word(content.digest())]);
}
