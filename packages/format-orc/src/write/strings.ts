import type { ColumnBuffer, DictionaryTrials, HiveType, ValueForm } from '@datax/format-common';
import { Encoding, StreamKind } from '../layout.js';
import type { Tools } from './kernel.js';
import type { Statistics } from './statistics.js';
import { Values } from './values.js';

/** Each value follows its length. */
const LENGTH_BYTES = 4;

export class BinaryValues extends Values {
  protected readonly data = this.addStream(StreamKind.data);
  protected readonly lengths = this.addStream(StreamKind.length);

  constructor(tools: Tools, form: ValueForm = { kind: 'text', width: 0 }) {
    super(tools, form);
  }

  encode(buffer: ColumnBuffer, statistics: Statistics): void {
    statistics.sum += BigInt(buffer.values.length - buffer.count * LENGTH_BYTES);
    this.put(buffer);
  }

  override endGroup(): number[] {
    return [...this.data.position(), ...this.lengths.position(), 0];
  }

  protected put({ values, count }: ColumnBuffer): void {
    this.kernel.putTexts(this.data.out.address, this.lengths.out.address, values.address, count);
  }
}

/** Each stripe tries a dictionary on its first values, and drops it if too few of them repeat. */
export class StringValues extends BinaryValues {
  private readonly dictionaryText = this.addStream(StreamKind.dictionary);
  private readonly dictionary = this.kernel.newDictionary();
  private encoding: 'trial' | 'dictionary' | 'direct';

  constructor(
    tools: Tools,
    { kind, length }: HiveType,
    private readonly trials?: DictionaryTrials,
  ) {
    // Hive stores a `char` at its full length, and compares it so with the statistics.
    super(tools, { kind: kind === 'char' ? 'paddedText' : 'text', width: 0, maxCharacters: length });
    this.encoding = trials?.shouldTry() === false ? 'direct' : 'trial';
  }

  override get size(): number {
    return super.size + (this.encoding === 'dictionary' ? this.kernel.dictionaryBytes(this.dictionary) : 0);
  }

  override encode(buffer: ColumnBuffer, statistics: Statistics): void {
    const [min, max] = this.tools.buffers.extremesOf(buffer.values, 'bytes', 0).range;
    statistics.widen(min.subarray(LENGTH_BYTES), max.subarray(LENGTH_BYTES));
    super.encode(buffer, statistics);
  }

  override endGroup(): number[] {
    if (this.encoding === 'trial') this.encoding = 'direct';
    return this.encoding === 'dictionary' ? [...this.data.position(), 0] : super.endGroup();
  }

  override endStripe() {
    const { kernel, dictionary, encoding } = this;
    const size = kernel.dictionarySize(dictionary);
    if (encoding === 'dictionary') {
      const values = kernel.dictionaryValues(dictionary);
      kernel.putTexts(this.dictionaryText.out.address, this.lengths.out.address, values, size);
    }
    kernel.clearDictionary(dictionary);
    this.encoding = 'trial';
    return encoding === 'dictionary'
      ? { streams: this.streams, encoding: Encoding.dictionaryV2, dictionarySize: size }
      : { streams: [this.data, this.lengths], encoding: Encoding.directV2 };
  }

  protected override put(buffer: ColumnBuffer): void {
    const { values, count } = buffer;
    if (this.encoding !== 'direct') {
      const onTrial = this.encoding === 'trial';
      const pays = this.kernel.putEntries(this.data.out.address, this.dictionary, values.address, count, onTrial);
      this.encoding = pays ? 'dictionary' : 'direct';
      if (!pays) this.trials?.failed(count);
    }
    if (this.encoding === 'direct') super.put(buffer);
  }
}
