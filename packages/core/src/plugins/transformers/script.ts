import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BatchEditor } from '../../plugin/batch/batch-editor.js';
import type { Column, Schema } from '../../plugin/batch/schema.js';
import { defineTransformer } from '../../plugin/contract/transformer.js';
import { DataxError, type Finding, isDataxError, messageOf } from '../../plugin/errors.js';
import { type OptionsOf, option } from '../../plugin/option-spec.js';
import { ScriptRecord, widen } from './script-record.js';

const EXAMPLE = 'record.set(1, record.get(1)?.slice(0, 3)); return record;';
const TYPES = [
  'string',
  'integer',
  'decimal',
  'float',
  'boolean',
  'json',
  'bytes',
  'date',
  'time',
  'datetime',
] as const;

const options = option.object({
  code: option.text({
    about: 'The body of a function that gets `record` and returns it, or null to drop the row.',
    example: EXAMPLE,
    code: true,
  }),
  module: option.text({
    about: 'In place of `code`: a file, relative to the job, whose default export is that function.',
  }),
  columns: option.list(
    option.object({
      name: option.text({ required: true }),
      type: option.choice(TYPES, { default: 'string' }),
      operation: option.boolean({ about: 'The column says whether to `insert`, `update` or `delete` each row.' }),
    }),
    { about: 'Columns that the function adds at the end, or to which it gives another type.', default: [] },
  ),
});

type Options = OptionsOf<typeof options>;
type RowFunction = (record: ScriptRecord) => unknown;

function compile(code: string): RowFunction {
  const body = new Function('record', 'md5', 'sha1', `'use strict';\n${code}`);
  const [md5, sha1] = ['md5', 'sha1'].map((algorithm) => (text: string) => hash(algorithm, text));
  return (record) => body(record, md5, sha1);
}

async function importFunction(file: string): Promise<RowFunction> {
  const loaded: { default?: unknown } = await import(pathToFileURL(file).href).catch((cause) => {
    throw new DataxError('job', `${file} cannot be loaded: ${messageOf(cause)}`, { path: 'module', cause });
  });
  if (typeof loaded.default === 'function') return loaded.default as RowFunction;
  throw new DataxError('job', `the default export of ${file} is not a function`, {
    path: 'module',
    fix: `Write: export default (record) => { ${EXAMPLE} }`,
  });
}

/** The positions that a script spells out, as in `record.get(2)`. */
function positions({ code, module }: Options, directory: string): number[] {
  const text = module ? readFileSync(resolve(directory, module), 'utf8') : (code ?? '');
  return [...new Set(text.match(/(?<=\.[gs]et\(\s*)\d+(?=\s*[,)])/g))].map(Number);
}

function outputSchema(input: Schema, declared: Options['columns']): Schema {
  const output = input.map((column): Column => ({ ...column, unchecked: true }));
  for (const column of declared) {
    const position = output.findIndex(({ name }) => name === column.name);
    output[position < 0 ? output.length : position] = column;
  }
  return output;
}

export const script = defineTransformer({
  options,
  validate({ code, module }): Finding[] {
    if ((code === undefined) === (module === undefined)) {
      return [
        { severity: 'error', message: 'dx_js needs either "code" or "module"', fix: `Write "code": "${EXAMPLE}"` },
      ];
    }
    try {
      if (code !== undefined) compile(code);
      return [];
    } catch (error) {
      return [{ severity: 'error', path: 'code', message: `the code is not valid JavaScript: ${messageOf(error)}` }];
    }
  },
  positions,
  mayBlock: () => true,
  localFiles: ({ module }, jobDirectory) => (module ? [resolve(jobDirectory, module)] : []),
  async open({ code, module, columns }, input, context) {
    const run = module ? await importFunction(resolve(context.jobDirectory, module)) : compile(code ?? '');
    const schema = outputSchema(input, columns);
    return {
      schema,
      async apply(source, task) {
        const batch = widen(source, schema);
        const editor = new BatchEditor(batch, schema);
        const record = new ScriptRecord(input, schema, context.columns);
        for (let row = 0; row < batch.rowCount; row++) {
          ScriptRecord.moveTo(record, batch, row);
          try {
            let result = run(record);
            if (result instanceof Promise) result = await result;
            if (result === record) ScriptRecord.store(record, editor);
            else if (result === null) editor.drop(row);
            else {
              const fix = 'End it with "return record;", or "return null;" to drop the row.';
              throw new DataxError('job', 'the dx_js function returned neither the record nor null', { fix });
            }
          } catch (error) {
            if (isDataxError(error)) throw error;
            // An undefined name is a fault of the code, whichever row meets it.
            if (error instanceof ReferenceError)
              throw new DataxError('job', `dx_js: ${error.message}`, { cause: error });
            task.reject(batch, row, `dx_js: ${messageOf(error)}`);
            editor.drop(row);
          }
        }
        return editor.finish();
      },
    };
  },
});
