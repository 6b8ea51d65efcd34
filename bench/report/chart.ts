import { type Result, valuesOf } from '../results.js';

const LABEL_WIDTH = 300;
const UNIT_WIDTH = 200;
/** A longer bar is cut, and keeps its figure. */
const LONGEST = 2;
const WIDTH = LABEL_WIDTH + UNIT_WIDTH * LONGEST + 70;
const TOP = 60;
const ROW_HEIGHT = 40;
const BARS = [
  { kind: 'wall', label: 'wall time', colour: '#1f6feb' },
  { kind: 'cpu', label: 'CPU', colour: '#e08a1e' },
] as const;

function text(x: number, y: number, content: string, attributes = ''): string {
  return `<text x="${x}" y="${y}" ${attributes}>${content.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</text>`;
}

const bar = (x: number, y: number, width: number, colour: string): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="13" fill="${colour}"/>`;

function rowOf(result: Result, index: number): string[] {
  const top = TOP + index * ROW_HEIGHT;
  const values = valuesOf(result);
  return [
    text(LABEL_WIDTH - 10, top + 11, result.title, 'text-anchor="end"'),
    text(
      LABEL_WIDTH - 10,
      top + 25,
      `${result.ours.rows.toLocaleString('en-US')} rows, against ${result.peer.name}`,
      'text-anchor="end" fill="#59636e"',
    ),
    ...BARS.flatMap(({ kind, colour }, at) => {
      const width = Math.round(Math.min(values[kind], LONGEST) * UNIT_WIDTH);
      const figure = `${values[kind] > LONGEST ? '» ' : ''}${values[kind].toFixed(2)}x`;
      const halo = 'stroke="#fff" stroke-width="4" paint-order="stroke"';
      return [
        bar(LABEL_WIDTH, top + at * 15, width, colour),
        text(LABEL_WIDTH + width + 5, top + at * 15 + 11, figure, halo),
      ];
    }),
  ];
}

/** Bars for the figures that have a target for wall time. */
export function chartOf(results: Result[]): string {
  const shown = results.filter(({ targets }) => targets.wall !== undefined);
  const height = TOP + shown.length * ROW_HEIGHT;
  const peerAt = LABEL_WIDTH + UNIT_WIDTH;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" font-family="sans-serif" font-size="12" fill="#1f2328">`,
    '<title>Wall time and CPU, as ratios to a peer</title>',
    `<rect width="${WIDTH}" height="${height}" fill="#fff"/>`,
    text(12, 22, 'Ratio to the peer. Shorter is better.', 'font-weight="bold"'),
    ...BARS.flatMap(({ label, colour }, at) => [
      bar(LABEL_WIDTH + at * 90, 11, 13, colour),
      text(LABEL_WIDTH + at * 90 + 18, 22, label),
    ]),
    text(peerAt, TOP - 14, 'the peer', 'text-anchor="middle" fill="#59636e"'),
    `<path d="M${peerAt} ${TOP - 8}V${height - 6}" stroke="#59636e" stroke-dasharray="4 3"/>`,
    ...shown.flatMap(rowOf),
    '</svg>\n',
  ].join('\n');
}
