import type { ColumnBuffer, HeapBytes, HiveType, JsonTree } from '@datax/format-common';
import { StreamKind } from '../layout.js';
import { BitStream } from './bit-stream.js';
import type { Tools } from './kernel.js';
import { message } from './message.js';
import { stored } from './out-stream.js';
import { Statistics } from './statistics.js';
import type { Values } from './values.js';

/** Hears of the values that staging could not take as they are. */
export interface Faults {
  reject(index: number, problem: string): void;
  zeroDate(): void;
  /** A value within a nested one lost digits. */
  rounded(): void;
}

export interface StripeColumn {
  index: Uint8Array;
  streams: Array<{ kind: number; chunks: HeapBytes[] }>;
  encoding: Uint8Array;
  statistics: Statistics;
}

interface RowGroup {
  statistics: Statistics;
  /** Where the next group starts. */
  presentEnd: number[];
  valuesEnd: number[];
}

/** One node of the type tree: its NULLs, values, row index and statistics. */
export abstract class ColumnWriter {
  /** What is staged. A bad row can still be taken out of it. */
  protected readonly buffer: ColumnBuffer;
  private readonly present: BitStream;
  private statistics = new Statistics();
  private groups: RowGroup[] = [];

  /** A top-level leaf takes the cells at its `position` in each batch. */
  constructor(
    readonly type: HiveType,
    protected readonly values: Values,
    protected readonly tools: Tools,
    readonly children: ColumnWriter[],
    position?: number,
  ) {
    this.present = new BitStream(StreamKind.present, tools);
    this.buffer = tools.buffers.create(
      values.form,
      (data, start, end, view, to, row) =>
        values.parse(data, start, end, view, to) || this.refuse(data, start, end, row),
      position,
    );
  }

  /** The bytes held for the stripe. */
  get size(): number {
    return this.present.size + this.values.size;
  }

  /** Stages the parts of nested values. After a rejection, rewind and stage again without that row. */
  abstract stageJson(trees: JsonTree[], faults: Faults): void;

  /** Hears of a cell that the type cannot hold. */
  protected refuse(_data: Buffer, _start: number, _end: number, _row: number): false {
    return false;
  }

  /** Moves what is staged into the row group. Like all that follows, it leaves the children to the caller. */
  encode(): void {
    const { statistics, values, buffer } = this;
    statistics.count += buffer.count;
    statistics.hasNull ||= buffer.count < buffer.levels.length;
    this.present.put(buffer.levels);
    if (buffer.count > 0) values.encode(buffer, statistics);
    for (const stream of values.streams) stream.spill();
    buffer.clear();
  }

  endGroup(): void {
    const presentEnd = this.present.position();
    this.groups.push({ statistics: this.statistics, presentEnd, valuesEnd: this.values.endGroup() });
    this.statistics = new Statistics();
  }

  /** The last row group must have ended. */
  endStripe(): StripeColumn {
    const { groups, type } = this;
    this.groups = [];
    const statistics = new Statistics();
    for (const group of groups) statistics.merge(group.statistics);

    const ends = groups.map(({ presentEnd, valuesEnd }) => [...(statistics.hasNull ? presentEnd : []), ...valuesEnd]);
    const entries = groups.map((group, at) =>
      message({ 1: ends[at - 1] ?? ends[0].map(() => 0), 2: group.statistics.encode(type) }),
    );
    const { streams, encoding, dictionarySize } = this.values.endStripe();
    const taken = [this.present, ...streams].map((stream) => ({ kind: stream.kind, chunks: stream.take() }));
    if (!statistics.hasNull) for (const chunk of taken[0].chunks) chunk.free();
    return {
      index: stored(message({ 1: entries }), this.tools.codec),
      streams: taken.slice(statistics.hasNull ? 0 : 1),
      encoding: message({ 1: encoding, 2: dictionarySize }),
      statistics,
    };
  }
}
