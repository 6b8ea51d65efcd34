// Splits the value of a SequenceFile's record into fields.
import { type BatchBuilder, ByteWriter, DataxError } from '@datax/core/plugin';
import { binaryPrinter, eachField, schemaMismatch, ValueCursor } from './serde/binary.js';
import { decodeText, textAdder } from './serde/text.js';
import type { Field, Table } from './table.js';

/** Holds one row at a time, so that its fields can be taken in any order. */
export interface RowParser {
  parse(value: Buffer): void;
  add(builder: BatchBuilder, field: number): void;
}

/** Fills `bounds` with the start and end of each field of a line, and gives the count of fields. */
export function splitLine(line: Buffer, delimiter: Buffer, bounds: number[]): number {
  const first = delimiter[0];
  let count = 0;
  bounds[0] = 0;
  for (let at = 0; at < line.length; at++) {
    if (line[at] !== first) continue;
    if (delimiter.length > 1 && !delimiter.equals(line.subarray(at, at + delimiter.length))) continue;
    bounds[count * 2 + 1] = at;
    at += delimiter.length - 1;
    bounds[++count * 2] = at + 1;
  }
  bounds[count * 2 + 1] = line.length;
  return count + 1;
}

/** As in Hive, missing fields are NULL. Extra ones are left out, unless `strict`. */
export function textRows(fields: Field[], table: Table, strict: boolean): RowParser {
  const adders = fields.map((field) => textAdder(field, table));
  const bounds: number[] = [];
  let line: Buffer;
  let count = 0;
  return {
    parse(value) {
      line = decodeText(value, table);
      count = splitLine(line, table.delimiter, bounds);
      if (!strict || count <= fields.length) return;
      throw new DataxError('job', `a record has ${count} fields, but the first records have ${fields.length}`, {
        path: 'fieldDelimiter',
        fix: 'Check whether a value holds the delimiter. To read a fixed number of fields, list them in hiveSchema.',
      });
    },
    add: (builder, field) =>
      field < count ? adders[field](builder, line, bounds[field * 2], bounds[field * 2 + 1]) : builder.add(null),
  };
}

export function binaryRows(fields: Field[], { zone }: Table): RowParser {
  const printers = fields.map(({ type }) => binaryPrinter(type, zone, true));
  const cells = new ByteWriter();
  const bounds = new Int32Array(fields.length * 2);
  return {
    parse(value) {
      const input = new ValueCursor(value);
      cells.length = 0;
      eachField(input, fields.length, (field, present) => {
        bounds[field * 2] = present ? cells.length : -1;
        if (present) printers[field](cells, input);
        bounds[field * 2 + 1] = cells.length;
      });
      if (input.at < input.end) throw schemaMismatch();
    },
    add: (builder, field) =>
      bounds[field * 2] < 0
        ? builder.add(null)
        : builder.addBytes(cells.buffer, bounds[field * 2], bounds[field * 2 + 1]),
  };
}
