import { spawn } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { afterFile, freePort, REPOSITORY, run, tempFolder } from '../support/index.js';

const SCOPES = ['@datax', '@example'];

/**
 * Starts verdaccio on loopback. With the `env` that this gives, npm and pnpm go there for our scope and the examples',
 * and to their usual registry for libraries.
 */
export async function startRegistry() {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}/`;
  const folder = tempFolder({
    'config.yaml': JSON.stringify({
      storage: './storage',
      packages: { '**': { access: '$all', publish: '$all' } },
      web: { enable: false },
      log: { type: 'stdout', level: 'error' },
    }),
  });
  const verdaccio = join(REPOSITORY, 'test/node_modules/verdaccio/bin/verdaccio');
  const server = spawn(process.execPath, [verdaccio, '-c', join(folder, 'config.yaml'), '-l', `127.0.0.1:${port}`], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  afterFile(() => server.kill('SIGKILL'));
  await vi.waitFor(() => fetch(`${url}-/ping`), { timeout: 120_000, interval: 100 });

  const machineConfig = (await run('npm', ['config', 'get', 'globalconfig'])).trim();
  const lines = [
    existsSync(machineConfig) ? readFileSync(machineConfig, 'utf8') : '',
    ...SCOPES.map((scope) => `${scope}:registry=${url}`),
    // npm refuses to publish without one.
    `//127.0.0.1:${port}/:_authToken=anonymous`,
  ];
  writeFileSync(join(folder, 'npmrc'), lines.join('\n'));
  return {
    url,
    env: {
      npm_config_globalconfig: join(folder, 'npmrc'),
      // A new cache, because each run publishes other bytes under the same versions.
      npm_config_cache: join(folder, 'npm-cache'),
      npm_config_prefer_offline: 'true',
    },
    /** Flags outrank every config file, so nothing can be published anywhere else. */
    publishFlags: [`--registry=${url}`, ...SCOPES.map((scope) => `--${scope}:registry=${url}`)],
  };
}
