import { DataxError, option, type Reader } from '@datax/core/plugin';
import type { OptionFields, Storage } from '../system/file-system.js';

export function createFileReader<Fields extends OptionFields>(storage: Storage<Fields>): Reader {
  const unfinished = (): never => {
    throw new DataxError('job', 'the file reader is not built yet');
  };
  return { options: option.object(storage.options), plan: unfinished, open: unfinished };
}
