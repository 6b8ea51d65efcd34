import type { Socket } from 'node:net';
import { Spool } from '@datax/plugin-rdbms-common';

/** How long a pause lasts before the pool is asked whether it is the cause. */
const STALL_MS = 200;
const SMALL_READ = 32 * 1024;
const GATHER_MS = 2;

/** Waits its turn for another backend of the pool, until `signal`. It calls `onFull` if none is free now. */
export type PoolProbe = (onFull: () => void, signal: AbortSignal) => Promise<boolean>;

/**
 * Passes on what the server sends, or holds the server back. A reader that is held back keeps its backend, and in a full
 * pool its writer may be waiting for just that. So while the pool is full, the bytes go to disk instead.
 */
export class Inflow {
  probe?: PoolProbe;
  paused = false;
  /** Set while many rows are coming. */
  gathers = false;
  private readonly spool = new Spool(
    'the pool is full',
    'Use fewer channels or a larger pool, or set TMPDIR to a folder with room for a slice.',
  );
  private timer?: NodeJS.Timeout;
  private probing?: AbortController;

  constructor(
    private readonly socket: Socket,
    private readonly take: (chunk: Buffer) => void,
    private readonly fail: (error: unknown) => void,
  ) {
    socket.on('data', (chunk: Buffer) => {
      try {
        if (this.probing || !this.spool.isEmpty) this.spool.add(chunk);
        else take(chunk);
        if (this.gathers && chunk.length < SMALL_READ) this.letGather();
      } catch (error) {
        fail(error);
      }
    });
    socket.on('close', () => {
      this.stopProbing();
      this.spool.clear();
    });
  }

  pause(): void {
    if (this.paused) return;
    this.paused = true;
    this.socket.pause();
    if (this.probe) this.timer = setTimeout(() => this.onStall(), STALL_MS).unref();
  }

  resume(): void {
    this.paused = false;
    this.stopProbing();
    try {
      while (!this.paused && !this.spool.isEmpty) this.take(this.spool.take());
    } catch (error) {
      this.fail(error);
    }
    if (!this.paused) this.socket.resume();
  }

  /** The server sends 8 KB at a time, and waking for each costs more than its rows do. */
  private letGather(): void {
    const { socket } = this;
    // TLS hands on its records one by one, and the timers of Windows are too coarse.
    if (this.paused || 'encrypted' in socket || process.platform === 'win32') return;
    socket.pause();
    setTimeout(() => this.paused || socket.resume(), GATHER_MS);
  }

  private async onStall(): Promise<void> {
    if (this.socket.destroyed) return;
    this.probing = new AbortController();
    const { signal } = this.probing;
    await this.probe?.(() => signal.aborted || this.socket.resume(), signal);
    if (signal.aborted) return;
    this.socket.pause();
    this.timer = setTimeout(() => this.onStall(), 5 * STALL_MS).unref();
  }

  private stopProbing(): void {
    clearTimeout(this.timer);
    this.probing?.abort();
    this.probing = undefined;
  }
}
