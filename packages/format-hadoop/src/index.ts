import { defineFormat } from '@datax/core/plugin';
import type { Range } from './ranges.js';
import { rcFile } from './rcfile.js';
import { sequenceFile } from './sequence.js';

const formatNamed = (name: string) => (name === 'rc' ? rcFile : sequenceFile);

export default defineFormat<Range>({
  inspect: (file, settings) => formatNamed(settings.name).inspect(file, settings),
  read: (file, sections, columns, settings) => formatNamed(settings.name).read(file, sections, columns, settings),
});
