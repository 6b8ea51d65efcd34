import { Reader, Writer } from "@datax/core/plugin";

// packages/plugin-mysql-common/dist/types/index.d.ts
declare const createMysqlReader: () => Reader;
declare const createMysqlWriter: () => Writer;
export {
  createMysqlReader,
  createMysqlWriter,
};
