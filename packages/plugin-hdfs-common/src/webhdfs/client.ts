import type { Login } from '../auth/login.js';
import type { Exchange } from './exchange.js';
import { Failure, failedFor } from './failure.js';
import type { Method, Transport } from './transport.js';

export interface Call {
  method: Method;
  op: string;
  path: string;
  parameters?: Record<string, string | number | undefined>;
  /** Doing it twice is not the same as doing it once, so it is not sent again when its reply is lost. */
  once?: boolean;
}

export const CONTENT_HEADERS = { 'content-type': 'application/octet-stream' };

/** Sends calls to one web server, logged in. */
export class Client {
  private readonly cookies = new Map<string, string>();

  constructor(
    readonly transport: Transport,
    readonly login: Login,
  ) {}

  /** Resolves when a response below status 400 has begun. */
  send(endpoint: string, call: Call, signal?: AbortSignal): Promise<Exchange> {
    const identity = call.parameters?.delegation ? {} : this.login.parameters;
    const query = Object.entries({ op: call.op, ...identity, ...call.parameters })
      .flatMap(([name, value]) => (value === undefined ? [] : `${name}=${encodeURIComponent(value)}`))
      .join('&');
    const path = call.path.split('/').map(encodeURIComponent).join('/');
    return this.request(new URL(`${endpoint}/webhdfs/v1${path}?${query}`), call, signal);
  }

  async request(url: URL, call: Pick<Call, 'method' | 'once'>, signal?: AbortSignal): Promise<Exchange> {
    let exchange = await this.exchange(url, call, this.sessionHeaders(url), signal);
    const challenge = await exchange.response();
    const wantsKerberos =
      challenge.statusCode === 401 && /^Negotiate/i.test(challenge.headers['www-authenticate'] ?? '');
    if (wantsKerberos && this.login.ticketFor) {
      await exchange.text();
      const authorization = `Negotiate ${await this.login.ticketFor(url.hostname)}`;
      exchange = await this.exchange(url, call, { authorization }, signal);
    }
    const { statusCode = 0, headers } = await exchange.response();
    const session = headers['set-cookie']?.findLast((cookie) => cookie.startsWith('hadoop.auth='));
    if (session && this.login.ticketFor) this.cookies.set(url.origin, session.split(';')[0]);
    if (statusCode < 400) return exchange;
    const failure = await exchange.refusal();
    if (failure.reason !== 'anonymous' || !wantsKerberos || !this.login.ticketFor) throw failure;
    throw new Failure('refused', `${url.origin} did not accept the Kerberos ticket`, {
      fix: "Check this machine's clock, and name the server as its HTTP/ principal does.",
    });
  }

  /** The cookie that stands for a Kerberos login. It goes only to the server that gave it. */
  sessionHeaders(url: URL): Record<string, string> {
    const cookie = this.cookies.get(url.origin);
    return cookie ? { cookie } : {};
  }

  private async exchange(
    url: URL,
    call: Pick<Call, 'method' | 'once'>,
    headers: Record<string, string>,
    signal?: AbortSignal,
  ): Promise<Exchange> {
    const empty = call.method === 'GET' ? {} : { ...CONTENT_HEADERS, 'content-length': '0' };
    for (;;) {
      const exchange = await this.transport.start(call.method, url, { ...empty, ...headers }, signal);
      try {
        await exchange.response();
        return exchange;
      } catch (error) {
        if (call.once || !exchange.wasStale || !failedFor(error, 'broken')) throw error;
      }
    }
  }
}

/** The value under `key` in a JSON reply. */
export async function replyField<Value>(exchange: Exchange, key: string): Promise<Value> {
  const text = await exchange.text();
  try {
    const value = JSON.parse(text)[key];
    if (value !== undefined) return value;
  } catch {}
  throw new Failure('foreign', `${exchange.url.origin} does not speak WebHDFS`);
}
