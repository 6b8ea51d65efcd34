import type { InputFile } from '@datax/core/plugin';
import { ChunkReader } from './chunk-reader.js';

/** Reads the bytes from `start` up to `end` in order, asking the file for `requestBytes` at a time. */
export function fileRange(file: InputFile, start: number, end: number, requestBytes: number): ChunkReader {
  async function* requests(): AsyncGenerator<Buffer> {
    for (let at = start; at < end; at += requestBytes) yield await file.read(at, Math.min(requestBytes, end - at));
  }
  return new ChunkReader(requests());
}
