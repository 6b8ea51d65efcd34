import { Bytes } from './bytes';

const FIRST_BITS: u32 = 6;
const GOLDEN: u64 = 0x9e3779b97f4a7c15;

/** The last 1 to 8 bytes of a value, as a word. */
function lastWord(at: usize, count: usize): u64 {
  return load<u64>(at) << (64 - count * 8);
}

function hashOf(value: usize, size: usize): u64 {
  let hash: u64 = 0;
  let at: usize = 0;
  for (; at + 8 < size; at += 8) hash = rotl((hash ^ load<u64>(value + at)) * GOLDEN, 29);
  const last = lastWord(value + at, size - at);
  return (hash ^ last ^ (last >> 32)) * GOLDEN;
}

function isSame(left: usize, right: usize, size: usize): bool {
  let at: usize = 0;
  for (; at + 8 < size; at += 8) if (load<u64>(left + at) !== load<u64>(right + at)) return false;
  return lastWord(left + at, size - at) === lastWord(right + at, size - at);
}

/** Distinct values, numbered in order of arrival. They have one width, or each begins with its length. */
@unmanaged
export class Dictionary {
  values: Bytes = new Bytes();
  size: u32 = 0;
  /** Where each entry starts in `values`. */
  private offsets: Bytes = new Bytes();
  /** An open hash table of entries plus one, at most half full. */
  private slots: Bytes = new Bytes();
  private bits: u32 = 0;

  get bytes(): usize {
    return this.values.length + this.offsets.length + this.slots.length;
  }

  clear(): void {
    this.size = 0;
    this.values.length = this.offsets.length = 0;
    this.rehash(FIRST_BITS);
  }

  /** The number of the value of `size` bytes, which is added if it is new. */
  entryOf(value: usize, size: usize): u32 {
    const slot = inline.always(this.slotOf(value, size));
    const next = load<u32>(slot);
    return next !== 0 ? next - 1 : this.add(slot, value, size);
  }

  private add(slot: usize, value: usize, size: usize): u32 {
    this.offsets.push<usize>(this.values.length);
    this.values.put(value, size);
    store<u32>(slot, ++this.size);
    if (this.size * 2 > 1 << this.bits) this.rehash(this.bits + 2);
    return this.size - 1;
  }

  private startOf(entry: u32): usize {
    return this.values.start + load<usize>(this.offsets.start + entry * 4);
  }

  /** The slot that holds the value, or the empty one where it belongs. Texts of two lengths differ in the first word. */
  private slotOf(value: usize, size: usize): usize {
    const mask = (1 << this.bits) - 1;
    let index = <u32>(inline.always(hashOf(value, size)) >> (64 - this.bits));
    for (; ; index = (index + 1) & mask) {
      const next = load<u32>(this.slots.start + index * 4);
      if (next === 0 || inline.always(isSame(value, this.startOf(next - 1), size))) break;
    }
    return this.slots.start + index * 4;
  }

  private rehash(bits: u32): void {
    this.bits = bits;
    this.slots.length = 0;
    memory.fill(this.slots.reserve(4 << bits), 0, 4 << bits);
    this.slots.length = 4 << bits;
    for (let entry: u32 = 0; entry < this.size; entry++) {
      const start = this.startOf(entry);
      const end = entry + 1 < this.size ? this.startOf(entry + 1) : this.values.end;
      store<u32>(this.slotOf(start, end - start), entry + 1);
    }
  }
}

export function newDictionary(): Dictionary {
  const dictionary = new Dictionary();
  dictionary.clear();
  return dictionary;
}

export function clearDictionary(dictionary: Dictionary): void {
  dictionary.clear();
}

export function dictionaryValues(dictionary: Dictionary): Bytes {
  return dictionary.values;
}

export function dictionarySize(dictionary: Dictionary): u32 {
  return dictionary.size;
}

export function dictionaryBytes(dictionary: Dictionary): usize {
  return dictionary.bytes;
}
