import { BATCH_BYTES, Batch, DataxError, MAX_CELL_BYTES, type Schema } from '@datax/core/plugin';
import { cellTooLarge } from '../errors.js';
import { type Command, type Driver, override, type Packet, type PacketParser } from './mysql2.js';

const HEADER_BYTES = 4;
/** A payload of this size goes on in the next packet. */
const MAX_PAYLOAD = 0xffffff;
const [NULL_MARKER, END_MARKER] = [0xfb, 0xfe];
/** With less room than this left, a read is not worth its system call. */
const MIN_READ = 8 * 1024;

/** Where the packet at `at` ends. It is `at` itself if the packet is not whole, is continued, or is an end or an error. */
function rowEnd(slab: Buffer, at: number, end: number): number {
  if (at + HEADER_BYTES >= end) return at;
  const size = slab[at] | (slab[at + 1] << 8) | (slab[at + 2] << 16);
  const next = at + HEADER_BYTES + size;
  return next > end || size === MAX_PAYLOAD || slab[at + HEADER_BYTES] >= END_MARKER ? at : next;
}

/** Takes the rows of one result. */
export interface RowSink {
  /** Takes whole rows straight from the slab, and returns where it stopped. */
  scan?(slab: Buffer, start: number, end: number): number;
  /** A row that `scan` left to the driver. */
  row(packet: Packet): void;
  /** Hands over the rows so far. */
  flush(): void;
}

/**
 * Stands in front of mysql2's packet parser, which gets all but the rows. Bytes are collected in slabs the size of a
 * batch. A slab is never written twice, so batches may point into it.
 */
export class RowScanner {
  /** The query whose rows are wanted. */
  reading?: { command: Command; sink: RowSink };
  private readonly parser: PacketParser;
  private slab = Buffer.allocUnsafe(4 * MIN_READ);
  private start = 0;
  private end = 0;

  constructor(driver: Driver, guard: (parse: () => void) => void) {
    const name = driver.config.compress ? '_inflatedPacketsParser' : 'packetParser';
    this.parser = driver[name];
    const front = { execute: (chunk: Buffer) => guard(() => this.copyIn(chunk)) };
    override(driver, name, () => front);
    // The driver does not see every packet, so it cannot count them.
    override(driver, '_verifySequenceId', () => () => {});
  }

  /** Where a plain socket puts its next bytes. */
  room(): Buffer {
    return this.slab.subarray(this.end);
  }

  /** For bytes that the driver has decrypted or inflated. */
  private copyIn(chunk: Buffer): void {
    for (let at = 0; at < chunk.length; ) {
      const count = chunk.copy(this.slab, this.end, at);
      at += count;
      this.filled(count);
    }
  }

  /** Says that `count` bytes were put into `room`. */
  filled(count: number): void {
    const { slab, parser } = this;
    this.end += count;
    let needed = HEADER_BYTES;
    for (;;) {
      const { command, sink } = this.reading ?? {};
      if (sink?.scan && command?.next === command?.row && !parser.hasPendingData()) {
        this.start = sink.scan(slab, this.start, this.end);
      }
      const available = this.end - this.start;
      needed = available < HEADER_BYTES ? HEADER_BYTES : HEADER_BYTES + slab.readUIntLE(this.start, 3);
      if (available < needed) break;
      this.start += needed;
      parser.execute(slab.subarray(this.start - needed, this.start));
    }
    const fits = this.start + needed <= slab.length;
    // A large packet that is nearly complete must not be moved for the sake of its last few bytes.
    if (fits && (slab.length - this.end >= MIN_READ || needed > MIN_READ)) return;
    this.reading?.sink.flush();
    this.slab = Buffer.allocUnsafe(Math.max(BATCH_BYTES, needed + MIN_READ));
    this.end = slab.copy(this.slab, 0, this.start, this.end);
    this.start = 0;
  }
}

/** Gives `take` the payload of each ordinary packet, with no object of the driver's around it. */
export function payloadScan(take: (slab: Buffer, start: number, end: number) => void): NonNullable<RowSink['scan']> {
  return (slab, start, end) => {
    let at = start;
    for (let next = rowEnd(slab, at, end); next > at; next = rowEnd(slab, at, end)) {
      take(slab, at + HEADER_BYTES, next);
      at = next;
    }
    return at;
  };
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
    for (let next = rowEnd(slab, at, end); next > at; next = rowEnd(slab, at, end)) {
      this.markCells(slab, at + HEADER_BYTES, next);
      at = next;
    }
    this.end = at;
    return at;
  }

  row({ buffer, offset, end }: Packet): void {
    this.flush();
    this.data = buffer;
    this.base = offset;
    this.end = end;
    this.markCells(buffer, offset, end);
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
      if (length >= NULL_MARKER) {
        if (length === NULL_MARKER) {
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
