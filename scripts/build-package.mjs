// Bundles the package in the working directory: a few files load faster than one per module.
// The arguments name the entries under src/. The default is `index`.
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

const entries = process.argv.length > 2 ? process.argv.slice(2) : ['index'];

mkdirSync('dist', { recursive: true });
for (const stale of readdirSync('dist').filter((name) => name.endsWith('.js'))) rmSync(`dist/${stale}`);

await build({
  entryPoints: entries.map((entry) => `src/${entry}.ts`),
  outdir: 'dist',
  bundle: true,
  splitting: true,
  packages: 'external',
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  charset: 'utf8',
});
