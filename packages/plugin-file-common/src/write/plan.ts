import {
  crossedColumns,
  DataxError,
  type Finding,
  type Schema,
  type SourcePlan,
  type WriterPlan,
} from '@datax/core/plugin';
import { mapConcurrently } from '../concurrent.js';
import { isText } from '../read/settings.js';
import { baseName } from '../system/file-system.js';
import { conversion, fileSchema, sharedSchema } from './columns.js';
import type { Committer } from './committer.js';
import { formatWriter } from './file-output.js';
import { exactName, jobTag } from './names.js';
import { oldFiles, requireNoConflict } from './old-files.js';
import { partitionNamer } from './partition-values.js';
import { type Target, usesFolders, type WriteSettings } from './settings.js';
import type { FolderState, WriteState } from './state.js';
import { requireSameLayout } from './table-files.js';
import { fixedFolder, folderPath, planTables, tableTarget } from './tables.js';
import { preamble, textLines, textSchema } from './text-lines.js';

/** The memory in which the channels together sort rows by partition, and the least and the most for one. */
const HOLD_BYTES = { all: 96 << 20, least: 16 << 20, most: 64 << 20 };

async function checkDirectory({ system, settings }: Target, directory: string): Promise<void> {
  const entry = await system.stat(directory);
  if (!entry) return;
  if (!entry.directory) {
    const fix = 'Name a directory. For one file of an exact name, set fileName and singleFile.';
    throw new DataxError('job', `${directory} is a file, not a directory`, { path: 'path', fix });
  }
  if (usesFolders(settings) || (!settings.singleFile && settings.writeMode !== 'nonConflict')) return;
  const entries = await system.list(directory, settings.fileName);
  const inTheWay =
    settings.singleFile && entries.find((item) => item.directory && baseName(item.path) === exactName(settings));
  if (inTheWay)
    throw new DataxError('job', `${inTheWay.path} is a directory`, { path: 'fileName', fix: 'Use another name.' });
  requireNoConflict(settings, entries);
}

async function checkColumns(target: Target, sources: readonly Schema[], schema: Schema): Promise<Finding[]> {
  const { settings, context } = target;
  const { format, singleFile, header } = settings;
  const findings: Finding[] = [];
  const [first] = sources;
  if (
    (singleFile || usesFolders(settings) || !isText(format)) &&
    sources.some((source) => source.length !== first.length)
  ) {
    throw new DataxError('job', 'the sources differ in their number of columns', {
      fix: 'Write each with a job of its own.',
    });
  }
  for (const source of sources) {
    if (isText(format)) textLines(settings, source, context.columns);
    else conversion(source, schema, context.columns);
  }
  if (isText(format)) preamble(settings, schema);
  else if (schema.length > 0) await formatWriter(target, { write: async () => {} }, schema);
  const listed = first && { column: fileSchema(settings, first).length, header: header?.length || first.length };
  for (const [path, count] of Object.entries(listed ?? {})) {
    if (count === first.length) continue;
    findings.push({
      severity: 'warning',
      path,
      message: `${path} lists ${count} columns, but the source has ${first.length}`,
    });
  }
  return findings;
}

/** Where the reader's `*` decides the order, nobody chose which value goes under which of the job's names. */
function requireUncrossed(settings: WriteSettings, source: Schema): void {
  const column = fileSchema(settings, source).map(({ name }) => name);
  for (const [path, names] of Object.entries({ column, header: (isText(settings.format) && settings.header) || [] })) {
    const crossed = crossedColumns(source, names);
    if (crossed.length === 0) continue;
    const message = `${path} has the source's columns in another order, so the job would write ${crossed.join(', ')}`;
    throw new DataxError('job', message, { path, fix: "List the reader's columns in this order, in place of *." });
  }
}

interface FilesPlan extends Partial<Pick<FolderState, 'tables' | 'keys' | 'holdBytes'>> {
  schema: Schema;
  findings: Finding[];
}

async function planFiles(target: Target, source: SourcePlan): Promise<FilesPlan> {
  const { settings } = target;
  for (const { schema, wildcard } of source.datasets) if (wildcard) requireUncrossed(settings, schema);
  const sources = [...new Map(source.datasets.map(({ schema }) => [JSON.stringify(schema), schema])).values()];
  // Text is written in each dataset's own types.
  const schema =
    isText(settings.format) && sources.length > 0 ? textSchema(settings, sources[0]) : sharedSchema(settings, source);
  return { schema, findings: await checkColumns(target, sources, schema) };
}

async function planFolders(target: Target, source: SourcePlan): Promise<FilesPlan> {
  const { settings, context } = target;
  const planned = planTables(target, source);
  const keys = planned.flatMap((table) => table.keys);
  for (const [dataset, { schema }] of source.datasets.entries())
    for (const key of keys[dataset])
      if (key.index !== undefined) partitionNamer(key, schema[key.index], context.columns);
  const findings: Finding[] = [];
  const tables = await mapConcurrently(planned, async (table) => {
    const own = tableTarget(target, table);
    const { folder, isWhole } = fixedFolder(table);
    await checkDirectory(own, table.directory);
    await requireSameLayout(own, table);
    if (isWhole && settings.writeMode !== 'append') await oldFiles(own, folderPath(table, folder));
    const files = await planFiles(own, table.source);
    findings.push(...files.findings);
    return { directory: table.directory, settings: table.settings, schema: files.schema };
  });
  for (const key of settings.partitions) {
    const lacking = settings.tableFolders?.filter((_, at) => !tables[at].settings.partitions.includes(key)) ?? [];
    if (lacking.length === 0) continue;
    const message = `tables without a column ${key.column ?? key.name} are not partitioned by it: ${lacking.join(', ')}`;
    findings.push({ severity: 'warning', path: 'partitionBy', message });
  }
  const { all, least, most } = HOLD_BYTES;
  return { schema: [], findings, tables, keys, holdBytes: Math.min(most, Math.max(least, all / source.channels)) };
}

export async function planWriting(
  committer: Committer,
  given: Target,
  source: SourcePlan,
): Promise<WriterPlan<WriteState>> {
  const mode: WriteState['mode'] = source.replay
    ? { writeMode: 'append', singleFile: false }
    : { writeMode: given.settings.writeMode, singleFile: given.settings.singleFile };
  const target = { ...given, settings: { ...given.settings, ...mode } };
  const { system, settings } = target;
  const directory = system.resolve(settings.path);
  await checkDirectory(target, directory);
  const { schema, findings, ...folders } = await (usesFolders(settings) ? planFolders : planFiles)(target, source);
  const slices = source.datasets.reduce((sum, dataset) => sum + dataset.slices, 0);
  const joins = mode.singleFile && slices !== 1;
  return {
    state: {
      directory,
      schema,
      ...folders,
      joins,
      mode,
      jobTag: jobTag(target.context),
      ...committer.plan?.(target, slices),
    },
    findings,
    guarantee: 'fenced',
    staged: true,
    // Nothing of a run shows before it ends, but only truncate also removes what earlier runs wrote.
    replacesTarget: mode.writeMode === 'truncate',
    replacesPartitionsOnly: folders.tables?.every((table) => table.settings.partitions.length > 0),
    formats: [settings.format],
    local: system.local,
  };
}
