/** V8 lets 32 MB of dead buffers gather before the small collection that frees them. */
const ROOM_BYTES = 48 * 2 ** 20;
const LEAST_PERCENT = 30;
/** A changed flag makes Node compile its own modules anew, so a short job and the start of threads go before it. */
const INTERVAL_MS = 400;

async function adjust(): Promise<void> {
  const { getHeapSpaceStatistics, setFlagsFromString } = await import('node:v8');
  const lasting = getHeapSpaceStatistics().filter(({ space_name }) => !space_name.startsWith('new_'));
  const bytes = lasting.reduce((sum, space) => sum + space.space_used_size, 0);
  setFlagsFromString(`--heap-growing-percent=${Math.max(LEAST_PERCENT, Math.round((100 * ROOM_BYTES) / bytes))}`);
}

/** V8 counts buffers against the room that it gives a heap. With a small heap, batches set off full collections. */
export function keepRoomForBuffers(): void {
  setInterval(adjust, INTERVAL_MS).unref();
}
