import { type Batch, ByteWriter } from '@datax/core/plugin';

/** One argument: fixed bytes, and the positions of columns whose cells go between them. */
export type Template = ReadonlyArray<Buffer | number>;

export const fixed = (text: string | number): Template => [Buffer.from(`${text}`)];

const ARRAY = 0x2a;
const BULK = 0x24;
const LONGEST_HEADER = 16;

/** Writes commands in Redis's protocol, straight from the cells of a batch. */
export class RespWriter {
  readonly out: ByteWriter;
  /** Where the current row's cells are in the batch's `bounds`. */
  private rowStart = 0;

  constructor(
    capacity: number,
    private readonly batch?: Batch,
    private readonly nullBytes: Buffer = Buffer.alloc(0),
  ) {
    this.out = new ByteWriter(capacity);
  }

  moveTo(row: number): void {
    this.rowStart = row * (this.batch as Batch).schema.length * 2;
  }

  /** Starts a command of `count` arguments, its name included. */
  begin(count: number): void {
    this.header(ARRAY, count);
  }

  command(...words: Array<string | number>): void {
    this.begin(words.length);
    for (const word of words) this.put(fixed(word));
  }

  put(template: Template): void {
    const { out, nullBytes, rowStart } = this;
    const batch = this.batch as Batch;
    let size = 0;
    for (const piece of template) {
      if (typeof piece !== 'number') size += piece.length;
      else {
        const at = rowStart + piece * 2;
        size += batch.bounds[at] < 0 ? nullBytes.length : batch.bounds[at + 1] - batch.bounds[at];
      }
    }
    this.header(BULK, size);
    for (const piece of template) {
      if (typeof piece !== 'number') out.putBytes(piece);
      else {
        const at = rowStart + piece * 2;
        if (batch.bounds[at] < 0) out.putBytes(nullBytes);
        else out.putBytes(batch.data, batch.bounds[at], batch.bounds[at + 1]);
      }
    }
    this.endLine();
  }

  putNumber(value: number): void {
    const text = `${value}`;
    this.header(BULK, text.length);
    this.out.putText(text);
    this.endLine();
  }

  private header(kind: number, count: number): void {
    const { out } = this;
    out.reserve(LONGEST_HEADER);
    const { buffer } = out;
    buffer[out.length] = kind;
    let last = out.length + 1;
    for (let rest = count; rest >= 10; rest = (rest / 10) | 0) last++;
    for (let at = last, rest = count; at > out.length; at--, rest = (rest / 10) | 0) buffer[at] = 0x30 + (rest % 10);
    out.length = last + 1;
    this.endLine();
  }

  private endLine(): void {
    const { out } = this;
    out.reserve(2);
    out.buffer[out.length++] = 0x0d;
    out.buffer[out.length++] = 0x0a;
  }
}
