import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { defineWriter, option } from '@datax/core/plugin';
import { addLines, cue, readLines, scriptOptions } from '../script.mjs';

const targetOf = ({ folder }, { writer }) => join(folder, `target-${writer}`);

// The target is a file with a line for each commit. `delivery.guarantee` decides how it behaves.
export default defineWriter({
  options: option.object({
    ...scriptOptions,
    delivery: option.json({ default: {} }),
    dirty: option.json({ default: [] }),
    /** By id: another id that must be in the target first. */
    parents: option.json({ default: {} }),
    answers: option.boolean(),
    password: option.text({ secret: true }),
  }),
  mayBlock: ({ mayBlock }) => mayBlock,
  check: async (options) => void (await cue(options, { at: 'check' })),
  plan: async ({ delivery }) => delivery,
  async prepare(options, _state, _source, context) {
    await cue(options, { at: 'prepare', bufferBytes: context.bufferBytes });
    if (options.delivery.replacesTarget) rmSync(targetOf(options, context), { force: true });
    return {};
  },
  open: async (options, _state, context) => ({
    async write(batches, attempt) {
      const { guarantee = 'none' } = options.delivery;
      const { slice, part, signal } = attempt;
      const target = targetOf(options, context);
      const place = { slice, part, writer: context.writer };
      const key = `${context.runId}/${slice}/${part}`;
      const stored = guarantee === 'fenced' && readLines(target).find((line) => line.key === key);
      if (stored) return stored.receipt;
      const ids = [];
      for await (const batch of batches) {
        const present = new Set(readLines(target).flatMap((line) => line.ids));
        for (let row = 0; row < batch.rowCount; row++) {
          const id = Number(batch.text(row, 0));
          const orphan = id in options.parents && !present.has(options.parents[id]);
          if (orphan) attempt.reject(batch, row, 'no parent', { retryLater: true });
          else if (options.dirty.includes(id)) attempt.reject(batch, row, `bad id, said ${options.password}`);
          else ids.push(id);
        }
        if (guarantee === 'none' || guarantee === 'atLeastOnce') addLines(target, [{ ids: ids.splice(0) }]);
      }
      const receipt = await attempt.seal();
      await cue(options, { at: 'sealed', ...place }, signal);
      addLines(target, [{ key, receipt, ids }]);
      await cue(options, { at: 'committed', ...place }, signal);
      return receipt;
    },
  }),
  async wasCommitted(options, _state, { attempt }, context) {
    if (options.answers)
      return readLines(targetOf(options, context)).some(({ receipt }) => receipt.attempt === attempt);
  },
  async finish(options, _state, journal) {
    await journal.step('first', () => cue(options, { at: 'first step' }));
    await cue(options, { at: 'finish', receipts: journal.receipts.length });
  },
  cleanUp: (options) => cue(options, { at: 'cleanUp' }),
  abort: (options, _state, { runId }) => cue(options, { at: 'abort', runId }),
  async preHandler(job) {
    job.job.content[0].reader.parameter.slices = 1;
  },
  postHandler: (job) => cue(job.job.content[0].reader.parameter, { at: 'postHandler' }),
});
