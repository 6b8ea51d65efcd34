import { copyFileSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CACHE, installFromCondaForge } from './install.js';
import { requireProgram, runForBytes } from './programs.js';
import { ADMIN, type Endpoint, LOOPBACK, parseEndpoint, type Service } from './service.js';

const ENVIRONMENT = 'minio';
const BUCKET = 'datax';

export interface S3Endpoint extends Endpoint {
  /** The server's URL, with no keys. */
  endpoint: string;
  /** An empty bucket, at first. */
  bucket: string;
  env: Record<string, string>;
}

const program = (name: string): string => requireProgram(name, [join(CACHE, ENVIRONMENT, 'bin')]);

/** MinIO's own client, in which the server at `url` is called `test`. */
export function mcCommand(url: string, args: string[]): { argv: string[]; env: Record<string, string> } {
  const settings = ['--config-dir', join(tmpdir(), `datax-mc-${process.getuid?.()}`), '--insecure', '--quiet'];
  return { argv: [program('mc'), ...settings, ...args], env: { MC_HOST_test: url, MC_UPDATE: 'off' } };
}

export function mc(url: string, args: string[], input?: string | Uint8Array): Promise<Buffer> {
  const { argv, env } = mcCommand(url, args);
  return runForBytes(argv[0], argv.slice(1), { env, input });
}

/** MinIO, with one drive. */
export const s3: Service<S3Endpoint> = {
  name: 's3',
  portCount: 1,
  stopSignal: 'SIGTERM',
  async install() {
    await installFromCondaForge(ENVIRONMENT, ['minio-server', 'minio-client']);
  },
  async initialize({ directory, ports: [port], options: { tls, flags = [] } }) {
    const certificates = join(directory, 'certs');
    mkdirSync(certificates);
    if (tls) {
      copyFileSync(tls.cert, join(certificates, 'public.crt'));
      copyFileSync(tls.key, join(certificates, 'private.key'));
    }
    return {
      program: program('minio'),
      args: [
        'server',
        '--address',
        `${LOOPBACK}:${port}`,
        '--certs-dir',
        certificates,
        ...flags,
        join(directory, 'data'),
      ],
      env: {
        HOME: directory,
        MINIO_ROOT_USER: ADMIN.username,
        MINIO_ROOT_PASSWORD: ADMIN.password,
        MINIO_UPDATE: 'off',
        MINIO_BROWSER: 'off',
        MINIO_CALLHOME_ENABLE: 'off',
      },
    };
  },
  probe: (site) => mc(s3.url(site), ['mb', '--ignore-existing', `test/${BUCKET}`]),
  url: ({ ports, options }) =>
    `${options.tls ? 'https' : 'http'}://${ADMIN.username}:${ADMIN.password}@${LOOPBACK}:${ports[0]}`,
  copyUrl: () => `s3://${BUCKET}`,
  endpoint(url) {
    const server = parseEndpoint(url, 9000);
    const endpoint = new URL(url).origin;
    const env = {
      AWS_ENDPOINT_URL: endpoint,
      AWS_ACCESS_KEY_ID: server.username,
      AWS_SECRET_ACCESS_KEY: server.password,
      AWS_REGION: 'us-east-1',
      AWS_EC2_METADATA_DISABLED: 'true',
    };
    return { ...server, endpoint, bucket: BUCKET, env };
  },
};
