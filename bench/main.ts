import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Lab } from './lab.js';
import { describeMachine } from './machine.js';
import { debianProgram } from './programs.js';
import { tableOf } from './report/table.js';
import { FORMAT_VERSION, type Result } from './results.js';
import type { Figure } from './route.js';
import { routes } from './routes.js';
import { runRoute } from './run-route.js';

const names = routes.map(({ name }) => name);
const USAGE = `Usage: npm run bench -- [ROUTE...] [--skip ROUTE]... [--rows 1000000] [--runs 5] [--json FILE] [--java DATAX.PY]
                        [--baseline BIN.JS]... [--without CONTENDER]...
Routes: ${names.join(' ')}`;

function readArguments() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      skip: { type: 'string', multiple: true, default: [] },
      without: { type: 'string', multiple: true, default: [] },
      rows: { type: 'string', default: '1000000' },
      runs: { type: 'string', default: '5' },
      json: { type: 'string' },
      java: { type: 'string' },
      baseline: { type: 'string', multiple: true, default: [] },
      help: { type: 'boolean' },
    },
  });
  const unknown = [...positionals, ...values.skip].find((name) => !names.includes(name));
  if (unknown) throw new Error(`There is no route ${unknown}.`);
  const [rows, runs] = [values.rows, values.runs].map(Number);
  if (!Number.isInteger(rows) || rows < 100 || rows > 100_000_000) throw new Error('--rows takes 100 to 100000000.');
  if (!Number.isInteger(runs) || runs < 1) throw new Error('--runs takes a whole number from 1.');
  const wanted = (positionals.length > 0 ? positionals : names).filter((name) => !values.skip.includes(name));
  const isWanted = ({ ours, peer }: Figure): boolean => ![ours, peer].some(({ name }) => values.without.includes(name));
  const chosen = wanted.map((name) => routes[names.indexOf(name)]);
  return {
    ...values,
    rows,
    runs,
    chosen: chosen.map((route) => ({ ...route, figures: route.figures.filter(isWanted) })),
  };
}

async function main({
  chosen,
  rows,
  runs,
  json,
  java,
  baseline,
  help,
}: ReturnType<typeof readArguments>): Promise<void> {
  if (help) return console.log(USAGE);
  await debianProgram('time');
  // Exiting, unlike dying of a signal, stops the servers.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));
  const lab = new Lab(rows);
  const results: Result[] = [];
  const fail = (message: string): void => {
    console.error(`FAILED ${message}`);
    process.exitCode = 1;
  };
  for (const route of chosen) {
    results.push(...(await runRoute(route, lab, { runs, java, baseline, fail })));
    if (json)
      writeFileSync(
        json,
        JSON.stringify({ formatVersion: FORMAT_VERSION, machine: await describeMachine(), results }, null, 2),
      );
  }
  console.log(`\n${tableOf(results)}\n\n${await describeMachine()}`);
}

try {
  await main(readArguments());
} catch (error) {
  console.error(`${error instanceof Error ? error.message : error}\n${USAGE}`);
  process.exitCode = 1;
}
