import { BATCH_AREAS, Batch, type ByteWriter, DataxError, type Schema } from '@datax/core/plugin';
import { copyMachine } from '../kernel.js';
import { HEADER_BYTES } from '../wire/message-splitter.js';
import { type CellDecoder, chooseDecoder, unescapeCell } from './cell-decoders.js';

const TAB = 0x09;
const NEWLINE = 0x0a;
const BACKSLASH = 0x5c;
const NULL_LETTER = 0x4e;
/** A smaller batch is not worth starting the kernel for. */
const LEAST_BYTES = 8 * 1024;

/**
 * Fills `bounds` from the messages in `out`, and adds to it the cells that had escapes, except those that a decoder will
 * read. False if a row has another number of cells.
 */
type CellFinder = (out: ByteWriter, decoders: ReadonlyArray<unknown>, bounds: Int32Array) => boolean;

function decodeCell(decoder: CellDecoder, text: Buffer, out: ByteWriter, bounds: Int32Array, at: number): void {
  const start = out.length;
  decoder(text, bounds[at], bounds[at + 1], out);
  bounds[at] = start;
  bounds[at + 1] = out.length;
}

export const findCells: CellFinder = (out, decoders, bounds) => {
  const { buffer: text, length } = out;
  let at = 0;
  for (let used = 0, column = 0; used < bounds.length; used += 2, at++, column = (column + 1) % decoders.length) {
    if (column === 0) at += HEADER_BYTES;
    const start = at;
    let hasEscape = false;
    for (; at < length && text[at] !== TAB && text[at] !== NEWLINE; at++) if (text[at] === BACKSLASH) hasEscape = true;
    if (at >= length || (text[at] === NEWLINE) !== (column === decoders.length - 1)) return false;
    const isNull = hasEscape && at - start === 2 && text[start + 1] === NULL_LETTER;
    bounds[used] = isNull ? -1 : start;
    bounds[used + 1] = isNull ? -1 : at;
    if (hasEscape && !isNull && !decoders[column]) decodeCell(unescapeCell, text, out, bounds, used);
  }
  return at === length;
};

export const findCellsQuickly: CellFinder = (out, decoders, bounds) => {
  const { columns: COLUMNS, bounds: BOUNDS, data: DATA } = BATCH_AREAS;
  const machine = bounds.byteLength <= BOUNDS.bytes ? copyMachine() : null;
  const asPrinted = Uint8Array.from(decoders, (decoder) => (decoder ? 1 : 0));
  if (!machine?.hold({ data: out.view(), bounds: new Int32Array() }, asPrinted))
    return findCells(out, decoders, bounds);
  const { kernel, memory, words } = machine;
  const rows = bounds.length / 2 / decoders.length;
  const length = kernel.findCells(DATA.at, out.length, rows, decoders.length, COLUMNS.at, BOUNDS.at);
  if (length < 0) return false;
  bounds.set(words.subarray(BOUNDS.at / 4, BOUNDS.at / 4 + bounds.length));
  out.putBytes(memory, DATA.at + out.length, DATA.at + length);
  return true;
};

/**
 * Makes a batch of the messages of a text `COPY` that `out` holds. They stay as they are, and the decoded form of those
 * cells that are not canonical as printed is added after them.
 */
export function parseCopyText(schema: Schema, rowCount: number, out: ByteWriter): Batch {
  const text = out.buffer;
  const width = schema.length * 2;
  const bounds = new Int32Array(rowCount * width);
  const decoders = schema.map(chooseDecoder);
  if (!(out.length < LEAST_BYTES ? findCells : findCellsQuickly)(out, decoders, bounds)) {
    throw new DataxError('job', `the query no longer gives rows of ${schema.length} columns`, {
      fix: 'The table has changed since the job was planned. Run the job again.',
    });
  }
  for (const [column, decoder] of decoders.entries()) {
    if (!decoder) continue;
    for (let at = column * 2; at < bounds.length; at += width)
      if (bounds[at] >= 0) decodeCell(decoder, text, out, bounds, at);
  }
  return new Batch(schema, rowCount, out.view(), bounds);
}
