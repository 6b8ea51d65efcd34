const NUMBER = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:[eE]([+-]?\d+))?$/;

/** Beyond what any engine stores, and small enough that `1e999999999` cannot fill memory. */
const MAX_EXPONENT = 200_000;

/** A number's text without an exponent, a plus sign or leading zeros. Undefined if it is not a finite number. */
export function plainDecimal(text: string): string | undefined {
  const match = NUMBER.exec(text);
  if (!match) return undefined;
  const [, sign, whole, fraction = '', exponent = '0'] = match;
  if (Math.abs(Number(exponent)) > MAX_EXPONENT) return undefined;
  const point = whole.length + Number(exponent);
  const digits = ('0'.repeat(Math.max(0, -point)) + whole + fraction).padEnd(point, '0');
  const cut = Math.max(0, point);
  const plain = (digits.slice(0, cut).replace(/^0+/, '') || '0') + (digits.length > cut ? `.${digits.slice(cut)}` : '');
  return sign === '-' && /[1-9]/.test(plain) ? `-${plain}` : plain;
}

/** Rounds a plain decimal to `scale` places, which may be fewer than none. A half goes away from zero. */
export function roundDecimal(plain: string, scale: number): string {
  const [, sign, whole, fraction = ''] = /^(-?)(\d+)(?:\.(\d+))?$/.exec(plain) ?? [];
  if (!whole || fraction.length <= scale) return plain;
  const digits = '0'.repeat(Math.max(0, -scale)) + whole + fraction;
  const kept = digits.length - fraction.length + scale;
  const units = BigInt(digits.slice(0, kept)) + (digits[kept] >= '5' ? 1n : 0n);
  return plainDecimal(`${sign}${units}e${-scale}`) ?? plain;
}

/** Whether the bytes are already a canonical integer or, with `fraction`, a canonical decimal. */
export function isPlainNumber(data: Uint8Array, start: number, end: number, fraction: boolean): boolean {
  const first = data[start] === 0x2d ? start + 1 : start;
  let at = first;
  while (at < end && data[at] >= 0x30 && data[at] <= 0x39) at++;
  if (at === first || (data[first] === 0x30 && at > first + 1)) return false;
  if (at === end) return first === start || data[first] !== 0x30;
  if (!fraction || data[at] !== 0x2e || ++at === end) return false;
  while (at < end && data[at] >= 0x30 && data[at] <= 0x39) at++;
  return at === end;
}

/** Every 32-bit float, and every number halfway between two, is a whole number of 2^-150. */
const HALF_STEPS = 2 ** 150;

/** Only for such a double may the text that it was read from round to another 32-bit float than it does. */
export function isBetweenFloats32(double: number): boolean {
  const single = Math.fround(double);
  const other = 2 * double - single;
  return single !== double && Number.isFinite(other) && Math.fround(other) === other;
}

/** The 32-bit float nearest to a number's text. Going by way of a double, as `Math.fround` does, may give the next one. */
export function nearestFloat32(text: string): number {
  const double = Number(text);
  const single = Math.fround(double);
  const other = 2 * double - single;
  const [whole, fraction = ''] = (isBetweenFloats32(double) && plainDecimal(text)?.split('.')) || [];
  if (!whole) return single;
  const excess =
    BigInt(whole + fraction) * BigInt(HALF_STEPS) - BigInt(double * HALF_STEPS) * 10n ** BigInt(fraction.length);
  return excess === 0n ? single : excess > 0n ? Math.max(single, other) : Math.min(single, other);
}

/** The shortest text that reads back as the same 32-bit float, even by way of a double. */
export function shortestFloat32(value: number): string {
  if (Object.is(value, -0)) return '-0';
  const single = Math.fround(value);
  if (!Number.isFinite(single)) return `${single}`;
  // Six digits always survive a normal float, so fewer can be needed only for a subnormal one.
  for (let digits = Math.abs(single) < 1.2e-38 ? 1 : 6; ; digits++) {
    const rounded = Number(single.toPrecision(digits));
    if (Math.fround(rounded) === single && nearestFloat32(`${rounded}`) === single) return `${rounded}`;
  }
}

const significantDigits = (plain = ''): string => plain.replace(/[-.]/g, '').match(/[1-9](\d*[1-9])?/)?.[0] ?? '';

/**
 * Whether a float of `bits` gives back other digits for a number. It does for 16777217 in 32 bits, but not for 0.1, nor
 * for a float as any program prints it. What is out of range is for the target to refuse.
 */
export function floatRounds(text: string, bits: 32 | 64): boolean {
  const parse = bits === 32 ? nearestFloat32 : Number;
  const digits = significantDigits(plainDecimal(text));
  const held = parse(text);
  if (digits === '' || !Number.isFinite(held)) return false;
  if (digits.length > 100) return true;
  const printed = held.toPrecision(digits.length);
  // Next to a power of two, the nearest text of that length may belong to the float below.
  if (significantDigits(plainDecimal(printed)) === digits || parse(printed) !== held) return false;
  // `toPrecision` rounds a half up, and most programs to the even digit.
  return significantDigits(plainDecimal(held.toPrecision(100))) !== `${digits}5` || /[13579]$/.test(digits);
}
