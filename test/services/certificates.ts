import { join } from 'node:path';
import { run } from './programs.js';

/** Paths of PEM files. The server's certificate is valid for `localhost` and `127.0.0.1`. */
export interface Certificates {
  ca: string;
  cert: string;
  key: string;
  clientCert: string;
  clientKey: string;
}

export async function createCertificates(directory: string): Promise<Certificates> {
  const pem = (name: string) => join(directory, `${name}.pem`);
  const issue = (name: string, subject: string, extra: string[] = []) =>
    run('openssl', [
      ...['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-days', '7', '-subj', `/CN=${subject}`],
      ...['-keyout', pem(`${name}-key`), '-out', pem(name), ...extra],
    ]);
  const signed = ['-CA', pem('ca'), '-CAkey', pem('ca-key'), '-addext', 'basicConstraints=CA:FALSE'];

  await issue('ca', 'DataX test authority');
  await issue('server', 'localhost', [...signed, '-addext', 'subjectAltName=DNS:localhost,IP:127.0.0.1']);
  await issue('client', 'datax', signed);
  return {
    ca: pem('ca'),
    cert: pem('server'),
    key: pem('server-key'),
    clientCert: pem('client'),
    clientKey: pem('client-key'),
  };
}
