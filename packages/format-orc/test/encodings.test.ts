import { blockCodec, ColumnBuffers } from '@datax/format-common';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BIT_WIDTHS } from '../src/layout.js';
import { unpack } from '../src/read/bit-packing.js';
import { ByteDecoder } from '../src/read/byte-decoder.js';
import { InStream } from '../src/read/in-stream.js';
import { IntegerDecoder } from '../src/read/integer-decoder.js';
import { readVarint } from '../src/read/varint.js';
import { BitStream } from '../src/write/bit-stream.js';
import { heaps } from '../src/write/kernel.js';
import { BLOCK_BYTES, OutStream } from '../src/write/out-stream.js';
import { readOrc, writeOrc } from './files.js';
import { expectRows, randomFrom } from './sample.js';

const buffers = new ColumnBuffers(heaps);
const { heap } = buffers;
const { kernel } = heap;
const inHeap = ({ buffer, byteOffset, byteLength }) =>
  heap.copyOf(new Uint8Array(buffer, byteOffset, byteLength)).address;

const RUNS = { seed: 4, numRuns: 300 };
const anyWidth = (most) =>
  fc
    .tuple(fc.integer({ min: 1, max: most }), fc.bigInt(0n, 1n << 128n))
    .map(([bits, value]) => BigInt.asIntN(bits, value));
const wordsOf = (values) => new Int32Array(BigInt64Array.from(values).buffer);
const sizes = fc.array(fc.integer({ min: 1, max: 700 }), { minLength: 1 });

/** Calls `step` with consecutive ranges of `total`, whose sizes cycle through `pieces`. */
function inPieces(total, pieces, step) {
  for (let start = 0, turn = 0; start < total; turn++) {
    const end = Math.min(total, start + pieces[turn % pieces.length]);
    step(start, end);
    start = end;
  }
}

/** Stored in tiny uncompressed chunks, so that every run crosses some. */
function inChunks(bytes, pieces) {
  const chunks = [];
  inPieces(bytes.length, pieces, (start, end) => {
    const header = Buffer.alloc(3);
    header.writeUIntLE((end - start) * 2 + 1, 0, 3);
    chunks.push(header, bytes.subarray(start, end));
  });
  return new InStream(Buffer.concat(chunks), {});
}

function decodeIntegers(decoder, count, pieces) {
  const words = new Int32Array(count * 2);
  inPieces(count, pieces, (start, end) => {
    const at = decoder.take(end - start);
    words.set(decoder.words.subarray(at, at + (end - start) * 2), start * 2);
  });
  return new BigInt64Array(words.buffer);
}

/** Repeats, progressions, rises, falls and noise, end to end. */
const integers = fc
  .array(
    fc.tuple(anyWidth(64), fc.oneof(fc.constant(0n), anyWidth(40)), fc.nat(600), fc.oneof(fc.constant(0), fc.nat(53))),
    { maxLength: 5 },
  )
  .map((runs) =>
    runs.flatMap(([first, step, count, noiseBits]) => {
      const random = randomFrom(count);
      return Array.from({ length: count }, (_, at) =>
        BigInt.asIntN(64, first + step * BigInt(at) + BigInt(random(2 ** noiseBits))),
      );
    }),
  );

test('integers come back, however they are cut into batches and chunks', () => {
  const property = fc.property(
    fc.oneof(integers, fc.array(anyWidth(64))),
    fc.boolean(),
    sizes,
    sizes,
    (values, signed, written, read) => {
      const out = heap.copyOf();
      inPieces(values.length, written, (start, end) =>
        kernel.putIntegers(out.address, inHeap(wordsOf(values.slice(start, end))), signed),
      );
      const decoder = new IntegerDecoder(inChunks(out.view(), read), signed, 2);
      expect(`${decodeIntegers(decoder, values.length, read)}`).toBe(`${values}`);
      expect(() => decoder.take(1)).toThrow('fewer values');
    },
  );
  fc.assert(property, RUNS);
});

test('a progression of 12 values is packed, wherever it lies among noise', () => {
  const noise = (count) =>
    Array.from({ length: count }, (_, at) => BigInt.asIntN(64, BigInt(at + 1) ** 41n + 3n ** 39n));
  const progression = Array.from({ length: 12 }, (_, at) => BigInt(at * 3));
  for (let before = 0; before < 30; before++) {
    for (let after = 0; after < 12; after++) {
      const values = [...noise(before), ...progression, ...noise(after)];
      const out = heap.copyOf();
      kernel.putIntegers(out.address, inHeap(wordsOf(values)), false);
      expect(out.view().toString('hex'), `after ${before} values`).toContain('c00b0006');
    }
  }
});

test.each([
  [1, '61ff64', Array.from({ length: 100 }, (_, at) => 100 - at)],
  [1, 'fb020306070b', [2, 3, 6, 7, 11]],
  [2, '0a2710', Array(5).fill(10_000)],
  [2, '5e035ca1ab1edeadbeef', [23_713, 43_806, 57_005, 48_879]],
  [2, 'c609020222424246', [2, 3, 5, 7, 11, 13, 17, 19, 23, 29]],
  [
    2,
    '8e132b2107d01e00147028323c46505a646e78828c96a0aab4befce8',
    [2030, 2000, 2020, 1_000_000, ...Array.from({ length: 16 }, (_, at) => 2040 + at * 10)],
  ],
])("the specification's example for version %i: %s", (version, hex, values) => {
  const decoder = new IntegerDecoder(new InStream(Buffer.from(hex, 'hex')), false, version);
  expect([...decodeIntegers(decoder, values.length, [3])].map(Number)).toEqual(values);
});

test('every bit width unpacks', () => {
  const property = fc.property(
    fc.constantFrom(...BIT_WIDTHS),
    fc.array(anyWidth(64), { size: 'medium' }),
    (width, wide) => {
      const values = wide.map((value) => BigInt.asUintN(width, value));
      const bits = values.map((value) => value.toString(2).padStart(width, '0')).join('');
      const bytes = Buffer.from((bits.match(/.{1,8}/g) ?? []).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2)));
      const words = new Int32Array(values.length * 2);
      expect(unpack(bytes, 0, width, values.length, words, 0)).toBe(bytes.length);
      expect([...new BigUint64Array(words.buffer)]).toEqual(values);
    },
  );
  fc.assert(property, RUNS);
});

test('numbers of 128 bits come back from base 128', () => {
  const property = fc.property(anyWidth(128), (value) => {
    const words = wordsOf([value, value >> 64n]);
    const width = BigInt.asIntN(64, value) === value && value % 2n ? 8 : 16;
    const [out, scales] = [heap.copyOf(), heap.copyOf()];
    kernel.putDecimals(out.address, scales.address, inHeap(words.subarray(0, width / 4)), width, 0);
    const stream = new InStream(out.view());
    const read = new Int32Array(4);
    readVarint(stream, true, read, 0, 4);
    expect([read, stream.position]).toEqual([words, stream.buffer.length]);
  });
  fc.assert(property, RUNS);
});

test('bytes and bits come back', () => {
  const runs = fc.array(fc.tuple(fc.uint8Array({ minLength: 1, maxLength: 3 }), fc.nat(400)), { maxLength: 6 });
  const property = fc.property(runs, fc.boolean(), sizes, (parts, bits, pieces) => {
    const values = Uint8Array.from(
      parts.flatMap(([bytes, times]) =>
        Array(times)
          .fill([...bytes])
          .flat(),
      ),
      (byte) => (bits ? byte & 1 : byte),
    );
    const stream = new BitStream(1, { buffers });
    inPieces(values.length, pieces, (start, end) =>
      bits
        ? stream.put(values.subarray(start, end))
        : kernel.putByteRuns(stream.out.address, inHeap(values.subarray(start, end)), 1),
    );
    const decoder = new ByteDecoder(inChunks(Buffer.concat(stream.take().map((chunk) => chunk.view())), pieces), bits);
    expect(`${values.map(() => decoder.next())}`).toBe(`${values}`);
  });
  fc.assert(property, RUNS);
});

test('a dictionary numbers values as a Map does', () => {
  const property = fc.property(
    fc.array(fc.string({ unit: fc.constantFrom('a', '\0', '商') }), { maxLength: 900, size: 'max' }),
    (texts) => {
      const numbers = new Map([...new Set(texts)].map((text, at) => [text, at]));
      const cells = texts.map((text) => Buffer.from(text));
      const values = heap.copyOf(...cells.flatMap((cell) => [new Uint8Array(Int32Array.of(cell.length).buffer), cell]));
      const out = heap.copyOf();
      kernel.putEntries(out.address, kernel.newDictionary(), values.address, texts.length, false);
      const found = decodeIntegers(new IntegerDecoder(new InStream(out.view()), false, 2), texts.length, [100]);
      expect([...found].map(Number)).toEqual(texts.map((text) => numbers.get(text)));
    },
  );
  fc.assert(property, { ...RUNS, numRuns: 30 });
});

test('a block that does not shrink is stored as it is', async () => {
  const codec = await blockCodec('snappy');
  const random = randomFrom(1);
  const bytes = Buffer.concat([Buffer.alloc(BLOCK_BYTES).map(() => random(256)), Buffer.alloc(BLOCK_BYTES + 1)]);
  const stream = new OutStream(1, { buffers, codec });
  stream.out.put(bytes);
  const chunks = stream.take().map((chunk) => chunk.view());
  expect(chunks[0].length).toBe(BLOCK_BYTES + 3);
  expect(
    new InStream(Buffer.concat(chunks), { codec, blockSize: BLOCK_BYTES }).readAll('', 2 ** 30).equals(bytes),
  ).toBe(true);
});

test.each([
  ['string', (row) => `${row}`.repeat(100_000)],
  ['string', (row) => `${row % 2}`.repeat(400_000)],
  ['array<string>', (row) => `["${`${row}`.repeat(100_000)}"]`],
])('batches stay small when values of %s suddenly grow', async (type, large) => {
  const rows = Array.from({ length: 3040 }, (_, row) => [row % 3 === 0 ? null : row < 3000 ? '["a"]' : large(row)]);
  const read = await readOrc((await writeOrc(`struct<value:${type}>`, rows, { compress: 'lz4' })).bytes);
  expectRows(read.rows, rows);
  expect(read.largestBatch).toBeLessThan(2_000_000);
});
