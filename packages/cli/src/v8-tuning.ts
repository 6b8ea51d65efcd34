/** V8 lets 32 MB of dead buffers gather before the small collection that frees them. */
const ROOM_BYTES = 48 * 2 ** 20;
/** A larger heap has garbage of its own to fill the room with, and is left to V8. */
const SMALL_HEAP_BYTES = 28 * 2 ** 20;
/** A changed flag makes Node compile its own modules anew, so a short job and the loading of plugins go before it. */
const INTERVAL_MS = 400;
/** Fifteen times the default. Code that runs once for each batch or table costs more to optimise than it gains. */
const OPTIMISE_LATER = '--interrupt-budget=1000000';

async function adjust(): Promise<void> {
  const { getHeapSpaceStatistics, setFlagsFromString } = await import('node:v8');
  // V8 counts buffers against the room that it gives a heap. With a small heap, batches set off full collections.
  const lasting = getHeapSpaceStatistics().filter(({ space_name }) => !space_name.startsWith('new_'));
  const bytes = lasting.reduce((sum, space) => sum + space.space_used_size, 0);
  const percent = bytes < SMALL_HEAP_BYTES ? Math.round((100 * ROOM_BYTES) / bytes) : 0;
  setFlagsFromString(`--heap-growing-percent=${percent}`);
  // Later versions lack the flag.
  if (process.versions.node.startsWith('20.')) setFlagsFromString(OPTIMISE_LATER);
}

export function tuneV8(): void {
  setInterval(adjust, INTERVAL_MS).unref();
}
