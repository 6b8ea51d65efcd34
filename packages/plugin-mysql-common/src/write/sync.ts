import { nameInSql, type SyncMethods } from '@datax/plugin-rdbms-common';
import { baseType } from '../columns.js';
import type { Session } from '../session/session.js';
import { plainText, quoteName, quoteText } from '../syntax.js';
import { columnTypes } from './column-types.js';

/** In a column's definition, what comes before its first clause. */
const TYPE =
  /^(?:'(?:[^'\\]|\\.|'')*'|(?! (?:NOT NULL|NULL|DEFAULT|GENERATED|AUTO_INCREMENT|COMMENT|INVISIBLE|CHECK|\/\*))[^'])*/;

export function syncMethods({ client, server }: Session): SyncMethods {
  return {
    async bypassRules() {
      await client.query('SET foreign_key_checks = 0');
      return true;
    },
    async activeRules(tables) {
      const { rows } = await client.query(`SELECT TRIGGER_NAME, EVENT_OBJECT_TABLE FROM information_schema.TRIGGERS
        WHERE EVENT_OBJECT_SCHEMA = DATABASE() AND EVENT_OBJECT_TABLE IN (${tables.map(({ name }) => quoteText(name))})`);
      return rows.map(([name, table]) => `trigger ${name} of ${table}`);
    },
    columnType(column, definition) {
      const columns = definition.columns.map((one) => (one.name === column.name ? column : one));
      return columnTypes({ ...definition, columns }, server).get(column) as string;
    },
    async changeColumn(table, column, source, { type, labels }) {
      const loosens = column.nullable === false && source.nullable !== false;
      // An ENUM of MySQL's own has its labels in `type`.
      const relabels = labels && !type && baseType(column) === 'enum';
      if (!type && !loosens && !relabels) return [];
      // MODIFY replaces the whole definition, so the default and the rest must be said again.
      const lead = `  ${quoteName(column.name)} `;
      const [[, created]] = (await client.query(`SHOW CREATE TABLE ${nameInSql(table)}`)).rows;
      const line = `${created}`.split('\n').find((one) => one.startsWith(lead));
      if (!line) return undefined;
      const definition = line.slice(lead.length).replace(/,$/, '');
      const [own] = TYPE.exec(definition) as RegExpExecArray;
      const clauses = definition.slice(own.length).replace(/^ NOT NULL/, loosens ? ' NULL' : '$&');
      const wanted = relabels ? own.replace(/^enum\(.*'\)/s, () => `ENUM(${labels.map(plainText)})`) : (type ?? own);
      return [`ALTER TABLE ${nameInSql(table)} MODIFY ${quoteName(column.name)} ${wanted}${clauses}`];
    },
  };
}
