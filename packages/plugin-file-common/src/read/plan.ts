import { DataxError, type Finding, type PlanHint, type ReaderPlan } from '@datax/core/plugin';
import { EXTENSIONS } from '../compression.js';
import { parentPath } from '../system/file-system.js';
import { columnRequests } from './column-requests.js';
import { commonLayout, lackingColumns, omittedBy } from './common-layout.js';
import { type FileRange, type FileSlice, formatInName, sourceFor } from './file-range.js';
import { buildLayout, hasRealNames, type Layout, placesIn, withBase64 } from './layout.js';
import { type ListedFile, listFiles } from './listing.js';
import type { ReaderOptions } from './options.js';
import { partitionColumn, partitionKeys } from './partitions.js';
import { narrowerPartitions, precheckFiles, refuseBlank } from './precheck.js';
import { isText, type Source } from './settings.js';
import { sliceFiles } from './slices.js';
import { WRITE_AGAIN } from './text-sample.js';

const LARGE_FILE_BYTES = 64 << 20;

/** These write a header even for no data. */
const NEVER_EMPTY = ['gzip', 'bzip2', 'zip'];

/**
 * An empty file is text without rows. In a table's directory it is also Hive's mark for an empty bucket, which has no
 * extension. Anywhere else, it is a file whose writing failed.
 */
function requireContent({ settings, context }: Source, { path, size, found }: ListedFile): void {
  if (size > 0) return;
  const { format, compress } = settings;
  const isNamed = found === '';
  const codec = NEVER_EMPTY.find(
    (name) => path.toLowerCase().endsWith(EXTENSIONS[name]) || (isNamed && name === compress),
  );
  const kind =
    formatInName(path, context) ?? (isNamed && !isText(format) && format !== 'auto' ? format : compress && codec);
  if (kind)
    throw new DataxError('job', `${path} has no bytes, so it is no ${kind} file`, { path: 'path', fix: WRITE_AGAIN });
  refuseBlank(settings, path);
}

export async function planFiles(
  source: Source,
  options: ReaderOptions,
  { channels, outputs, isMasked }: PlanHint,
): Promise<ReaderPlan<FileSlice, Layout>> {
  const { system, settings } = source;
  const listing = await listFiles(system, options, outputs);
  for (const file of listing.files) requireContent(source, file);
  const filled = listing.files.filter(({ size }) => size > 0);
  const listedFiles = filled.map(({ path, size, modified, version }): FileRange => ({ path, size, modified, version }));
  const requests = columnRequests(options);
  const findings: Finding[] = [];
  const [example, ...others] = listing.passedOver;
  if (example) {
    const message = `${example}${others.length > 0 ? ` and ${others.length} more` : ''} will not be read: the name is hidden or temporary`;
    findings.push({ severity: 'warning', path: 'path', message, fix: 'To read such a file, give its full name.' });
  }

  const own = listedFiles.length > 0 ? (await sourceFor(source, listedFiles[0])).settings : undefined;
  const hides = (column: string): boolean => isMasked?.(options.path.join(', '), column) === true;
  const scans = own?.scans && isText(own.format);
  const scan = scans
    ? await (await import('./detect/scan.js')).scanFiles(source, listedFiles, options, hides)
    : undefined;
  const files = scan?.files ?? listedFiles;
  const narrower = scan ? {} : await narrowerPartitions(source, files, requests);
  const newest = files.filter(({ path }) => !Object.hasOwn(narrower, parentPath(path)));
  const samples = scan?.samples ?? (await precheckFiles(source, newest, requests));
  const partitions = partitionKeys(filled);
  let layout: Layout | undefined;
  if (samples.length > 0) {
    findings.push(...samples[0].findings, ...(scan?.findings ?? []));
    layout = commonLayout(
      requests,
      samples,
      options.addPartitions ? partitions.map((key) => partitionColumn(key, filled)) : [],
    );
    if (scan) layout = scan.complete(layout);
    if (newest.length < files.length) layout.narrower = narrower;
    findings.push(...lackingColumns(layout, samples));
    const fromPath = { columns: layout.columns.filter(({ partition }) => partition !== undefined) };
    // This refuses a file that lies outside the partitions.
    for (const { path } of files) placesIn(fromPath, { schema: [], named: false }, path);
    layout.fieldCount = samples[0].fields.schema.length;
    if (settings.base64) layout.columns = layout.columns.map(withBase64);
    const mayLackAll = settings.hiveText && requests.some((request) => request !== '*' && request.optional);
    if (settings.blankIsValue && (mayLackAll || samples[0].fields.schema.length === 1)) layout.blankRows = true;
  }
  const slices = layout ? await sliceFiles(source, files, channels) : [];
  // With no row to look at, the columns are known only if the job lists them.
  const listed = requests.flatMap((request) => (request === '*' ? [] : { ...request, constant: null }));
  layout ??= buildLayout(listed.length === requests.length ? listed : [], { schema: [], named: false }, '');
  const schema = layout.columns.map(({ column }) => column);
  if (schema.length === 0 && options.requireColumns) {
    const fix = 'Whatever wrote it may have failed. If it is meant to be empty, empty the target yourself.';
    throw new DataxError('job', `${options.path.join(', ')} has no rows and no columns`, { path: 'path', fix });
  }
  const wildcard = !!layout.starNames && samples.some(({ fields }) => hasRealNames(fields));
  const omitted = omittedBy(layout, samples, partitions);
  const estimatedBytes = files.reduce((sum, { size }) => sum + size, 0);
  const whole = slices.length < channels && slices.find(({ files: [file] }) => file.size > LARGE_FILE_BYTES);
  return {
    datasets:
      schema.length > 0 ? [{ name: options.path.join(', '), schema, slices, wildcard, omitted, estimatedBytes }] : [],
    shared: { ...layout, ownOutputs: listing.ownOutputs },
    inputs: listing.files.map(({ resource }) => resource),
    findings,
    advice: whole
      ? [
          `${whole.files[0].path} cannot be shared among channels. Use several files, or text with no compression or quotes.`,
        ]
      : [],
    ordered: true,
    formats: [settings.format],
    local: system.local,
  };
}
