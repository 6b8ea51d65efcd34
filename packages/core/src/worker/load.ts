import { availableParallelism, cpus } from 'node:os';
import { performance } from 'node:perf_hooks';

/** Above this share of its time at work, a thread is what the rows wait for. */
const BUSY = 0.85;

interface Reading {
  seconds: number;
  cores: number;
  /** The CPU seconds of all other processes. */
  others: number;
}

function read(): Reading {
  const all = cpus();
  const machine = all.reduce((sum, { times }) => sum + times.user + times.nice + times.sys + times.irq, 0) / 1000;
  const { user, system } = process.cpuUsage();
  return {
    seconds: performance.now() / 1000,
    cores: all.length || availableParallelism(),
    others: machine - (user + system) / 1e6,
  };
}

/** Returns a function to call now and then. It gives the cores that have been free while this thread was always busy. */
export function spareCores(): () => number {
  let loop = performance.eventLoopUtilization();
  let since = read();
  return () => {
    const before = loop;
    loop = performance.eventLoopUtilization();
    const now = read();
    if (performance.eventLoopUtilization(loop, before).utilization < BUSY) {
      since = now;
      return 0;
    }
    return now.cores - 1 - Math.max(0, now.others - since.others) / (now.seconds - since.seconds);
  };
}
