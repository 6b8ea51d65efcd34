// How a job fits itself to its container's memory limit.

const MB = 2 ** 20;
/** What Node and our code take, with the buffers that wait for the collector. */
const BASE_BYTES = 128 * MB;
/** The same, for each further thread. */
const THREAD_BYTES = 64 * MB;
/** With less than this, a channel could not hold its batches. */
const LEAST_CHANNEL_BYTES = 16 * MB;

/** Where there is no limit, Node gives 0, nothing, or the largest number that the system has. */
function spareBytes(): number {
  const limit = process.constrainedMemory();
  return limit && limit < Number.MAX_SAFE_INTEGER ? Math.max(0, limit - BASE_BYTES) : Infinity;
}

/** Further threads may take a third of what is to spare. */
export const threadsThatFit = (): number => 1 + Math.floor(spareBytes() / 3 / THREAD_BYTES);

const bytesForChannels = (): number => spareBytes() / (threadsThatFit() > 1 ? 1.5 : 1);

export const channelsThatFit = (): number => Math.max(1, Math.floor(bytesForChannels() / LEAST_CHANNEL_BYTES));

/** A channel has a reader and a writer, and each takes about twice what it holds. */
export function bufferBytes(channels: number): number | undefined {
  const bytes = Math.max(LEAST_CHANNEL_BYTES, bytesForChannels() / channels) / 4;
  return Number.isFinite(bytes) ? Math.floor(bytes) : undefined;
}
