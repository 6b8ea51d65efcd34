// Finds the cells of a text COPY. Its caller is src/read/copy-text-parser.ts.

const TAB = 0x09;
const NEWLINE = 0x0a;
const BACKSLASH = 0x5c;
const HEADER_BYTES = 5;

function positionsOf(at: usize, byte: i32): i32 {
  return i8x16.bitmask(i8x16.eq(v128.load(at), i8x16.splat(byte as i8)));
}

/** A bit for each of 64 bytes that is a tab, a newline or a backslash. */
function marksAt(at: usize): u64 {
  let marks: u64 = 0;
  for (let offset = 0; offset < 64; offset += 16) {
    const bytes = v128.load(at + offset);
    const ends = v128.or(i8x16.eq(bytes, i8x16.splat(TAB as i8)), i8x16.eq(bytes, i8x16.splat(NEWLINE as i8)));
    marks |= (i8x16.bitmask(v128.or(ends, i8x16.eq(bytes, i8x16.splat(BACKSLASH as i8)))) as u64) << offset;
  }
  return marks;
}

/** `\b`, `\t`, `\n`, `\v`, `\f` and `\r`. Any other character stands for itself. */
function unescaped(letter: i32): i32 {
  const letters = i8x16(0x62, 0x74, 0x6e, 0x76, 0x66, 0x72, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
  const index = ctz(i8x16.bitmask(i8x16.eq(letters, i8x16.splat(letter as i8))));
  return index < 6 ? 8 + index : letter;
}

function unescapeCell(from: usize, end: usize, to: usize): usize {
  while (from < end) {
    v128.store(to, v128.load(from));
    const run = min(ctz(positionsOf(from, BACKSLASH) | 0x10000), (end - from) as i32);
    from += run;
    to += run;
    if (run === 16 || from === end) continue;
    store<u8>(to++, inline.always(unescaped(load<u8>(from + 1))));
    from += 2;
  }
  return to;
}

/**
 * Writes the bounds of the messages at `text`, counted from there. Cells with escapes are decoded after the text, except
 * in columns for which `asPrinted` holds a 1. Gives the length of it all, or -1 if a row has another number of cells.
 */
export function findCells(text: usize, length: i32, rows: i32, columns: i32, asPrinted: usize, bounds: usize): i32 {
  const end = text + length;
  let to = end;
  let start = text;
  for (; rows > 0; rows--) {
    start += HEADER_BYTES;
    let block = start;
    let marks = inline.always(marksAt(block));
    let hasEscape = false;
    for (let column = 0; column < columns; ) {
      while (marks === 0) {
        block += 64;
        if (block >= end) return -1;
        marks = inline.always(marksAt(block));
      }
      const stop = block + (ctz(marks) as usize);
      marks &= marks - 1;
      const byte: i32 = load<u8>(stop);
      if (byte === BACKSLASH) {
        hasEscape = true;
        continue;
      }
      if (stop >= end || (byte === NEWLINE) !== (column === columns - 1)) return -1;

      store<i32>(bounds, start - text);
      store<i32>(bounds, stop - text, 4);
      if (hasEscape) {
        if (stop - start === 2 && load<u8>(start + 1) === 0x4e) store<i64>(bounds, -1);
        else if (load<u8>(asPrinted + column) === 0) {
          store<i32>(bounds, to - text);
          to = unescapeCell(start, stop, to);
          store<i32>(bounds, to - text, 4);
        }
        hasEscape = false;
      }
      bounds += 8;
      column++;
      start = stop + 1;
    }
  }
  return start === end ? ((to - text) as i32) : -1;
}
