import { DataxError } from '@datax/core/plugin';

/** The error for bytes that break their format's rules. The caller adds the file's name. */
export function corrupt(what: string, cause?: unknown): DataxError {
  return new DataxError('job', `the file is corrupt or cut short: ${what}`, {
    fix: 'Copy or export the file again, and check that the job names its real format and compression.',
    cause,
  });
}
