import { DataxError, type OptionSpec, option } from '@datax/core/plugin';
import { type Dialect, hasTransactions } from '../dialect/dialect.js';
import type { WriteMode } from '../dialect/loader.js';
import type { SchemaPart, SchemaScope } from '../dialect/schema.js';
import { type Login, loginOptions, nonBlank, sessionOption, urlOption } from '../endpoint/login-options.js';
import { MAX_TABLES, splitList } from '../sql/lists.js';

export interface WriterOptions extends Login {
  connection: Array<{ jdbcUrl: string | string[]; table: string[] }>;
  column: string[];
  columnsByName?: boolean;
  writeMode: string;
  /** Set by a writer that upserts unasked: a table with no key among the written columns gets plain inserts. */
  insertIfKeyless?: boolean;
  preSql?: string[];
  postSql?: string[];
  session?: string[];
  batchByteSize?: number;
  emptyAsNull: boolean;
  createTable?: boolean;
  createIndexes?: boolean;
  createSchema?: SchemaScope;
  omit?: SchemaPart[];
  foldNames?: boolean;
  addColumns?: boolean;
  deferForeignKeys?: boolean;
  refill?: boolean;
  rawText?: boolean;
  truncate?: boolean;
  requireEmpty?: boolean;
  ledger: boolean;
  ledgerTable?: string;
  checkRows: boolean;
  transactionBytes?: number;
}

const MODE_NAMES: Record<WriteMode, string> = {
  insert: 'insert',
  ignore: 'insert ignore',
  replace: 'replace',
  update: 'update (key, ...)',
};

const modeList = ({ writeModes, noSwap }: Dialect): string =>
  [...writeModes.map((mode) => MODE_NAMES[mode]), ...(noSwap ? [] : ['swap'])]
    .map((name) => `\`${name}\``)
    .join(', ')
    .replace(/`, (`[^`]*`)$/, '` or $1');

export function writerOptions(dialect: Dialect): OptionSpec<WriterOptions> {
  const connection = option.object({
    jdbcUrl: option.either(urlOption(dialect), option.list(urlOption(dialect)), {
      about: 'The address of the database.',
      required: true,
      example: dialect.exampleUrl,
    }),
    table: option.list(option.text(), {
      about: `One table for all rows, or one for each table or query of the source. \`t_[0-63]\` is a range, and \`*\` takes the source's names. At most ${MAX_TABLES}.`,
      required: true,
      example: ['orders'],
      offer: 'table',
    }),
    driver: option.ignored('The driver comes with the plugin.'),
  });
  const spec: OptionSpec = option.object({
    ...loginOptions(dialect),
    connection: option.list(connection, { about: 'Where to write.', required: true }),
    column: option.list(option.text(), {
      about: 'The columns to fill, in the order of the source\'s, or `["*"]` for all.',
      required: true,
      example: ['*'],
      offer: 'columns',
    }),
    columnsByName: option.boolean({
      about:
        'Puts each source column into the column of the same name or, if false, at the same position. If it is unset and a `*` would swap two columns, the job is refused.',
    }),
    writeMode: option.text({
      about: `${modeList(dialect)}.${dialect.noSwap ? '' : ' `swap` loads a staging table and exchanges it for the table at the end.'}`,
      default: 'insert',
    }),
    preSql: option.list(option.text(), { about: 'Statements to run before the load. `@table` is the table.' }),
    postSql: option.list(option.text(), {
      about: 'Statements to run after a successful load. `@table` is the table.',
      afterLoad: true,
    }),
    session: sessionOption,
    emptyAsNull: option.boolean({ about: 'Writes an empty string to a numeric column as NULL.', default: true }),
    createTable: option.boolean({
      about: "Creates a missing table from the source's columns, with its primary key, NOT NULL and comments.",
    }),
    createIndexes: option.boolean({ about: "Gives a created table the source's other indexes, after the load." }),
    ...(dialect.copiesSchema && {
      omit: option.list(option.choice(['triggers', 'foreignKeys', 'partitions']), {
        about: 'What `createSchema` leaves out.',
      }),
      createSchema: option.choice(['tables', 'schema', 'database'], {
        about:
          "Gives a created table the source's defaults, constraints and indexes. `schema` also copies triggers, views and routines, and `database` those of every schema.",
        // Runs that began without it must still be found, and they keep their plan.
        tuning: true,
      }),
      addColumns: option.boolean({
        about: "Adds the source's new columns and widens widened ones. A change that could lose data stops the job.",
        // Turning it on keeps the watermark.
        tuning: true,
      }),
      deferForeignKeys: option.boolean({
        about: 'Checks the foreign keys of an empty table once, after the load, so that rows may come in any order.',
        tuning: true,
      }),
      refill: option.boolean({
        about:
          "With `swap`: if a table cannot be exchanged, one transaction gives all tables their staging tables' rows.",
      }),
    }),
    ...(dialect.foldsNames && {
      foldNames: option.boolean({
        about: "Gives new tables and columns the source's names in lower case, so that SQL needs no quotes.",
        // As for `createSchema`.
        tuning: true,
      }),
    }),
    truncate: option.boolean({ about: 'Empties each table before the load.' }),
    requireEmpty: option.boolean({ about: 'Refuses a table that already holds rows.' }),
    ledger: option.boolean({
      about: hasTransactions(dialect)
        ? 'Records each commit in a table of the target, so that a retry or resume never doubles a row.'
        : 'Labels each load and lists the run in the target, so that no retry doubles a row. If false, rows are appended.',
      default: true,
    }),
    ledgerTable: option.text({
      about: `The table for that record, in place of \`_datax_${hasTransactions(dialect) ? 'commits' : 'runs'}\`.`,
    }),
    checkRows: option.boolean({
      about: 'Checks that the rows are still in the table, on resume and before the run finishes.',
      default: true,
      tuning: true,
    }),
    transactionBytes: option.integer({
      about: 'A slice that is larger than this commits in parts.',
      min: 1,
      // A staged slice holds no transaction open, and can always be tried again if it is whole.
      default: dialect.commitStrategy === 'staged' ? undefined : 256 * 1024 * 1024,
      tuning: true,
    }),
    batchByteSize: option.integer({
      about: 'The most bytes to send at once, if that is less than the usual few MB.',
      min: 1,
      tuning: true,
    }),
    batchSize: option.ignored('Rows are sent by size, and a slice is one transaction.'),
    ...dialect.options?.writer,
  });
  return spec as OptionSpec<WriterOptions>;
}

export interface Mode {
  mode: WriteMode;
  /** As the job wrote them in `update (a, b)`. */
  key: string[];
  swap: boolean;
}

const MODE_SHAPE =
  /^(insert|replace|update|swap)((?:\s+(?:ignore|low_priority|high_priority|delayed|into))*)\s*(?:\((.*)\))?$/is;

export function parseWriteMode(dialect: Dialect, { writeMode }: WriterOptions): Mode {
  const [, word = '', modifiers, key] = MODE_SHAPE.exec(writeMode.trim()) ?? [];
  const verb = word.toLowerCase();
  const inserting = /ignore/i.test(modifiers) ? 'ignore' : 'insert';
  const mode = dialect.writeModes.find((one) => one === (verb === 'insert' || verb === 'swap' ? inserting : verb));
  if (mode && !(verb === 'swap' && dialect.noSwap))
    return { mode, key: mode === 'update' ? splitList([key]) : [], swap: verb === 'swap' };
  throw new DataxError('job', `"${writeMode}" is not a write mode of ${dialect.title}`, {
    path: 'writeMode',
    fix: `Use ${modeList(dialect)}.`,
  });
}

/** The options under which an earlier run's rejected rows are added to what that run left. */
export function appending(options: WriterOptions): WriterOptions {
  const writeMode = options.writeMode.replace(/^\s*swap/i, 'insert');
  return {
    ...options,
    writeMode,
    preSql: [],
    postSql: [],
    truncate: false,
    requireEmpty: false,
    addColumns: false,
    deferForeignKeys: undefined,
  };
}

export const jdbcUrls = (entry: WriterOptions['connection'][number]): string[] => nonBlank([entry.jdbcUrl].flat());
