import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { FORMAT_VERSION, type Result, type Results } from '../results.js';
import { routes } from '../routes.js';
import { chartOf } from './chart.js';
import { tableOf } from './table.js';

const [START, END] = ['<!-- results -->', '<!-- /results -->'];

function quit(message: string): never {
  console.error(message);
  process.exit(1);
}

function read(file: string): Results {
  const saved: Results = JSON.parse(readFileSync(file, 'utf8'));
  return saved.formatVersion === FORMAT_VERSION
    ? saved
    : quit(`${file} was not written by this version of the benchmark.`);
}

/** In the order of the routes. A figure in a later file replaces the same one in an earlier file. */
function merge(files: Results[]): Result[] {
  const all = files.flatMap(({ results }) => results);
  const latest = new Map(all.map((result) => [`${result.title} ${result.peer.name} ${result.ours.rows}`, result]));
  const position = ({ route }: Result): number => routes.findIndex(({ name }) => name === route);
  return [...latest.values()].sort((a, b) => position(a) - position(b));
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { page: { type: 'string', default: 'docs/performance.md' } },
});
if (positionals.length === 0) quit('Usage: npm run bench:report -- FILE.json... [--page docs/performance.md]');

const files = positionals.map(read);
const results = merge(files);
const page = readFileSync(values.page, 'utf8');
const [start, end] = [page.indexOf(START), page.indexOf(END)];
if (start < 0 || end < start) quit(`${values.page} needs the lines ${START} and ${END}.`);

const chartFile = `${values.page.replace(/\.md$/, '')}.svg`;
const section = [
  START,
  `![Wall time and CPU, as ratios to a peer](${basename(chartFile)})`,
  tableOf(results),
  `Measured on ${[...new Set(files.map(({ machine }) => machine))].join('; and on ')}.`,
];
writeFileSync(chartFile, chartOf(results));
writeFileSync(values.page, `${page.slice(0, start)}${section.join('\n\n')}\n\n${page.slice(end)}`);
