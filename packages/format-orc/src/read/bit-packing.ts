/**
 * Reads `count` big-endian numbers of `width` bits into pairs of words, low word first, from `words[at]`.
 * Returns the position after them.
 */
export function unpack(
  buffer: Buffer,
  start: number,
  width: number,
  count: number,
  words: Int32Array,
  at: number,
): number {
  const end = at + count * 2;
  let from = start;
  if (width <= 24) {
    for (let to = at, held = 0, bits = 0, mask = (1 << width) - 1; to < end; to += 2) {
      for (; bits < width; bits += 8) held = (held << 8) | buffer[from++];
      bits -= width;
      words[to] = (held >>> bits) & mask;
      words[to + 1] = 0;
    }
  } else if (width < 32) {
    for (let to = at, held = 0, bits = 0; to < end; to += 2) {
      let value = held & ((1 << bits) - 1);
      let missing = width - bits;
      for (; missing > 8; missing -= 8) value = (value << 8) | buffer[from++];
      held = buffer[from++];
      bits = 8 - missing;
      words[to] = (value << missing) | (held >> bits);
      words[to + 1] = 0;
    }
  } else {
    for (let to = at; to < end; to += 2, from += 4) {
      let high = 0;
      for (let bits = 32; bits < width; bits += 8) high = (high << 8) | buffer[from++];
      words[to] = (buffer[from] << 24) | (buffer[from + 1] << 16) | (buffer[from + 2] << 8) | buffer[from + 3];
      words[to + 1] = high;
    }
  }
  return from;
}

/** Turns the pairs of words in `start..end` from zigzag form into two's complement. */
export function unzigzag(words: Int32Array, start: number, end: number): void {
  for (let at = start; at < end; at += 2) {
    const sign = -(words[at] & 1);
    const high = words[at + 1];
    words[at] = ((words[at] >>> 1) | (high << 31)) ^ sign;
    words[at + 1] = (high >>> 1) ^ sign;
  }
}
