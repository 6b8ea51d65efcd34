import { test } from 'node:test';
import { type Row, testPackage, testReader } from '@datax/plugin-testkit';
import plugin from '../src/index.js';

// 2023 began on a Sunday, and 2024 was a leap year.
const WEEK = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];
const rows = Array.from({ length: 365 + 366 }, (_, at): Row => {
  const day = new Date(Date.parse('2023-01-01') + at * 86_400_000).toISOString().slice(0, 10);
  const weekday = WEEK[at % 7];
  return [day, `${Math.ceil(Number(day.slice(5, 7)) / 3)}`, weekday, weekday.startsWith('S') ? '1' : '0'];
});

testPackage(test, process.cwd());
testReader(test, { plugin, source: async () => ({ parameter: { from: 2023, to: 2024 }, rows }) });
