import { BlankLines } from '../text/blank-lines.js';
import {
  BACKSLASH,
  CR,
  grown,
  LF,
  matchesAt,
  type OddRecord,
  type RecordParser,
  type Records,
  TextFault,
} from '../text/records.js';
import { unescapeField } from '../text/unescape.js';
import { MAX_JSON_DEPTH } from './json-cast.js';

const [QUOTE, COMMA, COLON, OPEN_OBJECT, CLOSE_OBJECT, OPEN_ARRAY, CLOSE_ARRAY, MINUS, PLUS, POINT, ZERO] =
  Buffer.from('",:{}[]-+.0');
const NULL = Buffer.from('null');
const WORDS = [NULL, Buffer.from('true'), Buffer.from('false')];
const ESCAPE =
  /^(?:["\\/bfnrt]|u(?![dD][89a-fA-F])[\da-fA-F]{4}|u[dD][89abAB][\da-fA-F]{2}\\u[dD][c-fC-F][\da-fA-F]{2})/;
const INVALID = -1;
export const NOT_AN_OBJECT = 'the line is not one JSON object';

export function skipSpace(data: Buffer, from: number): number {
  let at = from;
  while (data[at] === 0x20 || data[at] === 0x09 || data[at] === CR) at++;
  return at;
}

function afterDigits(data: Buffer, from: number): number {
  let at = from;
  while ((data[at] - ZERO) >>> 0 <= 9) at++;
  return at === from ? INVALID : at;
}

function afterNumber(data: Buffer, from: number): number {
  let at = data[from] === MINUS ? from + 1 : from;
  at = data[at] === ZERO ? at + 1 : afterDigits(data, at);
  if (at >= 0 && data[at] === POINT) at = afterDigits(data, at + 1);
  if (at < 0 || (data[at] | 0x20) !== 0x65) return at;
  return afterDigits(data, at + (data[at + 1] === MINUS || data[at + 1] === PLUS ? 2 : 1));
}

function afterNested(data: Buffer, from: number, line: number): number {
  for (let at = from, depth = 0, inString = false; data[at] !== LF; at++) {
    const byte = data[at];
    if (byte === QUOTE) inString = !inString;
    else if (inString) at += byte === BACKSLASH && data[at + 1] !== LF ? 1 : 0;
    else if (byte === OPEN_OBJECT || byte === OPEN_ARRAY) {
      if (++depth <= MAX_JSON_DEPTH) continue;
      throw new TextFault(
        line,
        `a value is nested over ${MAX_JSON_DEPTH} levels deep`,
        'Flatten it, or remove the line.',
      );
    } else if ((byte === CLOSE_OBJECT || byte === CLOSE_ARRAY) && --depth === 0) {
      try {
        JSON.parse(data.toString('utf8', from, at + 1));
        return at + 1;
      } catch {
        break;
      }
    }
  }
  return INVALID;
}

export interface JsonField {
  key: string;
  /** The cell is the value's JSON text, so a string keeps its quotes. */
  asJson: boolean;
  /** `null` is a value too, so only a missing key is NULL. */
  keepsNull?: boolean;
}

/** Finds the values of one object on each line. Numbers keep their digits, and a missing key is NULL. */
export class JsonLinesParser implements RecordParser {
  line = 1;
  private readonly keys: Buffer[];
  private readonly positions: Map<string, number>;
  /** Whether the last string that was scanned held an escape. */
  private hadEscape = false;
  private readonly escaped: number[] = [];
  private members: string[] = [];

  /** Without `fields`, every record is odd, and its cells are its keys and their JSON texts in turn. */
  constructor(
    private readonly fields?: readonly JsonField[],
    private readonly allowsMore = true,
  ) {
    this.keys = (fields ?? []).map(({ key }) => Buffer.from(JSON.stringify(key)));
    this.positions = new Map(fields?.map(({ key }, position) => [key, position]));
  }

  parse(data: Buffer, end: number, final: boolean): Records {
    const cells = this.keys.length * 2;
    const lines: number[] = [];
    const odd: OddRecord[] = [];
    let bounds = new Int32Array(1024);
    let consumed = 0;
    const blanks = new BlankLines(data, end);
    for (; consumed < end; this.line++) {
      const stop = data.indexOf(LF, consumed);
      if (stop >= end && !final) break;
      const start = skipSpace(data, consumed);
      const more = start === stop ? blanks.after(consumed, stop + 1) : undefined;
      consumed = Math.min(end, stop + 1) + (more?.bytes ?? 0);
      this.line += more?.lines ?? 0;
      if (start === stop) continue;
      const base = lines.length * cells;
      if (base + cells > bounds.length) bounds = grown(bounds, base + cells);
      for (let at = base; at < base + cells; at++) bounds[at] = -1;
      const problem = this.readObject(data, start, stop, bounds, base);
      if (problem === NOT_AN_OBJECT && stop >= end) {
        const fix = 'The file may be cut short. JSON Lines has one whole object on each line.';
        throw new TextFault(this.line, 'the last line is not one JSON object', fix);
      }
      if (problem) odd.push({ cells: [data.toString('utf8', start, stop)], line: this.line, problem });
      else if (this.fields) lines.push(this.line);
      else odd.push({ cells: this.members, line: this.line });
    }
    return { data, bounds: bounds.subarray(0, lines.length * cells), lines, odd, consumed };
  }

  /**
   * Reads the line from `start` to the line feed at `stop` into `bounds`, where each cell must be below zero. That of a
   * missing key stays as it is. Returns what is wrong with the line, if anything.
   */
  readObject(data: Buffer, start: number, stop: number, bounds: Int32Array, base: number): string | undefined {
    const { keys, fields, escaped } = this;
    if (data[start] !== OPEN_OBJECT) return NOT_AN_OBJECT;
    if (escaped.length > 0) escaped.length = 0;
    if (!fields) this.members = [];
    let at = skipSpace(data, start + 1);
    for (let expected = 0, more = data[at] !== CLOSE_OBJECT; more; ) {
      let position = expected;
      let key = '';
      // Most files give their keys in the same order on every line.
      if (expected < keys.length && matchesAt(data, at, stop, keys[expected])) at += keys[expected].length;
      else {
        const keyEnd = data[at] === QUOTE ? this.afterString(data, at) : INVALID;
        if (keyEnd < 0) return NOT_AN_OBJECT;
        key = this.hadEscape
          ? JSON.parse(data.toString('utf8', at, keyEnd))
          : data.toString('utf8', at + 1, keyEnd - 1);
        position = this.positions.get(key) ?? -1;
        at = keyEnd;
      }
      at = skipSpace(data, at);
      if (data[at] !== COLON) return NOT_AN_OBJECT;
      const from = skipSpace(data, at + 1);
      at = this.afterValue(data, from, stop);
      if (at < 0) return NOT_AN_OBJECT;

      if (!fields) this.members.push(key, data.toString('utf8', from, at));
      else if (position >= 0) {
        const cell = base + position * 2;
        if (bounds[cell] >= 0) return `the key "${fields[position].key}" comes twice`;
        const quotes = data[from] === QUOTE && !fields[position].asJson ? 1 : 0;
        if (data[from] !== NULL[0] || fields[position].keepsNull) {
          bounds[cell] = from + quotes;
          bounds[cell + 1] = at - quotes;
        } else bounds[cell] = -1;
        if (quotes && this.hadEscape) escaped.push(cell);
        expected = position + 1;
      } else if (!this.allowsMore) return `the key "${key}" is not in the first rows. List the keys under column.`;

      at = skipSpace(data, at);
      more = data[at] === COMMA;
      if (more) at = skipSpace(data, at + 1);
    }
    if (data[at] !== CLOSE_OBJECT || skipSpace(data, at + 1) !== stop) return NOT_AN_OBJECT;
    for (const cell of escaped) bounds[cell + 1] = unescapeField(data, bounds[cell], bounds[cell + 1], -1, true);
    return undefined;
  }

  private afterValue(data: Buffer, from: number, stop: number): number {
    const first = data[from];
    if (first === QUOTE) return this.afterString(data, from);
    if (first === OPEN_OBJECT || first === OPEN_ARRAY) return afterNested(data, from, this.line);
    if (first <= 0x39) return afterNumber(data, from);
    for (const word of WORDS) if (matchesAt(data, from, stop, word)) return from + word.length;
    return INVALID;
  }

  private afterString(data: Buffer, from: number): number {
    this.hadEscape = false;
    for (let at = from + 1; data[at] >= 0x20; at++) {
      if (data[at] === QUOTE) return at + 1;
      if (data[at] !== BACKSLASH) continue;
      const match = ESCAPE.exec(
        data[at + 1] === 0x75 ? data.toString('latin1', at + 1, at + 12) : String.fromCharCode(data[at + 1]),
      );
      if (!match) break;
      this.hadEscape = true;
      at += match[0].length;
    }
    return INVALID;
  }
}
