import type { Batch } from '../../plugin/batch/batch.js';
import { BatchEditor } from '../../plugin/batch/batch-editor.js';
import type { Schema } from '../../plugin/batch/schema.js';
import type { Task } from '../../plugin/batch/task.js';
import type { Context } from '../../plugin/contract/context.js';
import type { Transform, Transformer } from '../../plugin/contract/transformer.js';
import { DataxError, findingsFrom } from '../../plugin/errors.js';
import { option } from '../../plugin/option-spec.js';
import { castBatch, castBetween } from '../../plugin/values/casts.js';

export interface ColumnOptions {
  column?: string;
  columnIndex?: number;
  paras: string[];
}

interface Definition<Paras> {
  /** What each item of `paras` is. */
  paras: string[];
  example: string[];
  /** Throws the result of `badPara`. */
  parse(paras: string[]): Paras;
  open(paras: Paras, column: number, schema: Schema, context: Context): Transform;
}

export function badPara(position: number, message: string, fix?: string): DataxError {
  return new DataxError('job', message, { path: `paras[${position}]`, fix });
}

export function countPara(paras: string[], position: number, name: string): number {
  const text = paras[position];
  if (/^\+?\d+$/.test(text) && Number(text) < 2 ** 31) return Number(text);
  throw badPara(position, `the ${name} must be a whole number from 0, not ${JSON.stringify(text)}`);
}

/** A name that no column has exactly is matched in any case. It gives -1 if there is no such column, or several. */
export function columnPosition({ column, columnIndex = -1 }: ColumnOptions, schema: Schema): number {
  if (column === undefined) return columnIndex < schema.length ? columnIndex : -1;
  const exact = schema.filter(({ name }) => name === column);
  const found = exact.length > 0 ? exact : schema.filter(({ name }) => name.toLowerCase() === column.toLowerCase());
  return found.length === 1 ? schema.indexOf(found[0]) : -1;
}

function noSuchColumn({ column, columnIndex }: ColumnOptions, schema: Schema): DataxError {
  if (column === undefined) {
    const message = `there is no column ${columnIndex}: rows have ${schema.length} columns`;
    return new DataxError('job', message, { path: 'columnIndex', fix: 'Count the columns from 0.' });
  }
  const several = schema.some(({ name }) => name.toLowerCase() === column.toLowerCase());
  return new DataxError('job', `there is ${several ? 'more than one' : 'no'} column ${column}`, {
    path: 'column',
    fix: `The columns are: ${schema.map(({ name }) => name).join(', ')}.`,
  });
}

/** A transformer in DataX's form: one column and a fixed number of `paras`. */
export function columnTransformer<Paras>(definition: Definition<Paras>): Transformer<ColumnOptions> {
  const { example } = definition;
  const names = definition.paras.join(', ');
  const parse = (paras: string[]): Paras => {
    if (paras.length === example.length) return definition.parse(paras);
    throw new DataxError('job', `${example.length} paras are needed (${names}), but there are ${paras.length}`, {
      path: 'paras',
      fix: `Write them as in ${JSON.stringify(example)}. With these, DataX makes every row dirty.`,
    });
  };
  return {
    options: option.object({
      column: option.text({ about: 'The name of the column.' }),
      columnIndex: option.integer({ about: 'In place of `column`: its position, from 0.', min: 0 }),
      paras: option.list(option.text({ keepEmpty: true }), { about: `In order: ${names}.`, required: true, example }),
      code: option.ignored('Read only by dx_js.'),
      extraPackage: option.ignored('Read only by dx_groovy.'),
    }),
    validate({ column, columnIndex, paras }) {
      if ((column === undefined) === (columnIndex === undefined)) {
        const message = 'either `column` or `columnIndex` is required, and not both';
        return [{ severity: 'error', path: 'columnIndex', message, fix: 'Name the column, as in "column": "phone".' }];
      }
      return findingsFrom(() => parse(paras));
    },
    open(options, schema, context) {
      const position = columnPosition(options, schema);
      if (position < 0) throw noSuchColumn(options, schema);
      return definition.open(parse(options.paras), position, schema, context);
    },
  };
}

/** Turns one column into a string column, and lets `edit` change its cells. */
export function editAsText(
  column: number,
  schema: Schema,
  context: Context,
  edit: (batch: Batch, editor: BatchEditor, task: Task) => void,
): Transform {
  const { name, nullable, comment } = schema[column];
  const result = schema.with(column, { name, nullable, comment, type: 'string' });
  const cast = castBetween(schema[column], result[column], context.columns);
  const casts = schema.map((_, position) => (position === column ? cast : undefined));
  return {
    schema: result,
    apply(input, task) {
      const batch = cast ? castBatch(input, result, casts, task) : input;
      const editor = new BatchEditor(batch, result);
      edit(batch, editor, task);
      return editor.finish();
    },
  };
}
