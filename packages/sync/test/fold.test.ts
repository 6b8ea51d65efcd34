import type { Batch, Cell, RowChange, SyncTarget, TableChanges } from '@datax/core/plugin';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Fold } from '../src/fold.js';
import { SyncedTable } from '../src/synced-table.js';

const schema = ['a', 'b', 'x', 'y'].map((name) => ({ name, type: 'string' as const }));
const table = new SyncedTable({ source: { name: 't', schema, key: ['a', 'b'] }, target: 't' });

type Rows = Map<string, Cell[]>;
const keyOf = (row: ReadonlyArray<Cell | undefined>) => JSON.stringify(row.slice(0, 2));
const rowsOf = (batches: Batch[]) => batches.flatMap((batch) => [...batch.rows()] as Cell[][]);

/** As strict as a table with a primary key. */
function apply(rows: Rows, { inserted, updated, deleted, partial }: TableChanges): void {
  const completed = partial.flatMap(({ kept, before, after }) => {
    const origins = rowsOf([before]).map((key) => rows.get(keyOf(key)) as Cell[]);
    return rowsOf([after]).map((row, at) =>
      row.map((cell, place) => (kept.includes(place) ? origins[at][place] : cell)),
    );
  });
  const replaced = partial.flatMap(({ replaces, after }) => (replaces ? after : []));
  for (const row of rowsOf([...deleted, ...updated, ...replaced])) expect(rows.delete(keyOf(row))).toBe(true);
  for (const row of [...rowsOf([...inserted, ...updated]), ...completed]) {
    expect(rows.has(keyOf(row))).toBe(false);
    rows.set(keyOf(row), row);
  }
}

test('folded changes leave what the changes leave one by one', async () => {
  const key = fc.constantFrom(['1', '11'], ['11', '1'], ['', '111'], ['1:1', '1']);
  const cell = fc.constantFrom(undefined, null, 'p', 'q', 'r');
  const step = fc.record({ from: key, to: fc.option(key), cells: fc.tuple(cell, cell), flush: fc.nat(6) });
  const property = fc.asyncProperty(fc.array(step, { maxLength: 60, size: 'max' }), async (steps) => {
    const [source, copy]: Rows[] = [new Map(), new Map()];
    const target = { apply: async (_: unknown, changes: TableChanges) => apply(copy, changes) } as SyncTarget;
    let fold = new Fold(table);
    for (const { from, to, cells, flush } of steps) {
      const old = source.get(keyOf(from));
      const next = to && !source.has(keyOf(to)) ? to : from;
      let change: RowChange = { kind: 'delete', table: 't', before: from };
      if (!old) change = { kind: 'insert', table: 't', after: [...from, ...cells.map((one) => one ?? null)] };
      else if (to)
        change = {
          kind: 'update',
          table: 't',
          before: next !== from || flush % 2 ? from : undefined,
          after: [...next, ...cells],
        };
      source.delete(keyOf(from));
      if (change.after)
        source.set(
          keyOf(change.after),
          change.after.map((one, at) => (one === undefined ? (old?.[at] as Cell) : one)),
        );
      fold.add(change);
      if (flush > 0) continue;
      await fold.write(target);
      fold = new Fold(table);
    }
    await fold.write(target);
    expect(copy).toEqual(source);
  });
  await fc.assert(property, { seed: 18, numRuns: 150 });
});
