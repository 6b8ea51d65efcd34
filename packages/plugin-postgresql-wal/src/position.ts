import type { LogPosition } from '@datax/core/plugin';
import type { Wire } from '@datax/plugin-postgresql-common';
import { cannotContinue } from '@datax/plugin-rdbms-common';

export const POSTGRES_EPOCH_MS = Date.UTC(2000, 0, 1);

/** A server made by `initdb` has a new `system`, and a promotion or a recovery starts a new `timeline`. */
export interface History {
  system: string;
  timeline: number;
  /** When the server was started, in milliseconds since 1970. */
  started: string;
}

/** The transactions whose commit records start before `lsn`. */
export interface Position extends History {
  lsn: bigint;
  /**
   * Where the last published transaction ends, then `@` and its time in microseconds. If there has been none since a
   * snapshot, only the place of that.
   */
  last?: string;
}

export function parseLsn(text: string): bigint {
  const [high, low] = text.split('/');
  return (BigInt(`0x${high}`) << 32n) | BigInt(`0x${low}`);
}

export const formatLsn = (lsn: bigint): string =>
  `${(lsn >> 32n).toString(16)}/${(lsn & 0xffffffffn).toString(16)}`.toUpperCase();

export const formatPosition = (lsn: bigint, { system, timeline, started }: History, last?: string): LogPosition =>
  `${formatLsn(lsn)} timeline=${timeline} system=${system} started=${started}${last ? ` last=${last}` : ''}`;

export function parsePosition(text: LogPosition): Position {
  const parts = /^([0-9A-F]+\/[0-9A-F]+) timeline=(\d+) system=(-?\d+) started=(\d+)(?: last=(\S+))?$/.exec(text);
  if (!parts) throw cannotContinue(`"${text}" is not a position in PostgreSQL's log`);
  const [, lsn, timeline, system, started, last] = parts;
  return { lsn: parseLsn(lsn), timeline: Number(timeline), system, started, last };
}

/** Where the server is writing its log. */
export async function currentPosition(wire: Wire): Promise<Position> {
  const [[lsn, file, system, started]] = (await wire.rows(
    `SELECT pg_current_wal_insert_lsn(), pg_walfile_name(pg_current_wal_insert_lsn()), system_identifier,
      (extract(epoch FROM pg_postmaster_start_time()) * 1000)::int8 FROM pg_control_system()`,
  )) as string[][];
  return { lsn: parseLsn(lsn), timeline: Number.parseInt(file.slice(0, 8), 16), system, started };
}
