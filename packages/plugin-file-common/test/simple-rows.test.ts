import { padded } from '@datax/format-common';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { DelimitedParser } from '../src/text/delimited-parser.js';
import type { Dialect } from '../src/text/dialect.js';
import { scanSimpleRows } from '../src/text/simple-rows.js';

vi.mock('../src/text/simple-rows.js', { spy: true });

const optional = <Value>(...values: Value[]) => fc.constantFrom(undefined, ...values);
const dialects: fc.Arbitrary<Dialect> = fc.record({
  delimiter: fc.constantFrom(',', '\t', ' ', '\x01'),
  quote: optional('"'),
  quoteAssumed: fc.boolean(),
  backslashes: fc.boolean(),
  trim: fc.boolean(),
  skipBlank: fc.boolean(),
  comment: optional('#'),
  nullText: optional('', '\\N', 'NULL', 'sixteen bytes ab', 'more than sixteen bytes'),
});
const usual = fc.constantFrom('', 'a', '中', 'NULL', 'NULLS', 'sixteen-bytes-ab', 'x'.repeat(15), 'y'.repeat(33));
const awkward = fc.constantFrom(' a', 'a\t', '"q"', 'a"', '\\N', '\\', '#', '\r', 'sixteen bytes ab');
const marks = fc.string({
  unit: fc.constantFrom('a', 'n', '"', '""', '\\', ',', '\t', ' ', '\n', 'NULL', 'z'.repeat(61)),
  maxLength: 4,
});
const quoted = fc.oneof(usual, marks).map((text) => `"${text}"`);
const field = fc.oneof({ weight: 9, arbitrary: usual }, { weight: 4, arbitrary: quoted }, awkward, marks);
const rows = fc.array(fc.tuple(fc.array(field, { minLength: 1, maxLength: 3 }), fc.constantFrom('\n', '\r\n')));

function outcome(text: Buffer, dialect: Dialect, shape: object, final: boolean) {
  try {
    const parser = Object.assign(new DelimitedParser(dialect), shape);
    const { data, bounds, ...rest } = parser.parse(padded([text], text.length), text.length, final);
    const cells = [...bounds].map((bound, at) => (at % 2 ? bound : data.toString('hex', bound, bounds[at + 1])));
    return { ...rest, cells, line: parser.line, blank: parser.blankLines };
  } catch (error) {
    return `${error}`;
  }
}

test('the WebAssembly scan changes no result of the parser', () => {
  const shapes = fc.record({ width: fc.integer({ min: 1, max: 3 }), allowsMore: fc.boolean() });
  let taken = 0;
  const property = fc.property(rows, dialects, shapes, fc.nat(2), fc.boolean(), (table, dialect, shape, cut, final) => {
    const whole = Buffer.from(table.map(([fields, end]) => fields.join(dialect.delimiter) + end).join(''));
    const text = whole.subarray(0, Math.max(0, whole.length - cut));
    taken +=
      scanSimpleRows(dialect, Buffer.from(text), text.length)?.(0, shape.width, shape.allowsMore, false)?.count ?? 0;
    const quick = outcome(text, dialect, shape, final);
    vi.mocked(scanSimpleRows).mockReturnValueOnce(undefined);
    expect(quick).toEqual(outcome(text, dialect, shape, final));
  });
  fc.assert(property, { seed: 20_240_131, numRuns: 4000 });
  expect(taken).toBeGreaterThan(500);
});

test('a window with more cells than the scan has room for comes out whole', () => {
  const text = Buffer.from(',,\n'.repeat(100_000));
  const dialect = { delimiter: ',', backslashes: false, trim: false, skipBlank: false };
  const parser = Object.assign(new DelimitedParser(dialect), { width: 3 });
  const { bounds, lines } = parser.parse(padded([text], text.length), text.length, true);
  expect([lines.length, lines.at(-1), bounds.length]).toEqual([100_000, 100_000, 600_000]);
  expect(bounds.every((bound, at) => bound === at >> 1)).toBe(true);
});
