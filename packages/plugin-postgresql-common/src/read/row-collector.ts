import { BATCH_BYTES, ByteWriter, type Schema } from '@datax/core/plugin';
import { HEADER_BYTES } from '../wire/message-splitter.js';
import { PrintedBatch } from './printed-batch.js';

/** Keeps a batch of very short cells from needing far more room for its bounds than for its bytes. */
const MAX_CELLS = 64 * 1024;
/** Leaves room for the row that fills the batch, and for decoded cells. */
const CAPACITY = BATCH_BYTES + BATCH_BYTES / 2;

/** Gathers the messages of a text `COPY` into batches. Their headers stay, so that one copy moves many of them. */
export class RowCollector {
  private out = new ByteWriter(CAPACITY);
  private rowCount = 0;
  private readonly maxRows: number;
  /** The messages that were added, and are not yet copied. */
  private source?: DataView;
  private start = 0;
  private end = 0;

  constructor(private readonly schema: Schema) {
    this.maxRows = Math.ceil(MAX_CELLS / schema.length);
  }

  get full(): boolean {
    return this.out.length + this.end - this.start >= BATCH_BYTES || this.rowCount >= this.maxRows;
  }

  get empty(): boolean {
    return this.rowCount === 0;
  }

  /** Adds the row that a message holds. Call `flush` before `source` changes. */
  addRow(source: DataView, start: number, end: number): void {
    if (source !== this.source || start !== this.end + HEADER_BYTES) {
      this.flush();
      this.source = source;
      this.start = start - HEADER_BYTES;
    }
    this.end = end;
    this.rowCount++;
  }

  flush(): void {
    const { source, start, end } = this;
    if (source) this.out.putBytes(new Uint8Array(source.buffer, source.byteOffset + start, end - start));
    this.source = undefined;
    this.start = end;
  }

  take(): PrintedBatch {
    this.flush();
    const batch = new PrintedBatch(this.schema, this.rowCount, this.out);
    this.out = new ByteWriter(CAPACITY);
    this.rowCount = 0;
    return batch;
  }
}
