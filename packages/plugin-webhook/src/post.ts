import { setTimeout } from 'node:timers/promises';
import { messageOf } from '@datax/core/plugin';
import { refusalIn } from './message.js';
import type { Options } from './options.js';

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 15_000;

async function postOnce(body: string, options: Options): Promise<{ problem?: string; passing?: boolean }> {
  const headers = new Headers(options.headers);
  if (!headers.has('content-type')) headers.set('content-type', 'application/json');
  try {
    // Not the run's own signal: a run that was stopped must still be told of.
    const signal = AbortSignal.timeout(Math.ceil(options.timeout * 1000));
    // Following a redirect would turn the POST into a GET, which looks like a delivery.
    const response = await fetch(options.url, { method: 'POST', headers, body, signal, redirect: 'manual' });
    if (response.ok) return { problem: await refusalIn(response, options) };
    await response.body?.cancel();
    return { problem: `it answered ${response.status}`, passing: response.status === 429 || response.status >= 500 };
  } catch (error) {
    const { name, cause } = error as Error;
    const problem = name === 'TimeoutError' ? `no answer in ${options.timeout} s` : messageOf(cause ?? error);
    return { problem, passing: true };
  }
}

/** Resolves to why the message was not delivered, if it was not. */
export async function post(body: string, options: Options): Promise<string | undefined> {
  for (let retry = 0; ; retry++) {
    const { problem, passing } = await postOnce(body, options);
    if (!passing || retry === options.retries) return problem;
    await setTimeout(Math.min(FIRST_PAUSE_MS * 2 ** retry, LONGEST_PAUSE_MS));
  }
}
