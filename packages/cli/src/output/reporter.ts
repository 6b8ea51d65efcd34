import type { Report, RunEvent, RunProgress } from '@datax/core';
import type { LogLevel } from '@datax/core/engine';
import { LOG_LEVELS, type LogFlags } from '../declare/job-flags.js';
import { dataxSummary } from './datax-summary.js';
import { printable } from './printable.js';
import { summaryLines } from './summary.js';
import { byteSize, counted, grouped, localTime } from './units.js';

function progressLine({ records, bytes, seconds, slices }: RunProgress): string {
  const rates = `${grouped(records.read / seconds)} rows/s, ${byteSize(bytes / seconds)}/s`;
  return `${counted(records.read, 'row')}, ${rates}, ${grouped(records.rejected)} rejected, ${slices.committed} of ${slices.total} slices`;
}

/** Shows a run's events and its end. All goes to standard error, except the summary block that scripts parse. */
export class Reporter {
  private started?: Extract<RunEvent, { type: 'started' }>;
  private progressShownAt = 0;

  constructor(private readonly flags: LogFlags) {}

  log(level: LogLevel, message: string): void {
    if (LOG_LEVELS.indexOf(level) < LOG_LEVELS.indexOf(this.flags.loglevel)) return;
    process.stderr.write(`${localTime(new Date())} ${level.toUpperCase().padEnd(5)} ${printable(message)}\n`);
  }

  onEvent(event: RunEvent): void {
    if (event.type === 'log') this.log(event.level, event.message);
    else if (event.type === 'started') this.started = event;
    else if (
      !event.last &&
      (event.progress.seconds - this.progressShownAt) * 1000 >= (this.started?.reportIntervalMs ?? 0)
    ) {
      this.progressShownAt = event.progress.seconds;
      this.log('info', progressLine(event.progress));
    }
  }

  summarise(report: Report): void {
    if (!this.started) return;
    for (const line of summaryLines(report)) this.log('info', line);
    if (report.status !== 'succeeded' || process.stdout.isTTY || this.started.printsRows) return;
    process.stdout.write(dataxSummary(report));
  }
}
