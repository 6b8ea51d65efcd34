import type { Batch } from './batch.js';
import type { ByteWriter } from './byte-writer.js';

/** How one column's cells are written. With nothing set, a cell is copied as it is. */
export interface CellLayout {
  /** Written before the cell, NULL or not: a JSON key, say. */
  label?: string;
  /** Written around a cell that is not NULL. */
  before?: string;
  after?: string;
  /** ASCII characters, and what is written for each. A character may stand for itself, to be counted or wrapped. */
  escapes?: Readonly<Record<string, string>>;
  /** Written on both sides of a cell that held one of `escapes`, as CSV does. */
  wrap?: string;
  /** Two hexadecimal digits for each byte. */
  hex?: boolean;
  /** Writes the cell in place of the copy. Much slower than the other forms. */
  write?(out: ByteWriter, data: Buffer, start: number, end: number): void;
  /** Overrides the row's. */
  nullText?: string;
}

export interface RowLayout {
  rowStart?: string;
  cellSeparator: string;
  rowEnd: string;
  nullText: string;
  cells: readonly CellLayout[];
}

interface CompiledCell {
  /** All that precedes a value, and all that is written for NULL. */
  lead: Buffer;
  nullForm: Buffer;
  after: Buffer;
  wrap: Buffer;
  escapes: Array<Buffer | undefined> | undefined;
  /** Printable characters of `escapes`, each repeated in four bytes. Empty if there are too many to test by word. */
  words: Int32Array;
  hex: boolean;
  write: CellLayout['write'];
  /** The most bytes that one byte becomes, and the most that are added to a cell. */
  growth: number;
  overhead: number;
}

const HEX_DIGITS = Buffer.from('0123456789abcdef');
const ONES = 0x01010101;
const HIGH_BITS = 0x80808080 | 0;
const WORD_TESTS = 3;
const LONG_CELL = 256;

function compileCell(cell: CellLayout, index: number, layout: RowLayout): CompiledCell {
  const opening = (index === 0 ? (layout.rowStart ?? '') : layout.cellSeparator) + (cell.label ?? '');
  const entries = Object.entries(cell.escapes ?? {});
  const escapes = new Array<Buffer | undefined>(256).fill(undefined);
  for (const [character, text] of entries) escapes[character.charCodeAt(0)] = Buffer.from(text);
  const printable = entries.map(([character]) => character.charCodeAt(0)).filter((code) => code >= 0x20);
  const [lead, nullForm, after, wrap] = [
    opening + (cell.before ?? ''),
    opening + (cell.nullText ?? layout.nullText),
    cell.after ?? '',
    cell.wrap ?? '',
  ].map((text) => Buffer.from(text));
  return {
    lead,
    nullForm,
    after,
    wrap,
    escapes: entries.length > 0 ? escapes : undefined,
    words: new Int32Array(printable.length > WORD_TESTS ? 0 : WORD_TESTS).map((_, at) => (printable[at] ?? 0) * ONES),
    hex: cell.hex ?? false,
    write: cell.write,
    growth: Math.max(cell.hex ? 2 : 1, ...entries.map(([, text]) => Buffer.byteLength(text))),
    overhead: lead.length + nullForm.length + after.length + 2 * wrap.length + Buffer.byteLength(layout.rowEnd) + 8,
  };
}

function put(target: Buffer, position: number, bytes: Buffer): number {
  for (let at = 0; at < bytes.length; at++) target[position + at] = bytes[at];
  return position + bytes.length;
}

const viewOf = (bytes: Buffer): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Turns batches into lines or SQL tuples without making a string. It is the hot loop of every text writer. */
export class RowEncoder {
  /** How many cells so far held one of their `escapes`. */
  escapedCells = 0;
  private readonly cells: CompiledCell[];
  private readonly rowEnd: Buffer;

  constructor(layout: RowLayout) {
    this.cells = layout.cells.map((cell, index) => compileCell(cell, index, layout));
    this.rowEnd = Buffer.from(layout.rowEnd);
  }

  /** Appends the rows from `first` up to `last`, or fewer once `out` holds `limit` bytes. Returns the next row. */
  encode(batch: Batch, out: ByteWriter, first = 0, last = batch.rowCount, limit = 0x7fffffff): number {
    const { cells, rowEnd } = this;
    const { data, bounds } = batch;
    const source = viewOf(data);
    const lastWord = data.length - 4;
    let buffer = out.buffer;
    let target = viewOf(buffer);
    let position = out.length;
    let at = first * cells.length * 2;
    let row = first;

    for (; row < last && position < limit; row++) {
      for (let column = 0; column < cells.length; column++, at += 2) {
        const cell = cells[column];
        let from = bounds[at];
        const end = bounds[at + 1];
        const room = (end - from) * cell.growth + cell.overhead;
        if (position + room > buffer.length) {
          out.length = position;
          out.reserve(room);
          buffer = out.buffer;
          target = viewOf(buffer);
        }
        if (from < 0) {
          position = put(buffer, position, cell.nullForm);
          continue;
        }
        position = put(buffer, position, cell.lead);

        const { escapes, words } = cell;
        if (cell.write) {
          out.length = position;
          cell.write(out, data, from, end);
          out.reserve(cell.overhead);
          position = out.length;
          if (buffer !== out.buffer) target = viewOf(out.buffer);
          buffer = out.buffer;
        } else if (cell.hex) {
          for (; from < end; from++) {
            buffer[position++] = HEX_DIGITS[data[from] >> 4];
            buffer[position++] = HEX_DIGITS[data[from] & 15];
          }
        } else if (escapes) {
          const cellStart = position;
          let escaped = false;
          while (from < end) {
            if (words.length > 0) {
              // Four bytes at a time, until one is a control character or one of the printable escapes.
              for (; from + 4 <= end; from += 4, position += 4) {
                const word = source.getInt32(from, true);
                const a = word ^ words[0];
                const b = word ^ words[1];
                const c = word ^ words[2];
                const low = (word - 0x20202020) | 0 | ((a - ONES) | 0) | ((b - ONES) | 0) | ((c - ONES) | 0);
                if ((low & ~word & HIGH_BITS) !== 0) break;
                target.setInt32(position, word, true);
              }
            }
            for (const stop = Math.min(end, from + 4); from < stop; from++) {
              const replacement = escapes[data[from]];
              if (replacement === undefined) buffer[position++] = data[from];
              else {
                position = put(buffer, position, replacement);
                escaped = true;
              }
            }
          }
          if (escaped) {
            this.escapedCells++;
            if (cell.wrap.length > 0) {
              buffer.copyWithin(cellStart + cell.wrap.length, cellStart, position);
              put(buffer, cellStart, cell.wrap);
              position = put(buffer, position + cell.wrap.length, cell.wrap);
            }
          }
        } else if (end - from < LONG_CELL && end <= lastWord) {
          // The last word may run past the cell; what follows overwrites it.
          const next = position + end - from;
          for (; from < end; from += 4, position += 4) target.setInt32(position, source.getInt32(from, true), true);
          position = next;
        } else {
          position += data.copy(buffer, position, from, end);
        }
        position = put(buffer, position, cell.after);
      }
      position = put(buffer, position, rowEnd);
    }
    out.length = position;
    return row;
  }
}
