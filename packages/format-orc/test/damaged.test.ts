import { isDataxError } from '@datax/core/plugin';
import { blockCodec } from '@datax/format-common';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { message } from '../src/write/message.js';
import { stored } from '../src/write/out-stream.js';
import { readOrc, writeOrc } from './files.js';
import { asCells, SAMPLE_TYPE, sampleRows } from './sample.js';

const GIGABYTES = 2_000_000_000;
const [INT, STRING, LIST, STRUCT] = [3, 7, 10, 12];
const [DATA, LENGTH, DICTIONARY] = [1, 2, 3];
/** One value of two billion. */
const HUGE_RUN = Buffer.from('760077359400', 'hex');
const ONE_ZERO = Buffer.from('400000', 'hex');

/** A file of one row and one column, whose parts can be replaced. */
function handMade({
  types = [{ 1: INT }],
  streams = [[DATA, ONE_ZERO]],
  encoding = { 1: 2 },
  stripe,
  footer,
  postscript,
} = {}) {
  const allTypes = [{ 1: STRUCT, 2: [1], 3: 'value' }, ...types];
  const data = Buffer.concat(streams.map(([, bytes]) => bytes));
  const stripeFooter = message({
    1: streams.map(([kind, bytes, claimed]) => message({ 1: kind, 2: 1, 3: claimed ?? bytes.length })),
    2: allTypes.map(() => message(encoding)),
  });
  const stripeInfo = message({ 1: 3, 3: data.length, 4: stripeFooter.length, 5: 1, ...stripe });
  const fileFooter = message({ 3: stripeInfo, 4: allTypes.map(message), ...footer });
  const end = message({ 1: fileFooter.length, 8000: 'ORC', ...postscript });
  return Buffer.concat([Buffer.from('ORC'), data, stripeFooter, fileFooter, end, Buffer.of(end.length)]);
}

test('the file that the next cases damage is sound, also without the closing signature that Hive 0.11 lacks', async () => {
  expect((await readOrc(handMade())).rows).toEqual([['0']]);
  expect((await readOrc(handMade({ postscript: { 8000: undefined } }))).rows).toEqual([['0']]);
});

test.each([
  [`footer claims ${GIGABYTES} bytes`, { postscript: { 1: GIGABYTES } }],
  ['block size is above the limit', { postscript: { 2: 1, 3: GIGABYTES } }],
  ['compression 9, which is not supported', { postscript: { 2: 9 } }],
  ['stripe runs past the end', { stripe: { 3: GIGABYTES } }],
  ['stripe claims 1000000000000 rows', { stripe: { 5: 1e12 } }],
  ['fewer values than its stripe has rows', { stripe: { 5: GIGABYTES } }],
  ['claims 2 rows, but its stripes hold 1', { footer: { 6: 2 } }],
  ['encrypted columns', { footer: { 10: message({}) } }],
  [`streams of a stripe claim ${GIGABYTES} bytes`, { streams: [[DATA, ONE_ZERO, GIGABYTES]] }],
  ['a value is above the limit', { types: [{ 1: STRING }], streams: [[LENGTH, HUGE_RUN]] }],
  ['a list or map is above the limit', { types: [{ 1: LIST, 2: [2] }, { 1: STRUCT }], streams: [[LENGTH, HUGE_RUN]] }],
  [`claims ${GIGABYTES} entries`, { types: [{ 1: STRING }], encoding: { 1: 3, 2: GIGABYTES } }],
  [
    'past the end of its dictionary',
    {
      types: [{ 1: STRING }],
      encoding: { 1: 3, 2: 1 },
      streams: [
        [LENGTH, HUGE_RUN],
        [DICTIONARY, ONE_ZERO],
      ],
    },
  ],
  [
    'missing from its dictionary',
    {
      types: [{ 1: STRING }],
      encoding: { 1: 3, 2: 1 },
      streams: [
        [LENGTH, ONE_ZERO],
        [DATA, HUGE_RUN],
      ],
    },
  ],
  ['do not form a tree', { types: [{ 1: LIST, 2: [1] }] }],
  ['nest deeper than the limit', { types: Array.from({ length: 5000 }, (_, at) => ({ 1: LIST, 2: [at + 2] })) }],
  ['ORC type 40, which is not supported', { types: [{ 1: 40 }] }],
])('refused: %s', async (text, damage) => {
  await expect(readOrc(handMade(damage))).rejects.toMatchObject({
    kind: 'job',
    message: expect.stringContaining(text),
  });
});

test('a footer that unpacks to gigabytes is refused', async () => {
  const block = stored(Buffer.alloc(128 * 1024), await blockCodec('deflate'));
  const footer = Buffer.concat(Array(20_000).fill(block));
  const end = message({ 1: footer.length, 2: 1, 8000: 'ORC' });
  const file = Buffer.concat([Buffer.from('ORC'), footer, end, Buffer.of(end.length)]);
  await expect(readOrc(file)).rejects.toThrow('a footer is above the limit of 64 MB');
});

test.each(['', 'OR', 'id,name\n1,ORC\n', 'PAR1....PAR1'])('%j is not an ORC file', async (text) => {
  await expect(readOrc(Buffer.from(text))).rejects.toThrow('not an ORC file');
});

const cells = asCells(sampleRows(40));

test.each(['none', 'zlib'])('a file with %s is refused wherever it is cut', async (compress) => {
  const { bytes } = await writeOrc(SAMPLE_TYPE, cells, { compress });
  for (let size = 3; size < bytes.length; size += size < bytes.length - 300 ? 7 : 1) {
    await expect(readOrc(bytes.subarray(0, size)), `${size} bytes`).rejects.toThrow('corrupt or cut short');
  }
});

// ORC has no checksums, so a changed value cannot always be noticed.
test.each(['none', 'snappy'])(
  'a changed byte in a file with %s gives all its rows or a clear error',
  async (compress) => {
    const { bytes } = await writeOrc(SAMPLE_TYPE, cells, { compress });
    const random = fc.sample(fc.noBias(fc.tuple(fc.nat(bytes.length - 1), fc.integer({ min: 1, max: 255 }))), {
      seed: 4,
      numRuns: 600,
    });
    for (const [at, change] of random) {
      const damaged = Buffer.from(bytes);
      damaged[at] ^= change;
      const outcome = await readOrc(damaged).then(
        ({ rows }) => rows.length,
        (error) => (isDataxError(error) ? cells.length : error),
      );
      expect(outcome, `byte ${at} ^ ${change}`).toBe(cells.length);
    }
  },
);
