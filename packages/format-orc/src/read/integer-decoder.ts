import { corrupt } from '@datax/format-common';
import { BIT_WIDTHS, MAX_RUN, Run } from '../layout.js';
import { unpack, unzigzag } from './bit-packing.js';
import type { InStream } from './in-stream.js';
import { readVarint } from './varint.js';

const MAX_PATCHES = 31;
const MAX_RUN_BYTES = (MAX_RUN + MAX_PATCHES) * 8 + 32;

const step = new Int32Array(2);
const patches = new Int32Array(MAX_PATCHES * 2);

/** Stores the sum of the pair at `from` and a 64-bit number in the pair at `to`. */
function add(words: Int32Array, from: number, to: number, low: number, high: number): void {
  const before = words[from];
  const sum = (before + low) | 0;
  const carry = ((before & low) | ((before | low) & ~sum)) >>> 31;
  words[to] = sum;
  words[to + 1] = (words[from + 1] + high + carry) | 0;
}

function subtract(words: Int32Array, from: number, to: number, low: number, high: number): void {
  add(words, from, to, -low | 0, low === 0 ? -high | 0 : ~high);
}

/** Run-length encoded 64-bit integers. The next values are pairs of `words`, low word first, from `at`. */
export class IntegerDecoder {
  words = new Int32Array(0);
  at = 0;
  private end = 0;

  constructor(
    private readonly stream: InStream,
    private readonly signed: boolean,
    private readonly version: 1 | 2,
  ) {}

  /** Decodes at least `count` values, without moving past them. It may replace `words`. */
  peek(count: number): void {
    if (this.end - this.at >= count * 2) return;
    const waiting = this.words.subarray(this.at, this.end);
    const room = (count + MAX_RUN) * 2;
    if (this.words.length < room) this.words = new Int32Array(room + count);
    this.words.set(waiting);
    this.at = 0;
    this.end = waiting.length;
    while (this.end < count * 2) {
      this.stream.prefetch(MAX_RUN_BYTES);
      this.end += 2 * (this.version === 1 ? this.decodeV1() : this.decodeV2());
      this.stream.checkEnd();
    }
  }

  /** Moves past `count` values, and returns where they start in `words`. */
  take(count: number): number {
    this.peek(count);
    this.at += count * 2;
    return this.at - count * 2;
  }

  /** The value at `at` as a length or an index: Infinity unless it fits 31 bits. */
  sizeAt(at: number): number {
    const { words } = this;
    return words[at + 1] === 0 && words[at] >= 0 ? words[at] : Number.POSITIVE_INFINITY;
  }

  private byte(): number {
    return this.stream.buffer[this.stream.position++] | 0;
  }

  private unpack(width: number, count: number, words: Int32Array, at: number): void {
    const { stream } = this;
    stream.position = unpack(stream.buffer, stream.position, width, count, words, at);
  }

  /** Continues the first value of a run in equal steps. */
  private progress(count: number, low: number, high: number): number {
    const { words, end } = this;
    for (let at = end + 2; at < end + count * 2; at += 2) add(words, at - 2, at, low, high);
    return count;
  }

  private decodeV1(): number {
    const { stream, signed, words, end } = this;
    const header = this.byte();
    if (header < 0x80) {
      const delta = (this.byte() << 24) >> 24;
      readVarint(stream, signed, words, end, 2);
      return this.progress(header + 3, delta, delta >> 31);
    }
    const count = 0x100 - header;
    for (let index = 0; index < count; index++) readVarint(stream, signed, words, end + index * 2, 2);
    return count;
  }

  private decodeV2(): number {
    const { words, end } = this;
    const header = this.byte();
    const kind = header >> 6;
    if (kind === Run.shortRepeat) {
      this.unpack(((header >> 3) + 1) * 8, 1, words, end);
      if (this.signed) unzigzag(words, end, end + 2);
      return this.progress((header & 7) + 3, 0, 0);
    }
    const widthCode = (header >> 1) & 31;
    const count = (((header & 1) << 8) | this.byte()) + 1;
    if (kind === Run.delta) this.decodeDelta(widthCode, count);
    else if (kind === Run.patchedBase) this.decodePatched(BIT_WIDTHS[widthCode], count);
    else {
      this.unpack(BIT_WIDTHS[widthCode], count, words, end);
      if (this.signed) unzigzag(words, end, end + count * 2);
    }
    return count;
  }

  private decodeDelta(widthCode: number, count: number): void {
    const { stream, words, end } = this;
    readVarint(stream, this.signed, words, end, 2);
    readVarint(stream, true, step, 0, 2);
    this.progress(widthCode === 0 ? count : 2, step[0], step[1]);
    if (widthCode === 0) return;
    if (count < 2) throw corrupt('a run of differences has only one value');
    this.unpack(BIT_WIDTHS[widthCode], count - 2, words, end + 4);
    const falling = step[1] < 0;
    for (let at = end + 4; at < end + count * 2; at += 2) {
      if (falling) subtract(words, at - 2, at, words[at], words[at + 1]);
      else add(words, at - 2, at, words[at], words[at + 1]);
    }
  }

  private decodePatched(width: number, count: number): void {
    const { words, end } = this;
    const third = this.byte();
    const fourth = this.byte();
    const baseWidth = ((third >> 5) + 1) * 8;
    const patchWidth = BIT_WIDTHS[third & 31];
    const entryWidth = BIT_WIDTHS.find((bits) => bits >= patchWidth + (fourth >> 5) + 1);
    const patchCount = fourth & 31;
    if (entryWidth === undefined) throw corrupt('a patch is wider than 64 bits');

    // The base is a sign bit and a magnitude.
    this.unpack(baseWidth, 1, step, 0);
    const signWord = (baseWidth - 1) >> 5;
    const signBit = 1 << ((baseWidth - 1) & 31);
    const negative = (step[signWord] & signBit) !== 0;
    step[signWord] &= ~signBit;

    this.unpack(width, count, words, end);
    this.unpack(entryWidth, patchCount, patches, 0);
    for (let index = 0, at = end; index < patchCount * 2; index += 2) {
      const entry = (BigInt(patches[index + 1] >>> 0) << 32n) | BigInt(patches[index] >>> 0);
      at += 2 * Number(entry >> BigInt(patchWidth));
      if (at >= end + count * 2) throw corrupt('a patch lies outside its run');
      const patch = BigInt.asUintN(patchWidth, entry) << BigInt(width);
      words[at] |= Number(BigInt.asIntN(32, patch));
      words[at + 1] |= Number(BigInt.asIntN(32, patch >> 32n));
    }
    for (let at = end; at < end + count * 2; at += 2) {
      if (negative) subtract(words, at, at, step[0], step[1]);
      else add(words, at, at, step[0], step[1]);
    }
  }
}
