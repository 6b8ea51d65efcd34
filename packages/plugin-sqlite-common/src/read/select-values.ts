import type Driver from 'libsql';
import type { DatabaseFile } from '../database-file.js';

/** A `string` is text as the hexadecimal of its UTF-8. */
export type StoredValue = null | bigint | number | string | Buffer | ArrayBuffer;

/** Names the columns of a query `c0`, `c1` and so on, for `SELECT ... FROM _datax_source`. */
export function withNumberedColumns(sql: string, width: number): string {
  return `WITH _datax_source (${Array.from({ length: width }, (_, column) => `c${column}`)}) AS (${sql}\n)`;
}

function* asUtf8(rows: Iterable<StoredValue[]>, encoding: string): Generator<StoredValue[]> {
  const decoder = new TextDecoder(encoding, { ignoreBOM: true });
  const recode = (hex: string): string => Buffer.from(decoder.decode(Buffer.from(hex, 'hex'))).toString('hex');
  for (const row of rows) yield row.map((value) => (typeof value === 'string' ? recode(value) : value));
}

export interface Cursor {
  rows: Iterable<StoredValue[]>;
  /** Releases the file's lock. It must be called. */
  stop(): void;
}

function openCursor(database: Driver.Database, sql: string, width: number, readers: Set<() => void>): Cursor {
  const [encoding] = database.prepare('PRAGMA encoding').raw(true).all([])[0] as string[];
  const cells = Array.from({ length: width }, (_, at) => `iif(typeof(c${at}) = 'text', hex(c${at}), c${at})`);
  const select = `${withNumberedColumns(sql, width)} SELECT ${cells} FROM _datax_source WHERE ?`;
  const statement = database.prepare(select).raw(true).safeIntegers(true);
  const iterator = statement.iterate([1n]) as Iterator<StoredValue[]>;
  // The lock is taken by the first step, which is the one that can be tried again.
  let next = iterator.next();
  const stop = (): void => {
    // Running a statement anew is the driver's only way to reset it.
    if (readers.delete(stop) && !next.done) statement.all([0n]);
  };
  readers.add(stop);
  function* rows(): Generator<StoredValue[]> {
    for (; !next.done; next = iterator.next()) {
      yield next.value;
      if (!readers.has(stop)) throw new Error('the SQLite connection was closed');
    }
  }
  return { rows: encoding === 'UTF-8' ? rows() : asUtf8(rows(), encoding), stop };
}

/** The driver cuts text at a NUL, and ends the process on text that is not UTF-8. So it is never given any. */
export function selectValues(file: DatabaseFile, sql: string, width: number): Promise<Cursor> {
  return file.use((database) => openCursor(database, sql, width, file.readers));
}
