import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { installFromDebian } from '../../../test/services/install.js';
import { findProgram, runForBytes } from '../../../test/services/programs.js';
import { blockCodec, compressStream, decompressStream } from '../src/index.js';

const TOOLS = ['bzip2', 'gzip', 'lz4', 'lzop', 'zstd'];
beforeAll(() => installFromDebian(TOOLS, () => TOOLS.every((tool) => findProgram(tool))));

const noise = (size, seed = 1) =>
  Buffer.alloc(size).map(() => {
    seed = (Math.imul(seed, 1103515245) + 12345) | 0;
    return seed >>> 24;
  });
const lines = (count) => Buffer.from(Array.from({ length: count }, (_, i) => `${i},商品 ${(i * i) % 977}\n`).join(''));
const SMALL = lines(400);
const LARGE = Buffer.concat([lines(30_000), noise(300_000), Buffer.alloc(400_000, 'a'), Buffer.alloc(9000, 'aaaab')]);

function inChunks(bytes, size = 50_001) {
  return Readable.from(
    Array.from({ length: Math.ceil(bytes.length / size) }, (_, i) => bytes.subarray(i * size, (i + 1) * size)),
  );
}
const unpack = (name, bytes, size) => buffer(decompressStream(name, inChunks(bytes, size)));
const pack = (name, bytes) => buffer(compressStream(name, inChunks(bytes)));
const tool = (command, input) => runForBytes(command.split(' ')[0], [...command.split(' ').slice(1), '-c'], { input });
const CORRUPT = /corrupt or cut short/;

const repetitive = fc
  .array(fc.tuple(fc.uint8Array({ maxLength: 40 }), fc.integer({ min: 1, max: 300 })), { maxLength: 8 })
  .map((parts) => Buffer.concat(parts.flatMap(([bytes, times]) => Array(times).fill(bytes))));

describe.each(['snappy', 'lz4', 'zstd', 'deflate', 'zlib', 'gzip', 'brotli', 'hadoop-snappy', 'hadoop-lz4'])(
  'blocks of %s',
  (name) => {
    test('come back whole, and never larger than the bound', async () => {
      const codec = await blockCodec(name);
      const property = fc.property(repetitive, fc.nat(5000), (data, spare) => {
        const packed = codec.compress(data);
        expect(codec.decompress(packed, data.length + spare).equals(data)).toBe(true);
        expect(codec.decompress(packed, data.length).equals(data)).toBe(true);
        if (data.length > 0) expect(() => codec.decompress(packed, data.length - 1)).toThrow(CORRUPT);
      });
      fc.assert(property, { seed: 1, numRuns: 40 });
    });
  },
);

test('a snappy block that claims gigabytes is refused', async () => {
  const codec = await blockCodec('snappy');
  expect(() => codec.decompress(Buffer.from('ffffffff0700', 'hex'), 2 ** 31)).toThrow(/claims 2147483647 bytes/);
});

describe.each([
  ['gzip', 'gzip -1'],
  ['bzip2', 'bzip2 -9'],
  ['bzip2', 'bzip2 -1'],
  ['zstd', 'zstd -3'],
  ['lz4', 'lz4'],
  ['lz4', 'lz4 -B4 -BD -BX'],
  ['lzo', 'lzop'],
  ['lzo', 'lzop -7 --crc32'],
])('%s from `%s`', (name, command) => {
  test('is read, also when files are joined', async () => {
    const parts = await Promise.all([LARGE, Buffer.alloc(0), SMALL].map((data) => tool(command, data)));
    expect((await unpack(name, Buffer.concat(parts))).equals(Buffer.concat([LARGE, SMALL]))).toBe(true);
    expect(await unpack(name, parts[2], 1)).toEqual(SMALL);
  });

  test('is refused when cut, and never misread when damaged', async () => {
    const packed = await tool(command, SMALL);
    const property = fc.asyncProperty(fc.integer({ min: 1, max: packed.length - 1 }), fc.nat(7), async (at, bit) => {
      await expect(unpack(name, packed.subarray(0, at))).rejects.toThrow(CORRUPT);
      const damaged = Buffer.from(packed);
      damaged[at] ^= 1 << bit;
      await unpack(name, damaged).then(
        (data) => expect(data.equals(SMALL)).toBe(true),
        (error) => expect(error.message).toMatch(CORRUPT),
      );
    });
    await fc.assert(property, { seed: 2, numRuns: 60 });
  });
});

test.each([
  ['gzip', 'gzip -d'],
  ['bzip2', 'bzip2 -d'],
  ['zstd', 'zstd -d'],
  ['lz4-frame', 'lz4 -d'],
])('%s is read by `%s`', async (name, command) => {
  for (const data of [LARGE, SMALL, Buffer.alloc(0)]) {
    expect((await tool(command, await pack(name, data))).equals(data)).toBe(true);
  }
});

test('bzip2 is written as one stream, and its library leaves no global behind', async () => {
  const packed = await pack('bzip2', LARGE);
  expect(packed.lastIndexOf('BZh9')).toBe(0);
  expect(Object.keys(globalThis)).not.toContain('require');
});

test.each([
  ['hadoop-snappy', 'snappy'],
  ['framing-snappy', 'snappy'],
  ['hadoop-lz4', 'lz4'],
])('%s comes back whole, and is refused when cut', async (written, read) => {
  const packed = await pack(written, LARGE);
  expect((await unpack(read, packed)).equals(LARGE)).toBe(true);
  await expect(unpack(read, packed.subarray(0, -1))).rejects.toThrow(CORRUPT);
});

test('deflate is read, and data after its end is not dropped in silence', async () => {
  const packed = deflateSync(SMALL);
  expect(await unpack('deflate', packed, 7)).toEqual(SMALL);
  await expect(unpack('deflate', Buffer.concat([packed, packed]))).rejects.toThrow(/other data follows/);
});

describe.each(['gzip', 'deflate', 'bzip2', 'zstd', 'snappy', 'lz4', 'lzo'])('a stream of %s', (name) => {
  test('refuses plain text', () => expect(unpack(name, SMALL)).rejects.toThrow(CORRUPT));

  test("passes on its source's error", async () => {
    const failure = new Error('connection reset');
    const source = { [Symbol.asyncIterator]: () => ({ next: () => Promise.reject(failure) }) };
    await expect(buffer(decompressStream(name, source))).rejects.toBe(failure);
  });
});
