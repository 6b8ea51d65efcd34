import { readFileSync } from 'node:fs';
import type { TestContext } from 'vitest';
import { sharedPath } from '../support/index.js';

/** Other people's jobs, each with the variables that it needs and whether DataX runs it. */
export function sharedJobs(context: Pick<TestContext, 'skip'>) {
  const [, ...rows] = readFileSync(sharedPath(context, 'jobs/SOURCES.tsv'), 'utf8').trimEnd().split('\n');
  return rows.map((row) => {
    const [file, , , , variables, valid] = row.split('\t');
    return { file, path: sharedPath(context, 'jobs', file), variables, valid: valid === 'yes' };
  });
}
