import { lazyMachine } from '@datax/core/plugin';
import { unescapeField } from '@datax/format-common';
import { code } from '../simple-rows-kernel.wasm.js';
import type { Dialect } from './dialect.js';
import { BACKSLASH, CR, LF } from './line-ends.js';

const KB = 1024;
const MB = 1024 * KB;
/** The kernel's memory: the text for NULL, a window of text, the bounds that it found, and the cells with escapes. */
const NULL_TEXT = 64 * KB - 16;
const TEXT = { at: 64 * KB, bytes: MB - 64 * KB - 128 };
const BOUNDS = { at: MB, end: 2 * MB };
const ESCAPED = 2 * MB;

interface Kernel {
  setDialect(...parameters: number[]): void;
  scan(...parameters: number[]): number;
  consumed: { value: number };
  escapedEnd: { value: number };
}

const started = lazyMachine<Kernel>(code, 3 * MB);

/**
 * Takes the run of rows at `start` that have nothing special about them, and resolves their escapes in place. `bounds`
 * is valid until the next call.
 */
export type SimpleRows = (
  start: number,
  width: number,
  allowsMore: boolean,
  doubtsQuotes: boolean,
) => { count: number; bounds: Int32Array; end: number } | undefined;

/** The quick way through one window, if its dialect has one. It lasts until this is called again. */
export function scanSimpleRows(dialect: Dialect, data: Buffer, end: number): SimpleRows | undefined {
  const [separator, ...rest] = Buffer.from(dialect.delimiter);
  const quote = dialect.quote?.charCodeAt(0) ?? LF;
  const backslash = dialect.backslashes ? BACKSLASH : LF;
  const nullLength = dialect.nullText === undefined ? -1 : Buffer.byteLength(dialect.nullText);
  const isPlain = rest.length === 0 && dialect.recordDelimiter === undefined && nullLength <= 16;
  const isOdd = [LF, CR, quote, backslash].includes(separator) || /[\s\\]/.test(dialect.quote ?? '');
  const machine = isPlain && !isOdd && end <= TEXT.bytes && started();
  if (!machine) return undefined;

  const { kernel, memory, words } = machine;
  data.copy(memory, TEXT.at, 0, end);
  memory[TEXT.at + end] = LF;
  memory.write(dialect.nullText ?? '', NULL_TEXT);
  const comment = dialect.comment?.charCodeAt(0) ?? LF;
  kernel.setDialect(separator, quote, backslash, comment, +dialect.trim, NULL_TEXT, nullLength);
  return (start, width, allowsMore, doubtsQuotes) => {
    if (width < 1) return undefined;
    const count = kernel.scan(TEXT.at, start, end, width, +allowsMore, +doubtsQuotes, BOUNDS.at, BOUNDS.end, ESCAPED);
    if (count === 0) return undefined;
    for (let at = ESCAPED / 4, last = kernel.escapedEnd.value / 4; at < last; at++) {
      const cell = words[at] >> 2;
      words[cell + 1] = unescapeField(
        data,
        words[cell],
        words[cell + 1],
        words[at] & 1 ? quote : -1,
        dialect.backslashes,
      );
    }
    const first = BOUNDS.at / 4;
    return { count, bounds: words.subarray(first, first + count * width * 2), end: kernel.consumed.value };
  };
}
