import type { Transformer } from '../../plugin/contract/transformer.js';
import type { ColumnOptions } from './column-transformer.js';
import { digest } from './digest.js';
import { filter } from './filter.js';
import { mask } from './mask.js';
import { script } from './script.js';
import { pad, replace, substr } from './text-edits.js';

export const builtInTransformers: Record<string, Transformer> = {
  dx_substr: substr,
  dx_pad: pad,
  dx_replace: replace,
  // A regular expression can run for ever.
  dx_filter: { ...filter, mayBlock: ({ paras }: ColumnOptions) => /like/i.test(paras[0]) },
  dx_digest: digest,
  dx_mask: mask,
  dx_js: script,
};
