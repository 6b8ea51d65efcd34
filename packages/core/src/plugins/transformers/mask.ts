import type { Transformer } from '../../plugin/contract/transformer.js';
import { findingsFrom } from '../../plugin/errors.js';
import { option } from '../../plugin/option-spec.js';
import { MASK_METHODS, type MaskMethod, Masks } from '../../plugin/values/masks.js';

interface MaskOptions {
  columns: Record<string, MaskMethod>;
  key?: string;
}

const masksOf = ({ columns, key }: MaskOptions): Masks => new Masks(columns, key);

export const mask: Transformer<MaskOptions> = {
  options: option.object({
    columns: option.map(option.choice(MASK_METHODS), {
      about: 'The mask of each `TABLE.COLUMN`, which may have `*` and `?`.',
      required: true,
      example: { 'users.email': 'hash' },
    }),
    key: option.text({ about: 'The key of `hash`: at least 16 characters.', secret: true }),
  }),
  validate: (options) => findingsFrom(() => masksOf(options)),
  masks: (options, dataset, column) => masksOf(options).methodOf(dataset, column) !== undefined,
  checkDatasets: (options, datasets) => masksOf(options).check(datasets),
  open: (options, schema, _context, dataset = '') => masksOf(options).open(dataset, schema),
};
