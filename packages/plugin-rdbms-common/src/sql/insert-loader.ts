import { type CellLayout, type Column, RowEncoder } from '@datax/core/plugin';
import type { Loader, LoadResult, LoadTarget } from '../dialect/loader.js';
import type { Syntax } from '../dialect/syntax.js';
import { nameInSql } from './names.js';

export interface InsertSettings {
  /** Sends one statement of `rows` rows, in UTF-8. */
  send(statement: Buffer, rows: number): Promise<LoadResult>;
  /** The default is `INSERT INTO`. */
  verb?: string;
  /** Follows the rows: `ON CONFLICT ...`. */
  tail?: string;
  /** How each column's cells become literals. The default is standard SQL: `'it''s'` and `X'00ff'`. */
  cells?: readonly CellLayout[];
  /** A statement ends with the row that takes it past this size. The default is 1 MB. */
  statementBytes?: number;
  statementRows?: number;
}

const standardCell = (column: Column): CellLayout =>
  column.type === 'bytes'
    ? { before: "X'", after: "'", hex: true }
    : { before: "'", after: column.type === 'instant' ? "+00:00'" : "'", escapes: { "'": "''" } };

/** Loads by multi-row INSERT, built from bytes. One load may be several statements, so give no `Failure.row`. */
export function insertLoader(syntax: Syntax, { table, columns }: LoadTarget, settings: InsertSettings): Loader {
  const { verb = 'INSERT INTO', tail = '', statementBytes = 1024 * 1024, statementRows = Infinity } = settings;
  const names = columns.map((column) => syntax.quoteName(column.name)).join(', ');
  const head = Buffer.from(`${verb} ${nameInSql(table)} (${names}) VALUES `);
  const cells = settings.cells ?? columns.map(standardCell);
  // It may be only the fallback of a bulk loader, and never needed.
  let encoder: RowEncoder | undefined;

  return {
    encode(batches, out) {
      encoder ??= new RowEncoder({ rowStart: '(', cellSeparator: ',', rowEnd: '),', nullText: 'NULL', cells });
      const statements: Array<{ start: number; end: number; rows: number }> = [];
      let start = 0;
      let rows = 0;
      const endStatement = (): void => {
        out.length--; // The comma after the last row.
        if (tail) out.putText(` ${tail}`);
        statements.push({ start, end: out.length, rows });
        start = out.length;
        rows = 0;
      };
      for (const batch of batches) {
        for (let row = 0; row < batch.rowCount; ) {
          if (rows === 0) out.putBytes(head);
          const last = Math.min(batch.rowCount, row + statementRows - rows);
          const limit = Math.max(start + statementBytes, out.length + 1);
          const next = encoder.encode(batch, out, row, last, limit);
          rows += next - row;
          row = next;
          if (out.length - start >= statementBytes || rows >= statementRows) endStatement();
        }
      }
      if (rows > 0) endStatement();

      return async () => {
        let skipped = 0;
        for (const statement of statements) {
          const result = await settings.send(out.buffer.subarray(statement.start, statement.end), statement.rows);
          skipped += result.skipped ?? 0;
        }
        return { skipped };
      };
    },
  };
}
