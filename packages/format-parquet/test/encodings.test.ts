import { ByteCursor, ColumnBuffers, dataView } from '@datax/format-common';
import fc from 'fast-check';
import { readRleBitPackedHybrid } from 'hyparquet/src/encoding.js';
import { expect, test } from 'vitest';
import { decodeHybrid } from '../src/encodings/hybrid.js';
import { writeHeaps } from '../src/write/kernel.js';

const buffers = new ColumnBuffers(writeHeaps);
const { heap } = buffers;
const runs = fc.array(fc.tuple(fc.nat(), fc.constantFrom(1, 1, 1, 7, 30)), { minLength: 1, maxLength: 60 });

function expectHybrid(bytes, width, values) {
  expect(`${decodeHybrid(new ByteCursor(bytes, 'a page'), width, new Int32Array(values.length))}`).toBe(`${values}`);
  const theirs = new Int32Array(values.length);
  readRleBitPackedHybrid({ view: dataView(bytes), offset: 0 }, width, theirs, bytes.length);
  expect(`${theirs}`).toBe(`${values}`);
}

test('levels of every width read back, here and in hyparquet', () => {
  const property = fc.property(fc.integer({ min: 1, max: 8 }), runs, (width, pairs) => {
    const values = Uint8Array.from(pairs.flatMap(([value, count]) => Array(count).fill(value % 2 ** width)));
    const out = heap.copyOf();
    heap.kernel.putLevels(out.address, heap.copyOf(values).address, width);
    expect(out.view().readInt32LE()).toBe(out.length - 4);
    expectHybrid(out.view().subarray(4), width, values);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('indexes of every width number values as a Map does', () => {
  const column = buffers.create({ kind: 'integer', width: 4 }, () => false);
  const dictionary = heap.kernel.newDictionary();
  const property = fc.property(fc.integer({ min: 1, max: 15 }), runs, (width, pairs) => {
    const size = 2 ** width - (pairs.length % 2 ** (width - 1));
    const picked = pairs.flatMap(([value, count]) => Array(count).fill(value % size));
    const indexes = [...Array(size).keys(), ...picked];
    column.values.set(Int32Array.from(indexes, (index) => index * -65_536));
    column.count = indexes.length;
    const out = heap.copyOf();
    heap.kernel.clearDictionary(dictionary);
    expect(heap.kernel.putIndexes(out.address, column.address, dictionary, 10_000)).toBe(1);
    expect(out.view()[0]).toBe(width);
    expectHybrid(out.view().subarray(1), width, indexes);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
