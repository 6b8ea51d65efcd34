import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import type { TestContext } from 'vitest';
import { afterFile } from './cleanup.js';

export const REPOSITORY = resolve(import.meta.dirname, '../..');

/** A new folder holding `files`, given by relative path. */
export function tempFolder(files: Record<string, string | Uint8Array> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'datax-test-'));
  afterFile(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** A path in `../shared`, optional material that is not part of the repository. Skips the test where it is absent. */
export function sharedPath(context: Pick<TestContext, 'skip'>, ...parts: string[]): string {
  const path = join(REPOSITORY, '..', 'shared', ...parts);
  if (!existsSync(path)) context.skip(`${join('..', 'shared', ...parts)} is not beside this clone`);
  return path;
}
