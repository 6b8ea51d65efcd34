import type { Report } from '../contract/report.js';
import type { StageSeconds } from '../execute/protocol.js';
import type { Plan } from '../plan/plan.js';
import type { Meter } from '../schedule/meter.js';

function skewAdvice(plan: Plan, { longestTry, seconds, slices, stageSeconds }: Meter, channels: number): string[] {
  if (!longestTry || channels < 2 || slices.total < 2 || seconds < 1) return [];
  const longest = (longestTry.end - longestTry.start) / 1000;
  const busy = Object.values(stageSeconds).reduce((sum, spent) => sum + spent, 0);
  if (longest < 0.6 * seconds || busy > 0.75 * channels * seconds) return [];
  const { name } = plan.entries[longestTry.entry].source.datasets[longestTry.dataset];
  return [
    `One slice of ${name} took ${longest.toFixed(1)} s of ${seconds.toFixed(1)} s while other channels stood idle. Split it by a key whose values are spread evenly.`,
  ];
}

export function bottleneckOf(plan: Plan, meter: Meter, channels: number): Report['bottleneck'] {
  if (!meter.longestTry) return undefined;
  const seconds = { ...meter.stageSeconds };
  const [stage] = (Object.keys(seconds) as Array<keyof StageSeconds>).sort((a, b) => seconds[b] - seconds[a]);
  const advice = {
    source: plan.entries.flatMap(({ reader }) => reader.advice ?? []),
    transformers: ["Do the work in the source's query, or add channels if cores are free."],
    target: plan.entries.flatMap(({ writers }) => writers.flatMap((writer) => writer.advice ?? [])),
    limit: ['Raise or remove job.setting.speed.byte and job.setting.speed.record.'],
  }[stage];
  return { stage, seconds, advice: [...new Set([...advice, ...skewAdvice(plan, meter, channels)])] };
}
