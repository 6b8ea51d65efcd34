import { createWriter } from '@datax/plugin-rdbms-common';
import { sqlite } from '@datax/plugin-sqlite-common';

export default createWriter(sqlite);
