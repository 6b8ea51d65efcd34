import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { datePattern } from '../src/plugin/values/date-pattern.js';
import {
  formatWallTime,
  fromSeconds,
  isCanonicalDate,
  parseWallTime,
  toSeconds,
} from '../src/plugin/values/wall-time.js';
import { zoneOf } from '../src/plugin/values/zone.js';

const seeded = { seed: 20_240_131, numRuns: 1000 };
const secondsOf = (text: string) => Date.parse(`${text}Z`) / 1000;
const between = (first: string, last: string) => fc.integer({ min: secondsOf(first), max: secondsOf(last) });
const anySecond = between('0001-01-01T00:00:00', '9999-12-31T23:59:59');
const isoText = (second: number) => new Date(second * 1000).toISOString().slice(0, 19).replace('T', ' ');

describe('the calendar', () => {
  test("it agrees with JavaScript's, both ways", () => {
    const property = fc.property(anySecond, (second) => {
      expect(formatWallTime(fromSeconds(second, ''), 'datetime')).toBe(isoText(second));
      const parsed = parseWallTime(isoText(second));
      expect(parsed && toSeconds(parsed)).toBe(second);
    });
    fc.assert(property, seeded);
  });

  test("a year may have seven digits, as PostgreSQL's last has", () => {
    expect(formatWallTime(fromSeconds(toSeconds(parseWallTime('5874897-12-31')), ''), 'date')).toBe('5874897-12-31');
    expect(parseWallTime('5874898-01-01')).toBeUndefined();
  });

  test('there is no year between 1 BC and 1', () => {
    expect(formatWallTime(fromSeconds(secondsOf('0001-01-01T00:00:00') - 1, ''), 'date')).toBe('0001-12-31 BC');
    expect(parseWallTime('0044-03-15 BC')?.year).toBe(-43);
  });

  test('the quick test for canonical text agrees with the parser, on text with one character changed', () => {
    const property = fc.property(anySecond, fc.nat(21), fc.constantFrom(...'01239-: .x'), (second, at, character) => {
      const whole = `${isoText(second)}.25`;
      const text = whole.slice(0, at) + character + whole.slice(at + 1);
      const parsed = parseWallTime(text);
      const canonical = parsed !== undefined && formatWallTime(parsed, 'datetime') === text;
      expect(isCanonicalDate(Buffer.from(text), 0, text.length, true), text).toBe(canonical);
    });
    fc.assert(property, seeded);
  });
});

describe('date patterns', () => {
  test.each([
    'yyyyMMddHHmmssSSS',
    "yyyy-MM-dd'T'kk:mm:ss.SSS",
    'EEE, d MMMM yyyy h:m:s.SSS a',
    "yyyy.D 'o''clock' K a mm ss SSS",
  ])('%s reads what it prints', (text) => {
    const pattern = datePattern(text);
    const property = fc.property(anySecond, (second) => {
      const time = fromSeconds(second, '012');
      expect(pattern.parse(pattern.format(time))).toMatchObject(time);
    });
    fc.assert(property, { ...seeded, numRuns: 200 });
  });

  test('names, clock hours and offsets are printed as Java prints them', () => {
    const time = { ...fromSeconds(secondsOf('2024-02-29T00:05:09'), '1'), offset: -12_600 };
    expect(datePattern('EEE MMM d yy D hh kk a SSS XXX Z').format(time)).toBe(
      'Thu Feb 29 24 60 12 24 AM 100 -03:30 -0330',
    );
  });

  test.each(['2023-02-29', '2024-13-01', '2024-01-01x', '24-01-01', ''])('"%s" is not a date', (text) => {
    expect(datePattern('yyyy-MM-dd').parse(text)).toBeUndefined();
  });

  test.each(['yyyy-MM-ddTHH', "yyyy'", '--'])('%s is not a pattern', (pattern) => {
    expect(() => datePattern(pattern)).toThrow(`the date pattern "${pattern}"`);
  });
});

describe('zones', () => {
  test.each(['Asia/Shanghai', 'America/Chicago', 'Australia/Lord_Howe'])('%s agrees with Intl', (timeZone) => {
    const zone = zoneOf(timeZone);
    const clock = new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
    const property = fc.property(between('1890-01-01T00:00:00', '2040-01-01T00:00:00'), (second) => {
      const wall = second + zone.offsetAt(second);
      expect(isoText(wall)).toBe(clock.format(second * 1000));
      expect(clock.format(zone.instantOf(wall) * 1000)).toBe(isoText(wall));
    });
    fc.assert(property, seeded);
  });

  test('a repeated hour is its later one, and a skipped hour moves on', () => {
    const instantOf = (wall: string) => isoText(zoneOf('America/Chicago').instantOf(secondsOf(wall)));
    expect(instantOf('2024-11-03T01:30:00')).toBe('2024-11-03 07:30:00');
    expect(instantOf('2024-03-10T02:30:00')).toBe('2024-03-10 08:30:00');
  });

  test('offsets have the sign that Java gives them', () => {
    const hours = ['GMT+8', '-03:30', 'UTC', 'EST'].map((name) => Number(zoneOf(name).fixedOffset) / 3600);
    expect(hours).toEqual([8, -3.5, 0, -5]);
    expect(() => zoneOf('Mars/Olympus')).toThrow('"Mars/Olympus" is not a time zone');
  });

  test('a zone may be given by its changes', () => {
    const zone = zoneOf({ offset: 0, changes: [[1000, 3600]] });
    expect([zone.offsetAt(999), zone.offsetAt(1000), zone.fixedOffset]).toEqual([0, 3600, undefined]);
  });
});
