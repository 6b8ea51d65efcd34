import type { Batch } from '@datax/core/plugin';
import { readFormatFile } from './format-file.js';
import type { Layout } from './layout.js';
import { type Piece, requireUnchanged, sourceFor } from './piece.js';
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
    yield* (isText(own.settings.format) ? readTextFile : readFormatFile)(own, layout, piece, task);
    await requireUnchanged(source.system, piece, 'Run the job again once nothing is writing to the file.');
  }
}
