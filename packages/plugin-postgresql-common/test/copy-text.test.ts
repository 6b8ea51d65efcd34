import { ByteWriter, type Schema } from '@datax/core/plugin';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findCells, findCellsQuickly } from '../src/read/copy-text-parser.js';
import { PrintedBatch } from '../src/read/printed-batch.js';
import { RowCollector } from '../src/read/row-collector.js';
import { MessageSplitter } from '../src/wire/message-splitter.js';
import { COPY_FORM, rowWriter } from '../src/write/row-text.js';

const schema: Schema = [
  { name: 'a', type: 'string' },
  { name: 'b', type: 'bytes' },
  { name: 'c', type: 'string' },
];
const ESCAPES: Record<string, string> = { '\\': '\\\\', '\t': '\\t', '\n': '\\n', '\r': '\\r' };
const text = fc.option(fc.string({ unit: fc.constantFrom(...'\\\t\n\rN]\x08\x01a 中🙂'), size: 'medium' }));
const rows = fc.array(fc.tuple(text, fc.option(fc.uint8Array().map((bytes) => Buffer.from(bytes))), text), {
  minLength: 1,
});

function printed(cell: string | Buffer | null): string {
  if (cell === null) return '\\N';
  return (typeof cell === 'string' ? cell : `\\x${cell.toString('hex')}`).replace(/[\\\t\n\r]/g, (one) => ESCAPES[one]);
}

function message(type: string, body: string): Buffer {
  const bytes = Buffer.from(`${type}size${body}`);
  bytes.writeInt32BE(bytes.length - 1, 1);
  return bytes;
}

test('rows survive any cutting of the stream, and are written as they were printed', () => {
  fc.assert(
    fc.property(rows, fc.integer({ min: 1, max: 2000 }), (given, chunkBytes) => {
      const lines = given.map((row) => `${row.map(printed).join('\t')}\n`);
      const stream = Buffer.concat([...lines.map((line) => message('d', line)), message('c', '')]);
      const collector = new RowCollector(schema);
      const others: string[] = [];
      const splitter = new MessageSplitter({
        copyRow: (source, start, end) => collector.addRow(source, start, end),
        afterRows: () => collector.flush(),
        other: (bytes) => others.push(bytes.toString('latin1', 0, 1)),
      });
      for (let at = 0; at < stream.length; at += chunkBytes)
        splitter.push(Buffer.from(stream.subarray(at, at + chunkBytes)));

      const batch = collector.take();
      const out = new ByteWriter();
      rowWriter(schema, COPY_FORM)(batch, out);
      expect([...batch.rows()]).toEqual(given);
      expect(others).toEqual(['c']);
      expect([`${out.view()}`, `${PrintedBatch.behind(batch)?.printed}`]).toEqual([
        lines.join(''),
        `${stream.subarray(0, -5)}`,
      ]);
      expect(PrintedBatch.behind(batch.slice(0, 1))).toBeUndefined();
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('an instant printed at any offset becomes UTC', () => {
  const dates = fc.date({ min: new Date('0001-01-03'), max: new Date('9999-12-29'), noInvalidDate: true });
  const wall = (milliseconds: number) => new Date(milliseconds).toISOString().slice(0, -1).replace('T', ' ');
  fc.assert(
    fc.property(
      dates,
      fc.integer({ min: 0, max: 15 }),
      fc.constantFrom(0, 45),
      fc.boolean(),
      (date, hours, minutes, east) => {
        const offset = `${east ? '+' : '-'}${`${hours}`.padStart(2, '0')}${minutes ? `:${minutes}` : ''}`;
        const line = message('d', `${wall(+date + (east ? 1 : -1) * (hours * 60 + minutes) * 60_000)}${offset}\n`);
        const collector = new RowCollector([{ name: 'at', type: 'instant' }]);
        collector.addRow(new DataView(line.buffer, line.byteOffset, line.length), 5, line.length);
        expect(collector.take().text(0, 0)).toBe(wall(+date));
      },
    ),
    { seed: 1, numRuns: 1000 },
  );
});

test.each(['a\tb\tc\td\ne\tf\n', 'a\tb\nc\td\te\tf\n', 'a\tb\tc\nd\te\tf\tg\n', 'a\tb\tc\nd\te\n'])(
  'rows of another width are refused: %j',
  (lines) => {
    const out = new ByteWriter();
    for (const line of lines.split(/(?<=\n)/)) out.putBytes(message('d', line));
    expect(() => new PrintedBatch(schema, 2, out).bounds).toThrow('no longer gives rows of 3 columns');
  },
);

test('WebAssembly finds the same cells as the plain scan, and refuses the same rows', () => {
  const unit = fc.constantFrom(
    'a',
    '中',
    'N',
    'x'.repeat(15),
    'y'.repeat(70),
    ...[...'\\btnvfrN.'].map((one) => `\\${one}`),
  );
  const cell = fc.array(unit, { maxLength: 5 }).map((units) => units.join(''));
  const width = fc.oneof({ weight: 30, arbitrary: fc.constant(3) }, fc.constantFrom(2, 4));
  const line = width.chain((length) => fc.array(cell, { minLength: length, maxLength: length }));
  const decoders = fc.array(fc.boolean(), { minLength: 3, maxLength: 3 });
  const property = fc.property(fc.array(line, { minLength: 1 }), decoders, (lines, decoded) => {
    const [quick, plain] = [findCellsQuickly, findCells].map((find) => {
      const [out, bounds] = [new ByteWriter(16), new Int32Array(lines.length * 6)];
      for (const cells of lines) out.putBytes(message('d', `${cells.join('\t')}\n`));
      return find(out, decoded, bounds) && [out.view().toString('hex'), ...bounds];
    });
    expect(quick).toEqual(plain);
    expect(plain !== false).toBe(lines.every(({ length }) => length === 3));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
