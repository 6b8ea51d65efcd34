import { code } from '../../rows-kernel.wasm.js';
import type { Batch } from '../batch/batch.js';
import { BATCH_AREAS, lazyBatchMachine } from '../batch/batch-machine.js';
import type { CellCast, PlainForm } from './cell-cast.js';

const KINDS: ReadonlyArray<PlainForm['kind']> = ['number', 'date', 'datetime'];
/** Fewer rows are not worth copying the batch for. */
const LEAST_ROWS = 64;

const started = lazyBatchMachine<{ nextUnusual(...parameters: number[]): number }>(code);

/** Gives, from any row on, the first whose cell may not be kept. Undefined if each cell has to be tested. */
export function unusualRows(
  batch: Batch,
  column: number,
  keeps: CellCast['keeps'],
): ((row: number) => number) | undefined {
  const { rowCount, schema } = batch;
  const machine = keeps?.form && rowCount >= LEAST_ROWS && started();
  if (!machine || !keeps.form || !machine.hold(batch)) return undefined;
  const { scale, bytes = 64 } = keeps.form;
  const kind = KINDS.indexOf(keeps.form.kind);
  const [first, data] = [BATCH_AREAS.bounds.at + column * 8, BATCH_AREAS.data.at];
  return (row) => {
    // A cast may have used the machine for another batch.
    machine.hold(batch);
    return machine.kernel.nextUnusual(row, rowCount, first, schema.length * 8, data, kind, scale, bytes);
  };
}
