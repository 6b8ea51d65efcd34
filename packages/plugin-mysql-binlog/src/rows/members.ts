import type { Column } from '@datax/core/plugin';
import { baseType, enumLabels, ignoreRefusal, quoteName, type Session } from '@datax/plugin-mysql-common';

/**
 * The labels of an ENUM or a SET, since the log has only their numbers. The catalog shows `?` for a character that is past
 * the Basic Multilingual Plane, so such a label is taken from a row. With no such row, it is undefined.
 */
export async function loadMembers(
  { client }: Session,
  table: string,
  column: Column,
  charset: string,
): Promise<Array<string | undefined>> {
  const labels = enumLabels(column);
  if (!/^(utf8mb4|utf16|utf32|gb18030)/.test(charset)) return labels;
  const name = quoteName(column.name);
  const members: Array<string | undefined> = [...labels];
  for (const [at, label] of labels.entries()) {
    if (!label.includes('?')) continue;
    const bit = 1n << BigInt(at);
    const [value, condition] =
      baseType(column) === 'enum'
        ? [name, `${name} + 0 = ${at + 1}`]
        : [
            `SUBSTRING_INDEX(SUBSTRING_INDEX(${name}, ',', BIT_COUNT(${name} & ${bit - 1n}) + 1), ',', -1)`,
            `${name} & ${bit}`,
          ];
    const found = await client
      .query(`SELECT ${value} FROM ${quoteName(table)} WHERE ${condition} LIMIT 1`)
      .catch(ignoreRefusal);
    const text = found?.rows[0]?.[0] ?? undefined;
    members[at] = text?.replace(/[^\0-\uffff]/gu, '?') === label ? text : undefined;
  }
  return members;
}
