import { lazyMachine } from '@datax/core/plugin';
import { code } from './copy-kernel.wasm.js';

interface Kernel {
  findCells(text: number, length: number, rows: number, columns: number, asPrinted: number, bounds: number): number;
  encodeRows(...parameters: number[]): number;
  endOfGaps(): number;
}

const KB = 1024;
const MB = 1024 * KB;
/** The kernel reads and writes whole vectors, and so a little past an end. */
const MARGIN = 128;

// The kernel's memory. Pages that no batch reaches cost nothing.
/** A byte for each column. */
export const COLUMNS = 64 * KB;
export const BOUNDS = { at: MB, bytes: 2 * MB };
export const GAPS = 3 * MB;
export const DATA = { at: 5 * MB, bytes: 4 * MB - MARGIN };
/** It follows `DATA`, so cells that are decoded after a text may run on into it. */
export const OUTPUT = { at: 9 * MB, end: 15 * MB - MARGIN };

/** Null where the processor cannot run it. */
export const copyMachine = lazyMachine<Kernel>(code, 15 * MB);
