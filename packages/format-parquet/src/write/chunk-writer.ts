import { type BlockCodec, type DictionaryTrials, HeapBytes } from '@datax/format-common';
import type { Encoding } from 'hyparquet';
import { bitsFor } from '../encodings/hybrid.js';
import type { Buffers } from './kernel.js';
import type { PageBuffer } from './page-buffer.js';
import { Statistics } from './statistics.js';
import { type ChunkSummary, pageHeader } from './thrift.js';

/** Above it, a dictionary saves too little to be worth its time in the next small file. */
const MAX_DISTINCT_SHARE = 0.7;

/** What the chunks of a file share. `body` is scratch space. */
export interface ChunkTools {
  buffers: Buffers;
  codec?: BlockCodec;
  body: HeapBytes;
}

/** One column chunk, held in memory until its row group ends. It writes version 1 pages, which every reader knows. */
export class ChunkWriter {
  private readonly pieces: HeapBytes[] = [];
  private readonly statistics: Statistics;
  private readonly encodings = new Set<Encoding>(['RLE']);
  private readonly totals = { entries: 0, nulls: 0, storedBytes: 0, uncompressedBytes: 0 };
  private readonly dictionaryValues: HeapBytes;
  private indexed = 0;
  private usesDictionary: boolean;

  /** `dictionary` is the kernel's, and serves one chunk after another. */
  constructor(
    private readonly tools: ChunkTools,
    private readonly page: PageBuffer,
    private readonly dictionary: number,
    private readonly trials?: DictionaryTrials,
  ) {
    const { heap } = tools.buffers;
    heap.kernel.clearDictionary(dictionary);
    this.dictionaryValues = new HeapBytes(heap, heap.kernel.dictionaryValues(dictionary));
    this.statistics = new Statistics(tools.buffers, page.leaf);
    // Apache's Java library, too, keeps dictionaries of fixed-length bytes out of version 1 files.
    this.usesDictionary = page.leaf.element.type !== 'BOOLEAN' && page.leaf.element.type !== 'FIXED_LEN_BYTE_ARRAY';
    if (trials?.shouldTry() === false) this.usesDictionary = false;
  }

  /** Of its finished pages and its dictionary. */
  get bytes(): number {
    return this.totals.storedBytes + this.dictionaryValues.length;
  }

  /** Encodes what the page buffer holds, and empties it. */
  closePage(): void {
    const { leaf, column } = this.page;
    const { body, buffers } = this.tools;
    const { kernel } = buffers.heap;
    const { count, levels, values } = column;
    const entries = levels.length;
    if (entries === 0) return;
    body.length = 0;
    if (leaf.maxRepetition > 0) kernel.putLevels(body.address, column.repetitions.address, bitsFor(leaf.maxRepetition));
    if (leaf.maxDefinition > 0) kernel.putLevels(body.address, levels.address, bitsFor(leaf.maxDefinition));

    const isIndexed = this.usesDictionary && count > 0 && this.putIndexes(count);
    if (!isIndexed) {
      this.statistics.add(values);
      if (leaf.element.type === 'BOOLEAN') kernel.putBooleans(body.address, values.address);
      else body.put(values);
    }
    this.pieces.push(this.store('DATA_PAGE', entries, isIndexed ? 'PLAIN_DICTIONARY' : 'PLAIN', body));
    this.totals.entries += entries;
    this.totals.nulls += entries - count;
    column.clear();
  }

  /** The bytes of the chunk, and what the footer says of it. */
  end(): { pieces: HeapBytes[]; summary: ChunkSummary } {
    this.closePage();
    const { pieces, dictionaryValues, totals } = this;
    const { leaf } = this.page;
    const dataBytes = totals.storedBytes;
    const size = this.tools.buffers.heap.kernel.dictionarySize(this.dictionary);
    if (size > 0) {
      this.statistics.add(dictionaryValues);
      pieces.unshift(this.store('DICTIONARY_PAGE', size, 'PLAIN_DICTIONARY', dictionaryValues));
    }
    const dictionaryBytes = totals.storedBytes - dataBytes;
    const range = this.statistics.range();
    return { pieces, summary: { ...totals, leaf, dictionaryBytes, range, encodings: [...this.encodings] } };
  }

  /** False if the dictionary does not pay or is full. The rest of the chunk then goes without. */
  private putIndexes(count: number): boolean {
    const { dictionary, tools } = this;
    const { kernel } = tools.buffers.heap;
    this.usesDictionary = !!kernel.putIndexes(tools.body.address, this.page.column.address, dictionary, this.indexed);
    this.indexed += count;
    const isCrowded = kernel.dictionarySize(dictionary) > MAX_DISTINCT_SHARE * (this.totals.entries + count);
    if (!this.usesDictionary || isCrowded) this.trials?.failed(count);
    return this.usesDictionary;
  }

  /** A page with its header. */
  private store(
    type: 'DATA_PAGE' | 'DICTIONARY_PAGE',
    entries: number,
    encoding: Encoding,
    body: HeapBytes,
  ): HeapBytes {
    const { codec, buffers } = this.tools;
    const stored = codec ? codec.compress(body.view()) : body.view();
    const header = pageHeader(type, entries, encoding, body.length, stored);
    const page = buffers.heap.copyOf(header, stored);
    this.encodings.add(encoding);
    this.totals.storedBytes += page.length;
    this.totals.uncompressedBytes += header.length + body.length;
    return page;
  }
}
