import { type Change, type ChangeRequest, DataxError } from '@datax/core/plugin';
import { quoteName, quoteText, type Session } from '@datax/plugin-postgresql-common';
import { cannotContinue, Inbox } from '@datax/plugin-rdbms-common';
import { Decoder, type UnknownRelation } from './decoder.js';
import { compareHistory } from './history.js';
import { currentPosition, formatLsn, formatPosition, POSTGRES_EPOCH_MS, parseLsn, parsePosition } from './position.js';
import { idleSlot, slotStatus } from './slot.js';
import type { WalTable } from './tables.js';

const [LOG_DATA, KEEP_ALIVE] = Buffer.from('wk');
/** The kind of message, two positions and a time. */
const LOG_HEADER_BYTES = 25;
const FEEDBACK_MS = 5000;
const SILENCE_MS = 60_000;

/**
 * Only `flushed` moves the slot, and 0 leaves it. While that is 0, a server that is shutting down waits only until we have
 * `received` its log, and not until the target has it.
 */
function feedback(received: bigint, flushed: bigint, wantsReply: boolean): Buffer {
  const message = Buffer.alloc(39);
  message.write('d');
  message.writeInt32BE(38, 1);
  message.write('r', 5);
  const now = BigInt(Date.now() - POSTGRES_EPOCH_MS) * 1000n;
  for (const [at, value] of [received, flushed, flushed, now].entries()) message.writeBigInt64BE(value, 6 + at * 8);
  message[38] = Number(wantsReply);
  return message;
}

/** One read of the slot, on a replication session of its own. */
export class Stream {
  private decoder?: Decoder;
  private acknowledged?: bigint;

  constructor(
    private readonly session: Session,
    private readonly name: string,
    /** The OIDs of the tables of which this relation is now a partition. */
    private readonly findAncestors: (oid: number) => Promise<number[]>,
    private readonly socketMs: number,
  ) {}

  /** The server can be told only once it has begun to send. */
  acknowledge(lsn: bigint): void {
    this.acknowledged = lsn;
    if (this.decoder) this.session.wire.write(feedback(this.decoder.lsn, lsn, false));
  }

  async *read(request: ChangeRequest): AsyncGenerator<Change[]> {
    const { session, name, socketMs } = this;
    const { wire, version } = session;
    const tables = request.tables as readonly WalTable[];
    const from = parsePosition(request.from);
    const until = request.until === undefined ? undefined : parsePosition(request.until).lsn;
    const slot = await idleSlot(session, name);
    const { problem } = await slotStatus(session, name, from);
    if (problem) throw cannotContinue(problem);
    const history = await currentPosition(wire);
    const confirmed = parseLsn(slot?.confirmed_flush_lsn ?? '0/0');
    const verdict = await compareHistory(wire, { name, confirmed }, history, from).catch((error) => {
      throw explain(error);
    });
    if (verdict === 'other')
      throw cannotContinue(
        'the source has another history than the sync has applied, as after a restore or a failover',
      );
    if (verdict === 'unknown') {
      yield tables.map(({ name: table }) => ({ kind: 'altered', table }));
      return;
    }
    if (until !== undefined && until <= from.lsn) {
      yield [{ kind: 'commit', position: formatPosition(from.lsn, history, from.last) }];
      return;
    }
    const moneyScale = Number(await wire.value('SELECT scale(0::money::numeric)'));
    if (version >= 120000) await wire.query(`SET wal_sender_timeout = ${SILENCE_MS}`);

    const inbox = new Inbox<Change | UnknownRelation>({
      pause: () => wire.pause(),
      resume: () => wire.resume(),
      traffic: () => wire.bytesRead,
      silenceMs: socketMs || SILENCE_MS,
    });
    let hasUnknown = false;
    const decoder = new Decoder({
      ...{ tables, history, from, until, moneyScale },
      emit(change, bytes) {
        hasUnknown ||= change.kind === 'unknown';
        inbox.put(change, bytes);
      },
      done: () => inbox.end(),
    });
    this.listen(decoder);
    const timer = setInterval(
      () => wire.write(feedback(decoder.lsn, 0n, true)),
      Math.min(FEEDBACK_MS, socketMs / 3 || FEEDBACK_MS),
    );
    const options = `proto_version '1', publication_names ${quoteText(quoteName(name))}`;
    // The server sends each change by itself.
    wire.expectManyRows();
    wire.query(`START_REPLICATION SLOT ${quoteName(name)} LOGICAL ${formatLsn(from.lsn)} (${options})`).then(
      () => inbox.end(new DataxError('transient', 'the source has ended the replication')),
      (error) => inbox.end(explain(error)),
    );
    const altered = new Set<string>();
    try {
      for (let items = await inbox.take(); items; items = await inbox.take()) {
        yield hasUnknown ? await this.resolve(items, tables, altered) : (items as Change[]);
      }
    } finally {
      clearInterval(timer);
      inbox.end();
    }
  }

  private listen(decoder: Decoder): void {
    const { wire } = this.session;
    let lastView: DataView | undefined;
    let bytes: Buffer = Buffer.alloc(0);
    wire.copyRow = (view, start, end) => {
      if (view !== lastView) {
        bytes = Buffer.from(view.buffer, view.byteOffset, view.byteLength);
        lastView = view;
      }
      if (!this.decoder) {
        this.decoder = decoder;
        if (this.acknowledged) this.acknowledge(this.acknowledged);
      }
      if (bytes[start] === LOG_DATA) decoder.message(bytes, view, start + LOG_HEADER_BYTES, end);
      else if (bytes[start] === KEEP_ALIVE) {
        const sent = view.getBigUint64(start + 1);
        decoder.reached(sent);
        if (bytes[start + 17] === 1) wire.write(feedback(sent, 0n, false));
      } else throw cannotContinue(`the source sent a message of the unknown kind ${bytes[start]}`);
    };
  }

  /** A table with a new partition is `altered`, from the first change of that partition on. */
  private async resolve(
    items: ReadonlyArray<Change | UnknownRelation>,
    tables: readonly WalTable[],
    altered: Set<string>,
  ): Promise<Change[]> {
    const changes: Change[] = [];
    for (const item of items) {
      if (item.kind === 'unknown') {
        const ancestors = await this.findAncestors(item.oid);
        const table = tables.find(({ oid }) => ancestors.includes(oid))?.name;
        if (table === undefined || altered.has(table)) continue;
        altered.add(table);
        changes.push({ kind: 'altered', table });
      } else if (item.kind === 'commit' || !altered.has(item.table)) changes.push(item);
    }
    return changes;
  }
}

function explain(error: Error & { code?: string }): Error {
  if (error.code === '55006') return new DataxError('transient', error.message, { cause: error });
  // The slot was invalidated, its log removed, or the publication dropped for a while.
  return ['55000', '58P01', '42704'].includes(`${error.code}`) ? cannotContinue(error.message) : error;
}
