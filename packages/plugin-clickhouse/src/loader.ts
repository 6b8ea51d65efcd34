import { text } from 'node:stream/consumers';
import { type Column, epochDay } from '@datax/core/plugin';
import type { Loader, LoadTarget, StorageMethods, TableColumn } from '@datax/plugin-rdbms-common';
import type { DayRanges } from './row-binary.js';
import { rowsEncoder } from './rows.js';
import type { Session } from './session.js';
import { nameList, quoteText } from './syntax.js';
import { describeType, mapLeaves, printType, type Type, typeOf, withoutNull } from './types.js';
import { usualRows } from './usual-rows.js';

/** Each INSERT makes a part in every partition that it touches, so loads are large. */
const LOAD_BYTES = 8 * 1024 * 1024;
/** More rows than a load has, so that it is one block, and a row that is refused leaves none of it behind. */
const ONE_BLOCK = {
  max_insert_block_size: '100000000',
  min_insert_block_size_rows: '100000000',
  wait_end_of_query: '1',
};
/** Old servers take a URL of 16 KB at most, and escapes may triple the text. */
const MAX_STATEMENT_IN_URL = 5000;

async function dayRanges(session: Session): Promise<DayRanges> {
  const years = (first: number, last: number): [number, number] => [epochDay(first, 1, 1), epochDay(last, 12, 31)];
  const hasAllYears =
    session.version >= 26 && (await session.run("SELECT toYear(toDate32('9999-01-01'))"))[0][0] === '9999';
  const wide = hasAllYears ? years(1, 9999) : session.version >= 23 ? years(1900, 2299) : years(1925, 2282);
  const narrow = years(1970, 2105);
  return { Date: session.isModern ? [0, 65_535] : narrow, DateTime: narrow, Date32: wide, DateTime64: wide };
}

/** What we cannot encode goes as text, for the server to cast. */
function sentType(column: TableColumn): Type {
  const type = mapLeaves(withoutNull(typeOf(column)), (leaf) =>
    describeType(leaf) ? leaf : { name: 'String', args: [] },
  );
  return column.nullable ? { name: 'Nullable', args: [type] } : type;
}

/** A String holds any bytes. */
const takesBytes = (column: TableColumn, source?: Column): boolean =>
  source?.type === 'bytes' && withoutNull(typeOf(column)).name.endsWith('String');

export const storageOf: StorageMethods['storageOf'] = (column, source) => {
  if (column.type === 'instant') return { cutsFraction: true };
  if (column.length !== undefined) return { type: 'bytes', padded: true };
  return takesBytes(column, source) ? { type: 'bytes' } : {};
};

export async function openLoader(
  session: Session,
  { columns, source }: LoadTarget,
  into: () => string,
): Promise<Loader> {
  const days = await dayRanges(session);
  const types = columns.map(sentType);
  const encodeRows = rowsEncoder(columns, types, days, usualRows(types, days));
  const needsCast = columns.some((column, at) => printType(typeOf(column)) !== printType(types[at]));
  const input = needsCast
    ? ` SELECT * FROM input(${quoteText(types.map((type, at) => `c${at} ${printType(type)}`).join())})`
    : '';

  return {
    schema: columns.map((column, at) => (takesBytes(column, source[at]) ? { ...column, type: 'bytes' } : column)),
    loadBytes: LOAD_BYTES,
    undoesItself: true,
    encode(batches, out) {
      const rejected = encodeRows(batches, out);
      const count = batches.reduce((sum, { rowCount }) => sum + rowCount, 0);
      return async () => {
        const rest = `INTO ${into()} (${nameList(columns)})${input} FORMAT RowBinary`;
        const [query, head] =
          Buffer.byteLength(rest) > MAX_STATEMENT_IN_URL
            ? ['INSERT', [Buffer.from(`${rest}\n`)]]
            : [`INSERT ${rest}`, []];
        if (rejected.length < count) await text(await session.send(query, ONE_BLOCK, [...head, out.view()]));
        return { rejected };
      };
    },
  };
}
