import type { Finding, ReaderPlan } from '@datax/core/plugin';
import { type ColumnRequest, columnRequests } from './column-requests.js';
import { inspectFile } from './format-file.js';
import { type Layout, layoutOf, withBase64 } from './layout.js';
import { listFiles } from './listing.js';
import type { ReaderOptions } from './options.js';
import { type FileSlice, type Piece, sourceFor } from './piece.js';
import { isText, type Source } from './settings.js';
import { sliceFiles } from './slices.js';
import { type Sample, sampleText } from './text-sample.js';

const LARGE_FILE_BYTES = 64 << 20;

/** How many fields a row needs, if the columns are picked by position alone. */
function fieldsNeeded(requests: readonly ColumnRequest[], header: boolean): number | undefined {
  let needed = 0;
  for (const request of requests) {
    if (request === '*' || (header && request.index === undefined && request.constant === undefined)) return undefined;
    needed = Math.max(needed, (request.index ?? -1) + 1);
  }
  return needed;
}

async function sampleOf(source: Source, file: Piece, requests: readonly ColumnRequest[]): Promise<Sample | undefined> {
  const own = await sourceFor(source, file);
  if (isText(own.settings.format)) return sampleText(own, file, fieldsNeeded(requests, own.settings.header));
  const { schema } = await inspectFile(own, file);
  // Another file may hold what this one forbids.
  const relaxed = schema.map(({ nullable, ...column }) => column);
  return schema.length > 0 ? { fields: { schema: relaxed, named: true }, findings: [] } : undefined;
}

export async function planFiles(
  source: Source,
  options: ReaderOptions,
  channels: number,
): Promise<ReaderPlan<FileSlice, Layout>> {
  const { system } = source;
  const listing = await listFiles(system, options);
  const files = listing.files.map(({ path, size, modified }): Piece => ({ path, size, modified }));
  const requests = columnRequests(options);
  const findings: Finding[] = [];
  const [example, ...others] = listing.passedOver;
  if (example) {
    const message = `${example}${others.length > 0 ? ` and ${others.length} more` : ''} will not be read: the name is hidden or temporary`;
    findings.push({ severity: 'warning', path: 'path', message, fix: 'To read such a file, give its full name.' });
  }

  let layout: Layout | undefined;
  for (const file of files) {
    const sample = await sampleOf(source, file, requests);
    if (!sample) continue;
    findings.push(...sample.findings);
    layout = layoutOf(requests, sample.fields, file.path);
    if (source.settings.base64) layout.columns = layout.columns.map(withBase64);
    break;
  }
  const slices = layout ? await sliceFiles(source, files, channels) : [];
  // With no row to look at, the columns are known only if the job lists them.
  const listed = requests.flatMap((request) => (request === '*' ? [] : { ...request, constant: null }));
  layout ??= layoutOf(listed.length === requests.length ? listed : [], { schema: [], named: false }, '');
  const schema = layout.columns.map(({ column }) => column);
  const whole = slices.length < channels && slices.find(({ files: [file] }) => file.size > LARGE_FILE_BYTES);
  return {
    datasets: schema.length > 0 ? [{ name: options.path.join(', '), schema, slices }] : [],
    shared: layout,
    findings,
    advice: whole
      ? [
          `${whole.files[0].path} cannot be shared among channels. Use several files, or text with no compression or quotes.`,
        ]
      : [],
    ordered: true,
    local: system.local,
  };
}
