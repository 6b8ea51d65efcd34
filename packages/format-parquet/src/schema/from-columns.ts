import { type Column, DataxError, type Schema } from '@datax/core/plugin';
import { columnOfHiveType, declaredStructure, type HiveType, parseHiveType } from '@datax/format-common';
import type { SchemaElement } from 'hyparquet';
import { MAX_DECIMAL_DIGITS } from '../limits.js';
import { type Annotation, annotated } from './annotations.js';
import { digitsIn } from './leaf-column.js';

/** `maxCharacters` is the length of a Hive `char` or `varchar`, which a Parquet file has no place for. */
export type LimitedElement = SchemaElement & { maxCharacters?: number };
type Storage = Omit<LimitedElement, 'name'>;

const stored = (type: SchemaElement['type'], annotation: Annotation): Storage => ({ type, ...annotated(annotation) });
const TEXT = stored('BYTE_ARRAY', { type: 'STRING' });

function integerStorage({ bits = 64, unsigned }: Column): Storage {
  // Hive has no unsigned types, so a wider signed one is used where there is one.
  const bitWidth = [8, 16, 32, 64].find((width) => (unsigned ? width > bits : width >= bits));
  if (!bitWidth) return stored('INT64', { type: 'INTEGER', bitWidth: 64, isSigned: !unsigned });
  if (bitWidth < 32) return stored('INT32', { type: 'INTEGER', bitWidth, isSigned: true });
  return { type: bitWidth === 32 ? 'INT32' : 'INT64' };
}

function decimalStorage({ precision, scale = 0 }: Column): Storage {
  // Only text keeps every digit of a decimal that has no fixed size.
  if (!precision || precision > MAX_DECIMAL_DIGITS || scale < 0 || scale > precision) return TEXT;
  let bytes = 1;
  while (digitsIn(bytes) < precision) bytes++;
  return { ...stored('FIXED_LEN_BYTE_ARRAY', { type: 'DECIMAL', precision, scale }), type_length: bytes };
}

function chooseStorage(column: Column): Storage {
  const isHive = column.native?.engine === 'hive';
  const unit = (column.scale ?? 0) > 6 ? 'NANOS' : 'MICROS';
  switch (column.type) {
    case 'boolean':
      return { type: 'BOOLEAN' };
    case 'integer':
      return integerStorage(column);
    case 'float':
      return { type: column.bits === 32 ? 'FLOAT' : 'DOUBLE' };
    case 'decimal':
      return decimalStorage(column);
    case 'bytes':
      return { type: 'BYTE_ARRAY' };
    case 'date':
      return stored('INT32', { type: 'DATE' });
    case 'time':
      return stored('INT64', { type: 'TIME', isAdjustedToUTC: false, unit });
    case 'datetime':
      return isHive ? { type: 'INT96' } : stored('INT64', { type: 'TIMESTAMP', isAdjustedToUTC: false, unit });
    case 'instant':
      return stored('INT64', { type: 'TIMESTAMP', isAdjustedToUTC: true, unit });
    case 'json':
      return stored('BYTE_ARRAY', { type: 'JSON' });
    default:
      return { ...TEXT, maxCharacters: isHive ? column.length : undefined };
  }
}

const optional = (name: string, storage: Storage): LimitedElement => ({
  name,
  repetition_type: 'OPTIONAL',
  ...storage,
});

/** `parts` has the elements of each child. */
function groupElements(name: string, kind: string, parts: LimitedElement[][]): LimitedElement[] {
  if (kind === 'struct') return [optional(name, { num_children: parts.length }), ...parts.flat()];
  const isMap = kind === 'map';
  if (isMap) parts[0][0].repetition_type = 'REQUIRED';
  return [
    optional(name, { num_children: 1, ...annotated({ type: isMap ? 'MAP' : 'LIST' }) }),
    { name: isMap ? 'key_value' : 'list', repetition_type: 'REPEATED', num_children: parts.length },
    ...parts.flat(),
  ];
}

function hiveElements(name: string, type: HiveType): LimitedElement[] {
  const { kind, children, names = kind === 'map' ? ['key', 'value'] : ['element'] } = type;
  if (children.length === 0) return [optional(name, chooseStorage(columnOfHiveType(name, type)))];
  if (kind === 'uniontype') {
    throw new DataxError('job', `Parquet has no place for the uniontype inside ${name}`, {
      path: 'column',
      fix: 'Declare the whole column as string, or write ORC.',
    });
  }
  return groupElements(
    name,
    kind,
    children.map((child, at) => hiveElements(names[at], child)),
  );
}

function columnElements(column: Column, isPart: boolean): LimitedElement[] {
  const { name, type, native } = column;
  const structure = type === 'json' && declaredStructure(column, isPart);
  if (structure)
    return groupElements(
      name,
      structure.kind,
      structure.parts.map((part) => columnElements(part, true)),
    );
  const declared = type === 'json' && native?.engine === 'hive' && parseHiveType(native.type);
  return declared && declared.kind !== 'uniontype'
    ? hiveElements(name, declared)
    : [optional(name, chooseStorage(column))];
}

/** The Parquet schema for these columns. Every field is optional, as in Hive. */
export function schemaElements(schema: Schema): LimitedElement[] {
  return [
    { name: 'schema', num_children: schema.length },
    ...schema.flatMap((column) => columnElements(column, false)),
  ];
}
