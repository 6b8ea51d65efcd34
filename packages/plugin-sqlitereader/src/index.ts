import { createReader } from '@datax/plugin-rdbms-common';
import { sqlite } from '@datax/plugin-sqlite-common';

export default createReader(sqlite);
