import { type BlockCodec, type ColumnBuffers, type ColumnKernel, HeapPool } from '@datax/format-common';
import { code } from '../write-kernel.wasm.js';

/** As in assembly/. The numbers before the first size or count are addresses. */
export interface WriteKernel extends ColumnKernel {
  putIntegers(out: number, values: number, signed: boolean): void;
  putByteRuns(out: number, values: number, width: number): void;
  putBits(out: number, flags: number): void;
  putDecimals(out: number, scales: number, values: number, width: number, scale: number): void;
  putTimestamps(seconds: number, nanos: number, values: number): void;
  putTexts(out: number, lengths: number, values: number, count: number): void;
  putEntries(out: number, dictionary: number, values: number, count: number, onTrial: boolean): number;
  sumWords(values: number, width: number, word: number): bigint;
  sumFloats(values: number, width: number): number;
}

/** What the columns of a file share. */
export interface Tools {
  buffers: ColumnBuffers<WriteKernel>;
  codec?: BlockCodec;
}

export const heaps = new HeapPool<WriteKernel>(code);
