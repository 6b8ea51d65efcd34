import { once } from 'node:events';
import { createServer, type RequestListener, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterFile } from '../support/index.js';

export async function serveHttp(listener: RequestListener, host = '127.0.0.1', port = 0): Promise<string> {
  const server = createServer(listener);
  await once(server.listen(port, host), 'listening');
  afterFile(() => server.close().closeAllConnections());
  return `http://${host}:${(server.address() as AddressInfo).port}`;
}

/** Passes requests to a NameNode, and lets `redirect` change where it sends the client for a file's bytes. */
export function nameNodeFront(nameNode: string, redirect: (location: URL) => void = () => {}): RequestListener {
  return (incoming, outgoing) => {
    const forwarded = request(nameNode + incoming.url, { method: incoming.method, agent: false }, (reply) => {
      const headers = { ...reply.headers };
      if (headers.location) {
        const location = new URL(headers.location);
        redirect(location);
        headers.location = location.href;
      }
      reply.pipe(outgoing.writeHead(reply.statusCode ?? 500, headers));
    });
    incoming.pipe(forwarded.on('error', () => outgoing.destroy()));
  };
}

/** The web address of the DataNode that holds a file. */
export async function dataNodeOf(nameNode: string, path: string): Promise<string> {
  const reply = await fetch(`${nameNode}/webhdfs/v1${path}?op=OPEN`, { redirect: 'manual' });
  return new URL(reply.headers.get('location') ?? '').origin;
}
