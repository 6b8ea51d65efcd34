import type { ByteWriter } from '../byte-writer.js';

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

export interface CompiledCell {
  /** All that precedes a value, and all that is written for NULL. */
  lead: Buffer;
  nullForm: Buffer;
  /** All that follows a value. In the last column, this and `nullForm` end the row. */
  after: Buffer;
  wrap: Buffer;
  escapes: Array<Buffer | undefined> | undefined;
  hex: boolean;
  write: CellLayout['write'];
  /** The most bytes that one byte becomes, and the most that are added to a cell. */
  growth: number;
  overhead: number;
}

function escapeTable(escapes: CellLayout['escapes'] = {}): CompiledCell['escapes'] {
  const entries = Object.entries(escapes);
  if (entries.length === 0) return undefined;
  const table = new Array<Buffer | undefined>(256).fill(undefined);
  for (const [character, text] of entries) table[character.charCodeAt(0)] = Buffer.from(text);
  return table;
}

/** Cells with the same `escapes` share one table, since a job may make an encoder for each of thousands of tables. */
export function compileCells(layout: RowLayout): CompiledCell[] {
  const tables = new Map<string, CompiledCell['escapes']>();
  return layout.cells.map((cell, index) => {
    const key = JSON.stringify(cell.escapes);
    if (!tables.has(key)) tables.set(key, escapeTable(cell.escapes));
    return compileCell(cell, index, layout, tables.get(key));
  });
}

function compileCell(
  cell: CellLayout,
  index: number,
  layout: RowLayout,
  escapes: CompiledCell['escapes'],
): CompiledCell {
  const opening = (index === 0 ? (layout.rowStart ?? '') : layout.cellSeparator) + (cell.label ?? '');
  const closing = index === layout.cells.length - 1 ? layout.rowEnd : '';
  const [lead, nullForm, after, wrap] = [
    opening + (cell.before ?? ''),
    opening + (cell.nullText ?? layout.nullText) + closing,
    (cell.after ?? '') + closing,
    cell.wrap ?? '',
  ].map((text) => Buffer.from(text));
  return {
    lead,
    nullForm,
    after,
    wrap,
    escapes,
    hex: cell.hex ?? false,
    write: cell.write,
    growth: Math.max(cell.hex ? 2 : 1, ...Object.values(cell.escapes ?? {}).map((text) => Buffer.byteLength(text))),
    overhead: lead.length + nullForm.length + after.length + 2 * wrap.length + 8,
  };
}
