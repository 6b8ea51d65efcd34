import { existsSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { jobSpec } from '../../packages/core/src/job/settings.js';
import type { OptionSpec } from '../../packages/core/src/plugin.js';
import { builtInTransformers } from '../../packages/core/src/transformers/built-in.js';
import { packageFolders, ROOT, readManifest } from '../workspace.mjs';
import { describeOptions, exampleOf, table } from './option-table.js';

interface Plugin {
  folder: string;
  packageName: string;
  name: string;
  kind: string;
  description: string;
  formats?: string[];
  options?: OptionSpec;
}

const NOTICE = '<!-- Generated from the option specs by `npm run generate`. -->';

const page = (...blocks: string[]): string => `${[NOTICE, ...blocks].join('\n\n')}\n`;

async function pluginIn(folder: string): Promise<Plugin> {
  const manifest = JSON.parse(readFileSync(join(folder, 'plugin.json'), 'utf8'));
  const { options } = (await import(pathToFileURL(join(folder, manifest.entry)).href)).default;
  return { ...manifest, folder, packageName: readManifest(folder).name, options };
}

function usage({ name, kind, formats = [], options }: Plugin): string[] {
  if (!options) {
    const names = formats.map((format) => `\`${format}\``).join(' or ');
    return [`The file and HDFS plugins use it when \`fileFormat\` or \`fileType\` is ${names}.`];
  }
  const place = kind === 'hook' ? 'An item of `job.hooks`' : `The \`${kind}\` of an entry in \`job.content\``;
  const call = JSON.stringify({ name, parameter: exampleOf(options) }, null, 2);
  return [`${place}:`, `\`\`\`json\n${call}\n\`\`\``, '## Options', describeOptions(options)];
}

function readme(plugin: Plugin): string {
  const { packageName, description, kind } = plugin;
  return page(
    `# ${packageName}`,
    `${description} A ${kind} plugin for \`@datax/cli\`.`,
    `\`\`\`sh\nnpm install @datax/cli ${packageName}   # or: datax plugins add ${plugin.name}\n\`\`\``,
    ...usage(plugin),
  );
}

function reference(plugins: Plugin[]): string {
  const row = ({ name, kind, packageName, description, options }: Plugin): string[] => [
    options ? `[${name}](#${name})` : name,
    kind,
    `\`${packageName}\``,
    description,
  ];
  return page(
    '# Reference',
    'Every option of [the job file](#job-file), of each plugin and of [the built-in transformers](#transformers).',
    table(['plugin', 'kind', 'package', 'what it does'], plugins.map(row)),
    '## Job file',
    describeOptions(jobSpec),
    ...plugins.flatMap(({ name, description, options }) =>
      options ? [`## ${name}`, description, describeOptions(options)] : [],
    ),
    '## Transformers',
    ...Object.entries(builtInTransformers).flatMap(([name, { options }]) => [`### ${name}`, describeOptions(options)]),
  );
}

/** Each plugin's README, and the reference. */
export async function pluginDocs(): Promise<Record<string, string>> {
  const folders: string[] = packageFolders().filter((folder: string) => existsSync(join(folder, 'plugin.json')));
  const plugins = await Promise.all(folders.map(pluginIn));
  return Object.fromEntries([
    ...plugins.map((plugin) => [relative(ROOT, join(plugin.folder, 'README.md')), readme(plugin)]),
    ['docs/reference.md', reference(plugins)],
  ]);
}
