// Checks what each built package would publish.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { packageFolders, ROOT, readManifest } from './workspace.mjs';

const root = readManifest(ROOT);

async function problemsOf(folder: string): Promise<string[]> {
  const { name, description, license, engines, files, dependencies, peerDependencies } = readManifest(folder);
  const isExtension = /^@datax\/(plugin|format)-/.test(name);
  const { messages, pkg } = await publint({ pkgDir: folder, strict: true, level: 'warning', pack: false });
  return [
    ...messages.map((message) => formatMessage(message, pkg)),
    !description && 'it has no description',
    license !== root.license && `its license is not ${root.license}`,
    engines?.node !== root.engines.node && `engines.node is not ${root.engines.node}`,
    !files?.includes('dist') && '"files" lacks dist',
    existsSync(join(folder, 'plugin.json')) && !files?.includes('plugin.json') && '"files" lacks plugin.json',
    !existsSync(join(folder, 'README.md')) && 'it has no README.md',
    isExtension && (dependencies?.['@datax/core'] || !peerDependencies?.['@datax/core']) && 'core must be its peer',
  ].flatMap((problem) => (problem ? `${name}: ${problem}` : []));
}

const problems = (await Promise.all(packageFolders().map(problemsOf))).flat();
for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
