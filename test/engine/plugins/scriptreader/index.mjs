import { batchRows, defineReader, option } from '@datax/core/plugin';
import { cue, scriptOptions } from '../script.mjs';

const schema = [{ name: 'id', type: 'integer' }];
const BATCH_ROWS = 10;

// Slice s gives the ids from s * rows on, ten to a batch.
export default defineReader({
  options: option.object({
    ...scriptOptions,
    slices: option.integer({ default: 4 }),
    rows: option.integer({ default: 30 }),
    traits: option.json({ default: {} }),
    positions: option.boolean(),
    // The columns of its batches, where they are not those of its plan.
    gives: option.json(),
    estimatedRows: option.integer(),
  }),
  mayBlock: ({ mayBlock }) => mayBlock,
  async plan(options, { previous }) {
    await cue(options, { at: 'plan', previous });
    const slices = Array.from({ length: options.slices }, (_, slice) => slice);
    return { datasets: [{ name: 'ids', schema, slices, estimatedRows: options.estimatedRows }], ...options.traits };
  },
  checkResume: (options) => cue(options, { at: 'checkResume' }),
  open: async (options) => ({
    async *read(slice, task) {
      const end = (slice + 1) * options.rows;
      for (let id = task.after ?? slice * options.rows; id < end; id += BATCH_ROWS) {
        await cue(options, { at: 'read', slice, id }, task.signal);
        const rows = Array.from({ length: Math.min(BATCH_ROWS, end - id) }, (_, at) => [id + at]);
        const given = options.gives ?? schema;
        yield* batchRows(given, options.gives ? rows.map(([cell]) => given.map(() => cell)) : rows);
      }
    },
    positionAfter: (_, batch) => (options.positions ? Number(batch.text(batch.rowCount - 1, 0)) + 1 : undefined),
  }),
  finish: async (_options, _shared, { runId }) => runId,
  committed: (options, state) => cue(options, { at: 'acknowledged', state }),
});
