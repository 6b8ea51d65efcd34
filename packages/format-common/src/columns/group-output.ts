import type { FormatSettings, InputFile, OutputFile } from '@datax/core/plugin';
import { HeapBytes } from './heap.js';

const MB = 2 ** 20;
const WRITE_BYTES = MB;

/** How much a writer holds before it ends a stripe or row group. Many columns need more, or each gets too little. */
export function groupBytes({ bufferBytes = Infinity }: FormatSettings, columns: number): number {
  return Math.min(bufferBytes, Math.max(16, Math.min(64, columns)) * MB);
}

/** Writes the pieces of a stripe or row group in few calls. */
export class GroupOutput {
  position = 0;
  private gathered = Buffer.alloc(0);

  constructor(private readonly file: OutputFile) {}

  /** It frees the pieces that lie in a heap. */
  async write(pieces: ReadonlyArray<Uint8Array | HeapBytes>): Promise<void> {
    let left = pieces.reduce((sum, { length }) => sum + length, 0);
    let [size, filled] = [0, 0];
    for (const piece of pieces) {
      for (let done = 0, { length } = piece; done < length; ) {
        if (filled === 0) {
          size = Math.min(left, WRITE_BYTES);
          if (!this.file.copies || this.gathered.length < size) this.gathered = Buffer.allocUnsafe(size);
        }
        const count = Math.min(length - done, size - filled);
        this.gathered.set((piece instanceof HeapBytes ? piece.view() : piece).subarray(done, done + count), filled);
        done += count;
        filled += count;
        if (filled < size) continue;
        await this.put(this.gathered.subarray(0, size));
        left -= size;
        filled = 0;
      }
      if (piece instanceof HeapBytes) piece.free();
    }
  }

  /** Copies a part of another file. */
  async copy(source: InputFile, start: number, length: number): Promise<void> {
    for (let done = 0; done < length; done += 4 * MB) {
      await this.put(await source.read(start + done, Math.min(4 * MB, length - done)));
    }
  }

  private async put(bytes: Buffer): Promise<void> {
    await this.file.write(bytes);
    this.position += bytes.length;
  }
}
