import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { testPackage, testWriter } from '@datax/plugin-testkit';
import plugin from '../src/index.js';

const scratch = await mkdtemp(join(tmpdir(), 'plugin-test-'));
after(() => rm(scratch, { recursive: true }));

testPackage(test, process.cwd());

testWriter(test, {
  plugin,
  types: ['integer', 'decimal', 'string', 'bytes', 'datetime'],
  async target() {
    const folder = await mkdtemp(join(scratch, 'target-'));
    async function rows() {
      const texts = await Promise.all((await readdir(folder)).map((name) => readFile(join(folder, name), 'utf8')));
      return texts.flatMap((text) => text.split('\n').slice(0, -1)).map((line) => JSON.parse(line));
    }
    return { parameter: { folder }, rows };
  },
});
