import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Batch } from '../src/plugin/batch/batch.js';
import { ByteWriter } from '../src/plugin/batch/byte-writer.js';
import type { Column } from '../src/plugin/batch/schema.js';
import { castInto } from '../src/plugin/values/casts.js';
import { defaultColumnSettings } from '../src/plugin/values/column-settings.js';
import { unusualRows } from '../src/plugin/values/plain-cells.js';

const number = fc.stringMatching(/^-?(0|[0-9]{1,20})(\.[0-9]{0,14})?$/);
const time = fc.stringMatching(
  /^(0000|1900|2000|2023|2024)-(0[0-9]|02|1[0-3])-(0[01]|2[89]|3[0-2])( (00|19|2[34]):[056][09]:[056][09](\.[0-9]{0,10})?)?$/,
);
const spoilt = fc
  .tuple(fc.oneof(number, time), fc.nat(30), fc.constantFrom('', ...'-+.:/ eT0é'))
  .map(([text, at, put]) => text.slice(0, at) + put + text.slice(at + 1));

function batchOf(texts: string[]): Batch {
  let end = 0;
  const bounds = texts.flatMap((text) => {
    const start = end;
    end += Buffer.byteLength(text);
    return [start, end];
  });
  return new Batch([{ name: 'a', type: 'string' }], texts.length, Buffer.from(texts.join('')), Int32Array.from(bounds));
}

const texts = fc.sample(fc.oneof(number, time, spoilt), { seed: 5, numRuns: 20_000 });
const batch = batchOf(texts);

test.each<[Column['type'], Omit<Column, 'name'>]>([
  ['string', { type: 'integer' }],
  ['string', { type: 'decimal' }],
  ['string', { type: 'decimal', scale: 2 }],
  ['string', { type: 'float', bits: 32 }],
  ['string', { type: 'float', scale: 3 }],
  ['string', { type: 'date' }],
  ['string', { type: 'datetime' }],
  ['string', { type: 'datetime', scale: 0 }],
  ['decimal', { type: 'decimal', scale: 0 }],
  ['decimal', { type: 'float' }],
  ['instant', { type: 'instant', scale: 3 }],
])('from %s to %j, WebAssembly skips only cells that the cast keeps', (type, to) => {
  const { keeps } = castInto({ name: 'a', type }, { name: 'a', ...to }, defaultColumnSettings) ?? {};
  const next = unusualRows(batch, 0, keeps);
  const skipped = [...texts.keys()].filter((row) => next?.(row) !== row);
  expect(skipped.length).toBeGreaterThan(100);
  const changed = skipped.filter((row) => !keeps?.(batch.data, batch.bounds[row * 2], batch.bounds[row * 2 + 1]));
  expect(changed.map((row) => texts[row])).toEqual([]);
});

test.each<[Column['type'], Column['type']]>([
  ['string', 'date'],
  ['string', 'datetime'],
  ['date', 'datetime'],
  ['datetime', 'date'],
])('from %s to %s, the quick way past midnight gives what the parser does, and loses nothing', (from, to) => {
  const cast = castInto({ name: 'a', type: from }, { name: 'a', type: to }, defaultColumnSettings);
  let taken = 0;
  for (const text of [...texts, ...texts.map((one) => `${one.slice(0, 10)} 00:00:00`)]) {
    const [out, data] = [new ByteWriter(32), Buffer.from(text)];
    if (!cast?.convert.into?.(out, data, 0, data.length)) continue;
    expect([cast.convert(data, 0, data.length), !!cast.rounds?.(data, 0, data.length)]).toEqual([
      `${out.view()}`,
      false,
    ]);
    taken++;
  }
  expect(taken).toBeGreaterThan(100);
});
