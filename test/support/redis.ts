import { requireProgram, run } from '../services/programs.js';
import type { Endpoint } from '../services/service.js';
import { afterFile } from './cleanup.js';
import { sharedServer } from './servers.js';

export interface RedisDatabase extends Endpoint {
  db: number;
  /** `host:port` */
  address: string;
  /** Runs one command through redis-cli. Resolves to the reply's lines, and throws on an error reply. */
  cli(...command: string[]): Promise<string>;
}

const CLAIM_SECONDS = '3600';

/** One numbered database of any Redis server, such as a private one. */
export function redisDatabase(endpoint: Endpoint, db = 0): RedisDatabase {
  const { host, port, username, password } = endpoint;
  const flags = ['-h', host, '-p', `${port}`, '-n', `${db}`, '-e', '--raw', ...(username ? ['--user', username] : [])];
  const env = { REDISCLI_AUTH: password || undefined };
  return {
    ...endpoint,
    url: new URL(`/${db}`, endpoint.url).href,
    db,
    address: `${host}:${port}`,
    cli: async (...command) =>
      (await run(requireProgram('redis-cli'), [...flags, ...command], { env })).replace(/\n$/, ''),
  };
}

/** An empty numbered database of the shared server, never number 0. */
export async function scratchRedis(): Promise<RedisDatabase> {
  const endpoint = await sharedServer('redis');
  const claims = redisDatabase(endpoint);
  const count = Number((await claims.cli('CONFIG', 'GET', 'databases')).split('\n')[1]);
  const offset = Number(await claims.cli('INCR', 'datax-test:next'));
  for (let step = 0; step < count - 1; step++) {
    const candidate = redisDatabase(endpoint, 1 + ((offset + step) % (count - 1)));
    const claim = `datax-test:claim:${candidate.db}`;
    // A database that holds keys may be a contributor's own, and is never taken.
    if ((await candidate.cli('DBSIZE')) !== '0') continue;
    if ((await claims.cli('SET', claim, '1', 'NX', 'EX', CLAIM_SECONDS)) !== 'OK') continue;
    afterFile(async () => {
      await candidate.cli('FLUSHDB');
      await claims.cli('DEL', claim);
    });
    return candidate;
  }
  throw new Error(`All ${count} databases of the Redis server are in use. Raise its "databases" setting.`);
}
