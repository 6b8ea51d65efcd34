/** Value `i` lies from `bounds[i * stride] + gap` to `bounds[i * stride + 1]`. */
export interface ByteValues {
  view: DataView;
  bounds: Int32Array;
  count: number;
  stride: number;
  gap: number;
  /** Whether the first byte has a sign, as that of a big-endian number does. */
  signed: boolean;
}

/** With it flipped, words that have no sign compare as signed ones. */
const TOP_BIT = 1 << 31;

/** `a` and `b` are positions in `bounds`. */
function isLess({ view, bounds, gap, signed }: ByteValues, a: number, b: number): boolean {
  const left = bounds[a] + gap;
  const right = bounds[b] + gap;
  const longer = bounds[b + 1] - right - (bounds[a + 1] - left);
  const shared = bounds[a + 1] - left + Math.min(0, longer);
  let flip = signed ? 0 : TOP_BIT;
  let at = 0;
  for (; at + 4 <= shared; at += 4, flip = TOP_BIT) {
    const word = view.getInt32(left + at) ^ flip;
    const other = view.getInt32(right + at) ^ flip;
    if (word !== other) return word < other;
  }
  for (; at < shared; at++, flip = TOP_BIT) {
    const word = (view.getUint8(left + at) << 24) ^ flip;
    const other = (view.getUint8(right + at) << 24) ^ flip;
    if (word !== other) return word < other;
  }
  return longer > 0;
}

/** The first position in `bounds`, from `first`, of a value that one word does not show to lie between two others. */
function skipBetween(values: ByteValues, least: number, most: number, first: number): number {
  const { view, bounds, count, stride, gap } = values;
  const low = bounds[least] + gap;
  const high = bounds[most] + gap;
  const shared = Math.min(bounds[least + 1] - low, bounds[most + 1] - high);
  let prefix = 0;
  while (prefix + 4 <= shared && view.getInt32(low + prefix, true) === view.getInt32(high + prefix, true)) prefix += 4;
  if (prefix + 4 > shared) return first;
  const flip = values.signed && prefix === 0 ? 0 : TOP_BIT;
  const lowWord = view.getInt32(low + prefix) ^ flip;
  const highWord = view.getInt32(high + prefix) ^ flip;
  let at = first;
  for (const end = count * stride; at < end; at += stride) {
    const start = bounds[at] + gap;
    if (bounds[at + 1] - start < prefix + 4) break;
    const word = view.getInt32(start + prefix) ^ flip;
    let differs = 0;
    for (let offset = 0; offset < prefix; offset += 4) {
      differs |= view.getInt32(start + offset, true) ^ view.getInt32(low + offset, true);
    }
    if (differs !== 0 || word <= lowWord || word >= highWord) break;
  }
  return at;
}

/** The positions of the least and the greatest value, byte by byte. There is at least one value. */
export function byteExtremes(values: ByteValues): [number, number] {
  const { count, stride } = values;
  let least = 0;
  let most = 0;
  for (let at = stride; at < count * stride; at = skipBetween(values, least, most, at + stride)) {
    if (isLess(values, most, at)) most = at;
    else if (isLess(values, at, least)) least = at;
  }
  return [least / stride, most / stride];
}
