// Version 2 of the integer encoding. Values have 8 bytes, and are named by their addresses.
import { Bytes, writeVarint } from '../../format-common/assembly/bytes';

const DIRECT: u32 = 1;
const DELTA: u32 = 3;
const MAX_RUN: usize = 512;
/** A shorter progression saves less than it costs to end the run around it. */
const MIN_PROGRESSION: usize = 12;
/** Stands for a difference that does not fit 32 bits. */
const WIDE_STEP = <i64>i32.MIN_VALUE;

/** The numbers that are about to be packed. */
const staged = memory.data(<i32>MAX_RUN * 8, 8);

export function zigzag(value: i64): u64 {
  return (value << 1) ^ (value >> 63);
}

/** Whole bytes or even parts of one, which compress better and unpack faster than the tightest width. */
function alignedWidth(allBits: u64): u32 {
  const bits = 64 - <u32>clz(allBits);
  return bits > 4 ? (bits + 7) & ~7 : bits > 2 ? 4 : max<u32>(1, bits);
}

/** `width` is an aligned one, or 0. */
function writeHeader(to: usize, kind: u32, width: u32, count: u32): usize {
  const code = width <= 24 ? max<u32>(1, width) - 1 : 23 + width / 8;
  store<u8>(to, (kind << 6) | (code << 1) | ((count - 1) >> 8));
  store<u8>(to, count - 1, 1);
  return to + 2;
}

function writePacked(start: usize, width: u32, count: u32): usize {
  const end = staged + count * 8;
  let to = start;
  if (width >= 8) {
    for (let at = staged; at < end; at += 8, to += width / 8) store<u64>(to, bswap(load<u64>(at) << (64 - width)));
    return to;
  }
  for (let at = staged; at < end; to++) {
    let byte: u32 = 0;
    for (let shift = 8 - <i32>width; shift >= 0 && at < end; shift -= width, at += 8) byte |= load<u32>(at) << shift;
    store<u8>(to, byte);
  }
  return to;
}

/** The difference between a value and the one before it. */
function stepTo(at: usize): i64 {
  const value = load<i64>(at);
  const before = load<i64>(at - 8);
  const step = value - before;
  const wraps = ((value ^ before) & (value ^ step)) < 0;
  return wraps || step !== <i64>(<i32>step) ? WIDE_STEP : step;
}

/** The start of a run of differences: its header, first value and first step. */
function startDelta(to: usize, from: usize, end: usize, signed: bool, width: u32): usize {
  const first = load<i64>(from);
  const next = writeVarint(writeHeader(to, DELTA, width, <u32>(end - from) / 8), signed ? zigzag(first) : first);
  return writeVarint(next, zigzag(stepTo(from + 8)));
}

/** Stages the sizes of the steps after the first, and returns their bits. Negative if one is wide or turns back. */
function stageSteps(from: usize, end: usize): i64 {
  const first = stepTo(from + 8);
  let allBits: i64 = first === WIDE_STEP ? -1 : 0;
  for (let at = from + 16, to = staged; at < end && allBits >= 0; at += 8, to += 8) {
    const step = stepTo(at);
    const size = step === WIDE_STEP ? -1 : first < 0 ? -step : step;
    store<i64>(to, size);
    allBits |= size;
  }
  return allBits;
}

function stageValues(from: usize, end: usize, signed: bool): u64 {
  let allBits: u64 = 0;
  for (let at = from, to = staged; at < end; at += 8, to += 8) {
    const value = signed ? zigzag(load<i64>(at)) : load<u64>(at);
    store<u64>(to, value);
    allBits |= value;
  }
  return allBits;
}

/** Writes differences if the values only rise or only fall. */
function writeIrregular(to: usize, from: usize, end: usize, signed: bool): usize {
  const count = <u32>(end - from) / 8;
  if (count === 0) return to;
  const stepBits = count < <u32>MIN_PROGRESSION ? -1 : stageSteps(from, end);
  if (stepBits < 0) {
    const width = alignedWidth(stageValues(from, end, signed));
    return writePacked(writeHeader(to, DIRECT, width, count), width, count);
  }
  // The code for one bit means "no differences follow" here.
  const width = max<u32>(2, alignedWidth(stepBits));
  return writePacked(startDelta(to, from, end, signed, width), width, count - 2);
}

/** Where the values with the same step as the two at `from` end. */
function progressionEnd(from: usize, end: usize): usize {
  const step = stepTo(from + 8);
  let at = from + 16;
  while (at < end && step !== WIDE_STEP && stepTo(at) === step) at += 8;
  return at;
}

/** Where the first progression of a useful length starts, or `end`. Probes are too close together to miss one. */
function progressionStart(from: usize, end: usize): usize {
  for (let probe = from + 8; probe + 8 < end; probe += (MIN_PROGRESSION - 2) * 8) {
    const step = stepTo(probe + 8);
    let first = probe;
    while (first > from && stepTo(first) === step) first -= 8;
    const least = first + MIN_PROGRESSION * 8;
    if (first < probe && least <= end && progressionEnd(first, least) === least) return first;
  }
  return end;
}

/** Writes whole runs, so a reader can seek to whatever follows. */
export function putIntegers(out: Bytes, values: Bytes, signed: bool): void {
  for (let done = values.start; done < values.end; ) {
    const end = min(values.end, done + MAX_RUN * 8);
    let to = out.reserve((end - done) * 2 + 32);
    while (done < end) {
      const first = progressionStart(done, end);
      to = writeIrregular(to, done, first, signed);
      done = first === end ? end : progressionEnd(first, end);
      if (first < end) to = startDelta(to, first, done, signed, 0);
    }
    out.endAt(to);
  }
}
