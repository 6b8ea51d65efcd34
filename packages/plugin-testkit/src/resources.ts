import { fail } from 'node:assert/strict';
import { AsyncLocalStorage, createHook } from 'node:async_hooks';
import { existsSync, fstatSync, readdirSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';

const PATIENCE_MS = 3000;

const LASTING: Record<string, string> = {
  TCPWRAP: 'a socket',
  PIPEWRAP: 'a pipe',
  UDPWRAP: 'a socket',
  TCPSERVERWRAP: 'a server',
  PROCESSWRAP: 'a child process',
  WORKER: 'a thread',
  Timeout: 'a timer',
};

function openFiles(): string[] {
  if (!existsSync('/dev/fd')) return [];
  return readdirSync('/dev/fd').flatMap((descriptor) => {
    try {
      const file = fstatSync(Number(descriptor));
      return file.isFile() ? [`${descriptor}:${file.ino}`] : [];
    } catch {
      // The listing's own descriptor is closed by now.
      return [];
    }
  });
}

/** Fails if `action` leaves a file open, or anything that would keep the process alive. */
export async function assertLeavesNothingOpen(action: () => Promise<void>): Promise<void> {
  const inside = new AsyncLocalStorage<true>();
  const made = new Map<number, { what: string; resource: { hasRef?(): boolean } }>();
  const hook = createHook({
    init(id, type, _, resource) {
      if (LASTING[type] && inside.getStore()) made.set(id, { what: LASTING[type], resource });
    },
    destroy: (id) => void made.delete(id),
  }).enable();
  const filesBefore = new Set(openFiles());
  const left = (): string[] => [
    ...[...made.values()].filter(({ resource }) => resource.hasRef?.()).map(({ what }) => what),
    ...openFiles()
      .filter((file) => !filesBefore.has(file))
      .map(() => 'a file'),
  ];
  try {
    await inside.run(true, action);
    // A server or a socket gets its handle a moment after it is asked for.
    await setTimeout(20);
    // Counted in turns rather than by the clock, so that a busy machine does not use up the patience.
    for (let turn = 0; turn < PATIENCE_MS / 20 && left().length > 0; turn++) await setTimeout(20);
    if (left().length > 0) fail(`still open: ${left().join(', ')}`);
  } finally {
    hook.disable();
    inside.disable();
  }
}
