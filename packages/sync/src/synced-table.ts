import {
  type Batch,
  type Cell,
  DataxError,
  type Masks,
  type RowChange,
  type Schema,
  type SourceTable,
  type SyncTable,
} from '@datax/core/plugin';
import type { TableRecord } from './state.js';

export type Row = ReadonlyArray<Cell | undefined>;

export const placesOf = (schema: Schema, names: readonly string[]): number[] =>
  names.map((name) => schema.findIndex((column) => column.name === name));

export const asTarget = ({ source, target = '', masked = source.schema }: TableRecord): SyncTable => ({
  ...{ ...source, target, schema: masked },
});

/** One table, with what its rows in the log need on their way to the target. */
export class SyncedTable {
  readonly source: SourceTable;
  readonly target: SyncTable;
  readonly key: number[];
  readonly mask: (batch: Batch) => Batch;

  constructor(record: TableRecord, masks?: Masks) {
    this.source = record.source;
    this.target = asTarget(record);
    const { name, schema, key } = this.source;
    this.key = placesOf(schema, key);
    const transform = record.masked && masks?.open(name, schema);
    this.mask = transform ? (batch) => transform.apply(batch) : (batch) => batch;
  }

  /** Text that two rows share only if they have the same key. */
  keyOf(row: Row): string {
    if (this.key.length === 1) return this.keyText(row, this.key[0]);
    let text = '';
    for (const place of this.key) {
      const part = this.keyText(row, place);
      text += `${part.length}:${part}`;
    }
    return text;
  }

  movesKey({ before, after }: Pick<RowChange, 'before' | 'after'>): boolean {
    return before !== undefined && after !== undefined && this.keyOf(before) !== this.keyOf(after);
  }

  private keyText(row: Row, place: number): string {
    const cell = row[place];
    if (typeof cell === 'string') return cell;
    if (cell) return Buffer.from(cell).toString(this.source.schema[place].type === 'bytes' ? 'latin1' : 'utf8');
    throw new DataxError('job', `the log has a change of ${this.source.name} without its key`, {
      fix: `Have the source log whole keys, and pass --resync ${this.source.name}.`,
    });
  }
}
