import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installFromDebian } from './install.js';
import { findProgram, requireProgram, run } from './programs.js';
import { LOOPBACK, parseEndpoint, type Service } from './service.js';

/** Ports: plain, TLS (served only with `tls`), and the cluster bus (used only with `--cluster-enabled yes`). */
export const redis: Service = {
  name: 'redis',
  portCount: 3,
  stopSignal: 'SIGTERM',
  install: () => installFromDebian(['redis-server'], () => findProgram('redis-server') !== undefined),
  async initialize({ directory, ports: [plainPort, tlsPort, busPort], options: { tls, flags = [] } }) {
    const settings = {
      dir: directory,
      bind: LOOPBACK,
      port: plainPort,
      'cluster-port': busPort,
      databases: 256,
      save: '',
      'set-proc-title': 'no',
      ...(tls && {
        'tls-port': tlsPort,
        'tls-ca-cert-file': tls.ca,
        'tls-cert-file': tls.cert,
        'tls-key-file': tls.key,
        'tls-auth-clients': 'optional',
      }),
    };
    const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, `${value}`]);
    // With `--sentinel`, the server keeps its state in this file.
    const configFile = join(directory, 'redis.conf');
    writeFileSync(configFile, '');
    return { program: requireProgram('redis-server'), args: [configFile, ...args, ...flags] };
  },
  async probe({ ports }) {
    const reply = await run(requireProgram('redis-cli'), ['-h', LOOPBACK, '-p', `${ports[0]}`, 'PING']);
    if (!/^(PONG|NOAUTH)/.test(reply)) throw new Error(reply);
  },
  url: ({ ports }) => `redis://${LOOPBACK}:${ports[0]}`,
  endpoint: (url) => parseEndpoint(url, 6379),
};
