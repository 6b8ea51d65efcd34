import type { Storage } from '@datax/plugin-file-common';
import { locate } from './config/address.js';
import { connectionOptions } from './config/options.js';

export const hdfs: Storage<typeof connectionOptions> = {
  flavour: 'hdfs',
  options: connectionOptions,
  connect: async (options, context) => (await import('./connect.js')).connect(options, context),
  locate,
};
