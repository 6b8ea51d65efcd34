import { corrupt } from '../corrupt.js';
import { derandomise } from './bzip2-random.js';

const MAX_CODE_BITS = 20;
const LOOKUP_BITS = 10;
const GROUP_SYMBOLS = 50;
const OUTPUT_BYTES = 1 << 20;

const CRC_TABLE = new Int32Array(256).map((_, byte) => {
  let crc = byte << 24;
  for (let bit = 0; bit < 8; bit++) crc = crc < 0 ? (crc << 1) ^ 0x04c11db7 : crc << 1;
  return crc;
});

const invalid = () => corrupt('a block is not valid bzip2');

/** Reads bits from the high end of each byte. */
export class BitReader {
  constructor(
    readonly bytes: Buffer,
    public position: number,
  ) {}

  /** Up to 24 bits. Past the end they are zero. */
  peek(count: number): number {
    const { bytes, position } = this;
    const at = position >> 3;
    const word = (bytes[at] << 24) | (bytes[at + 1] << 16) | (bytes[at + 2] << 8) | bytes[at + 3];
    return (word << (position & 7)) >>> (32 - count);
  }

  read(count: number): number {
    const value = this.peek(count);
    this.position += count;
    if (this.position > this.bytes.length * 8) throw corrupt('it ends in the middle of a bzip2 block');
    return value;
  }

  readWord(): number {
    return (this.read(16) << 16) | this.read(16);
  }
}

class HuffmanCode {
  /** For short codes: the symbol times 32, plus the code's length. */
  private readonly lookup = new Uint16Array(1 << LOOKUP_BITS);
  /** By length: the first code that is too large for it, and what turns a code into a position in `symbols`. */
  private readonly limits = new Int32Array(MAX_CODE_BITS + 1);
  private readonly offsets = new Int32Array(MAX_CODE_BITS + 1);
  private readonly symbols: number[] = [];

  constructor(bits: BitReader, symbolCount: number) {
    let current = bits.read(5);
    const lengths = new Uint8Array(symbolCount).map(() => {
      while (bits.read(1)) current += bits.read(1) ? -1 : 1;
      if (current < 1 || current > MAX_CODE_BITS) throw invalid();
      return current;
    });
    for (let length = 1, code = 0; length <= MAX_CODE_BITS; length++, code *= 2) {
      this.offsets[length] = this.symbols.length - code;
      for (let symbol = lengths.indexOf(length); symbol >= 0; symbol = lengths.indexOf(length, symbol + 1), code++) {
        this.symbols.push(symbol);
        const spare = LOOKUP_BITS - length;
        if (spare >= 0) this.lookup.fill(symbol * 32 + length, code << spare, (code + 1) << spare);
      }
      this.limits[length] = code;
    }
  }

  read(bits: BitReader): number {
    const ahead = bits.peek(MAX_CODE_BITS);
    const entry = this.lookup[ahead >> (MAX_CODE_BITS - LOOKUP_BITS)];
    if (entry !== 0) {
      bits.position += entry & 31;
      return entry >> 5;
    }
    for (let length = LOOKUP_BITS + 1; length <= MAX_CODE_BITS; length++) {
      const code = ahead >> (MAX_CODE_BITS - length);
      if (code >= this.limits[length]) continue;
      bits.position += length;
      return this.symbols[code + this.offsets[length]];
    }
    throw invalid();
  }
}

function readUsedBytes(bits: BitReader): Uint8Array {
  const used: number[] = [];
  const ranges = bits.read(16);
  for (let high = 0; high < 16; high++) {
    const members = ranges & (0x8000 >> high) ? bits.read(16) : 0;
    for (let low = 0; low < 16; low++) if (members & (0x8000 >> low)) used.push(high * 16 + low);
  }
  return Uint8Array.from(used);
}

/** The code of each group of symbols, in order. */
function readGroupCodes(bits: BitReader, symbolCount: number): HuffmanCode[] {
  const recent = Array.from({ length: bits.read(3) }, (_, index) => index);
  const selectors = Array.from({ length: bits.read(15) }, () => {
    let rank = 0;
    while (bits.read(1)) rank++;
    if (rank >= recent.length) throw invalid();
    recent.unshift(...recent.splice(rank, 1));
    return recent[0];
  });
  const codes = recent.map(() => new HuffmanCode(bits, symbolCount));
  return selectors.map((selector) => codes[selector]);
}

/** Undoes the Huffman and move-to-front stages into `cells`, and returns how many bytes they gave. */
function readSortedBytes(bits: BitReader, cells: Int32Array): number {
  const recent = readUsedBytes(bits);
  const endSymbol = recent.length + 1;
  let size = 0;
  let runWeight = 1;
  for (const code of readGroupCodes(bits, endSymbol + 1)) {
    for (let left = GROUP_SYMBOLS; left > 0; left--) {
      const symbol = code.read(bits);
      if (symbol === endSymbol) return size;
      const end = size + (symbol < 2 ? runWeight << symbol : 1);
      if (end > cells.length) throw invalid();
      if (symbol < 2) runWeight *= 2;
      else {
        runWeight = 1;
        const byte = recent[symbol - 1];
        for (let rank = symbol - 1; rank > 0; rank--) recent[rank] = recent[rank - 1];
        recent[0] = byte;
      }
      for (const byte = recent[0]; size < end; ) cells[size++] = byte;
    }
  }
  throw invalid();
}

/** Undoes the Burrows-Wheeler transform. */
function unsort(cells: Int32Array, size: number, origin: number): Uint8Array {
  const starts = new Int32Array(257);
  for (let at = 0; at < size; at++) starts[cells[at] + 1]++;
  for (let byte = 1; byte < 256; byte++) starts[byte] += starts[byte - 1];
  for (let at = 0; at < size; at++) cells[starts[cells[at] & 0xff]++] |= at << 8;
  const bytes = new Uint8Array(size);
  for (let at = 0, cell = cells[origin]; at < size; at++) {
    cell = cells[cell >> 8];
    bytes[at] = cell;
  }
  return bytes;
}

/** Four equal bytes are followed by a count of further ones. */
function expandRuns(bytes: Uint8Array): Buffer[] {
  const outputs: Buffer[] = [];
  for (let from = 0, previous = -1, equal = 0; from < bytes.length; ) {
    const output = Buffer.allocUnsafe(Math.min(OUTPUT_BYTES, bytes.length * 2) + 256);
    let to = 0;
    for (const full = output.length - 256; from < bytes.length && to < full; from++) {
      const byte = bytes[from];
      if (equal === 4) {
        for (const end = to + byte; to < end; ) output[to++] = previous;
        equal = 0;
      } else {
        equal = byte === previous ? equal + 1 : 1;
        output[to++] = previous = byte;
      }
    }
    outputs.push(output.subarray(0, to));
  }
  return outputs;
}

function updateCrc(crc: number, bytes: Buffer): number {
  for (let at = 0; at < bytes.length; at++) crc = (crc << 8) ^ CRC_TABLE[(crc >>> 24) ^ bytes[at]];
  return crc;
}

/** Decodes the block that follows a block mark and its checksum. `cells` is work space of the stream's block size. */
export function readBzip2Block(bits: BitReader, cells: Int32Array): { outputs: Buffer[]; crc: number } {
  const randomised = bits.read(1);
  const origin = bits.read(24);
  const size = readSortedBytes(bits, cells);
  if (origin >= size) throw invalid();
  const bytes = unsort(cells, size, origin);
  if (randomised) derandomise(bytes);
  const outputs = expandRuns(bytes);
  return { outputs, crc: ~outputs.reduce(updateCrc, -1) };
}
