import { DataxError } from '../contract/errors.js';

export type Variables = Record<string, string>;

const REFERENCE = /\$(?:\{(\w+)\}|(\w+))/g;
const MAX_ADDED_LENGTH = 32 * 1024 * 1024;

/** Replaces `${name}` and `$name`, also inside the values of other variables. Unknown names stay as written. */
export function substitute(text: string, variables: Variables): string {
  let added = 0;
  const expand = (part: string, within: readonly string[]): string =>
    part.replace(REFERENCE, (reference, braced?: string, bare?: string) => {
      const name = braced ?? bare ?? '';
      if (!Object.hasOwn(variables, name) || within.includes(name)) return reference;
      const value = `${variables[name]}`;
      // Depth is charged for too, so that a chain of short values cannot run for long.
      added += value.length + 16 * within.length;
      if (added > MAX_ADDED_LENGTH) {
        throw new DataxError('job', 'the variables expand to more than 32 MB', {
          fix: 'Check how they use each other.',
        });
      }
      return expand(value, [...within, name]);
    });
  return expand(text, []);
}

/** Splits as a shell would, but expands and runs nothing. */
function splitWords(text: string): string[] {
  const words: string[] = [];
  const rest = text.replace(/(?:'[^']*'|"(?:[^"\\]|\\.)*"|\\.|[^\s'"\\])+/gs, (word) => {
    const joined = word.replace(
      /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)/gs,
      (_, single?: string, double?: string, escaped?: string) => {
        return single ?? double?.replace(/\\(["\\$`])/g, '$1') ?? escaped?.replace('\n', '') ?? '';
      },
    );
    if (joined) words.push(joined);
    return '';
  });
  if (rest.trim()) throw new DataxError('job', 'the variables have a quote that is never closed', { fix: QUOTING });
  return words;
}

const QUOTING = `Write them as: -p "-Dday=2024-01-31 -Dsince='2024-01-31 08:00:00'"`;

/** Reads the `-Dname=value` words of `-p`. DataX hands that text to Java, so other flags in it are passed over. */
export function parseVariables(text: string): Variables {
  const entries: Array<[string, string]> = [];
  for (const [position, word] of splitWords(text).entries()) {
    const match = /^-D([^=]+)=?(.*)$/s.exec(word);
    if (match) entries.push([match[1], match[2]]);
    else if (!word.startsWith('-')) {
      throw new DataxError('job', `word ${position + 1} of the variables does not start with -D`, { fix: QUOTING });
    }
  }
  return Object.fromEntries(entries);
}
