import { type Batch, BatchBuilder, MAX_CELL_BYTES, type Schema, shortestFloat32 } from '@datax/core/plugin';
import { type Field, FieldFlag, FieldType, PacketReader } from './packets.js';
import { cellTooLarge, type RowSink } from './text-rows.js';

/** From here up, `decimals` means that the type declares none. */
export const NO_FIXED_DECIMALS = 31;

const INTEGER_BYTES: Record<number, number | undefined> = {
  [FieldType.tiny]: 1,
  [FieldType.short]: 2,
  [FieldType.year]: 2,
  [FieldType.int24]: 4,
  [FieldType.long]: 4,
};

type Decode = (reader: PacketReader) => string | Buffer;

const pad = (value: number, width: number): string => `${value}`.padStart(width, '0');

/** The server leaves out trailing parts that are zero. */
function temporalParts(reader: PacketReader, widths: readonly number[]): number[] {
  const end = reader.integer(1) + reader.at;
  return widths.map((width) => (reader.at < end ? reader.integer(width) : 0));
}

function clock([hour, minute, second, micros]: number[], decimals: number): string {
  const digits = decimals > 6 ? (micros > 0 ? 6 : 0) : decimals;
  const fraction = digits > 0 ? `.${pad(micros, 6).slice(0, digits)}` : '';
  return `${pad(hour, 2)}:${pad(minute, 2)}:${pad(second, 2)}${fraction}`;
}

function fixed<Value>(bytes: number, read: (payload: Buffer, at: number) => Value): (reader: PacketReader) => Value {
  return (reader) => {
    reader.at += bytes;
    return read(reader.payload, reader.at - bytes);
  };
}

function floatDecoder({ type, decimals }: Field): Decode {
  const single = type === FieldType.float;
  return fixed(single ? 4 : 8, (payload, at) => {
    const value = single ? payload.readFloatLE(at) : payload.readDoubleLE(at);
    if (decimals < NO_FIXED_DECIMALS && Math.abs(value) < 1e15) return value.toFixed(decimals);
    return (single ? shortestFloat32(value) : Object.is(value, -0) ? '-0' : `${value}`).replace('e+', 'e');
  });
}

function decoderOf(field: Field): Decode {
  const unsigned = (field.flags & FieldFlag.unsigned) !== 0;
  const bytes = INTEGER_BYTES[field.type];
  if (bytes) return fixed(bytes, (data, at) => `${unsigned ? data.readUIntLE(at, bytes) : data.readIntLE(at, bytes)}`);
  switch (field.type) {
    case FieldType.longlong:
      return fixed(8, (data, at) => `${unsigned ? data.readBigUInt64LE(at) : data.readBigInt64LE(at)}`);
    case FieldType.float:
    case FieldType.double:
      return floatDecoder(field);
    case FieldType.date:
    case FieldType.datetime:
    case FieldType.timestamp:
      return (reader) => {
        const [year, month, day, ...time] = temporalParts(reader, [2, 1, 1, 1, 1, 1, 4]);
        const date = `${pad(year, 4)}-${pad(month, 2)}-${pad(day, 2)}`;
        return field.type === FieldType.date ? date : `${date} ${clock(time, field.decimals)}`;
      };
    case FieldType.time:
      return (reader) => {
        const [negative, days, hour, ...rest] = temporalParts(reader, [1, 4, 1, 1, 1, 4]);
        return `${negative ? '-' : ''}${clock([days * 24 + hour, ...rest], field.decimals)}`;
      };
    default:
      return (reader) => {
        const cell = reader.bytes();
        if (cell.length > MAX_CELL_BYTES) throw cellTooLarge(field.name);
        return cell;
      };
  }
}

/** Prints rows of the binary protocol as the text protocol does, except that a FLOAT keeps all its digits. */
export class BinaryRows implements RowSink {
  private readonly builder: BatchBuilder;
  private readonly decoders: Decode[];

  constructor(
    fields: readonly Field[],
    schema: Schema,
    private readonly emit: (batch: Batch) => void,
  ) {
    this.builder = new BatchBuilder(schema);
    this.decoders = fields.map(decoderOf);
  }

  scan(_slab: Buffer, start: number): number {
    return start;
  }

  row(payload: Buffer): void {
    const { builder, decoders } = this;
    // After the marker comes a bitmap of NULLs, whose first two bits are unused.
    const reader = new PacketReader(payload, 1 + ((decoders.length + 9) >> 3));
    for (let column = 0, bit = 2; column < decoders.length; column++, bit++) {
      builder.add(payload[1 + (bit >> 3)] & (1 << (bit & 7)) ? null : decoders[column](reader));
    }
    builder.endRow();
    if (builder.full) this.flush();
  }

  flush(): void {
    if (this.builder.rowCount > 0) this.emit(this.builder.take());
  }
}
