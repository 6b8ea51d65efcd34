import type { Finding, SourceTable } from '@datax/core/plugin';
import { quoteName, type Session } from '@datax/plugin-postgresql-common';
import { hasPublication, wouldBlockWrites } from './publication.js';
import { findSlot } from './slot.js';
import type { Facts } from './tables.js';

const error = (message: string, fix: string): Finding => ({ severity: 'error', message, fix });

/** `connect` opens a replication session. Only that proves the right, which hosted services grant through roles. */
export async function checkServer(session: Session, name: string, connect: () => Promise<Session>): Promise<Finding[]> {
  const { wire, pool } = session;
  if (pool) return [error('a pooler does not carry replication', 'Give the address of the server itself.')];
  const [[level, standby, user, database, mayCreate, slots, usedSlots, senders]] = (await wire.rows(
    `SELECT current_setting('wal_level'), pg_is_in_recovery(), quote_ident(session_user), quote_ident(current_database()),
      has_database_privilege(current_database(), 'CREATE'), current_setting('max_replication_slots'),
      (SELECT count(*) FROM pg_replication_slots), current_setting('max_wal_senders')`,
  )) as string[][];
  const findings: Finding[] = [];
  const needs = (setting: string, value: string | number, message: string): void =>
    void findings.push(error(message, `Run ALTER SYSTEM SET ${setting} = ${value}; and restart the server.`));
  if (standby === 't') findings.push(error('the source is a standby', 'Give the address of the primary.'));
  if (level !== 'logical') needs('wal_level', 'logical', `the source's wal_level is ${level}`);
  // A snapshot takes a second slot and a second sender for a while.
  const wanted = Number(usedSlots) + ((await findSlot(session, name)) ? 1 : 2);
  if (wanted > Number(slots)) {
    needs('max_replication_slots', wanted, `the source has room for ${slots} replication slots, and needs ${wanted}`);
  }
  if (mayCreate === 'f' && !(await hasPublication(session, name))) {
    findings.push(
      error(`${user} may not create a publication`, `Run GRANT CREATE ON DATABASE ${database} TO ${user};`),
    );
  }
  if (Number(senders) < 2)
    needs('max_wal_senders', 10, `the source's max_wal_senders is ${senders}, and must be 2 or more`);
  else {
    try {
      await (await connect()).wire.close();
    } catch (cause) {
      if ((cause as { code?: string }).code !== '42501') throw cause;
      const fix = `Run ALTER ROLE ${user} REPLICATION; or on Amazon RDS, GRANT rds_replication TO ${user};`;
      findings.push(error(`${user} may not replicate`, fix));
    }
  }
  return findings;
}

export function checkTable(
  table: SourceTable,
  facts: Facts,
  followed: ReadonlySet<number>,
  publication: string,
  version: number,
): Finding[] {
  const { name, sqlName, leaves } = facts;
  const refuse = (why: string, fix: string): Finding[] => [
    error(`${name} cannot be followed: ${why}`, `${fix} Or leave it out with --exclude.`),
  ];
  if (facts.partitioned && version < 130000) {
    return refuse('a partitioned table can be published only from PostgreSQL 13', 'Upgrade the server.');
  }
  const unlogged = leaves.find(({ logged }) => !logged);
  if (unlogged) return refuse(`${unlogged.sqlName} is unlogged`, `Run ALTER TABLE ${unlogged.sqlName} SET LOGGED;`);
  if (facts.filtered) return refuse('row security hides rows from this user', 'Use a role with BYPASSRLS.');
  if (facts.partlyPublished) {
    return refuse(
      'the publication leaves out some of its rows or columns',
      `Run ALTER PUBLICATION ${publication} DROP TABLE ONLY ${sqlName}; and the sync publishes all of it again.`,
    );
  }
  const heir = facts.heirs.find(({ oid }) => !followed.has(oid));
  if (heir) return refuse(`it shows the rows of ${heir.name}, which is not synced`, `Sync ${heir.name} too.`);
  if (facts.deferrable) {
    return refuse(
      'its primary key is deferrable, so two rows may share it for a while',
      'Make the key NOT DEFERRABLE.',
    );
  }
  const generated = table.key.find((column) => table.unlogged?.includes(column));
  if (generated) return refuse(`the log lacks ${generated}, a generated column of its key`, 'Give it another key.');
  const blind = leaves.find(({ full, identity }) => !full && !table.key.every((column) => identity?.includes(column)));
  if (blind) {
    const identity = `ALTER TABLE ${blind.sqlName} REPLICA IDENTITY`;
    return refuse(
      `the replica identity of ${blind.sqlName} lacks its key (${table.key.map(quoteName).join(', ')})`,
      `Run ${identity} DEFAULT; if that is its primary key, or else ${identity} FULL;`,
    );
  }
  // A new partition has no replica identity but its primary key.
  if (facts.partitioned && !facts.hasPrimaryKey) {
    return refuse('publishing it would block the updates of its next partition', 'Give it a primary key.');
  }
  if (table.key.length > 0 && wouldBlockWrites(facts, version)) {
    const why = 'with REPLICA IDENTITY FULL and a virtual column, publishing it would block its updates';
    return refuse(why, `Run ALTER TABLE ${sqlName} REPLICA IDENTITY DEFAULT;`);
  }
  if (facts.owned || facts.published) return [];
  return refuse('only its owner may publish it', `Run GRANT ${facts.owner} TO ${facts.user};`);
}
