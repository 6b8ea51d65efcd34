import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BatchBuilder } from '../src/plugin/batch/batch-builder.js';
import type { Column, LogicalType } from '../src/plugin/batch/schema.js';
import {
  floatRounds,
  isPlainNumber,
  nearestFloat32,
  plainDecimal,
  shortestFloat32,
} from '../src/plugin/number-text.js';
import { castBatch, castBetween } from '../src/plugin/values/casts.js';
import { type ColumnSettings, defaultColumnSettings } from '../src/plugin/values/column-settings.js';
import { javaPattern, wholeMatchPattern } from '../src/plugin/values/java-pattern.js';

const seeded = { seed: 20_240_131, numRuns: 2000 };
const DIRTY = 'a dirty row';

function cast(from: LogicalType, to: LogicalType, cell: string | Buffer, settings: Partial<ColumnSettings> = {}) {
  const source: Column = { name: 'a', type: from };
  const target: Column = { name: 'b', type: to };
  const builder = new BatchBuilder([source]);
  builder.addRow([cell]);
  const casts = [castBetween(source, target, { ...defaultColumnSettings, ...settings })];
  const result = castBatch(builder.take(), [target], casts, { reject() {}, tally() {} });
  if (result.rowCount === 0) return DIRTY;
  return to === 'bytes' ? result.bytes(0, 0)?.toString('hex') : result.text(0, 0);
}

test.each<[LogicalType, LogicalType, string, string | null]>([
  ['string', 'integer', '18446744073709551616', '18446744073709551616'],
  ['string', 'integer', '+007', '7'],
  ['string', 'integer', '-0.9', '0'],
  ['string', 'integer', '1.5e3', '1500'],
  ['string', 'integer', '1,234', DIRTY],
  ['string', 'integer', '', DIRTY],
  ['float', 'integer', 'NaN', DIRTY],
  ['float', 'decimal', '1e-7', '0.0000001'],
  ['string', 'decimal', '1.10', '1.10'],
  ['string', 'decimal', '1e999999999', DIRTY],
  ['string', 'float', '1e300', '1e300'],
  ['string', 'float', '-Infinity', '-Infinity'],
  ['string', 'boolean', 'TRUE', '1'],
  ['string', 'boolean', 'perhaps', DIRTY],
  ['integer', 'boolean', '-20', '1'],
  ['boolean', 'string', '0', 'false'],
  ['string', 'date', '20240229', '2024-02-29'],
  ['string', 'date', '2023-02-29', DIRTY],
  ['string', 'datetime', '2024-01-31', '2024-01-31 00:00:00'],
  ['string', 'datetime', '2024-1-3 8:00:00.000010', '2024-01-03 08:00:00.000010'],
  ['string', 'datetime', '2024-01-31T00:00:00Z', '2024-01-31 08:00:00'],
  ['string', 'datetime', '2024-01-31 08:00:00 or so', DIRTY],
  ['string', 'time', '-838:59:59', '-838:59:59'],
  ['datetime', 'instant', '2024-01-01 07:59:59.999999', '2023-12-31 23:59:59.999999'],
  ['instant', 'date', '2023-12-31 16:00:00', '2024-01-01'],
  ['instant', 'string', '2023-12-31 16:00:00.50', '2024-01-01 00:00:00.50'],
  ['datetime', 'string', '2021-03-04 05:06:07.000010', '2021-03-04 05:06:07.000010'],
  ['integer', 'instant', '-1', '1969-12-31 23:59:59.999'],
  ['datetime', 'integer', '1970-01-01 08:00:01.5', '1500'],
  ['date', 'datetime', '0000-00-00', '0000-00-00 00:00:00'],
  ['date', 'integer', '0000-00-00', null],
])('%s to %s: %s', (from, to, cell, expected) => {
  expect(cast(from, to, cell)).toBe(expected);
});

test("the job's formats, zone and encoding are obeyed", () => {
  expect(cast('string', 'date', '2024-02-01', { dateFormat: 'yyyy-dd-MM' })).toBe('2024-01-02');
  expect(cast('date', 'string', '2024-02-01', { dateFormat: 'yyyy年M月d日' })).toBe('2024年2月1日');
  expect(cast('instant', 'datetime', '2024-07-01 12:00:00', { timeZone: 'America/Chicago' })).toBe(
    '2024-07-01 07:00:00',
  );
  expect(cast('string', 'bytes', '中', { encoding: 'GBK' })).toBe('d6d0');
  expect(cast('bytes', 'string', Buffer.from('d6d0', 'hex'), { encoding: 'GBK' })).toBe('中');
});

test('text that an encoding cannot carry is dirty, never a question mark', () => {
  expect(cast('string', 'bytes', '🙂', { encoding: 'GBK' })).toBe(DIRTY);
  expect(cast('bytes', 'string', Buffer.from('d6', 'hex'), { encoding: 'GBK' })).toBe(DIRTY);
  expect(cast('bytes', 'string', Buffer.from('d6d0', 'hex'))).toBe(DIRTY);
});

test('types with no cast between them are an error of the job', () => {
  expect(() => cast('bytes', 'date', 'x')).toThrow('column a is bytes, which cannot become the date of b');
});

test('a row with two bad cells is rejected once, with the column and the value', () => {
  const texts: Column[] = ['a', 'b'].map((name) => ({ name, type: 'string' }));
  const integers = texts.map((column): Column => ({ ...column, type: 'integer' }));
  const builder = new BatchBuilder(texts);
  builder.addRow(['x', 'y']);
  builder.addRow(['01', null]);
  const rejects: unknown[] = [];
  const casts = texts.map((column, at) => castBetween(column, integers[at], defaultColumnSettings));
  const task = { reject: (_: unknown, row: number, reason: string) => rejects.push([row, reason]), tally() {} };
  expect([...castBatch(builder.take(), integers, casts, task).rows()]).toEqual([[1n, null]]);
  expect(rejects).toEqual([[0, 'column a: "x" is not a number']]);
});

test('a plain time crosses a zone as it does when it is parsed, also where the clocks change', () => {
  const changes = ['2024-03-10T07:00', '2024-11-03T06:00', '1991-04-13T18:00', '2011-12-30T10:00', '2024-02-29T23:59'];
  const property = fc.property(
    fc.constantFrom('UTC', 'Etc/UTC', 'GMT+8', 'America/New_York', 'Asia/Shanghai', 'Pacific/Apia'),
    fc.constantFrom<[LogicalType, LogicalType]>(
      ['datetime', 'instant'],
      ['instant', 'datetime'],
      ['instant', 'string'],
    ),
    fc.constantFrom(...changes),
    fc.integer({ min: -60, max: 60 }),
    fc.constantFrom('', '.000', '.250', '.123456789'),
    fc.boolean(),
    (timeZone, [from, to], change, steps, fraction, allowRounding) => {
      const withT = new Date(Date.parse(`${change}Z`) + steps * 899_000).toISOString().slice(0, 19) + fraction;
      const settings = { timeZone, allowRounding };
      expect(cast(from, to, withT.replace('T', ' '), settings)).toBe(cast(from, to, withT, settings));
    },
  );
  fc.assert(property, seeded);
});

describe('numbers', () => {
  test('plainDecimal keeps the value of any double, with no exponent', () => {
    const property = fc.property(fc.double({ noNaN: true, noDefaultInfinity: true }), (value) => {
      const plain = plainDecimal(value.toExponential());
      expect(plain).toMatch(/^-?(0|[1-9]\d*)(\.\d+)?$/);
      expect(Number(plain)).toBe(value + 0);
    });
    fc.assert(property, seeded);
  });

  test('isPlainNumber passes only what plainDecimal would leave as it is', () => {
    const text = fc.string({ unit: fc.constantFrom(...'-+.e0019'), maxLength: 5 });
    const property = fc.property(text, fc.boolean(), (cell, fraction) => {
      const passes = isPlainNumber(Buffer.from(`1${cell}1`), 1, cell.length + 1, fraction);
      // Minus zero with a fraction is a value of its own to a float.
      const expected = (plainDecimal(cell) === cell || /^-0\.0+$/.test(cell)) && (fraction || !cell.includes('.'));
      expect(passes, cell).toBe(expected);
    });
    fc.assert(property, seeded);
  });

  test.each([
    ['7.038531e-26', 7.038530691851209e-26],
    ['-7.038531e-26', -7.038530691851209e-26],
    ['1.0000000596046448', 1 + 2 ** -23],
    ['1.000000059604644775390625', 1],
    ['1.0000001788139343', 1 + 2 ** -23],
    ['16777217', 16777216],
    ['1e39', Infinity],
    ['-0', -0],
    ['NaN', Number.NaN],
  ])('the 32-bit float nearest to %s is %d', (text, value) => expect(nearestFloat32(text)).toBe(value));

  test('a float is not rounded as any program prints it', () => {
    const held = ['-7816.6562', '-7816.6563', '1.2621775e-29', '7.038531e-26', '0.100', '0', '1e39'];
    const rounded = ['7816.6561', '7816.6564', '16777217', '1e-46', '0.123456789'];
    expect([...held, ...rounded].filter((text) => floatRounds(text, 32))).toEqual(rounded);
    const doubles = ['1.0000000000000002e+15', '5.684341886080802e-14', '9007199254740993'];
    expect(doubles.filter((text) => floatRounds(text, 64))).toEqual(['9007199254740993']);
  });

  test('shortestFloat32 reads back the same, and one digit fewer would not', () => {
    const property = fc.property(fc.float({ noNaN: true, noDefaultInfinity: true }), (value) => {
      const text = shortestFloat32(value);
      expect(Math.fround(Number(text))).toBe(value);
      const digits = Number(text)
        .toExponential()
        .replace(/e.*|\D/g, '').length;
      if (digits > 1) expect(Math.fround(Number(value.toPrecision(digits - 1)))).not.toBe(value);
    });
    fc.assert(property, seeded);
  });
});

describe("Java's regular expressions", () => {
  test.each([
    ['\\p{Alpha}+\\d', 'ab1', 'éb1'],
    ['\\Qa.b\\E', 'a.b', 'axb'],
    ['(?i)abc', 'ABC', 'abcd'],
    ['a|b', 'b', 'ab'],
    ['[\\w-.]+\\@x', 'a-b.c@x', 'a,b@x'],
    ['\\p{IsHan}+', '订单', 'order'],
    ['\\s', '\t', '\u00a0'],
    ['.', '🙂', '\u0085'],
    ['(?m)a$', 'a', 'a\nb'],
    ['a$\n', 'a\n', 'a\n\n'],
    ['.\\b.', '单 ', '单a'],
    ['\\001', '\u0001', '1'],
  ])('%s', (pattern, matching, other) => {
    expect([matching, other].map((text) => wholeMatchPattern(pattern).test(text))).toEqual([true, false]);
  });

  test.each(['[a-z&&[^b]]', 'a++', '(?>a)'])('%s is refused, not read as something else', (pattern) => {
    expect(() => javaPattern(pattern)).toThrow(SyntaxError);
  });
});

test.each(['GMT+8', '-11:30', 'America/New_York'])('a plain instant shows in %s as any other does', (timeZone) => {
  const dates = fc.date({ min: new Date('0001-01-01'), max: new Date('9999-12-31T23:59:59Z'), noInvalidDate: true });
  fc.assert(
    fc.property(dates, fc.constantFrom<LogicalType>('string', 'datetime'), (date, to) => {
      const iso = date.toISOString();
      const plain = iso.replace('T', ' ').replace('Z', '');
      expect(cast('instant', to, plain, { timeZone })).toBe(cast('instant', to, iso, { timeZone }));
    }),
    { ...seeded, numRuns: 300 },
  );
});
