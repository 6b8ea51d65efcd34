import type { Batch, Task } from '@datax/core/plugin';
import type { ReadRequest } from '@datax/plugin-rdbms-common';
import { baseTypeName } from '../catalog/column-types.js';
import { quoteText } from '../syntax.js';
import { splitQuery } from '../wire/user-query.js';
import type { Row, Wire } from '../wire/wire.js';
import { RowCollector } from './row-collector.js';

/** Batches that wait for the caller before the server is held back. */
const READ_AHEAD = 2;

/** `money` prints with the locale's symbols, and `char(n)` with spaces that are no part of its value. */
const PLAIN_CASTS = new Map<string | undefined, string>([
  ['money', '::numeric'],
  ['bpchar', '::text'],
]);

function withPlainValues(sql: string, { schema }: ReadRequest): string {
  const casts = schema.map((column) => PLAIN_CASTS.get(baseTypeName(column)) ?? '');
  if (!casts.some(Boolean)) return sql;
  const cells = casts.map((cast, index) => `c${index}${cast}`);
  return `SELECT ${cells} FROM (${sql}\n) source (${schema.map((_, index) => `c${index}`)})`;
}

/** The few rows of a statement that `COPY` does not take, as a query that it does. */
async function asValues(wire: Wire, statement: string, { schema }: ReadRequest): Promise<string> {
  const rows = await wire.rows(statement);
  const cells = (row: Row): string[] =>
    schema.map(({ native }, at) => `${row[at] == null ? 'NULL' : quoteText(row[at])}::${native?.type}`);
  return rows.length > 0 ? `VALUES ${rows.map((row) => `(${cells(row)})`)}` : `SELECT ${cells([])} WHERE false`;
}

async function runCopy(wire: Wire, request: ReadRequest): Promise<void> {
  const { settings, sql, isUtility } = splitQuery(request.sql);
  const query = withPlainValues(isUtility ? await asValues(wire, settings + sql, request) : sql, request);
  await wire.query(`${settings}COPY (${query}\n) TO STDOUT${request.rawText ? " (ENCODING 'SQL_ASCII')" : ''}`);
}

export async function* copyOut(wire: Wire, request: ReadRequest, { signal }: Task): AsyncGenerator<Batch> {
  signal.throwIfAborted();
  const collector = new RowCollector(request.schema);
  const ready: Batch[] = [];
  let wake = (): void => {};
  const nextEvent = (): Promise<void> =>
    new Promise((resolve) => {
      wake = resolve;
    });
  wire.copyRow = (source, start, end) => {
    collector.addRow(source, start, end);
    if (!collector.full) return;
    wire.expectManyRows();
    if (ready.push(collector.take()) >= READ_AHEAD) wire.pause();
    wake();
  };
  wire.afterRows = () => collector.flush();

  let ended = false;
  const copied = runCopy(wire, request).finally(() => {
    ended = true;
    wake();
  });
  copied.catch(() => {});
  const stop = (): void => void wire.close();
  signal.addEventListener('abort', stop);
  try {
    while (!ended) {
      const batch = ready.shift();
      if (ready.length === 0) wire.resume();
      if (batch) yield batch;
      else await nextEvent();
    }
    await copied;
    yield* ready.splice(0);
    if (!collector.empty) yield collector.take();
  } finally {
    signal.removeEventListener('abort', stop);
    wire.copyRow = wire.afterRows = () => {};
    if (ended) wire.resume();
    else await wire.close();
  }
}
