// Turns the pages of top-level fields into the cells of a batch. src/read/flat-columns.ts checks and hands over the pages.
import { Bytes, copyCell } from '../../format-common/assembly/bytes';
import { tenTo } from '../../format-common/assembly/powers';
import { printDate, printDouble, printScaled, printTimestamp } from './print';

export * from '../../format-common/assembly/heap';

/** As in src/read/flat-columns.ts. */
enum Kind {
  Cell,
  Boolean,
  Scaled,
  BigEndian,
  Double,
  Date,
  Ticks,
  Int96,
  Other,
}

const JULIAN_DAY_OF_1970: i64 = 2440588;
const NANOS_PER_SECOND: u64 = 1000000000;
/** No value that is printed here is longer. */
const MAX_PRINTED: usize = 32;
/** In place of the end of a cell that is left to JavaScript. */
const LEFT = -2;

/** A column, and its current page. */
@unmanaged
class Column {
  /** For each row, 1 if it has a value. It is empty if all have. */
  definitions: Bytes = new Bytes();
  /** For each value, its number in `data`. It is empty unless that is a dictionary. */
  indexes: Bytes = new Bytes();
  data: Bytes = new Bytes();
  /** For cells: number `i` lies in `data` from `offsets[i] + gap` to `offsets[i + 1]`. */
  offsets: Bytes = new Bytes();
  gap: usize = 0;
  kind: Kind = Kind.Cell;
  width: usize = 0;
  scale: u32 = 0;
  zoneOffset: i32 = 0;
  position: usize = 0;
  /** The next of each to be read, and how many values the page has. */
  row: usize = 0;
  value: usize = 0;
  count: usize = 0;

  /** The address of the two offsets of a value that is a cell. */
  @inline
  offsetsOf(value: usize): usize {
    return this.offsets.start + 4 * (this.indexes.length > 0 ? load<usize>(this.indexes.start + value * 4) : value);
  }
}

const columns = new Bytes();

/** It keeps its page in the four buffers. */
export function newColumn(
  position: usize,
  width: usize,
  scale: u32,
  zoneOffset: i32,
  definitions: Bytes,
  indexes: Bytes,
  data: Bytes,
  offsets: Bytes,
): Column {
  const column = new Column();
  column.position = position;
  column.width = width;
  column.scale = scale;
  column.zoneOffset = zoneOffset;
  column.definitions = definitions;
  column.indexes = indexes;
  column.data = data;
  column.offsets = offsets;
  columns.push<usize>(changetype<usize>(column));
  return column;
}

export function startPage(column: Column, kind: Kind, gap: usize, count: usize): void {
  column.kind = kind;
  column.gap = gap;
  column.count = count;
  column.row = column.value = 0;
}

/** How many of the next `wanted` rows have at most `bytes` in each column. Leaving out NULLs errs toward fewer. */
export function rowsWithin(wanted: usize, bytes: usize): usize {
  let rows = wanted;
  for (let at = columns.start; at < columns.end; at += 4) {
    const column = load<Column>(at);
    if (column.kind !== Kind.Cell || <u64>column.data.length * rows <= bytes) continue;
    const count = min(rows, column.count - column.value);
    for (let row: usize = 0, size: usize = 0; row < count; row++) {
      const offsets = column.offsetsOf(column.value + row);
      size += load<usize>(offsets, 4) - load<usize>(offsets);
      if (size <= bytes) continue;
      rows = row;
      break;
    }
  }
  return rows;
}

/** A decimal of any width that fits 64 bits. */
function printBigEndian(to: usize, from: usize, width: usize, scale: u32): usize {
  if (width <= 8) return printScaled(to, bswap(load<i64>(from)) >> (64 - width * 8), scale);
  const value = bswap(load<i64>(from + width - 8));
  for (let at = from; at < from + width - 8; at++) if (<i64>load<i8>(at) !== value >> 63) return 0;
  return printScaled(to, value, scale);
}

function printValue(column: Column, to: usize, from: usize): usize {
  const scale = column.scale;
  switch (column.kind) {
    case Kind.Boolean:
      store<u8>(to, load<u8>(from) === 0 ? 0x30 : 0x31);
      return to + 1;
    case Kind.Scaled:
      return printScaled(to, column.width === 4 ? <i64>load<i32>(from) : load<i64>(from), scale);
    case Kind.BigEndian:
      return printBigEndian(to, from, column.width, scale);
    case Kind.Double:
      return printDouble(to, load<f64>(from));
    case Kind.Date:
      return printDate(to, load<i32>(from));
    case Kind.Ticks: {
      const perSecond = <i64>tenTo(scale);
      const seconds = load<i64>(from) / perSecond;
      const rest = load<i64>(from) - seconds * perSecond;
      return rest < 0
        ? printTimestamp(to, seconds - 1, rest + perSecond, scale)
        : printTimestamp(to, seconds, rest, scale);
    }
    case Kind.Int96: {
      const nanos = load<u64>(from);
      if (nanos >= 86400 * NANOS_PER_SECOND) return 0;
      const midnight = (<i64>load<i32>(from, 8) - JULIAN_DAY_OF_1970) * 86400 + column.zoneOffset;
      return printTimestamp(to, midnight + nanos / NANOS_PER_SECOND, nanos % NANOS_PER_SECOND, 9);
    }
    default:
      return 0;
  }
}

/** Puts the bounds of the next `count` values `stride` bytes apart, from `bounds`. True if it left any. */
function printValues(column: Column, count: usize, out: Bytes, bounds: usize, stride: usize): bool {
  let to = out.reserve(count * MAX_PRINTED);
  let from = column.value * column.width;
  let isUnfinished = false;
  for (let at = bounds, last = bounds + count * stride; at < last; at += stride, from += column.width) {
    const value = column.data.start + from;
    const end = inline.always(printValue(column, to, value));
    if (end === 0) {
      store<usize>(at, from);
      store<i32>(at, LEFT, 4);
      isUnfinished = true;
    } else {
      store<usize>(at, to - out.start);
      store<usize>(at, end - out.start, 4);
      to = end;
    }
  }
  out.endAt(to);
  return isUnfinished;
}

/** The same for cells that lie one after another. They are copied in one piece, with the lengths between them. */
function copyCells(column: Column, count: usize, out: Bytes, bounds: usize, stride: usize): void {
  const first = column.offsets.start + column.value * 4;
  const start = load<usize>(first);
  const shift = out.length - start;
  const gap = column.gap;
  for (let at = bounds, offset = first; offset < first + count * 4; at += stride, offset += 4) {
    store<usize>(at, load<usize>(offset) + gap + shift);
    store<usize>(at, load<usize>(offset, 4) + shift, 4);
  }
  out.put(column.data.start + start, load<usize>(first + count * 4) - start);
}

/** The same for cells in a dictionary. */
function gatherCells(column: Column, count: usize, out: Bytes, bounds: usize, stride: usize): void {
  let size: usize = 0;
  for (let value = column.value, at = bounds; value < column.value + count; value++, at += stride) {
    const offsets = column.offsetsOf(value);
    const start = load<usize>(offsets) + column.gap;
    store<usize>(at, start);
    store<usize>(at, load<usize>(offsets, 4) - start, 4);
    size += load<usize>(offsets, 4) - start;
  }
  out.reserve(size);
  const data = column.data.start;
  const text = out.start;
  let length = out.length;
  for (let at = bounds, last = bounds + count * stride; at < last; at += stride) {
    const from = data + load<usize>(at);
    const cell = load<usize>(at, 4);
    inline.always(copyCell(text + length, from, cell));
    store<usize>(at, length);
    length += cell;
    store<usize>(at, length, 4);
  }
  out.length = length;
}

/** Moves the bounds of `count` values to their rows. It goes from the end, so that none is overwritten unmoved. */
function spreadAmongNulls(flags: usize, rows: usize, count: usize, bounds: usize, stride: usize): void {
  for (let row = rows, value = count; row > value; ) {
    row--;
    store<i64>(bounds + row * stride, load<u8>(flags + row) === 0 ? -1 : load<i64>(bounds + --value * stride));
  }
}

/** Makes the next rows, whose bounds take `stride` bytes each. `unfinished` gets a flag for each column. */
export function fill(rows: usize, stride: usize, out: Bytes, bounds: Bytes, unfinished: Bytes): void {
  out.length = bounds.length = unfinished.length = 0;
  memory.fill(bounds.reserve(rows * stride), 0xff, rows * stride);
  bounds.length = rows * stride;
  for (let at = columns.start; at < columns.end; at += 4) {
    const column = load<Column>(at);
    const first = bounds.start + column.position * 8;
    const flags = column.definitions.start + column.row;
    let count = rows;
    if (column.definitions.length > 0)
      for (let row: usize = 0; row < rows; row++) count -= 1 - <usize>load<u8>(flags + row);
    unfinished.push<bool>(column.kind !== Kind.Cell && printValues(column, count, out, first, stride));
    if (column.indexes.length > 0) gatherCells(column, count, out, first, stride);
    else if (column.kind === Kind.Cell) copyCells(column, count, out, first, stride);
    spreadAmongNulls(flags, rows, count, first, stride);
    column.row += rows;
    column.value += count;
  }
}
