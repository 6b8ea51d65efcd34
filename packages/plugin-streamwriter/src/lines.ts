import {
  type Batch,
  ByteWriter,
  type CellCast,
  type ColumnSettings,
  castBatch,
  castBetween,
  DataxError,
  encodeCast,
  RowEncoder,
  type Schema,
  type Task,
} from '@datax/core/plugin';
import type { Options } from './options.js';

/** Turns the batches of one schema into lines of text. */
export class Lines {
  private readonly textSchema: Schema;
  private readonly casts: Array<CellCast | undefined>;
  private readonly encoder: RowEncoder;
  private readonly encoding?: CellCast;
  private readonly out = new ByteWriter();

  constructor(options: Options, schema: Schema, settings: ColumnSettings) {
    this.textSchema = schema.map(({ name }) => ({ name, type: 'string' }));
    this.casts = schema.map((column, at) => castBetween(column, this.textSchema[at], settings));
    this.encoding = encodeCast(options.outputEncoding);
    this.encoder = new RowEncoder({
      rowStart: options.prefix,
      cellSeparator: options.fieldDelimiter,
      rowEnd: '\n',
      nullText: options.nullFormat,
      cells: schema.map(() => ({})),
    });
  }

  /** The result is valid until the next call. */
  of(batch: Batch, task: Task): Uint8Array {
    const { out, casts, encoding } = this;
    out.length = 0;
    this.encoder.encode(casts.some(Boolean) ? castBatch(batch, this.textSchema, casts, task) : batch, out);
    if (!encoding) return out.view();
    const encoded = encoding.convert(out.buffer, 0, out.length);
    if (encoded instanceof Uint8Array) return encoded;
    throw new DataxError('job', 'a row has a character that the encoding of the output lacks', {
      path: 'outputEncoding',
      fix: 'Use UTF-8.',
    });
  }
}
