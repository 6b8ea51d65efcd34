import type { Sample } from './programs.js';
import type { Targets } from './route.js';

export const FORMAT_VERSION = 1;

export interface Measured {
  name: string;
  rows: number;
  samples: Sample[];
}

export interface Result {
  route: string;
  title: string;
  ours: Measured;
  peer: Measured;
  targets: Targets;
}

/** What `--json` writes. */
export interface Results {
  formatVersion: number;
  /** The processor, memory and versions of programs. */
  machine: string;
  results: Result[];
}

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export const mediansOf = ({ samples }: Measured): Sample => ({
  seconds: median(samples.map(({ seconds }) => seconds)),
  cpuSeconds: median(samples.map(({ cpuSeconds }) => cpuSeconds)),
  megabytes: median(samples.map(({ megabytes }) => megabytes)),
});

/** The lowest and the highest ratio of a run of ours to the peer's run in the same round. */
export function spreadOf({ ours, peer }: Result, kind: keyof Sample): [number, number] {
  const ratios = ours.samples.map((sample, round) => sample[kind] / peer.samples[round][kind]);
  return [Math.min(...ratios), Math.max(...ratios)];
}

/** The value that each kind of target limits. */
export function valuesOf(result: Result): Required<Targets> {
  const [ours, peer] = [result.ours, result.peer].map(mediansOf);
  return {
    wall: ours.seconds / peer.seconds,
    cpu: ours.cpuSeconds / peer.cpuSeconds,
    memory: ours.megabytes / peer.megabytes,
    seconds: ours.seconds,
    megabytes: ours.megabytes,
  };
}
