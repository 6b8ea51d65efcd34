// npm run pack [-- FOLDER]: one tarball for each package, in dist/ unless another folder is given.
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { installForBuild, ROOT, run, turbo } from './workspace.mjs';

const [given] = process.argv.slice(2).filter((arg) => !arg.startsWith('-'));
const folder = given ? resolve(process.env.INIT_CWD ?? '.', given) : join(ROOT, 'dist');

// The tests pack what they have built, and other tests are running it meanwhile.
if (!process.argv.includes('--built')) {
  installForBuild();
  turbo('build', 'types');
}
mkdirSync(folder, { recursive: true });
// An older version's tarball would be installed along with the new one.
for (const name of readdirSync(folder).filter((name) => /^datax-.*\.tgz$/.test(name))) rmSync(join(folder, name));
run('pnpm', ['--filter={./packages/*}', 'pack', '--pack-destination', folder], { stdio: ['ignore', 'ignore', 2] });
console.log(`Wrote the tarballs to ${folder}. Install them together: npm install ${join(folder, '*.tgz')}`);
