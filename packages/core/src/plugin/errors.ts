/**
 * What the engine does about an error.
 * - `job`: stop at once.
 * - `transient`: nothing of the write landed, or the writer is `fenced`. Try again, with backoff.
 * - `contention`: a deadlock or lock wait was lost and rolled back. Try again alone, outside the retry budget.
 * - `capacity`: the server has no connection to spare, so nothing was written. Leave the slice to another channel.
 * - `uncertain`: the reply to a commit was lost.
 */
export type ErrorKind = 'job' | 'transient' | 'contention' | 'capacity' | 'uncertain';

export interface ErrorDetails {
  /** The option at fault, relative to the plugin's `parameter`, as in `connection[0].table`. */
  path?: string;
  /** What the user can do about it. */
  fix?: string;
  /** As in {@link Finding}. */
  code?: string;
  cause?: unknown;
}

/** A failure with a known cause. Any other error that a plugin throws stops the job. */
export class DataxError extends Error {
  override readonly name = 'DataxError';
  readonly kind: ErrorKind;
  readonly path?: string;
  readonly fix?: string;
  readonly code?: string;

  constructor(kind: ErrorKind, message: string, details: ErrorDetails = {}) {
    super(message, { cause: details.cause });
    this.kind = kind;
    this.path = details.path;
    this.fix = details.fix;
    this.code = details.code;
  }
}

/** Goes by name, because a plugin may bring its own copy of core. */
export function isDataxError(error: unknown): error is DataxError {
  return error instanceof Error && error.name === 'DataxError';
}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError && !error.message) return error.errors.map(messageOf).join('; ');
  return error instanceof Error ? error.message : String(error);
}

/** One result of a check. An `error` stops the job before anything is changed. */
export interface Finding {
  severity: 'error' | 'warning' | 'note';
  message: string;
  /** As in {@link ErrorDetails}. */
  path?: string;
  fix?: string;
  /**
   * Names the kind of finding for programs, as `unset-variable` does. A note whose code starts with `upgrade/` tells of
   * a changed default, and only a `check` of many jobs, or with `--offline`, shows it.
   */
  code?: string;
}

/** For `validate`: runs each check, and gives the `DataxError`s that they throw. */
export function findingsFrom(...checks: Array<() => unknown>): Finding[] {
  return checks.flatMap((check): Finding[] => {
    try {
      check();
      return [];
    } catch (error) {
      if (!isDataxError(error)) throw error;
      return [{ severity: 'error', message: error.message, path: error.path, fix: error.fix }];
    }
  });
}
