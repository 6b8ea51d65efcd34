// What this folder uses of mysql2. Some of it is private, which is why the driver's version is pinned.
import type { EventEmitter } from 'node:events';
import { createRequire } from 'node:module';
import type { Socket } from 'node:net';
import type * as mysql2 from 'mysql2';

/** A column of a result. */
export type Field = mysql2.FieldPacket & Record<'type' | 'characterSet' | 'columnLength' | 'flags', number>;

export interface Packet {
  buffer: Buffer;
  offset: number;
  end: number;
  readLengthCodedBuffer(): Buffer;
  readDateTimeString(decimals: number, separator: string, type: number): string;
  readTimeString(asMilliseconds: false, decimals: number): string;
}

export interface PacketParser {
  execute(bytes: Buffer): void;
  hasPendingData(): boolean;
}

/** `next` is the method that takes the next packet. */
export type Command = EventEmitter & Record<'next' | 'row', unknown> & { infileOk?: unknown };

export interface Statement {
  columns: Field[];
  execute(): Command;
  close(): void;
}

export interface Driver extends EventEmitter, Record<'packetParser' | '_inflatedPacketsParser', PacketParser> {
  config: mysql2.ConnectionOptions;
  stream: Socket;
  serverCapabilityFlags: number;
  /** That of the next packet. */
  sequenceId: number;
  _bumpSequenceId(packets: number): void;
  write(bytes: Buffer): void;
  query(options: mysql2.QueryOptions): Command;
  prepare(sql: string, done: (error: Error | null, statement: Statement) => void): void;
  addCommand(command: EventEmitter): void;
  end(): void;
}

export const { Connection, ConnectionConfig, Types, Flags } = createRequire(import.meta.url)(
  '@datax/plugin-mysql-common/mysql2',
) as {
  Connection: new (options: { config: object }) => Driver;
  ConnectionConfig: new (options: mysql2.ConnectionOptions) => object;
  Types: mysql2.Types;
  Flags: Record<'PRI_KEY' | 'UNSIGNED' | 'ZEROFILL' | 'BINARY' | 'ENUM' | 'SET', number>;
};

export const BINARY_CHARSET = 63;
/** From here up, a field's `decimals` means that its type declares none. */
export const NO_FIXED_DECIMALS = 31;

/** Replaces a property of the driver's, and ignores what the driver writes to it. */
export function override(owner: object, name: string, get: () => unknown): void {
  Object.defineProperty(owner, name, { get, set() {} });
}
