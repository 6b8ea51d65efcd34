import { ByteWriter, epochDay, shortestFloat32 } from '@datax/core/plugin';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as cells from '../src/cells/index.js';

const check = (property) => fc.assert(property, { seed: 4, numRuns: 2000 });
const cell = (text) => [Buffer.from(`9${text}9`), 1, Buffer.byteLength(text) + 1] as const;
const toWords = (value, count) =>
  Int32Array.from({ length: count }, (_, at) => Number(BigInt.asIntN(32, value >> BigInt(32 * at))));
const digits = (most) =>
  fc.string({ unit: fc.constantFrom(...'01234567899995'), minLength: 1, maxLength: most, size: 'max' });
const signedBits = (most) =>
  fc.integer({ min: 1, max: most - 1 }).chain((bits) => fc.bigInt(-(1n << BigInt(bits)), (1n << BigInt(bits)) - 1n));

function printed(put, ...values) {
  const out = new ByteWriter(1);
  put(out, ...values);
  return out.view().toString();
}

function scaledText(value, scale) {
  const text = `${value < 0n ? -value : value}`.padStart(scale + 1, '0');
  return (value < 0n ? '-' : '') + (scale ? `${text.slice(0, -scale)}.${text.slice(-scale)}` : text);
}

test('integers of every width print as BigInt does', () => {
  check(
    fc.property(signedBits(64), signedBits(256), fc.nat(38), (long, wide, scale) => {
      expect(printed(cells.putInt64, ...toWords(long, 2), scale)).toBe(scaledText(long, scale));
      expect(printed(cells.putWords, toWords(wide, 8), 0, 8, scale)).toBe(scaledText(wide, scale));
    }),
  );
});

test('an integer of up to 53 bits is split at its point exactly', () => {
  const nearPoint = fc.tuple(signedBits(54), fc.nat(9), fc.bigInt(-1n, 1n));
  check(
    fc.property(nearPoint, ([rough, scale, step]) => {
      const value = BigInt.asIntN(54, rough - (rough % 10n ** BigInt(scale)) + step);
      expect(printed(cells.putInteger, Number(value), scale)).toBe(scaledText(value, scale));
    }),
  );
});

test('cells gathered from a dictionary land in their rows, between the NULLs', () => {
  const entries = fc.array(fc.string({ maxLength: 300, size: 'max' }), { minLength: 1, maxLength: 4 });
  check(
    fc.property(entries, fc.array(fc.option(fc.nat(3)), { maxLength: 40, size: 'max' }), (texts, picks) => {
      const wanted = picks.map((pick) => (pick === null ? null : texts[pick % texts.length]));
      const [dictionary, present] = [Buffer.from(texts.join('')), wanted.filter((text) => text !== null)];
      const bounds = new Int32Array(wanted.length * 4);
      for (const [at, text] of present.entries()) {
        bounds.set([dictionary.indexOf(text), dictionary.indexOf(text) + text.length], 2 + at * 4);
      }
      const out = new ByteWriter(1);
      out.putText('before');
      cells.gatherCells(dictionary, present.length, out, bounds, 2, 4);
      const flags = Uint8Array.from(wanted, (text) => Number(text !== null));
      cells.spreadAmongNulls(flags, 0, wanted.length, present.length, bounds, 2, 4);
      const textAt = (at) => (bounds[at] < 0 ? null : out.view().toString('utf8', bounds[at], bounds[at + 1]));
      expect(wanted.map((_, row) => textAt(2 + row * 4))).toEqual(wanted);
    }),
  );
});

test('an integer is parsed exactly when it fits 64 bits', () => {
  const edges = fc.constantFrom(2n ** 63n, 2n ** 63n - 1n, -(2n ** 63n), -(2n ** 63n) - 1n, 10n ** 19n - 1n);
  const words = new Int32Array(2);
  check(
    fc.property(fc.oneof(signedBits(70), edges), (value) => {
      const fits = BigInt.asIntN(64, value) === value;
      expect(cells.parseInt64(...cell(`${value}`), words, 0) && words).toEqual(fits && toWords(value, 2));
    }),
  );
  for (const bad of ['', '-', '1.5', '12345678901.0', 'x'])
    expect(cells.parseInt64(...cell(bad), words, 0)).toBe(false);
});

test('a decimal is rounded half away from zero, and refused past its precision', () => {
  const words = new Int32Array(4);
  check(
    fc.property(fc.boolean(), digits(20), digits(20), fc.nat(19), fc.nat(19), (minus, whole, fraction, room, scale) => {
      const size = (BigInt(whole + fraction.padEnd(scale + 1, '0').slice(0, scale + 1)) + 5n) / 10n;
      const precision = Math.max(1, room + scale);
      const parsed = cells.parseDecimal(
        ...cell(`${minus ? '-' : ''}${whole}.${fraction}`),
        precision,
        scale,
        words,
        0,
        4,
      );
      expect(parsed && words).toEqual(size < 10n ** BigInt(precision) && toWords(minus ? -size : size, 4));
    }),
  );
  for (const bad of ['', 'NaN', '-Infinity', '1e5', '1.2.3', `${'9'.repeat(36)}.995`]) {
    expect(cells.parseDecimal(...cell(bad), 38, 2, words, 0, 4)).toBe(false);
  }
});

test('floats print in their shortest form and parse back', () => {
  const short = fc.tuple(fc.integer(), fc.nat(9)).map(([value, scale]) => value / 10 ** scale);
  const values = new Float64Array(1);
  check(
    fc.property(fc.oneof(short, fc.double()), (value) => {
      const text = printed(cells.putDouble, value);
      expect(text).toBe(Object.is(value, -0) ? '-0' : `${value}`);
      expect(cells.parseFloatInto(...cell(text), values, 0) && values[0]).toBe(value);
      expect(printed(cells.putFloat32, Math.fround(value))).toBe(shortestFloat32(Math.fround(value)));
    }),
  );
  for (const bad of ['', '-', '0x10', '1e39']) {
    expect(cells.parseFloatInto(...cell(bad), new Float32Array(1), 0)).toBe(false);
  }
});

test('dates and times agree with Date', () => {
  const nanos = new Int32Array(1);
  check(
    fc.property(
      fc.integer({ min: -719_162, max: 2_932_896 }),
      fc.nat(86_399),
      fc.tuple(fc.nat(999_999_999), fc.nat(9)).map(([nano, zeros]) => nano - (nano % 10 ** zeros)),
      (day, time, nano) => {
        const seconds = day * 86_400 + time;
        const [date, clock] = new Date(seconds * 1000).toISOString().slice(0, 19).split('T');
        const exact = clock + `.${`${nano}`.padStart(9, '0')}`.replace(/\.?0*$/, '');
        expect(printed(cells.putDate, day)).toBe(date);
        expect(printed(cells.putTime, time, nano)).toBe(exact);
        expect(printed(cells.putTimestamp, seconds, nano)).toBe(`${date} ${exact}`);
        expect(cells.parseDate(...cell(date))).toBe(day);
        expect([cells.parseTime(...cell(exact), nanos, 0), nanos[0]]).toEqual([time, nano]);
        expect([cells.parseTimestamp(...cell(`${date} ${exact}`), nanos, 0), nanos[0]]).toEqual([seconds, nano]);
      },
    ),
  );
  for (const text of ['0044-03-15 12:00:00.5 BC', '12345-01-01 00:00:00']) {
    expect(printed(cells.putTimestamp, cells.parseTimestamp(...cell(text), nanos, 0), nanos[0])).toBe(text);
  }
  for (const bad of ['1900-02-29', '2024-04-31', '0000-00-00', 'infinity']) {
    expect(cells.parseDate(...cell(bad))).toBeNaN();
    expect(cells.parseTimestamp(...cell(`${bad} 00:00:00`), nanos, 0)).toBeNaN();
  }
});

test('the hybrid calendar keeps the written date', () => {
  // The days that Java's GregorianCalendar gives for these dates.
  const known = [
    [epochDay(1, 1, 1), -719_164],
    [epochDay(1000, 1, 1), -354_280],
    [epochDay(1582, 10, 4), -141_428],
    [epochDay(1582, 10, 15), -141_427],
  ];
  for (const [proleptic, hybrid] of known) {
    expect([cells.prolepticToHybrid(proleptic), cells.hybridToProleptic(hybrid)]).toEqual([hybrid, proleptic]);
  }
  check(
    fc.property(fc.integer({ min: -800_000, max: -141_438 }), (day) => {
      expect(cells.hybridToProleptic(cells.prolepticToHybrid(day))).toBe(day);
    }),
  );
});

test('cells become valid JSON', () => {
  check(
    fc.property(fc.string({ unit: 'binary' }), (text) => {
      expect(JSON.parse(printed(cells.putJsonValue, 'string', ...cell(text)))).toBe(text);
    }),
  );
  expect(printed(cells.putJsonValue, 'float', ...cell('-Infinity'))).toBe('"-Infinity"');
  expect(printed(cells.putJsonValue, 'bytes', ...cell('hi'))).toBe('"aGk="');
  expect(printed(cells.putJsonKey, 'integer', ...cell('7'))).toBe('"7"');
});

test('JSON is parsed without losing digits or the order of keys', () => {
  const tree = cells.parseJsonTree('{"2": [9007199254740993, true, null], "1": "a\\"\\u4e2d"}');
  expect([...tree]).toEqual([
    ['2', ['9007199254740993', 'true', null]],
    ['1', 'a"中'],
  ]);
  for (const bad of ['', '[1,]', '['.repeat(200) + ']'.repeat(200)]) expect(cells.parseJsonTree(bad)).toBeUndefined();
});

test('Hive types are read in any spelling', () => {
  const spelled = 'MAP<String, struct<`a b`: Decimal(10, 2), c:array<timestamp  with local time zone>, d:char(3)>>';
  expect(cells.formatHiveType(cells.parseHiveType(spelled))).toBe(
    'map<string,struct<`a b`:decimal(10,2),c:array<timestamp with local time zone>,d:char(3)>>',
  );
  for (const bad of ['', 'array', 'map<int>', 'int>', 'decimal(39,0)', 'list<int>', 'array<'.repeat(9999)]) {
    expect(() => cells.parseHiveType(bad)).toThrow('is not a Hive type');
  }
});
