/** Loops work a word at a time, so they may read and spoil this many bytes past the end of what they were given. */
const SLACK: usize = 32;
/** The allocator's largest block. */
const MAX_CAPACITY: usize = (1 << 30) - 128;
/** Above this size the call into a native copy beats a loop over words. */
export const SHORT_COPY: usize = 256;

/** A buffer that grows. A loop calls `reserve`, writes from the address that it gives, and then calls `endAt`. */
@unmanaged
export class Bytes {
  start: usize = 0;
  length: usize = 0;
  capacity: usize = 0;

  get end(): usize {
    return this.start + this.length;
  }

  /** Makes room for `count` more bytes, and returns where they go. It may move `start`. */
  reserve(count: usize): usize {
    if (this.start === 0 || count > this.capacity - this.length) this.grow(count);
    return this.end;
  }

  endAt(address: usize): void {
    this.length = address - this.start;
  }

  put(from: usize, count: usize): void {
    memory.copy(this.reserve(count), from, count);
    this.length += count;
  }

  push<T>(value: T): void {
    store<T>(this.reserve(sizeof<T>()), value);
    this.length += sizeof<T>();
  }

  /** Removes the first `count` bytes. */
  shift(count: usize): void {
    this.length -= count;
    memory.copy(this.start, this.start + count, this.length);
  }

  private grow(count: usize): void {
    assert(count <= MAX_CAPACITY - this.length);
    this.capacity = max(this.length + count, min(this.capacity + this.capacity / 2, MAX_CAPACITY));
    const start = heap.alloc(this.capacity + SLACK);
    memory.copy(start, this.start, this.length);
    heap.free(this.start);
    this.start = start;
  }
}

/** It may spoil 15 bytes after those that it copies. */
export function copyWords(to: usize, from: usize, count: usize): void {
  for (let at: usize = 0; at < count; at += 16) {
    store<u64>(to + at, load<u64>(from + at));
    store<u64>(to + at, load<u64>(from + at, 8), 8);
  }
}

export function copyCell(to: usize, from: usize, count: usize): void {
  if (count > SHORT_COPY) memory.copy(to, from, count);
  else inline.always(copyWords(to, from, count));
}

/** The size of the value at `at`. With a `width` of 0 it is text, which follows its length in 4 bytes. */
export function sizeAt(at: usize, width: usize): usize {
  return width === 0 ? 4 + load<u32>(at) : width;
}

/** Writes a number in base 128, and returns the address after it. */
export function writeVarint(to: usize, value: u64): usize {
  let at = to;
  let rest = value;
  for (; rest >= 0x80; rest >>= 7) store<u8>(at++, <u8>rest | 0x80);
  store<u8>(at, <u8>rest);
  return at + 1;
}
