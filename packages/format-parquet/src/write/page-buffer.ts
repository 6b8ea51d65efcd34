import type { Zone } from '@datax/core/plugin';
import type { CellParser, ColumnBuffer } from '@datax/format-common';
import type { Leaf } from '../schema/shape.js';
import { type Encoder, encoderFor, lengthCheckFor, type Mishap } from './encoders.js';
import type { Buffers } from './kernel.js';
import { valueForm } from './value-forms.js';

export type Report = (row: number, mishap: Mishap) => void;

export const REQUIRED: Mishap = { kind: 'refused', text: 'is NULL, but the field is required' };

/** The page of one leaf that is being filled: its values in the plain encoding, and a byte for each level. */
export class PageBuffer {
  readonly column: ColumnBuffer;
  private readonly encode?: Encoder;

  /** A top-level field takes the cells at its `position` in each batch. A nested leaf is given one value at a time. */
  constructor(
    private readonly buffers: Buffers,
    readonly leaf: Leaf,
    zone: Zone,
    report: Report,
    position?: number,
  ) {
    this.encode = leaf.width > 0 ? encoderFor(leaf, zone) : lengthCheckFor(leaf);
    const required = leaf.maxDefinition === 0;
    const parse: CellParser = (data, start, end, view, to, row) => {
      const mishap = start < 0 ? undefined : this.encode?.(data, start, end, view, to);
      if (mishap) report(row, mishap);
      if (required && (start < 0 || mishap?.kind === 'nulled')) report(row, REQUIRED);
      return start >= 0 && !mishap;
    };
    this.column = buffers.create({ ...valueForm(leaf, zone), required }, parse, position);
  }

  /** Adds the value of a cell, but not its levels, unless the cell is refused or nulled. */
  addValue(cell: Buffer): Mishap | undefined {
    const { values } = this.column;
    const { width } = this.leaf;
    const size = width || cell.length + 4;
    const to = values.reserve(size);
    const { view, buffer } = this.buffers.heap;
    const mishap = this.encode?.(cell, 0, cell.length, view, to);
    if (mishap !== undefined) return mishap;
    if (width === 0) {
      view.setInt32(to, cell.length, true);
      buffer.set(cell, to + 4);
    }
    values.length += size;
    this.column.count++;
    return undefined;
  }

  addLevels(repetition: number, definition: number): void {
    if (this.leaf.maxRepetition > 0) this.column.repetitions.putByte(repetition);
    this.column.levels.putByte(definition);
  }
}
