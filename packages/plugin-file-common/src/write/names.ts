import { createHash } from 'node:crypto';
import type { Context, Receipt } from '@datax/core/plugin';
import { EXTENSIONS } from '../compression.js';
import { isText } from '../read/settings.js';
import type { WriteSettings } from './settings.js';

const hex = (value: number, digits: number): string => value.toString(16).padStart(digits, '0');
const writerTag = ({ entry, writer }: Context): string => hex(entry * 64 + writer, 4);

export const runTag = ({ runId }: Context): string => createHash('sha256').update(runId).digest('hex').slice(0, 8);

/** With a run's tag added, the hidden directory of its unpublished files. Hive, Spark and our reader pass over it. */
export const stagingPrefix = (context: Context): string =>
  `.datax-${context.jobKey.slice(0, 16)}-${writerTag(context)}-`;

/** How the names that a run publishes for this writer begin. */
export const publishedPrefix = ({ fileName }: WriteSettings, context: Context, run = runTag(context)): string =>
  `${fileName}__${run}_${writerTag(context)}_`;

export const exactName = ({ fileName, suffix = '' }: WriteSettings): string => fileName + suffix;

function ending({ flavour, format, compress, suffix = '' }: WriteSettings): string {
  if (flavour !== 'hdfs') return suffix;
  if (!isText(format)) {
    const codec = compress ? (compress === 'gzip' ? '.gz' : `.${compress}`) : '';
    return suffix || (format === 'parquet' ? `${codec}.parquet` : '');
  }
  // Hadoop knows a text file's codec only by its extension.
  const extension = compress ? EXTENSIONS[compress] : '';
  return suffix.endsWith(extension) ? suffix : suffix + extension;
}

/** It has the shape of DataX's names, which end in a UUID, and sorts in the order of the slices. */
export function publishedName(
  settings: WriteSettings,
  context: Context,
  { slice, attempt }: Pick<Receipt, 'slice' | 'attempt'>,
): string {
  const position = hex(slice, 8);
  return `${publishedPrefix(settings, context)}${position.slice(0, 4)}_${position.slice(4)}_${attempt.slice(-12)}${ending(settings)}`;
}

/** Whether a job with these settings could have written the file. `orders` does not own `orders_old__1`. */
export function isOwnName(settings: WriteSettings, name: string): boolean {
  const ownsExact = settings.singleFile || settings.flavour === 'txtfile';
  return name.startsWith(`${settings.fileName}__`) || (ownsExact && name === exactName(settings));
}
