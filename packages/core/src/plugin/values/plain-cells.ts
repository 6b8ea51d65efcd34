import { code } from '../../rows-kernel.wasm.js';
import type { Batch } from '../batch/batch.js';
import { lazyMachine } from '../batch/machine.js';
import type { CellCast, PlainForm } from './cell-cast.js';

const KINDS: ReadonlyArray<PlainForm['kind']> = ['number', 'date', 'datetime'];
const KB = 1024;
/** The kernel's memory. Pages that no batch reaches cost nothing. */
const BOUNDS = { at: 64 * KB, bytes: 1984 * KB };
const DATA = { at: 2048 * KB, bytes: 2048 * KB - 64 };
/** Fewer rows are not worth copying the batch for. */
const LEAST_ROWS = 64;

const started = lazyMachine<{ nextUnusual(...parameters: number[]): number }>(code, 4096 * KB);
/** The bounds of the batch that the memory holds, and its bytes. */
let held: [Int32Array?, Buffer?] = [];

/** Gives, from any row on, the first whose cell may not be kept. Undefined if each cell has to be tested. */
export function unusualRows(
  { data, bounds, rowCount, schema }: Batch,
  column: number,
  keeps: CellCast['keeps'],
): ((row: number) => number) | undefined {
  const isFit = rowCount >= LEAST_ROWS && data.length <= DATA.bytes && bounds.byteLength <= BOUNDS.bytes;
  const machine = keeps?.form && isFit && started();
  if (!machine || !keeps.form) return undefined;
  const { kernel, memory, words } = machine;
  const { scale, bytes = 64 } = keeps.form;
  const kind = KINDS.indexOf(keeps.form.kind);
  return (row) => {
    if (held[0] !== bounds || held[1] !== data) {
      words.set(bounds, BOUNDS.at / 4);
      memory.set(data, DATA.at);
      held = [bounds, data];
    }
    return kernel.nextUnusual(row, rowCount, BOUNDS.at + column * 8, schema.length * 8, DATA.at, kind, scale, bytes);
  };
}
