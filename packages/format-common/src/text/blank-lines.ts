/** Lines repeat in any pattern of up to four within this many, and in a longer one within a multiple. */
const LINES_PER_LOOK = 12;

/** Passes over a long run of blank lines in one window. A gzip file of a megabyte can hold a billion of them. */
export class BlankLines {
  private start = 0;
  private next = -1;
  private lines = 0;

  constructor(
    private readonly data: Buffer,
    private readonly end: number,
  ) {}

  /** Notes the blank line from `start` up to `next`. If the text goes on to repeat its run, gives what can be skipped. */
  after(start: number, next: number): { lines: number; bytes: number } | undefined {
    if (start !== this.next) {
      this.start = start;
      this.lines = 0;
    }
    this.next = next;
    if (++this.lines % LINES_PER_LOOK !== 0) return undefined;

    const { data, end } = this;
    const length = next - this.start;
    let at = next;
    for (let step = length; at + step <= end; at += step, step *= 2) {
      if (data.compare(data, at - length, at - length + step, at, at + step) !== 0) break;
    }
    // The last repeat is left to the parser, since where its last line ends depends on what follows.
    const repeats = (at - next) / length - 1;
    return repeats > 0 ? { lines: repeats * this.lines, bytes: repeats * length } : undefined;
  }
}
