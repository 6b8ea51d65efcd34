import { deserialize, serialize } from 'node:v8';
import {
  type Batch,
  DataxError,
  type FileWriter,
  type FormatSettings,
  type InputFile,
  type OutputFile,
  type Schema,
  type Task,
} from '@datax/core/plugin';
import {
  type BlockCodec,
  type BlockCodecName,
  blockCodec,
  GroupOutput,
  groupBytes,
  type HeapBytes,
  type HiveType,
  hiveTypeOfColumn,
} from '@datax/format-common';
import { Calendar, CODECS, MAGIC, StreamKind, TYPE_KINDS } from '../layout.js';
import { ColumnTree } from './column-tree.js';
import { message } from './message.js';
import { BLOCK_BYTES, stored } from './out-stream.js';
import { Statistics } from './statistics.js';

/** Keeps the row index small when rows take almost no space. */
const STRIPE_ROWS = 5_000_000;
const GROUP_ROWS = 10_000;
/** Hive 2.1 fails on any later writer version, and no later one changes how values are read. */
const WRITER_VERSION = 4;
/** About what the index and the footers hold for one column of a stripe. */
const COLUMN_METADATA_BYTES = 160;

interface Stripe {
  offset: number;
  indexBytes: number;
  dataBytes: number;
  footerBytes: number;
  rows: number;
  statistics: Uint8Array;
}

interface Summary {
  stripes: Stripe[];
  statistics: Statistics[];
}

const COMPRESS_NAMES = new Map<string, BlockCodecName | undefined>([
  ['', undefined],
  ['none', undefined],
  ['zlib', 'deflate'],
  ['deflate', 'deflate'],
  ['gzip', 'deflate'],
  ['snappy', 'snappy'],
  ['lz4', 'lz4'],
  ['zstd', 'zstd'],
]);

function chooseCodec({ options }: FormatSettings): BlockCodecName | undefined {
  const name = `${options.compress ?? ''}`.trim().toLowerCase();
  if (COMPRESS_NAMES.has(name)) return COMPRESS_NAMES.get(name);
  throw new DataxError('job', `ORC cannot be written with the compression "${options.compress}"`, {
    path: 'compress',
    fix: 'Use none, zlib, snappy, lz4 or zstd.',
  });
}

/** A `char` or `varchar` with no length, which DataX accepts, is a `string`. */
function withoutOpenLengths(type: HiveType): HiveType {
  const isOpen = (type.kind === 'char' || type.kind === 'varchar') && !type.length;
  return { ...type, kind: isOpen ? 'string' : type.kind, children: type.children.map(withoutOpenLengths) };
}

const inPreOrder = (type: HiveType): HiveType[] => [type, ...type.children.flatMap(inPreOrder)];

/** The footer's list of types. */
function encodeTypes(types: HiveType[]): Uint8Array[] {
  const ids = new Map(types.map((type, id) => [type, id]));
  return types.map((type) =>
    message({
      1: TYPE_KINDS.indexOf(type.kind),
      2: type.children.map((child) => ids.get(child) as number),
      3: type.names,
      4: type.length,
      5: type.precision,
      6: type.scale,
    }),
  );
}

const totalBytes = (chunks: Array<{ length: number }>): number => chunks.reduce((sum, { length }) => sum + length, 0);

export class OrcWriter implements FileWriter {
  readonly copies = true;
  /** By their number in the file. The first is that of a row. */
  private readonly types: HiveType[];
  private readonly statistics: Statistics[];
  private readonly output: GroupOutput;
  private readonly stripeBytes: number;
  private readonly codecName?: BlockCodecName;
  private codec?: BlockCodec;
  private columns?: ColumnTree;
  private stripeRows = 0;
  private groupRows = 0;
  private readonly stripes: Stripe[] = [];

  constructor(
    file: OutputFile,
    schema: Schema,
    private readonly settings: FormatSettings,
  ) {
    this.codecName = chooseCodec(settings);
    const names = schema.map(({ name }) => name);
    // An array whose cells are not JSON is stored as the text that it is.
    const children = schema.map((column) =>
      hiveTypeOfColumn(column.type === 'json' ? column : { ...column, element: undefined }),
    );
    this.types = inPreOrder(withoutOpenLengths({ kind: 'struct', names, children }));
    this.statistics = this.types.map(() => new Statistics());
    this.output = new GroupOutput(file);
    this.stripeBytes = groupBytes(settings, this.types.length);
  }

  get size(): number {
    const metadata = (this.stripes.length + 2 + this.stripeRows / GROUP_ROWS) * COLUMN_METADATA_BYTES;
    return this.output.position + (this.columns?.bytes ?? 0) + metadata * this.types.length;
  }

  async write(batch: Batch, task: Task): Promise<void> {
    await this.start();
    this.columns ??= new ColumnTree(this.types[0], this.codec, this.settings);
    const { columns } = this;
    for (let start = 0; start < batch.rowCount; ) {
      const end = Math.min(batch.rowCount, start + GROUP_ROWS - this.groupRows);
      this.groupRows += columns.append(batch, start, end, task);
      start = end;
      if (this.groupRows === GROUP_ROWS) this.endGroup(columns);
      else if (columns.stagedBytes >= this.stripeBytes / 2) columns.encode();
      if (columns.bytes >= this.stripeBytes || this.stripeRows >= STRIPE_ROWS) await this.endStripe();
    }
  }

  summary(): Uint8Array {
    return serialize({ stripes: this.stripes, statistics: this.statistics } satisfies Summary);
  }

  /** A stripe holds no position in its file, so it is copied as it is. */
  async append(file: InputFile, summary: Buffer): Promise<void> {
    await this.start();
    await this.endStripe();
    const { stripes, statistics }: Summary = deserialize(summary);
    for (const stripe of stripes) {
      const { offset, indexBytes, dataBytes, footerBytes } = stripe;
      // The copy lets go of the summary's buffer.
      this.stripes.push({ ...stripe, offset: this.output.position, statistics: Uint8Array.from(stripe.statistics) });
      await this.output.copy(file, offset, indexBytes + dataBytes + footerBytes);
    }
    for (const [id, own] of this.statistics.entries()) own.merge(statistics[id]);
  }

  async end(): Promise<void> {
    await this.start();
    await this.endStripe();
    this.columns?.close();
    this.columns = undefined;
    const metadata = stored(message({ 1: this.stripes.map(({ statistics }) => statistics) }), this.codec);
    const footerFields = {
      1: MAGIC.length,
      2: this.output.position,
      3: this.stripes.map(({ offset, indexBytes, dataBytes, footerBytes, rows }) =>
        message({ 1: offset, 2: indexBytes, 3: dataBytes, 4: footerBytes, 5: rows }),
      ),
      4: encodeTypes(this.types),
      6: this.stripes.reduce((sum, { rows }) => sum + rows, 0),
      7: this.statistics.map((statistics, id) => statistics.encode(this.types[id])),
      8: GROUP_ROWS,
      11: Calendar.proleptic,
      12: 'DataX',
    };
    const footer = stored(message(footerFields), this.codec);
    const postscript = message({
      1: footer.length,
      2: CODECS.indexOf(this.codecName),
      3: BLOCK_BYTES,
      4: [0, 12],
      5: metadata.length,
      6: WRITER_VERSION,
      8000: MAGIC,
    });
    await this.output.write([metadata, footer, postscript, Uint8Array.of(postscript.length)]);
  }

  private async start(): Promise<void> {
    if (this.output.position > 0) return;
    this.codec = this.codecName && (await blockCodec(this.codecName));
    await this.output.write([Buffer.from(MAGIC)]);
  }

  private endGroup(columns: ColumnTree): void {
    columns.endGroup();
    this.stripeRows += this.groupRows;
    this.groupRows = 0;
  }

  private async endStripe(): Promise<void> {
    const { columns } = this;
    if (!columns) return;
    if (this.groupRows > 0) this.endGroup(columns);
    if (this.stripeRows === 0) return;
    const parts = columns.endStripe();
    for (const [id, { statistics }] of parts.entries()) this.statistics[id].merge(statistics);
    const streams: Array<{ id: number; kind: number; chunks: Array<Uint8Array | HeapBytes> }> = [
      ...parts.map(({ index }, id) => ({ id, kind: StreamKind.rowIndex, chunks: [index] })),
      ...parts.flatMap((part, id) => part.streams.map((stream) => ({ id, ...stream }))),
    ];
    const footerFields = {
      1: streams.map(({ id, kind, chunks }) => message({ 1: kind, 2: id, 3: totalBytes(chunks) })),
      2: parts.map(({ encoding }) => encoding),
      3: 'UTC',
    };
    const footer = stored(message(footerFields), this.codec);
    const chunks = streams.flatMap((stream) => stream.chunks);
    const indexBytes = totalBytes(parts.map(({ index }) => index));
    this.stripes.push({
      offset: this.output.position,
      indexBytes,
      dataBytes: totalBytes(chunks) - indexBytes,
      footerBytes: footer.length,
      rows: this.stripeRows,
      statistics: message({ 1: parts.map(({ statistics }, id) => statistics.encode(this.types[id])) }),
    });
    this.stripeRows = 0;
    await this.output.write([...chunks, footer]);
  }
}
