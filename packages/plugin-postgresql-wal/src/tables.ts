import type { SourceTable } from '@datax/core/plugin';
import { type PostgresColumn, quoteName, quoteText, type Session } from '@datax/plugin-postgresql-common';
import { type Connection, copiedColumns, rowKeys, type Table, userTables } from '@datax/plugin-rdbms-common';

/** A table that holds rows: the followed table itself, or one of its partitions. */
export interface Leaf {
  oid: number;
  sqlName: string;
  logged: boolean;
  full: boolean;
  /** The columns of the index that is its replica identity, if it has one that the server would use. */
  identity: string[] | null;
}

/** What the catalog says of a table, beyond its description. */
export interface Facts {
  oid: number;
  name: string;
  sqlName: string;
  version: string;
  partitioned: boolean;
  published: boolean;
  /** Someone has given it a row filter or a column list in the publication. */
  partlyPublished: boolean;
  /** Roles, ready for SQL. */
  owner: string;
  user: string;
  owned: boolean;
  hasPrimaryKey: boolean;
  /** A policy hides rows from this user's queries, and not from the log. */
  filtered: boolean;
  deferrable: boolean;
  /** By column: the type's OID, its modifier, `s` or `v` if it is generated, and then its formula. */
  columns: Record<string, [number, number, string, string | null]>;
  leaves: Leaf[];
  /** The tables that inherit from it. */
  heirs: Array<{ oid: number; name: string }>;
}

export interface WalTable extends SourceTable {
  oid: number;
  leaves: number[];
  /** For each column of `schema`, as `Relation` messages give it: the type's OID and its modifier. */
  types: Array<[number, number]>;
}

/** Version 18 can publish stored generated columns. */
export const publishesGenerated = (version: number): boolean => version >= 180000;

const FIRST_USER_OID = 16384;

const generated = (version: number): string => (version >= 120000 ? 'attgenerated' : "''::text");

/** The fields and labels of a column's type, and of each type inside it. They decide how its values are printed. */
const TYPE_VERSION = `ARRAY(
  WITH RECURSIVE inside (type) AS (
    SELECT a.atttypid UNION SELECT part FROM inside JOIN pg_type t ON t.oid = type, LATERAL (
      VALUES (typelem), (typbasetype) UNION ALL SELECT atttypid FROM pg_attribute WHERE attrelid = typrelid AND attnum > 0
      UNION ALL SELECT rngsubtype FROM pg_range WHERE rngtypid = type) parts (part) WHERE part >= ${FIRST_USER_OID})
  SELECT field.xmin::text FROM inside JOIN pg_type t ON t.oid = type JOIN pg_attribute field ON field.attrelid = typrelid
  UNION ALL SELECT label.xmin::text FROM inside JOIN pg_enum label ON enumtypid = type ORDER BY 1)`;

/**
 * The log is silent on DDL, so `version` holds what DDL leaves in the catalog. A row's `xmin` is the transaction that last
 * wrote it, which shows a change that was undone, or an `ALTER COLUMN ... USING` that kept the type. A partition can be
 * unlogged for a while, which leaves nothing but a new file.
 */
const factsQuery = (publication: string, version: number): string => `
  SET LOCAL jit = off;
  WITH RECURSIVE tree (root, member, link) AS (
    SELECT oid, oid, '' FROM pg_class WHERE relkind IN ('r', 'p') AND NOT relispartition
      AND relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
    UNION SELECT root, inhrelid, i.xmin::text FROM tree JOIN pg_inherits i ON inhparent = member),
  family AS (
    SELECT root, string_agg(concat_ws(':', member, link, relpersistence, CASE WHEN relispartition THEN relfilenode END),
        ',' ORDER BY member, link) AS members,
      json_agg(json_build_object('oid', member::int8, 'sqlName', member::regclass::text,
        'logged', relpersistence = 'p' AND relkind = 'r', 'full', relreplident = 'f', 'identity', (
          SELECT array_agg(attname) FROM pg_index
          JOIN pg_attribute ON attrelid = indrelid AND attnum = ANY ((indkey::int2[])[0:indnkeyatts - 1])
          WHERE indrelid = member AND indisvalid AND indimmediate
            AND CASE relreplident WHEN 'd' THEN indisprimary WHEN 'i' THEN indisreplident END)) ORDER BY member)
        FILTER (WHERE relkind <> 'p' AND (member = root OR relispartition)) AS leaves,
      json_agg(json_build_object('oid', member::int8, 'name', relname) ORDER BY member)
        FILTER (WHERE member <> root AND NOT relispartition) AS heirs
    FROM tree JOIN pg_class m ON m.oid = member GROUP BY root)
  SELECT json_build_object('oid', c.oid::int8, 'name', relname, 'sqlName', c.oid::regclass::text,
    'version', md5(concat_ws(' ', members, attributes, entry, keys)), 'published', entry IS NOT NULL,
    'partlyPublished', partly IS TRUE,
    'partitioned', relkind = 'p', 'owned', pg_has_role(relowner, 'USAGE'), 'filtered', row_security_active(c.oid),
    'owner', relowner::regrole::text, 'user', quote_ident(current_user),
    'hasPrimaryKey', EXISTS (SELECT FROM pg_index WHERE indrelid = c.oid AND indisprimary),
    'deferrable', EXISTS (SELECT FROM pg_index WHERE indrelid = c.oid AND indisprimary AND NOT indimmediate),
    'columns', coalesce(columns, '{}'), 'leaves', coalesce(leaves, '[]'), 'heirs', coalesce(heirs, '[]'),
    'indexes', ARRAY(SELECT indexrelid FROM pg_index WHERE indrelid = c.oid AND indisunique AND indisvalid ORDER BY 1))
  FROM family JOIN pg_class c ON c.oid = root,
  LATERAL (
    SELECT string_agg(concat_ws(':', attnum, a.xmin, CASE WHEN atttypid >= ${FIRST_USER_OID} THEN ${TYPE_VERSION} END),
        ',' ORDER BY attnum) AS attributes,
      json_object_agg(attname, json_build_array(atttypid::int8, atttypmod, ${generated(version)}, (
        SELECT pg_get_expr(adbin, adrelid) FROM pg_attrdef
        WHERE ${generated(version)} <> '' AND adrelid = attrelid AND adnum = attnum))
        ORDER BY attnum) AS columns
    FROM pg_attribute a WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped) own,
  LATERAL (
    SELECT coalesce((SELECT oid::text FROM pg_constraint WHERE conrelid = c.oid AND contype = 'p'), (
      SELECT min(indexrelid::int8)::text FROM pg_index WHERE indrelid = c.oid AND indisunique)) AS keys) keyed,
  LATERAL (
    SELECT max(concat_ws(':', r.oid, p.xmin)) AS entry,
      ${version >= 150000 ? 'bool_or(prqual IS NOT NULL OR prattrs IS NOT NULL)' : 'false'} AS partly
    FROM pg_publication_rel r JOIN pg_publication p ON p.oid = prpubid
    WHERE prrelid = c.oid AND pubname = ${quoteText(publication)}) published
  ORDER BY relname`;

/** Of every table in the default schema. */
export async function readFacts({ wire, version }: Session, publication: string): Promise<Facts[]> {
  return (await wire.rows(factsQuery(publication, version))).map(([json]) => JSON.parse(`${json}`));
}

function chooseKey(table: Table, { leaves }: Facts): string[] {
  const keys = rowKeys(table);
  const isLogged = (key: string[]): boolean => key.every((name) => leaves[0]?.identity?.includes(name));
  return (table.primaryKey.length === 0 && keys.find(isLogged)) || (keys[0] ?? []);
}

/** Those of the tables that `datax copy` would list, each with its description. */
export async function describe(
  connection: Connection,
  version: number,
  all: readonly Facts[],
): Promise<Array<[WalTable, Table]>> {
  const listed = new Set(await userTables(connection));
  const wanted = all.filter(({ name }) => listed.has(name));
  const tables = await connection.describeTables(wanted.map(({ name }) => quoteName(name)));
  return wanted.flatMap((facts, at): Array<[WalTable, Table]> => {
    const table = tables[at];
    if (!table) return [];
    const { name, oid, columns, leaves } = facts;
    const schema = copiedColumns(table, ({ name, enumType, element }: PostgresColumn) => ({
      formula: columns[name]?.[3],
      labels: element ? undefined : enumType?.labels,
    }));
    const isLogged = (kind = ''): boolean => kind === '' || (kind === 's' && publishesGenerated(version));
    const unlogged = schema.map((column) => column.name).filter((column) => !isLogged(columns[column]?.[2]));
    const followed: WalTable = {
      ...{ name, schema, key: chooseKey(table, facts), version: facts.version, oid },
      ...(unlogged.length > 0 && { unlogged }),
      leaves: leaves.map((leaf) => leaf.oid),
      types: schema.map((column) => [columns[column.name]?.[0], columns[column.name]?.[1]]),
    };
    return [[followed, table]];
  });
}
