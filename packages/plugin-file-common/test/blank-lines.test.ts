import { BlankLines, JsonLinesParser, padded } from '@datax/format-common';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DelimitedParser } from '../src/text/delimited-parser.js';

const blank = fc.array(fc.constantFrom('\n', '\r\n', '\r', ' \n', '\t\r\n', '||'), { minLength: 1, maxLength: 4 });
const run = fc.tuple(blank, fc.nat(900)).map(([ends, count]) => ends.join('').repeat(count));
const texts = fc.array(fc.oneof(run, fc.constantFrom('{"a":1}\n', '\n', '|', '#\n')), { maxLength: 5 });
const parsers = fc.constantFrom(
  () => new JsonLinesParser(),
  ...[{}, { trim: true, comment: '#' }, { recordDelimiter: '||' }].map(
    (more) => () => new DelimitedParser({ delimiter: ',', backslashes: false, trim: false, skipBlank: true, ...more }),
  ),
);

test('skipping runs of blank lines changes no record, line number or count', () => {
  const { after } = BlankLines.prototype;
  let skipped = 0;
  const property = fc.property(texts, parsers, fc.boolean(), (parts, create, final) => {
    const [quick, plain] = [true, false].map((skips) => {
      BlankLines.prototype.after = function (start, next) {
        const more = skips ? after.call(this, start, next) : undefined;
        skipped += more?.lines ?? 0;
        return more;
      };
      const [text, parser] = [Buffer.from(parts.join('')), create()];
      try {
        const { odd, consumed } = parser.parse(padded([text], text.length), text.length, final);
        return JSON.stringify([odd, consumed, parser.line, 'blankLines' in parser && parser.blankLines]);
      } catch (error) {
        return `${error}`;
      }
    });
    expect(quick).toBe(plain);
  });
  fc.assert(property, { seed: 7, numRuns: 400 });
  BlankLines.prototype.after = after;
  expect(skipped).toBeGreaterThan(10_000);
});
