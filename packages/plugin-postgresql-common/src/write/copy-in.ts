import type { Batch, ByteWriter, Column, Schema } from '@datax/core/plugin';
import type { LoadTarget } from '@datax/plugin-rdbms-common';
import { classify, isServerError } from '../errors.js';
import { PrintedBatch } from '../read/printed-batch.js';
import { nameList, quoteName } from '../syntax.js';
import { COPY_DONE, copyData, queryMessage } from '../wire/messages.js';
import type { Session } from '../wire/session.js';
import type { Reply, Wire } from '../wire/wire.js';
import { binaryWriter } from './binary-rows.js';
import { stagedStatements } from './insert-statements.js';
import { COPY_FORM, rowWriter } from './row-text.js';

/** A load with no batch of this size saves the server less than the check of its types costs. */
const LEAST_BINARY_BYTES = 64 * 1024;
/** So many loads go as text after one that a row has failed, since more bad rows are likely. */
const TEXT_LOADS = 16;

/** Encodes a load. What it gives sends that, and resolves to the number of rows that the target took. */
export type Encode = (batches: readonly Batch[], scratch: ByteWriter) => () => Promise<number>;

/** The savepoint costs no round trip, even to roll back to. */
export async function undoneOnFailure<Result>(wire: Wire, send: () => Promise<Result>): Promise<Result> {
  wire.defer('SAVEPOINT datax_load');
  try {
    return await send();
  } catch (error) {
    wire.defer('ROLLBACK TO datax_load');
    throw error;
  } finally {
    wire.defer('RELEASE datax_load');
  }
}

/** The line that an error's context names. The word before the number depends on the server's language. */
function failedLine(where: string | undefined, table: string): number | undefined {
  const lead = `COPY ${table}, `;
  const context = where?.split('\n').find((line) => line.startsWith(lead));
  const line = /^\D{1,10}(\d+)/.exec(context?.slice(lead.length) ?? '')?.[1];
  return line === undefined ? undefined : Number(line) - 1;
}

/** Rows that came from a `COPY` of the same types, and were not changed, go out in the messages that they came in. */
function printedMessages(batch: Batch, schema: Schema): Buffer | undefined {
  const origin = PrintedBatch.behind(batch);
  return origin?.schema.every(({ type }, column) => type === schema[column].type) ? origin.printed : undefined;
}

/** The type of each column, with no modifier. Beside a NULL, a domain becomes the type under it. */
const typesQuery = (table: string, names: readonly string[]): string =>
  `SELECT ${names.map((name) => `pg_typeof(coalesce((NULL::${table}).${quoteName(name)}, NULL))`)}`;

const bareType = ({ native }: Column): string =>
  `${native?.type}`.replace(/\([\d,-]+\)/, '').replace(/^bpchar$/, 'character');

class OtherTypes extends Error {}

const blamesRow = (error: unknown): boolean => ['dirty', 'duplicate', 'foreignKey'].includes(classify(error).kind);

/**
 * `COPY` into the target or, given a `stage`, by way of that temporary table. A large load goes in binary, which the
 * server takes in far less time. If that fails it goes again as text, so only text ever gets a row rejected.
 */
export function copying(session: Session, target: LoadTarget, schema: Schema, stage?: string): Encode {
  const { wire, pool } = session;
  const { before, after } = stage ? stagedStatements(target, stage, pool !== undefined) : { before: [], after: [] };
  const names = target.columns.map((column) => column.name);
  const table = stage ? `pg_temp.${stage}` : target.table.sqlName;
  const statements = (options: string): string =>
    [...before, `COPY ${table} (${nameList(names)}) FROM STDIN${options}`, ...after].join('; ');
  const textCopy = queryMessage(statements(target.rawText ? " (ENCODING 'SQL_ASCII')" : ''));
  const taken = ({ counts }: Reply): number => counts[stage ? before.length + 1 : 0];
  const writeText = rowWriter(schema, COPY_FORM);
  let writeBinary = session.isStock && !target.rawText ? binaryWriter(schema) : undefined;
  let textLoads = 0;

  const asText: Encode = (batches, scratch) => {
    scratch.length = 0;
    const pieces = batches.map((batch) => {
      const start = scratch.length;
      const printed = printedMessages(batch, schema);
      if (!printed) writeText(batch, scratch);
      return { printed, start, end: scratch.length };
    });
    const rows = pieces.flatMap(({ printed, start, end }) => printed ?? copyData(scratch.buffer.subarray(start, end)));
    return async () => {
      try {
        return taken(await undoneOnFailure(wire, () => wire.send([...textCopy, ...rows, COPY_DONE])));
      } catch (error) {
        textLoads = TEXT_LOADS;
        if (isServerError(error)) error.row = failedLine(error.where, stage ?? target.table.name);
        throw error;
      }
    };
  };

  /** Bytes say nothing of their type, and a column may have changed since it was described. The `COPY` locks what is then checked. */
  async function sendBinary(rows: Buffer): Promise<number> {
    const query = queryMessage(`${statements(' (FORMAT binary)')}; ${typesQuery(table, names)}`);
    const reply = await wire.send([...query, ...copyData(rows), COPY_DONE]);
    if (`${reply.rows}` !== `${schema.map(bareType)}`) throw new OtherTypes();
    return taken(reply);
  }

  return (batches, scratch) => {
    const isLarge = batches.some((batch) => batch.byteSize() >= LEAST_BINARY_BYTES);
    if (textLoads-- > 0 || !isLarge || !writeBinary?.(batches, scratch)) return asText(batches, scratch);
    return async () => {
      try {
        return await undoneOnFailure(wire, () => sendBinary(scratch.view()));
      } catch (error) {
        const isUnsupported = error instanceof OtherTypes || (isServerError(error) && error.code === '0A000');
        if (!isUnsupported && !blamesRow(error)) throw error;
        const count = await asText(batches, scratch)();
        // No row was at fault.
        writeBinary = undefined;
        return count;
      }
    };
  };
}
