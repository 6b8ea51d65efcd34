// Writes the files that are derived from the built packages. With --check, it only names those that are out of date.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../workspace.mjs';
import { catalog } from './catalog.js';
import { kernels } from './kernels.js';
import { pluginDocs } from './plugin-docs.js';
import { publicTypes } from './public-types.js';
import { rootManifest } from './root-manifest.js';

const files: Record<string, string> = {
  ...kernels(process.argv.includes('--check')),
  ...catalog(),
  ...(await pluginDocs()),
  ...(await publicTypes()),
  ...rootManifest(),
};

const isCurrent = (name: string): boolean =>
  existsSync(join(ROOT, name)) && readFileSync(join(ROOT, name), 'utf8') === files[name];
const stale = Object.keys(files).filter((name) => !isCurrent(name));
const snapshots = existsSync(join(ROOT, 'api')) ? readdirSync(join(ROOT, 'api')).map((name) => `api/${name}`) : [];
const orphans = snapshots.filter((name) => !(name in files));

if (!process.argv.includes('--check')) {
  for (const name of stale) {
    mkdirSync(dirname(join(ROOT, name)), { recursive: true });
    writeFileSync(join(ROOT, name), files[name]);
    console.log(`Wrote ${name}`);
  }
  for (const name of orphans) rmSync(join(ROOT, name));
} else if (stale.length + orphans.length > 0) {
  console.error(`Out of date:\n  ${[...stale, ...orphans].join('\n  ')}\nRun: npm run generate`);
  process.exitCode = 1;
}
