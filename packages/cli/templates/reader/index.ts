import { readFile } from 'node:fs/promises';
import { batchRows, defineReader, option, type Schema } from '@datax/core/plugin';

const schema: Schema = [
  { name: 'id', type: 'integer' },
  { name: 'text', type: 'string' },
];

export default defineReader({
  options: option.object({
    files: option.list(option.text(), { about: 'JSON files, each a list of [id, text] rows.', required: true }),
  }),

  // A slice is any JSON value. Slices run side by side, and each is retried and resumed on its own.
  plan: async ({ files }) => ({
    datasets: [{ name: 'rows', schema, slices: files.map((file) => ({ file })) }],
  }),

  // Called once for each channel: connect here, and disconnect in `close`.
  open: async () => ({
    async *read({ file }: { file: string }, { signal }) {
      yield* batchRows(schema, JSON.parse(await readFile(file, { encoding: 'utf8', signal })));
    },
  }),
});
