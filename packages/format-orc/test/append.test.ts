import { expect, test } from 'vitest';
import { readFooter } from '../src/read/tail.js';
import { OrcWriter } from '../src/write/writer.js';
import { inputFile, readOrc, schemaOf, settingsOf, writeOrc } from './files.js';

const TYPE = 'struct<i:bigint,d:decimal(30,2),f:double,s:string,t:timestamp,b:boolean,a:array<date>>';
const PARTS = [
  [['5', '1.50', '0.5', 'm', '2024-01-01 00:00:00', '1', '["2024-01-01"]']],
  [['-7', '-3.25', '8', 'z', '1969-01-01 00:00:00.5', '0', '[]'], new Array(7).fill(null)],
  [['9007199254740993', '99999999999999999999.00', '-2', 'a', '2030-01-01 00:00:00', '1', '[null,"1999-01-01"]']],
];

/** Of a file with no compression. */
async function fileStatistics(bytes) {
  const postscript = bytes.length - 1 - bytes.at(-1);
  const length = (await readFooter(inputFile(bytes), postscript, bytes.at(-1))).number(1);
  return (await readFooter(inputFile(bytes), postscript - length, length)).texts(7);
}

test('a joined file has the rows and the statistics of one that was written whole', async () => {
  const chunks = [];
  const writer = new OrcWriter({ write: async (bytes) => chunks.push(bytes) }, schemaOf(TYPE), settingsOf());
  for (const rows of PARTS) {
    const part = await writeOrc(TYPE, rows);
    await writer.append(inputFile(part.bytes), Buffer.from(part.writer.summary()));
  }
  await writer.end();
  const [joined, whole] = [Buffer.concat(chunks), (await writeOrc(TYPE, PARTS.flat())).bytes];
  expect((await readOrc(joined)).rows).toEqual((await readOrc(whole)).rows);
  expect(await fileStatistics(joined)).toEqual(await fileStatistics(whole));
  expect(await fileStatistics(joined)).toHaveLength(9);
});
