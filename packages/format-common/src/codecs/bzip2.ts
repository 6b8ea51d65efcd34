/// <reference path="./bzip2-wasm.d.ts" />
import type BZip2 from 'bzip2-wasm';
import type { ChunkReader } from '../chunk-reader.js';
import { corrupt } from '../corrupt.js';
import { asBuffer } from './block.js';
import { BitReader, readBzip2Block } from './bzip2-block.js';
import { checkSum } from './frames.js';

const HEADER = 'BZh9';
const BLOCK_MARK = 0x314159265359;
const END_MARK = 0x177245385090;
const TRAILER_BITS = 80;
/** 900,000 symbols of 20 bits, and the tables. */
const MAX_PACKED_BLOCK_BYTES = 2_400_000;
/** Fits one block of 900 KB even if the first stage makes five bytes of every four. */
const PIECE_BYTES = 700_000;

const readMark = (bits: BitReader): number => bits.read(24) * 2 ** 24 + bits.read(24);
const combineCrc = (stream: number, block: number): number => ((stream << 1) | (stream >>> 31)) ^ block;

/** Reads one stream or several in a row. No library does so in bounded memory and also notices a cut. */
export async function* readBzip2(input: ChunkReader): AsyncGenerator<Buffer> {
  let cells = new Int32Array(0);
  while (!(await input.atEnd())) {
    const header = (await input.read(4)).toString('latin1');
    if (!/^BZh[1-9]$/.test(header)) throw corrupt('it is not bzip2 data');
    const blockBytes = Number(header[3]) * 100_000;
    if (cells.length !== blockBytes) cells = new Int32Array(blockBytes);

    for (let streamCrc = 0, firstBit = 0; ; ) {
      const bits = new BitReader(await input.peek(MAX_PACKED_BLOCK_BYTES), firstBit);
      const mark = readMark(bits);
      const storedCrc = bits.readWord();
      if (mark === END_MARK) {
        checkSum(streamCrc, storedCrc, 'bzip2');
        input.skip(Math.ceil(bits.position / 8));
        break;
      }
      if (mark !== BLOCK_MARK) throw corrupt('a block is not valid bzip2');
      const { outputs, crc } = readBzip2Block(bits, cells);
      checkSum(crc, storedCrc, 'bzip2');
      streamCrc = combineCrc(streamCrc, crc);
      input.skip(bits.position >> 3);
      firstBit = bits.position & 7;
      yield* outputs;
    }
  }
}

let encoder: Promise<BZip2> | undefined;

async function loadEncoder(): Promise<BZip2> {
  const library = new (await import('bzip2-wasm')).default();
  // Its loader defines two globals and a handler of rejections, which belong to the host program.
  const globals = ['require', '__dirname'].map(
    (name) => [name, Object.getOwnPropertyDescriptor(globalThis, name)] as const,
  );
  const handlers = process.listeners('unhandledRejection');
  await library.init();
  for (const [name, before] of globals) {
    if (before) Object.defineProperty(globalThis, name, before);
    else Reflect.deleteProperty(globalThis, name);
  }
  for (const handler of process.listeners('unhandledRejection')) {
    if (!handlers.includes(handler)) process.off('unhandledRejection', handler);
  }
  return library;
}

/** The position of the end mark in a whole stream, which is padded to a byte. */
function findTrailer(stream: Buffer): number {
  let position = stream.length * 8 - TRAILER_BITS;
  while (readMark(new BitReader(stream, position)) !== END_MARK) position--;
  return position;
}

/** The library makes a stream of each piece. Their blocks are joined, as DataX and older Hadoop read only one stream. */
export async function* writeBzip2(input: ChunkReader): AsyncGenerator<Buffer> {
  encoder ??= loadEncoder();
  const library = await encoder;
  let pending = 0;
  let pendingBits = 0;
  const appendBits = (source: Buffer, start: number, end: number): Buffer => {
    const bits = new BitReader(source, start);
    const output = Buffer.allocUnsafe((pendingBits + end - start) >> 3);
    for (let to = 0; bits.position < end; ) {
      const count = Math.min(8, end - bits.position);
      pending = (pending << count) | bits.read(count);
      pendingBits += count;
      if (pendingBits < 8) continue;
      pendingBits -= 8;
      output[to++] = pending >> pendingBits;
    }
    return output;
  };

  yield Buffer.from(HEADER);
  let streamCrc = 0;
  for await (const piece of input.pieces(PIECE_BYTES)) {
    const stream = asBuffer(library.compress(piece, 9, Math.ceil(piece.length * 1.02) + 1024));
    streamCrc = combineCrc(streamCrc, stream.readInt32BE(HEADER.length + 6));
    yield appendBits(stream, HEADER.length * 8, findTrailer(stream));
  }
  const trailer = Buffer.alloc(TRAILER_BITS / 8 + 1);
  trailer.writeUIntBE(END_MARK, 0, 6);
  trailer.writeInt32BE(streamCrc, 6);
  yield appendBits(trailer, 0, TRAILER_BITS + 7);
}
