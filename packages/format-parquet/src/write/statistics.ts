// The least and greatest value of a column chunk, by which query engines skip row groups.
import type { HeapBytes, ValueOrder } from '@datax/format-common';
import type { Leaf } from '../schema/shape.js';
import type { Buffers } from './kernel.js';

/** Longer values would bloat the footer, so a chunk with such an extreme states none. */
const MAX_VALUE_BYTES = 512;

/** Undefined if the values have no agreed order. */
function orderOf({ element: { type }, column, width }: Leaf): ValueOrder | undefined {
  if (type === 'INT96' || column.unsigned) return undefined;
  if (type === 'INT32' || type === 'INT64') return 'integer';
  if (column.type === 'float') return width >= 4 ? 'float' : undefined;
  return column.type === 'decimal' ? 'bigEndian' : 'bytes';
}

export class Statistics {
  private order?: ValueOrder;
  /** The extremes of each page so far, in the plain encoding. */
  private readonly candidates: Buffer[] = [];

  constructor(
    private readonly buffers: Buffers,
    private readonly leaf: Leaf,
  ) {
    this.order = orderOf(leaf);
  }

  add(values: HeapBytes): void {
    if (!this.order) return;
    const { range, hasNaN } = this.buffers.extremesOf(values, this.order, this.leaf.width);
    // Engines disagree on where NaN sorts, and would skip rows that match.
    if (hasNaN || range.some(({ length }) => length > MAX_VALUE_BYTES)) this.order = undefined;
    else this.candidates.push(...range);
  }

  /** The least and the greatest value, or neither. */
  range(): Buffer[] {
    const { buffers, order, leaf } = this;
    if (!order) return [];
    const values = buffers.heap.copyOf(Buffer.concat(this.candidates));
    const range = buffers
      .extremesOf(values, order, leaf.width)
      .range.map((bytes) => bytes.subarray(leaf.width ? 0 : 4));
    values.free();
    if (order !== 'float') return range;
    // The specification asks for -0 as a least zero and +0 as a greatest, since a chunk may hold both.
    for (const [side, bytes] of range.entries()) {
      const value = leaf.width === 8 ? bytes.readDoubleLE() : bytes.readFloatLE();
      if (value === 0) bytes[bytes.length - 1] = side === 0 ? 0x80 : 0;
    }
    return range;
  }
}
