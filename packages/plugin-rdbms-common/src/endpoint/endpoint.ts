import { hash } from 'node:crypto';
import type { Resource } from '@datax/core/plugin';
import { type Context, DataxError, type Finding, isDataxError, messageOf } from '@datax/core/plugin';
import type { Connection } from '../dialect/connection.js';
import type { Address, ConnectOptions, Dialect } from '../dialect/dialect.js';
import type { Failure, FailureKind } from '../dialect/failure.js';
import type { Table } from '../dialect/table.js';
import { closeIdle, keepIdle, takeIdle } from './idle-connections.js';
import { plainAddress } from './plain-address.js';

/** What was being done, and which option asked for it. */
export interface Activity {
  doing?: string;
  path?: string;
  /** For when the dialect knows no better. */
  fix?: string;
}

const FIXES: Partial<Record<FailureKind, string>> = {
  capacity:
    'Raise the limit on connections of this user or server, or end other sessions. A channel needs one on each side.',
  login: 'Check `username` and `password`, and that this user may connect from here.',
  denied: 'Grant the right to this user, or use another.',
  missing: 'Check the name, and the database in `jdbcUrl`.',
  syntax: 'Correct the SQL.',
};

const isTransient = (kind: FailureKind): kind is 'transient' | 'contention' | 'capacity' =>
  kind === 'transient' || kind === 'contention' || kind === 'capacity';

/** One database, as one side of a job reaches it. */
export class Endpoint {
  constructor(
    readonly dialect: Dialect,
    private readonly address: Address,
    private readonly options: ConnectOptions,
    readonly context: Context,
    /** Of its entry in the job: `connection[0]`. */
    readonly path: string,
  ) {}

  /** A table under this URL. Another spelling of the same server gives another resource. */
  resource({ sqlName }: Table): Resource {
    return { server: hash('sha256', plainAddress(this.address.jdbcUrl)), name: sqlName };
  }

  async connect(): Promise<Connection> {
    try {
      return takeIdle(this.identity) ?? (await this.dialect.connect(this.address, this.options, this.context));
    } catch (error) {
      const { kind } = this.classify(error);
      if (kind === 'capacity' && (await closeIdle())) return this.connect();
      const inSession = (kind === 'syntax' || kind === 'dirty') && this.options.session.length > 0;
      const { title } = this.dialect;
      throw this.explain(error, {
        doing: kind === 'capacity' ? `${title} has no connection to spare` : `cannot connect to ${title}`,
        path: kind === 'login' ? 'password' : inSession ? 'session' : `${this.path}.jdbcUrl`,
        fix: kind === 'transient' ? 'Check the host and port, and that the server is running.' : undefined,
      });
    }
  }

  /** Hands a sound connection, outside any transaction, to the run's next stage. */
  async release(connection: Connection): Promise<void> {
    if (this.options.role === 'script' || !keepIdle(this.identity, connection, this.context.signal)) {
      await connection.close();
    }
  }

  /** Lends a connection, and explains whatever `work` throws. */
  async use<Result>(work: (connection: Connection) => Promise<Result>, activity?: Activity): Promise<Result> {
    const connection = await this.connect();
    const stopWatching = closeOnAbort(connection, this.context.signal);
    try {
      const result = await work(connection);
      await this.release(connection);
      return result;
    } catch (error) {
      await connection.close();
      throw this.explain(error, activity);
    } finally {
      stopWatching();
    }
  }

  classify(error: unknown): Failure & { message: string } {
    if (isDataxError(error)) {
      return { kind: error.kind === 'uncertain' ? 'transient' : error.kind, message: error.message, fix: error.fix };
    }
    const failure = this.dialect.classify(error);
    return { ...failure, message: failure.message ?? messageOf(error) };
  }

  /** Whether trying again may cure it. */
  isTransient(error: unknown): boolean {
    return isTransient(this.classify(error).kind);
  }

  /** Whether the server takes a statement. An error that trying again may cure is no answer, and is thrown. */
  succeeds(work: Promise<unknown>): Promise<boolean> {
    return work.then(
      () => true,
      (error) => (this.isTransient(error) ? Promise.reject(error) : false),
    );
  }

  explain(error: unknown, { doing, path, fix }: Activity = {}): DataxError {
    if (isDataxError(error) && (error.path || !(doing || path))) return error;
    const failure = this.classify(error);
    const passing = isTransient(failure.kind) ? failure.kind : undefined;
    const kind = isDataxError(error) ? error.kind : (passing ?? 'job');
    return new DataxError(kind, doing ? `${doing}: ${failure.message}` : failure.message, {
      path,
      fix: failure.fix ?? fix ?? FIXES[failure.kind],
      cause: error,
    });
  }

  /** For a check that goes on after a fault of the job. A fault of the server is thrown. */
  finding(error: unknown, activity?: Activity): Finding {
    const { message, path, fix } = this.explain(error, activity);
    if (this.isTransient(error)) throw this.explain(error, activity);
    return { severity: 'error', message, path, fix };
  }

  isSame(other: Endpoint): boolean {
    return this.identity === other.identity;
  }

  private get identity(): string {
    const { runId, entry, writer } = this.context;
    return JSON.stringify([runId, entry, writer, this.options.role, this.options.session, this.address]);
  }
}

/** Closing is the one way to interrupt a call. The result ends the watch. */
export function closeOnAbort(connection: Connection, signal: AbortSignal): () => void {
  const close = (): void => void connection.close();
  signal.addEventListener('abort', close);
  return () => signal.removeEventListener('abort', close);
}
