import type { SyncMethods } from '@datax/plugin-rdbms-common';
import type { DatabaseFile } from '../database-file.js';
import { sqlType } from './create-table.js';

export function syncMethods(file: DatabaseFile): SyncMethods {
  return {
    async bypassRules() {
      await file.use((database) => database.exec('PRAGMA foreign_keys = OFF'));
      return true;
    },
    async activeRules(tables) {
      const names = new Set(tables.map(({ name }) => name.toLowerCase()));
      const triggers = await file.rows<{ name: string; owner: string }>(
        "SELECT name, tbl_name AS owner FROM sqlite_master WHERE type = 'trigger'",
      );
      return triggers
        .filter(({ owner }) => names.has(owner.toLowerCase()))
        .map(({ name, owner }) => `trigger ${name} of ${owner}`);
    },
    columnType: sqlType,
    // SQLite cannot change a column.
    changeColumn: async (_table, column, source, { type, labels }) =>
      type || labels || (column.nullable === false && source.nullable !== false) ? undefined : [],
  };
}
