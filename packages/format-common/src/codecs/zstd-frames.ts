import type { ChunkReader } from '../chunk-reader.js';
import { corrupt } from '../corrupt.js';
import { asBuffer, decoding } from './block.js';
import { nextFrameMagic } from './frames.js';

const SIGNATURE = Buffer.from('28b52ffd', 'hex');
const REPEATED_BYTE = 1;

/** Cuts frames into their headers, blocks and checksums. None of these gives more than 128 KB of output. */
async function* frameParts(input: ChunkReader): AsyncGenerator<Buffer> {
  for (
    let magic = await nextFrameMagic(input, 'zstd');
    magic !== undefined;
    magic = await nextFrameMagic(input, 'zstd')
  ) {
    if (magic !== SIGNATURE.readUInt32LE()) throw corrupt('it is not zstd data');
    const [flags] = await input.peek(1);
    const singleSegment = (flags >> 5) & 1;
    const headerBytes = 2 - singleSegment + [0, 1, 2, 4][flags & 3] + [singleSegment, 2, 4, 8][flags >> 6];
    yield Buffer.concat([SIGNATURE, await input.read(headerBytes)]);
    for (let last = false; !last; ) {
      const ahead = await input.peek(3);
      const header = ahead[0] | (ahead[1] << 8) | (ahead[2] << 16);
      last = (header & 1) === 1;
      yield await input.read(3 + (((header >> 1) & 3) === REPEATED_BYTE ? 1 : header >> 3));
    }
    if (flags & 4) yield await input.read(4);
  }
}

/**
 * The library pulls its input synchronously and reports no error: it just stops advancing. So it gets one part at a
 * time, which it turns into exactly one output, and a part that it does not move past is corrupt.
 */
export async function* readZstdFrames(input: ChunkReader): AsyncGenerator<Buffer> {
  const { ZSTDDecoder } = await import('zstddec/stream');
  const decoder = new ZSTDDecoder();
  await decoder.init();

  const waiting: Buffer[] = [];
  const outputs = decoder.decodeStreaming(
    (function* () {
      for (let part = waiting.pop(); part; part = waiting.pop()) yield part;
    })(),
  );
  const invalid = () => corrupt('a block is not valid zstd, or needs a window above 128 MB');
  let finished = false;
  try {
    for await (const part of frameParts(input)) {
      waiting.push(part);
      const { value } = decoding('zstd', () => outputs.next());
      if (waiting.length > 0) throw invalid();
      if (value.length > 0) yield asBuffer(value);
    }
    finished = true;
    if (!decoding('zstd', () => outputs.next()).done) throw invalid();
  } finally {
    // The library frees its memory only when its input ends, and then complains that the frame is incomplete.
    waiting.length = 0;
    try {
      if (!finished) outputs.next();
    } catch {}
  }
}
