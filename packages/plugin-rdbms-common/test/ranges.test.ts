import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evenBounds, quantileBounds, rangesBetween } from '../src/reader/ranges.js';

const seed = 20_240_131;
const key = fc.oneof(fc.bigInt(-(2n ** 63n), 2n ** 64n - 1n), fc.bigInt(-20n, 20n));
const ascending = (a: bigint, b: bigint) => (a < b ? -1 : a > b ? 1 : 0);

function meets(condition: string, value: bigint) {
  return condition.split(' AND ').every((term) => {
    const [, operator, bound] = term.split(' ');
    return term === '' || (operator === '<' ? value < BigInt(bound) : value >= BigInt(bound));
  });
}

test('every key, even one outside the span, is in exactly one range', () => {
  const property = fc.property(
    fc.array(key, { minLength: 2 }),
    key,
    fc.integer({ min: 1, max: 200 }),
    (keys, late, count) => {
      keys.sort(ascending);
      const even = evenBounds(keys[0], keys[keys.length - 1], count).map(String);
      for (const bounds of [even, quantileBounds(keys.map(String), count)]) {
        const ranges = rangesBetween('k', bounds);
        expect(ranges.length).toBeLessThanOrEqual(count);
        for (const value of [...keys, late, ...bounds.map(BigInt)]) {
          expect(ranges.filter((range) => meets(range, value))).toHaveLength(1);
        }
      }
    },
  );
  fc.assert(property, { seed });
});

test('a span is cut into as many runs as asked, which differ by at most one key', () => {
  const property = fc.property(key, fc.bigInt(0n, 2n ** 64n), fc.integer({ min: 1, max: 200 }), (low, width, count) => {
    const edges = [low, ...evenBounds(low, low + width, count), low + width + 1n];
    const sizes = edges
      .slice(1)
      .map((edge, at) => edge - edges[at])
      .sort(ascending);
    expect(BigInt(sizes.length)).toBe(width < count ? width + 1n : BigInt(count));
    expect(sizes[0]).toBeGreaterThan(0n);
    expect(sizes[sizes.length - 1] - sizes[0]).toBeLessThanOrEqual(1n);
  });
  fc.assert(property, { seed });
});
