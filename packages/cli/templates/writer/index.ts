import { open, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { defineWriter, option } from '@datax/core/plugin';

export default defineWriter({
  options: option.object({
    folder: option.text({ about: 'An existing folder. Each slice becomes one file of JSON lines.', required: true }),
  }),

  // The engine retries and resumes only as far as these promises allow.
  plan: async () => ({ guarantee: 'atomic', idempotent: true }),

  // Called once for each channel: connect here, and disconnect in `close`.
  open: async ({ folder }, _state, { runId, entry, writer }) => ({
    async write(batches, attempt) {
      const hidden = join(folder, `.${attempt.id}`);
      const file = await open(hidden, 'w');
      try {
        for await (const batch of batches) {
          const lines = [...batch.rows()].map((row) => `${JSON.stringify(row.map(asText))}\n`);
          await file.appendFile(lines.join(''));
        }
        await file.sync();
        // Seal, and only then commit.
        const receipt = await attempt.seal();
        await rename(hidden, join(folder, `${runId}-${entry}-${writer}-${attempt.slice}.jsonl`));
        return receipt;
      } finally {
        await file.close();
        await rm(hidden, { force: true });
      }
    },
  }),
});

function asText(value: unknown): string | null {
  if (value === null) return null;
  return Buffer.isBuffer(value) ? value.toString('hex') : `${value}`;
}
