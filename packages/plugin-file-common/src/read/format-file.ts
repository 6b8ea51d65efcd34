import { type Batch, DataxError, type FormatSettings, type InputFile, type Json } from '@datax/core/plugin';
import { corrupt } from '@datax/format-common';
import { aboutFile } from '../findings.js';
import { type FileStore, readRange } from '../system/file-system.js';
import type { FileRange } from './file-range.js';
import { type Layout, placesIn } from './layout.js';
import { type DirtyRow, projection, type RejectTask } from './projection.js';
import type { Source } from './settings.js';

export function inputFile(system: FileStore, path: string, size: number): InputFile {
  return {
    path,
    size,
    async read(offset, length) {
      if (!(offset >= 0 && length >= 0 && offset + length <= size)) throw corrupt('it points past its own end');
      return length === 0 ? Buffer.alloc(0) : readRange(system, path, offset, offset + length);
    },
  };
}

export function formatSettings({ settings, context }: Source): FormatSettings {
  const { sheetFormat, format, written, formatOptions } = settings;
  const { columns, bufferBytes } = context;
  return { name: sheetFormat ?? format, columns, written, options: formatOptions, bufferBytes };
}

/** Opens a file of a binary format, and reads its columns and sections. */
export async function inspectFile(source: Source, { path, size }: FileRange) {
  const { system, settings, context } = source;
  const format = await context.loadFormat(settings.format);
  const file = inputFile(system, path, size);
  const given = formatSettings(source);
  const { schema, sections } = await format.inspect(file, given).catch((error) => {
    throw aboutFile(path, error);
  });
  return { schema, sections, read: (chosen: Json[], columns: number[]) => format.read(file, chosen, columns, given) };
}

export async function* readFormatFile(
  source: Source,
  layout: Layout,
  range: FileRange,
  task: RejectTask,
): AsyncGenerator<Batch> {
  const { path } = range;
  const { schema, sections, read } = await inspectFile(source, range);
  const chosen = range.sections ?? sections.filter(({ rows }) => rows !== 0).map(({ section }) => section);
  if (chosen.length === 0 || schema.length === 0) return;
  const places = placesIn(layout, { schema, named: true }, path);
  const needed = [...new Set(places.filter((place) => typeof place === 'number'))].sort((a, b) => a - b);
  const expected = (needed.at(-1) ?? -1) + 1;
  if (schema.length < expected) {
    const fix = 'Check column. Where files differ in their columns, list them by name.';
    throw new DataxError('job', `${path} has ${schema.length} columns, not ${expected}`, { path: 'column', fix });
  }
  try {
    const project = projection(
      { ...source, settings: { ...source.settings, separators: undefined, base64: false } },
      layout,
      needed.map((position) => schema[position]),
      places.map((place) => (typeof place === 'number' ? needed.indexOf(place) : place)),
      false,
    );
    for await (const batch of read(chosen, needed)) {
      const dirty: DirtyRow[] = [];
      const result = project(batch, dirty, task);
      for (const { cells, reason } of dirty) task.rejectRaw(cells, `${path}: ${reason}`);
      yield result;
    }
  } catch (error) {
    throw aboutFile(path, error);
  }
}
