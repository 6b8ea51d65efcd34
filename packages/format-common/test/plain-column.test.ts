import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as cells from '../src/cells/index.js';

const words = new Int32Array(2);
const nanos = new Int32Array(1);
const doubles = new Float64Array(words.buffer);
const stored = () => new BigInt64Array(words.buffer)[0];
const whole = (number) => (Number.isNaN(number) ? undefined : BigInt(number));

/** The text, a NULL and the text again, among cells of another column, and with digits all around. */
function throughKernel(text, form) {
  const data = Buffer.from(`11${text}11`);
  const row = (at) => [0, 1, ...(at === 1 ? [-1, -1] : [2, data.length - 2])];
  const bounds = Int32Array.from(Array.from({ length: 40 }, (_, at) => row(at)).flat());
  const plain = cells.readPlainColumn({ data, bounds, at: 2, stride: 4, count: 40 }, form);
  if (!plain) return undefined;
  expect([plain.count, ...plain.flags.subarray(0, 3)]).toEqual([39, 1, 0, 1]);
  if (form.kind === 'text') return plain.values.subarray(-data.length).toString('hex');
  const last = form.width === 4 ? BigInt(plain.words[38]) : plain.values.readBigInt64LE(38 * 8);
  return form.kind === 'timestamp' ? last * 10n ** BigInt(9 - form.scale) + BigInt(plain.nanos[38]) : last;
}

const pointed = (units, scale) => `${units}`.replace(new RegExp(`(?<=\\d)\\d{${scale}}$`), (part) => `.${part}`);
const sized = (digits) =>
  fc.integer({ min: 1, max: digits }).chain((count) => fc.bigInt(1n - 10n ** BigInt(count), 10n ** BigInt(count) - 1n));
const moments = fc
  .date({ min: new Date('0001-01-01Z'), max: new Date('9999-12-31Z'), noInvalidDate: true })
  .map((date) => date.toISOString().replace('T', ' ').slice(0, 19));
const timestamps = fc.tuple(moments, fc.stringMatching(/^(\.\d{1,9})?$/)).map((parts) => parts.join(''));

const parseInteger = (least, most) => (data) =>
  cells.parseInt64(data, 0, data.length, words, 0) && stored() >= least && stored() <= most ? stored() : undefined;
function parseTimestamp(data) {
  const seconds = whole(cells.parseTimestamp(data, 0, data.length, nanos, 0));
  return seconds === undefined ? undefined : seconds * 10n ** 9n + BigInt(nanos[0]);
}

const CASES = [
  ['bigint', cells.integerForm(64), fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n), parseInteger(-(2n ** 63n), 2n ** 63n)],
  ['smallint', cells.integerForm(16, false, 4), fc.integer({ min: -32768, max: 32767 }), parseInteger(-32768n, 32767n)],
  ['unsigned tinyint', cells.integerForm(8, true, 4), fc.nat(255), parseInteger(0n, 255n)],
  [
    'decimal(18,4)',
    cells.decimalForm(18, 4),
    fc.tuple(sized(14), fc.integer({ min: 1, max: 4 })).map(([units, scale]) => pointed(units, scale)),
    (data) => (cells.parseDecimal(data, 0, data.length, 18, 4, words, 0, 2) ? stored() : undefined),
  ],
  [
    'double',
    { kind: 'double' },
    fc.tuple(sized(15), fc.integer({ min: 1, max: 14 })).map(([units, scale]) => pointed(units, scale)),
    (data) => (cells.parseFloatInto(data, 0, data.length, doubles, 0) ? stored() : undefined),
  ],
  [
    'date',
    { kind: 'date', width: 4 },
    moments.map((text) => text.slice(0, 10)),
    (data) => whole(cells.parseDate(data, 0, data.length)),
  ],
  ['timestamp in seconds', { kind: 'timestamp', scale: 0 }, timestamps, parseTimestamp],
  ['timestamp in microseconds', { kind: 'timestamp', scale: 6 }, timestamps, parseTimestamp],
];

test.each(CASES)('%s: the kernel takes usual cells, and never differs from the parser', (_, form, usual, parse) => {
  const edit = fc.tuple(fc.nat(30), fc.nat(1), fc.constantFrom('', ...'0123456789.-+: /e;é'));
  const property = fc.property(usual, fc.array(edit, { minLength: 1, maxLength: 3 }), (value, edits) => {
    let text = `${value}`;
    expect(throughKernel(text, form) ?? 'left').toBe(parse(Buffer.from(text)));
    for (const [position, removed, added] of edits) {
      const at = position % (text.length + 1);
      text = text.slice(0, at) + added + text.slice(at + removed);
      expect([undefined, parse(Buffer.from(text))]).toContain(throughKernel(text, form));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
});

test('the kernel knows the end of every month, in leap years and others', () => {
  const two = (number) => `${number}`.padStart(2, '0');
  for (const year of ['0000', '0001', '1900', '2000', '2023', '2024']) {
    for (let month = 0; month <= 13; month++) {
      for (const day of [0, 1, 28, 29, 30, 31, 32]) {
        const text = `${year}-${two(month)}-${two(day)}`;
        const date = new Date(`${text}T00:00Z`);
        const isReal = year !== '0000' && date.getUTCDate() === day;
        expect(throughKernel(text, { kind: 'date' }), text).toBe(isReal ? BigInt(date / 86_400_000) : undefined);
      }
    }
  }
});

test('numbers one past a limit, or long enough to wrap, are left to the parser', () => {
  const texts = ['9223372036854775808', '-9223372036854775809', '18446744073709551617', '', '-'];
  expect(texts.map((text) => throughKernel(text, cells.integerForm(64)))).toEqual(texts.map(() => undefined));
  expect(throughKernel('100.00', cells.decimalForm(4, 2))).toBeUndefined();
  expect(throughKernel('-0', { kind: 'double' })).toBe(-(2n ** 63n));
});

test('text follows its length, and shared cells that outgrow the memory are left', () => {
  const property = fc.property(fc.string({ unit: 'grapheme', maxLength: 40 }), (text) => {
    const length = Buffer.alloc(4);
    length.writeInt32LE(Buffer.byteLength(text));
    expect(throughKernel(text, { kind: 'text' })).toBe(Buffer.concat([length, Buffer.from(text)]).toString('hex'));
  });
  fc.assert(property, { seed: 1 });
  expect(throughKernel('x'.repeat(200_000), { kind: 'text' })).toBeUndefined();
});
