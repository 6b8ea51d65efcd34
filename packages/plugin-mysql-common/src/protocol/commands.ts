import { type Batch, type Column, DataxError } from '@datax/core/plugin';
import {
  Command,
  type Field,
  isEnd,
  Marker,
  type Outcome,
  PacketReader,
  parseEnd,
  parseError,
  parseField,
  parseOk,
  Status,
} from './packets.js';
import { type RowSink, TextRows } from './text-rows.js';
import type { Reply, Wire } from './wire.js';

export type TextRow = Array<string | null>;

export interface Answer extends Outcome {
  fields: Field[];
  rows: TextRow[];
}

interface ReplyHandlers {
  /** Takes the rows of a result. */
  rows?(fields: Field[]): RowSink;
  /** Sent when the server asks for a file, whichever it names. */
  file?: { content: Buffer; packetBytes: number };
  /** Called as each of several statements succeeds. */
  succeeded?(outcome: Outcome): void;
}

interface Prepared {
  id: Buffer;
  fields: Field[];
}

function* nextPacket(): Reply<Buffer> {
  const payload = yield;
  if (payload[0] === Marker.error) throw parseError(payload);
  return payload;
}

function* fieldList(count: number): Reply<Field[]> {
  const fields: Field[] = [];
  while (fields.length < count) fields.push(parseField(yield* nextPacket()));
  if (count > 0) yield* nextPacket();
  return fields;
}

function* result(wire: Wire, { rows, file }: ReplyHandlers): Reply<Outcome> {
  let first = yield* nextPacket();
  if (first[0] === Marker.localFile) {
    if (!file) {
      throw new DataxError('job', 'the server asked for a file of this machine, and none is ever sent', {
        fix: 'Load a file with txtfilereader, not with LOAD DATA LOCAL in a statement.',
      });
    }
    wire.sendFile(file.content, file.packetBytes);
    first = yield* nextPacket();
  }
  if (first[0] === Marker.ok) return parseOk(first);

  const fields = yield* fieldList(new PacketReader(first).count());
  const sink = rows?.(fields);
  wire.sink = sink;
  for (;;) {
    const payload = yield* nextPacket();
    if (isEnd(payload)) {
      wire.sink = undefined;
      sink?.flush();
      return parseEnd(payload);
    }
    sink?.row(payload);
  }
}

function* results(wire: Wire, handlers: ReplyHandlers): Reply<Outcome> {
  for (;;) {
    const outcome = yield* result(wire, handlers);
    handlers.succeeded?.(outcome);
    if (!(outcome.status & Status.moreResults)) return outcome;
  }
}

function* preparation(): Reply<Prepared> {
  const head = yield* nextPacket();
  yield* fieldList(head.readUInt16LE(7));
  return { id: head.subarray(1, 5), fields: yield* fieldList(head.readUInt16LE(5)) };
}

export function execute(wire: Wire, sql: string | Buffer, handlers: ReplyHandlers = {}): Promise<Outcome> {
  return wire.exchange(Command.query, typeof sql === 'string' ? Buffer.from(sql) : sql, results(wire, handlers));
}

/** Runs statements and keeps their rows. There is an answer for each result. */
export async function queryAll(wire: Wire, sql: string): Promise<Answer[]> {
  const answers: Answer[] = [];
  let fields: Field[] = [];
  let rows: TextRow[] = [];
  const keep = (batch: Batch): void => {
    for (let row = 0; row < batch.rowCount; row++) rows.push(fields.map((_, column) => batch.text(row, column)));
  };
  await execute(wire, sql, {
    rows(described) {
      fields = described;
      const schema = fields.map(({ name }): Column => ({ name, type: 'string' }));
      return new TextRows(schema, keep);
    },
    succeeded(outcome) {
      answers.push({ ...outcome, fields, rows });
      fields = [];
      rows = [];
    },
  });
  return answers;
}

/** The first answer: a procedure gives its rows before its own outcome. */
export const query = async (wire: Wire, sql: string): Promise<Answer> => (await queryAll(wire, sql))[0];

/** Has the server parse a statement and check its names and rights, without running it. */
export async function describe(wire: Wire, sql: string): Promise<Field[]> {
  const { id, fields } = await wire.exchange(Command.prepare, Buffer.from(sql), preparation());
  wire.send(Command.closeStatement, id);
  return fields;
}

/** Runs a query whose rows come in the binary protocol. */
export async function executePrepared(wire: Wire, sql: string, handlers: ReplyHandlers): Promise<Outcome> {
  const { id } = await wire.exchange(Command.prepare, Buffer.from(sql), preparation());
  const onceWithNoCursor = Buffer.from([0, 1, 0, 0, 0]);
  try {
    return await wire.exchange(Command.execute, Buffer.concat([id, onceWithNoCursor]), results(wire, handlers));
  } finally {
    wire.send(Command.closeStatement, id);
  }
}
