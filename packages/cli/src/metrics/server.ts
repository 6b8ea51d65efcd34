import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { DataxError, messageOf } from '@datax/core/plugin';
import { collectDefaultMetrics, Registry } from 'prom-client';
import type { Reporter } from '../output/reporter.js';

/** Serves the returned registry, which starts with the process's own metrics, until the process ends. */
export async function serveMetrics(port: number, host: string | undefined, reporter: Reporter): Promise<Registry> {
  const registry = new Registry();
  const server = createServer(async (request, response) => {
    if (request.url?.split('?')[0] !== '/metrics') return void response.writeHead(404).end('Try /metrics.\n');
    const body = await registry.metrics();
    response.writeHead(200, { 'content-type': registry.contentType }).end(body);
  });
  try {
    // An empty host, as from an unset shell variable, would mean every interface.
    await once(server.listen(port, host || '127.0.0.1').unref(), 'listening');
  } catch (cause) {
    throw new DataxError('job', `cannot serve metrics: ${messageOf(cause)}`, {
      path: '--metrics-port',
      fix: 'Choose a free port, and for --metrics-host an address of this machine.',
    });
  }
  server.on('error', (error) => reporter.log('warn', `Serving metrics failed: ${error.message}`));
  collectDefaultMetrics({ register: registry });
  const bound = server.address() as AddressInfo;
  const address = bound.family === 'IPv6' ? `[${bound.address}]` : bound.address;
  reporter.log('info', `Metrics are at http://${address}:${bound.port}/metrics`);
  return registry;
}
