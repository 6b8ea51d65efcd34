// The least and greatest value of a column chunk, by which query engines skip row groups.
import { viewOf } from '@datax/format-common';
import { decodePlain, type Values } from '../encodings/plain.js';
import type { Leaf } from '../schema/shape.js';

/** Negative if the value at `a` comes before the one at `b`, positive if after. */
type Order = (view: DataView, a: number, aEnd: number, b: number, bEnd: number) => number;

/** Longer values would bloat the footer, so a chunk with such an extreme states none. */
const MAX_VALUE_BYTES = 512;

const byBytes: Order = (view, a, aEnd, b, bEnd) => {
  const shared = Math.min(aEnd - a, bEnd - b);
  let at = 0;
  while (at + 4 <= shared && view.getInt32(a + at) === view.getInt32(b + at)) at += 4;
  for (; at < shared; at++) {
    const difference = view.getUint8(a + at) - view.getUint8(b + at);
    if (difference !== 0) return difference;
  }
  return aEnd - a - (bEnd - b);
};

const floatAt = (view: DataView, at: number, end: number): number =>
  end - at === 8 ? view.getFloat64(at, true) : view.getFloat32(at, true);

function orderOf({ element: { type }, column }: Leaf): Order | undefined {
  if (type === 'INT96' || column.unsigned) return undefined;
  if (type === 'INT32') return (view, a, _aEnd, b) => view.getInt32(a, true) - view.getInt32(b, true);
  if (type === 'INT64') {
    return (view, a, _aEnd, b) =>
      view.getInt32(a + 4, true) - view.getInt32(b + 4, true) || view.getUint32(a, true) - view.getUint32(b, true);
  }
  if (column.type === 'float') return (view, a, aEnd, b, bEnd) => floatAt(view, a, aEnd) - floatAt(view, b, bEnd);
  if (column.type !== 'decimal') return byBytes;
  return (view, a, aEnd, b, bEnd) => view.getInt8(a) - view.getInt8(b) || byBytes(view, a, aEnd, b, bEnd);
}

export class Statistics {
  private order?: Order;
  /** The extremes of each page so far, in the plain encoding. */
  private readonly candidates: Buffer[] = [];

  constructor(private readonly leaf: Leaf) {
    this.order = orderOf(leaf);
  }

  add(values: Values): void {
    for (const bytes of this.extremesOf(values)) {
      if (bytes.length > MAX_VALUE_BYTES) this.order = undefined;
      else this.candidates.push(Buffer.from(bytes));
    }
  }

  /** The least and the greatest value, or neither. */
  range(): Buffer[] {
    const values = decodePlain(Buffer.concat(this.candidates), this.leaf.width, this.candidates.length);
    const range = this.extremesOf(values).map((bytes) => bytes.subarray(values.gap));
    if (this.leaf.column.type !== 'float') return range;
    // The specification asks for -0 as a least zero and +0 as a greatest, since a chunk may hold both.
    for (const [side, bytes] of range.entries()) {
      if (floatAt(viewOf(bytes), 0, bytes.length) === 0) bytes[bytes.length - 1] = side === 0 ? 0x80 : 0;
    }
    return range;
  }

  private extremesOf({ data, offsets, gap }: Values): Buffer[] {
    const view = viewOf(data);
    if (this.leaf.column.type === 'float') {
      // Engines disagree on where NaN sorts, and would skip rows that match.
      for (let value = 1; value < offsets.length; value++) {
        if (Number.isNaN(floatAt(view, offsets[value - 1], offsets[value]))) this.order = undefined;
      }
    }
    const { order } = this;
    if (!order || offsets.length === 1) return [];
    let least = 0;
    let most = 0;
    for (let value = 1; value < offsets.length - 1; value++) {
      const start = offsets[value] + gap;
      const end = offsets[value + 1];
      if (order(view, start, end, offsets[most] + gap, offsets[most + 1]) > 0) most = value;
      else if (order(view, start, end, offsets[least] + gap, offsets[least + 1]) < 0) least = value;
    }
    return [least, most].map((value) => Buffer.from(data.subarray(offsets[value], offsets[value + 1])));
  }
}
