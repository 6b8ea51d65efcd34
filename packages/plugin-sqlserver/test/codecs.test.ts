// Values go through the driver's own parser and encoder. No server takes part.
import { createRequire } from 'node:module';
import { BatchBuilder, castBatch, defaultColumnSettings, epochDay, type InputValue } from '@datax/core/plugin';
import { Connection } from 'tedious';
import { describe, expect, test } from 'vitest';
import { cellOf, type DriverValue } from '../src/cells.js';
import type { ServerColumn } from '../src/columns.js';
import { readNumbersExactly } from '../src/exact-numbers.js';
import { declareStage, stagedRows } from '../src/loader.js';
import { screenOf } from '../src/screen.js';
import { bytes, column, columnsToken, decimalValue, int, newTask, rowToken, withLength } from './support.js';

const StreamParser = createRequire(import.meta.url)('tedious/lib/token/stream-parser.js');
const unconnected = () => new Connection({ server: '127.0.0.1', options: { port: 1 } });

async function parse(data: Buffer, exact = true): Promise<DriverValue[][]> {
  const { options } = unconnected().config;
  if (exact) readNumbersExactly(options);
  const pieces = [];
  for (let at = 0; at < data.length; at += 7) pieces.push(data.subarray(at, at + 7));
  const rows = [];
  for await (const token of StreamParser.parseTokens(pieces, {}, options)) {
    if (token.name === 'ROW') rows.push(token.columns.map(({ value }: { value: DriverValue }) => value));
  }
  return rows;
}

const read = async (type: Buffer, value: Buffer, as: ServerColumn) =>
  cellOf((await parse(bytes(columnsToken(type), rowToken(value))))[0][0], as);

const money = (units: bigint) => bytes(int(4, units >> 32n), int(4, units));
const day = (year: number, month: number, date: number) => int(3, epochDay(year, month, date) - epochDay(1, 1, 1));
const variant = (...parts: Array<number | Buffer>) => bytes(int(4, bytes(...parts).length), ...parts);
const VARIANT = bytes(0x62, int(4, 8016));
const seven = { scale: 7 };

describe('reading', () => {
  test.each<[string | null, Buffer, Buffer, ServerColumn]>([
    [
      '1234567890123456789012345678.0123456789',
      bytes(0x6a, 17, 38, 10),
      decimalValue(12345678901234567890123456780123456789n),
      column('decimal'),
    ],
    [`-${'9'.repeat(38)}`, bytes(0x6c, 17, 38, 0), decimalValue(1n - 10n ** 38n), column('numeric')],
    ['-0.01', bytes(0x6a, 5, 9, 2), decimalValue(-1n, 4), column('decimal')],
    [null, bytes(0x6a, 5, 9, 2), bytes(0), column('decimal')],
    ['922337203685477.5807', bytes(0x3c), money(2n ** 63n - 1n), column('money')],
    ['-922337203685477.5808', bytes(0x6e, 8), withLength(money(-(2n ** 63n))), column('money')],
    ['-0.0001', bytes(0x6e, 8), withLength(money(-1n)), column('money')],
    ['-214748.3648', bytes(0x7a), int(4, -(2 ** 31)), column('smallmoney')],
    ['-9223372036854775808', bytes(0x7f), int(8, -(2n ** 63n)), column('bigint')],
    ['0.1', bytes(0x3b), Buffer.from('cdcccc3d', 'hex'), column('real')],
    [null, bytes(0x68, 1), bytes(0), column('bit')],
    ['0001-01-01', bytes(0x28), withLength(day(1, 1, 1)), column('date')],
    ['23:59:59.9999999', bytes(0x29, 7), withLength(int(5, 863999999999)), column('time', seven)],
    ['00:00:01', bytes(0x29, 0), withLength(int(3, 1)), column('time')],
    [
      '9999-12-31 00:00:00.0000001',
      bytes(0x2a, 7),
      withLength(int(5, 1), day(9999, 12, 31)),
      column('datetime2', seven),
    ],
    [
      '1582-10-10 00:00:00.0000003',
      bytes(0x2b, 7),
      withLength(int(5, 3), day(1582, 10, 10), int(2, 480)),
      column('datetimeoffset', seven),
    ],
    ['1753-01-01 00:00:00.997', bytes(0x3d), bytes(int(4, -53690), int(4, 299)), column('datetime')],
    ['1900-01-02 00:01:00', bytes(0x3a), bytes(int(2, 1), int(2, 1)), column('smalldatetime')],
    [
      '03020100-0504-0706-0809-0A0B0C0D0E0F',
      bytes(0x24, 16),
      withLength(...Array(16).keys()),
      column('uniqueidentifier'),
    ],
    [
      '123456789012345678.91',
      VARIANT,
      variant(0x6c, 2, 20, 2, decimalValue(12345678901234567891n).subarray(1)),
      column('sql_variant'),
    ],
    ['922337203685477.5807', VARIANT, variant(0x3c, 0, money(2n ** 63n - 1n)), column('sql_variant')],
  ])('%s', async (cell, type, value, as) => expect(await read(type, value, as)).toBe(cell));

  test('any decimal and any time keep all their digits', async () => {
    let seed = 7;
    const next = (below: number) => {
      seed = (seed * 48271) % 2147483647;
      return seed % below;
    };
    for (let round = 0; round < 200; round++) {
      const digits = Array.from({ length: 38 }, (_, at) => (at === 0 ? 1 + next(9) : next(10))).join('');
      const scale = 1 + next(37);
      expect(await read(bytes(0x6a, 17, 38, scale), decimalValue(-BigInt(digits)), column('decimal'))).toBe(
        `-${digits.slice(0, -scale)}.${digits.slice(-scale)}`,
      );
      const time = withLength(int(5, 86_399e7 + Number(digits.slice(1, 8))), day(2024, 2, 29));
      expect(await read(bytes(0x2a, 7), time, column('datetime2', seven))).toBe(
        `2024-02-29 23:59:59.${digits.slice(1, 8)}`,
      );
    }
  });

  test("another program's connections still get numbers", async () => {
    const reply = bytes(columnsToken(bytes(0x6a, 5, 9, 2)), rowToken(decimalValue(150n, 4)));
    expect(await parse(reply, false)).toEqual([[1.5]]);
  });
});

describe('writing', () => {
  async function write(to: ServerColumn, cell: InputValue, allowRounding = true) {
    const builder = new BatchBuilder([to]);
    builder.addRow([cell]);
    const { task, seen } = newTask();
    const batch = castBatch(builder.take(), [to], [screenOf(to, { ...defaultColumnSettings, allowRounding })], task);
    if (seen.rejected.length > 0) return { reason: seen.rejected[0] };
    // A bulk load is made of the same tokens as a result.
    const load = unconnected().newBulkLoad('t', () => {});
    declareStage(load, [to]);
    load.rowToPacketTransform.end(stagedRows([batch], [to])[0]);
    const [[, sent]] = await parse(Buffer.concat(await load.rowToPacketTransform.toArray()));
    return { sent, rounded: seen.rounded };
  }
  const wide = column('decimal', { precision: 38, scale: 10 });
  const [short, long] = [column('nvarchar', { bytes: 4 }), column('nvarchar', { bytes: -1 })];

  test.each<[InputValue, DriverValue, ServerColumn]>([
    ['-1234567890123456789012345678.0123456789', '-1234567890123456789012345678.0123456789', wide],
    [`0.${'6'.repeat(60)}`, '0.6666666667', wide],
    ['922337203685477.5807', '922337203685477.5807', column('money')],
    ['0.30000000000000004', 0.30000000000000004, column('float')],
    ['7.038531e-26', 7.038530691851209e-26, column('real')],
    ['2024-02-29 23:59:59.1234567', '2024-02-29 23:59:59.1234567', column('datetime2', seven)],
    ['2024-12-31 23:59:59.99999995', '2025-01-01 00:00:00.0000000', column('datetimeoffset', seven)],
    ['000102030405060708090a0b0c0d0e0f', '00010203-0405-0607-0809-0a0b0c0d0e0f', column('uniqueidentifier')],
    ['😀', '😀', short],
    ['', '', long],
    [null, null, long],
    ["\ufeff'\0\\\n中".repeat(900), "\ufeff'\0\\\n中".repeat(900), long],
    [Buffer.of(0, 255), Buffer.of(0, 255), column('image')],
  ])('value %#', async (cell, sent, to) => expect(await write(to, cell)).toEqual({ sent, rounded: 0 }));

  test.each([
    ['23:59:59.999', '1998-01-02 00:00:00.000'],
    ['23:59:59.995', '1998-01-01 23:59:59.997'],
    ['23:59:59.998', '1998-01-01 23:59:59.997'],
    ['23:59:59.992', '1998-01-01 23:59:59.993'],
    ['23:59:59.991', '1998-01-01 23:59:59.990'],
  ])('datetime rounds %s as its manual says, and that is counted or refused', async (time, sent) => {
    expect(await write(column('datetime'), `1998-01-01 ${time}`)).toEqual({ sent, rounded: 1 });
    expect((await write(column('datetime'), `1998-01-01 ${time}`, false)).reason).toContain('--allow-rounding');
    expect(await write(column('datetime'), sent, false)).toEqual({ sent, rounded: 0 });
  });

  test('smalldatetime has no seconds', async () => {
    expect(await write(column('smalldatetime'), '2024-01-01 00:00:30')).toEqual({
      sent: '2024-01-01 00:01:00',
      rounded: 1,
    });
  });

  test.each<[InputValue, ServerColumn, string]>([
    ['ab ', short, 'too long'],
    ['a😀', short, 'too long'],
    [Buffer.of(1, 0), column('varbinary', { bytes: 1 }), 'too long'],
    [Buffer.of(0xff), long, 'not valid UTF-8'],
    ['NaN', column('float'), 'float'],
    ['5e-324', column('float'), 'float'],
    ['1e39', column('real'), 'real'],
    ['9'.repeat(60), column('bigint'), 'bigint'],
    ['00010203-0405-0607-0809-0a0b0c0d0e0f0', column('uniqueidentifier'), 'uniqueidentifier'],
    ['23:59:59.6', column('time'), 'time(0)'],
    ['-838:59:59', column('time'), 'time(0)'],
    ['infinity', column('datetime2'), 'datetime2(0)'],
  ])('%s is rejected', async (cell, to, reason) => expect((await write(to, cell)).reason).toContain(reason));
});
