import { Batch } from '@datax/core/plugin';
import { Spool } from '../../spool.js';

const MEMORY_BYTES = 4 * 1024 * 1024;

/** A batch's `data`, or how many bytes of the spool are its own. */
type Held = Pick<Batch, 'schema' | 'rowCount' | 'bounds'> & { data: Buffer | number };

/** Batches that wait for their turn. The cells of all but the first few wait on disk. */
export class HeldRows {
  private readonly spool = new Spool(
    'the long values of some changed rows are too large for memory',
    'Set TMPDIR to a folder with more room.',
  );
  private readonly held: Held[] = [];
  private bytes = 0;

  add({ schema, rowCount, bounds, data }: Batch): void {
    // A small batch keeps a large buffer alive.
    this.bytes += data.buffer.byteLength;
    const stays = this.bytes <= MEMORY_BYTES || data.length === 0;
    if (!stays) this.spool.add(data);
    this.held.push({ schema, rowCount, bounds: bounds.slice(), data: stays ? data : data.length });
  }

  /** In their order. It can be called once. */
  *batches(): Generator<Batch> {
    for (const { schema, rowCount, bounds, data } of this.held)
      yield new Batch(schema, rowCount, typeof data === 'number' ? this.spool.take(data) : data, bounds);
  }

  discard(): void {
    this.spool.clear();
  }
}
