// How the kernel stores the usual cells of a leaf. It must store what encoders.ts would.
import type { Zone } from '@datax/core/plugin';
import { decimalForm, integerForm, type ValueForm } from '@datax/format-common';
import type { LimitedElement } from '../schema/from-columns.js';
import type { Leaf } from '../schema/shape.js';

export function valueForm({ column, element, width }: Leaf, { fixedOffset }: Zone): ValueForm {
  const { type, bits = 64, unsigned, precision = 0, scale = 0 } = column;
  if (width === 0) return { kind: 'text', width, maxCharacters: (element as LimitedElement).maxCharacters };
  switch (type) {
    case 'integer':
      return integerForm(Math.min(bits, width * 8), unsigned, width);
    case 'decimal':
      return {
        ...decimalForm(precision, scale, width),
        kind: element.type === 'FIXED_LEN_BYTE_ARRAY' ? 'bigEndian' : 'scaled',
      };
    case 'boolean':
    case 'date':
      return { kind: type, width };
    case 'float':
      return { kind: width >= 4 ? 'float' : 'other', width };
    case 'datetime':
    case 'instant':
      if (element.type === 'INT64') return { kind: 'ticks', width, scale };
      return { kind: fixedOffset === undefined ? 'other' : 'int96', width, scale: 9, zoneOffset: fixedOffset };
    default:
      return { kind: 'other', width };
  }
}
