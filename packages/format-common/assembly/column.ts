import { Bytes } from './bytes';

/** src/columns/column-buffers.ts says what each stores. */
export enum Kind {
  Text,
  PaddedText,
  Boolean,
  Integer,
  Scaled,
  BigEndian,
  Float,
  Date,
  Ticks,
  Int96,
  SecondsAndNanos,
  Other,
}

@unmanaged
export class Column {
  /** One byte for each entry. Unless the column is nested, it is 0 for NULL and 1 for a value. */
  levels: Bytes = new Bytes();
  repetitions: Bytes = new Bytes();
  values: Bytes = new Bytes();
  count: u32 = 0;
  private markedLevels: usize = 0;
  private markedRepetitions: usize = 0;
  private markedValues: usize = 0;
  private markedCount: u32 = 0;

  number: i32 = 0;
  position: i32 = 0;
  kind: Kind = Kind.Other;
  width: usize = 0;
  scale: u32 = 0;
  below: u64 = 0;
  above: u64 = 0;
  zoneOffset: i32 = 0;
  maxCharacters: u32 = 0;
  required: bool = false;

  mark(): void {
    this.markedLevels = this.levels.length;
    this.markedRepetitions = this.repetitions.length;
    this.markedValues = this.values.length;
    this.markedCount = this.count;
  }

  rewind(): void {
    this.levels.length = this.markedLevels;
    this.repetitions.length = this.markedRepetitions;
    this.values.length = this.markedValues;
    this.count = this.markedCount;
  }
}
