// What src/columns/column-buffers.ts calls. An instance of a kernel holds the columns of one file.
import { Bytes } from './bytes';
import { addCells, Cells } from './cells';
import { Column, Kind } from './column';

export { clearDictionary, dictionaryBytes, dictionarySize, dictionaryValues, newDictionary } from './dictionary';
export { findExtremes, foundLeast, foundMost, foundNaN } from './extremes';
export * from './heap';

const columns = new Bytes();
const cells = new Cells();

export function newColumn(
  position: i32,
  kind: Kind,
  width: usize,
  scale: u32,
  below: u64,
  above: u64,
  zoneOffset: i32,
  maxCharacters: u32,
  required: bool,
): Column {
  const column = new Column();
  column.number = <i32>(columns.length / 4);
  column.position = position;
  column.kind = kind;
  column.width = width;
  column.scale = scale;
  column.below = below;
  column.above = above;
  column.zoneOffset = zoneOffset;
  column.maxCharacters = maxCharacters;
  column.required = required;
  columns.push<usize>(changetype<usize>(column));
  return column;
}

export function levelsOf(column: Column): Bytes {
  return column.levels;
}

export function repetitionsOf(column: Column): Bytes {
  return column.repetitions;
}

export function valuesOf(column: Column): Bytes {
  return column.values;
}

export function countOf(column: Column): u32 {
  return column.count;
}

export function setCount(column: Column, count: u32): void {
  column.count = count;
}

/** Adds a batch of `width` columns to each column that has a position in it. */
export function addRows(data: Bytes, bounds: Bytes, rows: u32, width: u32): void {
  cells.data = data.start;
  cells.stride = width * 8;
  cells.rows = rows;
  for (let at = columns.start; at < columns.end; at += 4) {
    const column = load<Column>(at);
    cells.bounds = bounds.start + column.position * 8;
    if (column.position >= 0) addCells(column, cells);
  }
}

export function addColumn(column: Column, data: Bytes, bounds: Bytes): void {
  cells.data = data.start;
  cells.bounds = bounds.start;
  cells.stride = 8;
  cells.rows = bounds.length / 8;
  addCells(column, cells);
}

export function mark(): void {
  for (let at = columns.start; at < columns.end; at += 4) load<Column>(at).mark();
}

export function rewind(): void {
  for (let at = columns.start; at < columns.end; at += 4) load<Column>(at).rewind();
}

export function bufferedBytes(): f64 {
  let bytes: u64 = 0;
  for (let at = columns.start; at < columns.end; at += 4) {
    const column = load<Column>(at);
    bytes += column.levels.length + column.repetitions.length + column.values.length;
  }
  return <f64>bytes;
}

/** The number of the first column, from `first`, that holds so many entries or bytes. -1 if there is none. */
export function findFull(first: i32, entries: usize, bytes: usize): i32 {
  for (let at = columns.start + first * 4; at < columns.end; at += 4) {
    const column = load<Column>(at);
    const size = column.levels.length + column.repetitions.length + column.values.length;
    if (column.levels.length >= entries || size >= bytes) return column.number;
  }
  return -1;
}
