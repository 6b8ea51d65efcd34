import { Bytes } from '../../format-common/assembly/bytes';

const MIN_REPEAT: usize = 3;
const MAX_REPEAT: usize = 130;
const MAX_LITERALS: usize = 128;
/** Eight flags, read as one word and multiplied by it, meet in the top byte. */
const GATHER: u64 = 0x8040201008040201;

const packed = new Bytes();

function writeLiterals(start: usize, from: usize, end: usize, width: usize): usize {
  let to = start;
  for (let at = from, count: usize = 0; at < end; at += width, count++) {
    if (count % MAX_LITERALS === 0) store<i8>(to++, -(<i32>min(MAX_LITERALS, (end - at) / width)));
    store<u8>(to++, load<u8>(at));
  }
  return to;
}

/** Run-length encodes the low byte of each value. */
export function putByteRuns(out: Bytes, values: Bytes, width: usize): void {
  const end = values.end;
  let to = out.reserve((values.length / width) * 2);
  let literals = values.start;
  for (let from = literals, next = from; from < end; from = next) {
    const last = min(end, from + MAX_REPEAT * width);
    while (next < last && load<u8>(next) === load<u8>(from)) next += width;
    if (next - from < MIN_REPEAT * width) continue;
    to = writeLiterals(to, literals, from, width);
    store<u8>(to++, (next - from) / width - MIN_REPEAT);
    store<u8>(to++, load<u8>(from));
    literals = next;
  }
  out.endAt(writeLiterals(to, literals, end, width));
}

/** Packs flags of 0 or 1, eight to a byte, and run-length encodes the bytes. It leaves the flags that fill no byte. */
export function putBits(out: Bytes, flags: Bytes): void {
  const count = flags.length / 8;
  packed.length = 0;
  const to = packed.reserve(count);
  for (let at: usize = 0; at < count; at++) store<u8>(to + at, (load<u64>(flags.start + at * 8) * GATHER) >> 56);
  packed.length = count;
  putByteRuns(out, packed, 1);
  flags.shift(count * 8);
}
