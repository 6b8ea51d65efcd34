import { setTimeout as sleep } from 'node:timers/promises';
import { DataxError, type LogStatus } from '@datax/core/plugin';
import { quoteText, type Session } from '@datax/plugin-postgresql-common';
import { currentPosition, formatLsn, type Position, parseLsn } from './position.js';

const RELEASE_WAIT_MS = 5000;
const POLL_MS = 20;

/** A row of `pg_replication_slots`. Older servers lack the last two. */
interface Slot {
  active_pid: number | null;
  restart_lsn: string | null;
  confirmed_flush_lsn: string | null;
  wal_status?: string | null;
  invalidation_reason?: string | null;
}

export async function findSlot({ wire }: Session, name: string): Promise<Slot | undefined> {
  const json = await wire.value(`SELECT row_to_json(s) FROM pg_replication_slots s
    WHERE slot_name = ${quoteText(name)} AND database = current_database()`);
  return json ? JSON.parse(json) : undefined;
}

/** The server takes a moment to notice that the slot's last reader has gone. */
export async function idleSlot(session: Session, name: string): Promise<Slot | undefined> {
  for (let waited = 0; ; waited += POLL_MS) {
    const slot = await findSlot(session, name);
    if (!slot?.active_pid) return slot;
    if (waited >= RELEASE_WAIT_MS) {
      throw new DataxError('transient', `the slot ${name} is in use by the source's process ${slot.active_pid}`, {
        fix: `Stop the sync that reads it. If there is none, run SELECT pg_terminate_backend(${slot.active_pid}).`,
      });
    }
    await sleep(POLL_MS);
  }
}

export async function createSlot(session: Session, name: string): Promise<void> {
  if (await idleSlot(session, name)) return;
  // From version 17, a standby can keep a copy of the slot for after a failover.
  const failover = session.version >= 170000 ? ', failover => true' : '';
  await session.wire.query(`SELECT FROM pg_create_logical_replication_slot(${quoteText(name)}, 'pgoutput'${failover})`);
}

export async function advanceSlot(session: Session, name: string, lsn: bigint): Promise<void> {
  const confirmed = (await idleSlot(session, name))?.confirmed_flush_lsn;
  if (!confirmed || parseLsn(confirmed) >= lsn) return;
  await session.wire.query(`SELECT FROM pg_replication_slot_advance(${quoteText(name)}, '${formatLsn(lsn)}')`);
}

export async function slotStatus(session: Session, name: string, from: Position): Promise<LogStatus> {
  const slot = await findSlot(session, name);
  const now = await currentPosition(session.wire);
  const heldBytes = slot?.restart_lsn ? Number(now.lsn - parseLsn(slot.restart_lsn)) : undefined;
  const stopped = (problem: string): LogStatus => ({ heldBytes, problem });
  if (now.system !== from.system)
    return stopped('the source is not the server that the sync began on, nor its standby');
  if (!slot) return stopped(`the slot ${name} is gone, as after a failover or a restore`);
  if (slot.wal_status === 'lost' || slot.invalidation_reason || !slot.restart_lsn) {
    return stopped(
      `the source has given up the slot ${name} (${slot.invalidation_reason ?? 'max_slot_wal_keep_size'})`,
    );
  }
  const publishesAll = await session.wire.value(`SELECT pubinsert AND pubupdate AND pubdelete AND pubtruncate
      AND NOT to_jsonb(p) @> '{"pubviaroot": true}' FROM pg_publication p WHERE pubname = ${quoteText(name)}`);
  if (publishesAll !== 't')
    return stopped(`the publication ${name} ${publishesAll ? 'leaves out some changes' : 'is gone'}`);
  if (from.lsn > now.lsn) return stopped("the source's log ends before the sync's position, as after a restore");
  // The server would start at the slot's own position, and say nothing of the gap.
  if (parseLsn(slot.confirmed_flush_lsn ?? '0/0') > from.lsn) {
    return stopped(
      `the slot ${name} has moved on to ${slot.confirmed_flush_lsn}, past the sync's ${formatLsn(from.lsn)}`,
    );
  }
  return { heldBytes, behindBytes: Number(now.lsn - from.lsn) };
}
