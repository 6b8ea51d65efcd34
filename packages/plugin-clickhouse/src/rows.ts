import type { Batch, ByteWriter, Schema } from '@datax/core/plugin';
import type { Failure } from '@datax/plugin-rdbms-common';
import { containerEncoder } from './containers.js';
import { BadValue, type DayRanges, scalarEncoder } from './row-binary.js';
import { isContainer, type Type, withoutNull } from './types.js';
import type { UsualRows } from './usual-rows.js';

export type Rejected = Array<Failure & { row: number }>;

/** Writes batches as RowBinary, without the rows that cannot be stored. Those are numbered through all the batches. */
export function rowsEncoder(
  columns: Schema,
  types: readonly Type[],
  days: DayRanges,
  usual: UsualRows = (_, row) => row,
): (batches: readonly Batch[], out: ByteWriter) => Rejected {
  const encoders = types
    .map(withoutNull)
    .map((type) => (isContainer(type) ? containerEncoder(type, days) : scalarEncoder(type, days, false)));
  const nullable = types.map(({ name }) => name === 'Nullable');

  /** Gives the reason if the row cannot be stored. */
  function encodeRow({ data, bounds }: Batch, row: number, out: ByteWriter): string | undefined {
    let column = 0;
    try {
      for (let at = row * encoders.length * 2; column < encoders.length; column++, at += 2) {
        if (nullable[column]) out.putByte(bounds[at] < 0 ? 1 : 0);
        if (bounds[at] >= 0) encoders[column](data, bounds[at], bounds[at + 1], out);
        else if (!nullable[column]) throw new BadValue(`NULL does not fit ${columns[column].native?.type}`);
      }
      return undefined;
    } catch (error) {
      if (error instanceof BadValue) return `column ${columns[column].name}: ${error.message}`;
      throw error;
    }
  }

  return (batches, out) => {
    const rejected: Rejected = [];
    let before = 0;
    for (const batch of batches) {
      for (let row = usual(batch, 0, out); row < batch.rowCount; row = usual(batch, row + 1, out)) {
        const { length } = out;
        const message = encodeRow(batch, row, out);
        if (message === undefined) continue;
        out.length = length;
        rejected.push({ kind: 'dirty', row: before + row, message });
      }
      before += batch.rowCount;
    }
    return rejected;
  };
}
