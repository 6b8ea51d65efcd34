import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { DataxError, isDataxError, messageOf } from '../contract/errors.js';
import { isJsonObject, type Json, type JsonObject } from '../contract/json.js';
import { dataxHome } from './home.js';
import type { Job } from './job.js';
import { parseLenientJson } from './lenient-json.js';
import { substitute, type Variables } from './variables.js';

export const MAX_JOB_BYTES = 16 * 1024 * 1024;

export interface LoadOptions {
  /** The values of `${name}` in the job's text. */
  variables?: Variables;
  /** The default is `$DATAX_HOME`, or else `~/.datax`. */
  home?: string;
}

function readText(file: string): string {
  try {
    if (statSync(file).size > MAX_JOB_BYTES) {
      throw new DataxError('job', `${file} is larger than 16 MB`, { fix: 'Check that it is a job file.' });
    }
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file));
  } catch (cause) {
    if (isDataxError(cause)) throw cause;
    if (cause instanceof TypeError) throw new DataxError('job', `${file} is not UTF-8`, { fix: 'Save it as UTF-8.' });
    throw new DataxError('job', `cannot read ${file}: ${messageOf(cause)}`, { fix: 'Check the path.', cause });
  }
}

function parseDocument(file: string, text: string): JsonObject {
  let document: Json;
  try {
    document = parseLenientJson(text);
  } catch (error) {
    if (isDataxError(error)) error.message = `${file}: ${error.message}`;
    throw error;
  }
  if (isJsonObject(document)) return document;
  throw new DataxError('job', `${file} does not hold a JSON object`, { fix: 'A job starts with {"job": {.' });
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

/** Loads a job from a file, or takes one that is already parsed. */
export async function loadJob(source: string | JsonObject, options: LoadOptions = {}): Promise<Job> {
  const { variables = {}, home = dataxHome() } = options;
  const parseFile = (file: string): JsonObject => parseDocument(file, substitute(readText(file), variables));
  const defaultsFile = join(home, 'conf', 'core.json');
  const defaults = existsSync(defaultsFile) ? parseFile(defaultsFile) : {};
  if (typeof source !== 'string') {
    return { document: overlay(defaults, structuredClone(source)), directory: process.cwd(), variables };
  }
  const file = resolve(source);
  return { document: overlay(defaults, parseFile(file)), file, directory: dirname(file), variables };
}
