import { type Batch, DataxError, type Task } from '@datax/core/plugin';
import type { ReadRequest } from '@datax/plugin-rdbms-common';
import { BinaryRows } from '../protocol/binary-rows.js';
import { execute, executePrepared } from '../protocol/commands.js';
import type { Field } from '../protocol/packets.js';
import { type RowSink, TextRows } from '../protocol/text-rows.js';
import { cancelQuery } from '../session/cancel.js';
import type { Session } from '../session/session.js';
import { isShortenedFloat } from '../syntax.js';
import { canonicalizer } from './canonical.js';

/** The socket is not read while this many batches wait. */
const READ_AHEAD = 2;

async function runQuery(
  { wire, server }: Session,
  request: ReadRequest,
  task: Task,
  emit: (batch: Batch) => void,
): Promise<void> {
  const { sql, schema, substituted, rawText } = request;
  const binary = schema.some((column, at) => isShortenedFloat(column) && !substituted[at]);
  let results = 0;
  const rows = (fields: Field[]): RowSink => {
    if (fields.length !== schema.length || ++results > 1) {
      throw new DataxError('job', 'the query no longer gives the columns that it had when the run was planned');
    }
    const canonical = canonicalizer(fields, request, server.mariadb, task);
    const take = (batch: Batch): void => emit(canonical(batch));
    return binary ? new BinaryRows(fields, schema, take) : new TextRows(schema, take);
  };

  if (rawText) await execute(wire, 'SET character_set_results = NULL');
  await (binary ? executePrepared : execute)(wire, sql, { rows });
  if (results === 0) throw new DataxError('job', 'the statement gave no result', { fix: 'Use a SELECT.' });
  if (rawText) await execute(wire, 'SET character_set_results = utf8mb4');
}

export async function* read(session: Session, request: ReadRequest, task: Task): AsyncGenerator<Batch> {
  const { wire } = session;
  task.signal.throwIfAborted();
  const giveUp = (): void => wire.fail(task.signal.reason);
  task.signal.addEventListener('abort', giveUp);

  const waiting: Batch[] = [];
  let wake = (): void => {};
  let ended = false;
  let failed = false;
  const running = runQuery(session, request, task, (batch) => {
    if (waiting.push(batch) >= READ_AHEAD) wire.pause();
    wake();
  });
  running
    .catch(() => {
      failed = true;
    })
    .then(() => {
      ended = true;
      wake();
    });

  try {
    while (!failed && (!ended || waiting.length > 0)) {
      const batch = waiting.shift();
      if (waiting.length === 0) wire.resume();
      if (batch) yield batch;
      else {
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      }
    }
    await running;
  } finally {
    task.signal.removeEventListener('abort', giveUp);
    if (ended) wire.resume();
    else wire.close();
    if (task.signal.aborted && (failed || !ended)) await cancelQuery(session, request.sql);
  }
}
