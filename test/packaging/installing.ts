import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterFile, REPOSITORY, run, tempFolder } from '../support/index.js';

type Environment = Record<string, string | undefined>;

export const PNPM = join(REPOSITORY, 'node_modules/.bin/pnpm');

export const manifests = readdirSync(join(REPOSITORY, 'packages')).map((name) =>
  JSON.parse(readFileSync(join(REPOSITORY, 'packages', name, 'package.json'), 'utf8')),
);

/** What `npm test` and vitest set would lead npm and Node back into the checkout. */
const OUTSIDE: Environment = {
  ...Object.fromEntries(
    Object.keys(process.env)
      .filter((name) => /^(npm_config_(local_prefix|prefix|global_prefix)|NODE_PATH|INIT_CWD)$/.test(name))
      .map((name) => [name, undefined]),
  ),
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
};

/** A user's shell in a folder outside the checkout, with a `DATAX_HOME` of its own. */
export function userIn(cwd: string, more: Environment = {}) {
  const env = { ...process.env, ...OUTSIDE, DATAX_HOME: tempFolder(), ...more };

  async function attempt(program: string, ...args: string[]) {
    const child = spawn(program, args, { cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });
    afterFile(() => child.kill('SIGKILL'));
    const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
    return { code, stdout, stderr };
  }

  return {
    cwd,
    home: env.DATAX_HOME,
    attempt,
    /** Gives standard output, and throws unless the program exits with 0. */
    run: (program: string, ...args: string[]) => run(program, args, { cwd, env }),
    save: (name: string, content: object) => writeFileSync(join(cwd, name), JSON.stringify(content)),
  };
}

/** The tarballs of `npm run pack`, made of the packages as they are built. */
export async function packAll(): Promise<string[]> {
  const folder = tempFolder();
  await run('npm', ['run', 'pack', '--', '--built', folder], { cwd: REPOSITORY });
  return readdirSync(folder).map((name) => join(folder, name));
}

export const jobOf = (reader: object, writer: object, more = {}, setting = {}) => ({
  job: { setting, content: [{ reader, writer, ...more }] },
});

export const HELLO = { name: 'streamreader', parameter: { column: [{ value: 'hello' }], sliceRecordCount: 1 } };
export const PRINTER = { name: 'streamwriter' };
