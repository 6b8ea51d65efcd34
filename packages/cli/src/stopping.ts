import { constants } from 'node:os';
import type { Report } from '@datax/core';
import { DataxError, messageOf } from '@datax/core/plugin';
import { exitCodeFor } from './exit-codes.js';

export interface Stopping {
  signal: AbortSignal;
  /** That of the signal that stopped the work, or else that of its error. */
  exitCode(error: Report['error']): number;
}

/** Turns signals, and plugins that crash or fall silent on this thread, into an orderly stop. */
export function watchForStop(): Stopping {
  const controller = new AbortController();
  let signalled: number | undefined;
  for (const name of ['SIGINT', 'SIGTERM', 'SIGQUIT'] as const) {
    let firstAt: number | undefined;
    process.on(name, () => {
      signalled ??= 128 + constants.signals[name === 'SIGQUIT' ? 'SIGTERM' : name];
      firstAt ??= performance.now();
      // A launcher passes on the Ctrl-C that the terminal has already sent. Only a later one means "now".
      if (performance.now() - firstAt > 1000) process.exit(signalled);
      controller.abort(new Error(`received ${name}`));
    });
  }
  process.on('uncaughtException', (cause) => {
    controller.abort(new DataxError('job', `a plugin crashed: ${messageOf(cause)}`, { cause }));
  });
  process.on('beforeExit', () => {
    controller.abort(new DataxError('job', 'a plugin waits for something that can never happen'));
  });
  return { signal: controller.signal, exitCode: (error) => signalled ?? exitCodeFor(error) };
}
