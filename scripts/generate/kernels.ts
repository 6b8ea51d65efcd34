// Compiles each AssemblyScript kernel into a module that holds its bytes, so that building needs no compiler.
import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ROOT, readManifest, run } from '../workspace.mjs';

const ASC = fileURLToPath(import.meta.resolve('assemblyscript/bin/asc.js'));
/** The caller gives the memory. Only a kernel that uses `v128` needs a processor with SIMD. */
const ASC_OPTIONS = '-O3 --runtime minimal --importMemory --noExportMemory --enable simd --use abort='.split(' ');

const read = (path: string): string => readFileSync(join(ROOT, path), 'utf8');

/** Each `packages/NAME/assembly/*-kernel.ts`. The files beside it are its parts. */
function assemblyScriptSources(): string[] {
  return readdirSync(join(ROOT, 'packages'))
    .map((name) => `packages/${name}/assembly`)
    .filter((folder) => existsSync(join(ROOT, folder)))
    .flatMap((folder) => readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`))
    .filter((source) => source.endsWith('-kernel.ts'));
}

/** Of the compiler, a source and all that it imports. */
function digest(source: string): string {
  const hash = createHash('sha256').update(`${readManifest(join(ASC, '../..')).version} ${ASC_OPTIONS}`);
  const paths = new Set([source]);
  for (const path of paths) {
    hash.update(read(path));
    for (const [, name] of read(path).matchAll(/from '(\..+)'/g)) paths.add(posix.join(path, '..', `${name}.ts`));
  }
  return hash.digest('hex').slice(0, 16);
}

function compile(source: string): Uint8Array {
  const folder = mkdtempSync(join(tmpdir(), 'datax-kernel-'));
  run(process.execPath, [ASC, source, '--outFile', join(folder, 'kernel.wasm'), ...ASC_OPTIONS]);
  const binary = readFileSync(join(folder, 'kernel.wasm'));
  rmSync(folder, { recursive: true });
  return binary;
}

/** A kernel takes seconds to compile, so one whose sources have not changed is left out, unless `all` is set. */
export function kernels(all: boolean): Record<string, string> {
  const files: Record<string, string> = {};
  for (const source of assemblyScriptSources()) {
    const target = source.replace('/assembly/', '/src/').replace(/\.\w+$/, '.wasm.ts');
    const origin = `${posix.relative(posix.dirname(target), source)} (${digest(source)})`;
    const header = `// Compiled from ${origin} by \`npm run generate\`.\n`;
    if (!all && existsSync(join(ROOT, target)) && read(target).startsWith(header)) continue;
    const code = Buffer.from(compile(source)).toString('base64');
    files[target] = `${header}export const code: string =\n  '${code}';\n`;
  }
  return files;
}
