import type { Column } from '@datax/core/plugin';
import type { TableColumn } from '@datax/plugin-rdbms-common';

const ENGINE = 'mysql';

export interface CatalogColumn extends TableColumn {
  /** It has no value unless a statement or a trigger gives one. */
  required?: boolean;
}

const INTEGER_BITS = new Map([
  ['tinyint', 8],
  ['smallint', 16],
  ['mediumint', 24],
  ['int', 32],
  ['bigint', 64],
]);
const SHAPES = /^(geometry|point|linestring|polygon|multi(point|linestring|polygon)|geom(etry)?collection)$/;

/** `varchar` for `varchar(20) COLLATE gbk_bin`. Undefined for a column of another engine. */
export function baseType({ native }: Column): string | undefined {
  return native?.engine === ENGINE ? /^\w+/.exec(native.type)?.[0] : undefined;
}

export function columnCollation({ native }: Column): string | undefined {
  return native?.engine === ENGINE ? / COLLATE (\w+)$/.exec(native.type)?.[1] : undefined;
}

export const encodingsOf = (columns: readonly Column[]): string[] => [
  ...new Set(columns.flatMap((column) => columnCollation(column)?.split('_')[0] ?? [])),
];

export function asUnicode(column: TableColumn): TableColumn {
  const collation = columnCollation(column);
  if (!column.native || !collation || collation.startsWith('utf8mb4')) return column;
  const type = column.native.type.replace(/\w+$/, collation.endsWith('_ci') ? 'utf8mb4_general_ci' : 'utf8mb4_bin');
  return { ...column, native: { ...column.native, type } };
}

/** The members of an ENUM or SET, still escaped. */
export function enumMembers({ native }: Column): string[] {
  return Array.from(native?.type.matchAll(/'((?:[^']|'')*)'/g) ?? [], (match) => match[1]);
}

const ESCAPED: Record<string, string> = { "''": "'", '\\0': '\0', '\\n': '\n', '\\r': '\r', '\\\\': '\\' };

/** The same, as they are stored. */
export const enumLabels = (column: Column): string[] =>
  enumMembers(column).map((member) => member.replace(/''|\\[0nr\\]/g, (escaped) => ESCAPED[escaped]));

function typeTraits(declared: string): Omit<TableColumn, 'name'> {
  const [, base, first, second] = /^(\w*)(?:\((\d+)(?:,(\d+))?\))?/.exec(declared) as RegExpExecArray;
  const size = first === undefined ? undefined : Number(first);
  const scale = second === undefined ? undefined : Number(second);
  const unsigned = / unsigned/.test(declared) || undefined;
  if (INTEGER_BITS.has(base)) return { type: 'integer', bits: INTEGER_BITS.get(base), unsigned };
  if (SHAPES.test(base) || base === 'vector') return { type: 'bytes', unordered: true };
  if (base.endsWith('blob')) return { type: 'bytes', unordered: true };
  switch (base) {
    case 'bit':
      return size === 1 ? { type: 'boolean' } : { type: 'integer', bits: size, unsigned: true };
    case 'year':
      return { type: 'integer', bits: 16 };
    case 'decimal':
      return { type: 'decimal', precision: size, scale: scale ?? 0, unsigned };
    case 'float':
    case 'double':
      return { type: 'float', bits: base === 'float' ? 32 : 64, scale, unsigned };
    case 'date':
      return { type: 'date' };
    case 'time':
    case 'datetime':
      return { type: base, scale: size ?? 0 };
    case 'timestamp':
      return { type: 'instant', scale: size ?? 0 };
    case 'char':
    case 'varchar':
      return { type: 'string', length: size };
    case 'binary':
    case 'varbinary':
      return { type: 'bytes', length: size, fixed: base === 'binary' || undefined };
    case 'json':
      return { type: 'json', unordered: true };
    case 'uuid':
      return { type: 'uuid' };
    default:
      // ENUM and SET sort by position but compare as text, and long text is sorted by its start alone.
      return { type: 'string', unordered: true };
  }
}

/** `declared` is a type as `SHOW COLUMNS` prints it. */
export function columnFromType(name: string, declared: string, collation?: string | null): TableColumn {
  const type = collation && collation !== 'binary' ? `${declared} COLLATE ${collation}` : declared;
  return Object.assign({ name }, typeTraits(declared), { native: { engine: ENGINE, type } });
}
