import { type Call, type Client, replyField } from './client.js';
import type { Exchange } from './exchange.js';
import { Failure, failedFor, type Reason } from './failure.js';

/** After these, another endpoint may serve, and this one has done nothing. */
const ELSEWHERE: Reason[] = ['unreachable', 'unknown-host', 'untrusted', 'foreign', 'standby'];
const PROBE: Call = { method: 'GET', op: 'GETFILESTATUS', path: '/' };

/** For each list of endpoints, the one that last served this thread. */
const lastServed = new Map<string, string>();

/** Sends each call to whichever endpoint serves now. Waiting for one to come back is left to the engine. */
export class NameNodes {
  private readonly key: string;

  constructor(
    private readonly endpoints: string[],
    readonly client: Client,
    private readonly onChange: (endpoint: string) => void,
  ) {
    this.key = endpoints.join(' ');
  }

  async send(call: Call): Promise<Exchange> {
    const failures = new Map<string, unknown>();
    let endpoint = this.endpoints.length === 1 ? this.endpoints[0] : lastServed.get(this.key);
    for (;;) {
      endpoint ??= await this.findServing(failures);
      try {
        const exchange = await this.client.send(endpoint, call);
        lastServed.set(this.key, endpoint);
        return exchange;
      } catch (error) {
        if (!failedFor(error, ...ELSEWHERE) && (call.once || !failedFor(error, 'broken'))) throw error;
        failures.set(endpoint, error);
        endpoint = undefined;
      }
    }
  }

  async field<Value>(call: Call, key: string): Promise<Value> {
    return replyField(await this.send(call), key);
  }

  /** Asks all at once, so that a dead host or a firewalled port costs no time. */
  private async findServing(failures: Map<string, unknown>): Promise<string> {
    const probes = this.endpoints
      .filter((endpoint) => !failures.has(endpoint))
      .map((endpoint) => ({ endpoint, stop: new AbortController() }));
    const others = new Map<string, unknown>();
    const answers = probes.map(async ({ endpoint, stop }) => {
      try {
        await replyField(await this.client.send(endpoint, PROBE, stop.signal), 'FileStatus');
        return endpoint;
      } catch (error) {
        others.set(endpoint, error);
        throw error;
      }
    });
    const serving = await Promise.any(answers).catch(() => {
      throw this.summary(this.endpoints.map((endpoint) => failures.get(endpoint) ?? others.get(endpoint)));
    });
    for (const { endpoint, stop } of probes) if (endpoint !== serving) stop.abort();
    lastServed.set(this.key, serving);
    this.onChange(serving);
    return serving;
  }

  private summary(errors: unknown[]): unknown {
    const failures = errors.filter((error) => failedFor(error, ...ELSEWHERE, 'broken'));
    if (failures.length < errors.length) return errors.find((error) => !failedFor(error, ...ELSEWHERE, 'broken'));
    const message = failures.map((failure) => failure.message).join('; ');
    const first = (reason: Reason) => failures.find((failure) => failure.reason === reason);
    if (first('standby')) return new Failure('standby', `no NameNode is active. ${message}`);
    if (lastServed.has(this.key)) return new Failure('unreachable', message);
    const { reason, mayPass } = first('untrusted') ?? failures.find((failure) => failure.mayPass) ?? failures[0];
    const fix = 'If the cluster is up, set "webhdfs" to the web address of the NameNode or of HttpFS.';
    return new Failure(reason, message, mayPass ? { fix } : {});
  }
}
