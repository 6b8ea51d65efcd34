import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { REPOSITORY, run, tempFolder } from '../support/index.js';
import { manifests } from './installing.js';

const fileOf = (name: string) => `${name.replace('@datax', 'packages')}/package.json`;

test.each([
  ['@datax/plugin-mysqlreader', 'patch'],
  ['@datax/core', 'minor'],
])('a change to %s, as a %s, releases nothing else', async (changed, bump) => {
  const copied = [
    'package.json',
    'pnpm-workspace.yaml',
    '.changeset/config.json',
    ...manifests.map(({ name }) => fileOf(name)),
  ];
  const cwd = tempFolder({
    ...Object.fromEntries(copied.map((file) => [file, readFileSync(join(REPOSITORY, file))])),
    '.changeset/change.md': `---\n"${changed}": ${bump}\n---\n\nA change.\n`,
  });
  symlinkSync(join(REPOSITORY, 'node_modules'), join(cwd, 'node_modules'));
  await run(join(REPOSITORY, 'node_modules/.bin/changeset'), ['version'], { cwd });
  const versionOf = (name: string) => JSON.parse(readFileSync(join(cwd, fileOf(name)), 'utf8')).version;
  expect(manifests.filter(({ name, version }) => versionOf(name) !== version).map(({ name }) => name)).toEqual([
    changed,
  ]);
});
