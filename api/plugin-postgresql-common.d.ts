import { Dialect } from "@datax/plugin-rdbms-common";

// packages/plugin-postgresql-common/dist/types/index.d.ts
declare const postgresql: Dialect;
export {
  postgresql,
};
