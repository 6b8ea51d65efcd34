import type { ColumnBuffer, HeapBytes, ValueForm } from '@datax/format-common';
import { Encoding } from '../layout.js';
import type { Tools, WriteKernel } from './kernel.js';
import { OutStream } from './out-stream.js';
import type { Statistics } from './statistics.js';

/** The values of one column that are not NULL: how they wait in its buffer, and the streams that they then go to. */
export abstract class Values {
  readonly streams: OutStream[] = [];

  constructor(
    protected readonly tools: Tools,
    readonly form: ValueForm,
  ) {}

  /** The bytes held for the stripe. */
  get size(): number {
    return this.streams.reduce((sum, stream) => sum + stream.size, 0);
  }

  protected get kernel(): WriteKernel {
    return this.tools.buffers.heap.kernel;
  }

  /** Stores at `to` a cell that the kernel left. False if the type cannot hold it. */
  parse(_data: Buffer, _start: number, _end: number, _view: DataView, _to: number): boolean {
    return false;
  }

  /** Encodes the values in the buffer, of which there is at least one. */
  abstract encode(buffer: ColumnBuffer, statistics: Statistics): void;

  /** Ends a row group, and says where the next one starts. No run spans the two, so none has values to skip. */
  endGroup(): number[] {
    return this.streams.flatMap((stream) => [...stream.position(), 0]);
  }

  /** Completes the streams. Returns those that the stripe has, and the encoding. */
  endStripe(): { streams: OutStream[]; encoding: number; dictionarySize?: number } {
    return { streams: this.streams, encoding: Encoding.directV2 };
  }

  protected addStream(kind: number): OutStream {
    const stream = new OutStream(kind, this.tools);
    this.streams.push(stream);
    return stream;
  }

  /** Adds signed integers of 8 or 16 bytes to the statistics. */
  protected measureIntegers(values: HeapBytes, statistics: Statistics): void {
    const { width } = this.form;
    const { range } = this.tools.buffers.extremesOf(values, 'integer', width);
    const [min, max] = range.map((bytes) =>
      width === 8 ? bytes.readBigInt64LE() : (bytes.readBigInt64LE(8) << 64n) + bytes.readBigUInt64LE(),
    );
    statistics.widen(min, max);
    for (let word = 0; word < width / 4; word++) {
      statistics.sum += this.kernel.sumWords(values.address, width, word) << BigInt(32 * word);
    }
  }
}
