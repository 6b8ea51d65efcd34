import type { Column } from '@datax/core/plugin';
import { jsonKind } from '@datax/format-common';
import type { Notation } from '../notations.js';

/** After this many values, a notation that has failed once is no longer tried. */
const TRIAL_VALUES = 1000;
/** And after this many, one that has never matched. Each try costs microseconds, in each of maybe thousands of columns. */
const FIRST_VALUES = 100;
const DOUBLE_DIGITS = 15;
/** The most digits that every database's decimal holds, and the most of a second. */
const DECIMAL_DIGITS = 38;
const SECOND_DIGITS = 6;
const [POINT, MINUS, ZERO, NINE, COLON] = Buffer.from('.-09:');
/** Unlike `1,2`, which may be a list, these can only be numbers. */
const CLEAR_DECIMAL_COMMA = /^(-.*|0),|,0|[^\d,].*,|,.*[^\d,]/;

/** A value, and where it is. */
export interface Example {
  text: string;
  file: string;
  line: number;
}

/** The first example stays, unless only the next has a comma, which says more of how numbers are written. */
const preferComma = (first: Example | undefined, next: Example): Example =>
  first && (first.text.includes(',') || !next.text.includes(',')) ? first : next;

/** How well one notation fits a column, and what type its values then need. */
export class Fit {
  tried = 0;
  matches = 0;
  misfit?: Example;
  /** A value that is not in its canonical text. */
  rewritten?: Example;
  /** A value that its rival reads as another. */
  ambiguous?: Example;
  /** A value that its rival does not read at all. */
  telling?: Example;
  /** Some value is written as a program would print it. */
  hasPlain = false;
  hasClearComma = false;
  private hasWhole = false;
  private hasPaddedFraction = false;
  private wholeDigits = 0;
  private scale = 0;
  private exceedsLong = false;
  private exceedsDouble = false;
  private hasDoubleDigits = false;
  private hasNaN = false;
  private readonly dateTypes = new Set<'date' | 'time' | 'datetime' | 'instant'>();

  constructor(readonly notation: Notation) {}

  /** Counts a value, given in its canonical text. */
  add(data: Buffer, start: number, end: number): void {
    this.tried++;
    this.matches++;
    if (this.notation.kind === 'number') this.addNumber(data, start, end);
    else if (this.notation.kind === 'date') this.addDate(data, start, end);
  }

  /** As in `7` and `1.200`. A program that pads fractions with zeros would have written `7.000`. */
  get seemsGrouped(): boolean {
    return this.hasWhole && this.hasPaddedFraction;
  }

  /** The type that holds every match unchanged, if there is one. */
  type(): Omit<Column, 'name'> | undefined {
    const { scale, wholeDigits, dateTypes } = this;
    if (this.notation.kind === 'boolean') return { type: 'boolean' };
    if (this.notation.kind === 'date') {
      const types = [...dateTypes].filter((type) => type !== 'date' || !dateTypes.has('datetime'));
      if (types.length > 1 || scale > SECOND_DIGITS) return undefined;
      return types[0] === 'date' ? { type: 'date' } : { type: types[0], scale };
    }
    if (scale === 0 && !this.exceedsLong && !this.hasNaN) return { type: 'integer', bits: 64 };
    const digits = wholeDigits + scale;
    const isFloat = this.hasNaN || digits > DECIMAL_DIGITS || (this.hasDoubleDigits && scale > 0);
    if (isFloat && !this.exceedsDouble) return wholeDigits > 0 ? { type: 'float', bits: 64 } : undefined;
    if (this.hasNaN || digits > DECIMAL_DIGITS) return undefined;
    // Rows that are added later may be larger.
    return { type: 'decimal', precision: digits + 4 <= 18 ? 18 : DECIMAL_DIGITS, scale };
  }

  private addNumber(data: Buffer, start: number, end: number): void {
    const first = data[start] === MINUS ? start + 1 : start;
    if (data[first] > NINE) {
      this.hasNaN = true;
      return;
    }
    let point = first;
    while (point < end && data[point] !== POINT) point++;
    if (point < end) this.hasPaddedFraction ||= data[end - 1] === ZERO;
    else this.hasWhole ||= data[first] !== ZERO;
    this.wholeDigits = Math.max(this.wholeDigits, point - first);
    this.scale = Math.max(this.scale, end - point - 1);
    if (end - first <= DOUBLE_DIGITS + +(point < end)) return;
    const text = data.toString('latin1', start, end);
    if (point === end) this.exceedsLong ||= jsonKind(text) === 'decimal';
    else this.hasDoubleDigits ||= !text.endsWith('0');
    this.exceedsDouble ||= jsonKind(point === end ? `${text}.0` : text) === 'decimal';
  }

  private addDate(data: Buffer, start: number, end: number): void {
    const isTime = data[start + 2] === COLON;
    const afterSeconds = start + (isTime ? 8 : 19);
    let at = afterSeconds;
    if (at < end && data[at] === POINT) for (at++; at < end && data[at] > POINT && data[at] <= NINE; ) at++;
    this.scale = Math.max(this.scale, at - afterSeconds - 1);
    this.dateTypes.add(isTime ? 'time' : end < afterSeconds ? 'date' : at < end ? 'instant' : 'datetime');
  }
}

/** What the values of one column have in common. */
export class ColumnValues {
  count = 0;
  /** Some cell is only spaces, or has them around its value. */
  hasPadding = false;
  /** For sheets, whose cells say whether they are text. */
  readonly cells = { text: false, typed: false };
  /** A text cell such as `1.200`. */
  ambiguousCell?: Example;
  readonly fits: Fit[];
  private open: Fit[];

  /** With `toleratesMisfits`, every notation is tried on every value. */
  constructor(
    notations: readonly Notation[],
    private readonly toleratesMisfits = false,
  ) {
    this.fits = notations.map((notation) => new Fit(notation));
    this.open = this.fits;
  }

  /** Whether no value can change the result any more. */
  get isText(): boolean {
    return this.open.length === 0;
  }

  add(data: Buffer, start: number, end: number, file: string, line: number): void {
    const { open } = this;
    let kept = 0;
    while (kept < open.length && open[kept].notation.keeps?.(data, start, end)) kept++;
    if (kept < open.length) this.addText(data.toString('utf8', start, end), file, line);
    else {
      this.count++;
      for (const fit of open) fit.add(data, start, end);
    }
    if (this.count === FIRST_VALUES && !this.toleratesMisfits) this.open = open.filter(({ matches }) => matches > 0);
    if (this.count % TRIAL_VALUES > 0) return;
    const best = Math.max(...open.map(({ matches }) => matches));
    this.open = open.filter(({ misfit, matches }) => (this.toleratesMisfits ? matches === best : !misfit));
  }

  private addText(padded: string, file: string, line: number): void {
    const text = padded.trim();
    this.hasPadding ||= text !== padded || text === '';
    if (text === '') return;
    this.count++;
    const example = { text, file, line };
    const values = this.open.map(({ notation }) => notation.read(text));
    for (const [at, fit] of this.open.entries()) {
      const value = values[at];
      if (value === undefined) {
        fit.tried++;
        fit.misfit ??= example;
        continue;
      }
      fit.add(Buffer.from(value), 0, value.length);
      if (value !== text) fit.rewritten = preferComma(fit.rewritten, example);
      fit.hasPlain ||= /^-?[\d.,]+$/.test(text);
      if (fit.notation.name === 'comma') fit.hasClearComma ||= CLEAR_DECIMAL_COMMA.test(text);
      const rival = values[this.open.findIndex(({ notation }) => notation.name === fit.notation.rival)];
      if (rival === undefined) fit.telling ??= example;
      else if (rival !== value) fit.ambiguous = preferComma(fit.ambiguous, example);
    }
  }
}
