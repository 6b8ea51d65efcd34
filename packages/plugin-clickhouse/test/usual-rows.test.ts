import { BatchBuilder, ByteWriter } from '@datax/core/plugin';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rowsEncoder } from '../src/rows.js';
import { parseType } from '../src/types.js';
import { usualRows } from '../src/usual-rows.js';

const DAYS = {
  Date: [0, 65_535],
  DateTime: [0, 49_672],
  Date32: [-25_567, 120_529],
  DateTime64: [-719_162, 2_932_896],
};

const number = fc.oneof(
  fc.stringMatching(/^-?\d{1,4}(\.\d{1,3})?$/),
  fc.stringMatching(/^-?\d{1,21}(\.\d{1,19})?$/),
  fc
    .tuple(fc.constantFrom(7, 8, 31, 32, 63, 64), fc.bigInt(-1n, 1n), fc.constantFrom('', '-'))
    .map(([bits, near, sign]) => `${sign}${2n ** BigInt(bits) + near}`),
  fc.string({ unit: fc.constantFrom(...'-+.e019x'), maxLength: 5 }),
);
const time = fc
  .tuple(
    fc.date({ min: new Date('1600-01-01'), max: new Date('2400-01-01'), noInvalidDate: true }),
    fc.constantFrom(10, 19, 20, 22, 26, 29, 30),
    fc.nat(200),
  )
  .map(([date, length, spoilt]) => {
    const text = `${date.toISOString().replace('T', ' ').slice(0, 23)}0040009`.slice(0, length);
    return spoilt < length ? `${text.slice(0, spoilt)}9${text.slice(spoilt + 1)}` : text;
  });

test.each([
  ...['Int8', 'UInt8', 'Int32', 'UInt32', 'Int64', 'UInt64', 'Int128', 'Bool', 'Float64'].map((type) => [type, number]),
  ...['Decimal(5, 2)', 'Decimal(18, 4)', 'Decimal(38, 18)', 'Nullable(Int16)'].map((type) => [type, number]),
  ...['Date', 'Date32', 'DateTime', 'DateTime64(3)', 'Nullable(DateTime64(9))'].map((type) => [type, time]),
  ['Nullable(String)', fc.string({ unit: 'grapheme', maxLength: 200, size: 'max' })],
])('the quick way writes and refuses what the plain one does: %s', (declared, cell) => {
  const types = [parseType('String'), parseType(declared)];
  const schema = ['a', 'b'].map((name) => ({ name, type: 'string' }));
  const usual = usualRows(types, DAYS);
  let quickRows = 0;
  const counted = (batch, row, out) => {
    const next = usual(batch, row, out);
    quickRows += next - row;
    return next;
  };
  const property = fc.property(fc.array(fc.option(cell, { freq: 20 }), { minLength: 30, maxLength: 60 }), (cells) => {
    const builder = new BatchBuilder(schema);
    for (const text of cells) builder.addRow(['first', text]);
    const batch = builder.take();
    const [quick, plain] = [counted, undefined].map((way) => {
      const out = new ByteWriter();
      return [rowsEncoder(schema, types, DAYS, way)([batch, batch.slice(3, 9)], out), out.view().toString('hex')];
    });
    expect(quick).toEqual(plain);
  });
  fc.assert(property, { seed: 18, numRuns: 30 });
  expect(quickRows).toBeGreaterThan(0);
});
