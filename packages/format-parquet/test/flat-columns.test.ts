import { ByteWriter, zoneOf } from '@datax/core/plugin';
import { dataView } from '@datax/format-common';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodePlain } from '../src/encodings/plain.js';
import { FlatColumns } from '../src/read/flat-columns.js';
import { printerFor } from '../src/read/printers.js';

const clock = { zone: zoneOf('GMT+8'), hybrid: { date: true, timestamp: true, int96: true } };
const integer = (width) => (value) =>
  Buffer.from(BigInt64Array.of(BigInt(value), BigInt(value) >> 64n).buffer, 0, width);
const bigEndian = (width) => (value) => integer(width)(value).reverse();
/** Of any length, and often next to a power of ten or of two. */
const upTo = (bits) =>
  fc
    .oneof(
      fc.tuple(fc.integer({ min: 1, max: bits }), fc.bigInt()).map(([own, value]) => BigInt.asIntN(own, value)),
      fc
        .tuple(fc.constantFrom(10n, -10n, 2n, -2n), fc.bigInt(0n, 64n), fc.bigInt(-1n, 1n))
        .map(([base, power, step]) => base ** power + step),
    )
    .map((value) => BigInt.asIntN(bits, value));
const days = fc.oneof(
  fc.integer({ min: -800_000, max: 3_000_000 }),
  fc.integer({ min: -141_500, max: -141_300 }),
  fc.integer({ min: 2_932_890, max: 2_932_900 }),
);
const nanosOfDay = fc
  .tuple(fc.nat(86_399), fc.nat(999_999_999), fc.nat(9))
  .map(([seconds, nanos, zeros]) => BigInt(seconds) * 10n ** 9n + BigInt(nanos - (nanos % 10 ** zeros)));
const ticks = (scale) =>
  fc.tuple(days, nanosOfDay).map(([day, nanos]) => BigInt(day) * 86_400n * 10n ** scale + nanos / 10n ** (9n - scale));
const doubles = fc.oneof(
  fc.double(),
  fc.tuple(upTo(56), fc.nat(8)).map(([units, scale]) => Number(`${units}e-${scale}`)),
);
const int96 = ([day, nanos]) => Buffer.concat([integer(8)(nanos), integer(4)(day + 2_440_588)]);

test.each([
  ['BOOLEAN', { type: 'boolean' }, fc.nat(2), integer(1)],
  ['INT32', { type: 'integer' }, upTo(32), integer(4)],
  ['INT32', { type: 'integer', unsigned: true }, upTo(32), integer(4)],
  ['INT64', { type: 'integer' }, upTo(64), integer(8)],
  ['INT32', { type: 'decimal', scale: 2 }, upTo(32), integer(4)],
  ['INT64', { type: 'decimal', scale: 9 }, upTo(64), integer(8)],
  ['INT64', { type: 'decimal', scale: 18 }, upTo(64), integer(8)],
  ['FIXED_LEN_BYTE_ARRAY', { type: 'decimal', scale: 1 }, upTo(48), bigEndian(6)],
  ['FIXED_LEN_BYTE_ARRAY', { type: 'decimal', scale: 10 }, upTo(72), bigEndian(16)],
  ['FIXED_LEN_BYTE_ARRAY', { type: 'decimal', scale: 20 }, upTo(72), bigEndian(16)],
  ['DOUBLE', { type: 'float' }, doubles, (value) => Buffer.from(Float64Array.of(value).buffer)],
  ['INT32', { type: 'date' }, days, integer(4)],
  ['INT64', { type: 'datetime', scale: 3 }, ticks(3n), integer(8)],
  ['INT64', { type: 'instant', scale: 6 }, ticks(6n), integer(8)],
  ['INT64', { type: 'datetime', scale: 9 }, upTo(64), integer(8)],
  ['INT96', { type: 'datetime', scale: 9 }, fc.tuple(days, nanosOfDay), int96],
  ['INT96', { type: 'instant', scale: 9 }, fc.tuple(days, nanosOfDay), int96],
])(
  'the kernel prints %s %j as the printer does, between NULLs and across batches',
  async (type, column, value, store) => {
    const stored = fc.sample(fc.option(value.map(store)), { seed: 1, numRuns: 2000 });
    const present = stored.filter(Boolean);
    const leaf = { element: { type }, column, width: present[0].length };
    const print = printerFor(leaf, clock);
    const page = {
      entries: stored.length,
      definitions: Uint8Array.from(stored, (bytes) => (bytes ? 1 : 0)),
      hasNulls: true,
      values: decodePlain(Buffer.concat(present), leaf.width, present.length),
      print,
    };
    const columns = new FlatColumns();
    columns.add(1, leaf, async () => page, clock);
    await columns.load();
    const cells = [1, 7, 1992].flatMap((rows) => {
      const [out, bounds] = [new ByteWriter(0), new Int32Array(rows * 4)];
      columns.fill(rows, out, bounds, 4);
      return Array.from({ length: rows }, (_, row) =>
        bounds[row * 4 + 2] < 0 ? null : out.buffer.toString('latin1', bounds[row * 4 + 2], bounds[row * 4 + 3]),
      );
    });
    const printed = stored.map((bytes) => {
      if (!bytes) return null;
      const out = new ByteWriter(0);
      print(out, dataView(bytes), 0, bytes.length);
      return `${out.view()}`;
    });
    expect(cells).toEqual(printed);
  },
);
