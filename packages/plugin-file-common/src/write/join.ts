import { DataxError, type FileWriter, type InputFile, type Schema, type Task } from '@datax/core/plugin';
import { inputFile } from '../read/format-file.js';
import { isText } from '../read/settings.js';
import { readRange } from '../system/file-system.js';
import type { StagedFile } from './committer.js';
import { formatSettings, formatWriter, type Output, only, writeChunks, writeRows } from './file-output.js';
import type { Target, WriteSettings } from './settings.js';
import type { WriteState } from './state.js';
import { preamble } from './text-lines.js';

/** A smaller part is encoded again, since a file of such stripes or row groups would be large and slow to read. */
const SMALL_PART_BYTES = 256 * 1024;

/** Writes the header, and then `parts`, if there are any. They are compressed already, except for an archive. */
export async function joinText(
  settings: WriteSettings,
  schema: Schema,
  parts: AsyncIterable<Buffer> | undefined,
  output: Output,
): Promise<void> {
  const start = preamble(settings, schema);
  async function* whole(): AsyncGenerator<Buffer> {
    yield start;
    yield* parts ?? [];
  }
  if (settings.compress === 'zip') return writeChunks(output, whole(), settings, 'zip');
  if (start.length > 0 || !parts) await writeChunks(output, only(start), settings, settings.compress);
  if (parts) await writeChunks(output, parts, settings);
}

/** Decodes a file that this run wrote, and adds its rows to another. */
export async function copyRows(target: Target, file: InputFile, writer: FileWriter, schema: Schema): Promise<void> {
  const { settings, context } = target;
  const format = await context.loadFormat(settings.format);
  const given = { ...formatSettings(target), written: schema };
  const own = await format.inspect(file, given);
  const sections = own.sections.map(({ section }) => section);
  const task: Task = {
    signal: context.signal,
    tally() {},
    reject(_batch, _row, reason) {
      throw new DataxError('job', `the parts cannot be joined: ${reason}`, {
        fix: 'Write a file for each slice: set none of singleFile, maxFileBytes and partitionBy.',
      });
    },
  };
  await writeRows(target, writer, schema, format.read(file, sections, [...own.schema.keys()], given), task);
}

/** Makes one file from the slices' files. */
export async function joinParts(
  target: Target,
  { schema }: WriteState,
  parts: readonly StagedFile[],
  output: Output,
): Promise<void> {
  const { system, settings } = target;
  async function* text(): AsyncGenerator<Buffer> {
    for (const { path, size } of parts) yield* system.read(path, 0, size);
  }
  if (isText(settings.format)) return joinText(settings, schema, parts.length > 0 ? text() : undefined, output);
  const writer = await formatWriter(target, output, schema);
  for (const { path, size, summarySize = 0 } of parts) {
    const file = inputFile(system, path, size - summarySize);
    const isSmall = file.size < SMALL_PART_BYTES && !settings.parquetSchema;
    if (!writer.append || summarySize === 0 || isSmall) await copyRows(target, file, writer, schema);
    else await writer.append(file, await readRange(system, path, file.size, size));
  }
  await writer.end();
}
