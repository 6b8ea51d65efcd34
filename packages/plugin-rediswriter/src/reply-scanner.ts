export interface Replies {
  /** The error replies, each with the position of its command. */
  errors: Array<{ command: number; reply: string }>;
  /** The text of the last reply. */
  last: string;
}

interface Expectation extends Replies {
  count: number;
  seen: number;
  resolve(replies: Replies): void;
  reject(error: Error): void;
}

const [STATUS, INTEGER, ERROR, BULK, LINE_FEED] = Buffer.from('+:-$\n');

/** Reads replies that are a status, an integer, an error, or a string with no line break. */
export class ReplyScanner {
  private readonly waiting: Expectation[] = [];
  private unfinished?: Buffer;
  private inBulk = false;

  get isWaiting(): boolean {
    return this.waiting.length > 0;
  }

  expect(count: number): Promise<Replies> {
    return new Promise((resolve, reject) =>
      this.waiting.push({ count, seen: 0, errors: [], last: '', resolve, reject }),
    );
  }

  fail(error: Error): void {
    for (const expectation of this.waiting.splice(0)) expectation.reject(error);
  }

  /** Returns false on a reply of another kind. */
  scan(chunk: Buffer): boolean {
    const data = this.unfinished ? Buffer.concat([this.unfinished, chunk]) : chunk;
    let start = 0;
    for (let at = 0; at < data.length; at++) {
      if (data[at] !== LINE_FEED) continue;
      if (!this.takeLine(data, start, at - 1)) return false;
      start = at + 1;
    }
    this.unfinished = start < data.length ? data.subarray(start) : undefined;
    return true;
  }

  private takeLine(data: Buffer, start: number, end: number): boolean {
    const current = this.waiting[0];
    // A server may say why it is about to close the connection.
    if (!current) return data[start] === ERROR;
    const kind = this.inBulk ? STATUS : data[start];
    const text = this.inBulk ? start : start + 1;
    this.inBulk = kind === BULK && data[text] !== ERROR;
    if (this.inBulk) return true;
    if (kind === ERROR) current.errors.push({ command: current.seen, reply: data.toString('utf8', text, end) });
    else if (kind !== STATUS && kind !== INTEGER) return false;
    if (++current.seen === current.count) {
      this.waiting.shift();
      current.resolve({ errors: current.errors, last: data.toString('utf8', text, end) });
    }
    return true;
  }
}
