import { createRequire } from 'node:module';
import { Socket, type SocketConstructorOpts } from 'node:net';
import type { Client } from 'pg';

const READ_BYTES = 256 * 1024;

/** With no `navigator`, as in Node 20, `pg` loads all of `fetch` to learn where it runs, and on every thread. */
export function loadClient(): typeof Client {
  const lacksNavigator = !('navigator' in globalThis);
  if (lacksNavigator) Reflect.set(globalThis, 'navigator', { userAgent: 'Node.js' });
  try {
    return createRequire(import.meta.url)('pg/lib/client');
  } finally {
    if (lacksNavigator) Reflect.deleteProperty(globalThis, 'navigator');
  }
}

/** Reads into one large buffer, where a plain socket would leave a small one to collect after each read. */
export class ReusingSocket extends Socket {
  /** Set once the listener for `data` keeps nothing of a chunk. */
  lendsChunks = false;

  constructor() {
    const buffer = Buffer.allocUnsafe(READ_BYTES);
    const callback = (length: number): boolean => {
      const chunk = buffer.subarray(0, length);
      this.emit('data', this.lendsChunks ? chunk : Buffer.from(chunk));
      return true;
    };
    // Node takes this option in the constructor, though its types list it only for `connect`.
    super({ onread: { buffer, callback } } as SocketConstructorOpts);
  }
}
