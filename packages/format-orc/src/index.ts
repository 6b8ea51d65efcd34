import { defineFormat } from '@datax/core/plugin';
import { inspect, read } from './read/reader.js';
import { OrcWriter } from './write/writer.js';

export default defineFormat<number>({
  inspect,
  read,
  createWriter: (file, schema, settings) => new OrcWriter(file, schema, settings),
});
