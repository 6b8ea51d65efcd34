import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DataxError, messageOf } from '@datax/core/plugin';
import type { XmlElement } from '@rgrove/parse-xml';
import type { ConnectionOptions } from './options.js';

const SITE_FILES = ['core-site.xml', 'hdfs-site.xml'];
/** Hadoop's own limit on `${key}` within `${key}`. */
const MAX_SUBSTITUTIONS = 20;

/** Hadoop's keys and values: the job's, over those of the site files. */
export class HadoopSettings {
  private readonly values: Map<string, string>;

  constructor(
    private readonly fromJob: Record<string, string | undefined> = {},
    private readonly fromSite: Record<string, string> = {},
  ) {
    const given = Object.entries(fromJob).filter((entry): entry is [string, string] => entry[1] !== undefined);
    this.values = new Map([...Object.entries(fromSite), ...given]);
  }

  get(key: string): string | undefined {
    let value = this.values.get(key);
    for (let round = 0; value?.includes('${') && round < MAX_SUBSTITUTIONS; round++) {
      value = value.replace(/\$\{([^}]+)\}/, (whole, name: string) => this.values.get(name) ?? whole);
    }
    return value?.trim() || undefined;
  }

  list(key: string): string[] {
    return (
      this.get(key)
        ?.split(/[,\s]+/)
        .filter(Boolean) ?? []
    );
  }

  /** Without the site files, for when those describe another cluster. */
  jobOnly(): HadoopSettings {
    return new HadoopSettings(this.fromJob);
  }

  /** The cluster that the site files call their own. */
  get siteDefaultFS(): string | undefined {
    const site = new HadoopSettings({}, this.fromSite);
    return site.get('fs.defaultFS') ?? site.get('fs.default.name');
  }

  /** The groups of `pattern` in a value, which must match it. */
  parse(key: string, pattern: RegExp, example: string): string[] | undefined {
    const value = this.get(key);
    if (value === undefined) return undefined;
    const match = pattern.exec(value);
    if (match) return match.slice(1);
    throw new DataxError('job', `The Hadoop setting ${key} cannot be "${value}".`, {
      path: 'hadoopConfig',
      fix: `Give it in hadoopConfig as in "${example}".`,
    });
  }
}

function siteFiles(given: string | undefined, env: NodeJS.ProcessEnv): string[] {
  if (given && !existsSync(given)) {
    throw new DataxError('job', `There is no file or folder ${given}.`, { path: 'hadoopConfPath' });
  }
  if (given && !statSync(given).isDirectory()) return [given];
  const folder = given || env.HADOOP_CONF_DIR || (env.HADOOP_HOME && join(env.HADOOP_HOME, 'etc', 'hadoop'));
  return folder ? SITE_FILES.map((name) => join(folder, name)).filter((file) => existsSync(file)) : [];
}

async function readSiteFile(file: string): Promise<Record<string, string>> {
  const xml = await import('@rgrove/parse-xml');
  const childrenNamed = (parent: XmlElement | null, name: string): XmlElement[] =>
    (parent?.children ?? []).filter((node): node is XmlElement => node instanceof xml.XmlElement && node.name === name);
  const field = (property: XmlElement, name: string): string =>
    (childrenNamed(property, name)[0]?.text ?? property.attributes[name] ?? '').trim();
  try {
    const properties = childrenNamed(xml.parseXml(readFileSync(file, 'utf8')).root, 'property');
    return Object.fromEntries(properties.map((property) => [field(property, 'name'), field(property, 'value')]));
  } catch (cause) {
    // The parser's further lines quote the file, which may hold passwords.
    throw new DataxError('job', `Cannot read the Hadoop site file ${file}: ${messageOf(cause).split('\n')[0]}`);
  }
}

export async function loadSettings(
  options: Pick<ConnectionOptions, 'hadoopConfig' | 'hadoopConfPath'>,
  env: NodeJS.ProcessEnv,
): Promise<HadoopSettings> {
  const files = await Promise.all(siteFiles(options.hadoopConfPath, env).map(readSiteFile));
  return new HadoopSettings(options.hadoopConfig, Object.assign({}, ...files));
}
