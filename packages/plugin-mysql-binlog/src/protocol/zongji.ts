// What this package uses of @vlasky/zongji. Most of it is private, which is why the library's version is pinned.
import type { EventEmitter } from 'node:events';
import { createRequire } from 'node:module';

export interface MariadbGtid {
  domainId: number;
  serverId: number;
  seqNo: number | string;
}

/** The GTIDs of the transactions so far, in either server's own form. */
export interface Gtids {
  add(gtid: string | MariadbGtid): void;
  toString(): string;
}

export interface Packet {
  buffer: Buffer;
  offset: number;
  end: number;
  isEOF(): boolean;
}

interface Reader {
  isMariaDb?: boolean;
  get?(): { serverId: number; filename?: string; position?: number; gtidSet?: string; nonBlock?: boolean };
}

interface Library {
  initBinlogClass(reader: Reader): {
    new (): EventEmitter & { next: unknown };
    prototype: { binlogData(packet: Packet): unknown };
  };
  getEventClass(type: number): new (parser: object, header: object, reader: Reader) => unknown;
  Parser: new () => { append(body: Buffer): void };
  GtidSet: { parse(text: string): Gtids };
  MariadbGtidPosition: { parse(text: string): Gtids };
  collationToCharset(id: number): string | undefined;
  formatUuid(bytes: Buffer): string;
  uncompressBinlogEventPayload(bytes: Buffer): Buffer;
}

export const zongji: Library = createRequire(import.meta.url)('@datax/plugin-mysql-binlog/zongji');
