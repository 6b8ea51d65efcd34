import { DataxError } from '@datax/core/plugin';

export const MAX_FOOTER_BYTES = 128 * 2 ** 20;
/** Compressed, uncompressed or decoded. It leaves room for the largest cell. */
export const MAX_PAGE_BYTES = 512 * 2 ** 20;
export const MAX_PAGE_VALUES = 2 ** 26;
export const MAX_DECIMAL_DIGITS = 76;

/** The error for a file that may be sound, but that needs something which is not here. */
export function unsupported(what: string, fix: string): DataxError {
  return new DataxError('job', `the file ${what}, which is not supported`, { fix });
}

export function checkLimit(size: number, limit: number, what: string): number {
  if (size >= 0 && size <= limit) return size;
  throw new DataxError(
    'job',
    `the file is corrupt or too large: it claims ${size} ${what}, and the limit is ${limit}`,
    {
      fix: 'Copy the file again. If it is sound, export it with smaller pages, or as several files.',
    },
  );
}
