import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { crc32 } from 'node:zlib';
import { bashArguments, type Pipeline } from './programs.js';

/** The same for the same lines in any order. */
export interface Fingerprint {
  rows: number;
  sum: number;
}

const [LINE_FEED, POINT, ZERO, NINE] = Buffer.from('\n.09');

/** Programs differ on zeros at the end of a fraction of seconds, which is the last cell of `orders`. */
function withoutTrailingZeros(data: Buffer, start: number, end: number): Buffer {
  let point = end - 1;
  while (point > start && data[point] >= ZERO && data[point] <= NINE) point--;
  let last = end - 1;
  if (data[point] === POINT) while (last === point || (last > point && data[last] === ZERO)) last--;
  return data.subarray(start, last + 1);
}

/** `dump` prints rows as `mariadb --batch` does. */
export async function fingerprint(dump: Pipeline): Promise<Fingerprint> {
  const child = spawn('bash', bashArguments(dump), { stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  const result = { rows: 0, sum: 0 };
  let rest: Buffer = Buffer.alloc(0);
  for await (const chunk of child.stdout) {
    const data = Buffer.concat([rest, chunk]);
    let start = 0;
    for (let end = data.indexOf(LINE_FEED, rest.length); end >= 0; end = data.indexOf(LINE_FEED, start)) {
      result.rows++;
      result.sum = (result.sum + crc32(withoutTrailingZeros(data, start, end))) % 2 ** 48;
      start = end + 1;
    }
    rest = data.subarray(start);
  }
  const [code] = await closed;
  if (code !== 0 || rest.length > 0) throw new Error(`${dump[0].argv[0]} did not print all of the rows`);
  return result;
}
