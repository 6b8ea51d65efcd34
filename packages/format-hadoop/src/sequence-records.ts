import { ByteCursor, corrupt } from '@datax/format-common';
import { type Decompress, decompressor } from './compression.js';
import type { Header } from './header.js';
import { MARKER_ESCAPE, type RangeReader } from './ranges.js';
import { nextVInt, readVInt } from './vint.js';

/** A key and a value as their classes serialized them. */
export type SequenceRecord = [key: ByteCursor, value: ByteCursor];

const LENGTHS_BYTES = 8;
const MAX_RECORDS_AT_ONCE = 1024;

const cursor = (data: Buffer, start: number, end: number): ByteCursor => new ByteCursor(data, 'a record', start, end);

/** The next record, and those after it that have arrived too, up to a marker. */
async function readRecords(range: RangeReader): Promise<SequenceRecord[]> {
  const { input } = range;
  const first = await input.peek(LENGTHS_BYTES);
  if (first.length < LENGTHS_BYTES) throw corrupt('it ends in the middle of a record');
  const data = await input.peek(range.checked(LENGTHS_BYTES + first.readUInt32BE()));
  const records: SequenceRecord[] = [];
  let at = 0;
  while (at + LENGTHS_BYTES <= data.length && records.length < MAX_RECORDS_AT_ONCE) {
    if (data.readInt32BE(at) === MARKER_ESCAPE) break;
    const start = at + LENGTHS_BYTES;
    const [end, keyEnd] = [start + data.readUInt32BE(at), start + data.readUInt32BE(at + 4)];
    if (end > data.length) break;
    if (keyEnd > end) throw corrupt('a key is longer than its record');
    records.push([cursor(data, start, keyEnd), cursor(data, keyEnd, end)]);
    at = end;
  }
  input.skip(at);
  return records;
}

/** A block has the lengths of its keys, the keys, the lengths of its values and the values, each compressed apart. */
async function readBlock(range: RangeReader, decompress: Decompress): Promise<Iterable<SequenceRecord>> {
  const count = await nextVInt(range.input);
  const part = async (): Promise<ByteCursor> =>
    new ByteCursor(await decompress(await range.read(await nextVInt(range.input))), 'a block');
  const [keyLengths, keys, valueLengths, values] = [await part(), await part(), await part(), await part()];
  const next = (lengths: ByteCursor, from: ByteCursor) => cursor(from.data, from.skip(readVInt(lengths)), from.at);
  function* records(): Generator<SequenceRecord> {
    for (let record = 0; record < count; record++) yield [next(keyLengths, keys), next(valueLengths, values)];
    if (valueLengths.at < valueLengths.end || values.at < values.end) throw corrupt('a block miscounts its records');
  }
  return records();
}

/** The records of a range, some at a time. */
export async function* sequenceRecords(range: RangeReader, header: Header): AsyncGenerator<Iterable<SequenceRecord>> {
  const decompress = await decompressor(header.codecClass);
  while (await range.nextRecord()) {
    if (header.inBlocks) yield await readBlock(range, decompress);
    else if (header.codecClass === undefined) yield await readRecords(range);
    else {
      for (const [key, stored] of await readRecords(range)) {
        const value = await decompress(stored.rest());
        yield [[key, cursor(value, 0, value.length)]];
      }
    }
  }
}
