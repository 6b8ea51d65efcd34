import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { pythonWithPyarrow } from '../../test/services/python.js';
import type { Lab } from '../lab.js';
import { type Command, runPipeline } from '../programs.js';
import { ORDERS_TYPES, orders } from '../shapes.js';
import type { Source, Target } from './end.js';
import { fromMysql } from './mysql.js';
import { postgresOrders, psql } from './postgres.js';

export type Columnar = 'orc' | 'parquet';

/** The dialect of `mariadb --batch`. */
const TEXT = { fieldDelimiter: '\t', nullFormat: 'NULL' };
const READ_TEXT = { ...TEXT, fileFormat: 'text', escaped: true };
const READ_CSV = { fieldDelimiter: ',', nullFormat: '\\N' };
export const WRITE_TEXT = { ...TEXT, delimiterInValue: 'escape' };

/** As Hive does, we escape a tab with a backslash before it. */
export const asClientPrints = (...files: string[]): Command => ({
  argv: ['sed', 's/\\\\\\t/\\\\t/g', ...files],
  env: { LC_ALL: 'C' },
});

export const CSV_OPTIONS = "(format csv, null '\\N')";

/** Runs columnar.py. */
export async function pyarrow(): Promise<(...args: string[]) => Command> {
  const { program, env } = await pythonWithPyarrow();
  return (...args) => ({ argv: [program, '-S', fileURLToPath(new URL('columnar.py', import.meta.url)), ...args], env });
}

function madeOnce(lab: Lab, name: string, make: (path: string) => Promise<unknown>): Promise<string> {
  return lab.once(name, () => make(lab.path(name)).then(() => lab.path(name)));
}

export const textFile = (lab: Lab): Promise<string> =>
  madeOnce(lab, 'orders.txt', async (stdout) => runPipeline([{ ...(await fromMysql(orders)(lab)).dump[0], stdout }]));

export const csvFile = (lab: Lab): Promise<string> =>
  madeOnce(lab, 'orders.csv', async (stdout) =>
    runPipeline([{ ...psql(await postgresOrders(lab), `\\copy orders to pstdout ${CSV_OPTIONS}`), stdout }]),
  );

export const columnarFile = (lab: Lab, format: Columnar): Promise<string> =>
  madeOnce(lab, `orders.${format}`, async (path) =>
    runPipeline([(await pyarrow())('make', format, await textFile(lab), path)]),
  );

/** `relation` is how DuckDB reads the file. */
function fromFile(file: (lab: Lab) => Promise<string>, parameter: object, relation?: (path: string) => string): Source {
  return async (lab) => {
    const path = await file(lab);
    const reader = { name: 'txtfilereader', parameter: { path: [path], column: ['*'], ...parameter } };
    const { rows, dump } = await fromMysql(orders)(lab);
    return { rows, dump, reader, duckdb: relation && { relation: relation(path) } };
  };
}

function duckdbCsv(path: string): string {
  const columns = Object.entries(ORDERS_TYPES).map(([name, type]) => `${name}: '${type}'`);
  return `read_csv('${path}', auto_detect = false, header = false, nullstr = '\\N', columns = {${columns}})`;
}

export const fromText = fromFile(textFile, READ_TEXT);
export const fromCsv = fromFile(csvFile, READ_CSV, duckdbCsv);
/** For a target that has no types of its own. */
export const fromTypedCsv = fromFile(
  csvFile,
  { ...READ_CSV, column: Object.values(ORDERS_TYPES).map((type, index) => ({ index, type })) },
  duckdbCsv,
);
export const fromColumnar = (format: Columnar): Source =>
  fromFile(
    (lab) => columnarFile(lab, format),
    { fileFormat: format },
    (path) => `read_${format}('${path}')`,
  );

/** The fields as they are written, with their escapes. */
export const fromRawText = fromFile(textFile, { fieldDelimiter: '\t' });

/** One file of `orders` 22 times over, which is above 4 GB at a million rows. */
export const fromLargeText: Source = async (lab) => {
  const copies = Array<string>(22).fill(await textFile(lab));
  const path = join(lab.scratchFolder('large'), 'orders.txt');
  await runPipeline([{ argv: ['cat', ...copies], stdout: path }]);
  const source = await fromFile(async () => path, READ_TEXT)(lab);
  return { ...source, rows: source.rows * copies.length, dump: [{ argv: ['cat', ...copies] }] };
};

function toFiles(lab: Lab, parameter: object) {
  const path = lab.scratchFolder('output');
  return {
    path,
    writer: { name: 'txtfilewriter', parameter: { path, fileName: 'orders', writeMode: 'truncate', ...parameter } },
    files: () => readdirSync(path).map((name) => join(path, name)),
  };
}

export const toText: Target = async (lab) => {
  const { path, writer, files } = toFiles(lab, { ...WRITE_TEXT, fileFormat: 'text' });
  return {
    writer,
    dump: () => [asClientPrints(...files())],
    load: (half, index) => [{ ...half, stdout: join(path, `${index}`) }],
  };
};

export function toColumnar(format: Columnar, parameter?: object): Target {
  return async (lab) => {
    const { path, writer, files } = toFiles(lab, { fileFormat: format, compress: 'snappy', ...parameter });
    const script = await pyarrow();
    const store = (query: string): string =>
      `COPY (${query}) TO '${path}/orders' (FORMAT ${format}, COMPRESSION snappy)`;
    return { writer, dump: () => [script('dump', format, ...files())], duckdb: { store } };
  };
}

/** For `fromTypedCsv`, whose columns have no names, and whose `date` may have a time of day, as in DataX. */
export const toNamedParquet = toColumnar('parquet', {
  column: Object.entries(ORDERS_TYPES).map(([name, type]) => (type === 'date' ? { name, type } : name)),
});

/** For `orders` with a last column `day`, which is `20240101 + user_id % 30`. The check fails on a misplaced row. */
export function toPartitions(format: Columnar | 'csv', partitionBy: string[]): Target {
  return async (lab) => {
    const { path, writer } = toFiles(lab, { fileFormat: format, partitionBy, writeHeader: true });
    const script = await pyarrow();
    return { writer, dump: () => [script('days', format, path)] };
  };
}
