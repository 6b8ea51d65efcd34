import type { Batch, PartialRows, RowChange, SyncTarget } from '@datax/core/plugin';
import { RowBuffer } from './row-buffer.js';
import type { Row, SyncedTable } from './synced-table.js';

/** An entry and its place in the map, without the text of its key. */
const ENTRY_BYTES = 120;

/** What becomes of one key. Rows are numbers in the buffer. */
interface Entry {
  /** The target has a row with this key. */
  existed: boolean;
  /** Any row with this key. */
  key: number;
  /** Absent if it ends up deleted. */
  row?: number;
  /** If `row` lacks values: their places, and the key of the target's row that has them. */
  lacks?: { kept: number[]; origin: number };
}

/** The changes of one table, reduced to the last for each key. It is written once. */
export class Fold {
  private readonly entries = new Map<string, Entry>();
  private readonly rows: RowBuffer;
  private entryBytes = 0;

  /** With `removesOnly`, each key that a change touches is deleted, whether or not the target has it. */
  constructor(
    private readonly table: SyncedTable,
    private readonly removesOnly = false,
  ) {
    this.rows = new RowBuffer(table.source.schema);
  }

  /** About how much memory it takes. */
  get bytes(): number {
    return this.rows.bytes + this.entryBytes;
  }

  add({ kind, before, after }: RowChange): void {
    const { rows, table } = this;
    if (this.removesOnly) {
      for (const row of [before, after]) if (row) this.entry(row, true);
      return;
    }
    if (after && !after.includes(undefined)) {
      const row = rows.add(after);
      const isMoved = before !== undefined && table.movesKey({ before, after });
      if (isMoved) this.remove(before);
      const entry = this.entry(after, kind === 'update' && !isMoved, row);
      entry.row = row;
      entry.lacks = undefined;
    } else if (after) this.addPartial(before ?? after, after);
    else this.remove(before as Row);
  }

  write(target: SyncTarget): Promise<void> {
    const [inserted, updated, deleted]: number[][] = [[], [], []];
    const partial = new Map<string, { kept: number[]; replaces: boolean; before: number[]; after: number[] }>();
    for (const { existed, key, row, lacks } of this.entries.values()) {
      if (row === undefined) {
        if (existed) deleted.push(key);
      } else if (lacks) {
        const { kept, origin } = lacks;
        const group = partial.get(`${existed} ${kept}`) ?? { kept, replaces: existed, before: [], after: [] };
        partial.set(`${existed} ${kept}`, group);
        group.before.push(origin);
        group.after.push(row);
      } else (existed ? updated : inserted).push(row);
    }
    this.entries.clear();
    const { table } = this;
    const batches = (rows: number[], places?: number[]): Batch[] =>
      rows.length === 0 ? [] : [table.mask(this.rows.batch(rows, places))];
    return target.apply(table.target, {
      inserted: batches(inserted),
      updated: batches(updated),
      deleted: batches(deleted, table.key),
      partial: [...partial.values()].map(
        ({ before, after, ...rest }): PartialRows => ({
          ...rest,
          before: batches(before, table.key)[0],
          after: batches(after)[0],
        }),
      ),
      lenient: this.removesOnly,
    });
  }

  private remove(key: Row): void {
    const entry = this.entry(key, true);
    entry.row = entry.lacks = undefined;
  }

  /** The values that `after` lacks are those of the last row under the old key, here or in the target. */
  private addPartial(before: Row, after: Row): void {
    const { key, row: last, lacks } = this.entry(before, true);
    this.remove(before);
    const kept = (last === undefined ? [...after.keys()] : (lacks?.kept ?? [])).filter((at) => after[at] === undefined);
    const row = this.rows.add(after, last);
    const entry = this.entry(after, false, row);
    entry.row = row;
    entry.lacks = kept.length > 0 ? { kept, origin: lacks?.origin ?? key } : undefined;
  }

  /** `stored` is the number of `row`, if the buffer has it. */
  private entry(row: Row, existed: boolean, stored?: number): Entry {
    const { table } = this;
    const text = table.keyOf(row);
    let entry = this.entries.get(text);
    if (!entry) {
      const key = stored ?? this.rows.add(row.map((cell, at) => (table.key.includes(at) ? cell : null)));
      entry = { existed, key, row: undefined, lacks: undefined };
      this.entries.set(text, entry);
      this.entryBytes += ENTRY_BYTES + text.length;
    }
    return entry;
  }
}
