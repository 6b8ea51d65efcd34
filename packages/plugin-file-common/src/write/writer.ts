import { DataxError, option, type Writer } from '@datax/core/plugin';
import type { OptionFields, Storage } from '../system/file-system.js';

export function createFileWriter<Fields extends OptionFields>(storage: Storage<Fields>): Writer {
  const unfinished = (): never => {
    throw new DataxError('job', 'the file writer is not built yet');
  };
  return { options: option.object(storage.options), plan: unfinished, open: unfinished };
}
