import { type ColumnBuffers, type ColumnKernel, HeapPool } from '@datax/format-common';
import { code } from '../write-kernel.wasm.js';

/** As in assembly/encode.ts. */
export interface WriteKernel extends ColumnKernel {
  putLevels(out: number, levels: number, width: number): void;
  putBooleans(out: number, values: number): void;
  putIndexes(out: number, column: number, dictionary: number, seen: number): number;
}

export type Buffers = ColumnBuffers<WriteKernel>;

export const writeHeaps = new HeapPool<WriteKernel>(code);
