// mysql2's plugins prove the password. They are loaded alone, since the whole driver takes a tenth of a second on each
// thread. This is the only file that knows its internals.
import { createRequire } from 'node:module';
import type { Socket } from 'node:net';
import { DataxError } from '@datax/core/plugin';

/** Gives the answer to the server's challenge, or nothing if none is due. */
export type Prover = (challenge: Buffer) => Buffer | null;

export interface Credentials {
  password: string;
  socket: Socket;
  secure: boolean;
  allowPublicKeyRetrieval: boolean;
}

/** These answer a greeting at once, with a short hash. */
export const OPENING_METHODS = ['mysql_native_password', 'caching_sha2_password'];
const CLEAR_TEXT = 'mysql_clear_password';
const METHODS = [...OPENING_METHODS, 'sha256_password', CLEAR_TEXT];

export function proverFor(method: string, { password, socket, secure, allowPublicKeyRetrieval }: Credentials): Prover {
  if (!METHODS.includes(method)) {
    throw new DataxError('job', `this user logs in with ${JSON.stringify(method)}, which is not supported`, {
      fix: `Use an account that has one of ${METHODS.join(', ')}.`,
    });
  }
  if (method === CLEAR_TEXT && !secure) {
    throw new DataxError('job', 'the server asks for the password in clear text, which is sent only over TLS', {
      fix: 'Take useSSL=false out of jdbcUrl, or add sslMode=REQUIRED.',
    });
  }
  // The plugin would encrypt an empty password, which the server then takes for a wrong one.
  if (method === 'sha256_password' && password === '') return () => Buffer.of(0);
  const driver = createRequire(createRequire(import.meta.url).resolve('mysql2/package.json'));
  const connection = { stream: socket, config: { password, ssl: secure, allowPublicKeyRetrieval } };
  return driver(`./lib/auth_plugins/${method}.js`)({})({ connection, command: {} });
}
