import { DataxError, type Writer } from '@datax/core/plugin';
import type { Dialect } from '../dialect/dialect.js';

export function createWriter(dialect: Dialect): Writer {
  throw new DataxError('job', `the ${dialect.title} writer is not built yet`);
}
