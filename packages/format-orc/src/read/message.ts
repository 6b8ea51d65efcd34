import { corrupt } from '@datax/format-common';
import Pbf from 'pbf';

const VARINT = 0;
const BYTES = 2;

function parsing(parse: () => void): void {
  try {
    parse();
  } catch (cause) {
    throw corrupt('its ORC metadata cannot be parsed', cause);
  }
}

/** A Protocol Buffers message, by field number. Nested messages are parsed only when asked for. */
export class Message {
  private readonly fields = new Map<number, Array<number | Uint8Array>>();

  constructor(bytes: Uint8Array) {
    const pbf = new Pbf(bytes);
    parsing(() => {
      pbf.readFields((field) => {
        if (pbf.type !== VARINT && pbf.type !== BYTES) return;
        const start = pbf.pos;
        const value = pbf.type === VARINT ? pbf.readVarint() : pbf.readBytes();
        if (pbf.pos <= start) throw new RangeError('a field has no end');
        if (!this.fields.get(field)?.push(value)) this.fields.set(field, [value]);
      }, undefined);
      if (pbf.pos !== bytes.length) throw new RangeError('a field runs past the end');
    });
  }

  has(field: number): boolean {
    return this.fields.has(field);
  }

  /** Zero if absent. */
  number(field: number): number {
    return this.fields.get(field)?.findLast((value) => typeof value === 'number') ?? 0;
  }

  /** A repeated field, packed or not. */
  numbers(field: number): number[] {
    const numbers: number[] = [];
    parsing(() => {
      for (const value of this.fields.get(field) ?? []) {
        if (typeof value === 'number') numbers.push(value);
        else for (const pbf = new Pbf(value); pbf.pos < value.length; ) numbers.push(pbf.readVarint());
      }
    });
    return numbers;
  }

  texts(field: number): string[] {
    return this.blobs(field).map((bytes) => Buffer.from(bytes).toString());
  }

  messages(field: number): Message[] {
    return this.blobs(field).map((bytes) => new Message(bytes));
  }

  private blobs(field: number): Uint8Array[] {
    return (this.fields.get(field) ?? []).filter((value) => typeof value !== 'number');
  }
}
