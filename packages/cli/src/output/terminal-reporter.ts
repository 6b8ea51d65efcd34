import type { RunProgress } from '@datax/core';
import type { LiveProgress } from './live-progress.js';
import { Reporter } from './reporter.js';

/** Shows progress as live bars. */
export class TerminalReporter extends Reporter {
  private live?: LiveProgress;
  private loading?: Promise<void>;

  protected override showProgress(progress: RunProgress, last: boolean): void {
    // Rows on the same screen, as they are or through a pager, would be drawn over.
    if (this.started?.printsRows || !this.shows('info')) super.showProgress(progress, last);
    else if (last) {
      this.live?.clear();
      this.live = undefined;
      this.loading = undefined;
    } else if (this.live) this.live.update(progress);
    else this.loading ??= this.load(progress);
  }

  protected override print(line: string): void {
    if (this.live) this.live.printAbove(line);
    else super.print(line);
  }

  private async load(first: RunProgress): Promise<void> {
    const { LiveProgress } = await import('./live-progress.js');
    if (!this.loading) return;
    this.live = new LiveProgress(process.stderr);
    this.live.update(first);
  }
}
