import type { Batch } from '../batch/batch.js';
import type { Schema } from '../batch/schema.js';
import type { Task } from '../batch/task.js';
import type { Json, JsonObject } from '../json.js';
import type { ColumnSettings } from '../values/column-settings.js';

export interface InputFile {
  readonly path: string;
  readonly size: number;
  /** Exactly `length` bytes, or an error. Each call may be a network request, so prefer few large ones. */
  read(offset: number, length: number): Promise<Buffer>;
}

export interface OutputFile {
  /** Appends. The file keeps the bytes, so do not change them afterwards. */
  write(bytes: Uint8Array): Promise<void>;
  /** `write` is done with the bytes when it resolves, so the caller may use their memory again. */
  readonly copies?: boolean;
}

export interface FormatSettings {
  /** The name by which the format was loaded, for a plugin that serves several. */
  name: string;
  columns: ColumnSettings;
  /** For a file that the job wrote itself: the columns that it was given. */
  written?: Schema;
  /** The file plugin's options that concern formats, under their names in the job: `compress`, `fieldDelimiter`. */
  options: JsonObject;
  /** The same object for many small files of one schema. A format may use what it learned from the earlier ones. */
  series?: object;
  /** About the most that a reader or a writer should hold in memory, where that is scarce. */
  bufferBytes?: number;
}

export interface FileSection<Section> {
  section: Section;
  bytes: number;
  rows?: number;
}

export interface FileWriter {
  /** The batch has the schema's logical types. A value that the column cannot hold is rejected through `task`. */
  write(batch: Batch, task: Task): Promise<void>;
  /** Writes what remains. It does not close the file. */
  end(): Promise<void>;
  /** The bytes that the file would have if it ended now, or somewhat more. Without it, the bytes of its cells count. */
  readonly size?: number;
  /** `write` is done with a batch when it resolves, so the caller may use its memory again. */
  readonly copies?: boolean;
  /** After `end`: what `append` needs to know of this file. */
  summary?(): Uint8Array;
  /** Adds, without decoding it, a whole file that a writer with the same schema and settings made. */
  append?(file: InputFile, summary: Buffer): Promise<void>;
}

/** A binary file format. It throws a `job` error for a corrupt file; the caller adds the file's name. */
export interface Format<Section = Json> {
  /** The columns, and the sections that can be read apart, such as stripes or row groups. */
  inspect(file: InputFile, settings: FormatSettings): Promise<{ schema: Schema; sections: FileSection<Section>[] }>;
  /** Batches of just `columns`, which are distinct positions in the file's schema, in that order. There may be none. */
  read(file: InputFile, sections: Section[], columns: number[], settings: FormatSettings): AsyncIterable<Batch>;
  /**
   * For a spreadsheet, which declares no columns: its cells as TSV, in which the file reader then finds the header and
   * the types. Line N is row N. Text is in quotes, with backslash escapes. Other values are bare and canonical, but for the
   * option `decimalSeparator`, and an empty cell is `\N`. A row that is only formatted is one space. `warn` is told what
   * is left out.
   */
  toText?(
    file: InputFile,
    settings: FormatSettings,
    warn?: (message: string, fix?: string) => void,
  ): AsyncIterable<Buffer>;
  /** Writes nothing until the first `write` or `end`, and throws at once if it cannot honour the settings. */
  createWriter?(file: OutputFile, schema: Schema, settings: FormatSettings): FileWriter;
}

export function defineFormat<Section>(format: Format<Section>): Format<Section> {
  return format;
}
