import { postgresql } from '@datax/plugin-postgresql-common';
import { createReader } from '@datax/plugin-rdbms-common';

export default createReader(postgresql);
