import { postgresql } from '@datax/plugin-postgresql-common';
import { createWriter } from '@datax/plugin-rdbms-common';

export default createWriter(postgresql);
