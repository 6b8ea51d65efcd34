import { printable } from './printable.js';

/** Left-aligned columns, one line for each row. */
export function table(rows: string[][]): string {
  const cells = rows.map((row) => row.map((cell) => printable(cell).replaceAll('\n', '\\n').replaceAll('\t', '\\t')));
  const widths: number[] = [];
  for (const row of cells) for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, cell.length);
  const line = (row: string[]): string => row.map((cell, at) => cell.padEnd(widths[at])).join('  ');
  return cells.map((row) => `${line(row).trimEnd()}\n`).join('');
}
