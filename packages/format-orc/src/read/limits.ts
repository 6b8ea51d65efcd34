import { DataxError } from '@datax/core/plugin';

const MB = 1024 * 1024;

/** The footer of a file or of a stripe, stored or unpacked. */
export const MAX_FOOTER_BYTES = 64 * MB;
export const MAX_BLOCK_BYTES = 16 * MB;
/** The stored bytes of the columns read from one stripe, which are held in memory together. */
export const MAX_STRIPE_BYTES = 1024 * MB;
export const MAX_DICTIONARY_BYTES = 512 * MB;
export const MAX_STRIPE_ROWS = 2 ** 31 - 1;

export function tooLarge(what: string, limit: number): DataxError {
  return new DataxError('job', `${what} is above the limit of ${limit / MB} MB, or the file is corrupt`, {
    fix: 'Export the file again, with smaller stripes or values.',
  });
}
