import type { SyncMethods } from '@datax/plugin-rdbms-common';
import type { PostgresColumn } from '../catalog/column-types.js';
import { classify } from '../errors.js';
import { quoteText, textArray } from '../syntax.js';
import type { Session } from '../wire/session.js';
import { columnChanges } from './column-changes.js';
import { sqlType } from './create-table.js';

/** A foreign key acts through triggers, on both of its tables. Those of a deferrable unique key only check. */
const activeRules = (names: readonly string[]): string => `
  WITH own AS (SELECT unnest(${textArray(names)})::regclass AS id),
    acting AS (SELECT ARRAY['A', CASE current_setting('session_replication_role') WHEN 'replica' THEN 'R' ELSE 'O' END] AS modes)
  SELECT CASE WHEN tgisinternal THEN format('foreign key %s of %s', conname, conrelid::regclass)
    ELSE format('trigger %s of %s', tgname, tgrelid::regclass) END
  FROM pg_trigger JOIN own ON id = tgrelid LEFT JOIN pg_constraint c ON c.oid = tgconstraint, acting
  WHERE tgenabled::text = ANY (modes) AND (NOT tgisinternal OR contype = 'f')
  UNION SELECT format('rule %s of %s', rulename, ev_class::regclass)
  FROM pg_rewrite JOIN own ON id = ev_class, acting WHERE ev_enabled::text = ANY (modes)
  ORDER BY 1`;

/** The source forgets what we have committed, so a commit must outlast a crash. */
const durable = (local: boolean): string =>
  `SELECT set_config('synchronous_commit', 'local', ${local}) WHERE current_setting('synchronous_commit') = 'off'`;

/**
 * The planner would read a whole table for each list of keys. Where it still must, the cost that it then reckons would
 * have it compile the statement.
 */
const byIndex = (local: boolean): string =>
  `SELECT set_config(name, 'off', ${local}) FROM unnest(ARRAY['enable_seqscan', 'jit']) name
  WHERE current_setting(name, true) IS NOT NULL`;

/** Labels that could not become an enum, as those of a SET, are kept by such a check. */
const checksOf = (table: string, column: string): string => `
  SELECT quote_ident(conname) FROM pg_constraint JOIN pg_attribute ON attrelid = conrelid AND conkey = ARRAY[attnum]
  WHERE contype = 'c' AND conrelid = ${quoteText(table)}::regclass AND attname = ${quoteText(column)}`;

export function syncMethods({ wire, pool }: Session): SyncMethods {
  return {
    async bypassRules() {
      if (pool) {
        for (const setting of [durable, byIndex]) pool.keep(setting(true));
        return false;
      }
      await wire.query(`${durable(false)}; ${byIndex(false)}`);
      try {
        await wire.query('SET session_replication_role = replica');
        return true;
      } catch (error) {
        if (classify(error).kind !== 'denied') throw error;
        return false;
      }
    },
    activeRules: async (tables) =>
      (await wire.rows(activeRules(tables.map(({ sqlName }) => sqlName)))).map(([rule]) => `${rule}`),
    columnType: (column: PostgresColumn) => sqlType(column),
    async changeColumn(table, column: PostgresColumn, source: PostgresColumn, { type, labels: gained }) {
      const { enumType } = column;
      const labels = source.enumType?.labels ?? gained ?? [];
      const newLabel = (label: string, at: number): string => {
        const next = labels.slice(at + 1).find((one) => enumType?.labels.includes(one));
        const place = next === undefined ? '' : ` BEFORE ${quoteText(next)}`;
        return `ALTER TYPE ${column.native?.type.replace(/\[\]$/, '')} ADD VALUE IF NOT EXISTS ${quoteText(label)}${place}`;
      };
      const checks = gained && !enumType ? await wire.rows(checksOf(table.sqlName, column.name)) : [];
      return [
        ...checks.map(([name]) => `ALTER TABLE ${table.sqlName} DROP CONSTRAINT ${name}`),
        ...(await columnChanges(wire).change(table, column, {
          ...(type ? source : column),
          nullable: source.nullable,
        })),
        ...labels.flatMap((label, at) => (enumType && !enumType.labels.includes(label) ? newLabel(label, at) : [])),
      ];
    },
  };
}
