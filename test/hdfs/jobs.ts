import { type Side, sortedLines } from '../files/jobs.js';
import type { HdfsFolder } from '../support/index.js';

export const hdfsReader = (folder: HdfsFolder, path: string, parameter: object = {}): Side => ({
  name: 'hdfsreader',
  parameter: { ...folder.connection, path: `${folder.path}/${path}`, fileType: 'text', column: ['*'], ...parameter },
});

export const hdfsWriter = (folder: HdfsFolder, path: string, parameter: object = {}): Side => ({
  name: 'hdfswriter',
  parameter: {
    ...folder.connection,
    // The test cluster has one DataNode.
    hadoopConfig: { 'dfs.replication': 1 },
    path: `${folder.path}/${path}`,
    fileName: 'part',
    fileType: 'text',
    fieldDelimiter: ',',
    writeMode: 'truncate',
    ...parameter,
  },
});

/** The lines of every file in a directory, hidden ones included. */
export const linesIn = async (folder: HdfsFolder, name: string) =>
  sortedLines(Object.values(await folder.texts(name)).join(''));
