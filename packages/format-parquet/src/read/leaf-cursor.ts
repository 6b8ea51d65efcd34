import { ByteWriter, type LogicalType } from '@datax/core/plugin';
import { corrupt } from '@datax/format-common';
import type { Leaf } from '../schema/shape.js';
import type { NextPage, Page } from './pages.js';

type PutJson = (out: ByteWriter, type: LogicalType, data: Buffer, start: number, end: number) => void;

export const mismatch = (leaf: Leaf): Error => corrupt(`the levels of column ${leaf.column.name} do not fit its rows`);

const cell = new ByteWriter(256);

/** Walks the entries of one leaf of a nested field. A row may span pages, so several can be held. */
export class LeafCursor {
  /** The rows that begin in the pages held, and have not been read. */
  rowsBegun = 0;
  private readonly held: Page[] = [];
  private entry = 0;
  private value = 0;
  private ended = false;

  constructor(
    readonly leaf: Leaf,
    private readonly nextPage: NextPage,
  ) {}

  /** The last row that has begun may go on in the next page. */
  get wholeRows(): number {
    return this.ended ? this.rowsBegun : this.rowsBegun - 1;
  }

  get exhausted(): boolean {
    return this.held.length === 0;
  }

  get repetition(): number {
    return this.held[0]?.repetitions?.[this.entry] ?? 0;
  }

  get definition(): number {
    if (this.exhausted) throw mismatch(this.leaf);
    return this.held[0].definitions?.[this.entry] ?? 0;
  }

  /** Fetches pages until a whole row is held. */
  async load(): Promise<void> {
    while (this.wholeRows < 1) {
      if (this.ended) throw mismatch(this.leaf);
      const page = await this.nextPage();
      if (page) {
        this.held.push(page);
        this.rowsBegun += page.repetitions?.reduce((rows, level) => (level ? rows : rows + 1), 0) ?? page.entries;
      } else this.ended = true;
    }
  }

  /** Passes an entry that has no value, and must have this definition level. */
  skip(definition: number): void {
    if (this.definition !== definition) throw mismatch(this.leaf);
    this.advance();
  }

  /** Prints the value of the entry, and passes it. */
  print(out: ByteWriter, put: PutJson): void {
    const { values, view, indexes, print } = this.held[0];
    const index = indexes ? indexes[this.value] : this.value;
    const [start, end] = [values.offsets[index] + values.gap, values.offsets[index + 1]];
    if (print) {
      cell.length = 0;
      print(cell, view, start, end);
      put(out, this.leaf.column.type, cell.buffer, 0, cell.length);
    } else put(out, this.leaf.column.type, values.data, start, end);
    this.value++;
    this.advance();
  }

  private advance(): void {
    if (++this.entry < this.held[0].entries) return;
    this.held.shift();
    this.entry = this.value = 0;
  }
}
