import type { Batch, ByteWriter, Schema, Value } from '@datax/core/plugin';
import { HEADER_BYTES } from '../wire/message-splitter.js';
import { parseCopyText } from './copy-text-parser.js';

// Keyed by the bounds, which every edit of a batch replaces. A value that led back to its key would keep the batch
// until a full collection.
const origins = new WeakMap<Int32Array, { schema: Schema; printedBytes: number }>();

/** The messages in which `COPY` printed some rows. Their cells are found only when they are first asked for. */
export class PrintedBatch implements Batch {
  readonly printed: Buffer;
  private cells?: Batch;

  constructor(
    readonly schema: Schema,
    readonly rowCount: number,
    private readonly out: ByteWriter,
  ) {
    this.printed = out.view();
  }

  /** What a batch was printed as, if no cell or row of it has changed since. */
  static behind(batch: Batch): Pick<PrintedBatch, 'schema' | 'printed'> | undefined {
    if (batch instanceof PrintedBatch) return batch;
    const origin = origins.get(batch.bounds);
    return origin && { schema: origin.schema, printed: batch.data.subarray(0, origin.printedBytes) };
  }

  get data(): Buffer {
    return this.parsed().data;
  }

  get bounds(): Int32Array {
    return this.parsed().bounds;
  }

  /** The size of the cells as printed. */
  byteSize(): number {
    return this.printed.length - this.rowCount * (HEADER_BYTES + this.schema.length);
  }

  isNull(row: number, column: number): boolean {
    return this.parsed().isNull(row, column);
  }

  bytes(row: number, column: number): Buffer | null {
    return this.parsed().bytes(row, column);
  }

  text(row: number, column: number): string | null {
    return this.parsed().text(row, column);
  }

  value(row: number, column: number): Value {
    return this.parsed().value(row, column);
  }

  rows(): Generator<Value[]> {
    return this.parsed().rows();
  }

  slice(start: number, end: number): Batch {
    return this.parsed().slice(start, end);
  }

  private parsed(): Batch {
    if (!this.cells) {
      this.cells = parseCopyText(this.schema, this.rowCount, this.out);
      origins.set(this.cells.bounds, { schema: this.schema, printedBytes: this.printed.length });
    }
    return this.cells;
  }
}
