import { setTimeout as sleep } from 'node:timers/promises';
import type { DataNodes } from './data-nodes.js';
import { Failure } from './failure.js';

/** Before each try in a row that brings no byte. After the last, the engine retries the slice. */
const PAUSES_MS = [0, 200, 1000];

/** The bytes from `start` up to `end`. A broken read goes on at its offset, if `confirmUnchanged` lets it. */
export async function* download(
  dataNodes: DataNodes,
  path: string,
  [start, end]: [number, number],
  confirmUnchanged: () => Promise<void>,
): AsyncGenerator<Buffer> {
  let offset = start;
  let failures = 0;
  while (offset < end) {
    try {
      if (failures > 0) await confirmUnchanged();
      const parameters = { offset, length: end - offset };
      const { exchange } = await dataNodes.connect({ method: 'GET', op: 'OPEN', path, parameters });
      if ((await exchange.response()).statusCode !== 200) throw await exchange.refusal();
      for await (const chunk of exchange.body()) {
        // HttpFS of Hadoop 2 knows the length by another name, and sends the rest of the file.
        const wanted = chunk.subarray(0, end - offset);
        offset += wanted.length;
        failures = 0;
        yield wanted;
        if (wanted.length < chunk.length) return;
      }
      if (offset < end) throw new Failure('broken', `the data ended at byte ${offset} of ${end}`);
    } catch (error) {
      if (!(error instanceof Failure) || !error.mayPass || failures === PAUSES_MS.length) throw error;
      await sleep(PAUSES_MS[failures++]);
    }
  }
}
