import { setTimeout as sleep } from 'node:timers/promises';
import { type FaultProxy, spawnJobFile, tempFolder } from '../support/index.js';
import type { Target } from './targets.js';

export interface Route {
  reader: object;
  /** In front of the source's server. */
  source?: FaultProxy;
  targets: Target[];
}

export const FAULTS = [
  'kill -9',
  'SIGTERM',
  'cut the source',
  'cut the target',
  'cut before commit',
  'lose the reply to a commit',
  'orphan a commit',
  'kill -9 after a commit',
  'crash the server',
] as const;
export type Fault = (typeof FAULTS)[number];

/** A fault, and how far into the run it comes, from 0 to 1. */
export type Blow = [Fault, number];

/** A speed limit stretches the transfer to this, so that there is time to hit it. */
const TRANSFER_MS = 600;
const AT_COMMIT = {
  'cut before commit': 'cut',
  'lose the reply to a commit': 'drop-reply',
  'orphan a commit': 'orphan',
};

export function faultsOf({ source, targets: [{ link, restart }] }: Route): Fault[] {
  return FAULTS.filter((fault) => {
    if (fault === 'cut the source') return source;
    if (fault === 'crash the server') return restart;
    return fault === 'kill -9' || fault === 'SIGTERM' || link;
  });
}

/** Resolves once the fault has happened, which for those at a commit may be never. */
async function strike({ source, targets: [{ link, restart }] }: Route, fault: Fault, kill: (signal: string) => void) {
  if (fault === 'kill -9') kill('SIGKILL');
  else if (fault === 'SIGTERM') kill('SIGTERM');
  else if (fault === 'cut the source') source.cut();
  else if (fault === 'cut the target') link.proxy.cut();
  else if (fault === 'crash the server') await restart();
  else if (fault in AT_COMMIT) await link.proxy.when(link.commit, AT_COMMIT[fault]);
  else await link.proxy.when(link.commit, 'drop-reply').then(() => kill('SIGKILL'));
}

/** Runs a job as a scheduler would, with `--resume` until it exits with 0, and deals the blows one after another. */
export async function playRound(route: Route, rows: number, blows: Blow[]) {
  const home = tempFolder();
  const job = {
    core: { container: { task: { failOver: { retryIntervalInMsec: 20, maxRetryTimes: 30 } } } },
    job: {
      setting: { speed: { channel: 2, record: (rows * 1000) / TRANSFER_MS }, errorLimit: { record: 0 } },
      content: [{ reader: route.reader, writer: route.targets.map(({ writer }) => writer) }],
    },
  };
  const dealt: Fault[] = [];
  const logs: string[] = [];
  let running = spawnJobFile(job, ['--resume'], { home });
  let over = false;
  let restarting: Promise<unknown> | undefined;

  void (async () => {
    for (const [fault, when] of blows) {
      while (!over && !/Run \S+:|Resuming run/.test(running.output.stderr)) await sleep(5);
      await sleep((when * TRANSFER_MS) / blows.length);
      if (over) return;
      const struck = running;
      const blow = strike(route, fault, (signal) => running.child.kill(signal));
      if (fault === 'crash the server') restarting = blow;
      await blow;
      dealt.push(fault);
      if (/kill|SIG/.test(fault)) await struck.done;
      await sleep(0);
    }
  })();

  for (let processes = 1; ; processes++) {
    const result = await running.done;
    logs.push(result.stderr);
    over = result.code === 0 || processes > blows.length + 1;
    await restarting;
    if (over) return { ...result, dealt, log: logs.join('--- next process\n') };
    running = spawnJobFile(job, ['--resume'], { home });
  }
}
