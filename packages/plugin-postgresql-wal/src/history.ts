// Whether a server's log, up to a position, is the one that the sync has applied.
import { quoteName, quoteText, type Wire } from '@datax/plugin-postgresql-common';
import { formatLsn, type History, POSTGRES_EPOCH_MS, type Position, parseLsn } from './position.js';

/** Whether the server's timeline left that of `from` only after it. */
async function descendsFrom(wire: Wire, now: History, from: Position): Promise<boolean> {
  if (now.timeline <= from.timeline) return now.timeline === from.timeline;
  const [[, history]] = await wire.rows(`TIMELINE_HISTORY ${now.timeline}`);
  const left = new RegExp(`^${from.timeline}\\t(\\S+)`, 'm').exec(`${history}`)?.[1];
  return left !== undefined && from.lsn <= parseLsn(left);
}

/** Of the transactions between the slot's place and `lsn`, the last, as `Position.last` names it. */
async function lastCommit(wire: Wire, name: string, lsn: bigint): Promise<string | undefined> {
  // A commit's message has a letter and a byte of flags, and then the start and end of its record, and its time.
  const field = (at: number): string => `('x' || encode(substr(data, ${at}, 8), 'hex'))::bit(64)::int8`;
  const [found] = await wire.rows(`SELECT lsn, ${field(19)}
    FROM pg_logical_slot_peek_binary_changes(${quoteText(name)}, '${formatLsn(lsn)}', NULL,
      'proto_version', '1', 'publication_names', ${quoteText(quoteName(name))})
    WHERE CASE WHEN get_byte(data, 0) = ascii('C') THEN ${field(3)} < ${lsn} END ORDER BY lsn DESC LIMIT 1`);
  return found && `${found[0]}@${BigInt(`${found[1]}`) + BigInt(POSTGRES_EPOCH_MS) * 1000n}`;
}

/**
 * A server that is restored from a copy of its disk keeps its timeline and its slots. Only the sync moves its slot, so the
 * log is the same up to `confirmed`. Any restart may set that back, and then the rest is read again and compared.
 * `wire` is a replication session.
 */
export async function compareHistory(
  wire: Wire,
  slot: { name: string; confirmed: bigint },
  now: History,
  from: Position,
): Promise<'same' | 'other' | 'unknown'> {
  if (!(await descendsFrom(wire, now, from))) return 'other';
  if (now.started === from.started || slot.confirmed >= from.lsn) return 'same';
  const [end, time] = from.last?.split('@') ?? [formatLsn(from.lsn)];
  const isAhead = parseLsn(end) > slot.confirmed;
  if (isAhead && !time) return 'unknown';
  return (await lastCommit(wire, slot.name, from.lsn)) === (isAhead ? from.last : undefined) ? 'same' : 'other';
}
