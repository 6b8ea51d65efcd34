import type { Report } from '@datax/core';

/** 1 is a fault in the job or its data. 2 is one that may pass, such as a server that is down. */
export function exitCodeFor(error: Report['error']): number {
  if (!error) return 0;
  return error.kind === 'job' ? 1 : 2;
}
