import { DataxError, isDataxError, messageOf } from '@datax/core/plugin';

/** A value that makes its row dirty. */
export class BadValue extends Error {}

/** Codes from the server's `error_codes.yml`: lost hosts, elections, shutdowns, lost cursors and timeouts. */
const TRANSIENT = [6, 7, 43, 46, 50, 64, 89, 91, 112, 133, 134, 175, 189, 237, 262, 9001, 10107, 11600, 11601, 11602];
const NOT_PRIMARY = [13435, 13436];
const LOST_CONNECTION = /^(Mongo)?(Network|ServerSelection|PoolCleared|PoolClosed|ServerClosed|WaitQueueTimeout)/;

export const errorCode = (error: unknown): number => Number((error as { code?: unknown }).code);

/** Gives an error of the driver or the server its kind and its fix. */
export function classify(error: unknown): unknown {
  if (isDataxError(error) || !(error instanceof Error) || error.name === 'AbortError') return error;
  const code = errorCode(error);
  const message = `MongoDB: ${messageOf(error)}`;
  const refuse = (path: string, fix: string) => new DataxError('job', message, { path, fix, cause: error });
  if (code === 18) {
    const fix = 'Check the user and the password. For a user of `admin`, set "authDb": "admin" or ?authSource=admin.';
    return refuse('userName', fix);
  }
  if (code === 13) return refuse('userName', 'Log in as a user with the role read, or readWrite for a target.');
  if (/certificate|SSL routines|\bPEM\b|ENOENT/i.test(message)) {
    return refuse('address', 'Check the host name, and tlsCAFile and tlsCertificateKeyFile in the connection string.');
  }
  if (/^Mongo(Parse|API|MissingCredentials|MissingDependency)Error/.test(error.name)) {
    return refuse('address', 'Check the connection string.');
  }
  if (LOST_CONNECTION.test(error.name) || /^query(Srv|Txt) /.test(error.message)) {
    const fix =
      'Check the host and port, and whether the server needs tls=true. ' +
      'If the members of a replica set have names that this machine cannot reach, add directConnection=true.';
    return new DataxError('transient', message, { path: 'address', fix, cause: error });
  }
  const isTransient = TRANSIENT.includes(code) || NOT_PRIMARY.includes(code);
  return new DataxError(isTransient ? 'transient' : 'job', message, { cause: error });
}
