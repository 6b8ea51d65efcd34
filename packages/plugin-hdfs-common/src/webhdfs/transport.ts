import http from 'node:http';
import { urlToHttpOptions } from 'node:url';
import type { Timeouts } from '../config/tuning.js';
import { Exchange } from './exchange.js';

export type Method = 'GET' | 'PUT' | 'POST' | 'DELETE';

/** Below the time for which Hadoop's web servers keep an idle connection. */
const KEEP_ALIVE_MS = 4000;

/** The HTTP connections of one file system. */
export class Transport {
  /** IP addresses for hosts that DNS does not know. */
  readonly addresses = new Map<string, string>();
  private readonly agents = new Map<string, http.Agent>();
  private readonly open = new Set<Exchange>();
  private readonly stopped: AbortSignal;

  constructor(
    readonly timeouts: Timeouts,
    private readonly commonHeaders: Record<string, string>,
    signal: AbortSignal,
  ) {
    // Only requests under way are ended, because cleaning up comes after the signal.
    this.stopped = AbortSignal.any([signal]);
    this.stopped.onabort = () => this.endAll(signal.reason);
  }

  /** Resolves once there is a connection, and before anything has been sent. */
  async start(method: Method, url: URL, headers: Record<string, string>, signal?: AbortSignal): Promise<Exchange> {
    const library = url.protocol === 'https:' ? await import('node:https') : http;
    const agent = this.agents.get(url.protocol) ?? new library.Agent({ keepAlive: true, timeout: KEEP_ALIVE_MS });
    this.agents.set(url.protocol, agent);
    const target = urlToHttpOptions(url);
    const request = library.request({
      ...target,
      hostname: this.addresses.get(url.hostname) ?? target.hostname,
      method,
      agent,
      signal,
      headers: { host: url.host, ...this.commonHeaders, ...headers },
    });
    const exchange = new Exchange(request, url, this.timeouts);
    this.open.add(exchange);
    request.on('close', () => this.open.delete(exchange));
    await exchange.connected();
    return exchange;
  }

  close(): void {
    this.stopped.onabort = null;
    this.endAll();
    for (const agent of this.agents.values()) agent.destroy();
  }

  private endAll(reason?: unknown): void {
    for (const exchange of this.open) exchange.destroy(reason);
  }
}
