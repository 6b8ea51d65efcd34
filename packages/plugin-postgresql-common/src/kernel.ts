import { lazyBatchMachine } from '@datax/core/plugin';
import { code } from './copy-kernel.wasm.js';

interface Kernel {
  findCells(text: number, length: number, rows: number, columns: number, asPrinted: number, bounds: number): number;
  encodeRows(...parameters: number[]): number;
  endOfGaps(): number;
}

/** Null where the processor cannot run it. */
export const copyMachine = lazyBatchMachine<Kernel>(code);
