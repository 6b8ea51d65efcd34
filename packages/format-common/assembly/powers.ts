// biome-ignore format: a table
const POWERS = memory.data<u64>([
  1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000, 1000000000, 10000000000, 100000000000,
  1000000000000, 10000000000000, 100000000000000, 1000000000000000, 10000000000000000, 100000000000000000,
  1000000000000000000, 10000000000000000000,
]);

/** Any number of this many digits fits 64 bits. */
export const MAX_DIGITS: u32 = 19;

/** `power` is at most {@link MAX_DIGITS}. */
export function tenTo(power: u32): u64 {
  return load<u64>(POWERS + power * 8);
}
