import fc from 'fast-check';
import { expect, test } from 'vitest';
import { code } from '../../format-orc/src/write-kernel.wasm.js';
import * as cells from '../src/index.js';

const pool = new cells.HeapPool(code);
const words = new Int32Array(4);
const nanos = new Int32Array(1);
const whole = (number) => (Number.isNaN(number) ? undefined : BigInt(number));
const signed = (bytes) => BigInt.asIntN(bytes.length * 8, BigInt(`0x${Buffer.from(bytes).reverse().toString('hex')}`));
const stored = (width = 8) => signed(new Uint8Array(words.buffer, 0, width));

/** Gives a function that stores the text, a NULL and the text again, beside another column and with digits around. */
function kernelFor(form) {
  const buffers = new cells.ColumnBuffers(pool);
  const column = buffers.create(form, () => false, 1);
  return (text) => {
    const data = Buffer.from(`11${text}11`);
    const bounds = Int32Array.of(0, 1, 2, data.length - 2, 0, 1, -1, -1, 0, 1, 2, data.length - 2);
    column.clear();
    buffers.addRows({ data, bounds, rowCount: 3, schema: [{}, {}] });
    const values = Buffer.from(column.values.view());
    const isStored = Number(values.length > 0);
    const [first, second] = [values.subarray(0, values.length / 2), values.subarray(values.length / 2)];
    if (`${[column.count, ...column.levels.view()]}` !== `${[2 * isStored, isStored, 0, isStored]}`)
      return 'bad levels';
    if (!first.equals(second)) return 'spoilt';
    if (!isStored) return undefined;
    return form.width === 0 ? first : signed(form.kind === 'bigEndian' ? first.reverse() : first);
  };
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
const parseDecimal = (precision, scale) => (data) =>
  cells.parseDecimal(data, 0, data.length, precision, scale, words, 0, 4) ? stored(16) : undefined;
const parseFloats = (floats) => (data) =>
  cells.parseFloatInto(data, 0, data.length, floats, 0) ? stored(floats.BYTES_PER_ELEMENT) : undefined;
const parseTimestamp = (store) => (data) => {
  const seconds = whole(cells.parseTimestamp(data, 0, data.length, nanos, 0));
  return seconds === undefined ? undefined : store(seconds, BigInt(nanos[0]));
};
function int96(seconds, nanos) {
  const julian = seconds - 3600n + 2_440_588n * 86_400n;
  return ((julian / 86_400n) << 64n) + (julian % 86_400n) * 10n ** 9n + nanos;
}
const decimals = (digits, scale) =>
  fc.tuple(sized(digits), fc.integer({ min: 1, max: scale })).map(([units, point]) => pointed(units, point));
const bigEndian = (...form) => ({ ...cells.decimalForm(...form), kind: 'bigEndian' });

const CASES = [
  ['bigint', cells.integerForm(64), fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n), parseInteger(-(2n ** 63n), 2n ** 63n)],
  ['integers of each length', cells.integerForm(64), sized(18), parseInteger(-(2n ** 63n), 2n ** 63n)],
  ['smallint', cells.integerForm(16, false, 4), fc.integer({ min: -32768, max: 32767 }), parseInteger(-32768n, 32767n)],
  ['unsigned tinyint', cells.integerForm(8, true, 4), fc.nat(255), parseInteger(0n, 255n)],
  ['decimal(18,4)', cells.decimalForm(18, 4, 8), decimals(14, 4), parseDecimal(18, 4)],
  ['decimal(38,10)', cells.decimalForm(38, 10, 16), decimals(8, 10), parseDecimal(38, 10)],
  ['decimal(12,2), high byte first', bigEndian(12, 2, 6), decimals(10, 2), parseDecimal(12, 2)],
  ['decimal(38,2), high byte first', bigEndian(38, 2, 19), decimals(16, 2), parseDecimal(38, 2)],
  ['double', { kind: 'float', width: 8 }, decimals(15, 14), parseFloats(new Float64Array(words.buffer))],
  ['float', { kind: 'float', width: 4 }, decimals(15, 14), parseFloats(new Float32Array(words.buffer))],
  [
    'date',
    { kind: 'date', width: 4 },
    moments.map((text) => text.slice(0, 10)),
    (data) => whole(cells.parseDate(data, 0, data.length)),
  ],
  [
    'microseconds',
    { kind: 'ticks', width: 8, scale: 6 },
    timestamps.map((text) => text.slice(0, 26)),
    parseTimestamp((seconds, nanos) => (nanos % 1000n ? undefined : seconds * 10n ** 6n + nanos / 1000n)),
  ],
  [
    'nanoseconds',
    { kind: 'ticks', width: 8, scale: 9 },
    timestamps.map((text) => `2024${text.slice(4)}`),
    parseTimestamp((seconds, nanos) => seconds * 10n ** 9n + nanos),
  ],
  ['INT96', { kind: 'int96', width: 12, scale: 9, zoneOffset: 3600 }, timestamps, parseTimestamp(int96)],
  [
    'seconds and nanoseconds',
    { kind: 'secondsAndNanos', width: 12, scale: 9 },
    timestamps.filter((text) => !text.startsWith('1969-12-31 23:59:59')),
    parseTimestamp((seconds, nanos) => (nanos << 64n) + BigInt.asUintN(64, seconds)),
  ],
];

test('a number that is halfway between two floats only as a double is left to the parser', () => {
  const text = '1.990870177745819';
  expect(kernelFor({ kind: 'float', width: 4 })(text)).toBeUndefined();
  expect(parseFloats(new Float32Array(words.buffer))(Buffer.from(text))).toBe(0x3ffed4d5n);
});

test.each(CASES)('%s: the kernel takes usual cells, and never differs from the parser', (_, form, usual, parse) => {
  const throughKernel = kernelFor(form);
  const edit = fc.tuple(fc.nat(30), fc.nat(1), fc.constantFrom('', ...'0123456789.-+: /e;é'));
  const property = fc.property(usual, fc.array(edit, { minLength: 1, maxLength: 3 }), (value, edits) => {
    let text = `${value}`;
    expect(throughKernel(text) ?? 'left').toBe(parse(Buffer.from(text)));
    for (const [position, removed, added] of edits) {
      const at = position % (text.length + 1);
      text = text.slice(0, at) + added + text.slice(at + removed);
      expect([undefined, parse(Buffer.from(text))]).toContain(throughKernel(text));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('the kernel knows the end of every month, in leap years and others', () => {
  const throughKernel = kernelFor({ kind: 'date', width: 8 });
  const two = (number) => `${number}`.padStart(2, '0');
  for (const year of ['0000', '0001', '1900', '2000', '2023', '2024']) {
    for (let month = 0; month <= 13; month++) {
      for (const day of [0, 1, 28, 29, 30, 31, 32]) {
        const text = `${year}-${two(month)}-${two(day)}`;
        const date = new Date(`${text}T00:00Z`);
        const isReal = year !== '0000' && date.getUTCDate() === day;
        expect(throughKernel(text), text).toBe(isReal ? BigInt(date / 86_400_000) : undefined);
      }
    }
  }
});

test('numbers one past a limit, or long enough to wrap, are left to the parser', () => {
  const texts = ['9223372036854775808', '-9223372036854775809', '18446744073709551617', '', '-'];
  expect(texts.map(kernelFor(cells.integerForm(64)))).toEqual(texts.map(() => undefined));
  expect(kernelFor(cells.decimalForm(4, 2, 8))('100.00')).toBeUndefined();
  expect(kernelFor(cells.decimalForm(38, 18, 16))('18.446744073709551617')).toBeUndefined();
  const double = kernelFor({ kind: 'float', width: 8 });
  expect([double('-0'), double('9.007199254740993')]).toEqual([-(2n ** 63n), undefined]);
});

const withLength = (bytes) => Buffer.concat([new Uint8Array(Int32Array.of(bytes.length).buffer), bytes]);

test.each([
  [{ kind: 'text' }, (text) => text],
  [{ kind: 'text', maxCharacters: 20 }, (text, count) => (count > 20 ? undefined : text)],
  [
    { kind: 'paddedText', maxCharacters: 20 },
    (text, count) => (count > 20 ? undefined : text + ' '.repeat(20 - count)),
  ],
])('%j follows its length', (form, expected) => {
  const throughKernel = kernelFor({ ...form, width: 0 });
  const property = fc.property(
    fc.string({ unit: 'binary', maxLength: 30 }),
    fc.constantFrom(1, 1, 40),
    (part, times) => {
      const text = part.repeat(times);
      const kept = expected(text, [...text].length);
      expect(throughKernel(text)?.toString('hex')).toBe(
        kept === undefined ? kept : withLength(Buffer.from(kept)).toString('hex'),
      );
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

const littleEndian = (width) => (value) =>
  Buffer.from(BigInt64Array.of(BigInt(value), BigInt(value) >> 64n).buffer, 0, width);
const bytesOf = (Floats) => (value) => Buffer.from(Floats.of(value).buffer);
const byNumber = (a, b) => (a < b ? -1 : a > b ? 1 : Object.is(b, -0) - Object.is(a, -0));
const alike = fc
  .tuple(fc.constantFrom(0, 7, 8, 13), fc.array(fc.constantFrom(0, 1, 127, 128, 255), { maxLength: 9 }))
  .map(([shared, rest]) => Buffer.from([...Buffer.alloc(shared, 1), ...rest]));

test.each([
  ['integer', 4, fc.integer(), littleEndian(4), byNumber],
  ['integer', 8, sized(18), littleEndian(8), byNumber],
  ['integer', 16, sized(22), littleEndian(16), byNumber],
  ['float', 4, fc.float(), bytesOf(Float32Array), byNumber],
  ['float', 8, fc.double(), bytesOf(Float64Array), byNumber],
  ['bigEndian', 11, sized(22), (value) => littleEndian(11)(value).reverse(), byNumber],
  [
    'secondsAndNanos',
    12,
    fc.tuple(fc.integer({ min: -2, max: 2 }), fc.nat(999_999_999)),
    ([seconds, nanos]) => Buffer.concat([littleEndian(8)(seconds), littleEndian(4)(nanos)]),
    (a, b) => a[0] - b[0] || a[1] - b[1],
  ],
  ['bytes', 0, alike, withLength, Buffer.compare],
])('the extremes of %s values of %i bytes are those of a sort', (order, width, value, store, compare) => {
  const buffers = new cells.ColumnBuffers(pool);
  const property = fc.property(fc.array(value, { maxLength: 40, size: 'max' }), (values) => {
    const sorted = values.filter((one) => !Number.isNaN(one)).sort(compare);
    expect(buffers.extremesOf(buffers.heap.copyOf(...values.map(store)), order, width)).toEqual({
      range: sorted.length > 0 ? [store(sorted[0]), store(sorted.at(-1))] : [],
      hasNaN: sorted.length < values.length,
    });
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a copy of a view is whole although it grows the memory, and a closed heap takes no more calls', () => {
  const { heap } = new cells.ColumnBuffers(new cells.HeapPool(code));
  let bytes = heap.copyOf(Buffer.from('abc'));
  for (let turn = 0; turn < 20; turn++) bytes = heap.copyOf(bytes.view(), bytes.view());
  expect(`${bytes.view()}` === 'abc'.repeat(2 ** 20)).toBe(true);
  heap.close();
  expect(() => bytes.putByte(1)).toThrow(TypeError);
});

test.each([false, true])('pieces of any size reach a file whole, where copies is %s', async (copies) => {
  const { heap } = new cells.ColumnBuffers(pool);
  const writes = [];
  const output = new cells.GroupOutput({
    copies,
    write: async (bytes) => writes.push(copies ? Buffer.from(bytes) : bytes),
  });
  const pieces = [0, 5, 2 ** 20 - 5, 0, 3_000_000, 1, 70_000].map((size, at) => Buffer.alloc(size, `${at}.${size}`));
  await output.write(pieces.map((piece, at) => (at % 2 ? piece : heap.copyOf(piece))));
  await output.write(pieces.slice(0, 2));
  const expected = Buffer.concat([...pieces, ...pieces.slice(0, 2)]);
  expect([Buffer.concat(writes).equals(expected), output.position]).toEqual([true, expected.length]);
});
