import stringWidth from 'fast-string-width';
import { oneLine } from './printable.js';

/** Left-aligned columns, one line for each row. */
export function table(rows: string[][]): string {
  const cells = rows.map((row) => row.map(oneLine));
  const widths: number[] = [];
  for (const row of cells)
    for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, stringWidth(cell));
  const line = (row: string[]): string =>
    row.map((cell, at) => cell + ' '.repeat(widths[at] - stringWidth(cell))).join('  ');
  return cells.map((row) => `${line(row).trimEnd()}\n`).join('');
}
