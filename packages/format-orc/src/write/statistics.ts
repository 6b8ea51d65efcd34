import { ByteWriter } from '@datax/core/plugin';
import { type HiveType, putWords } from '@datax/format-common';
import { message } from './message.js';

/** A bigint for integers, unscaled decimals, days and nanoseconds; a number for floats; bytes for text. */
type Extreme = bigint | number | Buffer;

/** Longer text is recorded as a bound, as Apache's writers do. */
const MAX_TEXT_BYTES = 1024;
const NANOS_PER_MILLI = 1_000_000n;
const MILLIS_PER_DAY = 86_400_000n;
const MAX_DECIMAL = 10n ** 38n;

const isLess = (left: Extreme, right: Extreme): boolean =>
  typeof left === 'object' ? left.compare(right as Buffer) < 0 : left < (right as bigint);

const isContinuation = (byte: number): boolean => (byte & 0xc0) === 0x80;

function lowerBound(text: Buffer): Buffer {
  let end = MAX_TEXT_BYTES;
  while (end > 0 && isContinuation(text[end])) end--;
  return text.subarray(0, end);
}

/** A short prefix with its last character raised. */
function upperBound(text: Buffer): Buffer {
  for (let last = MAX_TEXT_BYTES - 1; last >= 0; last--) {
    const canRise = text[last] < 0xbf && text[last] !== 0x7f;
    if (canRise && !isContinuation(text[last + 1])) return Buffer.from([...text.subarray(0, last), text[last] + 1]);
  }
  return text;
}

function textStatistics(min: Buffer, max: Buffer, sum: bigint): Uint8Array {
  const lower = min.length > MAX_TEXT_BYTES ? lowerBound(min) : undefined;
  const upper = max.length > MAX_TEXT_BYTES ? upperBound(max) : undefined;
  // Hive 2 knows no bounds, and skips rows that have no minimum as if all were NULL.
  return message({ 1: lower ?? min, 2: upper ?? max, 3: sum, 4: lower, 5: upper });
}

function timestampStatistics(min: bigint, max: bigint): Uint8Array {
  const [[minMillis, minNanos], [maxMillis, maxNanos]] = [min, max].map((nanos) => {
    const rest = ((nanos % NANOS_PER_MILLI) + NANOS_PER_MILLI) % NANOS_PER_MILLI;
    return [(nanos - rest) / NANOS_PER_MILLI, Number(rest) + 1] as const;
  });
  // Hive 2 reads the first two in its own zone, so they are widened to hold in any. Later readers use the others.
  const [earliest, latest] = [minMillis - MILLIS_PER_DAY, maxMillis + MILLIS_PER_DAY];
  return message({ 1: earliest, 2: latest, 3: minMillis, 4: maxMillis, 5: minNanos, 6: maxNanos });
}

function decimalText(unscaled: bigint, scale = 0): string {
  const words = Int32Array.from([0n, 32n, 64n, 96n], (shift) => Number(BigInt.asIntN(32, unscaled >> shift)));
  const out = new ByteWriter(128);
  putWords(out, words, 0, words.length, scale);
  return out.view().toString();
}

/** Of one column, in a row group, a stripe or the file. Readers skip data by them, so they must be exact. */
export class Statistics {
  count = 0;
  hasNull = false;
  /** Of exact numbers, of the lengths of text, or of true values. */
  sum = 0n;
  floatSum = 0;
  private min?: Extreme;
  private max?: Extreme;

  widen(min: Extreme, max: Extreme): void {
    if (this.min === undefined || isLess(min, this.min)) this.min = typeof min === 'object' ? Buffer.from(min) : min;
    if (this.max === undefined || isLess(this.max, max)) this.max = typeof max === 'object' ? Buffer.from(max) : max;
  }

  merge(part: Statistics): void {
    this.count += part.count;
    this.hasNull ||= part.hasNull;
    this.sum += part.sum;
    this.floatSum += part.floatSum;
    if (part.min !== undefined) this.widen(part.min, part.max as Extreme);
  }

  encode(type: HiveType): Uint8Array {
    return message({ 1: this.count, ...this.ofType(type), 10: Number(this.hasNull) });
  }

  private ofType({ kind, scale }: HiveType): Record<number, Uint8Array> {
    const { sum } = this;
    const [min, max] = [this.min, this.max] as Array<bigint | undefined>;
    switch (kind) {
      case 'boolean':
        return { 5: message({ 1: [Number(sum)] }) };
      case 'tinyint':
      case 'smallint':
      case 'int':
      case 'bigint':
        return { 2: message({ 1: min, 2: max, 3: BigInt.asIntN(64, sum) === sum ? sum : undefined }) };
      case 'float':
      case 'double': {
        // Values with no minimum are all NaN.
        const [least, most] = [this.min, this.max].map((value) => (this.count ? { double: Number(value) } : undefined));
        return { 3: message({ 1: least, 2: most, 3: { double: this.floatSum } }) };
      }
      case 'decimal': {
        const exact = [min, max, sum > -MAX_DECIMAL && sum < MAX_DECIMAL ? sum : undefined];
        const [least, most, total] = exact.map((value) => (value === undefined ? value : decimalText(value, scale)));
        return { 6: message({ 1: least, 2: most, 3: total }) };
      }
      case 'string':
      case 'varchar':
      case 'char':
        return { 4: this.min ? textStatistics(this.min as Buffer, this.max as Buffer, sum) : message({}) };
      case 'binary':
        return { 8: message({ 1: sum }) };
      case 'date':
        return { 7: message({ 1: min, 2: max }) };
      case 'timestamp':
      case 'timestamp with local time zone':
        return { 9: min === undefined ? message({}) : timestampStatistics(min, max as bigint) };
      default:
        return {};
    }
  }
}
