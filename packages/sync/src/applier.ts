// Turns the changes in the log into writes to the target, in an order that gives the same result.
import {
  BatchBuilder,
  type Change,
  type RowChange,
  type Schema,
  type SourceTable,
  type SyncTarget,
} from '@datax/core/plugin';
import { CascadeGraph, differsAt, type Link } from './cascades.js';
import { EventList } from './event-list.js';
import { Fold } from './fold.js';
import { placesOf, type Row, type SyncedTable } from './synced-table.js';

/** About how much memory the changes may take before they are written. More would only make the heap grow. */
export const FULL_BYTES = 4 * 1024 * 1024;
/** Stands for the values of a row that will be read back from the target, so that one query finds all such rows. */
const KEPT_BYTES = 16 * 1024;

/** What a table's part in a step takes before it has rows. */
const STEP_BYTES = 2 * 1024;

function rowBytes(row: Row | undefined): number {
  if (!row) return 0;
  let bytes = 0;
  for (const cell of row) bytes += cell ? cell.length + (typeof cell === 'string' ? 24 : 100) : 8;
  return bytes;
}

const keptBytes = ({ after }: RowChange): number => (after?.includes(undefined) ? KEPT_BYTES : 0);

/** As the source has given it. */
export function changeBytes(change: Change): number {
  if (!('before' in change || 'after' in change)) return 100;
  return 100 + rowBytes(change.before) + rowBytes(change.after) + keptBytes(change);
}

interface Action extends Link {
  schema: Schema;
  before: Row[];
  after?: Row;
}

/** Writes that may go in one sweep: first the tables are cleared, then their rows change, then foreign keys act. */
class Step {
  readonly cleared = new Set<SyncedTable>();
  readonly folds = new Map<SyncedTable, Fold | EventList>();
  readonly actions: Action[] = [];
  /** A later change of these tables must wait for the actions. */
  readonly reached = new Set<string>();
}

export class Applier {
  /** The tables that the log cannot keep right, and that must be read again. */
  readonly stale = new Set<string>();
  /** Those of `inexact` that the log has changed. */
  readonly touched = new Set<string>();
  isEmpty = true;
  bytes = 0;
  changes = 0;
  private steps = [new Step()];
  private readonly graph: CascadeGraph;
  private readonly sources: Map<string, SourceTable>;

  /**
   * `tables` are those that the target has, and `all` includes the parents that it lacks. Of an `inexact` table, the
   * rows that the log touches are only removed.
   */
  constructor(
    private readonly target: SyncTarget,
    private readonly tables: ReadonlyMap<string, SyncedTable>,
    all: readonly SourceTable[],
    private readonly inexact: ReadonlySet<string> = new Set(),
  ) {
    this.graph = new CascadeGraph(all);
    this.sources = new Map(all.map((table) => [table.name, table]));
  }

  /** Its changes are unknown from here on, and so is what they cascade to. */
  giveUp(table: string): void {
    for (const name of this.graph.reach(table)) this.stale.add(name);
  }

  add(change: Exclude<Change, { kind: 'commit' }>): void {
    const name = change.table;
    if (this.stale.has(name)) return;
    const isInexact = this.inexact.has(name);
    if (change.kind === 'altered' || (change.kind === 'truncate' && isInexact)) {
      this.giveUp(name);
      return;
    }
    this.isEmpty = false;
    const table = this.tables.get(name);
    if (table) {
      // A reader of events could not find the values that a row has kept from under another key.
      if (
        this.target.append &&
        change.kind === 'update' &&
        change.after?.includes(undefined) &&
        table.movesKey(change)
      ) {
        this.giveUp(name);
        return;
      }
      if (this.step.reached.has(name) || (change.kind === 'truncate' && this.target.append))
        this.steps.push(new Step());
      const { folds, cleared } = this.step;
      this.changes++;
      if (change.kind === 'truncate') {
        folds.delete(table);
        cleared.add(table);
        this.bytes += STEP_BYTES;
        return;
      }
      if (isInexact) this.touched.add(name);
      let fold = folds.get(table);
      const bytes = fold?.bytes ?? -STEP_BYTES;
      if (!fold) {
        fold = this.target.append ? new EventList(table) : new Fold(table, isInexact);
        folds.set(table, fold);
      }
      fold.add(change);
      this.bytes += fold.bytes - bytes + keptBytes(change);
    }
    if (change.kind !== 'truncate' && change.before && !change.noCascade) this.addActions(change, change.before);
  }

  /** Hands over all that was added, as the function that writes it. */
  seal(): () => Promise<void> {
    const { steps, target } = this;
    this.steps = [new Step()];
    this.isEmpty = true;
    this.bytes = 0;
    return async () => {
      for (const { cleared, folds, actions } of steps) {
        for (const table of cleared) await target.clear(table.target);
        for (const fold of folds.values()) await fold.write(target);
        for (const { child, key, schema, before, after } of actions) {
          const [old, changed] = [before, after && [after]].map((rows) => {
            const builder = new BatchBuilder(schema);
            for (const row of rows ?? []) builder.addRow(row);
            return builder.take();
          });
          await target.cascade?.((this.tables.get(child) as SyncedTable).target, key, old, after && changed);
        }
      }
    };
  }

  private get step(): Step {
    return this.steps[this.steps.length - 1];
  }

  private addActions({ table, after }: RowChange, before: Row): void {
    const event = after ? 'onUpdate' : 'onDelete';
    const settled = (name: string): SyncedTable | undefined =>
      this.stale.has(name) || this.inexact.has(name) ? undefined : this.tables.get(name);
    for (const link of this.graph.from(table)) {
      if (!link.key[event]) continue;
      const { schema } = this.sources.get(table) as SourceTable;
      const places = placesOf(schema, link.key.parentColumns);
      if (places.some((at) => before[at] === null) || (after && !differsAt(places, before, after))) continue;
      const values = places.map((at) => before[at]);
      this.bytes += 100 + rowBytes(values) + rowBytes(after);
      const { actions, reached } = this.step;
      // Deletes give the same result in any order.
      const like = !after && !actions.some((one) => one.after) && actions.find(({ key }) => key === link.key);
      if (like) like.before.push(values);
      else if (this.target.cascade && this.graph.isRepeatable(link, event, settled)) {
        actions.push({
          ...link,
          schema: places.map((at) => schema[at]),
          before: [values],
          after: after && places.map((at) => after[at]),
        });
        for (const name of this.graph.reach(link.child)) reached.add(name);
      } else this.giveUp(link.child);
    }
  }
}
