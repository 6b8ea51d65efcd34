// Finds the fields of delimited rows that need no thought. Its caller is src/text/simple-rows.ts.

const LF = 0x0a;
const CR = 0x0d;
const SPACE: u8 = 0x20;

// The dialect. A line feed stands for a mark that it lacks, since that is looked for anyway.
let separator = 0;
let quote = 0;
let backslash = 0;
let comment = 0;
let trims = false;
let nullText: usize = 0;
let nullLength = 0;

/** Where the first row that was left starts, and where the list of cells with escapes ends. */
export let consumed = 0;
export let escapedEnd: usize = 0;

/** The text for NULL has at most 16 bytes. Without one, its length is -1. */
export function setDialect(
  separatorByte: i32,
  quoteByte: i32,
  backslashByte: i32,
  commentByte: i32,
  trim: bool,
  nullAt: usize,
  nullBytes: i32,
): void {
  separator = separatorByte;
  quote = quoteByte;
  backslash = backslashByte;
  comment = commentByte;
  trims = trim;
  nullText = nullAt;
  nullLength = nullBytes;
}

function equal(bytes: v128, byte: i32): v128 {
  return i8x16.eq(bytes, i8x16.splat(byte as i8));
}

/** A bit for each of 64 bytes that may have a meaning. */
function marksAt(at: usize): u64 {
  let marks: u64 = 0;
  for (let offset = 0; offset < 64; offset += 16) {
    const bytes = v128.load(at + offset);
    const ends = v128.or(v128.or(equal(bytes, LF), equal(bytes, CR)), equal(bytes, separator));
    marks |= (i8x16.bitmask(v128.or(ends, v128.or(equal(bytes, quote), equal(bytes, backslash)))) as u64) << offset;
  }
  return marks;
}

function isNull(start: usize, stop: usize): bool {
  if (((stop - start) as i32) !== nullLength) return false;
  return ctz(~i8x16.bitmask(i8x16.eq(v128.load(start), v128.load(nullText)))) >= nullLength;
}

/**
 * Writes the bounds of rows, counted from `text`, and gives how many. A line feed must follow the text's end. For each
 * cell that has escapes, `escaped` gets the address of its bounds, plus 1 if it is in quotes.
 *
 * It stops at a row that is blank, a comment or incomplete, or has another number of fields, a line break within it, a
 * field to trim or a quote out of place. With `doubtsQuotes`, it also stops where quotes enclose a separator.
 */
export function scan(
  text: usize,
  from: i32,
  length: i32,
  width: i32,
  allowsMore: bool,
  doubtsQuotes: bool,
  bounds: usize,
  boundsEnd: usize,
  escaped: usize,
): i32 {
  let start = text + from;
  let rows = 0;
  for (; ; rows++) {
    consumed = (start - text) as i32;
    escapedEnd = escaped;
    const rowEnd = bounds + width * 8;
    let byte: i32 = load<u8>(start);
    if (rowEnd > boundsEnd || byte === comment || byte === LF || byte === CR) return rows;

    let block = start;
    let marks = inline.always(marksAt(block));
    let inQuotes = false;
    let hasEscapes = false;
    let afterQuote: usize = 0;
    let afterBackslash: usize = 0;
    for (;;) {
      while (marks === 0) {
        block += 64;
        marks = inline.always(marksAt(block));
      }
      const stop = block + (ctz(marks) as usize);
      marks &= marks - 1;
      byte = load<u8>(stop);
      const endsLine = byte === LF || byte === CR;

      if (inQuotes || stop === afterBackslash) {
        if (endsLine || (byte === separator && doubtsQuotes && inQuotes)) return rows;
        if (byte === separator || stop === afterBackslash) continue;
      }
      if (byte !== separator && !endsLine) {
        if (byte === backslash) {
          if (!inQuotes && quote !== LF) continue;
          hasEscapes = true;
          afterBackslash = stop + 1;
        } else {
          // A doubled quote closes the field and opens it again.
          if (inQuotes) afterQuote = stop + 1;
          else if (stop === afterQuote) hasEscapes = true;
          else if (stop !== start) return rows;
          inQuotes = !inQuotes;
        }
        continue;
      }

      const quotes = (afterQuote > start) as i32;
      if (quotes && stop !== afterQuote) return rows;
      if (bounds < rowEnd) {
        if (trims && start < stop && (load<u8>(start) <= SPACE || load<u8>(stop - 1) <= SPACE)) return rows;
        if (!quotes && inline.always(isNull(start, stop))) store<i64>(bounds, -1);
        else {
          store<i32>(bounds, start + quotes - text);
          store<i32>(bounds, stop - quotes - text, 4);
          if (hasEscapes) {
            store<i32>(escaped, bounds + quotes);
            escaped += 4;
          }
        }
        bounds += 8;
      } else if (!allowsMore) return rows;
      hasEscapes = false;
      start = stop + 1;
      if (endsLine) break;
    }
    if (byte === CR) byte = load<u8>(start++);
    if (byte !== LF || start > text + length || bounds !== rowEnd) break;
  }
  return rows;
}
