import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type InstalledPlugin, readManifest } from './manifest.js';

const OURS = /^(plugin|format)-/;
const THIRD_PARTY = /^datax-plugin-/;

function children(directory: string, pattern = /^[^.]/): string[] {
  if (!existsSync(directory)) return [];
  try {
    const names = readdirSync(directory).filter((name) => pattern.test(name));
    return names.sort().map((name) => join(directory, name));
  } catch {
    // Someone else's unreadable folder above ours must not stop a job.
    return [];
  }
}

function inModules(modules: string): string[] {
  return [
    ...children(join(modules, '@datax'), OURS),
    ...children(modules, /^(datax-plugin-|@)/).flatMap((path) =>
      path.startsWith(join(modules, '@')) ? children(path, THIRD_PARTY) : path,
    ),
  ];
}

function upward(directory: string): string[] {
  const here = inModules(join(directory, 'node_modules'));
  return dirname(directory) === directory ? here : [...here, ...upward(dirname(directory))];
}

/** Every installed plugin, broken ones too, in the order in which they win. */
export function discoverPlugins(jobDirectory: string, home: string): InstalledPlugin[] {
  let core = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(core, 'package.json')) && dirname(core) !== core) core = dirname(core);
  const places: Array<[string, string[]]> = [
    ['job folder', upward(jobDirectory)],
    ['working directory', upward(process.cwd())],
    ['DATAX_HOME/plugins', inModules(join(home, 'plugins', 'node_modules'))],
    ['DATAX_HOME/plugin', ['reader', 'writer'].flatMap((kind) => children(join(home, 'plugin', kind)))],
    ['DATAX_HOME/hook', children(join(home, 'hook'))],
    ['installation', [...children(dirname(core), OURS), ...upward(core)]],
  ];
  const found = new Map<string, InstalledPlugin>();
  for (const [origin, directories] of places) {
    for (const directory of directories) {
      const plugin = readManifest(directory, origin);
      const identity = plugin && realpathSync.native(directory);
      if (identity && !found.has(identity)) found.set(identity, plugin);
    }
  }
  return [...found.values()].sort((a, b) => Number(a.java) - Number(b.java));
}
