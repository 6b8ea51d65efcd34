import type { Attempt, Batch, Receipt } from '@datax/core/plugin';
import { isText } from '../read/settings.js';
import { BlankValues } from './blank-values.js';
import { type Committer, placePart } from './committer.js';
import { writeFormat, writeText } from './file-output.js';
import type { Target } from './settings.js';
import type { WriteState } from './state.js';
import { preamble, textSchema } from './text-lines.js';

/** Writes one part as a file that does not show yet. */
export async function stageSlice(
  committer: Committer,
  target: Target,
  state: WriteState,
  batches: AsyncIterable<Batch>,
  attempt: Attempt,
): Promise<Receipt> {
  const { settings } = target;
  const iterator = batches[Symbol.asyncIterator]();
  // The file is opened only once there is a row, so that a slow query does not leave a connection to it idle.
  const first = await iterator.next();
  let blanks: BlankValues | undefined;
  async function* all(): AsyncGenerator<Batch> {
    for (let next = first; !next.done; next = await iterator.next()) {
      blanks?.scan(next.value);
      yield next.value;
    }
  }
  try {
    const schema = !first.done && isText(settings.format) ? textSchema(settings, first.value.schema) : state.schema;
    if (first.done && (state.joins || !(settings.keepsEmptyFiles || settings.singleFile))) return await attempt.seal();
    if (BlankValues.areAmbiguous(settings)) blanks = new BlankValues(schema);
    const { id, slice, part } = attempt;
    const place = placePart(target, state, slice, committer.fileId({ attempt: id, slice, part }));
    let summary: Uint8Array | undefined;
    const staged = await committer.stage(target, state, place, async (output) => {
      if (!isText(settings.format)) {
        const writer = await writeFormat(target, output, schema, all(), attempt);
        summary = state.joins ? writer.summary?.() : undefined;
        return summary && output.write(summary);
      }
      // Compressed streams can be joined end to end, but archives cannot.
      const compress = state.joins && settings.compress === 'zip' ? undefined : settings.compress;
      return writeText(target, output, all(), attempt, {
        start: state.joins ? undefined : preamble(settings, schema),
        compress,
      });
    });
    const notes = { ...(blanks && { blanks: blanks.found }), ...(summary && { summarySize: summary.length }) };
    return await attempt.seal({ ...staged, ...notes }).catch(async (error) => {
      // A worker that was given up on may get here after the run has cleared its hidden directory.
      await committer.unstage(target, { ...place, ...staged }).catch(() => {});
      throw error;
    });
  } finally {
    await iterator.return?.();
  }
}
