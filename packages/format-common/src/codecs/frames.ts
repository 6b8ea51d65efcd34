import type { ChunkReader } from '../chunk-reader.js';
import { corrupt } from '../corrupt.js';

/** Far above what tools write: Hadoop and lzop use 256 KB, and lz4 at most 8 MB. */
const MAX_BLOCK_BYTES = 64 << 20;

export function checkBlockSize(size: number, name: string): number {
  if (size > MAX_BLOCK_BYTES) throw corrupt(`it is not ${name} data, or a block wrongly claims ${size} bytes`);
  return size;
}

export async function readBlockSize(input: ChunkReader, name: string): Promise<number> {
  return checkBlockSize((await input.read(4)).readUInt32BE(), name);
}

export function checkSum(actual: number, stored: number, name: string): void {
  if (actual >>> 0 !== stored >>> 0) throw corrupt(`a checksum of its ${name} data does not match`);
}

/** LZ4 and Zstandard share frames that hold no data. Reads the magic number of the next frame that does. */
export async function nextFrameMagic(input: ChunkReader, name: string): Promise<number | undefined> {
  while (!(await input.atEnd())) {
    const magic = (await input.read(4)).readUInt32LE();
    if (magic >>> 4 !== 0x184d2a5) return magic;
    await input.read(checkBlockSize((await input.read(4)).readUInt32LE(), name));
  }
  return undefined;
}
