const DISTANT_MS = 8;
/** A single round trip may have waited for this thread, or for a busy server. */
const LEAST_TRIPS = 5;

/** Learns whether a server is far away, from the quickest of its round trips. */
export class Distance {
  private trips = 0;
  private quickestMs = Infinity;

  get isLong(): boolean {
    return this.trips >= LEAST_TRIPS && this.quickestMs >= DISTANT_MS;
  }

  async time(trip: () => Promise<unknown>): Promise<void> {
    const start = performance.now();
    await trip();
    this.trips++;
    this.quickestMs = Math.min(this.quickestMs, performance.now() - start);
  }
}
