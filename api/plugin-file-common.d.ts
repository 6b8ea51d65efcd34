import { Context, JsonObject, OptionSpec, OptionsOf, Reader, Writer, option } from "@datax/core/plugin";

// packages/plugin-file-common/dist/types/system/file-system.d.ts
interface FileEntry {
  path: string;
  directory: boolean;
  size: number;
  modified: number;
}
interface FileSink {
  readonly copies?: boolean;
  write(bytes: Uint8Array): Promise<void>;
  close(): Promise<void>;
  abandon(): Promise<void>;
}
interface FileSystem {
  readonly local?: boolean;
  resolve(path: string): string;
  stat(path: string): Promise<FileEntry | undefined>;
  list(directory: string): Promise<FileEntry[]>;
  read(path: string, start: number, end: number, chunkBytes?: number): AsyncIterable<Buffer>;
  create(path: string): Promise<FileSink>;
  makeDirectory(path: string): Promise<void>;
  rename(from: string, to: string): Promise<void>;
  remove(path: string): Promise<void>;
  syncDirectory?(path: string): Promise<void>;
  close?(): Promise<void>;
}
type Flavour = 'txtfile' | 'hdfs';
type OptionFields = Record<string, OptionSpec>;
type ValuesOf<Fields extends OptionFields> = OptionsOf<ReturnType<typeof option.object<Fields, object>>>;
interface Storage<Fields extends OptionFields> {
  flavour: Flavour;
  options: Fields;
  connect(options: ValuesOf<Fields>, context: Context): FileSystem | Promise<FileSystem>;
  locate(location: string): {
    path: string;
    parameter: JsonObject;
  };
}
declare function createFileReader<Fields extends OptionFields>(storage: Storage<Fields>): Reader;
declare const localFileSystem: FileSystem;
declare const localStorage: Storage<Record<never, never>>;
declare function createFileWriter<Fields extends OptionFields>(storage: Storage<Fields>): Writer;
export {
  type FileEntry,
  type FileSink,
  type FileSystem,
  type Storage,
  type ValuesOf,
  createFileReader,
  createFileWriter,
  localFileSystem,
  localStorage,
};
