import { DataxError, type Finding, findingsFrom, isDataxError } from '@datax/core/plugin';

/** The error that `action` throws, if any, as a finding about the option at `path`. */
export function catchFinding(path: string, action: () => unknown): Finding[] {
  return findingsFrom(action).map((finding) => ({ ...finding, path: finding.path ?? path }));
}

/** Puts the file's name before the message of an error that lacks it. */
export function aboutFile(path: string, error: unknown): unknown {
  if (!(error instanceof Error) || error.name === 'AbortError' || error.message.includes(path)) return error;
  const known = isDataxError(error) ? error : undefined;
  return new DataxError(known?.kind ?? 'job', `${path}: ${error.message}`, {
    path: known?.path,
    fix: known?.fix,
    cause: error,
  });
}
