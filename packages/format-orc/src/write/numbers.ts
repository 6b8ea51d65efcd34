import {
  type ColumnBuffer,
  decimalForm,
  integerForm,
  parseDecimal,
  parseFloatInto,
  parseInt64,
  type ValueForm,
} from '@datax/format-common';
import { Encoding, StreamKind } from '../layout.js';
import { BitStream } from './bit-stream.js';
import type { Tools } from './kernel.js';
import type { Statistics } from './statistics.js';
import { Values } from './values.js';

const MAX_INT64_DIGITS = 18;

const words = new Int32Array(4);
const floats = { 4: new Float32Array(words.buffer), 8: new Float64Array(words.buffer) };

function storeWords(view: DataView, to: number, width: number): true {
  for (let at = 0; at < width; at += 4) view.setInt32(to + at, words[at / 4], true);
  return true;
}

export class IntegerValues extends Values {
  protected readonly data = this.addStream(StreamKind.data);

  constructor(
    tools: Tools,
    private readonly bits: number,
    form: ValueForm = integerForm(bits),
  ) {
    super(tools, form);
  }

  override parse(data: Buffer, start: number, end: number, view: DataView, to: number): boolean {
    if (!parseInt64(data, start, end, words, 0)) return false;
    const [low, high] = words;
    return (this.bits === 64 || (high === low >> 31 && low >> (this.bits - 1) === high)) && storeWords(view, to, 8);
  }

  encode({ values }: ColumnBuffer, statistics: Statistics): void {
    this.measureIntegers(values, statistics);
    this.kernel.putIntegers(this.data.out.address, values.address, true);
  }
}

export class TinyintValues extends IntegerValues {
  constructor(tools: Tools) {
    super(tools, 8);
  }

  override encode({ values }: ColumnBuffer, statistics: Statistics): void {
    this.measureIntegers(values, statistics);
    this.kernel.putByteRuns(this.data.out.address, values.address, this.form.width);
  }

  override endStripe() {
    return { streams: this.streams, encoding: Encoding.direct };
  }
}

export class BooleanValues extends Values {
  private readonly bits = new BitStream(StreamKind.data, this.tools);

  constructor(tools: Tools) {
    super(tools, { kind: 'boolean', width: 1 });
    this.streams.push(this.bits);
  }

  encode({ values }: ColumnBuffer, statistics: Statistics): void {
    statistics.sum += this.kernel.sumWords(values.address, 1, 0);
    this.bits.put(values);
  }

  override endGroup(): number[] {
    return this.bits.position();
  }

  override endStripe() {
    return { streams: this.streams, encoding: Encoding.direct };
  }
}

export class FloatValues extends Values {
  private readonly data = this.addStream(StreamKind.data);

  constructor(
    tools: Tools,
    private readonly width: 4 | 8,
  ) {
    super(tools, { kind: 'float', width });
  }

  override parse(data: Buffer, start: number, end: number, view: DataView, to: number): boolean {
    return parseFloatInto(data, start, end, floats[this.width], 0) && storeWords(view, to, this.width);
  }

  encode({ values }: ColumnBuffer, statistics: Statistics): void {
    const { range } = this.tools.buffers.extremesOf(values, 'float', this.width);
    const [min, max] = range.map((bytes) => (this.width === 8 ? bytes.readDoubleLE() : bytes.readFloatLE()));
    // A NaN shows only in the sum, which is where readers look for one.
    if (range.length > 0) statistics.widen(min, max);
    statistics.floatSum += this.kernel.sumFloats(values.address, this.width);
    this.data.out.put(values);
  }

  override endGroup(): number[] {
    return this.data.position();
  }

  override endStripe() {
    return { streams: this.streams, encoding: Encoding.direct };
  }
}

export class DecimalValues extends Values {
  private readonly data = this.addStream(StreamKind.data);
  private readonly scales = this.addStream(StreamKind.secondary);

  constructor(
    tools: Tools,
    private readonly precision: number,
    private readonly scale: number,
  ) {
    super(tools, decimalForm(precision, scale, precision <= MAX_INT64_DIGITS ? 8 : 16));
  }

  override parse(data: Buffer, start: number, end: number, view: DataView, to: number): boolean {
    const { width } = this.form;
    return (
      parseDecimal(data, start, end, this.precision, this.scale, words, 0, width / 4) && storeWords(view, to, width)
    );
  }

  encode({ values }: ColumnBuffer, statistics: Statistics): void {
    this.measureIntegers(values, statistics);
    this.kernel.putDecimals(
      this.data.out.address,
      this.scales.out.address,
      values.address,
      this.form.width,
      this.scale,
    );
  }

  override endGroup(): number[] {
    return [...this.data.position(), ...this.scales.position(), 0];
  }
}
