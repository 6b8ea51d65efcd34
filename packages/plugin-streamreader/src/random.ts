/** The sfc32 generator. It is seeded so that a slice that is tried again gives the same rows. */
export class Random {
  private readonly state: Int32Array;

  constructor(seed: number) {
    this.state = Int32Array.of(0, seed, seed / 2 ** 32, 1);
    for (let round = 0; round < 12; round++) this.word();
  }

  /** 32 bits, unsigned. */
  word(): number {
    const { state } = this;
    const result = (state[0] + state[1] + state[3]++) | 0;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + result;
    return result >>> 0;
  }

  /** From 0 up to 1. */
  fraction(): number {
    return ((this.word() >>> 11) * 2 ** 32 + this.word()) / 2 ** 53;
  }

  /** From `low` to `high`, both included. */
  integer(low: number, high: number): number {
    return low + Math.floor(this.fraction() * (high - low + 1));
  }

  /** The same for bounds of up to 64 bits. */
  bigInteger(low: bigint, high: bigint): bigint {
    const bits = (BigInt(this.word()) << 64n) | (BigInt(this.word()) << 32n) | BigInt(this.word());
    return low + (bits % (high - low + 1n));
  }
}
