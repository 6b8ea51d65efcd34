import type { Batch } from '../batch/batch.js';
import { isTemporal, type Schema } from '../batch/schema.js';
import { DataxError } from '../contract/errors.js';
import type { ReadBackColumn } from '../contract/writer.js';
import { castBatch, castBetween } from '../values/casts.js';
import type { CellCast } from '../values/cell-cast.js';
import type { ColumnSettings } from '../values/column-settings.js';

type Casts = Array<CellCast | undefined>;

const ZERO_DATE = /^0000-00-00(?: 00:00:00(?:\.0*)?)?$/;
const UNHEARD = { reject() {}, tally() {} };

const emptyToNull: CellCast = { keeps: (_, start, end) => end > start, convert: () => null };

const zeroDateToNull: CellCast = {
  keeps: (data, start, end) => data[start] !== 0x30 || !ZERO_DATE.test(data.toString('latin1', start, end)),
  convert: () => null,
};

/** A cell that cannot be cast stays as it is. The writer rejected its row, which then shows as missing, with its key. */
function forgiving(cast: CellCast | undefined): CellCast | undefined {
  if (!cast) return undefined;
  return {
    keeps: cast.keeps,
    convert(data, start, end) {
      const result = cast.convert(data, start, end);
      const failed = result !== null && typeof result === 'object' && 'reason' in result;
      return failed ? data.subarray(start, end) : result;
    },
  };
}

/** Turns batches of `source` into what the writer made of them, in the types of `target`. */
export function expectedCells(
  source: Schema,
  target: readonly ReadBackColumn[],
  settings: ColumnSettings,
): (batch: Batch) => Batch {
  if (source.length !== target.length) {
    throw new DataxError('job', `the source has ${source.length} columns, but the target has ${target.length}`);
  }
  const middle = target.map(({ via }, at) => via ?? source[at]);
  const rounds: Casts[] = [
    target.map(({ emptyAsNull }, at) => (emptyAsNull && source[at].type === 'string' ? emptyToNull : undefined)),
    middle.map((via, at) => forgiving(castBetween(source[at], via, settings))),
    target.map((to, at) => {
      const format = isTemporal(middle[at].type) ? to.format : undefined;
      return forgiving(castBetween(middle[at], to, settings, format));
    }),
    target.map(({ zeroDatesAsNull }) => (zeroDatesAsNull ? zeroDateToNull : undefined)),
  ];
  const needed = rounds.filter((casts) => casts.some(Boolean));
  return (batch) => needed.reduce((cast, casts) => castBatch(cast, target, casts, UNHEARD), batch);
}
