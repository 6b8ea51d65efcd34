import { isJsonObject, type Json, type JsonObject } from '../../contract/json.js';
import type { OptionSpec } from '../../options/spec.js';
import { xmlDelimiter } from '../../options/xml-delimiter.js';
import { parseLenientJson } from '../lenient-json.js';

export interface OptionPlace {
  keys: string[];
  spec: OptionSpec;
}

/** Finds the option that a param's key names, in any case. Dots lead into objects, as in `config.strKey`. */
export function findOption(spec: OptionSpec, key: string): OptionPlace | undefined {
  if (spec.kind === 'list') return findOption(spec.item, key);
  if (spec.kind === 'either') return findOption(spec.object, key);
  if (spec.kind === 'map') return { keys: [key], spec: spec.item };
  if (spec.kind !== 'object') return undefined;
  const lower = key.toLowerCase();
  for (const [name, field] of Object.entries(spec.fields)) {
    for (const spelling of [name, ...(field.aliases ?? [])].map((one) => one.toLowerCase())) {
      if (lower === spelling) return { keys: [name], spec: field };
      const inner = lower.startsWith(`${spelling}.`) && findOption(field, key.slice(spelling.length + 1));
      if (inner) return { keys: [name, ...inner.keys], spec: inner.spec };
    }
  }
  return undefined;
}

function optionValue(spec: OptionSpec, text: string): Json {
  if (['list', 'object', 'map', 'either', 'json'].includes(spec.kind) && /^[[{]/.test(text)) {
    return parseLenientJson(text);
  }
  // A list of texts may hold SQL, whose commas separate nothing.
  if (spec.kind === 'list') return spec.item.kind === 'text' ? [text] : text.split(',').map((item) => item.trim());
  return spec.secret ? text : (xmlDelimiter(text) ?? text);
}

/** Lists and objects are written as JSON. It throws if that JSON is broken. */
export function setOption(parameter: JsonObject, { keys, spec }: OptionPlace, text: string): void {
  let holder = parameter;
  for (const key of keys.slice(0, -1)) {
    const [inner] = [holder[key]].flat();
    const next = isJsonObject(inner) ? inner : {};
    if (next !== inner) holder[key] = next;
    holder = next;
  }
  holder[keys[keys.length - 1]] = optionValue(spec, text);
}
