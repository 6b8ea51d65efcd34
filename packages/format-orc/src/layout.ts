// The numbers that the ORC specification gives to types, streams, encodings and codecs.
import type { BlockCodecName, HiveType } from '@datax/format-common';

export const MAGIC = 'ORC';

/** By their number in the file. */
export const TYPE_KINDS: readonly HiveType['kind'][] = [
  'boolean',
  'tinyint',
  'smallint',
  'int',
  'bigint',
  'float',
  'double',
  'string',
  'binary',
  'timestamp',
  'array',
  'map',
  'struct',
  'uniontype',
  'decimal',
  'date',
  'varchar',
  'char',
  'timestamp with local time zone',
];

/** By their number in the file. The first is no compression. */
export const CODECS: readonly (BlockCodecName | undefined)[] = [
  undefined,
  'deflate',
  'snappy',
  'lzo',
  'lz4',
  'zstd',
  'brotli',
];

export const StreamKind = { present: 0, data: 1, length: 2, dictionary: 3, secondary: 5, rowIndex: 6 } as const;
export const Encoding = { direct: 0, dictionary: 1, directV2: 2, dictionaryV2: 3 } as const;
export const Calendar = { hybrid: 1, proleptic: 2 } as const;

/** The kinds of run in version 2 of the integer encoding. */
export const Run = { shortRepeat: 0, direct: 1, patchedBase: 2, delta: 3 } as const;
export const MAX_RUN = 512;
/** The widths in bits that a run can state, by their code. */
export const BIT_WIDTHS = Uint8Array.of(
  ...Array.from({ length: 24 }, (_, at) => at + 1),
  26,
  28,
  30,
  32,
  40,
  48,
  56,
  64,
);

export const CHUNK_HEADER_BYTES = 3;
/** Timestamps count from 2015-01-01 00:00:00 in the writer's zone. */
export const TIMESTAMP_BASE = 1_420_070_400;
/** Before 1970, the stored second of a timestamp with this much fraction is one too high. */
export const ROUNDED_UP_NANOS = 1_000_000;
export const TWO_32 = 2 ** 32;
