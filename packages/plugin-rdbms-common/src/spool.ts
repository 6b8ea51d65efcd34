import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DataxError, messageOf } from '@datax/core/plugin';

const READ_BYTES = 256 * 1024;

/** A queue of bytes in a temporary file that has no name, so that not even a kill leaves it behind. */
export class Spool {
  private file?: number;
  private position = 0;

  /** `why` and `fix` are for the error, should the file not be written. */
  constructor(
    private readonly why: string,
    private readonly fix: string,
  ) {}

  get isEmpty(): boolean {
    return this.file === undefined;
  }

  add(chunk: Buffer): void {
    try {
      if (this.file === undefined) {
        const path = join(tmpdir(), `datax-${randomUUID()}`);
        this.file = openSync(path, 'ax+', 0o600);
        unlinkSync(path);
      }
      writeFileSync(this.file, chunk);
    } catch (cause) {
      throw new DataxError('job', `${this.why}, and rows cannot wait in ${tmpdir()}: ${messageOf(cause)}`, {
        fix: this.fix,
        cause,
      });
    }
  }

  /** The next bytes, up to `most`. When there are none, the spool is empty. */
  take(most = READ_BYTES): Buffer {
    const buffer = Buffer.allocUnsafe(most);
    const length = this.file === undefined ? 0 : readSync(this.file, buffer, 0, most, this.position);
    this.position += length;
    if (length === 0) this.clear();
    return buffer.subarray(0, length);
  }

  clear(): void {
    if (this.file !== undefined) closeSync(this.file);
    this.file = undefined;
    this.position = 0;
  }
}
