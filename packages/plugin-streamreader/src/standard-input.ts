import { createInterface } from 'node:readline';
import { type Batch, BatchBuilder, decodeCast, type ReadTask, type Schema } from '@datax/core/plugin';
import type { StdinOptions } from './options.js';

/** The process has one standard input, and planning has to take its first line to count the fields. */
let opened: Promise<{ first?: string; rest: AsyncIterator<string> }> | undefined;

/** Lines come as `latin1`, which keeps their bytes until each is decoded and judged. */
function open(): NonNullable<typeof opened> {
  opened ??= (async () => {
    const input = process.stdin.setEncoding('latin1');
    const rest = createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY })[Symbol.asyncIterator]();
    const first: string | undefined = (await rest.next()).value;
    return { first: first?.replace(/^\xef\xbb\xbf/, ''), rest };
  })();
  return opened;
}

/** The decoder gives the fields of a line, or the reason why it is not text. */
function fieldDecoder({ encoding, fieldDelimiter }: StdinOptions): (line: string) => string[] | string {
  const cast = decodeCast(encoding);
  return (line) => {
    const bytes = Buffer.from(line, 'latin1');
    const text = cast.keeps?.(bytes, 0, bytes.length) ? bytes.toString() : cast.convert(bytes, 0, bytes.length);
    return typeof text === 'string' ? text.split(fieldDelimiter) : `the line is not valid ${encoding} text`;
  };
}

export async function countFields(options: StdinOptions): Promise<number> {
  const decode = fieldDecoder(options);
  const { first } = await open();
  if (first === undefined) return 0;
  const fields = decode(first);
  return (typeof fields === 'string' ? first.split(options.fieldDelimiter) : fields).length;
}

export async function* readLines(options: StdinOptions, schema: Schema, task: ReadTask): AsyncGenerator<Batch> {
  const decode = fieldDecoder(options);
  const builder = new BatchBuilder(schema);
  const { first, rest } = await open();
  for (let line = first, number = 1; line !== undefined; line = (await rest.next()).value, number++) {
    const fields = decode(line);
    if (typeof fields === 'string') task.rejectRaw([Buffer.from(line, 'latin1')], `line ${number}: ${fields}`);
    else if (fields.length !== schema.length) {
      task.rejectRaw(fields, `line ${number} has ${fields.length} fields, but the first has ${schema.length}`);
    } else builder.addRow(fields.map((field) => (field === options.nullFormat ? null : field)));
    if (builder.full) yield builder.take();
  }
  if (builder.rowCount > 0) yield builder.take();
}
