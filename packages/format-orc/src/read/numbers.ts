import type { ByteWriter } from '@datax/core/plugin';
import {
  type ColumnSource,
  corrupt,
  putDouble,
  putFloat32,
  putInt64,
  putInteger,
  putWords,
} from '@datax/format-common';
import type { ByteDecoder } from './byte-decoder.js';
import type { InStream } from './in-stream.js';
import type { IntegerDecoder } from './integer-decoder.js';
import { readVarint } from './varint.js';

const DECIMAL_WORDS = 4;
const MAX_DECIMAL_BYTES = 20;
const MAX_SCALE = 76;
const ZERO = 0x30;
const POINT = 0x2e;

/** Booleans and tinyints. */
export class ByteSource implements ColumnSource {
  constructor(private readonly decoder: ByteDecoder) {}

  fill(rows: number, out: ByteWriter, bounds: Int32Array, at: number, stride: number): void {
    const first = this.decoder.take(rows);
    const { values } = this.decoder;
    for (let from = first, to = at; from < first + rows; from++, to += stride) {
      bounds[to] = out.length;
      putInteger(out, (values[from] << 24) >> 24);
      bounds[to + 1] = out.length;
    }
  }
}

export class IntegerSource implements ColumnSource {
  constructor(private readonly decoder: IntegerDecoder) {}

  fill(rows: number, out: ByteWriter, bounds: Int32Array, at: number, stride: number): void {
    const first = this.decoder.take(rows);
    const { words } = this.decoder;
    for (let from = first, to = at; from < first + rows * 2; from += 2, to += stride) {
      bounds[to] = out.length;
      putInt64(out, words[from], words[from + 1]);
      bounds[to + 1] = out.length;
    }
  }
}

export class FloatSource implements ColumnSource {
  constructor(
    private readonly stream: InStream,
    private readonly size: 4 | 8,
  ) {}

  fill(rows: number, out: ByteWriter, bounds: Int32Array, at: number, stride: number): void {
    const { stream, size } = this;
    stream.prefetch(rows * size);
    const first = stream.position;
    stream.position += rows * size;
    stream.checkEnd();
    const view = new DataView(stream.buffer.buffer, stream.buffer.byteOffset + first, rows * size);
    for (let from = 0, to = at; from < rows * size; from += size, to += stride) {
      bounds[to] = out.length;
      if (size === 8) putDouble(out, view.getFloat64(from, true));
      else putFloat32(out, view.getFloat32(from, true));
      bounds[to + 1] = out.length;
    }
  }
}

/** Each value has a scale of its own, because Java drops trailing zeros. They are put back, up to the column's scale. */
export class DecimalSource implements ColumnSource {
  private readonly digits = new Int32Array(DECIMAL_WORDS);

  constructor(
    private readonly stream: InStream,
    private readonly scales: IntegerDecoder,
    private readonly columnScale: number,
  ) {}

  fill(rows: number, out: ByteWriter, bounds: Int32Array, at: number, stride: number): void {
    const { stream, digits, columnScale } = this;
    const first = this.scales.take(rows);
    const { words } = this.scales;
    for (let from = first, to = at; from < first + rows * 2; from += 2, to += stride) {
      const scale = words[from];
      if (Math.abs(scale) > MAX_SCALE) throw corrupt(`a decimal has the scale ${scale}`);
      stream.prefetch(MAX_DECIMAL_BYTES);
      readVarint(stream, true, digits, 0, DECIMAL_WORDS);
      stream.checkEnd();
      bounds[to] = out.length;
      const sign = digits[1] >> 31;
      if (digits[2] === sign && digits[3] === sign) putInt64(out, digits[0], digits[1], Math.max(0, scale));
      else putWords(out, digits, 0, DECIMAL_WORDS, Math.max(0, scale));
      const isZero = (digits[0] | digits[1] | digits[2] | digits[3]) === 0;
      for (let place = isZero ? Math.max(0, scale) : scale; place < columnScale; place++) {
        if (place === 0) out.putByte(POINT);
        out.putByte(ZERO);
      }
      bounds[to + 1] = out.length;
    }
  }
}
