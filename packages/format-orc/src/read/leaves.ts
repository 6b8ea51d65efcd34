import type { ColumnSource } from '@datax/format-common';
import { StreamKind } from '../layout.js';
import { ByteDecoder } from './byte-decoder.js';
import { withNulls } from './nullable.js';
import { ByteSource, DecimalSource, FloatSource, IntegerSource } from './numbers.js';
import { DictionarySource, DirectStringSource, withoutPadding } from './strings.js';
import type { Stripe } from './stripe.js';
import { DateSource, TimestampSource } from './temporal.js';
import type { FileType } from './types.js';

const { data, length, dictionary, secondary } = StreamKind;

function stringSource(stripe: Stripe, id: number): Required<ColumnSource> {
  const size = stripe.dictionarySize(id);
  const lengths = stripe.integers(id, length, false);
  if (size === undefined) return new DirectStringSource(stripe.stream(id, data), lengths);
  return new DictionarySource(stripe.integers(id, data, false), stripe.stream(id, dictionary), lengths, size);
}

function valueSource(stripe: Stripe, { kind, id, scale }: FileType, jobZone: string): ColumnSource {
  const { hybridCalendar, writtenByJava } = stripe.tail;
  switch (kind) {
    case 'boolean':
    case 'tinyint':
      return new ByteSource(new ByteDecoder(stripe.stream(id, data), kind === 'boolean'));
    case 'smallint':
    case 'int':
    case 'bigint':
      return new IntegerSource(stripe.integers(id, data, true));
    case 'float':
    case 'double':
      return new FloatSource(stripe.stream(id, data), kind === 'float' ? 4 : 8);
    case 'decimal':
      return new DecimalSource(stripe.stream(id, data), stripe.integers(id, secondary, true), scale ?? 0);
    case 'date':
      return new DateSource(stripe.integers(id, data, true), hybridCalendar);
    case 'timestamp':
    case 'timestamp with local time zone':
      return new TimestampSource(stripe.integers(id, data, true), stripe.integers(id, secondary, false), {
        zone: kind === 'timestamp' ? (stripe.writerZone ?? jobZone) : 'UTC',
        hybridCalendar,
        writtenByJava,
      });
    case 'char':
      return withoutPadding(stringSource(stripe, id));
    default:
      return stringSource(stripe, id);
  }
}

/** The cells of a type that is not nested. `jobZone` stands in for a writer's zone that the file does not state. */
export function leafSource(stripe: Stripe, type: FileType, jobZone: string): ColumnSource {
  return withNulls(valueSource(stripe, type, jobZone), stripe.presence(type.id));
}
