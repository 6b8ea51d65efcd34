/** Cuts `low` to `high` into at most `count` near-equal runs, and gives where each but the first starts. */
export function evenBounds(low: bigint, high: bigint, count: number): bigint[] {
  const span = high - low + 1n;
  const parts = span < count ? span : BigInt(count);
  return Array.from({ length: Number(parts) - 1 }, (_, at) => low + (span * BigInt(at + 1)) / parts);
}

/** The values that cut a sorted sample into at most `count` near-equal runs. */
export function quantileBounds(sample: readonly string[], count: number): string[] {
  if (sample.length === 0) return [];
  const picks = Array.from({ length: count }, (_, at) => sample[Math.floor((sample.length * at) / count)]);
  return picks.filter((pick, at) => at > 0 && pick !== picks[at - 1]);
}

/** One condition for each range between ascending literals. The first and the last are open-ended. */
export function rangesBetween(key: string, bounds: readonly string[]): string[] {
  return [undefined, ...bounds].map((low, at) =>
    [low && `${key} >= ${low}`, bounds[at] && `${key} < ${bounds[at]}`].filter(Boolean).join(' AND '),
  );
}
