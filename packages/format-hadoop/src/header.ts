import { DataxError, type InputFile } from '@datax/core/plugin';
import { corrupt, fileRange } from '@datax/format-common';
import { nextVInt } from './vint.js';

/** The start of a SequenceFile or an RCFile. */
export interface Header {
  /** Class names without their package. An RCFile has none. */
  keyClass: string;
  valueClass: string;
  codecClass?: string;
  inBlocks: boolean;
  metadata: Map<string, string>;
  /** The file's marker, with its escape in front. */
  marker: Buffer;
  size: number;
}

const REQUEST_BYTES = 16 * 1024;
const MAX_HEADER_BYTES = 16 * 2 ** 20;
/** Hadoop has written version 6 since 2007. */
const SEQUENCE_SIGNATURE = 'SEQ\x06';
const RCFILE_SIGNATURE = 'RCF\x01';
/** Before Hive 0.9, an RCFile began like a SequenceFile with this key. */
const OLD_RCFILE_KEY = 'RCFile$KeyBuffer';

export async function readHeader(file: InputFile, wanted: 'SequenceFile' | 'RCFile'): Promise<Header> {
  const input = fileRange(file, 0, Math.min(file.size, MAX_HEADER_BYTES), REQUEST_BYTES);
  const flag = async (): Promise<boolean> => (await input.read(1))[0] !== 0;
  const text = async (): Promise<string> => {
    const length = await nextVInt(input);
    if (length < 0 || length > MAX_HEADER_BYTES) throw corrupt(`its header claims a text of ${length} bytes`);
    return (await input.read(length)).toString();
  };
  const className = async (): Promise<string> => (await text()).replace(/^.*\./s, '');

  const signature = (await input.read(Math.min(4, file.size))).toString('latin1');
  const isSequence = signature === SEQUENCE_SIGNATURE;
  const [keyClass, valueClass] = isSequence ? [await className(), await className()] : ['', ''];
  const found = signature === RCFILE_SIGNATURE || keyClass === OLD_RCFILE_KEY ? 'RCFile' : isSequence && 'SequenceFile';
  if (found !== wanted) {
    throw new DataxError('job', found ? `its format is ${found}, not ${wanted}` : `its format is not ${wanted}`, {
      path: 'fileType',
      fix: found ? `Set it to ${found === 'RCFile' ? 'rc' : 'seq'}.` : 'Name the real format.',
    });
  }
  const compressed = await flag();
  const inBlocks = isSequence && (await flag());
  const codecClass = compressed ? await text() : undefined;
  const metadata = new Map<string, string>();
  const pairs = (await input.read(4)).readUInt32BE();
  if (pairs > 2 ** 16) throw corrupt(`its header claims ${pairs} properties`);
  for (let pair = 0; pair < pairs; pair++) metadata.set(await text(), await text());
  const marker = Buffer.concat([Buffer.alloc(4, 0xff), await input.read(16)]);
  return { keyClass, valueClass, codecClass, inBlocks, metadata, marker, size: input.position };
}
