import { afterEach, expect, test, vi } from 'vitest';
import { Distance } from '../src/writer/distance.js';
import { newScratch, PartLoader } from '../src/writer/part-loader.js';

afterEach(() => void vi.restoreAllMocks());

test.each([
  { roundTrips: [20, 21, 25, 20, 20], megabytes: 5 },
  { roundTrips: [40, 1, 30, 30, 30], megabytes: 1 },
  { roundTrips: [40, 40], megabytes: 1 },
])('round trips of $roundTrips ms lead to loads of $megabytes MB', async ({ roundTrips, megabytes }) => {
  let now = 0;
  let asked = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const connection = {
    syntax: { savepoint: (name) => `SAVEPOINT ${name}`, release: () => undefined },
    async query() {
      now += roundTrips[asked++];
    },
  };
  const part = new PartLoader({
    connection,
    loader: { encode: () => async () => ({}) },
    table: {},
    attempt: {},
    distance: new Distance(),
    strategy: 'transaction',
  });
  async function* loads() {
    for (let load = 0; load <= roundTrips.length; load++) yield [{ rowCount: 1 }];
  }
  await part.loadAll(loads(), newScratch());
  expect(part.loadBytes).toBe(megabytes * 2 ** 20);
});
