import type { RunProgress } from '@datax/core';

export type TableProgress = RunProgress['datasets'][number];

/** Estimates of rows are rough, so only commits can fill the bar. */
const NEARLY = 0.99;

export const isFinished = ({ slices }: TableProgress): boolean => slices.committed >= slices.total;

function shareOf(table: TableProgress): number {
  const { read, estimatedRows, slices } = table;
  if (isFinished(table)) return 1;
  const bySlices = slices.committed / slices.total;
  // Once an estimate is passed it was wrong, as it is for a table that was never analysed.
  const byRows = estimatedRows && read <= 1.2 * estimatedRows ? read / estimatedRows : 0;
  return Math.min(NEARLY, Math.max(bySlices, byRows));
}

/** From 0 to 1. Tables weigh as their rows do or, if any has no estimate, as their slices. */
export function shareDone(tables: TableProgress[]): number {
  const sized = tables.every(({ estimatedRows }) => estimatedRows !== undefined);
  let [done, whole] = [0, 0];
  for (const table of tables) {
    const rows = isFinished(table) ? table.read : Math.max(table.read, table.estimatedRows ?? 0);
    const weight = sized ? rows + 1 : table.slices.total;
    done += weight * shareOf(table);
    whole += weight;
  }
  return whole > 0 ? done / whole : 1;
}

/** How some tables are getting on. */
export interface Pace {
  share: number;
  rows: number;
  bytes: number;
  rejected: number;
  rowsPerSecond: number;
  bytesPerSecond: number;
  /** Absent while nothing tells how much is left. */
  secondsLeft?: number;
}

interface Reading extends Pick<Pace, 'share' | 'rows' | 'bytes'> {
  seconds: number;
}

/** Rates cover the last `windowSeconds`, so that a stall shows. Time left is judged from when rows began to move. */
export class PaceMeter {
  private readonly recent: Reading[] = [];
  private origin?: Reading;

  constructor(private readonly windowSeconds: number) {}

  read(seconds: number, tables: TableProgress[]): Pace {
    const sum = (count: 'read' | 'bytes' | 'rejected'): number => tables.reduce((all, one) => all + one[count], 0);
    const now = { seconds, share: shareDone(tables), rows: sum('read'), bytes: sum('bytes') };
    // A table that waits its turn has not begun.
    if (!this.origin || now.rows === this.origin.rows) {
      this.origin = now;
      this.recent.length = 0;
    }
    this.recent.push(now);
    while (this.recent.length > 2 && seconds - this.recent[1].seconds >= this.windowSeconds) this.recent.shift();
    const [earlier] = this.recent;
    const rate = (count: 'rows' | 'bytes'): number =>
      seconds > earlier.seconds ? Math.max(0, now[count] - earlier[count]) / (seconds - earlier.seconds) : 0;
    const gained = now.share - this.origin.share;
    return {
      share: now.share,
      rows: now.rows,
      bytes: now.bytes,
      rejected: sum('rejected'),
      rowsPerSecond: rate('rows'),
      bytesPerSecond: rate('bytes'),
      secondsLeft: gained > 0 ? ((1 - now.share) * (seconds - this.origin.seconds)) / gained : undefined,
    };
  }
}
