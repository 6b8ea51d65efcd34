import type { Batch } from '../batch.js';
import type { ByteWriter } from '../byte-writer.js';
import { compileCells, type RowLayout } from './layout.js';
import { PlainEncoder } from './plain-encoder.js';
import { SimdEncoder } from './simd-encoder.js';

/** Turns batches into lines or SQL tuples without making a string. It is the hot loop of every text writer. */
export class RowEncoder {
  /** How many cells so far held one of their `escapes`. */
  escapedCells = 0;
  private readonly plain: PlainEncoder;
  private readonly simd: SimdEncoder;

  constructor(layout: RowLayout) {
    const cells = compileCells(layout);
    this.plain = new PlainEncoder(cells, this);
    this.simd = new SimdEncoder(cells, this);
  }

  /** Appends the rows from `first` up to `last`, or fewer once `out` holds `limit` bytes. Returns the next row. */
  encode(batch: Batch, out: ByteWriter, first = 0, last = batch.rowCount, limit = 0x7fffffff): number {
    return this.plain.encode(batch, out, this.simd.encode(batch, out, first, last, limit), last, limit);
  }
}
