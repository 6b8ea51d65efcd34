import { basename, join } from 'node:path';
import { rolldown } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';
import { packageFolders, readManifest } from '../workspace.mjs';

/** What can be reached from one entry, in one file, without comments. */
async function snapshotOf(entry: string): Promise<string> {
  const bundle = await rolldown({
    input: entry,
    external: /^[^./]/,
    plugins: [dts({ dtsInput: true, tsconfig: false })],
    logLevel: 'silent',
  });
  const { output } = await bundle.generate({ format: 'esm' });
  await bundle.close();
  return output[0].code
    .replace(/\s*\/\*\*[\s\S]*?\*\//g, '')
    .replace(/^\/\/#(end)?region.*\n/gm, '')
    .replace(/^export \{ (.*) \};$/m, (_, names: string) => `export {\n  ${names.replaceAll(', ', ',\n  ')},\n};`)
    .concat('\n')
    .replace(/\n+$/, '\n');
}

/** A snapshot of each public entry's types, so that a change to them shows in review. */
export async function publicTypes(): Promise<Record<string, string>> {
  const files: Record<string, string> = {};
  for (const folder of packageFolders()) {
    for (const [path, { types }] of Object.entries<{ types?: string }>(readManifest(folder).exports ?? {})) {
      const name = basename(folder) + path.slice(1).replace('/', '.');
      if (types) files[`api/${name}.d.ts`] = await snapshotOf(join(folder, types));
    }
  }
  return files;
}
