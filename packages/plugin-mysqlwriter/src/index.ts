import { createMysqlWriter } from '@datax/plugin-mysql-common';

export default createMysqlWriter();
