import type { ChangeEvents, RowChange, SyncTarget } from '@datax/core/plugin';
import { RowBuffer } from './row-buffer.js';
import type { Row, SyncedTable } from './synced-table.js';

const EVENT_BYTES = 50;
const EVENTS_AT_ONCE = 2000;

/** The changes of one table, each by itself, for a target that keeps events and not rows. */
export class EventList {
  private readonly rows: RowBuffer;
  private readonly events: ChangeEvents['events'] = [];

  constructor(private readonly table: SyncedTable) {
    this.rows = new RowBuffer(table.source.schema);
  }

  /** About how much memory it takes. */
  get bytes(): number {
    return this.rows.bytes + this.events.length * EVENT_BYTES;
  }

  add(change: RowChange): void {
    const { kind, before, after } = change;
    const isMoved = this.table.movesKey(change);
    if (before && (isMoved || !after))
      this.push(
        'delete',
        this.table.source.schema.map((_, at) => (this.table.key.includes(at) ? before[at] : undefined)),
      );
    if (after) this.push(isMoved ? 'insert' : kind, after);
  }

  async write(target: SyncTarget): Promise<void> {
    const { table } = this;
    for (let start = 0; start < this.events.length; start += EVENTS_AT_ONCE) {
      const events = this.events.slice(start, start + EVENTS_AT_ONCE);
      const rows = table.mask(this.rows.batch(events.map((_, at) => start + at)));
      await target.append?.(table.target, { rows, events });
    }
  }

  private push(kind: RowChange['kind'], row: Row): void {
    this.rows.add(row);
    const omitted = row.includes(undefined) ? [...row.keys()].filter((at) => row[at] === undefined) : undefined;
    this.events.push({ kind, omitted });
  }
}
