import { appendFile } from 'node:fs/promises';
import { defineHook, option, type Report } from '@datax/core/plugin';

function note(file: string, { runId, status, records }: Report): Promise<void> {
  return appendFile(file, `${runId} ${status} ${records.written}\n`);
}

export default defineHook({
  options: option.object({
    file: option.text({ about: 'Gets one line for each run.', default: 'runs.txt' }),
  }),
  // An error here fails the job.
  onSuccess: ({ file }, { report }) => note(file, report),
  // An error here is only logged.
  onFailure: ({ file }, { report }) => note(file, report),
});
