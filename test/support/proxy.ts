import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { LOOPBACK } from '../services/service.js';
import { afterFile } from './cleanup.js';

/**
 * What happens to the connection on which a trigger's bytes appear.
 * - `cut`: both sides are closed, and the bytes never arrive.
 * - `drop-reply`: the bytes arrive; when the other side answers, both are closed and the answer is lost.
 * - `orphan`: the client is closed, the bytes never arrive, and the server's session stays open.
 * - `stall`: the bytes, and all after them, wait for `resume()`.
 */
export type Fault = 'cut' | 'drop-reply' | 'orphan' | 'stall';
type Side = 'client' | 'server';

export interface TriggerOptions {
  /** Who sends the bytes. The default is the client. */
  from?: Side;
  /** Let this many network reads that hold the bytes pass first. */
  skip?: number;
  /** How often to fire. The default is once. */
  times?: number;
}

interface Trigger extends Required<TriggerOptions> {
  bytes: Buffer;
  fault: Fault;
  fired(): void;
}

interface Link extends Record<Side, Socket> {
  stalled: boolean;
  orphaned: boolean;
  cutOnDataFrom?: Side;
  pumps: (() => void)[];
}

const MAX_HELD_BYTES = 4 << 20;
const MAX_TRIGGER_BYTES = 256;

/** A TCP proxy on loopback that injects faults. It cannot see into TLS. */
export class FaultProxy {
  readonly host = LOOPBACK;
  /** Connections accepted so far. */
  connections = 0;
  /** Bytes received so far from each side. */
  readonly bytesFrom = { client: 0, server: 0 };
  /** While true, new connections are reset, as if the server were down. */
  refusing = false;
  /** Added to each direction, so a round trip grows by twice as much. */
  delayMs = 0;

  private stalled = false;
  private readonly links = new Set<Link>();
  private readonly triggers: Trigger[] = [];
  private readonly listener = createServer({ noDelay: true, allowHalfOpen: true }, (client) => this.accept(client));

  private constructor(private readonly target: { host: string; port: number }) {}

  static async start(target: { host: string; port: number }): Promise<FaultProxy> {
    const proxy = new FaultProxy(target);
    await once(proxy.listener.listen(0, LOOPBACK), 'listening');
    return proxy;
  }

  get port(): number {
    return (this.listener.address() as AddressInfo).port;
  }

  /** Resolves when the fault first happens. */
  when(bytes: string | Uint8Array, fault: Fault, options: TriggerOptions = {}): Promise<void> {
    const pattern = Buffer.from(bytes);
    if (pattern.length > MAX_TRIGGER_BYTES) throw new Error(`A trigger has at most ${MAX_TRIGGER_BYTES} bytes.`);
    return new Promise((fired) => {
      this.triggers.push({ from: 'client', skip: 0, times: 1, ...options, bytes: pattern, fault, fired });
    });
  }

  /** Closes every open connection now. */
  cut(): void {
    for (const link of this.links) this.close(link);
  }

  /** Holds all traffic, on new connections too, until `resume()`. */
  stall(): void {
    this.stalled = true;
  }

  resume(): void {
    this.stalled = false;
    for (const link of this.links) {
      link.stalled = false;
      for (const pump of link.pumps) pump();
    }
  }

  stop(): void {
    this.cut();
    this.listener.close();
  }

  private accept(client: Socket): void {
    if (this.refusing) return void client.resetAndDestroy();
    this.connections++;
    const server = connect({ host: this.target.host, port: this.target.port, noDelay: true, allowHalfOpen: true });
    const link: Link = { client, server, stalled: false, orphaned: false, pumps: [] };
    this.links.add(link);
    link.pumps.push(this.forward(link, 'client', 'server'), this.forward(link, 'server', 'client'));
  }

  /** Returns the function that sends whatever is due. A chunk of `null` stands for the end of the stream. */
  private forward(link: Link, from: Side, to: Side): () => void {
    const held: { chunk: Buffer | null; due: number }[] = [];
    let heldBytes = 0;
    let recent: Buffer = Buffer.alloc(0);
    let timer: NodeJS.Timeout | undefined;

    const pump = () => {
      clearTimeout(timer);
      while (held.length > 0 && !this.stalled && !link.stalled && !link.orphaned && !link[to].writableNeedDrain) {
        const { chunk, due } = held[0];
        if (due > performance.now()) {
          timer = setTimeout(pump, due - performance.now());
          break;
        }
        held.shift();
        heldBytes -= chunk?.length ?? 0;
        if (chunk) link[to].write(chunk);
        else link[to].end();
      }
      if (heldBytes > MAX_HELD_BYTES) link[from].pause();
      else link[from].resume();
    };
    const hold = (chunk: Buffer | null) => {
      held.push({ chunk, due: performance.now() + this.delayMs });
      heldBytes += chunk?.length ?? 0;
      pump();
    };

    link[from].on('data', (chunk: Buffer) => {
      this.bytesFrom[from] += chunk.length;
      if (link.cutOnDataFrom === from) return this.close(link);
      if (this.triggers.length > 0) {
        // The bytes may straddle two reads.
        const seen = Buffer.concat([recent, chunk]);
        const fault = this.faultFor(from, seen, recent.length);
        recent = seen.subarray(-MAX_TRIGGER_BYTES);
        if (fault === 'cut') return this.close(link);
        if (fault === 'drop-reply') link.cutOnDataFrom = to;
        if (fault === 'stall') link.stalled = true;
        if (fault === 'orphan') {
          link.orphaned = true;
          link.client.destroy();
        }
      }
      hold(chunk);
    });
    link[from].on('end', () => hold(null));
    link[from].on('error', () => this.close(link));
    link[from].on('close', () => link[to].closed && this.links.delete(link));
    link[to].on('drain', pump);
    return pump;
  }

  private faultFor(from: Side, seen: Buffer, newFrom: number): Fault | undefined {
    for (const trigger of this.triggers) {
      if (trigger.from !== from || trigger.times === 0) continue;
      if (!seen.includes(trigger.bytes, Math.max(0, newFrom - trigger.bytes.length + 1))) continue;
      if (trigger.skip-- > 0) continue;
      trigger.times--;
      trigger.fired();
      return trigger.fault;
    }
    return undefined;
  }

  private close(link: Link): void {
    link.client.destroy();
    link.server.destroy();
    this.links.delete(link);
  }
}

export async function startProxy(target: { host: string; port: number }): Promise<FaultProxy> {
  const proxy = await FaultProxy.start(target);
  afterFile(() => proxy.stop());
  return proxy;
}
