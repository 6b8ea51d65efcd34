import { createWriter } from '@datax/plugin-rdbms-common';
import { localFiles, sqlite } from '@datax/plugin-sqlite-common';

export default { ...createWriter(sqlite), localFiles, mayBlock: () => true };
