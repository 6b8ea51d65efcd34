// Adds the cells of a batch to a column.
import { copyCell } from './bytes';
import { Column, Kind } from './column';
import { storeValue } from './store';

/** JavaScript takes a cell that is unusual or does not fit. It returns whether it stored a value at `to`. */
declare function parseCell(column: i32, row: i32, start: i32, end: i32, to: usize): bool;

/** The cells of one column in a batch, from `row` on. */
@unmanaged
export class Cells {
  data: usize = 0;
  /** Of the first row. Those of each next one lie `stride` bytes further. */
  bounds: usize = 0;
  stride: usize = 0;
  row: usize = 0;
  rows: usize = 0;
}

/** Adds values up to the first unusual cell. It makes no call, so the compiler can keep all it needs in registers. */
function addRun(kind: Kind, column: Column, cells: Cells): void {
  const data = cells.data;
  const stride = cells.stride;
  const last = cells.bounds + cells.rows * stride;
  let at = cells.bounds + cells.row * stride;
  let to = column.values.end;
  for (; at < last; at += stride) {
    const start = load<i32>(at);
    const end = load<i32>(at, 4);
    if (start < 0) {
      if (column.required) break;
      store<u8>(column.levels.end + (at - cells.bounds) / stride, 0);
      column.count--;
    } else if (inline.always(storeValue(kind, column, data + start, data + end, to))) {
      to += kind === Kind.Text ? 4 + end - start : column.width;
    } else break;
  }
  column.values.endAt(to);
  cells.row = (at - cells.bounds) / stride;
}

/** Each kind gets a loop of its own. */
function addUsual(column: Column, cells: Cells): void {
  const kind = column.kind;
  if (kind === Kind.Text) inline.always(addRun(Kind.Text, column, cells));
  else if (kind === Kind.Boolean) inline.always(addRun(Kind.Boolean, column, cells));
  else if (kind === Kind.Integer) inline.always(addRun(Kind.Integer, column, cells));
  else if (kind === Kind.Scaled) inline.always(addRun(Kind.Scaled, column, cells));
  else if (kind === Kind.BigEndian) inline.always(addRun(Kind.BigEndian, column, cells));
  else if (kind === Kind.Float) inline.always(addRun(Kind.Float, column, cells));
  else if (kind === Kind.Date) inline.always(addRun(Kind.Date, column, cells));
  else if (kind >= Kind.Ticks && kind <= Kind.SecondsAndNanos) inline.always(addRun(Kind.Ticks, column, cells));
}

function countCharacters(from: usize, length: usize): u32 {
  let count: u32 = 0;
  for (let at = from; at < from + length; at++) count += <u32>((load<u8>(at) & 0xc0) !== 0x80);
  return count;
}

/** False if it is too long. */
function putText(column: Column, from: usize, length: usize): bool {
  let spaces: usize = 0;
  if (length > column.maxCharacters || column.kind === Kind.PaddedText) {
    const characters = countCharacters(from, length);
    if (characters > column.maxCharacters) return false;
    if (column.kind === Kind.PaddedText) spaces = column.maxCharacters - characters;
  }
  const to = column.values.reserve(4 + length + spaces);
  store<u32>(to, length + spaces);
  copyCell(to + 4, from, length);
  if (spaces > 0) memory.fill(to + 4 + length, 0x20, spaces);
  column.values.length += 4 + length + spaces;
  return true;
}

/** False if the cell has no value. */
function addUnusual(column: Column, cells: Cells): bool {
  const start = load<i32>(cells.bounds + cells.row * cells.stride);
  const end = load<i32>(cells.bounds + cells.row * cells.stride, 4);
  if (start < 0 && !column.required) return false;
  if (start >= 0 && column.width === 0 && putText(column, cells.data + start, end - start)) return true;
  if (!parseCell(column.number, <i32>cells.row, start, end, column.values.end)) return false;
  column.values.length += column.width;
  return true;
}

export function addCells(column: Column, cells: Cells): void {
  // Every row counts as a value until it proves to have none.
  memory.fill(column.levels.reserve(cells.rows), 1, cells.rows);
  column.count += <u32>cells.rows;
  column.values.reserve(column.width * cells.rows);
  for (cells.row = 0; cells.row < cells.rows; cells.row++) {
    addUsual(column, cells);
    if (cells.row === cells.rows) break;
    if (addUnusual(column, cells)) continue;
    store<u8>(column.levels.end + cells.row, 0);
    column.count--;
  }
  column.levels.length += cells.rows;
}
