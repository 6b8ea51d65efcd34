// Hadoop's integers of variable length. The first byte is a small value, or the sign and count of the bytes after it.
import type { ByteWriter } from '@datax/core/plugin';
import { ByteCursor, type ChunkReader, putInt64 } from '@datax/format-common';

const bytesAfter = (first: number): number => (first >= -112 ? 0 : first >= -120 ? -112 - first : -120 - first);

/** Exact up to 2^53, which is beyond any length or count. */
export function readVInt(input: ByteCursor): number {
  const first = (input.byte() << 24) >> 24;
  if (first >= -112) return first;
  let value = 0;
  for (let left = bytesAfter(first); left > 0; left--) value = value * 256 + input.byte();
  return first < -120 ? -value - 1 : value;
}

export async function nextVInt(input: ChunkReader): Promise<number> {
  const first = ((await input.peek(1))[0] << 24) >> 24;
  return readVInt(new ByteCursor(await input.read(1 + bytesAfter(first)), 'a length'));
}

/** Prints all 64 bits. */
export function putVLong(out: ByteWriter, input: ByteCursor): void {
  const first = (input.byte() << 24) >> 24;
  let low = first >= -112 ? first : 0;
  let high = low >> 31;
  for (let left = bytesAfter(first); left > 0; left--) {
    high = (high << 8) | (low >>> 24);
    low = (low << 8) | input.byte();
  }
  if (first < -120) putInt64(out, ~low, ~high);
  else putInt64(out, low, high);
}
