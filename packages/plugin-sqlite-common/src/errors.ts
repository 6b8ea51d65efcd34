import { messageOf } from '@datax/core/plugin';
import type { Failure } from '@datax/plugin-rdbms-common';

/** `row` is added by the loader. */
export type DriverError = Error & { code?: string; row?: number };

export const isBusy = (error: unknown): boolean => /^SQLITE_BUSY(?!_SNAPSHOT)/.test(`${(error as DriverError).code}`);

/** The first that matches an error's code and message decides. */
const RULES: Array<[RegExp, Failure]> = [
  [/^SQLITE_CONSTRAINT_(PRIMARYKEY|UNIQUE|ROWID)/, { kind: 'duplicate' }],
  [/^SQLITE_CONSTRAINT_FOREIGNKEY/, { kind: 'foreignKey' }],
  // The driver has no name for 3091, a value that a STRICT table refuses.
  [/^(SQLITE_(CONSTRAINT|MISMATCH|TOOBIG)|\w+3091)/, { kind: 'dirty' }],
  [
    /^SQLITE_(BUSY|LOCKED)/,
    {
      kind: 'transient',
      fix: 'End the other transaction on this file, or add ?journal_mode=WAL to the URL so that readers block no writer.',
    },
  ],
  [/^SQLITE_(READONLY|PERM|CANTOPEN)/, { kind: 'denied', fix: 'Check the permissions of the file and of its folder.' }],
  [/^SQLITE_NOTADB/, { kind: 'job', fix: 'Check the path in the URL. An encrypted database cannot be opened.' }],
  [/^SQLITE_ERROR no such /, { kind: 'missing' }],
  [/^SQLITE_ERROR .*(syntax error|incomplete input|unrecognized token)/s, { kind: 'syntax' }],
  [
    /^SQLITE_ERROR ON CONFLICT clause does not match/,
    { kind: 'job', fix: 'Name the columns of the primary key or of a unique index in writeMode.' },
  ],
];

export function classify(error: unknown): Failure {
  const { code, row } = error as DriverError;
  const failure = RULES.find(([pattern]) => pattern.test(`${code} ${messageOf(error)}`))?.[1];
  return { kind: 'job', ...failure, row };
}
