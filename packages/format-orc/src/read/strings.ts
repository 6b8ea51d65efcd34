import { type ByteWriter, MAX_CELL_BYTES } from '@datax/core/plugin';
import { type ColumnSource, corrupt, gatherCells } from '@datax/format-common';
import { MAX_RUN } from '../layout.js';
import type { InStream } from './in-stream.js';
import type { IntegerDecoder } from './integer-decoder.js';
import { MAX_DICTIONARY_BYTES, tooLarge } from './limits.js';

const SPACE = 0x20;

export class DirectStringSource implements ColumnSource {
  constructor(
    private readonly data: InStream,
    private readonly lengths: IntegerDecoder,
  ) {}

  rowsWithin(rows: number, bytes: number): number {
    const { lengths } = this;
    lengths.peek(rows);
    for (let row = 0, total = 0; row < rows; row++) {
      total += lengths.sizeAt(lengths.at + row * 2);
      if (total > bytes) return row;
    }
    return rows;
  }

  fill(rows: number, out: ByteWriter, bounds: Int32Array, at: number, stride: number): void {
    const { lengths } = this;
    const first = lengths.take(rows);
    let end = out.length;
    for (let from = first, to = at; from < first + rows * 2; from += 2, to += stride) {
      const length = lengths.sizeAt(from);
      if (length > MAX_CELL_BYTES) throw tooLarge('a value', MAX_CELL_BYTES);
      bounds[to] = end;
      end += length;
      bounds[to + 1] = end;
    }
    this.data.copyTo(out, end - out.length);
  }
}

export class DictionarySource implements ColumnSource {
  private readonly text: Buffer;
  /** Entry `i` is `text[starts[i] .. starts[i + 1])`. */
  private readonly starts: Int32Array;
  private longest = 0;

  constructor(
    private readonly indexes: IntegerDecoder,
    text: InStream,
    lengths: IntegerDecoder,
    private readonly size: number,
  ) {
    this.text = text.readAll('a dictionary', MAX_DICTIONARY_BYTES);
    // Entries differ, so at most one is empty.
    if (size > this.text.length + 1) throw corrupt(`a dictionary of ${this.text.length} bytes claims ${size} entries`);
    this.starts = new Int32Array(size + 1);
    for (let entry = 0, end = 0; entry < size; entry++) {
      lengths.peek(entry % MAX_RUN === 0 ? Math.min(MAX_RUN, size - entry) : 1);
      const length = lengths.sizeAt(lengths.take(1));
      end += length;
      if (end > this.text.length) throw corrupt('an entry runs past the end of its dictionary');
      this.starts[entry + 1] = end;
      this.longest = Math.max(this.longest, length);
    }
    if (this.longest > MAX_CELL_BYTES) throw tooLarge('a value', MAX_CELL_BYTES);
  }

  rowsWithin(rows: number, bytes: number): number {
    if (rows * this.longest <= bytes) return rows;
    const { indexes, starts } = this;
    indexes.peek(rows);
    for (let row = 0, total = 0; row < rows; row++) {
      const entry = this.entryAt(indexes.at + row * 2);
      total += starts[entry + 1] - starts[entry];
      if (total > bytes) return row;
    }
    return rows;
  }

  fill(rows: number, out: ByteWriter, bounds: Int32Array, at: number, stride: number): void {
    const { text, starts } = this;
    const first = this.indexes.take(rows);
    for (let from = first, to = at; from < first + rows * 2; from += 2, to += stride) {
      const entry = this.entryAt(from);
      bounds[to] = starts[entry];
      bounds[to + 1] = starts[entry + 1];
    }
    gatherCells(text, rows, out, bounds, at, stride);
  }

  private entryAt(at: number): number {
    const entry = this.indexes.sizeAt(at);
    if (entry >= this.size) throw corrupt('a value is missing from its dictionary');
    return entry;
  }
}

/** Drops the spaces with which a `char` is padded, as Apache's readers do. */
export function withoutPadding(source: Required<ColumnSource>): ColumnSource {
  return {
    rowsWithin: (rows, bytes) => source.rowsWithin(rows, bytes),
    fill(rows, out, bounds, at, stride) {
      source.fill(rows, out, bounds, at, stride);
      for (let to = at; to < at + rows * stride; to += stride) {
        while (bounds[to + 1] > bounds[to] && out.buffer[bounds[to + 1] - 1] === SPACE) bounds[to + 1]--;
      }
    },
  };
}
