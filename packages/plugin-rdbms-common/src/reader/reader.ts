import { DataxError, type Reader } from '@datax/core/plugin';
import type { Dialect } from '../dialect/dialect.js';

export function createReader(dialect: Dialect): Reader {
  throw new DataxError('job', `the ${dialect.title} reader is not built yet`);
}
