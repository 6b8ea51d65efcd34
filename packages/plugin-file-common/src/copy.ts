import { type CopyRequest, type CopySide, DataxError, type JsonObject } from '@datax/core/plugin';
import { EXTENSIONS } from './compression.js';
import { nameOf, type OptionFields, type Storage } from './system/file-system.js';

const FORMATS: Record<string, { format: string; fieldDelimiter?: string }> = {
  csv: { format: 'csv', fieldDelimiter: ',' },
  tsv: { format: 'csv', fieldDelimiter: '\t' },
  jsonl: { format: 'jsonl' },
  ndjson: { format: 'jsonl' },
  parquet: { format: 'parquet' },
  orc: { format: 'orc' },
};

/** What a name such as `orders.csv.gz` says. */
function parseName(name: string) {
  const compress = Object.keys(EXTENSIONS).find((codec) => name.toLowerCase().endsWith(EXTENSIONS[codec]));
  const plain = compress ? name.slice(0, -EXTENSIONS[compress].length) : name;
  const [, stem = plain, extension = ''] = /^(.*)\.(\w+)$/.exec(plain) ?? [];
  const known = Object.hasOwn(FORMATS, extension.toLowerCase()) ? FORMATS[extension.toLowerCase()] : undefined;
  if (!known && compress) {
    throw new DataxError('job', `the name ${name} does not tell the format`, {
      fix: `Use a name such as data.csv${EXTENSIONS[compress]}.`,
    });
  }
  return { stem: known ? stem : name, compress, ...known };
}

const formatKey = ({ flavour }: { flavour: string }): string => (flavour === 'hdfs' ? 'fileType' : 'fileFormat');
const defined = (parameter: JsonObject): JsonObject =>
  Object.fromEntries(Object.entries(parameter).filter(([, value]) => value !== undefined));

/** CSV is as PostgreSQL and spreadsheets know it: a header, and an empty field without quotes for NULL. */
export async function copySource<Fields extends OptionFields>(
  storage: Storage<Fields>,
  request: CopyRequest,
): Promise<CopySide> {
  if (request.where)
    throw new DataxError('job', 'rows of a file cannot be chosen with --where', { fix: 'Use a job with dx_filter.' });
  if (request.tables.length > 1 || /[*?]/.test(request.tables[0] ?? ''))
    throw new DataxError('job', 'files are one table', { fix: 'Give --table one name, for the table in the target.' });
  const { path, parameter } = storage.locate(request.location);
  const { stem, format, fieldDelimiter, compress } = parseName(nameOf(path));
  const csv = format === 'csv' && {
    fieldDelimiter,
    skipHeader: true,
    nullFormat: '',
    csvReaderConfig: { trimWhitespace: false },
  };
  const hive = !format && { fieldDelimiter: '\x01', nullFormat: '\\N', compress: 'auto' };
  const name = /[*?]/.test(stem) ? path.split('/').findLast((segment) => segment && !/[*?=]/.test(segment)) : stem;
  return {
    parameter: defined({
      ...parameter,
      path: [path],
      [formatKey(storage)]: format ?? 'auto',
      compress,
      column: ['*'],
      byteEncoding: csv || format === 'jsonl' ? 'base64' : undefined,
      ...csv,
      ...hive,
    }),
    names: [request.tables[0] ?? name ?? 'data'],
  };
}

/** A name with a known extension is one file. Any other is a directory of Parquet files. */
export function copyTarget<Fields extends OptionFields>(storage: Storage<Fields>, request: CopyRequest): CopySide {
  const { sourceNames, existing } = request;
  if (sourceNames.length > 1) {
    throw new DataxError('job', `${sourceNames.length} tables cannot go to one file`, {
      fix: 'Choose one with --table.',
    });
  }
  if (existing === 'upsert')
    throw new DataxError('job', 'the rows of a file cannot be updated', { fix: 'Replace the file instead.' });
  const { path, parameter } = storage.locate(request.location);
  const name = nameOf(path);
  const { format, fieldDelimiter, compress } = parseName(name);
  const place = format
    ? { path: path.slice(0, -name.length - 1) || '/', fileName: name, singleFile: true }
    : { path, fileName: (sourceNames[0] ?? name).replace(/[/\\]|^[._]/g, '-') };
  const csv = format === 'csv' && { fieldDelimiter, writeHeader: true, nullFormat: '', byteEncoding: 'base64' };
  const writeMode = existing === 'refuse' ? 'nonConflict' : existing;
  return {
    parameter: defined({
      ...parameter,
      ...place,
      writeMode,
      [formatKey(storage)]: format ?? 'parquet',
      compress,
      ...csv,
    }),
  };
}
