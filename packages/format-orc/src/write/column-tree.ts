import { type Batch, BatchEditor, type FormatSettings, type Task } from '@datax/core/plugin';
import { type BlockCodec, ColumnBuffers, dictionaryTrials, type HiveType } from '@datax/format-common';
import type { ColumnWriter, Faults } from './column.js';
import { heaps, type Tools } from './kernel.js';
import { LeafColumn } from './leaf-column.js';
import { NestedColumn } from './nested-column.js';

const inPreOrder = (column: ColumnWriter): ColumnWriter[] => [column, ...column.children.flatMap(inPreOrder)];

/** The columns of a file, and the way from a batch into them. */
export class ColumnTree {
  /** By their number in the file. */
  private readonly all: ColumnWriter[];
  private readonly tools: Tools;
  private readonly root: NestedColumn;
  private readonly nested: Array<(batch: Batch) => void> = [];
  private encodedBytes = 0;
  /** What could not be staged as it came. */
  private rejected: Array<[row: number, position: number, reason: string]> = [];
  private readonly rounded = new Map<string, number>();
  private zeroDates = 0;

  constructor(rowType: HiveType, codec: BlockCodec | undefined, { columns, series }: FormatSettings) {
    const tools = { buffers: new ColumnBuffers(heaps), codec };
    let leaves = 0;
    const build = (type: HiveType, position?: number): ColumnWriter =>
      type.children.length > 0
        ? new NestedColumn(
            type,
            tools,
            type.children.map((child) => build(child)),
          )
        : new LeafColumn(type, tools, columns, dictionaryTrials(series, leaves++), position);
    this.tools = tools;
    this.root = new NestedColumn(rowType, tools, rowType.children.map(build));
    this.all = inPreOrder(this.root);
    for (const [position, column] of this.root.children.entries()) {
      const name = rowType.names?.[position] ?? '';
      const faults: Faults = {
        reject: (row, problem) => this.rejected.push([row, position, `column ${name}: ${problem}`]),
        zeroDate: () => this.zeroDates++,
        rounded: () => this.rounded.set(name, (this.rounded.get(name) ?? 0) + 1),
      };
      if (column instanceof NestedColumn) this.nested.push((batch) => column.stageCells(batch, position, faults));
      else (column as LeafColumn).faults = faults;
    }
  }

  /** Of the values that wait to be encoded. */
  get stagedBytes(): number {
    return this.tools.buffers.bytes;
  }

  /** The bytes held for the stripe. */
  get bytes(): number {
    return this.encodedBytes + this.stagedBytes;
  }

  /** Stages rows `start..end`, less those that it rejects. Returns how many it kept. */
  append(batch: Batch, start: number, end: number, task: Task): number {
    let rows = end - start === batch.rowCount ? batch : batch.slice(start, end);
    this.tools.buffers.mark();
    this.stage(rows);
    if (this.rejected.length > 0) {
      const editor = new BatchEditor(rows);
      for (const [row, , reason] of this.rejected.sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
        if (!editor.isDropped(row)) task.reject(batch, start + row, reason);
        editor.drop(row);
      }
      rows = editor.finish();
      this.tools.buffers.rewind();
      this.stage(rows);
    }
    if (this.zeroDates > 0) task.tally('zero dates became NULL', this.zeroDates);
    for (const [column, values] of this.rounded) task.rounded?.(column, values);
    return rows.rowCount;
  }

  encode(): void {
    for (const column of this.all) column.encode();
    this.encodedBytes = this.all.reduce((sum, column) => sum + column.size, 0);
  }

  endGroup(): void {
    this.encode();
    for (const column of this.all) column.endGroup();
  }

  endStripe() {
    this.encodedBytes = 0;
    return this.all.map((column) => column.endStripe());
  }

  close(): void {
    this.tools.buffers.heap.close();
  }

  private stage(batch: Batch): void {
    this.rejected = [];
    this.rounded.clear();
    this.zeroDates = 0;
    this.root.stageRows(batch.rowCount);
    this.tools.buffers.addRows(batch);
    for (const stage of this.nested) stage(batch);
  }
}
