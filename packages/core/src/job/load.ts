import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { DataxError, isDataxError } from '../contract/errors.js';
import { isJsonObject, type Json, type JsonObject } from '../contract/json.js';
import { decryptOptions } from './encrypted.js';
import { dataxHome } from './home.js';
import type { Job } from './job.js';
import { parseLenientJson } from './lenient-json.js';
import { decodeText, download, isUrl, readFile, shownUrl } from './source.js';
import { substitute, type Variables } from './variables.js';

export interface LoadOptions {
  /** The values of `${name}` in the job's text. */
  variables?: Variables;
  /** The default is `$DATAX_HOME`, or else `~/.datax`. */
  home?: string;
  /** For a parsed job: where the search for plugins and scripts starts. The default is the working directory. */
  directory?: string;
}

function parseDocument(name: string, bytes: Buffer, variables: Variables): JsonObject {
  const text = substitute(decodeText(name, bytes), variables);
  if (!text.trim()) throw new DataxError('job', `${name} is empty`, { fix: 'Write a job with: datax init' });
  let document: Json;
  try {
    document = parseLenientJson(text);
  } catch (error) {
    if (isDataxError(error)) error.message = `${name}: ${error.message}`;
    throw error;
  }
  if (isJsonObject(document)) return document;
  throw new DataxError('job', `${name} does not hold a JSON object`, { fix: 'A job starts with {"job": {.' });
}

function overlay(base: JsonObject, top: JsonObject): JsonObject {
  const merged = Object.entries(top)
    .filter(([key, value]) => value !== null || !Object.hasOwn(base, key))
    .map(([key, value]) => {
      const under = Object.hasOwn(base, key) ? base[key] : undefined;
      return [key, isJsonObject(under) && isJsonObject(value) ? overlay(under, value) : value];
    });
  return { ...base, ...Object.fromEntries(merged) };
}

async function loadDefaults(home: string, variables: Variables): Promise<JsonObject> {
  const file = join(home, 'conf', 'core.json');
  return existsSync(file) ? parseDocument(file, await readFile(file), variables) : {};
}

function downloadTimeout({ core }: JsonObject): number {
  const given = Number(isJsonObject(core) && isJsonObject(core.dataXServer) && core.dataXServer.timeout);
  return given >= 1 ? Math.min(Math.floor(given), 2 ** 31 - 1) : 10_000;
}

/** Goes by the content, since a URL or a pipe has no telling name. */
const isXml = (bytes: Buffer): boolean => /^\s*</.test(bytes.toString('utf8', 0, 4096));

/** The job of a file or a URL by itself: without the defaults, and with nothing decrypted. */
export async function readJob(source: string, options: LoadOptions = {}): Promise<Job> {
  const { variables = {}, home = dataxHome() } = options;
  const remote = isUrl(source);
  const file = remote ? shownUrl(source) : resolve(source);
  const directory = remote ? process.cwd() : dirname(file);
  const bytes = await (remote
    ? download(source, downloadTimeout(await loadDefaults(home, variables)))
    : readFile(file));
  const job = { file, directory, variables };
  if (!isXml(bytes)) return { ...job, document: parseDocument(file, bytes, variables) };
  const { convertXml } = await import('./xml/convert.js');
  return { ...job, xml: true, ...(await convertXml(bytes, job, home)) };
}

/** Loads a job from a file or a URL, or takes one that is already parsed. */
export async function loadJob(source: string | JsonObject, options: LoadOptions = {}): Promise<Job> {
  const { variables = {}, home = dataxHome() } = options;
  const job =
    typeof source === 'string'
      ? await readJob(source, options)
      : { document: structuredClone(source), directory: options.directory ?? process.cwd(), variables };
  const document = overlay(await loadDefaults(home, variables), job.document);
  return { ...job, document, secrets: await decryptOptions(document, home) };
}
