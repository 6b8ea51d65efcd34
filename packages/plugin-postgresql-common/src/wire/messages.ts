const TERMINATOR = Buffer.alloc(1);
export const COPY_DONE = header('c', 0);

function header(type: string, bodyBytes: number): Buffer {
  const bytes = Buffer.alloc(5, type);
  bytes.writeInt32BE(bodyBytes + 4, 1);
  return bytes;
}

/** One or more statements. The parts are sent as they are, with no copy. */
export function queryMessage(sql: string | Buffer): Buffer[] {
  const text = typeof sql === 'string' ? Buffer.from(sql) : sql;
  return [header('Q', text.length + 1), text, TERMINATOR];
}

/** The server holds each message whole, so small ones let it work while the rest arrives. */
const COPY_MESSAGE_BYTES = 128 * 1024;

/** The rows of a `COPY FROM STDIN`. They need not wait for its answer: a server that has failed passes over them. */
export function copyData(rows: Buffer): Buffer[] {
  const messages: Buffer[] = [];
  for (let at = 0; at < rows.length; at += COPY_MESSAGE_BYTES) {
    const piece = rows.subarray(at, at + COPY_MESSAGE_BYTES);
    messages.push(header('d', piece.length), piece);
  }
  return messages;
}

export const endsCopy = (messages: readonly Buffer[]): boolean => messages.at(-1) === COPY_DONE;

/** Has the server parse a statement, and not run it. */
export function parseMessages(sql: string): Buffer[] {
  const body = Buffer.from(`\0${sql}\0\0\0`);
  return [header('P', body.length), body, header('S', 0)];
}

/** The same, and the server says which columns it would give. */
export function describeMessages(sql: string): Buffer[] {
  return parseMessages(sql).toSpliced(-1, 0, header('D', 2), Buffer.from('S\0'));
}

/** Runs each statement as if it were sent alone, up to the first that fails, with one ReadyForQuery for them all. */
export function separateStatements(statements: readonly string[]): Buffer[] {
  const message = (type: string, body: Buffer): Buffer[] => [header(type, body.length), body];
  const run = [...message('B', Buffer.alloc(8)), ...message('E', Buffer.alloc(5))];
  return [...statements.flatMap((sql) => [...message('P', Buffer.from(`\0${sql}\0\0\0`)), ...run]), header('S', 0)];
}

/** Sent on a new connection, to stop the statement that a session is running. */
export function cancelMessage(processId: number, secretKey: number): Buffer {
  const bytes = Buffer.alloc(16);
  for (const [index, value] of [16, 80877102, processId, secretKey].entries()) bytes.writeInt32BE(value, index * 4);
  return bytes;
}
