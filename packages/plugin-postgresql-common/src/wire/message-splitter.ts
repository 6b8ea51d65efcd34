import { ByteWriter, DataxError, MAX_CELL_BYTES } from '@datax/core/plugin';

const COPY_DATA = 0x64;
/** A type byte, and a length that counts itself. */
export const HEADER_BYTES = 5;
/** A `bytea` is printed at twice its size. */
const MAX_MESSAGE_BYTES = 2 * MAX_CELL_BYTES + 1024 * 1024;
const CARRY_BYTES = 16 * 1024;

export interface MessageSink {
  /** One row of a `COPY TO`. The bytes are valid until `afterRows` returns. */
  copyRow(source: DataView, start: number, end: number): void;
  afterRows(): void;
  /** Any other message, whole. */
  other(message: Buffer): void;
}

/** Cuts what the server sends into messages. Rows get no object of their own, which is most of what they would cost. */
export class MessageSplitter {
  /** The start of a message whose end is in a later chunk. */
  private carry = new ByteWriter(CARRY_BYTES);

  constructor(private readonly sink: MessageSink) {}

  push(chunk: Buffer): void {
    let at = 0;
    while (this.carry.length > 0) {
      if (at === chunk.length) return;
      at = this.continueCarried(chunk, at);
    }
    this.carry.putBytes(chunk, this.split(chunk, at));
  }

  private continueCarried(chunk: Buffer, from: number): number {
    const { carry } = this;
    const size = carry.length < HEADER_BYTES ? HEADER_BYTES : 1 + carry.buffer.readUInt32BE(1);
    if (size > MAX_MESSAGE_BYTES) {
      throw new DataxError('job', `a row of ${size} bytes is past the limit of ${MAX_MESSAGE_BYTES}`, {
        fix: 'Leave the row or its largest column out of the job.',
      });
    }
    const to = Math.min(chunk.length, from + size - carry.length);
    carry.reserve(size - carry.length);
    carry.putBytes(chunk, from, to);
    if (carry.length === size && this.split(carry.view(), 0) > 0) {
      if (size > 1024 * CARRY_BYTES) this.carry = new ByteWriter(CARRY_BYTES);
      carry.length = 0;
    }
    return to;
  }

  /** Passes on every whole message, and returns where the rest begins. */
  private split(bytes: Buffer, from: number): number {
    const { sink } = this;
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    let at = from;
    while (at + HEADER_BYTES <= bytes.length) {
      const end = at + 1 + view.getUint32(at + 1);
      if (end > bytes.length) break;
      if (bytes[at] === COPY_DATA) sink.copyRow(view, at + HEADER_BYTES, end);
      else sink.other(bytes.subarray(at, end));
      at = end;
    }
    sink.afterRows();
    return at;
  }
}
