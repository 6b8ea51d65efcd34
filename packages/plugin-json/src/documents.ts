// Cuts a stream of JSON into the texts of its rows, without holding more than one of them.
import { isUtf8 } from 'node:buffer';
import { ByteWriter, DataxError } from '@datax/core/plugin';
import { BlankLines } from '@datax/format-common';
import { isUtf8Name, toUtf8 } from '@datax/plugin-file-common';
import { finder, members } from './json-path.js';

const [QUOTE, BACKSLASH, COMMA, COLON, OPEN_OBJECT, CLOSE_OBJECT, OPEN_ARRAY, CLOSE_ARRAY, LF] =
  Buffer.from('"\\,:{}[]\n');
const BYTE_ORDER_MARK = Buffer.from('\ufeff');

/** The code of the error for a document that has nothing at the path of the rows. */
export const NO_ROWS = 'no-rows-at-path';

export interface Scan {
  /** The file or reply, for messages. */
  name: string;
  maxRecordBytes: number;
  /** Where the rows are. The default is the top. */
  path?: string[];
  /** Without a `path`, an object at the top that holds a list is refused, since the rows are likely to be in the list. */
  cautious?: boolean;
  /** A `null` in place of the rows means that there are none. */
  allowNull?: boolean;
  /** Set at the end: the document, with its list of rows left empty. */
  envelope?: string;
}

/** The text as UTF-8, with no byte order mark. */
export async function* utf8Text(chunks: AsyncIterable<Buffer>, encoding: string): AsyncGenerator<Buffer> {
  let head: Buffer | undefined = Buffer.alloc(0);
  for await (const chunk of isUtf8Name(encoding) ? chunks : toUtf8(chunks, encoding)) {
    if (!head) yield chunk;
    else {
      head = Buffer.concat([head, chunk]);
      if (head.length < BYTE_ORDER_MARK.length) continue;
      yield head.subarray(BYTE_ORDER_MARK.equals(head.subarray(0, 3)) ? 3 : 0);
      head = undefined;
    }
  }
  if (head) yield head;
}

const isSpace = (byte: number): boolean => byte === 0x20 || byte === LF || byte === 0x0d || byte === 0x09;

function isSpaceBetween(text: Buffer, start: number, end: number): boolean {
  for (let at = start; at < end; at++) if (!isSpace(text[at])) return false;
  return true;
}

function trimmed(text: Buffer): Buffer {
  let [start, end] = [0, text.length];
  while (start < end && isSpace(text[start])) start++;
  while (start < end && isSpace(text[end - 1])) end--;
  return text.subarray(start, end);
}

const tooLong = ({ name, maxRecordBytes }: Scan, what: string): DataxError =>
  new DataxError('job', `${name}: ${what} is longer than ${maxRecordBytes} bytes`, {
    path: 'maxRecordBytes',
    fix: 'Check that resultKey leads to the list of rows, or raise maxRecordBytes.',
  });

/** A row that may lie across chunks. */
class Pieces {
  private parts: Buffer[] = [];
  private size = 0;

  constructor(private readonly scan: Scan) {}

  add(part: Buffer): this {
    this.size += part.length;
    if (this.size > this.scan.maxRecordBytes) throw tooLong(this.scan, 'a row');
    this.parts.push(part);
    return this;
  }

  take(): Buffer {
    const whole = this.parts.length === 1 ? this.parts[0] : Buffer.concat(this.parts);
    this.parts = [];
    this.size = 0;
    return trimmed(whole);
  }
}

/** The texts of some rows. Those that were lines have the number of each, from 1. */
export type RowTexts = Buffer[] & { lines?: number[] };

/** The lines of each chunk that are not blank. */
export async function* jsonLines(chunks: AsyncIterable<Buffer>, scan: Scan): AsyncGenerator<RowTexts> {
  const line = new Pieces(scan);
  let number = 1;
  for await (const chunk of chunks) {
    const texts: Buffer[] = [];
    const lines: number[] = [];
    const blanks = new BlankLines(chunk, chunk.length);
    let start = 0;
    for (let end = chunk.indexOf(LF); end >= 0; number++, end = chunk.indexOf(LF, start)) {
      const isBlank = start > 0 && isSpaceBetween(chunk, start, end);
      const text = isBlank ? undefined : line.add(chunk.subarray(start, end)).take();
      if (text?.length) {
        texts.push(text);
        lines.push(number);
      }
      const more = isBlank ? blanks.after(start, end + 1) : undefined;
      number += more?.lines ?? 0;
      start = end + 1 + (more?.bytes ?? 0);
    }
    line.add(chunk.subarray(start));
    yield Object.assign(texts, { lines });
  }
  const last = line.take();
  if (last.length > 0 && !isJson(`${last}`)) throw notJson(scan, 'its last line is not JSON, so it may be cut short');
  if (last.length > 0) yield Object.assign([last], { lines: [number] });
}

export function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

const notJson = ({ name }: Scan, problem: string): DataxError =>
  new DataxError('job', `${name}: ${problem}`, { fix: 'Check that it is whole, and that encoding is right.' });

/** Follows strings and brackets only. `JSON.parse` checks the envelope, and whoever reads a row checks that. */
class Splitter {
  readonly envelope = new ByteWriter(1024);
  private readonly row: Pieces;
  /** For each open bracket on the way to the rows, the key or position that is being read. */
  private readonly place: Array<string | number> = [];
  private depth = 0;
  private inString = false;
  private escaped = false;
  private stringStart = 0;
  private state: 'before' | 'first row' | 'later row' | 'after' = 'before';

  constructor(
    private readonly scan: Scan,
    private readonly path: string[],
  ) {
    this.row = new Pieces(scan);
  }

  split(chunk: Buffer): Buffer[] {
    const rows: Buffer[] = [];
    for (let at = 0; at < chunk.length; )
      at = this.state.endsWith('row') ? this.readRows(chunk, at, rows) : this.readEnvelope(chunk, at);
    if (this.envelope.length > this.scan.maxRecordBytes) throw tooLong(this.scan, 'what is outside the list of rows');
    return rows;
  }

  /** Whether the byte belongs to a string. */
  private isText(byte: number): boolean {
    const { inString } = this;
    if (this.escaped) this.escaped = false;
    else if (byte === QUOTE) this.inString = !inString;
    else if (byte === BACKSLASH) this.escaped = inString;
    return inString || byte === QUOTE;
  }

  private readRows(chunk: Buffer, from: number, rows: Buffer[]): number {
    const level = this.path.length + 1;
    let start = from;
    for (let at = from; at < chunk.length; at++) {
      const byte = chunk[at];
      if (this.isText(byte)) continue;
      if (byte === OPEN_OBJECT || byte === OPEN_ARRAY) this.depth++;
      else if (byte === CLOSE_OBJECT || byte === CLOSE_ARRAY || byte === COMMA) {
        if (this.depth > level) {
          if (byte !== COMMA) this.depth--;
          continue;
        }
        const row = this.row.add(chunk.subarray(start, at)).take();
        if (row.length > 0) rows.push(row);
        else if (byte === COMMA || this.state === 'later row') throw notJson(this.scan, 'a comma is out of place');
        start = at + 1;
        this.state = byte === COMMA ? 'later row' : 'after';
        if (byte !== COMMA) return at;
      }
    }
    this.row.add(chunk.subarray(start));
    return chunk.length;
  }

  private readEnvelope(chunk: Buffer, from: number): number {
    const { envelope, place, path } = this;
    for (let at = from; at < chunk.length; at++) {
      const byte = chunk[at];
      if (byte === QUOTE && !this.inString) this.stringStart = envelope.length;
      envelope.putByte(byte);
      if (this.isText(byte)) continue;
      const level = this.depth - 1;
      if (byte === OPEN_OBJECT || byte === OPEN_ARRAY) {
        const depth = this.depth++;
        if (depth < path.length) place[depth] = byte === OPEN_ARRAY ? 0 : '';
        else if (depth === path.length && byte === OPEN_ARRAY && path.every((step, i) => step === `${place[i]}`)) {
          if (this.state === 'after') throw notJson(this.scan, 'it has more than one list of rows');
          this.state = 'first row';
          return at + 1;
        }
      } else if (byte === CLOSE_OBJECT || byte === CLOSE_ARRAY) this.depth--;
      else if (byte === COMMA && typeof place[level] === 'number') place[level]++;
      else if (byte === COLON && typeof place[level] === 'string') {
        const key = envelope.buffer.toString('utf8', this.stringStart, envelope.length - 1);
        place[level] = isJson(key) ? `${JSON.parse(key)}` : '';
      }
    }
    return chunk.length;
  }
}

/** The paths of the lists near the top of a document. */
function listsIn(json: string, depth = 3): string[] {
  return [...members(json)].flatMap(([key, value]) => {
    if (value[0] === '[') return key;
    return value[0] === '{' && depth > 1 ? listsIn(value, depth - 1).map((inner) => `${key}.${inner}`) : [];
  });
}

/** The items of the list at the path, chunk by chunk. An object in its place is the only row. */
export async function* jsonItems(chunks: AsyncIterable<Buffer>, scan: Scan): AsyncGenerator<Buffer[]> {
  const { name, path = [] } = scan;
  const splitter = new Splitter(scan, path);
  for await (const chunk of chunks) {
    const rows = splitter.split(chunk);
    if (!/^\s*([[{]|$)/.test(splitter.envelope.buffer.toString('latin1', 0, Math.min(16, splitter.envelope.length))))
      break;
    yield rows;
  }
  const bytes = trimmed(splitter.envelope.view());
  const envelope = `${bytes}`;
  if (!/^[[{]/.test(envelope)) {
    const problem = envelope[0] === '<' ? 'HTML or XML, not JSON' : 'not a JSON object or list';
    const fix =
      'Check the address, the login and encoding. A file in another format, such as CSV, needs txtfilereader.';
    throw new DataxError('job', `${name} is ${problem}`, { fix });
  }
  if (!isUtf8(bytes) || !isJson(envelope)) throw notJson(scan, 'it is not one whole JSON document');
  scan.envelope = envelope;

  const value = finder(envelope)(path);
  if (value === '[]' || (value === 'null' && scan.allowNull)) return;
  const lists = listsIn(envelope);
  const hint =
    lists.length > 0
      ? `There is a list at ${lists.slice(0, 5).join(' and ')}.`
      : `Its keys are: ${[...members(envelope).keys()].slice(0, 20).join(', ')}.`;
  if (value?.[0] !== '{') {
    const more = value === 'null' ? ' If null means that there are no rows, set allowNull.' : '';
    throw new DataxError('job', `${name} has ${value === 'null' ? 'null' : 'no list or object'} at ${path.join('.')}`, {
      path: 'resultKey',
      fix: `Check resultKey. ${hint}${more}`,
      code: NO_ROWS,
    });
  }
  if (scan.cautious && !scan.path && lists.length > 0) {
    const fix = `${hint} Set resultKey to the one with the rows, or to $ for one row. In datax copy, add #${lists[0]} to the source.`;
    throw new DataxError('job', `${name} is an object, not a list of rows`, { path: 'resultKey', fix });
  }
  yield [Buffer.from(value)];
}
