import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { testHook, testPackage } from '@datax/plugin-testkit';
import plugin from '../src/index.js';

const scratch = await mkdtemp(join(tmpdir(), 'plugin-test-'));
after(() => rm(scratch, { recursive: true }));

testPackage(test, process.cwd());

testHook(test, {
  plugin,
  async listener() {
    const file = join(await mkdtemp(join(scratch, 'hook-')), 'runs.txt');
    return { parameter: { file }, received: () => readFile(file, 'utf8') };
  },
});
