import { Dialect } from "@datax/plugin-rdbms-common";

// packages/plugin-sqlite-common/dist/types/index.d.ts
declare const sqlite: Dialect;
export {
  sqlite,
};
