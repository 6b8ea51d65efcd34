import { isUtf8 } from 'node:buffer';
import {
  type Batch,
  type Column,
  type ColumnSettings,
  DataxError,
  type Finding,
  findingsFrom,
  option,
  type ReadTask,
} from '@datax/core/plugin';
import { JsonRows, JsonSample, parseColumnType } from '@datax/format-common';
import { isKnownEncoding, type ValuesOf } from '@datax/plugin-file-common';
import { isJson, type RowTexts } from './documents.js';
import { finder, parsePath, parseSteps, type Steps } from './json-path.js';

const column = option.object({
  index: option.text({ about: 'The path of the value within a row, as in `$.score.math`.' }),
  name: option.text({ about: "The column's name. Without `index`, it is the path too." }),
  value: option.text({ about: 'A constant, in place of a path.', keepEmpty: true }),
  type: option.text({
    about: '`string` (the default), `long`, `double`, `boolean`, `date`, `decimal`, `bytes`, `json`, or a Hive type.',
  }),
  format: option.text({ about: 'The Java pattern of a date.' }),
  optional: option.boolean({ about: 'It is no error if none of the first rows has the value.', default: false }),
});

/** The options of any reader of JSON documents. */
export const rowOptions = {
  resultKey: option.text({ about: 'The path of the list of rows, or of a single row. The default is the top.' }),
  column: option.list(option.either(option.text(), column), {
    about: 'Paths within a row, or objects. The default, `"*"`, is every key of the first rows.',
    example: ['*'],
  }),
  guessTypes: option.boolean({
    about: 'Gives the columns of `"*"` the types that the first rows have. Otherwise they are strings.',
    default: false,
  }),
  nullFormat: option.text({ about: 'The string that is read as NULL in the listed columns.', keepEmpty: true }),
  encoding: option.text({ about: 'The encoding of the text, such as GBK.', default: 'UTF-8' }),
  allowNull: option.boolean({ about: '`null` at `resultKey` means that there are no rows.', default: false }),
  requireColumns: option.boolean({
    about: 'It is an error if there is no row from which `"*"` can take its columns.',
    default: false,
    tuning: true,
  }),
  maxRecordBytes: option.integer({
    about: 'The most bytes that a row may have, and that all outside the list of rows may have.',
    min: 1024,
    max: 256 << 20,
    default: 32 << 20,
    tuning: true,
  }),
};

export type RowOptions = ValuesOf<typeof rowOptions>;

interface PathColumn {
  column: Column;
  /** Missing for a constant. */
  path?: string[];
  constant?: string;
  format?: string;
  declared?: boolean;
  guessed?: boolean;
  optional?: boolean;
}

/** What the plan settles. */
export interface ColumnPlan {
  columns: PathColumn[];
  /** They come from `"*"`, so a row with another key is dirty. */
  wildcard: boolean;
  /** Where the rows are, if the job says. */
  rowsPath?: string[];
}

/** In `$.result[*].id`, the part before `[*]` is the path of the rows. Addax writes it so. */
function splitAtList(steps: Steps, rowsPath: string[] | undefined, path: string): [string[] | undefined, string[]] {
  const list = steps.indexOf(null);
  if (list < 0) return [undefined, steps as string[]];
  const [outer, inner] = [steps.slice(0, list), steps.slice(list + 1)];
  if (!inner.includes(null) && (!rowsPath || JSON.stringify(rowsPath) === JSON.stringify(outer)))
    return [outer as string[], inner as string[]];
  const fix = 'Take all columns from the items of one list. A list within an item can be read whole, as json.';
  throw new DataxError('job', 'the rows can come from one list only', { path, fix });
}

function requestedColumns(options: RowOptions): ColumnPlan {
  const { resultKey, column: entries = [] } = options;
  let rowsPath = resultKey === undefined ? undefined : parsePath(resultKey, 'resultKey');
  if (entries.length <= 1 && (entries[0] ?? '*') === '*') return { columns: [], wildcard: true, rowsPath };
  const styles = new Set<boolean>();
  const columns = entries.map((entry, at): PathColumn => {
    const path = `column[${at}]`;
    const given: Partial<Exclude<typeof entry, string>> = typeof entry === 'string' ? { index: entry } : entry;
    const { index, name, value, type, format, optional } = given;
    const typed = type === undefined ? { type: 'string' as const } : parseColumnType(type, `${path}.type`);
    const common = { format, optional, declared: type !== undefined };
    if (index === undefined && value !== undefined)
      return { ...common, column: { ...typed, name: name ?? `column${at + 1}` }, constant: value };
    const text = index ?? name;
    if (text === undefined || text === '*' || value)
      throw new DataxError('job', 'a column needs either a path or a value', {
        path,
        fix: 'Give one. "*" stands alone.',
      });
    const [outer, inner] = splitAtList(parseSteps(text, path), rowsPath, path);
    if (styles.add(!outer).size > 1)
      throw new DataxError('job', 'some paths have [*], and some do not', { path, fix: 'Give it in all, or in none.' });
    rowsPath ??= outer;
    const label = index === undefined || name === undefined ? inner.join('.') || 'value' : name;
    return { ...common, column: { ...typed, name: label }, path: inner };
  });
  return { columns, wildcard: false, rowsPath };
}

export function validateRowOptions(options: RowOptions, settings: ColumnSettings, more: () => void): Finding[] {
  return findingsFrom(() => {
    if (!isKnownEncoding(options.encoding))
      throw new DataxError('job', `"${options.encoding}" is not a known encoding`, { path: 'encoding' });
    new RowReader(requestedColumns(options), options, settings);
    more();
  });
}

const SAMPLE_ROWS = 5000;

/** Settles the columns from the first rows. */
export class ColumnSampler {
  readonly requested: ColumnPlan;
  private readonly sample = new JsonSample();
  private unseen: PathColumn[];
  private count = 0;
  private valid = 0;

  constructor(private readonly options: RowOptions) {
    this.requested = requestedColumns(options);
    this.unseen = this.requested.columns.filter(({ path, optional }) => path && !optional);
  }

  /** Returns whether it has seen enough. */
  add(rows: readonly Buffer[]): boolean {
    for (const row of rows) {
      const text = `${row}`;
      this.count++;
      if (!isUtf8(row) || !isJson(text)) continue;
      this.valid++;
      if (this.requested.wildcard) this.sample.add(row);
      const find = finder(text);
      this.unseen = this.unseen.filter(({ path = [] }) => find(path) === undefined);
    }
    return this.count >= SAMPLE_ROWS || (this.valid > 0 && !this.requested.wildcard && this.unseen.length === 0);
  }

  /** `fix` is for a source in which no row is JSON. There are no columns if `"*"` had no row to look at. */
  finish(name: string, fix = 'Check encoding.'): ColumnPlan {
    const { requested, options, count } = this;
    if (count > 0 && this.valid === 0) throw new DataxError('job', `the rows of ${name} are not valid JSON`, { fix });
    const [unseen] = count > 0 ? this.unseen : [];
    if (unseen) {
      throw new DataxError('job', `none of the first ${count} rows of ${name} has ${unseen.path?.join('.')}`, {
        path: `column[${requested.columns.indexOf(unseen)}]`,
        fix: 'Check the path, and resultKey. If the value is rare, give the column "optional": true.',
      });
    }
    if (!requested.wildcard) return requested;
    const columns = this.sample
      .schema()
      .map(
        (guess): PathColumn =>
          options.guessTypes
            ? { column: guess, path: [guess.name], guessed: true }
            : { column: { name: guess.name, type: 'string' }, path: [guess.name] },
      );
    if (columns.length === 0 && count > 0) {
      const fix = 'List the columns. For rows that are lists, give positions, as in "[0]".';
      throw new DataxError('job', `the rows of ${name} are not objects with keys`, { path: 'column', fix });
    }
    if (columns.length === 0 && options.requireColumns) {
      const fix = 'If it is meant to be empty, empty the target yourself.';
      throw new DataxError('job', `${name} has no rows and no columns`, { fix });
    }
    return { ...requested, columns };
  }
}

/** Turns the texts of rows into batches. */
export class RowReader {
  private readonly rows: JsonRows;
  /** The columns are not just keys of the row, so each row is first rewritten as an object of their values. */
  private readonly flattens: boolean;

  constructor(
    private readonly plan: ColumnPlan,
    private readonly options: RowOptions,
    settings: ColumnSettings,
  ) {
    const { columns, wildcard } = plan;
    const keys = new Set(columns.flatMap(({ path }) => (path?.length === 1 && !/^\d+$/.test(path[0]) ? path : [])));
    this.flattens = !wildcard && (keys.size < columns.length || options.nullFormat !== undefined);
    const keyed = columns.map((entry, at) => ({ ...entry, key: this.flattens ? `${at}` : entry.path?.[0] }));
    this.rows = new JsonRows(keyed, settings, { allowsMore: !wildcard });
  }

  /** `label` and a row's number, from 1, say where a dirty row is. */
  async *read(chunks: AsyncIterable<RowTexts> | RowTexts[], label: string, task: ReadTask): AsyncGenerator<Batch> {
    const { rows } = this;
    const numbers: number[] = [];
    const take = (): Batch => {
      const batch = rows.take(task, (row) => `${label} ${numbers[row]}`);
      numbers.length = 0;
      return batch;
    };
    let number = 0;
    for await (const texts of chunks) {
      for (const [at, text] of texts.entries()) {
        number = texts.lines?.[at] ?? number + 1;
        const problem = this.flattens ? this.addFlat(text) : rows.add(text);
        if (problem) task.rejectRaw([text], `${label} ${number}: ${problem}`);
        else numbers.push(number);
        if (rows.full) yield take();
      }
    }
    if (numbers.length > 0) yield take();
  }

  private addFlat(row: Buffer): string | undefined {
    const text = `${row}`;
    if (!isUtf8(row)) return 'it is not UTF-8 text';
    if (!isJson(text)) return 'it is not JSON';
    const { columns } = this.plan;
    if (text[0] !== '{' && text[0] !== '[' && columns.some(({ path }) => path?.length))
      return 'it is not an object or a list';
    const { nullFormat } = this.options;
    const find = finder(text);
    const values = columns.map(({ path, constant }, at) => {
      const value = path ? (find(path) ?? 'null') : JSON.stringify(constant);
      const isNull = nullFormat !== undefined && value[0] === '"' && JSON.parse(value) === nullFormat;
      return `"${at}":${isNull ? 'null' : value}`;
    });
    return this.rows.add(Buffer.from(`{${values}}`));
  }
}
