import type { ChunkReader } from '../chunk-reader.js';
import { corrupt } from '../corrupt.js';
import { blockCodec } from './block.js';
import { checkSum } from './frames.js';

export const SNAPPY_SIGNATURE = Buffer.from('\xff\x06\x00\x00sNaPpY', 'latin1');
const CHUNK_BYTES = 64 * 1024;
const COMPRESSED = 0;
const STORED = 1;
const FIRST_SKIPPABLE = 0x80;

async function loadChecksum(): Promise<(data: Buffer) => number> {
  const { crc32c } = await import('@node-rs/crc32');
  return (data) => {
    const crc = crc32c(data);
    return (((crc >>> 15) | (crc << 17)) + 0xa282ead8) >>> 0;
  };
}

export async function* readSnappyFrames(input: ChunkReader): AsyncGenerator<Buffer> {
  const [codec, checksum] = await Promise.all([blockCodec('snappy'), loadChecksum()]);
  while (!(await input.atEnd())) {
    const header = await input.read(4);
    const body = await input.read(header.readUIntLE(1, 3));
    if (header[0] >= FIRST_SKIPPABLE) continue;
    if (header[0] > STORED || body.length < 4) throw corrupt('a snappy chunk is of no known kind');
    const data = header[0] === COMPRESSED ? codec.decompress(body.subarray(4), CHUNK_BYTES) : body.subarray(4);
    checkSum(checksum(data), body.readUInt32LE(), 'snappy');
    yield data;
  }
}

export async function* writeSnappyFrames(input: ChunkReader): AsyncGenerator<Buffer> {
  const [codec, checksum] = await Promise.all([blockCodec('snappy'), loadChecksum()]);
  yield Buffer.from(SNAPPY_SIGNATURE);
  for await (const data of input.pieces(CHUNK_BYTES)) {
    const compressed = codec.compress(data);
    const body = compressed.length < data.length ? compressed : data;
    const header = Buffer.from([body === data ? STORED : COMPRESSED, 0, 0, 0, 0, 0, 0, 0]);
    header.writeUIntLE(body.length + 4, 1, 3);
    header.writeUInt32LE(checksum(data), 4);
    yield Buffer.concat([header, body]);
  }
}
