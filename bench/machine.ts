import { availableParallelism, cpus, totalmem } from 'node:os';
import { postgresProgram } from '../test/services/postgres.js';
import { requireProgram, run } from '../test/services/programs.js';

const SERVERS: Record<string, () => string> = {
  MariaDB: () => requireProgram('mariadbd'),
  PostgreSQL: () => postgresProgram('postgres'),
  Redis: () => requireProgram('redis-server'),
};

/** A server that is not installed took no part, and is left out. */
export async function describeMachine(): Promise<string> {
  const versions = await Promise.allSettled(
    Object.entries(SERVERS).map(
      async ([name, program]) => `${name} ${/\d+(\.\d+)+/.exec(await run(program(), ['--version']))?.[0]}`,
    ),
  );
  return [
    `${availableParallelism()} cores of ${cpus()[0].model}`,
    `${Math.round(totalmem() / 2 ** 30)} GB`,
    `Node ${process.versions.node}`,
    ...versions.flatMap((version) => (version.status === 'fulfilled' ? [version.value] : [])),
  ].join(', ');
}
