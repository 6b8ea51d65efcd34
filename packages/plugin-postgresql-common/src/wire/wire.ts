import { connect, type Socket } from 'node:net';
import { DataxError } from '@datax/core/plugin';
import type { Client, FieldDef } from 'pg';
import { type MessageSink, MessageSplitter } from './message-splitter.js';
import { cancelMessage, endsCopy, queryMessage } from './messages.js';

export type Row = Array<string | null>;

export interface Reply {
  /** Those of the last statement that gave rows. */
  fields: FieldDef[];
  rows: Row[];
  /** The row count of each statement that was completed. */
  counts: number[];
  /** The rows of each statement that was completed. */
  results: Row[][];
}

/** What to do when the server has owed an answer for `ms` and sent nothing. */
export interface SilenceRule {
  ms: number;
  isDead(): Promise<boolean>;
}

/** Set by `pg` at login, and missing from its types. */
type LoggedIn = Client & { processID: number; secretKey: number };

const CANCEL_WAIT_MS = 500;
const [COMPLETED, FAILED, READY] = Buffer.from('CEZ');

export const emptyReply = (): Reply => ({ fields: [], rows: [], counts: [], results: [] });

/**
 * A logged-in `pg` client that exchanges bytes: the driver keeps the order of calls and parses every reply but the
 * rows of a `COPY`. Only this file and `driver.ts` rely on its internals.
 */
export class Wire {
  /** Takes the rows of the `COPY TO` under way. */
  copyRow: MessageSink['copyRow'] = () => {};
  private readonly socket: Socket;
  private waiting = false;
  private failure?: unknown;
  private silence?: SilenceRule;
  private closing?: Promise<void>;
  private deferred: string[] = [];
  /** The answer that is coming is to deferred statements, of which the driver knows nothing. */
  private skipsAnswer = false;

  constructor(private readonly client: Client) {
    this.socket = client.connection.stream as Socket;
    const [driver] = this.socket.listeners('data') as Array<(message: Buffer) => void>;
    const splitter = new MessageSplitter({
      copyRow: (source, start, end) => this.copyRow(source, start, end),
      other: (message) => (this.skipsAnswer ? this.skip(message, driver) : driver(message)),
    });
    this.socket.removeListener('data', driver).on('data', (chunk: Buffer) => {
      try {
        splitter.push(chunk);
      } catch (error) {
        this.fail(error);
      }
    });
    this.socket.on('timeout', () => this.onSilence());
    client.on('error', (error) => {
      this.failure ??= error;
    });
  }

  /** The server's process, or what a pooler calls it. */
  get processId(): number {
    return (this.client as LoggedIn).processID;
  }

  watch(rule: SilenceRule): void {
    this.silence = rule;
  }

  /** Sends a statement with no rows just ahead of the next, saving a round trip. If it fails, the session ends. */
  defer(sql: string): void {
    this.deferred.push(sql);
  }

  query(sql: string): Promise<Reply> {
    if (sql.includes('\0')) return Promise.reject(new DataxError('job', 'PostgreSQL allows no NUL byte in SQL'));
    return this.send(queryMessage(sql));
  }

  async rows(sql: string): Promise<Row[]> {
    return (await this.query(sql)).rows;
  }

  async value(sql: string): Promise<string | null | undefined> {
    return (await this.rows(sql))[0]?.[0];
  }

  /**
   * Sends messages that the server ends its answer to with one ReadyForQuery. Their bytes are free once this settles.
   * After a failure, `reply` shows how far the server got.
   */
  async send(messages: readonly Buffer[], reply = emptyReply()): Promise<Reply> {
    const { socket } = this;
    let lastRows = reply.rows;
    let written: Promise<unknown> | undefined;
    const answered = new Promise<void>((resolve, reject) => {
      const handler = {
        submit: () => {
          this.skipsAnswer = this.deferred.length > 0;
          const ahead = this.skipsAnswer ? queryMessage(this.deferred.splice(0).join('; ')) : [];
          socket.cork();
          for (const message of [...ahead, ...messages.slice(0, -1)]) socket.write(message);
          written = new Promise((done) => socket.write(messages[messages.length - 1], done));
          socket.uncork();
        },
        handleRowDescription: ({ fields }: Reply) => Object.assign(reply, { fields, rows: [] }),
        handleDataRow: ({ fields }: { fields: Row }) => reply.rows.push(fields),
        handleCommandComplete: ({ text }: { text: string }) => {
          reply.counts.push(Number(/\d*$/.exec(text)?.[0]));
          reply.results.push(reply.rows === lastRows ? [] : reply.rows);
          lastRows = reply.rows;
        },
        handleCopyInResponse: () => {
          if (!endsCopy(messages)) this.fail(new DataxError('job', 'COPY FROM STDIN has no rows to read here'));
        },
        handleEmptyQuery() {},
        handleReadyForQuery: () => resolve(),
        handleError: reject,
      };
      this.client.query(handler);
    });
    this.waiting = true;
    this.restartClock();
    try {
      await answered;
      return reply;
    } catch (error) {
      await written;
      throw (error as { severity?: string }).severity ? error : (this.failure ?? error);
    } finally {
      this.waiting = false;
    }
  }

  pause(): void {
    this.socket.pause();
  }

  resume(): void {
    if (!this.socket.isPaused()) return;
    this.socket.resume();
    this.restartClock();
  }

  close(): Promise<void> {
    this.closing ??= this.end();
    return this.closing;
  }

  private async end(): Promise<void> {
    const { socket } = this;
    const { remoteAddress: host, remotePort: port } = socket;
    const busy = this.waiting && !socket.destroyed;
    // The goodbye is in the kernel's hands once written, and a silent server must not hold up the exit.
    this.client.end().catch(() => {});
    socket.destroy();
    if (!busy || port === undefined) return;
    // A server that is sorting, or waiting for a lock, would not notice that its client has gone.
    const canceller = connect({ host, port, timeout: CANCEL_WAIT_MS });
    canceller.end(cancelMessage(this.processId, (this.client as LoggedIn).secretKey));
    canceller.on('error', () => {}).on('timeout', () => canceller.destroy());
    await new Promise((closed) => canceller.resume().on('close', closed));
  }

  private skip(message: Buffer, driver: (message: Buffer) => void): void {
    if (message[0] === READY) this.skipsAnswer = false;
    else if (message[0] !== COMPLETED) driver(message);
    if (message[0] === FAILED) throw new DataxError('transient', 'the session ended after a statement failed');
  }

  private fail(error: unknown): void {
    this.failure ??= error;
    void this.close();
  }

  private restartClock(): void {
    if (this.silence) this.socket.setTimeout(this.silence.ms);
  }

  private async onSilence(): Promise<void> {
    const { socket, silence } = this;
    const progress = (): number => socket.bytesRead + socket.bytesWritten;
    const before = progress();
    const stillSilent = (): boolean => this.waiting && !socket.isPaused() && progress() === before;
    // If this thread was busy, the answer may be there and not yet read.
    await new Promise(setImmediate);
    if (!silence || !stillSilent()) return;
    if ((await silence.isDead()) && stillSilent()) {
      this.fail(new DataxError('transient', `PostgreSQL has not answered for ${silence.ms / 1000} seconds`));
    } else this.restartClock();
  }
}
