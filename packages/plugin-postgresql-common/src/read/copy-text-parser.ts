import { BATCH_BYTES, Batch, ByteWriter, DataxError, type Schema } from '@datax/core/plugin';
import { type CellDecoder, decoderOf, unescapeCell } from './cell-decoders.js';

const TAB = 0x09;
const NEWLINE = 0x0a;
const BACKSLASH = 0x5c;
const NULL_LETTER = 0x4e;
const ONES = 0x01010101;
const TABS = 0x09090909;
const BACKSLASHES = 0x5c5c5c5c;
const HIGH_BITS = 0x80808080 | 0;

/** Keeps a batch of very short cells from needing far more room for its bounds than for its bytes. */
const MAX_CELLS = 64 * 1024;
/** Leaves room for the row that fills the batch, and for decoded cells. */
const CAPACITY = BATCH_BYTES + BATCH_BYTES / 2;

/** Rows as `COPY` printed them. */
export interface CopyText {
  schema: Schema;
  text: Buffer;
}

// Keyed by the bounds, which every edit of a batch replaces.
const printed = new WeakMap<Int32Array, CopyText>();

/** The text that a batch was parsed from, if no cell or row of it has changed since. */
export function copyTextOf(batch: Batch): CopyText | undefined {
  return printed.get(batch.bounds);
}

const viewOf = (bytes: Buffer): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/**
 * Turns the rows of a text `COPY` into batches. A batch's bytes are the rows as printed, followed by the decoded form
 * of those cells that are not canonical as printed.
 */
export class CopyTextParser {
  private readonly out = new ByteWriter(CAPACITY);
  private readonly decoders: Array<CellDecoder | undefined>;
  private target = viewOf(this.out.buffer);
  private bounds: Int32Array;
  private used = 0;
  private rowCount = 0;
  /** The positions in `bounds` of cells that hold an escape. */
  private escaped: number[] = [];

  constructor(private readonly schema: Schema) {
    this.decoders = schema.map(decoderOf);
    this.bounds = new Int32Array(schema.length * 64);
  }

  get full(): boolean {
    return this.out.length >= BATCH_BYTES || this.used >= MAX_CELLS * 2;
  }

  get empty(): boolean {
    return this.rowCount === 0;
  }

  /** Adds one row, which ends with its newline at `end - 1`. */
  addRow(source: DataView, start: number, end: number): void {
    // Each byte could end a cell, were the row not what it should be; a write past the end is then ignored.
    const rowEnd = this.used + this.schema.length * 2;
    if (rowEnd > this.bounds.length || this.out.length + end - start + 4 > this.out.buffer.length) {
      this.grow(rowEnd, end - start + 4);
    }
    const { bounds, target } = this;
    const shift = this.out.length - start;
    const last = end - 1;
    const lastWord = Math.min(last, source.byteLength - 3);
    let used = this.used;
    let cellStart = start;
    let hasEscape = false;
    let at = start;

    for (;;) {
      // Four bytes at a time. The lowest marked byte of a word is always a true tab or backslash.
      while (at < lastWord) {
        const word = source.getInt32(at, true);
        target.setInt32(at + shift, word, true);
        const marks = ((((word ^ TABS) - ONES) | 0 | (((word ^ BACKSLASHES) - ONES) | 0)) & ~word & HIGH_BITS) | 0;
        if (marks !== 0) {
          at += (31 - Math.clz32(marks & -marks)) >> 3;
          break;
        }
        at += 4;
      }
      if (at > last) at = last;
      const byte = source.getUint8(at);
      target.setUint8(at + shift, byte);
      if (byte === TAB || at === last) {
        if (hasEscape && at - cellStart === 2 && source.getUint8(at - 1) === NULL_LETTER) {
          bounds[used] = bounds[used + 1] = -1;
        } else {
          if (hasEscape) this.escaped.push(used);
          bounds[used] = cellStart + shift;
          bounds[used + 1] = at + shift;
        }
        used += 2;
        if (at === last) break;
        cellStart = at + 1;
        hasEscape = false;
      } else if (byte === BACKSLASH) hasEscape = true;
      at++;
    }

    if (used !== rowEnd || source.getUint8(last) !== NEWLINE) {
      throw new DataxError('job', `the query no longer gives rows of ${this.schema.length} columns`, {
        fix: 'The table has changed since the job was planned. Run the job again.',
      });
    }
    this.used = used;
    this.out.length = end + shift;
    this.rowCount++;
  }

  take(): Batch {
    const { out, schema, decoders } = this;
    const bounds = this.bounds.subarray(0, this.used);
    const textLength = out.length;
    const text = out.buffer;
    const width = schema.length * 2;
    const decode = (decoder: CellDecoder, at: number): void => {
      const start = out.length;
      decoder(text, bounds[at], bounds[at + 1], out);
      bounds[at] = start;
      bounds[at + 1] = out.length;
    };
    for (const at of this.escaped) if (!decoders[(at % width) >> 1]) decode(unescapeCell, at);
    for (const [column, decoder] of decoders.entries()) {
      if (decoder) for (let at = column * 2; at < bounds.length; at += width) if (bounds[at] >= 0) decode(decoder, at);
    }

    const batch = new Batch(schema, this.rowCount, out.take(CAPACITY), bounds);
    printed.set(bounds, { schema, text: batch.data.subarray(0, textLength) });
    this.target = viewOf(out.buffer);
    this.bounds = new Int32Array(this.used + (this.used >> 3) + width);
    this.used = this.rowCount = 0;
    this.escaped = [];
    return batch;
  }

  private grow(boundsNeeded: number, bytesToAdd: number): void {
    this.out.reserve(bytesToAdd);
    this.target = viewOf(this.out.buffer);
    if (boundsNeeded <= this.bounds.length) return;
    const larger = new Int32Array(boundsNeeded * 2);
    larger.set(this.bounds);
    this.bounds = larger;
  }
}
