import { Readable } from 'node:stream';
import { DataxError, messageOf } from '@datax/core/plugin';
import type { ResultSetHeader } from 'mysql2';
import { asServerError, ConnectionLost } from '../errors.js';
import {
  BINARY_CHARSET,
  type Command,
  type Driver,
  type Field,
  override,
  type Packet,
  type Statement,
} from './mysql2.js';
import { payloadScan, RowScanner, type RowSink } from './row-scanner.js';

export type TextRow = Array<string | null>;

export interface Result {
  fields: Field[];
  rows: TextRow[];
  affectedRows: number;
  warnings: number;
}

interface QueryOptions {
  /** Takes the rows of a result, which are then not kept. */
  rows?(fields: Field[]): RowSink;
  /** Sent when the server asks for a file, whichever it names. Each piece is a packet, and none is empty. */
  file?: Buffer[];
  /** Each of several statements adds its result, so that those before an error are known. */
  results?: Result[];
}

/** Statements may hold any bytes. The driver takes only strings, so it gets one character for each byte. */
const asBytes = (sql: string | Buffer): string => (typeof sql === 'string' ? Buffer.from(sql) : sql).toString('latin1');

/** The driver would copy each piece of the file into a packet. The server answers only once it has read them all. */
function sendUncopied(driver: Driver, command: Command, file: Buffer[]): void {
  override(command, '_streamLocalInfile', () => () => {
    driver.stream.cork();
    for (const piece of [...file, Buffer.alloc(0)]) {
      driver.write(Buffer.of(piece.length, piece.length >> 8, piece.length >> 16, driver.sequenceId));
      driver._bumpSequenceId(1);
      driver.write(piece);
    }
    driver.stream.uncork();
    return command.infileOk;
  });
}

/** A mysql2 connection that has logged in. The driver sends one command at a time, as ProxySQL needs. */
export class Client {
  readonly scanner: RowScanner;
  private readonly pending = new Set<(error: unknown) => void>();
  private failure?: unknown;
  private silenceMs = 0;

  constructor(
    private readonly driver: Driver,
    /** Behind a proxy, these are the proxy's. */
    readonly greeting: { serverVersion: string; connectionId: number },
    private readonly peer: string,
  ) {
    this.scanner = new RowScanner(driver, (parse) => this.guard(parse));
    override(driver.config, 'charsetNumber', () => BINARY_CHARSET);
    override(driver, '_clientCharsetUnknown', () => false);
    driver.on('error', (error) => this.fail(this.translate(error)));
  }

  /** The first result: a procedure gives its rows before its own outcome. */
  async query(sql: string | Buffer, options?: QueryOptions): Promise<Result> {
    return (await this.queryAll(sql, options))[0];
  }

  queryAll(sql: string | Buffer, options: QueryOptions = {}): Promise<Result[]> {
    const infileStreamFactory = (): Readable => {
      if (options.file) return Readable.from(options.file);
      throw new DataxError('job', 'the server asked for a file of this machine, and none is ever sent', {
        fix: 'Load a file with txtfilereader, not with LOAD DATA LOCAL in a statement.',
      });
    };
    const start = (): Command => {
      const command = this.driver.query({ sql: asBytes(sql), rowsAsArray: true, infileStreamFactory });
      if (options.file && this.isPlain) sendUncopied(this.driver, command, options.file);
      return command;
    };
    return this.collect(start, options);
  }

  /** Runs a query whose rows come in the binary protocol. */
  async queryPrepared(sql: string, options: QueryOptions): Promise<Result[]> {
    const statement = await this.prepare(sql);
    return this.collect(() => statement.execute(), options).finally(() => statement.close());
  }

  /** Has the server parse a statement and check its names and rights, without running it. */
  async describe(sql: string): Promise<Field[]> {
    const statement = await this.prepare(sql);
    statement.close();
    return statement.columns;
  }

  /**
   * Runs a command that mysql2 lacks, such as a dump of the binary log. While it is at its step `row`, most packets go
   * to `take` instead.
   */
  run(command: Command, take: (bytes: Buffer, start: number, end: number) => void): Promise<void> {
    this.scanner.reading = { command, sink: { scan: payloadScan(take), row() {}, flush() {} } };
    return this.send((done) => this.driver.addCommand(command.on('error', done).on('end', () => done(null))));
  }

  /** Whether the socket carries packets as they are, with no encryption or compression. */
  get isPlain(): boolean {
    return !this.driver.config.ssl && !this.driver.config.compress;
  }

  get closed(): boolean {
    return this.failure !== undefined;
  }

  /** Changes whenever bytes move. */
  get traffic(): number {
    return this.driver.stream.bytesRead + this.driver.stream.bytesWritten;
  }

  /** Calls `listener` each time that a reply has been awaited for this long with nothing sent or received. */
  onSilence(milliseconds: number, listener: () => Promise<void> | void): void {
    const { stream } = this.driver;
    this.silenceMs = milliseconds;
    stream.setTimeout(milliseconds).on('timeout', async () => {
      if (this.pending.size === 0 || stream.isPaused()) return;
      await listener();
      stream.setTimeout(milliseconds);
    });
  }

  pause(): void {
    this.driver.stream.pause();
  }

  resume(): void {
    const { stream } = this.driver;
    if (stream.isPaused() && !this.failure) stream.setTimeout(this.silenceMs).resume();
  }

  close(): void {
    // Without COM_QUIT the server logs an aborted connection.
    if (!this.failure && this.pending.size === 0) this.driver.end();
    this.fail(new ConnectionLost('the connection was closed'));
  }

  fail(error: unknown): void {
    this.failure ??= error;
    this.scanner.reading = undefined;
    this.driver.stream.destroy();
    for (const reject of this.pending) reject(this.failure);
  }

  /** After an error in the middle of a reply, we no longer know where we are in it. */
  guard(parse: () => void): void {
    try {
      if (!this.failure) parse();
    } catch (error) {
      this.fail(error);
    }
  }

  private translate(cause: Error): Error {
    if (cause instanceof DataxError) return cause;
    const lost = `the connection to ${this.peer} broke: ${messageOf(cause)}`;
    return asServerError(cause) ?? new ConnectionLost(lost, { cause });
  }

  private send<Reply>(start: (done: (error: Error | null, reply?: Reply) => void) => void): Promise<Reply> {
    if (this.failure) return Promise.reject(this.failure);
    return new Promise((resolve, reject) => {
      this.pending.add(reject);
      start((error, reply) => {
        this.pending.delete(reject);
        if (error) reject(this.translate(error));
        else resolve(reply as Reply);
      });
    });
  }

  private prepare(sql: string): Promise<Statement> {
    return this.send((done) => this.driver.prepare(asBytes(sql), done));
  }

  private collect(start: () => Command, { rows, results = [] }: QueryOptions): Promise<Result[]> {
    const { scanner } = this;
    const endRows = (): void => {
      this.guard(() => scanner.reading?.sink.flush());
      scanner.reading = undefined;
    };
    return this.send((done) => {
      const command = start();
      const parser = { next: (packet: Packet) => this.guard(() => scanner.reading?.sink.row(packet)) };
      if (rows) override(command, '_rowParser', () => parser);
      command.on('fields', (fields?: Field[]) => {
        endRows();
        results.push({ fields: fields ?? [], rows: [], affectedRows: 0, warnings: 0 });
        if (fields && rows) this.guard(() => Object.assign(scanner, { reading: { command, sink: rows(fields) } }));
      });
      command.on('result', (row?: Array<Buffer | null> | ResultSetHeader) => {
        const result = results[results.length - 1];
        if (Array.isArray(row)) result.rows.push(row.map((cell) => cell?.toString() ?? null));
        else if (row) Object.assign(result, { affectedRows: row.affectedRows, warnings: row.warningStatus });
      });
      command.on('error', done).on('end', () => {
        endRows();
        done(null, results);
      });
    });
  }
}
