// The hot loop of RowEncoder. Its caller is src/plugin/batch/encode/simd-encoder.ts.
// Reads and writes may run up to 16 bytes past their end.

/** As `CompiledCell`, with each text as an address and a length. */
@unmanaged
class Column {
  lead: usize = 0;
  leadLength: usize = 0;
  nullForm: usize = 0;
  nullLength: usize = 0;
  after: usize = 0;
  afterLength: usize = 0;
  wrap: usize = 0;
  wrapLength: usize = 0;
  /** 16 bytes for each ASCII character: what replaces it, and last the length of that. */
  replacements: usize = 0;
  growth: u32 = 0;
  overhead: u32 = 0;
  /** For each low half of a byte, a bit for each high half with which it is an escape. */
  escapes: v128 = i8x16.splat(0);
}

/** Where the output ends, and how many of its cells held an escape. Both cover whole rows only. */
export let written: usize = 0;
export let escapedCells = 0;

/** Writes the text whose address and length stand at `pair`. */
function put(to: usize, pair: usize): usize {
  const from = load<usize>(pair);
  const length = load<usize>(pair, 4);
  v128.store(to, v128.load(from));
  for (let at: usize = 16; at < length; at += 16) v128.store(to + at, v128.load(from + at));
  return to + length;
}

/** How many of 16 bytes come before the first escape. */
function plainRun(bytes: v128, escapes: v128): usize {
  const bits = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0);
  const ofLow = i8x16.swizzle(escapes, v128.and(bytes, i8x16.splat(15)));
  const ofHigh = i8x16.swizzle(bits, i8x16.shr_u(bytes, 4));
  return ctz(~i8x16.bitmask(i8x16.eq(v128.and(ofLow, ofHigh), i8x16.splat(0))));
}

/** Encodes rows until they run out, the output reaches `limit`, or one might pass `capacity`. Gives how many. */
export function encode(
  columns: usize,
  columnsEnd: usize,
  bounds: usize,
  rows: i32,
  data: usize,
  to: usize,
  limit: usize,
  capacity: usize,
): i32 {
  let row = 0;
  let escaped = 0;
  written = to;
  escapedCells = 0;
  for (; row < rows && to < limit; row++) {
    for (let at = columns; at < columnsEnd; at += offsetof<Column>(), bounds += 8) {
      const column = changetype<Column>(at);
      const start = load<i32>(bounds);
      const length = load<i32>(bounds, 4) - start;
      if (to + column.overhead + length * column.growth > capacity) return row;
      if (start < 0) {
        to = inline.always(put(to, at + offsetof<Column>('nullForm')));
        continue;
      }
      to = inline.always(put(to, at + offsetof<Column>('lead')));
      const cell = to;
      const end = data + start + length;
      const escapes = column.escapes;
      let hasEscape = false;
      for (let from = data + start; ; ) {
        const bytes = v128.load(from);
        v128.store(to, bytes);
        const run = inline.always(plainRun(bytes, escapes));
        if (run >= end - from) {
          to += end - from;
          break;
        }
        from += run;
        to += run;
        if (run === 16) continue;
        const replacement = column.replacements + (load<u8>(from++) as usize) * 16;
        v128.store(to, v128.load(replacement));
        to += load<u8>(replacement, 15);
        hasEscape = true;
      }
      if (hasEscape) {
        escaped++;
        if (column.wrapLength > 0) {
          memory.copy(cell + column.wrapLength, cell, to - cell);
          memory.copy(cell, column.wrap, column.wrapLength);
          to = put(to + column.wrapLength, at + offsetof<Column>('wrap'));
        }
      }
      to = inline.always(put(to, at + offsetof<Column>('after')));
    }
    written = to;
    escapedCells = escaped;
  }
  return row;
}
