import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsonItems, jsonLines, members, parsePath, textAt, utf8Text } from '../src/index.js';

async function* pieces(text: string, size: number) {
  const bytes = Buffer.from(text);
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

async function rowsOf(text: string, more: object = {}, size = 3, split = jsonItems) {
  const rows: string[] = [];
  const scan = { name: 'it', maxRecordBytes: 1 << 20, ...more };
  for await (const some of split(utf8Text(pieces(text, size), 'UTF-8'), scan)) rows.push(...some.map(String));
  return rows;
}

const unit = fc.constantFrom(...'"\\,:[]{}\n a中');
const tricky = fc.string({ unit });
const value = fc.jsonValue({ maxDepth: 3, stringUnit: unit });
const plain = (text: string) => JSON.stringify(JSON.parse(text));

test('the rows at any path come back whole, however the text is cut', async () => {
  const check = async (rows: unknown[], other: unknown, key: string, indent: number, size: number) => {
    const document = { x: other, data: [[other], { y: [other], [key]: rows, z: [other] }], last: { [key]: [1] } };
    const text = `\ufeff${JSON.stringify(document, null, indent)}`;
    const found = await rowsOf(text, { path: ['data', '1', key] }, size);
    expect(found.map(plain)).toEqual(rows.map((row) => JSON.stringify(row)));
  };
  await fc.assert(fc.asyncProperty(fc.array(value), value, tricky, fc.nat(2), fc.integer({ min: 1, max: 40 }), check), {
    seed: 1,
  });
});

test('a document that is cut anywhere is refused', async () => {
  const text = '{"data":[{"a":"]}"},[1],2],"n":3}';
  for (let end = 0; end < text.length; end++)
    await expect(rowsOf(text.slice(0, end), { path: ['data'] })).rejects.toThrow();
});

test('members are those of JSON.parse', () => {
  const check = (object: Record<string, unknown>, indent: number) => {
    const found = [...members(JSON.stringify(object, null, indent))].map(([key, text]) => [key, plain(text)]);
    expect(found).toEqual(Object.entries(object).map(([key, item]) => [key, JSON.stringify(item)]));
  };
  fc.assert(fc.property(fc.dictionary(tricky, value), fc.nat(2), check), { seed: 1 });
});

test.for([
  ['[1,,2]', {}, 'comma'],
  ['[1,]', {}, 'comma'],
  ['[1}', {}, 'not one whole'],
  ['[1] [2]', {}, 'more than one list'],
  ['{"a":1}\n{"a":2}', {}, 'not one whole'],
  ['<html>', {}, 'HTML'],
  ['id,name\n1,a', {}, 'not a JSON object'],
  ['{"data":[1]}', { path: ['date'] }, 'no list or object at date'],
  ['{"data":"[]"}', { path: ['data'] }, 'no list or object'],
  ['{"data":null}', { path: ['data'] }, 'null at data'],
  ['{"a":{"data":[1]}}', { cautious: true }, 'not a list of rows'],
  ['["a long row"]', { maxRecordBytes: 9 }, 'a row is longer than 9'],
  ['{"a":{"a":{"a":', { maxRecordBytes: 9 }, 'longer than 9'],
] as const)('%s is refused', async ([text, scan, problem]) => {
  await expect(rowsOf(text, scan)).rejects.toThrow(problem);
});

test('lines keep their numbers, and a last one that is cut short is refused', async () => {
  expect(await rowsOf('{"a":1}\r\n\nbad\n[2]', {}, 3, jsonLines)).toEqual(['{"a":1}', 'bad', '[2]']);
  await expect(rowsOf('{"a":1}\n{"a":', {}, 3, jsonLines)).rejects.toThrow('cut short');
});

test.for([
  ['$.a.b[1]', '1.10'],
  ['a.b.0', '9007199254740993'],
  ["$['c.d']", 'é"'],
  ['$ref', '{}'],
  ['a.none', undefined],
] as const)('the path %s', ([path, text]) => {
  const json = '{"a":{"b":[9007199254740993, 1.10]},"c.d":"\\u00e9\\"","$ref":{}}';
  expect(textAt(json, parsePath(path, ''))).toBe(text);
});

test.for(['$..a', '$.a[?(@.b)]', '$.a.length()', 'a[*].b', 'a[-1]', '$.*'])('the path %s is refused', (path) => {
  expect(() => parsePath(path, '')).toThrow();
});

test.each([1000, 100_000])('lines keep their numbers past long runs of blank ones, in chunks of %i', async (size) => {
  const text = Buffer.from(`${'\n'.repeat(5000)}1\n${' \r\n\n'.repeat(3000)}2\n\n3`);
  async function* chunks() {
    for (let at = 0; at < text.length; at += size) yield text.subarray(at, at + size);
  }
  const found = [];
  for await (const texts of jsonLines(chunks(), { name: 'f', maxRecordBytes: 100 }))
    found.push(...texts.map((one, at) => `${one} at ${texts.lines?.[at]}`));
  expect(found).toEqual(['1 at 5001', '2 at 11002', '3 at 11004']);
});
