import { type Batch, type ByteWriter, type CellLayout, RowEncoder, type Schema } from '@datax/core/plugin';
import type { WriteSettings } from './settings.js';

/** Writes one INSERT for each row, and `commit;` at intervals. */
export class SqlLines {
  private readonly encoder: RowEncoder;
  private uncommitted = 0;

  constructor(
    private readonly settings: WriteSettings,
    schema: Schema,
    names: readonly string[],
  ) {
    const { table, quoteChar, lineDelimiter } = settings;
    const quoted = names.map((name) => quoteChar + name.replaceAll(quoteChar, quoteChar + quoteChar) + quoteChar);
    const escapes = { "'": "''", ...(quoteChar === '`' && { '\\': '\\\\', '\0': '\\0', '\r': '\\r', '\x1a': '\\Z' }) };
    this.encoder = new RowEncoder({
      rowStart: `INSERT INTO ${table}(${quoted.join(',')}) VALUES(`,
      cellSeparator: ',',
      rowEnd: `);${lineDelimiter}`,
      nullText: 'NULL',
      cells: schema.map(
        ({ type }): CellLayout =>
          type === 'bytes' ? { before: "X'", after: "'", hex: true } : { before: "'", after: "'", escapes },
      ),
    });
  }

  encode(batch: Batch, out: ByteWriter): void {
    for (let row = 0; row < batch.rowCount; ) {
      const last = Math.min(batch.rowCount, row + this.settings.commitSize - this.uncommitted);
      this.encoder.encode(batch, out, row, last);
      this.uncommitted += last - row;
      if (this.uncommitted === this.settings.commitSize) this.end(out);
      row = last;
    }
  }

  end(out: ByteWriter): void {
    if (this.uncommitted > 0) out.putText(`commit;${this.settings.lineDelimiter}`);
    this.uncommitted = 0;
  }
}
