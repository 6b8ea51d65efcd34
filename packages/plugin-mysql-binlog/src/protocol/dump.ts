import { randomInt } from 'node:crypto';
import { crc32 } from 'node:zlib';
import { DataxError } from '@datax/core/plugin';
import { quoteText, ServerError, type Session } from '@datax/plugin-mysql-common';
import { cannotContinue, Inbox } from '@datax/plugin-rdbms-common';
import { eventType, Type } from './events.js';
import { type Packet, zongji } from './zongji.js';

const HEARTBEAT_MS = 2000;
const SILENCE_MS = 30_000;
const CHECKSUM_BYTES = 4;
const CANNOT_READ_LOG = 1236;
/** The longest that every server takes. A target may hold the log back for hours. */
const YEAR_SECONDS = 31_536_000;

/** Where a dump starts: at a place in a file, or after the transactions with these GTIDs. */
export type Start = { file: string; offset: number } | { gtids: string };

function explain(error: unknown): unknown {
  if (!(error instanceof ServerError) || error.errno !== CANNOT_READ_LOG) return error;
  // The server has this number for a dump that it ends on its way down, too.
  if (/on net_|failed on (my_net_write|flush)|shutdown|Unknown error/i.test(error.message)) {
    return new DataxError('transient', error.message, { cause: error });
  }
  return cannotContinue(`the source cannot send its log from the sync's position: ${error.message}`);
}

/** The events of the log, as a replica gets them. It closes the session. Unless it `waits`, it ends with the log. */
export async function* dump(
  { client, server, login }: Session,
  start: Start,
  waits: boolean,
): AsyncGenerator<Buffer[]> {
  const { socketTimeoutMs } = login.url;
  const inbox = new Inbox<Buffer>({
    pause: () => client.pause(),
    resume: () => client.resume(),
    traffic: () => client.traffic,
    silenceMs: socketTimeoutMs || SILENCE_MS,
  });
  try {
    const heartbeatNs = Math.min(HEARTBEAT_MS, Math.ceil(socketTimeoutMs / 3) || HEARTBEAT_MS) * 1e6;
    // Setting the checksum says that we know of them. Each file's first event then tells whether it has them.
    const settings = [
      ...['master', 'source'].map(
        (role) => `@${role}_binlog_checksum = 'NONE', @${role}_heartbeat_period = ${heartbeatNs}`,
      ),
      `net_write_timeout = ${YEAR_SECONDS}, @mariadb_slave_capability = 4`,
    ];
    const gtidSet = 'gtids' in start ? start.gtids : undefined;
    if (server.mariadb && gtidSet !== undefined) {
      settings.push(`@slave_connect_state = ${quoteText(gtidSet)}, @slave_gtid_strict_mode = 1`);
    }
    await client.query(`SET ${settings.join(', ')}`);

    // The server ends any other dump that has the same id.
    const request = { serverId: randomInt(2 ** 31, 2 ** 32), nonBlock: !waits, gtidSet };
    const place = 'file' in start && { filename: start.file, position: start.offset };
    const Command = zongji.initBinlogClass({ isMariaDb: server.mariadb, get: () => ({ ...request, ...place }) });
    let checksums = false;
    const take = (buffer: Buffer, offset: number, end: number): void => {
      const isFormat = buffer[offset + 5] === Type.format;
      if (isFormat) checksums = buffer[end - CHECKSUM_BYTES - 1] === 1;
      const event = buffer.subarray(offset + 1, checksums ? end - CHECKSUM_BYTES : end);
      if (checksums && !isFormat && crc32(event) !== buffer.readUInt32LE(end - CHECKSUM_BYTES)) {
        inbox.end(cannotContinue(`an event of type ${eventType(event)} in the source's log is damaged`));
      } else inbox.put(event, event.length);
    };
    const row = (packet: Packet): unknown => {
      if (packet.isEOF()) return null;
      take(packet.buffer, packet.offset, packet.end);
      return row;
    };
    Command.prototype.binlogData = row;
    client.run(Object.assign(new Command(), { row }), take).then(
      () => inbox.end(waits ? new DataxError('transient', 'the source has stopped sending its log') : undefined),
      (error) => inbox.end(explain(error)),
    );
    for (let events = await inbox.take(); events; events = await inbox.take()) yield events;
  } finally {
    inbox.end();
    client.close();
  }
}
