// DATAX_SYNC_ROUNDS=200 runs the long version, and DATAX_SYNC_SEED another workload.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { spawnDatax, startProxy, tempFolder } from '../support/index.js';
import { logServer, sync } from './support.js';
import { SCHEMA, TABLES, TOTAL, Workload } from './workload.js';

const FAULTS = [
  'first copy',
  'kill',
  'drop-reply',
  'orphan',
  'cut source',
  'restart source',
  'restart target',
  'cut',
] as const;
const ROUNDS = Number(process.env.DATAX_SYNC_ROUNDS ?? FAULTS.length - 1);
const SEED = Number(process.env.DATAX_SYNC_SEED ?? 1);

const [mariadb, postgres] = await Promise.all([logServer('mariadb'), logServer('postgres')]);

test.each([
  ['MariaDB to PostgreSQL', mariadb, postgres],
  ['PostgreSQL to MariaDB', postgres, mariadb],
])(
  '%s stays equal, and transfers add up, through faults',
  { timeout: 120_000 + ROUNDS * 60_000 },
  async (pair, from, to) => {
    const numbers = fc.sample(fc.noBias(fc.nat()), { seed: SEED, numRuns: 1000 * ROUNDS });
    const below = (limit: number) => (numbers.pop() as number) % limit;
    const workload = new Workload(below);
    const source = await from.database(SCHEMA);
    if (from === postgres)
      await source.sql('ALTER TABLE orders ALTER body SET STORAGE EXTERNAL; UPDATE orders SET body = body || 1');
    let target = await to.database();
    const [reading, writing] = await Promise.all([startProxy(source), startProxy(target)]);
    let home = tempFolder();
    const start = () =>
      spawnDatax(['sync', source.with({ port: reading.port }).url, target.with({ port: writing.port }).url], { home });
    let running: ReturnType<typeof start> | undefined;
    async function kill() {
      running?.child.kill('SIGKILL');
      await running?.done;
      writing.cut();
      writing.resume();
    }

    const dump = (database: typeof source) =>
      database.sql(TABLES.map((table) => `SELECT * FROM ${table} ORDER BY id;`).join(''));
    let lastAccount = 0;
    /** Resolves when `done` does, and checks the transfers until then. */
    async function watch(done: () => Promise<boolean>, isCopied = true) {
      const sums = new Set([TOTAL]);
      const look = async () => {
        if (isCopied) {
          const [[sum, last]] = await target.rows('SELECT SUM(balance), MAX(id) FROM accounts');
          sums.add(sum);
          lastAccount = Number(last);
        }
        return running?.child.exitCode !== null || done();
      };
      await expect
        .poll(look, { timeout: 110_000, interval: 100 })
        .toBe(true)
        .catch((error) => expect.fail(`${error}\n${running?.output.stderr}`));
      expect(running?.child.exitCode, running?.output.stderr).toBeNull();
      expect([...sums]).toEqual([TOTAL]);
    }
    function until(event: Promise<unknown>, isCopied?: boolean) {
      let happened = false;
      const noted = event.finally(() => {
        happened = true;
      });
      return Promise.all([noted, watch(async () => happened, isCopied)]);
    }
    const work = () => source.sql(workload.transactions(15));

    for (let round = 0; round < ROUNDS; round++) {
      const fault = FAULTS[round < FAULTS.length ? round : below(FAULTS.length)];
      if (fault === 'first copy') {
        if (running) {
          await kill();
          expect((await sync(source, target, '--drop')).code).toBe(0);
          target = await to.database();
        }
        const loading = writing.when(to === postgres ? 'FROM STDIN' : 'LOAD DATA', 'stall', {
          skip: round === 0 ? 1 : below(3),
        });
        running = start();
        await until(Promise.all([work(), loading]), false);
        await watch(async () => (await target.sql('SELECT content FROM _datax_sync')).includes('copyRun'), false);
        await kill();
        await work();
        if (round > 0 && below(3) === 0) home = tempFolder();
        running = start();
        await work();
        await watch(async () => `${running?.output.stderr}`.includes('Following the log'), false);
        if (round === 0) expect(running.output.stderr).toContain('Resuming run');
      } else if (fault === 'restart source' || fault === 'restart target') {
        const { server } = fault === 'restart source' ? from : to;
        await work();
        await (below(2) === 0 ? server.kill() : server.stop());
        await server.start();
      } else if (fault === 'cut source') {
        await until(
          Promise.all([
            reading.when('new', 'cut', { from: 'server' }),
            source.sql(`${workload.transactions(5)} UPDATE orders SET note = 'new ${round}';`),
          ]),
        );
      } else {
        const fired = writing.when(below(2) === 0 ? 'progress' : 'DELETE FROM', fault === 'kill' ? 'stall' : fault);
        await until(Promise.all([work(), fired]));
        if (fault === 'kill') {
          await kill();
          home = tempFolder();
          running = start();
        }
      }
      if (round === 2 || (round >= FAULTS.length && below(8) === 0)) await source.sql(workload.addColumn());
      // Once the round's last change shows, so must all the others.
      const last = 100_000 + round;
      const working = source.sql(`${workload.transactions(15)} INSERT INTO accounts VALUES (${last}, 0)`);
      await Promise.all([working, watch(async () => lastAccount === last)]);
      const [wanted, found] = await Promise.all([dump(source), dump(target)]);
      expect(found.split('\n'), `round ${round + 1}: ${fault}`).toEqual(wanted.split('\n'));
      if (ROUNDS > FAULTS.length) console.log(`${pair}: round ${round + 1} passed (${fault})`);
    }
    running?.child.kill('SIGTERM');
    expect((await running?.done)?.code).toBe(0);
  },
);
