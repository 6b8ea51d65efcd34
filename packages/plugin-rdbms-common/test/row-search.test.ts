import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadAroundBadRows } from '../src/writer/row-search.js';

/** How a failure names its row: not at all, the first bad one, or a later one, as when checks run in stages. */
const TELLING = ['never', 'first', 'last', 'keeps earlier rows'] as const;

/** A table with a unique key, in which a negative value is dirty. */
async function loadAll(values: number[], telling: (typeof TELLING)[number]) {
  const stored = new Set<number>();
  const rejected: number[] = [];
  const cost = { loads: 0, rows: 0 };
  const load = async (start: number, end: number) => {
    cost.loads++;
    cost.rows += end - start;
    const run = values.slice(start, end);
    const seen = new Set<number>();
    const bad = run.flatMap((value, at) =>
      value < 0 || stored.has(value) || seen.has(value) ? [at] : seen.add(value) && [],
    );
    const kept = bad.length === 0 ? run : telling === 'keeps earlier rows' ? run.slice(0, bad[0]) : [];
    for (const value of kept) stored.add(value);
    if (bad.length === 0) return undefined;
    return { kind: 'dirty' as const, row: telling === 'never' ? undefined : bad.at(telling === 'last' ? -1 : 0) };
  };
  const failure = await load(0, values.length);
  const keepsEarlierRows = telling === 'keeps earlier rows';
  const reject = (row: number) => void rejected.push(row);
  if (failure) await loadAroundBadRows({ rowCount: values.length, load, reject, keepsEarlierRows }, failure);
  return { stored: [...stored], rejected, cost };
}

test('the result is that of loading one row at a time', async () => {
  const rows = fc.array(fc.integer({ min: -20, max: 300 }), { minLength: 1, maxLength: 200, size: 'max' });
  const property = fc.asyncProperty(rows, fc.constantFrom(...TELLING), async (values, telling) => {
    const isGood = (value: number, at: number) => value >= 0 && values.indexOf(value) === at;
    const { stored, rejected } = await loadAll(values, telling);
    expect(stored).toEqual(values.filter(isGood));
    expect(rejected).toEqual([...values.keys()].filter((at) => !isGood(values[at], at)));
  });
  await fc.assert(property, { seed: 20_240_131, numRuns: 300 });
});

test.each(['never', 'first'] as const)(
  'the work is linear at any share of bad rows (row named: %s)',
  async (telling) => {
    const count = 20_000;
    const draws = fc.sample(fc.noBias(fc.integer({ min: 0, max: 9999 })), { seed: 7, numRuns: count });
    for (const badIn10000 of [2, 100, 1000, 5000, 10_000]) {
      const { rejected, cost } = await loadAll(
        draws.map((draw, at) => (draw < badIn10000 ? -1 : at)),
        telling,
      );
      expect(cost.rows).toBeLessThan(count * 7);
      expect(cost.loads).toBeLessThan(20 + rejected.length * (4 + 2 * Math.log2(count / Math.max(1, rejected.length))));
    }
  },
);
