import { DELETED, type SyncMethods, VERSION } from '@datax/plugin-rdbms-common';
import { columnType, createTable } from './create-table.js';
import type { Session } from './session.js';
import { quoteName } from './syntax.js';

export const syncMethods = ({ isModern }: Session): SyncMethods => ({
  bypassRules: async () => true,
  activeRules: async () => [],
  columnType: (column, { primaryKey }) => columnType(column, primaryKey, isModern),
  async changeColumn({ sqlName, versionKey }, { name }, _source, { type }) {
    if (!type) return [];
    return versionKey?.includes(name) ? undefined : [`ALTER TABLE ${sqlName} MODIFY COLUMN ${quoteName(name)} ${type}`];
  },
  versioned: {
    createTable: (definition) => [
      createTable(definition, isModern, {
        engine: `ReplacingMergeTree(${VERSION})`,
        columns: [`${VERSION} UInt64 DEFAULT 0`, `${DELETED} UInt8 DEFAULT 0`],
      }),
    ],
    latest: (sqlName) => `${sqlName} FINAL`,
    fits: (table, key) => JSON.stringify(table.versionKey) === JSON.stringify(key),
  },
});
