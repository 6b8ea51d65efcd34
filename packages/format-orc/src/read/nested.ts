import { ByteWriter, MAX_CELL_BYTES } from '@datax/core/plugin';
import { type ColumnSource, columnOfHiveType, corrupt, putJsonKey, putJsonValue } from '@datax/format-common';
import { StreamKind } from '../layout.js';
import { ByteDecoder } from './byte-decoder.js';
import { leafSource } from './leaves.js';
import { tooLarge } from './limits.js';
import { withNulls } from './nullable.js';
import type { Stripe } from './stripe.js';
import type { FileType } from './types.js';

/** Appends a column's next value as JSON. */
type Printer = (out: ByteWriter) => void;

export const isNested = ({ kind, children }: FileType): boolean => kind === 'struct' || children.length > 0;

function anyPrinter(stripe: Stripe, type: FileType, jobZone: string, put = putJsonValue): Printer {
  const cell = new ByteWriter(64);
  if (!isNested(type)) {
    const source = leafSource(stripe, type, jobZone);
    const logicalType = columnOfHiveType('', type).type;
    const bounds = new Int32Array(2);
    return (out) => {
      cell.length = 0;
      source.fill(1, cell, bounds, 0, 2);
      put(out, logicalType, cell.buffer, bounds[0], bounds[1]);
    };
  }
  const presence = stripe.presence(type.id);
  const printPresent = nestedPrinter(stripe, type, jobZone);
  const print: Printer = (out) => (presence?.next() === 0 ? out.putText('null') : printPresent(out));
  if (put === putJsonValue) return print;
  return (out) => {
    cell.length = 0;
    print(cell);
    put(out, 'json', cell.buffer, 0, cell.length);
  };
}

function collectionPrinter(stripe: Stripe, { id }: FileType, [open, close]: string, printItem: Printer): Printer {
  const lengths = stripe.integers(id, StreamKind.length, false);
  return (out) => {
    const count = lengths.sizeAt(lengths.take(1));
    // An item takes two bytes or more.
    const limit = count * 2 > MAX_CELL_BYTES ? -1 : out.length + MAX_CELL_BYTES;
    out.putText(open);
    for (let item = 0; item < count; item++) {
      if (out.length > limit) throw tooLarge('a list or map', MAX_CELL_BYTES);
      if (item > 0) out.putText(',');
      printItem(out);
    }
    out.putText(close);
  };
}

/** For the values that are not NULL. */
function nestedPrinter(stripe: Stripe, type: FileType, jobZone: string): Printer {
  const parts = type.children.map((child, at) =>
    anyPrinter(stripe, child, jobZone, type.kind === 'map' && at === 0 ? putJsonKey : putJsonValue),
  );
  if (type.kind === 'array') return collectionPrinter(stripe, type, '[]', parts[0]);
  if (type.kind === 'map') {
    return collectionPrinter(stripe, type, '{}', (out) => {
      parts[0](out);
      out.putText(':');
      parts[1](out);
    });
  }
  if (type.kind === 'uniontype') {
    const tags = new ByteDecoder(stripe.stream(type.id, StreamKind.data), false);
    return (out) => {
      const tag = tags.next();
      if (tag >= parts.length) throw corrupt(`a union has no variant ${tag}`);
      out.putText(`{"tag":${tag},"value":`);
      parts[tag](out);
      out.putText('}');
    };
  }
  const labels = (type.names ?? []).map((name, at) => Buffer.from(`${at > 0 ? ',' : ''}${JSON.stringify(name)}:`));
  return (out) => {
    out.putText('{');
    for (let field = 0; field < parts.length; field++) {
      out.putBytes(labels[field]);
      parts[field](out);
    }
    out.putText('}');
  };
}

/** Prints values ahead of `fill`, because their size is known only once they are printed. */
class JsonSource implements ColumnSource {
  private readonly printed = new ByteWriter(1024);
  private readonly sizes: number[] = [];

  constructor(private readonly print: Printer) {}

  rowsWithin(rows: number, bytes: number): number {
    const { printed, sizes } = this;
    while (sizes.length < rows && printed.length < bytes) {
      const start = printed.length;
      this.print(printed);
      sizes.push(printed.length - start);
    }
    return Math.min(rows, sizes.length);
  }

  fill(rows: number, out: ByteWriter, bounds: Int32Array, at: number, stride: number): void {
    const { printed } = this;
    this.rowsWithin(rows, Number.POSITIVE_INFINITY);
    let total = 0;
    for (const [row, size] of this.sizes.splice(0, rows).entries()) {
      bounds[at + row * stride] = out.length + total;
      total += size;
      bounds[at + row * stride + 1] = out.length + total;
    }
    out.putBytes(printed.buffer, 0, total);
    printed.buffer.copyWithin(0, total, printed.length);
    printed.length -= total;
  }
}

/** The cells of a list, map, struct or union, as JSON. */
export function nestedSource(stripe: Stripe, type: FileType, jobZone: string): ColumnSource {
  return withNulls(new JsonSource(nestedPrinter(stripe, type, jobZone)), stripe.presence(type.id));
}
