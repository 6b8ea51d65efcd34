// Plugins that note each call in a file and fail on cue. Files, because calls come from several threads and processes.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { threadId } from 'node:worker_threads';
import { DataxError, option } from '@datax/core/plugin';

export const scriptOptions = {
  folder: option.text({ required: true }),
  faults: option.json({ default: [], tuning: true }),
  mayBlock: option.boolean(),
};

export function readLines(file) {
  return readFileSync(file, { encoding: 'utf8', flag: 'a+' }).split('\n').filter(Boolean).map(JSON.parse);
}

export function addLines(file, values) {
  appendFileSync(file, values.map((value) => `${JSON.stringify(value)}\n`).join(''));
}

const ACTIONS = {
  kill: () => new Promise(() => process.kill(process.pid, 'SIGKILL')),
  exit: () => process.exit(7),
  crash: () => new Promise(() => setImmediate(() => JSON.parse('crash'))),
  forget: () => new Promise(() => {}),
  deaf: () => new Promise(() => setInterval(() => {}, 1000)),
  // Until it is stopped, or the folder has a file named "go".
  wait: (signal, folder) =>
    new Promise((resolve, reject) => {
      const busy = setInterval(() => {
        if (!signal.aborted && !existsSync(join(folder, 'go'))) return;
        clearInterval(busy);
        if (signal.aborted) reject(signal.reason);
        else resolve();
      }, 10);
    }),
};

/** Notes `event`. A fault `{when, does, times}` fires the first `times` that an event has all the fields of `when`. */
export async function cue({ folder, faults }, event, signal) {
  const trace = join(folder, 'trace');
  addLines(trace, [{ ...event, threadId, pid: process.pid }]);
  for (const { when, does, times = 1 } of faults) {
    const matches = (seen) => Object.entries(when).every(([key, value]) => seen[key] === value);
    if (!matches(event) || readLines(trace).filter(matches).length > times) continue;
    if (ACTIONS[does]) return ACTIONS[does](signal, folder);
    throw new DataxError(does, `${does} fault at ${event.at}`);
  }
}
