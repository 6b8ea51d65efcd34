import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BATCH_BYTES, Batch } from '../src/plugin/batch/batch.js';
import { BatchBuilder, batchRows } from '../src/plugin/batch/batch-builder.js';
import { BatchEditor } from '../src/plugin/batch/batch-editor.js';
import { ByteWriter } from '../src/plugin/batch/byte-writer.js';
import { type CellLayout, compileCells, type RowLayout } from '../src/plugin/batch/encode/layout.js';
import { PlainEncoder } from '../src/plugin/batch/encode/plain-encoder.js';
import { RowEncoder } from '../src/plugin/batch/encode/row-encoder.js';
import { SimdEncoder } from '../src/plugin/batch/encode/simd-encoder.js';
import type { LogicalType, Schema } from '../src/plugin/batch/schema.js';

const seeded = { seed: 20_240_131, numRuns: 150 };
const schemaOf = (...types: LogicalType[]): Schema => types.map((type, at) => ({ name: `c${at}`, type }));
const RAW = schemaOf('bytes', 'bytes', 'bytes');

const byte = fc.oneof(
  { weight: 12, arbitrary: fc.integer({ min: 0x61, max: 0x7a }) },
  { weight: 1, arbitrary: fc.constantFrom(...Buffer.from('\0\t\n\r"\',\\|\x7f')) },
  { weight: 2, arbitrary: fc.nat(255) },
);
const bytes = fc.oneof(fc.array(byte, { maxLength: 20 }), fc.array(byte, { maxLength: 400, size: 'max' }));
const cell = fc.option(bytes.map((list) => Buffer.from(list)));
const table = fc.array(fc.tuple(cell, cell, cell), { maxLength: 12 });

function build(schema: Schema, rows: Parameters<BatchBuilder['addRow']>[0][]) {
  const builder = new BatchBuilder(schema);
  for (const row of rows) builder.addRow(row);
  return builder.take();
}

/** Much quicker to compare than buffers. */
const shown = (rows: Iterable<unknown[]>) =>
  Array.from(rows, (row) => row.map((value) => (value as Buffer | null)?.toString('hex')));

describe('BatchBuilder', () => {
  test('cells come back as they went in, and NULL is not the empty string', () => {
    const property = fc.property(table, (rows) => {
      const batch = build(RAW, rows);
      expect(shown(batch.rows())).toEqual(shown(rows));
      expect(batch.byteSize()).toBe(Buffer.concat(rows.flat().filter((value) => value !== null)).length);
    });
    fc.assert(property, seeded);
  });

  test('plain values become canonical text', () => {
    const moment = new Date('2024-01-31T08:00:00.120Z');
    const schema = schemaOf('integer', 'integer', 'decimal', 'float', 'boolean', 'string', 'date', 'time', 'instant');
    const batch = build(schema, [[2n ** 64n, 1e21, 1e-7, -0, true, false, moment, moment, new Date(0)]]);
    expect(schema.map((_, column) => batch.text(0, column))).toEqual([
      ...['18446744073709551616', `1${'0'.repeat(21)}`, '0.0000001', '-0', '1', 'false'],
      ...['2024-01-31', '08:00:00.120', '1970-01-01 00:00:00'],
    ]);
    expect([0, 3, 4].map((column) => batch.value(0, column))).toEqual([2n ** 64n, -0, true]);
  });

  test('a fraction for an integer and a row of the wrong width are refused', () => {
    expect(() => build(schemaOf('integer'), [[1.5]])).toThrow('1.5 was given for an integer column');
    expect(() => build(RAW, [['a', 'b']])).toThrow('a row has 2 values, but its schema has 3 columns');
  });

  test('a dropped row leaves no trace, and a batch that was taken does not change', () => {
    const builder = new BatchBuilder(schemaOf('string', 'string'));
    builder.add('half');
    builder.dropRow();
    builder.addRow(['a', null]);
    const first = builder.take();
    builder.addRow(['b', 'c']);
    expect([...first.rows(), ...builder.take().rows()]).toEqual([
      ['a', null],
      ['b', 'c'],
    ]);
  });

  test.each([null, 'x'.repeat(100)])('batches stay small, whatever the size of the cells', async (value) => {
    const counts: number[] = [];
    for await (const batch of batchRows(schemaOf('string'), Array(70_000).fill([value]))) {
      expect(batch.byteSize()).toBeLessThan(BATCH_BYTES + 100);
      counts.push(batch.rowCount);
    }
    expect(counts.length).toBeGreaterThan(1);
    expect(counts.reduce((sum, count) => sum + count)).toBe(70_000);
  });
});

test('ByteWriter writes any text as UTF-8, growing as it must', () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ maxLength: 60 }), fc.constant('é'.repeat(5000)));
  const property = fc.property(fc.array(text), (texts) => {
    const out = new ByteWriter(1);
    for (const chunk of texts) out.putText(chunk);
    expect(out.view().toString()).toBe(texts.join(''));
  });
  fc.assert(property, seeded);
});

test('BatchEditor changes a copy, and each row that is left knows where it came from', () => {
  const edit = fc.record({ row: fc.nat(11), column: fc.nat(2), value: cell, drop: fc.boolean() });
  const property = fc.property(table, fc.array(edit), (rows, edits) => {
    const source = build(RAW, rows);
    const editor = new BatchEditor(source);
    const model = rows.map((cells, at) => ({ cells: [...cells], at, dropped: false }));
    for (const { row, column, value, drop } of edits.filter(({ row }) => row < rows.length)) {
      if (drop) editor.drop(row);
      else editor.set(row, column, value);
      model[row].dropped ||= drop;
      model[row].cells[column] = value;
    }
    const edited = editor.finish();
    const kept = model.filter(({ dropped }) => !dropped);
    expect(shown(edited.rows())).toEqual(shown(kept.map(({ cells }) => cells)));
    expect(kept.map((_, row) => edited.origin?.rows?.[row] ?? row)).toEqual(kept.map(({ at }) => at));
    expect(shown(source.rows())).toEqual(shown(rows));
    if (kept.length > 0) expect(shown(edited.slice(1, kept.length).rows())).toEqual(shown(edited.rows()).slice(1));
  });
  fc.assert(property, seeded);
});

describe('RowEncoder', () => {
  const affix = fc.constantFrom('', '\t', "'", '),(', 'NULL', "_binary'", '"a label of more than sixteen bytes":');
  const escapes = fc.dictionary(fc.constantFrom(...'\0\t\n\r"\',\\|\x7f'), fc.constantFrom('', '\\n', '""', '\\u0000'));
  const around = { label: affix, before: affix, after: affix, nullText: affix };
  const reversed: CellLayout['write'] = (out, data, start, end) =>
    out.putBytes(Buffer.from(data.subarray(start, end)).reverse());
  const cellLayout: fc.Arbitrary<CellLayout> = fc.oneof(
    fc.record({ ...around, escapes, wrap: affix }, { requiredKeys: ['escapes'] }),
    fc.record({ ...around, hex: fc.constant(true) }, { requiredKeys: [] }),
    fc.record({ ...around, write: fc.constant(reversed) }, { requiredKeys: [] }),
  );
  const layout: fc.Arbitrary<RowLayout> = fc.record({
    rowStart: affix,
    cellSeparator: affix,
    rowEnd: affix,
    nullText: affix,
    cells: fc.tuple(cellLayout, cellLayout, cellLayout),
  });

  function plainCell(value: Buffer, { hex, write, escapes = {}, wrap = '' }: CellLayout) {
    if (write) return Buffer.from(value).reverse().toString('latin1');
    if (hex) return value.toString('hex');
    const characters = [...value.toString('latin1')];
    const text = characters.map((character) => escapes[character] ?? character).join('');
    return characters.some((character) => character in escapes) ? wrap + text + wrap : text;
  }

  function plainRow(row: Array<Buffer | null>, { rowStart, cellSeparator, rowEnd, nullText, cells }: RowLayout) {
    const texts = row.map((value, at) => {
      const { label = '', before = '', after = '' } = cells[at];
      return label + (value ? before + plainCell(value, cells[at]) + after : (cells[at].nullText ?? nullText));
    });
    return rowStart + texts.join(cellSeparator) + rowEnd;
  }

  test('it agrees with an encoder that works on strings, wherever it is stopped', () => {
    const property = fc.property(table, layout, fc.integer({ min: 1, max: 900 }), (rows, chosen, step) => {
      const { data, bounds } = build(RAW, rows);
      // With nothing after the last cell, reading past it would throw.
      const batch = new Batch(RAW, rows.length, Buffer.from(Uint8Array.from(data).buffer), bounds);
      const encoder = new RowEncoder(chosen);
      const out = new ByteWriter(1);
      for (let row = 0; row < rows.length; ) row = encoder.encode(batch, out, row, rows.length, out.length + step);
      expect(out.view().toString('latin1')).toBe(rows.map((row) => plainRow(row, chosen)).join(''));
    });
    fc.assert(property, { ...seeded, numRuns: 500 });
  });

  test('the WebAssembly version takes every row, and agrees with the plain one', () => {
    const anyEscapes = fc.dictionary(
      fc.nat(127).map((code) => String.fromCharCode(code)),
      fc.string({ maxLength: 15 }),
    );
    const escaped = fc.record({ ...around, escapes: fc.oneof(escapes, anyEscapes), wrap: affix }, { requiredKeys: [] });
    const cells = fc.tuple(escaped, escaped, escaped);
    const property = fc.property(table, layout, cells, fc.integer({ min: 1, max: 900 }), (rows, chosen, some, step) => {
      const { data, bounds } = build(RAW, rows);
      const batch = new Batch(RAW, rows.length, Buffer.concat([data, Buffer.alloc(9000, '\n')]), bounds);
      const compiled = compileCells({ ...chosen, cells: some });
      const [simd, plain] = [SimdEncoder, PlainEncoder].map((Encoder) => {
        const result = { escapedCells: 0, stops: [], text: '' };
        const encoder = new Encoder(compiled, result);
        const out = new ByteWriter(1);
        for (let row = 0; row < rows.length && result.stops.length <= rows.length; result.stops.push(row)) {
          row = encoder.encode(batch, out, row, rows.length, out.length + step);
        }
        return { ...result, text: out.view().toString('latin1') };
      });
      expect(simd).toEqual(plain);
    });
    fc.assert(property, { ...seeded, numRuns: 500 });
  });

  test.each([
    ['a row that outgrows the WebAssembly memory', 3, 1_200_000],
    ['a batch that does', 5, 1_000_000],
    ['more cells than it holds', 200_000, 1],
  ])('%s comes out whole', (_, rowCount, size) => {
    const rows = Array.from({ length: rowCount }, (_, row) => ['\0'.repeat(row === 0 ? 1 : size)]);
    const cells = [{ escapes: { '\0': '\\u0000' } }];
    const out = new ByteWriter();
    new RowEncoder({ cellSeparator: ',', rowEnd: '\n', nullText: '', cells }).encode(
      build(schemaOf('string'), rows),
      out,
    );
    const expected = rows.map(([text]) => `${'\\u0000'.repeat(text.length)}\n`).join('');
    expect(out.view().equals(Buffer.from(expected))).toBe(true);
  });

  test('it counts the cells that held a special character', () => {
    const cells = [{ escapes: { '\n': '\n' } }];
    const encoder = new RowEncoder({ cellSeparator: ',', rowEnd: '\n', nullText: '', cells });
    encoder.encode(build(schemaOf('string'), [['a\nb\n'], ['plain\ttext'], [null], ['\n']]), new ByteWriter());
    expect(encoder.escapedCells).toBe(2);
  });
});
