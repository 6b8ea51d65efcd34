import { ByteCursor, corrupt } from '@datax/format-common';
import { decompressor } from './compression.js';
import type { Header } from './header.js';
import { checkLength, type RangeReader } from './ranges.js';
import { readVInt } from './vint.js';

/** The cells of one column in a row group. After `next`, the cell is `data[start..end)`. */
export class CellWalker {
  start = 0;
  end = 0;
  private repeats = 0;

  /** A negative length says how many more cells have the length of the one before. */
  constructor(
    readonly data: Buffer,
    private readonly lengths: ByteCursor,
  ) {}

  get finished(): boolean {
    return this.end === this.data.length && this.repeats === 0 && this.lengths.at === this.lengths.end;
  }

  next(): void {
    let length = this.end - this.start;
    if (this.repeats > 0) this.repeats--;
    else {
      const stored = readVInt(this.lengths);
      if (stored < 0) this.repeats = -stored - 2;
      else length = stored;
    }
    this.start = this.end;
    this.end += length;
    if (this.end > this.data.length) throw corrupt('a value runs past the end of its column');
  }
}

export interface RowGroup {
  rows: number;
  /** One for each column asked for. A column that the table gained after the file was written has none. */
  cells: Array<CellWalker | undefined>;
}

const MAX_GROUP_ROWS = 2 ** 31;

/** The row groups of a range. Only `columns` are uncompressed. */
export async function* rowGroups(
  range: RangeReader,
  header: Header,
  columnCount: number,
  columns: number[],
): AsyncGenerator<RowGroup> {
  const decompress = await decompressor(header.codecClass);
  while (await range.nextRecord()) {
    const sizes = await range.input.read(12);
    const [groupBytes, keyBytes, storedKeyBytes] = [0, 4, 8].map((at) => sizes.readUInt32BE(at));
    const key = new ByteCursor(await decompress(await range.read(storedKeyBytes)), 'the key of a row group');
    const values = new ByteCursor(await range.read(groupBytes - keyBytes), 'a row group');
    const rows = readVInt(key);
    const stored = Array.from({ length: columnCount }, () => ({
      bytes: values.take(readVInt(key)),
      size: readVInt(key),
      lengths: new ByteCursor(key.take(readVInt(key)), 'the list of lengths in a row group'),
    }));
    if (rows < 0 || rows >= MAX_GROUP_ROWS || key.at !== keyBytes || values.at < values.end) {
      throw corrupt('a row group does not match its key');
    }
    checkLength(columns.reduce((sum, column) => sum + (stored[column]?.size ?? 0), 0));
    const cells: RowGroup['cells'] = [];
    for (const column of columns.map((position) => stored.at(position))) {
      const data = column && (await decompress(column.bytes));
      if (data?.length !== column?.size) throw corrupt('a column has another size than its key says');
      cells.push(column && data && new CellWalker(data, column.lengths));
    }
    yield { rows, cells };
    if (cells.some((walker) => walker && !walker.finished)) throw corrupt('a row group miscounts its rows');
  }
}
