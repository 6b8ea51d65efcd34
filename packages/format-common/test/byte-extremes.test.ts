import fc from 'fast-check';
import { expect, test } from 'vitest';
import { byteExtremes } from '../src/cells/byte-extremes.js';

const bytes = (maxLength: number) => fc.array(fc.constantFrom(0, 1, 0x61, 0x7f, 0x80, 0xff), { maxLength });

test('the extremes are those of a sort, whatever prefix the values share', () => {
  const tails = fc.array(fc.tuple(fc.nat(12), bytes(10)), { minLength: 1, maxLength: 60, size: 'max' });
  const check = fc.property(bytes(13), tails, fc.boolean(), fc.boolean(), (prefix, rest, signed, paired) => {
    const values = rest.map(([kind, tail]) => Buffer.from(kind === 0 ? tail : [...prefix, ...tail]));
    const gap = paired ? 0 : 4;
    const data = Buffer.concat(values.flatMap((value) => [Buffer.alloc(gap), value]));
    const ends = [0];
    for (const { length } of values) ends.push(ends.at(-1) + gap + length);
    const bounds = Int32Array.from(paired ? values.flatMap((_, at) => ends.slice(at, at + 2)) : ends);
    const view = new DataView(data.buffer, data.byteOffset, data.length);
    const found = byteExtremes({ view, bounds, count: values.length, stride: paired ? 2 : 1, gap, signed });

    const keyOf = (value: Buffer) => value.map((byte, at) => (signed && at === 0 ? byte ^ 0x80 : byte));
    const sorted = values.toSorted((a, b) => Buffer.compare(keyOf(a), keyOf(b)));
    expect(found.map((at) => values[at])).toEqual([sorted[0], sorted.at(-1)]);
  });
  fc.assert(check, { seed: 1, numRuns: 2000 });
});
