import type { Database } from '../../test/support/database.js';
import { FaultProxy } from '../../test/support/proxy.js';
import type { Lab } from '../lab.js';

/** Sets up the proxy that stands between the copying program and a server. */
export type Link = (proxy: FaultProxy) => void;

const STALL_MS = 10_000;

export const roundTripOf20Ms: Link = (proxy) => {
  proxy.delayMs = 10;
};

/** Stops all traffic for a while, once rows of `orders` begin to pass. */
export const stalling: Link = async (proxy) => {
  await proxy.when('SKU-', 'stall');
  proxy.stall();
  setTimeout(() => proxy.resume(), STALL_MS);
};

export async function through(lab: Lab, database: Database, link: Link | undefined): Promise<Database> {
  if (!link) return database;
  const proxy = await FaultProxy.start(database);
  lab.afterTrial(() => proxy.stop());
  link(proxy);
  return database.with({ port: proxy.port });
}
