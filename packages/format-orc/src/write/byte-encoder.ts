import type { ByteWriter } from '@datax/core/plugin';

const MIN_REPEAT = 3;
const MAX_REPEAT = 130;
const MAX_LITERALS = 128;

/** Run-length encodes the first `count` bytes. */
export function encodeBytes(out: ByteWriter, values: Uint8Array, count: number): void {
  let literal = 0;
  const putLiterals = (end: number): void => {
    for (; literal < end; literal += MAX_LITERALS) {
      const size = Math.min(MAX_LITERALS, end - literal);
      out.putByte(0x100 - size);
      out.putBytes(values, literal, literal + size);
    }
  };
  for (let start = 0, end = 1; start < count; start = end++) {
    while (end < count && end - start < MAX_REPEAT && values[end] === values[start]) end++;
    if (end - start < MIN_REPEAT) continue;
    putLiterals(start);
    out.putByte(end - start - MIN_REPEAT);
    out.putByte(values[start]);
    literal = end;
  }
  putLiterals(count);
}

/** Packs flags eight to a byte, and run-length encodes the bytes. */
export class BitEncoder {
  /** How many flags wait for their byte to fill. */
  heldBits = 0;
  private held = 0;
  private bytes = new Uint8Array(0);

  constructor(private readonly out: ByteWriter) {}

  /** Each flag is 0 or 1. */
  append(flags: Uint8Array, count: number): void {
    if (this.bytes.length <= count >> 3) this.bytes = new Uint8Array((count >> 2) + 1);
    const { bytes } = this;
    let { held, heldBits } = this;
    let size = 0;
    for (let at = 0; at < count; at++) {
      held = (held << 1) | flags[at];
      if (++heldBits < 8) continue;
      bytes[size++] = held;
      held = heldBits = 0;
    }
    this.held = held;
    this.heldBits = heldBits;
    encodeBytes(this.out, bytes, size);
  }

  flush(): void {
    this.append(new Uint8Array(7), (8 - this.heldBits) % 8);
  }
}
