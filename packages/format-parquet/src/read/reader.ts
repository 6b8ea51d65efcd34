import type { Batch, Column, FileSection, FormatSettings, InputFile, Schema } from '@datax/core/plugin';
import { assembleBatches, type ColumnSource, corrupt } from '@datax/format-common';
import type { RowGroup } from 'hyparquet';
import { type Clock, readingClock } from '../clock.js';
import { declaredElements, invalidSchema } from '../schema/message-type.js';
import { type Leaf, parseShapes, type Shape } from '../schema/shape.js';
import { toColumn } from '../schema/to-columns.js';
import { FlatColumns } from './flat-columns.js';
import { chunkSlack, findChunk, prefetched, readFooter } from './footer.js';
import { LeafCursor } from './leaf-cursor.js';
import { NestedColumn } from './nested-column.js';
import { readPages } from './pages.js';
import { printerFor } from './printers.js';

/** What the columns of a row group together fetch ahead. */
const READ_AHEAD_BYTES = 16 * 2 ** 20;
const MIN_REQUEST_BYTES = 64 * 1024;
const MAX_REQUEST_BYTES = 4 * 2 ** 20;
/** Fetching this much that is not needed costs less than asking for each column apart. */
const TOLERATED_WASTE_BYTES = 2 ** 20;

/** A field of `parquetSchema` that the file lacks has no shape. */
interface Field {
  column: Column;
  shape?: Shape;
}

/** With `parquetSchema`, its fields are looked up in the file by name. */
function selectFields(shapes: Shape[], settings: FormatSettings): Field[] {
  const declared = declaredElements(settings);
  if (!declared) return shapes.map((shape) => ({ column: toColumn(shape), shape }));
  const fields = parseShapes(declared, invalidSchema).map((wanted) => {
    const shape =
      shapes.find(({ name }) => name === wanted.name) ??
      shapes.find(({ name }) => name.toLowerCase() === wanted.name.toLowerCase());
    if (!shape && !wanted.optional) throw invalidSchema(`the file lacks the required field ${wanted.name}`);
    return { column: toColumn(shape ?? wanted), shape };
  });
  if (fields.some(({ shape }) => shape)) return fields;
  throw invalidSchema(`the file has none of its fields, but ${shapes.map(({ name }) => name).join(', ')}`);
}

async function open(whole: InputFile, settings: FormatSettings) {
  const { file, metadata } = await readFooter(whole);
  const clock = readingClock(metadata.key_value_metadata ?? [], settings);
  const shapes = parseShapes(metadata.schema, (why) => corrupt(`its schema is wrong: ${why}`));
  for (const { kind, leaves } of clock.int96IsInstant ? shapes : []) {
    if (kind === 'leaf' && leaves[0].element.type === 'INT96') leaves[0].column.type = 'instant';
  }
  return {
    file,
    clock,
    slack: chunkSlack(metadata),
    groups: metadata.row_groups,
    fields: selectFields(shapes, settings),
  };
}

async function* readGroup(
  whole: InputFile,
  group: RowGroup,
  fields: Field[],
  clock: Clock,
  slack: number,
  readAhead: number,
): AsyncGenerator<Batch> {
  const chunks = fields
    .flatMap(({ shape }) => shape?.leaves ?? [])
    .map((leaf) => findChunk(group, leaf, whole.size, slack));
  const start = chunks.reduce((least, chunk) => Math.min(least, chunk.start), whole.size);
  const end = chunks.reduce((most, chunk) => Math.max(most, chunk.end), start);
  const needed = chunks.reduce((sum, chunk) => sum + chunk.end - chunk.start, 0);
  const atOnce = needed > 0 && end - start <= Math.min(readAhead, needed + TOLERATED_WASTE_BYTES);
  const file = atOnce ? await prefetched(whole, start, end) : whole;

  function openPages(leaf: Leaf) {
    const chunk = findChunk(group, leaf, whole.size, slack);
    const share = Math.ceil((readAhead * (chunk.end - chunk.start)) / Math.max(1, needed));
    const requestBytes = atOnce ? end - start : Math.max(MIN_REQUEST_BYTES, Math.min(MAX_REQUEST_BYTES, share));
    return readPages(file, chunk, printerFor(leaf, clock), requestBytes);
  }
  const flat = new FlatColumns();
  const nested = new Map<number, NestedColumn>();
  for (const [position, { shape }] of fields.entries()) {
    if (shape?.kind === 'leaf') flat.add(position, shape.leaves[0], openPages(shape.leaves[0]), clock);
    else if (shape) {
      const cursors = shape.leaves.map((leaf) => new LeafCursor(leaf, openPages(leaf)));
      nested.set(position, new NestedColumn(shape, cursors));
    }
  }
  const all: ColumnSource = {
    rowsWithin: (wanted, bytes) =>
      [...nested.values(), flat].reduce((rows, source) => Math.max(1, source.rowsWithin(rows, bytes)), wanted),
    fill(rows, out, bounds, _at, stride) {
      flat.fill(rows, out, bounds, stride);
      for (const [position, column] of nested) column.fill(rows, out, bounds, position * 2, stride);
    },
  };

  let left = Number(group.num_rows);
  const load = async (): Promise<void> => {
    await flat.load();
    for (const column of nested.values()) if (column.starved) await column.load();
  };
  await load();
  const schema = fields.map(({ column }) => column);
  for (const batch of assembleBatches(schema, [all], left)) {
    left -= batch.rowCount;
    if (left > 0) await load();
    else for (const column of nested.values()) column.finish();
    yield batch;
  }
  flat.close();
}

/** A section is the position of a row group. */
export async function inspect(
  file: InputFile,
  settings: FormatSettings,
): Promise<{ schema: Schema; sections: FileSection<number>[] }> {
  const { fields, groups } = await open(file, settings);
  const sections = groups.map((group, section) => ({
    section,
    bytes: group.columns.reduce((sum, chunk) => sum + Number(chunk.meta_data?.total_compressed_size ?? 0), 0),
    rows: Number(group.num_rows),
  }));
  return { schema: fields.map(({ column }) => column), sections: sections.filter(({ rows }) => rows > 0) };
}

export async function* read(
  whole: InputFile,
  sections: number[],
  columns: number[],
  settings: FormatSettings,
): AsyncGenerator<Batch> {
  const { file, fields, groups, clock, slack } = await open(whole, settings);
  const wanted = columns.map((position) => fields[position]);
  const readAhead = Math.min(READ_AHEAD_BYTES, settings.bufferBytes ?? Infinity);
  for (const section of sections) {
    if (!groups[section]) throw corrupt('it has lost a row group since the job was planned');
    yield* readGroup(file, groups[section], wanted, clock, slack, readAhead);
  }
}
