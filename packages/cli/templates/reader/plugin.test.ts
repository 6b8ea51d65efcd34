import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { testPackage, testReader } from '@datax/plugin-testkit';
import plugin from '../src/index.js';

const scratch = await mkdtemp(join(tmpdir(), 'plugin-test-'));
after(() => rm(scratch, { recursive: true }));

testPackage(test, process.cwd());

testReader(test, {
  plugin,
  types: ['string'],
  async source({ rows }) {
    const folder = await mkdtemp(join(scratch, 'source-'));
    const files = [join(folder, 'first.json'), join(folder, 'second.json')];
    await writeFile(files[0], JSON.stringify(rows.slice(0, 100)));
    await writeFile(files[1], JSON.stringify(rows.slice(100)));
    return { parameter: { files } };
  },
});
