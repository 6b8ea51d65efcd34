import { expect } from 'vitest';
import { datax, writeJobFile } from '../support/index.js';

/** Runs `datax verify --json`, which must reach a verdict. */
export async function verify(job: object, ...flags: string[]) {
  const { code, stdout, stderr } = await datax(['verify', writeJobFile(job), '--json', ...flags]);
  expect(stdout, stderr).not.toBe('');
  return { code, verdict: JSON.parse(stdout) };
}

/** As in `missing 7`. */
export const keysOf = ({ targets }): string[] =>
  targets.flatMap(({ differences }) => differences.map(({ kind, key }) => `${kind} ${Object.values(key)}`));
