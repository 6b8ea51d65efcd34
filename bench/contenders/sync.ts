// `datax sync`, against the servers' own replication.
import { deepStrictEqual } from 'node:assert';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CLI } from '../../test/support/cli.js';
import { mariadbReplica, type Pair, postgresSubscription, type Replication } from '../ends/replication.js';
import { fingerprint } from '../fingerprint.js';
import type { Lab } from '../lab.js';
import { bashArguments, type Command, runPipeline, type Standby } from '../programs.js';
import type { Contender, Route } from '../route.js';

const TRANSACTIONS_A_SECOND = 200;
const TICKS_A_SECOND = 100;

/** The minutes hold for a million rows, so that a small `--rows` makes a short trial. */
const secondsOf = (lab: Lab, minutes: number): number => Math.max(5, Math.round((lab.rows * minutes * 60) / 1e6));

/** Makes the first copy, and gives the command that goes on from there. */
async function copied(lab: Lab, { source, target }: Pair): Promise<(...flags: string[]) => Command> {
  const env = { DATAX_HOME: lab.scratchFolder('home') };
  const command = (...flags: string[]): Command => ({
    argv: [process.execPath, CLI, 'sync', source.url, target.url, ...flags],
    env,
  });
  await runPipeline([command('--once')]);
  lab.afterTrial(() => runPipeline([command('--drop')]));
  return command;
}

function pidOf({ env }: Command): number {
  const folder = join(`${env?.DATAX_HOME}`, 'syncs');
  return JSON.parse(readFileSync(join(folder, readdirSync(folder).sort()[0]), 'utf8')).pid;
}

const following =
  (command: Command): Standby =>
  async (wrapper) => {
    const child = spawn('bash', bashArguments([command], wrapper), { stdio: ['ignore', 'ignore', 'pipe'] });
    const closed = once(child, 'close');
    let printed = '';
    child.stderr.on('data', (chunk) => {
      printed += chunk;
    });
    while (!printed.includes('Following')) {
      if (child.exitCode !== null) throw new Error(printed);
      await sleep(100);
    }
    await sleep(1000);
    return async () => {
      if (child.exitCode === null) process.kill(pidOf(command));
      if ((await closed)[0] !== 0) throw new Error(printed);
    };
  };

async function checkEqual(replication: Replication, { source, target }: Pair): Promise<void> {
  const [wanted, found] = await Promise.all([source, target].map((one) => fingerprint([replication.dump(one)])));
  deepStrictEqual(found, wanted);
}

function catchingUp(replication: Replication, isOurs: boolean): Contender {
  return {
    name: isOurs ? 'datax sync --once' : replication.peer,
    async prepare(lab) {
      const [rows, count] = [lab.rows, Math.ceil(lab.rows / 10)];
      const pair = await replication.open(lab, rows);
      const start = isOurs ? await copied(lab, pair) : await replication.attach(lab, pair, rows);
      await runPipeline([replication.changes(pair.source, rows, count)]);
      const command =
        typeof start === 'string' ? await replication.catchUp(pair, start, rows + 4 * count) : start('--once');
      return { rows: 10 * count, pipelines: [[command]], check: () => checkEqual(replication, pair) };
    },
  };
}

function oneTransaction(replication: Replication, times: number): Contender {
  return {
    name: `datax sync${times > 1 ? '' : ', a tenth of the rows'}`,
    async prepare(lab) {
      const rows = lab.rows * times;
      const pair = await replication.open(lab, 0);
      const command = await copied(lab, pair);
      await pair.source.sql(replication.insert(rows));
      return { rows, pipelines: [[command('--once')]], check: () => checkEqual(replication, pair) };
    },
  };
}

function steady(replication: Replication, isOurs: boolean, minutes = 1): Contender {
  return {
    name: isOurs ? `datax sync for ${minutes} min` : replication.peer,
    async prepare(lab) {
      const seconds = secondsOf(lab, minutes);
      const count = seconds * TRANSACTIONS_A_SECOND;
      const rows = 4 * count;
      const pair = await replication.open(lab, rows);
      const command = isOurs ? await copied(lab, pair) : undefined;
      if (!isOurs) await replication.attach(lab, pair, rows).then((start) => pair.target.sql(start));
      const { source, target } = pair;
      await target.sql('CREATE TABLE lags (seconds FLOAT)');
      return {
        rows: 10 * count,
        standby: command && following(command()),
        pipelines: [
          [replication.changes(source, rows, count, TRANSACTIONS_A_SECOND)],
          [replication.probe(target, seconds)],
        ],
        async seconds() {
          const offset = Math.floor((await target.count('lags')) / 100);
          return Number(await target.sql(`SELECT seconds FROM lags ORDER BY seconds DESC LIMIT 1 OFFSET ${offset}`));
        },
        check: command && (() => runPipeline([command('--once')]).then(() => checkEqual(replication, pair))),
      };
    },
  };
}

function idle(replication: Replication): Contender {
  return {
    name: 'datax sync, idle',
    async prepare(lab) {
      const command = (await copied(lab, await replication.open(lab, 100)))();
      const seconds = secondsOf(lab, 1);
      const ticks = (): number => {
        const [user, system] = readFileSync(`/proc/${pidOf(command)}/stat`, 'utf8')
          .split(' ')
          .slice(13, 15);
        return Number(user) + Number(system);
      };
      let used = 0;
      const standby: Standby = async (wrapper) => {
        const end = await following(command)(wrapper);
        const before = ticks();
        return () => {
          used = ticks() - before;
          return end();
        };
      };
      const pipelines = [[{ argv: ['sleep', `${seconds}`] }]];
      return { rows: 0, standby, pipelines, seconds: async () => ((used / TICKS_A_SECOND) * 100) / seconds };
    },
  };
}

export const syncRoutes: Route[] = [mariadbReplica, postgresSubscription].flatMap((replication) => {
  const { title } = replication;
  const ours = steady(replication, true);
  const catchUp = {
    title: `${title}: catching up on mixed changes`,
    ...{ ours: catchingUp(replication, true), peer: catchingUp(replication, false) },
    targets: { wall: 1, megabytes: 250 },
  };
  const large = {
    title: `${title}: one large transaction`,
    ...{ ours: oneTransaction(replication, 10), peer: oneTransaction(replication, 1) },
    targets: { memory: 1.2, megabytes: 250 },
  };
  const long = {
    title: `${title}: lag and memory over 30 minutes`,
    ...{ ours: steady(replication, true, 30), peer: steady(replication, true, 3) },
    targets: { seconds: 2, memory: 1.2, megabytes: 250 },
  };
  const figures = [
    {
      title: `${title}: 99th percentile of lag at 2,000 changes a second`,
      ours,
      peer: steady(replication, false),
      targets: { seconds: 2 },
    },
    {
      title: `${title}: seconds of CPU in 100 idle seconds`,
      ours: idle(replication),
      peer: ours,
      targets: { seconds: 1 },
    },
  ];
  return [
    { name: `sync-${title.toLowerCase()}`, figures: [catchUp] },
    { name: `sync-${title.toLowerCase()}-large`, runs: () => 1, figures: [large] },
    { name: `sync-${title.toLowerCase()}-steady`, runs: () => 1, figures },
    { name: `sync-${title.toLowerCase()}-long`, runs: () => 1, figures: [long] },
  ];
});
