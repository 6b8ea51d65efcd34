import { pathToFileURL } from 'node:url';
import { DataxError, messageOf } from '../contract/errors.js';
import type { Format } from '../contract/format.js';
import type { Hook } from '../contract/hook.js';
import type { Reader } from '../contract/reader.js';
import type { Transformer } from '../contract/transformer.js';
import type { Writer } from '../contract/writer.js';
import { nearest } from '../options/nearest.js';
import type { InstalledPlugin, PluginKind } from './manifest.js';

export interface PluginTypes {
  reader: Reader;
  writer: Writer;
  transformer: Transformer;
  format: Format;
  hook: Hook;
}

const REQUIRED_MEMBERS: Record<PluginKind, string[]> = {
  reader: ['options', 'plan', 'open'],
  writer: ['options', 'open'],
  transformer: ['options', 'open'],
  format: ['inspect', 'read'],
  hook: ['options'],
};

const namesOf = (plugin: InstalledPlugin): string[] => [plugin.name, ...plugin.formats];

/** The copy that wins. A broken one is not passed over, lest the job quietly run another version. */
export function findPlugin(installed: InstalledPlugin[], kind: PluginKind, name: string): InstalledPlugin | undefined {
  return installed.find((plugin) => (plugin.kind ?? kind) === kind && namesOf(plugin).includes(name));
}

/** The package that holds a plugin, if it is one of ours. */
export function packageFor(kind: PluginKind, name: string): string {
  if (kind !== 'format') return `@datax/plugin-${name}`;
  return `@datax/format-${['seq', 'rc'].includes(name) ? 'hadoop' : name}`;
}

const installAdvice = (kind: PluginKind, name: string): string =>
  `Install it: npm install ${packageFor(kind, name)}, or datax plugins add ${packageFor(kind, name)}`;

function missing(kind: PluginKind, name: string, known: string[]): DataxError {
  // Many names differ by one word, as mysqlreader and mssqlreader do, so the install command is always given too.
  const meant = nearest(name, known);
  const fix = `${meant ? `Did you mean "${meant}"? Otherwise: ` : ''}${installAdvice(kind, name)}`;
  return new DataxError('job', `no ${kind} named "${name}" is installed`, { fix });
}

export async function builtInTransformerNames(): Promise<string[]> {
  return Object.keys((await import('../transformers/built-in.js')).builtInTransformers);
}

export async function importPlugin<Kind extends PluginKind>(
  installed: InstalledPlugin[],
  kind: Kind,
  name: string,
): Promise<PluginTypes[Kind]> {
  const known = installed.filter((plugin) => plugin.kind === kind).flatMap(namesOf);
  if (kind === 'transformer') {
    const { builtInTransformers } = await import('../transformers/built-in.js');
    if (Object.hasOwn(builtInTransformers, name)) return builtInTransformers[name] as PluginTypes[Kind];
    known.push(...Object.keys(builtInTransformers));
  }
  const found = findPlugin(installed, kind, name);
  if (!found) throw missing(kind, name, known);

  const unusable = (problem: string, cause?: unknown): DataxError =>
    new DataxError('job', `the plugin "${name}" in ${found.directory} cannot be used: ${problem}`, {
      fix: found.java ? installAdvice(kind, name) : 'Update or reinstall that package, or remove it.',
      cause,
    });
  if (found.problem) throw unusable(found.problem);
  const loaded: { default?: Record<string, unknown> } = await import(pathToFileURL(found.entry).href).catch((cause) => {
    throw unusable(`its entry fails to load: ${messageOf(cause)}`, cause);
  });
  const lacking = REQUIRED_MEMBERS[kind].find((member) => !loaded.default?.[member]);
  if (lacking) throw unusable(`the default export of its entry has no "${lacking}"`);
  return loaded.default as unknown as PluginTypes[Kind];
}
