import { deserialize, serialize } from 'node:v8';
import {
  type Batch,
  type CellCast,
  castBatch,
  DataxError,
  type FileWriter,
  type FormatSettings,
  type InputFile,
  type OutputFile,
  type Schema,
  type Task,
  type Zone,
} from '@datax/core/plugin';
import { GroupOutput, groupBytes, storedCast } from '@datax/format-common';
import type { CompressionCodec, KeyValue, SchemaElement } from 'hyparquet';
import { writingClock } from '../clock.js';
import { codecNamed, pageCodec } from '../codecs.js';
import { schemaElements } from '../schema/from-columns.js';
import { declaredElements, invalidSchema } from '../schema/message-type.js';
import { type Leaf, parseShapes, type Shape } from '../schema/shape.js';
import { toColumn } from '../schema/to-columns.js';
import { RowGroup } from './row-group.js';
import { footer, type GroupSummary, MAGIC } from './thrift.js';

const GROUP_ROWS = 2 ** 20;
/** About what the footer and the page headers hold for one column of a row group. */
const COLUMN_METADATA_BYTES = 200;

const invalidColumns = (why: string): DataxError =>
  new DataxError('job', `the columns do not make a Parquet schema: ${why}`, { path: 'column' });

function checkedShapes(elements: SchemaElement[], columns: number, invalid: (why: string) => Error): Shape[] {
  const shapes = parseShapes(elements, invalid);
  if (columns === 0) throw invalid('there are no columns');
  if (shapes.length !== columns) throw invalid(`it has ${shapes.length} fields for ${columns} columns`);
  const names = new Set<string>();
  for (const { name, leaves } of shapes) {
    if (names.has(name)) throw invalid(`two fields are named ${name}`);
    names.add(name);
    const unsized = leaves.find(({ column, width }) => column.type === 'decimal' && width === 0);
    if (unsized) throw invalid(`store the decimal ${unsized.column.name} as int32, int64 or fixed_len_byte_array`);
  }
  return shapes;
}

export class ParquetWriter implements FileWriter {
  readonly copies = true;
  private readonly elements: SchemaElement[];
  private readonly codec: CompressionCodec;
  private readonly notes: KeyValue[];
  private readonly zone: Zone;
  private readonly shapes: Shape[];
  private readonly leaves: Leaf[];
  /** The file's own columns, and the casts to them where `parquetSchema` states other types than the job's columns. */
  private readonly stored: Schema;
  private readonly casts: Array<CellCast | undefined>;
  private readonly output: GroupOutput;
  private readonly groupBytes: number;
  private readonly groups: GroupSummary[] = [];
  private group?: RowGroup;

  constructor(
    file: OutputFile,
    schema: Schema,
    private readonly settings: FormatSettings,
  ) {
    const declared = declaredElements(settings);
    this.elements = declared ?? schemaElements(schema);
    this.codec = codecNamed(settings.options.compress);
    const shapes = checkedShapes(this.elements, schema.length, declared ? invalidSchema : invalidColumns);
    const { zone, notes } = writingClock(settings);
    this.notes = notes;
    this.zone = zone;
    this.shapes = shapes;
    this.leaves = shapes.flatMap(({ leaves }) => leaves);
    this.output = new GroupOutput(file);
    this.groupBytes = groupBytes(settings, this.leaves.length);
    this.stored = shapes.map(toColumn);
    this.casts = this.stored.map((column, at) => {
      // A schema often leaves the annotation off its strings.
      const isText = column.type === 'bytes' && schema[at].type !== 'bytes';
      return storedCast(schema[at], isText ? { ...column, type: 'string' } : column, settings.columns);
    });
  }

  get size(): number {
    const metadata = (this.groups.length + 2) * this.leaves.length * COLUMN_METADATA_BYTES;
    return this.output.position + (this.group?.bytes ?? 0) + metadata;
  }

  async write(batch: Batch, task: Task): Promise<void> {
    this.group ??= new RowGroup(
      this.shapes,
      this.settings,
      this.zone,
      await pageCodec(this.codec),
      this.groupBytes / 2,
    );
    this.group.add(this.casts.some(Boolean) ? castBatch(batch, this.stored, this.casts, task) : batch, task);
    if (this.group.bytes >= this.groupBytes || this.group.rows >= GROUP_ROWS) await this.closeGroup();
  }

  summary(): Uint8Array {
    return serialize(
      this.groups.map((group) => ({ ...group, chunks: group.chunks.map(({ leaf: _, ...chunk }) => chunk) })),
    );
  }

  /** Only the footer holds positions, so a row group is copied as it is. */
  async append(file: InputFile, summary: Buffer): Promise<void> {
    await this.closeGroup();
    // The copy keeps the ranges from holding on to the buffer that the summary lies in.
    for (const { start, rows, chunks } of deserialize(Buffer.from(summary)) as GroupSummary[]) {
      const size = chunks.reduce((sum, chunk) => sum + chunk.storedBytes, 0);
      this.groups.push({
        start: this.output.position,
        rows,
        chunks: chunks.map((chunk, at) => ({ ...chunk, leaf: this.leaves[at] })),
      });
      await this.output.copy(file, start, size);
    }
  }

  async end(): Promise<void> {
    await this.closeGroup();
    this.group?.close();
    this.group = undefined;
    await this.output.write([footer(this.elements, this.groups, this.codec, this.notes)]);
  }

  /** Writes the rows that are held, if any, and before them the signature if it is still missing. */
  private async closeGroup(): Promise<void> {
    const { group, output } = this;
    const rows = group?.rows ?? 0;
    const ended = group && rows > 0 ? group.end() : [];
    const start = Math.max(output.position, MAGIC.length);
    if (rows > 0) this.groups.push({ start, rows, chunks: ended.map(({ summary }) => summary) });
    await output.write([...(output.position === 0 ? [MAGIC] : []), ...ended.flatMap(({ pieces }) => pieces)]);
  }
}
