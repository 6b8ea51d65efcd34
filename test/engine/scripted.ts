import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { runJobFile, spawnJobFile, tempFolder } from '../support/index.js';
import { readLines } from './plugins/script.mjs';

export const upTo = (count: number) => Array.from({ length: count }, (_, id) => id);

/** The ids of the default job: 4 slices of 30. */
export const ALL = upTo(120);

export const FENCED = { guarantee: 'fenced' };
export const ATOMIC = { guarantee: 'atomic' };

interface Script {
  reader?: object;
  writer?: object | object[];
  faults?: Array<{ when: object; does: string; times?: number }>;
  setting?: object;
  failOver?: object;
  job?: object;
}

/** A job of the plugins in `plugins/`, in a home of its own. */
export function scripted({
  reader,
  writer = { delivery: FENCED },
  faults = [],
  setting,
  failOver,
  job: more,
}: Script = {}) {
  const home = tempFolder();
  const modules = join(home, 'plugins/node_modules');
  mkdirSync(modules, { recursive: true });
  for (const name of ['scriptreader', 'scriptwriter', 'scripthook']) {
    symlinkSync(join(import.meta.dirname, 'plugins', name), join(modules, `datax-plugin-${name}`));
  }
  const call = (name: string, parameter?: object) => ({ name, parameter: { folder: home, faults, ...parameter } });
  const job = {
    core: { container: { task: { failOver: { retryIntervalInMsec: 1, maxRetryTimes: 3, ...failOver } } } },
    job: {
      setting: { ...setting },
      content: [
        { reader: call('scriptreader', reader), writer: [writer].flat().map((own) => call('scriptwriter', own)) },
      ],
      hooks: [call('scripthook')],
      ...more,
    },
  };
  return {
    home,
    job,
    run: (...args: string[]) => runJobFile(job, args, { home }),
    start: (...args: string[]) => spawnJobFile(job, args, { home }),
    /** The ids that a writer's target holds, in order. */
    target: (at = 0): number[] =>
      readLines(join(home, `target-${at}`))
        .flatMap(({ ids }) => ids)
        .sort((a, b) => a - b),
    calls: (at?: string) => readLines(join(home, 'trace')).filter((event) => !at || event.at === at),
  };
}
