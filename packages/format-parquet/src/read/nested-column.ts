import { ByteWriter, MAX_CELL_BYTES } from '@datax/core/plugin';
import { type ColumnSource, putJsonKey, putJsonValue } from '@datax/format-common';
import { checkLimit } from '../limits.js';
import type { Shape } from '../schema/shape.js';
import { type LeafCursor, mismatch } from './leaf-cursor.js';

/** Prints one value as JSON, and moves the cursors past it. */
type JsonPrinter = (out: ByteWriter) => void;

const COMMA = 0x2c;
const COLON = 0x3a;

/** Puts a list, map or struct together again from the levels of its leaves, as JSON. */
export class NestedColumn implements ColumnSource {
  private readonly print: JsonPrinter;
  private cellStart = 0;

  /** There is one cursor for each leaf of the shape, in order. */
  constructor(
    private readonly shape: Shape,
    private readonly cursors: LeafCursor[],
  ) {
    this.print = this.printerOf(shape, false);
  }

  get starved(): boolean {
    return this.cursors.some((cursor) => cursor.wholeRows < 1);
  }

  async load(): Promise<void> {
    for (const cursor of this.cursors) await cursor.load();
  }

  rowsWithin(rows: number): number {
    return this.cursors.reduce((least, cursor) => Math.min(least, cursor.wholeRows), rows);
  }

  fill(rows: number, out: ByteWriter, bounds: Int32Array, first: number, stride: number): void {
    const { cursors } = this;
    for (let row = 0, at = first; row < rows; row++, at += stride) {
      for (const cursor of cursors) {
        if (cursor.repetition !== 0) throw mismatch(cursor.leaf);
        cursor.rowsBegun--;
      }
      if (cursors[0].definition < this.shape.definition) {
        for (const cursor of cursors) cursor.skip(0);
        bounds[at] = bounds[at + 1] = -1;
      } else {
        bounds[at] = this.cellStart = out.length;
        this.print(out);
        bounds[at + 1] = out.length;
      }
    }
  }

  finish(): void {
    for (const cursor of this.cursors) if (!cursor.exhausted) throw mismatch(cursor.leaf);
  }

  private cursorsOf({ leaves }: Shape): LeafCursor[] {
    return leaves.map(({ index }) => this.cursors[index - this.shape.leaves[0].index]);
  }

  private printerOf(shape: Shape, isKey: boolean): JsonPrinter {
    if (isKey && shape.kind !== 'leaf') {
      const print = this.printerOf(shape, false);
      const key = new ByteWriter(256);
      return (out) => {
        key.length = 0;
        print(key);
        putJsonKey(out, 'string', key.buffer, 0, key.length);
      };
    }
    const cursors = this.cursorsOf(shape);
    const print = this.presentPrinterOf(shape, cursors, isKey);
    return (out) => {
      if (cursors[0].definition >= shape.definition) return print(out);
      if (!shape.optional) throw mismatch(cursors[0].leaf);
      for (const cursor of cursors) cursor.skip(shape.definition - 1);
      out.putText(isKey ? '"null"' : 'null');
    };
  }

  /** For a value that is not NULL. */
  private presentPrinterOf(shape: Shape, cursors: LeafCursor[], isKey: boolean): JsonPrinter {
    const [first] = cursors;
    if (shape.kind === 'leaf') return (out) => first.print(out, isKey ? putJsonKey : putJsonValue);
    if (shape.kind === 'struct') {
      const labels = shape.fields.map(({ name }, at) => Buffer.from(`${at ? ',' : '{'}${JSON.stringify(name)}:`));
      const fields = shape.fields.map((field) => this.printerOf(field, false));
      return (out) => {
        for (let at = 0; at < fields.length; at++) {
          out.putBytes(labels[at]);
          fields[at](out);
        }
        out.putText('}');
      };
    }
    const printKey = shape.kind === 'map' ? this.printerOf(shape.key, true) : undefined;
    const printItem = this.printerOf(shape.kind === 'map' ? shape.value : shape.element, false);
    const [open, close] = Buffer.from(printKey ? '{}' : '[]');
    return (out) => {
      out.putByte(open);
      if (first.definition === shape.definition) for (const cursor of cursors) cursor.skip(shape.definition);
      else {
        for (;;) {
          if (printKey) {
            printKey(out);
            out.putByte(COLON);
          }
          printItem(out);
          if (first.repetition !== shape.repetition) break;
          checkLimit(Math.max(0, out.length - this.cellStart), MAX_CELL_BYTES, 'bytes in a nested value');
          out.putByte(COMMA);
        }
      }
      out.putByte(close);
    };
  }
}
