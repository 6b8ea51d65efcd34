// npm run -s datax -- ARGUMENTS: this clone's CLI, as if it were installed.
import { existsSync } from 'node:fs';
import { installForBuild, turbo } from './workspace.mjs';

const cli = new URL('../packages/cli/dist/bin.js', import.meta.url);

if (!existsSync(cli)) {
  installForBuild();
  turbo('build');
}
// npm runs scripts in the root of the repository, but the user's paths start where the user is.
process.chdir(process.env.INIT_CWD ?? '.');
await import(cli);
