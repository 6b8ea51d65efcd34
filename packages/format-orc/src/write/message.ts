import Pbf from 'pbf';

/** A number is an unsigned integer, a bigint a signed one, and an array of numbers is packed. */
type Field =
  number | bigint | string | Uint8Array | { double: number } | number[] | Uint8Array[] | string[] | undefined;

function writeField(pbf: Pbf, tag: number, value: Field): void {
  if (value === undefined) return;
  if (typeof value === 'number') pbf.writeVarintField(tag, value);
  else if (typeof value === 'string') pbf.writeStringField(tag, value);
  else if (value instanceof Uint8Array) pbf.writeBytesField(tag, value);
  else if (typeof value === 'bigint') {
    // The library's integers stop at 53 bits.
    pbf.writeTag(tag, 0);
    pbf.realloc(10);
    let rest = value < 0n ? ~(value << 1n) : value << 1n;
    for (; rest > 0x7fn; rest >>= 7n) pbf.buf[pbf.pos++] = Number(rest & 0x7fn) | 0x80;
    pbf.buf[pbf.pos++] = Number(rest);
  } else if (!Array.isArray(value)) pbf.writeDoubleField(tag, value.double);
  else if (typeof value[0] === 'number') pbf.writePackedVarint(tag, value as number[]);
  else for (const item of value) writeField(pbf, tag, item);
}

/** Encodes a Protocol Buffers message from its fields by number. */
export function message(fields: Record<number, Field>): Uint8Array {
  const pbf = new Pbf();
  for (const tag in fields) writeField(pbf, Number(tag), fields[tag]);
  return pbf.finish();
}
