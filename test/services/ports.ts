import { randomInt } from 'node:crypto';
import { createServer } from 'node:net';
import { LOOPBACK } from './service.js';

/** Each of Vitest's workers has ports of its own, so that none takes one that another is about to use. */
const LANE_PORTS = 2000;
const firstPort = 10_000 + (Number(process.env.VITEST_POOL_ID ?? 0) % 11) * LANE_PORTS;
const handedOut = new Set<number>();

/**
 * A loopback port that nothing listens on. It lies below the range that the kernel gives to outgoing
 * connections, so that none of those takes it while a server is starting or restarting.
 */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = firstPort + randomInt(LANE_PORTS);
    if (handedOut.has(port)) continue;
    handedOut.add(port);
    const isFree = await new Promise<boolean>((resolve, reject) => {
      const server = createServer();
      server.on('error', (error: NodeJS.ErrnoException) =>
        error.code === 'EADDRINUSE' ? resolve(false) : reject(error),
      );
      server.listen(port, LOOPBACK, () => server.close(() => resolve(true)));
    });
    if (isFree) return port;
  }
}
