// Version 2 of the integer encoding. Values are pairs of words, low word first.
import type { ByteWriter } from '@datax/core/plugin';
import { BIT_WIDTHS, MAX_RUN, Run } from '../layout.js';
import { writeVarint } from './varint.js';

/** A shorter progression saves less than it costs to end the run around it. */
const MIN_PROGRESSION = 12;
/** Stands for a difference that does not fit 32 bits. */
const WIDE_STEP = -0x80000000;

/** `steps[i]` leads from value `i - 1` of the block to value `i`. */
const steps = new Int32Array(MAX_RUN);
const packed = new Int32Array(MAX_RUN * 2);
const firstStep = new Int32Array(1);

/** Whole bytes or even parts of one, which compress better and unpack faster than the tightest width. */
function alignedWidth(bits: number): number {
  return bits > 4 ? (bits + 7) & ~7 : bits > 2 ? 4 : Math.max(1, bits);
}

function putHeader(out: ByteWriter, kind: number, width: number, count: number): void {
  out.buffer[out.length++] = (kind << 6) | (Math.max(0, BIT_WIDTHS.indexOf(width)) << 1) | ((count - 1) >> 8);
  out.buffer[out.length++] = count - 1;
}

function putPacked(out: ByteWriter, width: number, count: number): void {
  const { buffer } = out;
  let to = out.length;
  if (width < 8) {
    for (let at = 0; at < count * 2; to++) {
      let byte = 0;
      for (let shift = 8 - width; shift >= 0 && at < count * 2; shift -= width, at += 2) byte |= packed[at] << shift;
      buffer[to] = byte;
    }
  } else {
    for (let at = 0; at < count * 2; at += 2) {
      for (let shift = width - 40; shift >= 0; shift -= 8) buffer[to++] = packed[at + 1] >> shift;
      const low = packed[at];
      if (width > 24) buffer[to++] = low >> 24;
      if (width > 16) buffer[to++] = low >> 16;
      if (width > 8) buffer[to++] = low >> 8;
      buffer[to++] = low;
    }
  }
  out.length = to;
}

/** What follows the header of a run of differences: its first value and first step. */
function startDelta(out: ByteWriter, words: Int32Array, at: number, signed: boolean, step: number): void {
  firstStep[0] = step;
  out.length = writeVarint(
    out.buffer,
    writeVarint(out.buffer, out.length, signed, words, at, 2),
    true,
    firstStep,
    0,
    1,
  );
}

/** Writes values `start..end` of the block as differences if they only rise or only fall. */
function putMonotonic(
  out: ByteWriter,
  words: Int32Array,
  block: number,
  start: number,
  end: number,
  signed: boolean,
): boolean {
  if (end - start < MIN_PROGRESSION || steps[start + 1] === WIDE_STEP) return false;
  const sign = steps[start + 1] < 0 ? -1 : 1;
  let allBits = 0;
  for (let index = start + 2, to = 0; index < end; index++, to += 2) {
    const size = Math.imul(steps[index], sign);
    if (size < 0) return false;
    packed[to] = size;
    allBits |= size;
  }
  // The code for one bit means "no differences follow" here.
  const width = Math.max(2, alignedWidth(32 - Math.clz32(allBits)));
  putHeader(out, Run.delta, width, end - start);
  startDelta(out, words, block + start * 2, signed, steps[start + 1]);
  putPacked(out, width, end - start - 2);
  return true;
}

function putLiterals(
  out: ByteWriter,
  words: Int32Array,
  block: number,
  start: number,
  end: number,
  signed: boolean,
): void {
  if (start === end || putMonotonic(out, words, block, start, end, signed)) return;
  let lowBits = 0;
  let highBits = 0;
  for (let from = block + start * 2, to = 0; from < block + end * 2; from += 2, to += 2) {
    let low = words[from];
    let high = words[from + 1];
    if (signed) {
      const sign = high >> 31;
      high = ((high << 1) | (low >>> 31)) ^ sign;
      low = (low << 1) ^ sign;
    }
    packed[to] = low;
    packed[to + 1] = high;
    lowBits |= low;
    highBits |= high;
  }
  const width = alignedWidth(highBits === 0 ? 32 - Math.clz32(lowBits) : 64 - Math.clz32(highBits));
  putHeader(out, Run.direct, width, end - start);
  putPacked(out, width, end - start);
}

function encodeBlock(out: ByteWriter, words: Int32Array, block: number, count: number, signed: boolean): void {
  out.reserve(count * 12 + 32);
  for (let index = 1, at = block + 2; index < count; index++, at += 2) {
    const low = words[at];
    const before = words[at - 2];
    const step = (low - before) | 0;
    // The upper word of the difference, with its borrow, must only extend the sign of the lower.
    const borrow = ((~low & before) | (~(low ^ before) & step)) >>> 31;
    const high = words[at + 1] - words[at - 1] - borrow;
    steps[index] = high === step >> 31 ? step : WIDE_STEP;
  }
  let literal = 0;
  for (let start = 0; start + MIN_PROGRESSION <= count; ) {
    const step = steps[start + 1];
    let end = start + 2;
    while (end < count && steps[end] === step) end++;
    if (end - start < MIN_PROGRESSION || step === WIDE_STEP) start = end - 1;
    else {
      putLiterals(out, words, block, literal, start, signed);
      putHeader(out, Run.delta, 0, end - start);
      startDelta(out, words, block + start * 2, signed, step);
      literal = start = end;
    }
  }
  putLiterals(out, words, block, literal, count, signed);
}

/** Encodes the first `count` values as whole runs, so a reader can seek to whatever follows. */
export function encodeIntegers(out: ByteWriter, words: Int32Array, count: number, signed: boolean): void {
  for (let done = 0; done < count; done += MAX_RUN) {
    encodeBlock(out, words, done * 2, Math.min(MAX_RUN, count - done), signed);
  }
}
