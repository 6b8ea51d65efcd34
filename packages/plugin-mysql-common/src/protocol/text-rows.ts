import { Batch, DataxError, MAX_CELL_BYTES, type Schema } from '@datax/core/plugin';
import { HEADER_BYTES, MAX_PAYLOAD, Marker } from './packets.js';

/** Takes the row packets of one result. */
export interface RowSink {
  /** As in `PacketHandler`. It stops at the first packet that is not a whole row. */
  scan(slab: Buffer, start: number, end: number): number;
  /** A row that `scan` left. */
  row(payload: Buffer): void;
  /** Hands over the rows so far. */
  flush(): void;
}

/** Rows of the text protocol are already cells, so a batch needs only their bounds. */
export class TextRows implements RowSink {
  private readonly width: number;
  private bounds: Int32Array;
  private used = 0;
  /** The pending rows are `data[base .. end)`. */
  private data?: Buffer;
  private base = 0;
  private end = 0;

  constructor(
    private readonly schema: Schema,
    private readonly emit: (batch: Batch) => void,
  ) {
    this.width = schema.length * 2;
    this.bounds = new Int32Array(this.width * 8);
  }

  scan(slab: Buffer, start: number, end: number): number {
    if (this.used === 0) {
      this.data = slab;
      this.base = start;
    }
    let at = start;
    while (at + HEADER_BYTES < end) {
      const size = slab[at] | (slab[at + 1] << 8) | (slab[at + 2] << 16);
      const next = at + HEADER_BYTES + size;
      if (next > end || size === MAX_PAYLOAD || slab[at + HEADER_BYTES] >= Marker.end) break;
      this.markCells(slab, at + HEADER_BYTES, next);
      at = next;
    }
    this.end = at;
    return at;
  }

  row(payload: Buffer): void {
    this.flush();
    this.data = payload;
    this.base = 0;
    this.end = payload.length;
    this.markCells(payload, 0, payload.length);
    this.flush();
  }

  flush(): void {
    const { data, used } = this;
    if (!data || used === 0) return;
    const batch = new Batch(
      this.schema,
      used / this.width,
      data.subarray(this.base, this.end),
      this.bounds.slice(0, used),
    );
    this.used = 0;
    this.data = undefined;
    this.emit(batch);
  }

  private markCells(data: Buffer, start: number, end: number): void {
    const last = this.used + this.width;
    if (last > this.bounds.length) {
      const larger = new Int32Array(last * 4);
      larger.set(this.bounds);
      this.bounds = larger;
    }
    const { bounds, base } = this;
    let at = start;
    for (let cell = this.used; cell < last; cell += 2) {
      let length = data[at++];
      if (length >= Marker.null) {
        if (length === Marker.null) {
          bounds[cell] = bounds[cell + 1] = -1;
          continue;
        }
        const bytes = length === 0xfc ? 2 : length === 0xfd ? 3 : 8;
        length = bytes === 2 ? data[at] | (data[at + 1] << 8) : data.readUIntLE(at, Math.min(bytes, 6));
        if (length > MAX_CELL_BYTES) throw cellTooLarge(this.schema[(cell - this.used) / 2].name);
        at += bytes;
      }
      bounds[cell] = at - base;
      at += length;
      bounds[cell + 1] = at - base;
    }
    if (at !== end) throw new DataxError('transient', 'the server sent a row that does not match its columns');
    this.used = last;
  }
}

export function cellTooLarge(column: string): DataxError {
  return new DataxError('job', `a value of column ${column} is larger than the limit of ${MAX_CELL_BYTES >> 20} MB`, {
    fix: 'Leave out the column or the row.',
  });
}
