// A table with every type. Its values are in the form that ApacheOrc.java takes and gives.
import { expect } from 'vitest';

/** A repeatable source of whole numbers below a limit. */
export function randomFrom(seed) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

const random = randomFrom(7);
const digits = (count) => Array.from({ length: count }, () => random(10)).join('');
const signed = (bits) => `${BigInt.asIntN(1 + random(bits), BigInt(digits(21)))}`;
const decimal = (whole, scale) => `${random(2) ? '-' : ''}${BigInt(digits(random(whole))) + 1n}.${digits(scale)}`;
const moment = (from, years) => new Date(Date.UTC(from, 0) + random(years * 365 * 86_400) * 1000).toISOString();
const timestamp = (from, years) =>
  moment(from, years).slice(0, 19).replace('T', ' ') + `.${digits(random(10))}`.replace(/\.?0*$/, '');
const some = (make) => Array.from({ length: random(4) }, (_, at) => make(at));
const maybe = (value) => (random(6) === 0 ? null : value);

/** Each is a type, values for the first rows, and a maker of the rest. */
const COLUMNS = {
  id: ['int', [], (row) => `${row}`],
  flag: ['boolean', [], (row) => maybe(`${row % 3000 < 1500 ? random(2) : 1}`)],
  tiny: ['tinyint', ['-128', '127'], (row) => maybe(row % 900 < 400 ? '5' : signed(8))],
  small: ['smallint', ['-32768', '32767'], () => maybe(signed(16))],
  big: ['bigint', ['-9223372036854775808', '9223372036854775807', '9007199254740993'], () => maybe(signed(64))],
  // Rare large values make Apache's writer patch a run.
  spiky: ['bigint', [], (row) => `${BigInt(random(40) === 0 ? digits(6 + ((row >> 9) % 12)) : random(99)) - 50n}`],
  rising: [
    'bigint',
    [],
    (row) => `${(row % 2048 < 1024 ? 1n : -1n) * (2n ** 60n + BigInt(row * 1000 + random(1000)))}`,
  ],
  ratio: ['float', ['-3.4028235e+38', '1e-45'], () => maybe(`${(random(20_000) - 10_000) / 4}`)],
  weight: ['double', ['-0', '5e-324', '0.125'], () => maybe(`${(random(2e9) - 1e9) / 1024}`)],
  price: ['decimal(12,2)', ['0.00', '100.00', '-0.50', '9999999999.99'], () => maybe(decimal(10, 2))],
  exact: [
    'decimal(38,18)',
    ['1.123456789012345678', `-${'9'.repeat(20)}.${'9'.repeat(18)}`],
    () => maybe(decimal(14, 18)),
  ],
  title: ['string', ['', 'a\nb', '😀'], () => maybe(`商品 ${digits(6 + random(12))}`)],
  status: ['string', [], (row) => maybe(['created', 'paid', '', `已发货 ${row >> 10}`][random(4)])],
  code: ['char(5)', ['商品', 'abcde'], () => maybe(digits(random(3)))],
  label: ['varchar(8)', ['商品商品商品商品'], () => maybe(digits(random(9)))],
  blob: ['binary', ['', 'AP8='], () => maybe(Buffer.from(digits(random(8) * 2), 'hex').toString('base64'))],
  day: ['date', ['0001-01-01', '1582-10-04', '9999-12-31', '1969-12-31'], () => maybe(moment(1900, 200).slice(0, 10))],
  seen: ['timestamp', ['1965-07-08 09:10:11.123', '9999-12-31 23:59:59.999999999'], () => maybe(timestamp(1992, 150))],
  never: ['string', [], () => null],
  tags: ['array<string>', [], () => maybe(some(() => maybe(`"${digits(1)}\\`)))],
  scores: [
    'map<int,array<bigint>>',
    [],
    () => maybe(Object.fromEntries(some((at) => [at, maybe(some(() => signed(50)))]))),
  ],
  owner: [
    'struct<name:string,born:date>',
    [],
    () => maybe({ name: maybe(digits(3)), born: moment(1950, 50).slice(0, 10) }),
  ],
  either: [
    'uniontype<int,string>',
    [],
    () => maybe(random(2) ? { tag: 0, value: signed(32) } : { tag: 1, value: digits(2) }),
  ],
};

export const SAMPLE_TYPE = `struct<${Object.entries(COLUMNS).map(([name, [type]]) => `${name}:${type}`)}>`;
export const SAMPLE_NAMES = Object.keys(COLUMNS);

export const sampleRows = (count) =>
  Array.from({ length: count }, (_, row) => Object.values(COLUMNS).map(([, first, make]) => first[row] ?? make(row)));

const bareNumbers = (json, name) =>
  name === 'scores' ? json.replace(/"(-?\d+)"(?!:)/g, '$1') : json.replace(/("tag":0,"value":)"(.*?)"/, '$1$2');

/** The same rows as cells, in which nested values are JSON text. */
export const asCells = (rows) =>
  rows.map((row) =>
    row.map((value, at) =>
      value && typeof value === 'object' ? bareNumbers(JSON.stringify(value), SAMPLE_NAMES[at]) : value,
    ),
  );

/** Java spells floats in its own way, so they are compared as numbers. */
export const withFloatsParsed = (rows) =>
  rows.map((row) =>
    row.map((value, at) => {
      if (value === null) return null;
      return SAMPLE_NAMES[at] === 'ratio' ? Math.fround(value) : SAMPLE_NAMES[at] === 'weight' ? Number(value) : value;
    }),
  );

/** Quick on many rows, and shows only the first that differs. */
export function expectRows(actual, expected) {
  const at = expected.findIndex((row, index) => JSON.stringify(row) !== JSON.stringify(actual[index]));
  expect(actual.slice(Math.max(0, at), Math.max(0, at) + 1)).toEqual(
    expected.slice(Math.max(0, at), Math.max(0, at) + 1),
  );
  expect(actual.length).toBe(expected.length);
}
