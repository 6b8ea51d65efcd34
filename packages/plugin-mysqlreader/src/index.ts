import { createMysqlReader } from '@datax/plugin-mysql-common';

export default createMysqlReader();
