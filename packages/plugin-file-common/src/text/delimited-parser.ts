import {
  BlankLines,
  grown,
  matchesAt,
  type OddRecord,
  type RecordParser,
  type Records,
  TextFault,
  unescapeField,
} from '@datax/format-common';
import type { Dialect } from './dialect.js';
import { afterLine, BACKSLASH, CR, LF } from './line-ends.js';
import { scanSimpleRows } from './simple-rows.js';

const MAX_FIELDS = 100_000;
const SPACE = 0x20;
const TAB = 0x09;
const ONES = 0x01010101;
const HIGH_BITS = 0x80808080 | 0;
const ABOVE_CR = 0x0e0e0e0e;
export const QUOTE_FIX = 'If quotes in this file are plain text, set csvReaderConfig.useTextQualifier to false.';
const AMBIGUOUS_FIX = `${QUOTE_FIX} If they enclose fields, set csvReaderConfig.useTextQualifier to true.`;

/** The next position of a byte up to CR, or of one that is repeated in `a`, `b` or `c`. It tests four at a time. */
function nextStop(view: DataView, from: number, a: number, b: number, c: number): number {
  for (let at = from; ; at += 4) {
    const word = view.getInt32(at, true);
    const x = word ^ a;
    const y = word ^ b;
    const z = word ^ c;
    const found = (((word - ABOVE_CR) & ~word) | ((x - ONES) & ~x) | ((y - ONES) & ~y) | ((z - ONES) & ~z)) & HIGH_BITS;
    if (found !== 0) return at + ((31 - Math.clz32(found & -found)) >> 3);
  }
}

const repeated = (byte: number): number => (byte < 0 ? 0 : Math.imul(byte, ONES));

/** Finds the fields of CSV and of plain delimited text where they lie, and makes no string for a regular row. */
export class DelimitedParser implements RecordParser {
  line = 1;
  /** How many fields a row has. Until it is set, every record is odd. */
  width = -1;
  /** Whether a record may have more, which are dropped. */
  allowsMore = false;
  /** If set, a record may have as few as this. The rest are NULL. */
  leastFields?: number;
  /** How many fields the file's rows have, if that is known. */
  fieldCount?: number;
  /** Takes the first record, and may set `width` for those that follow. */
  onHeader?: (names: string[]) => void;
  skipsBlank: boolean;
  blankLines = 0;
  private capacity = 256;
  /** True until a row has shown that quotes enclose fields. */
  private doubtsQuotes: boolean;
  private readonly delimiter: Buffer;
  private readonly recordDelimiter: Buffer | undefined;
  private readonly nullText: Buffer | undefined;

  constructor(private readonly dialect: Dialect) {
    this.skipsBlank = dialect.skipBlank;
    this.doubtsQuotes = !!dialect.quoteAssumed;
    this.delimiter = Buffer.from(dialect.delimiter);
    this.recordDelimiter = dialect.recordDelimiter === undefined ? undefined : Buffer.from(dialect.recordDelimiter);
    this.nullText = dialect.nullText === undefined ? undefined : Buffer.from(dialect.nullText);
  }

  parse(data: Buffer, end: number, final: boolean): Records {
    const { delimiter, recordDelimiter, nullText } = this;
    const { trim, backslashes } = this.dialect;
    const quote = this.dialect.quote?.charCodeAt(0) ?? -1;
    const comment = this.dialect.comment?.charCodeAt(0) ?? -1;
    const quotedEscape = backslashes ? BACKSLASH : -1;
    const bareEscape = quote < 0 ? quotedEscape : -1;
    const separator = delimiter[0];
    const terminator = recordDelimiter ? recordDelimiter[0] : -1;
    const nullLength = nullText ? nullText.length : -1;
    const quoteWord = repeated(quote);
    const escapeWord = repeated(quotedEscape);
    const separatorWord = repeated(separator);
    const terminatorWord = repeated(terminator);
    const view = new DataView(data.buffer, data.byteOffset, data.length);
    const lines: number[] = [];
    const odd: OddRecord[] = [];
    // Pairs of a cell's place in `bounds` and its quote. Unescaping waits until the record is known to be complete.
    const escaped: number[] = [];
    let bounds = new Int32Array(this.capacity);
    let kept = 0;
    let watchedWord = this.doubtsQuotes ? separatorWord : 0;
    let ambiguousLine = 0;
    let consumed = 0;
    const simpleRows = scanSimpleRows(this.dialect, data, end);
    const blanks = new BlankLines(data, end);

    records: while (consumed < end) {
      const simple = simpleRows?.(consumed, this.width, this.allowsMore, watchedWord !== 0);
      if (simple) {
        if (kept + simple.bounds.length > bounds.length) bounds = grown(bounds, kept + simple.bounds.length);
        bounds.set(simple.bounds, kept);
        kept += simple.bounds.length;
        for (let row = 0; row < simple.count; row++) lines.push(this.line++);
        consumed = simple.end;
        if (consumed === end) break;
      }
      let at = consumed;
      if (data[at] === comment) {
        at = afterLine(data, at, end, final);
        if (at < 0) break;
        consumed = at;
        this.line++;
        continue;
      }
      let used = kept;
      let breaks = 0;
      let blank = false;
      let strayQuote = false;
      let enclosesSeparator = false;

      for (let last = false; !last; used += 2) {
        while (trim && (data[at] === SPACE || data[at] === TAB) && !this.endsFieldAt(data, at, end)) at++;
        let start = at;
        let closing = -1;
        let hasEscapes = false;
        if (data[at] === quote) {
          for (start = ++at; closing < 0; at++) {
            at = nextStop(view, at, quoteWord, escapeWord, watchedWord);
            if (at >= end) {
              if (final)
                throw new TextFault(this.line, 'a quote is never closed', `The file may be cut short. ${QUOTE_FIX}`);
              break records;
            }
            const byte = data[at];
            if (byte === quotedEscape || (byte === quote && data[at + 1] === quote)) {
              hasEscapes = true;
              at++;
            } else if (byte === quote) closing = at;
            else if (byte === LF || (byte === CR && data[at + 1] !== LF)) breaks++;
            else if (byte === separator) enclosesSeparator = true;
          }
        }

        let stop = 0;
        for (; ; at++) {
          stop = at = nextStop(view, at, separatorWord, terminatorWord, escapeWord);
          const byte = data[at];
          if (at >= end) {
            if (!final) break records;
            stop = at = end;
            last = true;
            break;
          }
          if (byte === terminator && recordDelimiter && matchesAt(data, at, end, recordDelimiter)) {
            at += recordDelimiter.length;
            last = true;
            break;
          }
          if (byte === separator && (delimiter.length === 1 || matchesAt(data, at, end, delimiter))) {
            at += delimiter.length;
            break;
          }
          if (terminator < 0 && (byte === LF || byte === CR)) {
            at = afterLine(data, at, end, final);
            if (at < 0) break records;
            last = true;
            break;
          }
          if (byte === bareEscape) {
            hasEscapes = true;
            if (data[++at] === LF) breaks++;
          }
        }

        if (closing >= 0) {
          while (stop > closing + 1 && (data[stop - 1] === SPACE || data[stop - 1] === TAB)) stop--;
          if (stop === closing + 1) stop = closing;
          else {
            strayQuote = true;
            hasEscapes = false;
            start--;
          }
        } else {
          while (trim && stop > start && (data[stop - 1] === SPACE || data[stop - 1] === TAB)) {
            if (data[stop - 2] === bareEscape) break;
            stop--;
          }
          blank = last && stop === start && used === kept;
          if (stop - start === nullLength && nullText && matchesAt(data, start, end, nullText)) {
            start = stop = -1;
            hasEscapes = false;
          }
        }
        if (used === bounds.length) {
          if (used - kept > MAX_FIELDS * 2) {
            throw new TextFault(
              this.line,
              `a row has over ${MAX_FIELDS} fields`,
              'Check fieldDelimiter and the line ends.',
            );
          }
          bounds = grown(bounds);
        }
        bounds[used] = start;
        bounds[used + 1] = stop;
        if (hasEscapes) escaped.push(used, closing < 0 ? -1 : quote);
      }

      if (strayQuote && breaks > 0) {
        throw new TextFault(this.line, 'a quote runs on into a later line, and text follows its end', QUOTE_FIX);
      }
      const fields = (used - kept) >> 1;
      if (watchedWord !== 0 && (enclosesSeparator || breaks > 0) && !strayQuote) {
        if (this.joinsRows(data.toString('utf8', consumed, at), fields)) ambiguousLine ||= this.line;
        if (!this.doubtsQuotes) watchedWord = 0;
      }
      while (escaped.length > 0) {
        const fieldQuote = escaped.pop() as number;
        const cell = escaped.pop() as number;
        bounds[cell + 1] = unescapeField(data, bounds[cell], bounds[cell + 1], fieldQuote, backslashes);
      }
      const { width } = this;
      if (blank && this.skipsBlank) {
        const more = blanks.after(consumed, at);
        breaks = more?.lines ?? 0;
        at += more?.bytes ?? 0;
        this.blankLines += 1 + breaks;
      } else if (
        !strayQuote &&
        fields >= (this.leastFields ?? width) &&
        width >= 0 &&
        (fields <= width || this.allowsMore)
      ) {
        if (fields < width) {
          if (kept + width * 2 > bounds.length) bounds = grown(bounds, kept + width * 2);
          bounds.fill(-1, used, kept + width * 2);
        }
        kept += width * 2;
        lines.push(this.line);
      } else this.takeOdd(data, bounds.subarray(kept, used), strayQuote, odd);
      this.line += breaks + 1;
      consumed = at;
    }
    if (ambiguousLine > 0 && this.doubtsQuotes) {
      const problem = 'a quote joins several lines into one row, but each of them is a whole row by itself';
      throw new TextFault(ambiguousLine, problem, AMBIGUOUS_FIX);
    }
    this.capacity = Math.max(256, (kept + (kept >> 3)) & ~1);
    return { data, bounds: bounds.subarray(0, kept), lines, odd, consumed };
  }

  /** Whether a record is also several whole rows without quotes. One that fits only with quotes ends the doubt. */
  private joinsRows(record: string, fields: number): boolean {
    const { delimiter, recordDelimiter } = this.dialect;
    const wanted = this.fieldCount ?? fields;
    const lines = record.split(recordDelimiter ?? /[\r\n]/).filter((line) => line !== '');
    const [count, ...counts] = lines.map((line) => line.split(delimiter).length);
    const fitsUnquoted = (count === wanted || count === fields) && counts.every((other) => other === count);
    if (!fitsUnquoted && fields === wanted) this.doubtsQuotes = false;
    return fitsUnquoted && lines.length > 1 && count > 1;
  }

  private endsFieldAt(data: Buffer, at: number, end: number): boolean {
    const { delimiter, recordDelimiter } = this;
    return matchesAt(data, at, end, delimiter) || (!!recordDelimiter && matchesAt(data, at, end, recordDelimiter));
  }

  private takeOdd(data: Buffer, bounds: Int32Array, strayQuote: boolean, odd: OddRecord[]): void {
    const cells = Array.from({ length: bounds.length / 2 }, (_, field) =>
      bounds[field * 2] < 0 ? null : data.toString('utf8', bounds[field * 2], bounds[field * 2 + 1]),
    );
    const { onHeader } = this;
    this.onHeader = undefined;
    if (onHeader) onHeader(cells.map((cell) => cell ?? this.dialect.nullText ?? ''));
    else
      odd.push({
        cells,
        line: this.line,
        problem: strayQuote ? `text follows a closing quote. ${QUOTE_FIX}` : undefined,
      });
  }
}
