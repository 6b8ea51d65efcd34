import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ChunkReader } from '../src/chunk-reader.js';

test('pieces of any sizes give back the stream, however it was cut', async () => {
  const sizes = fc.array(fc.oneof(fc.nat(20), fc.nat(70_000)), { maxLength: 12 });
  const property = fc.asyncProperty(sizes, sizes, async (chunkSizes, readSizes) => {
    const whole = Buffer.alloc(chunkSizes.reduce((sum, size) => sum + size, 0)).map((_, at) => at % 251);
    async function* chunks() {
      let at = 0;
      for (const size of chunkSizes) {
        yield whole.subarray(at, at + size);
        at += size;
      }
    }
    const reader = new ChunkReader(chunks());
    const pieces = [];
    for (const size of readSizes) {
      if (size > whole.length - reader.position) await expect(reader.read(size)).rejects.toThrow('middle of a block');
      else pieces.push(await reader.read(size));
    }
    for await (const piece of reader.pieces(1000)) pieces.push(piece);
    expect(Buffer.concat(pieces).equals(whole)).toBe(true);
  });
  await fc.assert(property, { seed: 1 });
});
