import type { ChunkReader } from '../chunk-reader.js';
import { blockCodec } from './block.js';
import { readBlockSize } from './frames.js';

/** Reads what Hadoop's SnappyCodec, Lz4Codec and LzoCodec write. */
export async function* readHadoopBlocks(input: ChunkReader, name: 'snappy' | 'lz4' | 'lzo'): AsyncGenerator<Buffer> {
  const codec = await blockCodec(name);
  while (!(await input.atEnd())) {
    // One large write makes a block of any size, so only its pieces are limited.
    for (let missing = (await input.read(4)).readUInt32BE(); missing > 0; ) {
      const piece = codec.decompress(await input.read(await readBlockSize(input, name)), Math.min(missing, 64 << 20));
      missing -= piece.length;
      yield piece;
    }
  }
}
