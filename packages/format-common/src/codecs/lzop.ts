import type { ChunkReader } from '../chunk-reader.js';
import { corrupt } from '../corrupt.js';
import { blockCodec } from './block.js';
import { checkSum, readBlockSize } from './frames.js';

export const LZOP_SIGNATURE = Buffer.from('894c5a4f000d0a1a0a', 'hex');
const FLAG = { adler: 0x1, packedAdler: 0x2, extra: 0x40, crc: 0x100, packedCrc: 0x200, filter: 0x800 };
/** From this version on, the header has a second version, a level and a wider time. */
const LONG_HEADER_VERSION = 0x0940;

function adler32(data: Buffer): number {
  let low = 1;
  let high = 0;
  for (let at = 0; at < data.length; ) {
    for (const end = Math.min(data.length, at + 2048); at < end; at++) {
      low += data[at];
      high += low;
    }
    low %= 65521;
    high %= 65521;
  }
  return (high << 16) | low;
}

async function readFlags(input: ChunkReader): Promise<number> {
  if (!LZOP_SIGNATURE.equals(await input.read(LZOP_SIGNATURE.length)))
    throw corrupt('other data follows its lzop data');
  const isLong = (await input.read(4)).readUInt16BE() >= LONG_HEADER_VERSION;
  await input.read(isLong ? 4 : 1);
  const flags = (await input.read(4)).readUInt32BE();
  if (flags & FLAG.filter) throw corrupt('it was written with an lzop filter, which is not supported');
  await input.read(isLong ? 12 : 8);
  const [nameLength] = await input.read(1);
  await input.read(nameLength + 4);
  if (flags & FLAG.extra) await input.read((await readBlockSize(input, 'lzop')) + 4);
  return flags;
}

/** Reads what the lzop program and Hadoop's LzopCodec write. */
export async function* readLzop(input: ChunkReader): AsyncGenerator<Buffer> {
  const [codec, { crc32 }] = await Promise.all([blockCodec('lzo'), import('@node-rs/crc32')]);
  while (!(await input.atEnd())) {
    const flags = await readFlags(input);
    const readSum = async (flag: number) => (flags & flag ? (await input.read(4)).readUInt32BE() : undefined);
    for (let size = await readBlockSize(input, 'lzop'); size > 0; size = await readBlockSize(input, 'lzop')) {
      const packedSize = await readBlockSize(input, 'lzop');
      const adler = await readSum(FLAG.adler);
      const crc = await readSum(FLAG.crc);
      if (packedSize < size) {
        await readSum(FLAG.packedAdler);
        await readSum(FLAG.packedCrc);
      }
      const body = await input.read(packedSize);
      const data = packedSize < size ? codec.decompress(body, size) : body;
      if (data.length !== size) throw corrupt('an lzop block has the wrong size');
      if (adler !== undefined) checkSum(adler32(data), adler, 'lzop');
      if (crc !== undefined) checkSum(crc32(data), crc, 'lzop');
      yield data;
    }
  }
}
