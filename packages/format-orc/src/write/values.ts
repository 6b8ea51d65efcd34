import { type BlockCodec, type Cells, type PlainColumn, type PlainForm, readPlainColumn } from '@datax/format-common';
import { Encoding } from '../layout.js';
import { OutStream } from './out-stream.js';
import type { Statistics } from './statistics.js';

/** The values of one column that are not NULL. They are staged first, so that a bad row can still be left out. */
export abstract class Values {
  readonly streams: OutStream[] = [];
  /** The staged values, each `width` words long. */
  protected words = new Int32Array(0);

  constructor(
    private readonly codec: BlockCodec | undefined,
    protected readonly width: number,
  ) {}

  /** The bytes held for the stripe. */
  get size(): number {
    return this.streams.reduce((sum, stream) => sum + stream.size, 0);
  }

  /** Makes room to stage `count` values. */
  reserve(count: number): void {
    if (this.words.length < count * this.width) this.words = new Int32Array(count * this.width * 2);
  }

  /** Encodes the first `count` staged values, at least one. `data` is what they were staged from. */
  abstract append(count: number, statistics: Statistics, data: Buffer): void;

  /** Ends a row group, and says where the next one starts. No run spans the two, so none has values to skip. */
  endGroup(): number[] {
    return this.streams.flatMap((stream) => [...stream.position(), 0]);
  }

  /** Completes the streams. Returns those that the stripe has, and the encoding. */
  endStripe(): { streams: OutStream[]; encoding: number; dictionarySize?: number } {
    return { streams: this.streams, encoding: Encoding.directV2 };
  }

  protected addStream(kind: number): OutStream {
    const stream = new OutStream(kind, this.codec);
    this.streams.push(stream);
    return stream;
  }
}

export abstract class LeafValues extends Values {
  /** Set where a whole column of usual cells can be staged at once. */
  protected form?: PlainForm;

  /** Stages a whole column, clears the flags of its NULLs and counts the rest. Undefined if it must go cell by cell. */
  stageColumn(cells: Cells, flags: Uint8Array): number | undefined {
    const plain = this.form && readPlainColumn(cells, this.form);
    if (!plain || !this.stagePlain(plain)) return undefined;
    flags.set(plain.flags);
    return plain.count;
  }

  protected stagePlain({ words }: PlainColumn): boolean {
    this.words.set(words);
    return true;
  }

  /** Stages a cell as value number `index`. False if the type cannot hold it. */
  abstract stage(data: Buffer, start: number, end: number, index: number): boolean;
}
