import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { ConnectionOptions } from 'node:tls';
import { DataxError, messageOf } from '@datax/core/plugin';
import type { UrlSettings } from './url.js';

function readSetting(name: string, path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (cause) {
    throw new DataxError('job', `the URL's ${name} cannot be read: ${messageOf(cause)}`, { cause });
  }
}

/** The JDBC driver takes a client's key as PKCS #12 or as PKCS #8 in DER. Other clients take PEM. */
async function clientIdentity({ sslCert, sslKey, sslPassword: passphrase }: UrlSettings): Promise<ConnectionOptions> {
  if (!sslKey) return {};
  const key = readSetting('sslkey', sslKey);
  if (/\.(p12|pfx)$/i.test(sslKey)) return { pfx: key, passphrase };
  const cert = sslCert && readSetting('sslcert', sslCert);
  if (key.includes('-----BEGIN')) return { cert, key, passphrase };
  const { createPrivateKey } = await import('node:crypto');
  const parsed = createPrivateKey({ key, format: 'der', type: 'pkcs8', passphrase });
  return { cert, key: parsed.export({ format: 'pem', type: 'pkcs8' }) };
}

export async function tlsOptions(url: UrlSettings): Promise<ConnectionOptions> {
  const identity = await clientIdentity(url);
  if (!url.sslMode.startsWith('verify')) return { ...identity, rejectUnauthorized: false };
  const usual = join(homedir(), '.postgresql', 'root.crt');
  const roots = url.sslRootCert ?? (existsSync(usual) ? usual : 'system');
  return {
    ...identity,
    rejectUnauthorized: true,
    ca: roots === 'system' ? undefined : readSetting('sslrootcert', roots),
    ...(url.sslMode === 'verify-ca' && { checkServerIdentity: () => undefined }),
  };
}
