import type { Sample } from '../programs.js';
import { mediansOf, type Result, spreadOf, valuesOf } from '../results.js';
import type { Targets } from '../route.js';

const HEADINGS = [
  'route',
  'rows',
  'against',
  'runs',
  'wall [spread] (target)',
  'CPU [spread] (target)',
  'memory (target)',
  'ours: wall / CPU',
  'peer: wall / CPU / memory',
];
/** A peer that takes less, such as a server's own replication, gives no ratio worth showing. */
const LEAST_CPU_SECONDS = 0.1;
const UNITS = { wall: 'x', cpu: 'x', memory: 'x', seconds: ' s', megabytes: ' MB' };

const secondsOf = (value: number): string => value.toFixed(value < 1 ? 3 : value < 10 ? 2 : 1);
const timesOf = ({ seconds, cpuSeconds }: Sample): string => `${secondsOf(seconds)} s / ${secondsOf(cpuSeconds)} s`;

export const describeSample = (sample: Sample): string => `${timesOf(sample)} / ${sample.megabytes.toFixed(0)} MB`;

function cellsOf(result: Result): string[] {
  const { title, ours, peer, targets } = result;
  const values = valuesOf(result);
  const spreadIn = (kind: keyof Sample): string =>
    ours.samples.length > 1
      ? ` [${spreadOf(result, kind)
          .map((ratio) => ratio.toFixed(2))
          .join('–')}]`
      : '';
  const judged = (kind: keyof Targets, spread = ''): string => {
    const [value, target] = [values[kind], targets[kind]];
    const shown = `${value.toFixed(kind === 'megabytes' ? 0 : 2)}${UNITS[kind]}${spread}`;
    return target === undefined ? shown : `${shown} (${target}${value > target ? ', **missed**' : ''})`;
  };
  return [
    title,
    ours.rows.toLocaleString('en-US'),
    `\`${peer.name}\``,
    `${ours.samples.length}`,
    targets.seconds === undefined ? judged('wall', spreadIn('seconds')) : judged('seconds'),
    mediansOf(peer).cpuSeconds < LEAST_CPU_SECONDS ? '' : judged('cpu', spreadIn('cpuSeconds')),
    judged('megabytes') + (targets.memory === undefined ? '' : `, ${judged('memory')}`),
    timesOf(mediansOf(ours)),
    describeSample(mediansOf(peer)),
  ];
}

/** Markdown, aligned so that it also reads well on a terminal. */
export function tableOf(results: Result[]): string {
  const rows = [HEADINGS, ...results.map(cellsOf)];
  const widths = HEADINGS.map((_, at) => Math.max(...rows.map((cells) => cells[at].length)));
  rows.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  return rows.map((cells) => `| ${cells.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |`).join('\n');
}
