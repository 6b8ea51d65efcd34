import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runPython } from '../../../test/services/python.js';
import { tempFolder } from '../../../test/support/folders.js';

export async function arrow(...args) {
  return JSON.parse(await runPython(readFileSync(join(import.meta.dirname, 'arrow.py'), 'utf8'), args));
}

/** What Arrow finds in each of these files. */
export function seenByArrow(...files) {
  const folder = tempFolder({ ...files });
  return arrow('show', ...files.map((_, at) => join(folder, `${at}`)));
}

/** Python and JavaScript spell one float differently, so floats are compared as numbers. */
export function comparable(schema, rows) {
  const number = (text, bits) => (bits === 32 ? Math.fround(Number(text)) : Number(text));
  return rows.map((row) =>
    row.map((text, at) => (schema[at].type === 'float' && text !== null ? number(text, schema[at].bits) : text)),
  );
}
