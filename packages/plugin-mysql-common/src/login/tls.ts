import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { isIP, type Socket } from 'node:net';
import { DataxError, messageOf } from '@datax/core/plugin';
import type { TlsSettings } from '../url.js';

function readPem(path: string | undefined): Buffer | undefined {
  try {
    return path === undefined ? undefined : readFileSync(path);
  } catch (cause) {
    const fix = 'Give sslCa, sslCert and sslKey the paths of PEM files.';
    throw new DataxError('job', `a TLS file in the URL cannot be read: ${messageOf(cause)}`, { fix, cause });
  }
}

export function usesTls({ mode }: TlsSettings, offered: boolean): boolean {
  if (mode === 'disabled' || mode === 'preferred' || offered) return mode !== 'disabled' && offered;
  throw new DataxError('job', 'the URL asks for TLS, which the server does not offer', {
    fix: 'Turn on TLS on the server, or put sslMode=PREFERRED in jdbcUrl.',
  });
}

export async function startTls(socket: Socket, host: string, { mode, ca, cert, key }: TlsSettings): Promise<Socket> {
  const tls = await import('node:tls');
  const verify = mode === 'verify_ca' || mode === 'verify_identity';
  // An empty list saves loading Node's own authorities.
  const files = { ca: verify ? readPem(ca) : [], cert: readPem(cert), key: readPem(key) };
  try {
    const secured = tls.connect({
      ...files,
      socket,
      host,
      servername: isIP(host) ? undefined : host,
      rejectUnauthorized: verify,
      checkServerIdentity: mode === 'verify_identity' ? tls.checkServerIdentity : () => undefined,
    });
    await once(secured, 'secureConnect');
    return secured;
  } catch (cause) {
    const { code = '' } = cause as NodeJS.ErrnoException;
    if (/^E(CONNRESET|PIPE|TIMEDOUT)$/.test(code)) throw cause;
    const fix = code.startsWith('ERR_OSSL_')
      ? 'Give sslCert and sslKey a certificate and its key, as PEM files with no passphrase.'
      : "Name the server's authority in jdbcUrl with sslCa=FILE, or choose another sslMode.";
    throw new DataxError('job', `TLS failed: ${messageOf(cause)}`, { fix, cause });
  }
}
