import { connect, type Socket } from 'node:net';
import { DataxError } from '@datax/core/plugin';
import type { Client, FieldDef } from 'pg';
import { Inflow, type PoolProbe } from './inflow.js';
import { type MessageSink, MessageSplitter } from './message-splitter.js';
import { cancelMessage, endsCopy, queryMessage } from './messages.js';

export type Row = Array<string | null>;

export interface Reply {
  /** Those of the last statement that gave rows. */
  fields: FieldDef[];
  rows: Row[];
  /** The row count of each statement that was completed. */
  counts: number[];
  /** What each called itself, as in `INSERT 0 5`. */
  tags: string[];
  /** The rows of each statement that was completed. */
  results: Row[][];
}

/** What to do when the server has owed an answer for `ms` and sent nothing. */
export interface SilenceRule {
  ms: number;
  isDead(): Promise<boolean>;
}

/** Stands between callers and {@link Wire.exchange} where a pooler may give each transaction another backend. */
export interface Pooling {
  /** Sent, with no wait for an answer, as the connection closes. */
  readonly sqlOnClose?: string;
  readonly awaitBackend?: PoolProbe;
  open(): Promise<void>;
  query(sql: string): Promise<Reply>;
  send(messages: readonly Buffer[], reply?: Reply): Promise<Reply>;
}

/** Set by `pg` at login, and missing from its types. */
type LoggedIn = Client & { processID: number; secretKey: number };

const CANCEL_WAIT_MS = 500;
const [FAILED, READY, IDLE] = Buffer.from('EZI');

export const emptyReply = (): Reply => ({ fields: [], rows: [], counts: [], tags: [], results: [] });

/**
 * A logged-in `pg` client that exchanges bytes: the driver keeps the order of calls and parses every reply but the
 * rows of a `COPY`. Only this file and `driver.ts` rely on its internals.
 */
export class Wire {
  /** Takes the rows of the `COPY TO` under way. */
  copyRow: MessageSink['copyRow'] = () => {};
  afterRows: MessageSink['afterRows'] = () => {};
  /** As of the last answer. */
  inTransaction = false;
  /** The least time that an answer has taken, which shows how far away the server is. */
  quickestMs = Infinity;
  /** Set by `usePool`. */
  pooling?: Pooling;
  private readonly socket: Socket;
  private readonly inflow: Inflow;
  private lastCall: Promise<unknown> = Promise.resolve();
  private onReady = (): void => {};
  private waiting = false;
  private failure?: unknown;
  private silence?: SilenceRule;
  private closing?: Promise<void>;
  private deferred: string[] = [];
  /** The answer that is coming is to deferred statements, of which the driver knows nothing. */
  private skipsAnswer = false;
  /** Nor does it know of a trailer, whose answer comes after its own. */
  private trailer?: { begun: boolean; afterFailure: boolean };

  constructor(private readonly client: Client) {
    this.socket = client.connection.stream as Socket;
    const [driver] = this.socket.listeners('data') as Array<(message: Buffer) => void>;
    const splitter = new MessageSplitter({
      copyRow: (source, start, end) => this.copyRow(source, start, end),
      afterRows: () => this.afterRows(),
      other: (message) => (this.skipsAnswer ? this.skip(message, driver) : this.pass(message, driver)),
    });
    this.socket.removeListener('data', driver);
    this.inflow = new Inflow(
      this.socket,
      (chunk) => splitter.push(chunk),
      (error) => this.fail(error),
    );
    this.socket.on('close', () => this.onReady());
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

  /** From now on, every `query` and `send` goes through `pooling`. */
  usePool(pooling: Pooling): Promise<void> {
    this.pooling = pooling;
    this.inflow.probe = pooling.awaitBackend;
    return pooling.open();
  }

  /** Sends a statement just ahead of the next, saving a round trip. If it fails, the session ends. */
  defer(sql: string): void {
    this.deferred.push(sql);
  }

  query(sql: string): Promise<Reply> {
    if (sql.includes('\0')) return Promise.reject(new DataxError('job', 'PostgreSQL allows no NUL byte in SQL'));
    const { pooling } = this;
    return pooling ? this.inTurn(() => pooling.query(sql)) : this.exchange(queryMessage(sql));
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
  send(messages: readonly Buffer[], reply?: Reply): Promise<Reply> {
    const { pooling } = this;
    return pooling ? this.inTurn(() => pooling.send(messages, reply)) : this.exchange(messages, reply);
  }

  /** The `send` that adds nothing. A `trailer` is SQL that follows at once, even a failure. Only its error is kept. */
  async exchange(messages: readonly Buffer[], reply = emptyReply(), trailer?: string): Promise<Reply> {
    const { socket } = this;
    const ready = new Promise<void>((resolve) => {
      this.onReady = resolve;
    });
    let lastRows = reply.rows;
    let written: Promise<unknown> | undefined;
    const answered = new Promise<void>((resolve, reject) => {
      const handler = {
        submit: () => {
          this.skipsAnswer = this.deferred.length > 0;
          const ahead = this.skipsAnswer ? queryMessage(this.deferred.splice(0).join('; ')) : [];
          const all = [...ahead, ...messages, ...(trailer ? queryMessage(trailer) : [])];
          this.trailer = trailer ? { begun: false, afterFailure: false } : undefined;
          socket.cork();
          for (const message of all.slice(0, -1)) socket.write(message);
          written = new Promise((done) => socket.write(all[all.length - 1], done));
          socket.uncork();
        },
        handleRowDescription: ({ fields }: Reply) => Object.assign(reply, { fields, rows: [] }),
        handleDataRow: ({ fields }: { fields: Row }) => reply.rows.push(fields),
        handleCommandComplete: ({ text }: { text: string }) => {
          reply.counts.push(Number(/\d*$/.exec(text)?.[0]));
          reply.tags.push(text);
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
    const start = performance.now();
    try {
      await answered;
      this.quickestMs = Math.min(this.quickestMs, performance.now() - start);
      return reply;
    } catch (error) {
      await written;
      // The next call depends on `inTransaction`, which comes after the error.
      if (this.pooling && !socket.destroyed) await ready;
      throw (error as { severity?: string }).severity ? error : (this.failure ?? error);
    } finally {
      this.waiting = this.inflow.gathers = false;
    }
  }

  /** Adds to the statement under way, as a replication stream's feedback does. */
  write(message: Buffer): void {
    if (this.socket.writable) this.socket.write(message);
  }

  get bytesRead(): number {
    return this.socket.bytesRead;
  }

  /** Until the statement ends, prefers few large reads to a quick answer. */
  expectManyRows(): void {
    this.inflow.gathers = true;
  }

  pause(): void {
    this.inflow.pause();
  }

  resume(): void {
    if (!this.inflow.paused) return;
    this.inflow.resume();
    this.restartClock();
  }

  close(): Promise<void> {
    this.closing ??= this.end();
    return this.closing;
  }

  /** Closes, and leaves a statement that is under way to itself. */
  drop(): void {
    const { socket, pooling } = this;
    if (pooling?.sqlOnClose && socket.writable) socket.write(Buffer.concat(queryMessage(pooling.sqlOnClose)));
    // The goodbye is in the kernel's hands once written, and a silent server must not hold up the exit.
    this.client.end().catch(() => {});
    socket.destroy();
  }

  private async end(): Promise<void> {
    const { socket } = this;
    const { remoteAddress: host, remotePort: port } = socket;
    if (!this.waiting || socket.destroyed || port === undefined) return this.drop();
    // A pooler passes a cancel request on only while it still knows whose backend is meant.
    if (this.pooling) {
      this.failure ??= new DataxError('transient', 'the connection was closed');
      socket.removeAllListeners('data');
    } else this.drop();
    // A server that is sorting, or waiting for a lock, would not notice that its client has gone.
    const canceller = connect({ host, port, timeout: CANCEL_WAIT_MS });
    canceller.write(cancelMessage(this.processId, (this.client as LoggedIn).secretKey));
    canceller.on('error', () => {}).on('timeout', () => canceller.destroy());
    await new Promise((closed) => canceller.resume().on('close', closed));
    if (this.pooling) this.drop();
  }

  private inTurn(call: () => Promise<Reply>): Promise<Reply> {
    const answer = this.lastCall.then(call);
    this.lastCall = answer.catch(() => {});
    return answer;
  }

  private skip(message: Buffer, driver: (message: Buffer) => void): void {
    if (message[0] === READY) this.skipsAnswer = false;
    if (message[0] !== FAILED) return;
    driver(message);
    throw new DataxError('transient', 'the session ended after a statement failed');
  }

  private pass(message: Buffer, driver: (message: Buffer) => void): void {
    const { trailer } = this;
    const [type] = message;
    if (type !== READY) {
      if (!trailer?.begun || (type === FAILED && !trailer.afterFailure)) driver(message);
      if (trailer && type === FAILED) trailer.afterFailure = true;
    } else if (trailer && !trailer.begun) trailer.begun = true;
    else {
      this.trailer = undefined;
      this.inTransaction = message[5] !== IDLE;
      this.onReady();
      driver(message);
    }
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
    const stillSilent = (): boolean => this.waiting && !this.inflow.paused && progress() === before;
    // If this thread was busy, the answer may be there and not yet read.
    await new Promise(setImmediate);
    if (!silence || !stillSilent()) return;
    if ((await silence.isDead()) && stillSilent()) {
      this.fail(new DataxError('transient', `PostgreSQL has not answered for ${silence.ms / 1000} seconds`));
    } else this.restartClock();
  }
}
