import {
  BATCH_BYTES,
  Batch,
  ByteWriter,
  DataxError,
  type FileWriter,
  type FormatSettings,
  type JsonObject,
  type OutputFile,
  type Schema,
  type Task,
} from '@datax/core/plugin';
import { compressStream } from '@datax/format-common';
import { streamCodec } from '../compression.js';
import type { FileSink } from '../system/file-system.js';
import { conversion } from './columns.js';
import { exactName } from './names.js';
import type { Target, WriteSettings } from './settings.js';
import { type Lines, textLines } from './text-lines.js';

const FLUSH_BYTES = 4 * BATCH_BYTES;
/** More than a codec holds back. */
const CODEC_LAG_BYTES = 6 << 20;

export type Output = OutputFile;

/** Follows the size of a file that is being written. */
export interface Meter {
  rows: number;
  /** The bytes that the file would have if it ended now, or somewhat more. Its writer sets this. */
  size(): number;
}

/** Has `fill` write a file, and returns its size once it is durable. After a failure, the caller removes the file. */
export async function fillSink(sink: FileSink, fill: (output: Output) => Promise<void>): Promise<number> {
  let size = 0;
  try {
    await fill({
      copies: sink.copies,
      write(bytes) {
        size += bytes.length;
        return sink.write(bytes);
      },
    });
    await sink.close();
    return size;
  } catch (error) {
    await sink.abandon();
    throw error;
  }
}

export async function writeChunks(
  output: Output,
  chunks: AsyncIterable<Buffer>,
  settings: WriteSettings,
  compress?: string,
): Promise<void> {
  let stream = chunks;
  if (compress === 'zip')
    stream = (await import('../zip.js')).zipped(exactName(settings).replace(/\.zip$/i, ''), chunks);
  else if (compress) stream = compressStream(streamCodec(compress, settings.profile), chunks);
  for await (const chunk of stream) if (chunk.length > 0) await output.write(chunk);
}

export async function* only(bytes: Buffer): AsyncGenerator<Buffer> {
  yield bytes;
}

export function writeText(
  { settings, context }: Target,
  output: Output,
  batches: AsyncIterable<Batch>,
  task: Task,
  { start, compress, meter, lines }: { start?: Buffer; compress?: string; meter?: Meter; lines?: Lines },
): Promise<void> {
  const out = new ByteWriter();
  let [encoded, stored] = [0, 0];
  if (meter) meter.size = () => out.length + Math.min(encoded, stored + CODEC_LAG_BYTES);
  async function* chunks(): AsyncGenerator<Buffer> {
    const reuses = output.copies && !compress;
    if (start) out.putBytes(start);
    for await (const batch of batches) {
      lines ??= textLines(settings, batch.schema, context.columns);
      lines.encode(batch, out, task);
      if (out.length < FLUSH_BYTES) continue;
      encoded += out.length;
      yield reuses ? out.view() : out.take(FLUSH_BYTES + 2 * BATCH_BYTES);
      out.length = 0;
    }
    lines?.end?.(out);
    yield out.view();
  }
  const write: Output['write'] = (bytes) => {
    stored += bytes.length;
    return output.write(bytes);
  };
  return writeChunks({ write }, chunks(), settings, compress);
}

/** What a spreadsheet needs to know of the writer's options. */
export const sheetOptions = ({ sheetName, header, writeHeader }: WriteSettings): JsonObject => ({
  sheetName,
  header,
  hasHeader: writeHeader || !!header?.length,
});

export function formatSettings({ settings, context }: Omit<Target, 'system'>): FormatSettings {
  const { format, compress, parquetSchema, series } = settings;
  return {
    name: format,
    columns: context.columns,
    options: { compress, parquetSchema, ...sheetOptions(settings) },
    series,
    bufferBytes: context.bufferBytes,
  };
}

/** It throws if the format cannot honour the settings, and writes nothing until it is given rows. */
export async function formatWriter(target: Omit<Target, 'system'>, output: OutputFile, schema: Schema) {
  const { format } = target.settings;
  const writer = (await target.context.loadFormat(format)).createWriter?.(output, schema, formatSettings(target));
  if (!writer) throw new DataxError('job', `the format ${format} can only be read`);
  return writer;
}

const ownCopy = (batch: Batch): Batch =>
  new Batch(batch.schema, batch.rowCount, Buffer.from(batch.data), batch.bounds.slice(), { batch });

/** Adds rows to a file of `schema`. */
export async function writeRows(
  { settings, context }: Target,
  writer: FileWriter,
  schema: Schema,
  batches: AsyncIterable<Batch> | Batch[],
  task: Task,
  meter?: Meter,
): Promise<void> {
  let convert: ReturnType<typeof conversion> | undefined;
  let given = 0;
  if (meter) meter.size = () => writer.size ?? given;
  for await (const batch of batches) {
    convert ??= conversion(batch.schema, schema, context.columns, { byteEncoding: settings.byteEncoding });
    const converted = convert(batch, task);
    // The memory of a metered batch may be used again.
    await writer.write(meter && !writer.copies ? ownCopy(converted) : converted, task);
    if (meter && writer.size === undefined) given += batch.byteSize();
  }
}

export async function writeFormat(
  target: Target,
  output: Output,
  schema: Schema,
  batches: AsyncIterable<Batch> | Batch[],
  task: Task,
  meter?: Meter,
): Promise<FileWriter> {
  const writer = await formatWriter(target, output, schema);
  await writeRows(target, writer, schema, batches, task, meter);
  await writer.end();
  return writer;
}
