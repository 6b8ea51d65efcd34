export { createFileReader } from './read/reader.js';
export type { FileEntry, FileSink, FileSystem, Storage, ValuesOf } from './system/file-system.js';
export { localFileSystem, localStorage } from './system/local.js';
export { createFileWriter } from './write/writer.js';
