import lockfile from 'proper-lockfile';

/** Runs `work` while no other process does so for the same path. Waits up to ten minutes for its turn. */
export async function withLock<T>(path: string, work: () => Promise<T>): Promise<T> {
  const release = await lockfile.lock(path, {
    realpath: false,
    stale: 60_000,
    retries: { retries: 6000, factor: 1, minTimeout: 100 },
  });
  try {
    return await work();
  } finally {
    await release();
  }
}
