import type { Batch, ReadSession } from '@datax/core/plugin';
import { readFormatFile } from './format-file.js';
import type { Layout } from './layout.js';
import { type FileSlice, type Piece, requireUnchanged, sourceFor } from './piece.js';
import type { RejectTask } from './projection.js';
import { isText, type Source } from './settings.js';
import { readTextFile } from './text-file.js';

export async function* readPieces(
  source: Source,
  layout: Layout,
  pieces: readonly Piece[],
  task: RejectTask,
): AsyncGenerator<Batch> {
  for (const piece of pieces) {
    const own = await sourceFor(source, piece);
    for await (const batch of (isText(own.settings.format) ? readTextFile : readFormatFile)(own, layout, piece, task)) {
      if (batch.rowCount > 0) yield batch;
    }
    await requireUnchanged(source.system, piece, 'Run the job again once nothing is writing to the file.');
  }
}

/** A position is a count of rows. Going on from one reads the slice again, which suits even compressed files. */
export function readSession(source: Source, layout: Layout): ReadSession<FileSlice> {
  const positions = new WeakMap<Batch, number>();
  return {
    async *read(slice, task) {
      const committed = Number(task.after ?? 0);
      let rows = 0;
      const unlessCommitted: RejectTask = {
        rejectRaw: (cells, reason) => void (rows >= committed && task.rejectRaw(cells, reason)),
        tally: (what, count) => void (rows >= committed && task.tally(what, count)),
      };
      for await (const whole of readPieces(source, layout, slice.files, unlessCommitted)) {
        const first = committed - rows;
        rows += whole.rowCount;
        if (rows <= committed) continue;
        const batch = first > 0 ? whole.slice(first, whole.rowCount) : whole;
        positions.set(batch, rows);
        yield batch;
      }
    },
    positionAfter: (_slice, batch) => positions.get(batch),
    close: async () => source.system.close?.(),
  };
}
