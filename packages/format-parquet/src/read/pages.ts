import { ByteWriter, type InputFile } from '@datax/core/plugin';
import { ByteCursor, corrupt, dataView, fileRange } from '@datax/format-common';
import type { Encoding } from 'hyparquet';
import { pageCodec } from '../codecs.js';
import { decodeDeltaLengths, decodeDeltaStrings, decodeDeltas } from '../encodings/delta.js';
import { bitsFor, decodeHybrid } from '../encodings/hybrid.js';
import { decodeBooleans, decodeByteStreamSplit, decodePlain, type Values } from '../encodings/plain.js';
import { unsupported } from '../limits.js';
import type { Leaf } from '../schema/shape.js';
import type { Chunk } from './footer.js';
import type { Printer } from './printers.js';
import { readStoredPage, type StoredPage } from './stored-page.js';

/** A decoded data page. An entry is a value, a NULL or an empty collection. */
export interface Page {
  entries: number;
  /** One for each entry, unless the leaf has no such levels. */
  repetitions?: Uint8Array;
  definitions?: Uint8Array;
  /** Whether any entry lacks a value. */
  hasNulls: boolean;
  values: Values;
  view: DataView;
  /** Set if `values` is a dictionary. */
  indexes?: Int32Array;
  /** Set unless the values are cells already. They then have the leaf's width. */
  print?: Printer;
}

/** Undefined after the last. */
export type NextPage = () => Promise<Page | undefined>;

const REWRITE = 'Export it again with a current Parquet library and its default encodings.';
const sized = (input: ByteCursor): ByteCursor => new ByteCursor(input.take(input.take(4).readUInt32LE()), 'a page');

function decodeLevels(input: ByteCursor, stored: StoredPage['definitions'], largest: number, entries: number) {
  if (largest === 0) return undefined;
  if (stored !== 'RLE' && !Buffer.isBuffer(stored)) throw unsupported(`has levels in the encoding ${stored}`, REWRITE);
  const source = stored === 'RLE' ? sized(input) : new ByteCursor(stored, 'a page');
  return decodeHybrid(source, bitsFor(largest), new Uint8Array(entries));
}

function countValues(definitions: Uint8Array, largest: number): number {
  // Most pages have no NULL, which one native comparison shows.
  if (definitions[0] === largest && Buffer.compare(definitions.subarray(1), definitions.subarray(0, -1)) === 0) {
    return definitions.length;
  }
  let count = 0;
  for (let at = 0; at < definitions.length; at++) {
    if (definitions[at] === largest) count++;
    else if (definitions[at] > largest) throw corrupt('a page has a level that its column cannot have');
  }
  return count;
}

function decodeValues(input: ByteCursor, encoding: Encoding | undefined, leaf: Leaf, count: number): Values {
  const { width } = leaf;
  const { type } = leaf.element;
  const plain = (data: Buffer): Values => decodePlain(data, width, count);
  if (count === 0) return plain(input.rest());
  if (encoding === 'PLAIN') return plain(type === 'BOOLEAN' ? decodeBooleans(input, count) : input.rest());
  if (encoding === 'RLE' && type === 'BOOLEAN') return plain(decodeHybrid(sized(input), 1, Buffer.alloc(count)));
  if (encoding === 'BYTE_STREAM_SPLIT' && width > 0) return plain(decodeByteStreamSplit(input.rest(), width, count));
  if (encoding === 'DELTA_BINARY_PACKED' && (type === 'INT32' || type === 'INT64')) {
    return plain(Buffer.from(decodeDeltas(input, width / 4, count).buffer));
  }
  if (encoding === 'DELTA_LENGTH_BYTE_ARRAY' && width === 0) return decodeDeltaLengths(input, count);
  if (encoding === 'DELTA_BYTE_ARRAY') return decodeDeltaStrings(input, width, count);
  throw unsupported(`has ${type} values in ${encoding ? `the encoding ${encoding}` : 'an unknown encoding'}`, REWRITE);
}

function decodeIndexes(input: ByteCursor, dictionary: Values, count: number): Int32Array {
  const indexes = decodeHybrid(input, input.byte(), new Int32Array(count));
  const size = dictionary.offsets.length - 1;
  for (let at = 0; at < count; at++) {
    if (indexes[at] >>> 0 >= size) throw corrupt('a page refers to a value that its dictionary lacks');
  }
  return indexes;
}

function printAll({ data, offsets, gap }: Values, print: Printer): Values {
  const out = new ByteWriter(data.length * 2);
  const view = dataView(data);
  const ends = new Int32Array(offsets.length);
  for (let value = 1; value < offsets.length; value++) {
    print(out, view, offsets[value - 1] + gap, offsets[value]);
    ends[value] = out.length;
  }
  return { data: out.view(), offsets: ends, gap: 0 };
}

/** The data pages of a column chunk that have entries. Between them it holds one request and the dictionary. */
export function readPages(file: InputFile, chunk: Chunk, print: Printer | undefined, requestBytes: number): NextPage {
  const { leaf } = chunk;
  const bytes = fileRange(file, chunk.start, chunk.end, requestBytes);
  let dictionary: Values | undefined;
  let left = chunk.entries;

  function decodePage(stored: StoredPage, input: ByteCursor): Page {
    const { entries, encoding } = stored;
    const repetitions = decodeLevels(input, stored.repetitions, leaf.maxRepetition, entries);
    const definitions = decodeLevels(input, stored.definitions, leaf.maxDefinition, entries);
    const count = definitions ? countValues(definitions, leaf.maxDefinition) : entries;
    const isIndexed = count > 0 && (encoding === 'RLE_DICTIONARY' || encoding === 'PLAIN_DICTIONARY');
    let values = isIndexed ? dictionary : decodeValues(input, encoding, leaf, count);
    if (!values) throw corrupt(`column ${leaf.column.name} lacks its dictionary`);
    const indexes = isIndexed ? decodeIndexes(input, values, count) : undefined;
    if (print && !isIndexed && leaf.width === 0) values = printAll(values, print);
    return {
      entries,
      repetitions,
      definitions,
      hasNulls: count < entries,
      values,
      view: dataView(values.data),
      indexes,
      print: isIndexed || leaf.width === 0 ? undefined : print,
    };
  }

  return async () => {
    const codec = await pageCodec(chunk.codec);
    while (left > 0) {
      if (await bytes.atEnd()) throw corrupt(`column ${leaf.column.name} lacks ${left} of its values`);
      const stored = await readStoredPage(bytes, codec);
      if (!stored || stored.entries === 0) continue;
      const input = new ByteCursor(stored.body, 'a page');
      if (stored.isDictionary) {
        // Its values become cells once, rather than at each use.
        dictionary = decodeValues(input, 'PLAIN', leaf, stored.entries);
        if (print) dictionary = printAll(dictionary, print);
        continue;
      }
      left -= stored.entries;
      if (left < 0) throw corrupt(`column ${leaf.column.name} has more values than the footer says`);
      return decodePage(stored, input);
    }
    return undefined;
  };
}
