// The rows of a binary COPY. Its caller is src/write/binary-rows.ts.
import {
  put16,
  put32,
  putBoolean,
  putBytes,
  putDate,
  putFloat,
  putInteger,
  putJsonb,
  putNumeric,
  putTime,
  putTimestamp,
  putUuid,
} from './binary-values';

/** In the order of the caller's `FORMS`. */
enum Form {
  Bytes,
  Int2,
  Int4,
  Int8,
  Numeric,
  Float4,
  Float8,
  Date,
  Time,
  Timestamp,
  Boolean,
  Uuid,
  Jsonb,
}

/** The most that a cell's length and value take beyond its text, with what a wide store overwrites. */
const CELL_ROOM = 48;

let gapsEnd: usize = 0;

function putValue(form: Form, to: usize, from: usize, end: usize): i32 {
  switch (form) {
    case Form.Bytes:
      return inline.always(putBytes(to, from, end));
    case Form.Int2:
    case Form.Int4:
    case Form.Int8:
      return inline.always(putInteger(to, from, end, 1 << form));
    case Form.Numeric:
      return inline.always(putNumeric(to, from, end));
    case Form.Float4:
    case Form.Float8:
      return inline.always(putFloat(to, from, end, form === Form.Float4 ? 4 : 8));
    case Form.Date:
      return inline.always(putDate(to, from, end));
    case Form.Time:
      return putTime(to, from, end);
    case Form.Timestamp:
      return inline.always(putTimestamp(to, from, end));
    case Form.Boolean:
      return putBoolean(to, from, end);
    case Form.Uuid:
      return putUuid(to, from, end);
    default:
      return putJsonb(to, from, end);
  }
}

/**
 * Gives where the rows end, or 0 if they pass `limit` or a cell is not plain. But a float that is not plain only leaves
 * a gap for the caller to fill. For each, `gaps` gets the gap's address and that of the cell's bounds.
 */
export function encodeRows(
  forms: usize,
  columns: i32,
  bounds: usize,
  rows: i32,
  data: usize,
  gaps: usize,
  to: usize,
  limit: usize,
): usize {
  for (; rows > 0; rows--) {
    put16(to, columns);
    to += 2;
    for (let column = 0; column < columns; column++, bounds += 8) {
      const start = load<i32>(bounds);
      const length = load<i32>(bounds, 4) - start;
      if (to + length + CELL_ROOM > limit) return 0;
      if (start < 0) {
        to += put32(to, -1);
        continue;
      }
      const form = load<u8>(forms + column) as Form;
      let size = inline.always(putValue(form, to + 4, data + start, data + start + length));
      if (size < 0) {
        if (form !== Form.Float4 && form !== Form.Float8) return 0;
        size = form === Form.Float4 ? 4 : 8;
        store<i32>(gaps, to + 4);
        store<i32>(gaps, bounds, 4);
        gaps += 8;
      }
      to += inline.always(put32(to, size)) + size;
    }
  }
  gapsEnd = gaps;
  return to;
}

export function endOfGaps(): usize {
  return gapsEnd;
}
