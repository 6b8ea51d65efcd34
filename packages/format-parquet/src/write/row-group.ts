import { type Batch, BatchEditor, type FormatSettings, type Task, type Zone } from '@datax/core/plugin';
import { type BlockCodec, ColumnBuffers, dictionaryTrials, HeapBytes } from '@datax/format-common';
import type { Shape } from '../schema/shape.js';
import { type ChunkTools, ChunkWriter } from './chunk-writer.js';
import type { Mishap } from './encoders.js';
import { type Buffers, writeHeaps } from './kernel.js';
import { nestedWriter } from './nested.js';
import { PageBuffer, type Report } from './page-buffer.js';
import type { ChunkSummary } from './thrift.js';

const PAGE_BYTES = 512 * 1024;
const PAGE_ENTRIES = 20_000;
const SHOWN_CHARACTERS = 60;

/** The row group that is being filled. After `end` it takes the rows of the next. */
export class RowGroup {
  rows = 0;
  private readonly buffers: Buffers = new ColumnBuffers(writeHeaps);
  private readonly tools: ChunkTools;
  private readonly pages: PageBuffer[] = [];
  private readonly dictionaries: number[];
  private readonly nested: Array<(batch: Batch) => void> = [];
  private chunks: ChunkWriter[] = [];
  private encodedBytes = 0;
  private mishaps: Array<[row: number, column: number, mishap: Mishap]> = [];

  /** Once the values that wait for their pages to fill have `pendingBytes`, the pages end early. */
  constructor(
    private readonly shapes: Shape[],
    private readonly settings: FormatSettings,
    zone: Zone,
    codec: BlockCodec | undefined,
    private readonly pendingBytes: number,
  ) {
    const { buffers, pages } = this;
    this.tools = { buffers, codec, body: new HeapBytes(buffers.heap) };
    for (const [column, shape] of shapes.entries()) {
      const report: Report = (row, mishap) => this.mishaps.push([row, column, mishap]);
      const position = shape.kind === 'leaf' ? column : undefined;
      for (const leaf of shape.leaves) pages.push(new PageBuffer(buffers, leaf, zone, report, position));
      if (shape.kind !== 'leaf') this.nested.push(nestedWriter(shape, column, pages, settings.columns, report));
    }
    this.dictionaries = pages.map(() => buffers.heap.kernel.newDictionary());
  }

  /** The memory that it holds. */
  get bytes(): number {
    return this.encodedBytes + this.buffers.bytes;
  }

  /** Adds column by column. If that finds dirty rows, it takes the batch back and adds it again without them. */
  add(batch: Batch, task: Task): void {
    const { buffers, settings } = this;
    if (this.chunks.length === 0) {
      this.chunks = this.pages.map(
        (page, at) => new ChunkWriter(this.tools, page, this.dictionaries[at], dictionaryTrials(settings.series, at)),
      );
    }
    buffers.mark();
    this.addColumns(batch);
    const kept = this.withoutRefused(batch, task);
    if (kept !== batch) {
      buffers.rewind();
      this.addColumns(kept);
    }
    this.rows += kept.rowCount;
    for (const [, column, { kind, text }] of this.mishaps) {
      if (kind === 'rounded') task.rounded?.(this.shapes[column].name, 1);
      else task.tally(text, 1);
    }
    this.closePages(buffers.bytes >= this.pendingBytes ? 1 : PAGE_ENTRIES);
  }

  end(): Array<{ pieces: HeapBytes[]; summary: ChunkSummary }> {
    this.rows = this.encodedBytes = 0;
    return this.chunks.splice(0).map((chunk) => chunk.end());
  }

  close(): void {
    this.buffers.heap.close();
  }

  private addColumns(batch: Batch): void {
    this.mishaps = [];
    this.buffers.addRows(batch);
    for (const add of this.nested) add(batch);
  }

  /** Rejects each row for the first of its columns that refused it. */
  private withoutRefused(batch: Batch, task: Task): Batch {
    const refusals = this.mishaps.filter(([, , { kind }]) => kind === 'refused');
    if (refusals.length === 0) return batch;
    const editor = new BatchEditor(batch);
    let last = -1;
    for (const [row, column, { text }] of refusals.sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
      if (row === last) continue;
      last = row;
      const shown = batch.text(row, column)?.slice(0, SHOWN_CHARACTERS);
      const value = shown === undefined ? 'the value' : JSON.stringify(shown);
      task.reject(batch, row, `column ${this.shapes[column].name}: ${value} ${text}`);
      editor.drop(row);
    }
    return editor.finish();
  }

  private closePages(entries: number): void {
    const { kernel } = this.buffers.heap;
    for (let at = kernel.findFull(0, entries, PAGE_BYTES); at >= 0; at = kernel.findFull(at + 1, entries, PAGE_BYTES)) {
      this.encodedBytes -= this.chunks[at].bytes;
      this.chunks[at].closePage();
      this.encodedBytes += this.chunks[at].bytes;
    }
  }
}
