// What a column that is narrower than its source does to a value.
import { type Column, isTemporal } from '../batch/schema.js';
import { floatRounds, plainDecimal, roundDecimal } from '../number-text.js';
import { type CellCast, keepsNumbers, type PlainForm, shownText, textCast, withForm } from './cell-cast.js';
import type { ColumnSettings } from './column-settings.js';

const ZERO = 0x30;
const NINE = 0x39;
const POINT = 0x2e;
/** A number of so many digits reads back the same from a float of each width. */
const SAFE_DIGITS = { 32: 6, 64: 15 };

const PLAIN_FORMS: Partial<Record<Column['type'], PlainForm>> = {
  decimal: { kind: 'number', scale: 32 },
  float: { kind: 'number', scale: 32 },
  datetime: { kind: 'datetime', scale: 9 },
  instant: { kind: 'datetime', scale: 9 },
};

/** The values that a column cannot hold whole. */
interface Limit {
  /** A quick test, which may say no of a value that fits. */
  fits(data: Buffer, start: number, end: number): boolean;
  changes(text: string): boolean;
  /** The part of a plain form that surely fits. */
  narrows?(form: PlainForm): PlainForm;
}

/** Marks the cells that `cast` rounds, to be counted. Where the run allows no rounding, they fail instead. */
export function withRounding(
  cast: CellCast,
  rounds: Required<CellCast>['rounds'],
  settings: ColumnSettings,
  change = 'rounded',
): CellCast {
  if (settings.allowRounding !== false) return { ...cast, rounds };
  const convert: CellCast['convert'] = (data, start, end) => {
    if (!rounds(data, start, end)) return cast.convert(data, start, end);
    const value = shownText(data.toString('utf8', start, end));
    return { reason: `${value} would be ${change}. Give the column a type that holds it, or pass --allow-rounding` };
  };
  convert.into = cast.convert.into;
  return { ...cast, rounds, convert };
}

/** Whether a number has a digit other than 0 past `scale` decimal places. */
export function exceedsScale(text: string, scale: number): boolean {
  const [whole, fraction = ''] = (plainDecimal(text) ?? '').split('.');
  return /[1-9]/.test(scale < 0 ? whole.slice(scale) + fraction : fraction.slice(scale));
}

/** Whether the digits that end the cell are a whole number, or a fraction of at most `scale`. */
function endsWithin(data: Buffer, start: number, end: number, scale: number, before: number): boolean {
  let at = end - 1;
  while (at >= start && data[at] >= ZERO && data[at] <= NINE) at--;
  if (at < start || (at === start && data[at] !== POINT)) return true;
  return data[at] === POINT ? end - at - 1 <= scale : data[at] === before;
}

const toScale =
  (scale: number): Limit['narrows'] =>
  (form) => ({ ...form, scale: Math.min(scale, form.scale) });

const decimalLimit = (scale: number): Limit => ({
  fits: (data, start, end) => scale >= 0 && endsWithin(data, start, end, scale, -1),
  changes: (text) => exceedsScale(text, scale),
  narrows: scale >= 0 ? toScale(scale) : undefined,
});

const secondsLimit = (scale: number): Limit => ({
  fits: (data, start, end) => endsWithin(data, start, end, scale, 0x3a),
  changes: (text) => /[1-9]/.test(/\.(\d+)/.exec(text)?.[1].slice(scale) ?? ''),
  narrows: toScale(scale),
});

/** For an array, an interval and the like, whose numbers are each rounded. */
const fractionsLimit = (scale: number): Limit => ({
  fits: (data, start, end) => !data.subarray(start, end).includes(POINT),
  changes: (text) => (text.match(/\.\d+/g) ?? []).some((fraction) => /[1-9]/.test(fraction.slice(1 + scale))),
});

function floatLimit(bits: 32 | 64): Limit {
  return {
    narrows: (form) => ({ ...form, bytes: SAFE_DIGITS[bits] }),
    fits(data, start, end) {
      if (end - start > SAFE_DIGITS[bits]) {
        // Most long numbers are doubles that some program printed.
        const text = bits === 64 && data.toString('latin1', start, end);
        return text === `${Number(text)}`;
      }
      for (let at = start; at < end; at++) if (data[at] > NINE) return false;
      return true;
    },
    changes: (text) => floatRounds(text, bits),
  };
}

/** `ACTIVE` is stored as `active`. What is like no member is for the target to refuse. */
function spellingLimit(members: readonly string[]): Limit {
  const exact = new Set(members);
  const { compare } = new Intl.Collator('en', { sensitivity: 'base' });
  return {
    fits: (data, start, end) => exact.has(data.toString('utf8', start, end)),
    changes: (text) => !exact.has(text) && members.some((member) => compare(member, text.trimEnd()) === 0),
  };
}

const JSON_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** Integers of 64 bits are kept as they are, and other numbers as doubles. */
function jsonLimit(): Limit {
  const { changes } = floatLimit(64);
  const isKept = (token: string): boolean =>
    token[0] === '"' || (/^-?\d{1,20}$/.test(token) && BigInt(token) >= -(2n ** 63n) && BigInt(token) < 2n ** 64n);
  return {
    fits(data, start, end) {
      for (let at = start, run = 0; at < end; at++) {
        run = data[at] >= POINT && data[at] <= NINE ? run + 1 : 0;
        if (run > SAFE_DIGITS[64]) return false;
      }
      return true;
    },
    changes: (text) => (text.match(JSON_TOKEN) ?? []).some((token) => !isKept(token) && changes(token)),
  };
}

function sourceScale({ type, scale }: Column, to: Column): number {
  if (type === 'integer') return isTemporal(to.type) ? 3 : 0;
  if (type === 'boolean' || type === 'date') return 0;
  return scale ?? Infinity;
}

function sourceDigits({ type, bits, precision }: Column): number {
  if (type === 'boolean') return 1;
  if (type === 'integer' && bits) return `${2n ** BigInt(bits)}`.length;
  return type === 'decimal' ? (precision ?? Infinity) : Infinity;
}

/** None, unless `to` is narrower than `from`. */
function limitsBetween(source: Column, to: Column): Limit[] {
  const from = source.unchecked ? { name: source.name, type: source.type } : source;
  const limits: Limit[] = [];
  if (to.scale !== undefined && sourceScale(from, to) > to.scale) {
    if (to.type === 'decimal' || to.type === 'float') limits.push(decimalLimit(to.scale));
    else if (isTemporal(to.type)) limits.push(secondsLimit(to.scale));
    else if (to.type === 'string' && to.native) limits.push(fractionsLimit(to.scale));
  }
  if (to.type === 'float') {
    const bits = to.bits === 32 ? 32 : 64;
    if (from.type === 'float' ? (from.bits ?? 64) > bits : sourceDigits(from) > SAFE_DIGITS[bits]) {
      limits.push(floatLimit(bits));
    }
  }
  if (to.members) limits.push(spellingLimit(to.members));
  if (to.type === 'json' && to.bits && !(from.type === 'json' && from.bits)) limits.push(jsonLimit());
  return limits;
}

/** As SQL rounds: a half goes away from zero, but that of a float goes to the even number. */
export function nearestInteger(from: Column, settings: ColumnSettings): CellCast {
  const cast: CellCast = {
    ...textCast('a number', (text) => {
      const plain = plainDecimal(text);
      if (plain === undefined) return undefined;
      const staysEven = from.type === 'float' && /[02468]\.50*$/.test(plain);
      return staysEven ? plainDecimal(plain.split('.')[0]) : roundDecimal(plain, 0);
    }),
    keeps: keepsNumbers(false),
  };
  return withRounding(cast, (data, start, end) => exceedsScale(data.toString('latin1', start, end), 0), settings);
}

/** A cell is converted to be judged, and again to be stored. Parsing a date twice would double its cost. */
function remembering(convert: CellCast['convert']): CellCast['convert'] {
  let [lastData, lastStart, lastEnd]: [Buffer | undefined, number, number] = [undefined, 0, 0];
  let result: ReturnType<CellCast['convert']> = null;
  return (data, start, end) => {
    if (data !== lastData || start !== lastStart || end !== lastEnd) result = convert(data, start, end);
    lastData = data;
    lastStart = start;
    lastEnd = end;
    return result;
  };
}

/** Bytes that are too few for their column come back with zeros at their end. */
function withFilling(cast: CellCast | undefined, length: number, settings: ColumnSettings): CellCast {
  const convert = remembering(cast?.convert ?? ((data, start, end) => data.subarray(start, end)));
  const isShort = (data: Buffer, start: number, end: number): boolean => {
    const bytes = convert(data, start, end);
    return (typeof bytes === 'string' || bytes instanceof Uint8Array) && Buffer.byteLength(bytes) < length;
  };
  const keeps: CellCast['keeps'] = cast ? undefined : (_data, start, end) => end - start >= length;
  return withRounding({ ...cast, keeps, convert }, isShort, settings, 'filled up with zeros');
}

/**
 * Adds to `cast` the knowledge of which cells have more digits than `to` holds. It leaves the digits there, since each
 * target has its own way to round them off.
 */
export function withLimits(
  cast: CellCast | undefined,
  from: Column,
  to: Column,
  settings: ColumnSettings,
): CellCast | undefined {
  const isFilled = to.fixed && to.native && (from.unchecked || !from.fixed || from.length !== to.length);
  if (isFilled && to.length) return withFilling(cast, to.length, settings);
  const limits = limitsBetween(from, to);
  if (limits.length === 0) return cast;
  const [{ fits: first }, { fits: second } = { fits: undefined }] = limits;
  const fits: Limit['fits'] = second
    ? (data, start, end) => first(data, start, end) && second(data, start, end)
    : first;
  const castKeeps = cast?.keeps;
  const keeps: CellCast['keeps'] = cast
    ? castKeeps && ((data, start, end) => castKeeps(data, start, end) && fits(data, start, end))
    : fits;
  const plain = cast ? castKeeps?.form : PLAIN_FORMS[to.type];
  const form = limits.reduce((wider, { narrows }) => wider && narrows?.(wider), plain);
  const limited: CellCast = {
    ...cast,
    keeps: keeps && withForm(keeps, form),
    convert: remembering(cast?.convert ?? ((data, start, end) => data.toString('utf8', start, end))),
  };
  const rounds = (data: Buffer, start: number, end: number): boolean => {
    if (cast?.rounds?.(data, start, end)) return true;
    // Numbers, and text in a pattern, show their fraction only once they are cast.
    const isLegible = !isTemporal(to.type) || isTemporal(from.type);
    if (isLegible && fits(data, start, end)) return false;
    const text = limited.convert(data, start, end);
    return typeof text === 'string' && limits.some(({ changes }) => changes(text));
  };
  return withRounding(limited, rounds, settings);
}
