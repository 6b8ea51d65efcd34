// The schema of a database, as a dialect reads it. All of it is JSON, and names are plain.
import type { Omission } from '@datax/core/plugin';

/** Each means the same in every engine. `concat` is NULL if any part is, and `length` counts characters. */
export type Operation =
  | ('+' | '-' | '*' | '=' | '<>' | '<' | '<=' | '>' | '>=' | 'and' | 'or' | 'not' | 'isNull' | 'in' | 'case')
  | ('concat' | 'coalesce' | 'lower' | 'upper' | 'length' | 'trim' | 'abs')
  | ClockOrRandom;

/** `utcNowText` is `utcNow`, which in a text column reads `2024-01-31 08:00:00`. */
export type ClockOrRandom = 'now' | 'utcNow' | 'utcNowText' | 'today' | 'utcToday' | 'uuid';

export type Expression =
  | { kind: 'null' }
  | { kind: 'number' | 'text' | 'boolean'; value: string }
  | { kind: 'column'; name: string }
  | { kind: 'call'; name: Operation; args: Expression[] }
  | { kind: 'cast'; type: string; arg: Expression };

/** An expression in the source's SQL. `parsed` is absent if any part of it is unknown. */
export interface Formula {
  sql: string;
  parsed?: Expression;
}

export interface TableName {
  schema?: string;
  name: string;
}

/** What a `TableColumn` does not say. */
export interface ColumnSchema {
  name: string;
  default?: Formula;
  onUpdate?: Formula;
  generated?: Formula;
  /** Of a generated column: its values take no space. */
  virtual?: boolean;
  /** The values of an enum, in order. */
  labels?: string[];
  /** Those of MySQL's SET. */
  members?: string[];
  ignoresCase?: boolean;
  /** Its type takes no NULL. */
  required?: boolean;
  /** The next number of an auto-increment or identity column. */
  next?: string;
}

export interface IndexPart extends Formula {
  /** Only this many characters or bytes are indexed. */
  prefix?: number;
  descending?: boolean;
  ignoresCase?: boolean;
}

export interface IndexSchema {
  /** Empty if it has none. So it is with checks and foreign keys. */
  name: string;
  sql: string;
  unique: boolean;
  parts: IndexPart[];
  where?: Formula;
  fullText?: boolean;
  /** Why no other engine can have it. */
  refusal?: string;
}

export interface CheckSchema {
  name: string;
  condition: Formula;
  /** Rows that are already there may break it. */
  unchecked?: boolean;
}

export interface ForeignKeySchema {
  name: string;
  sql: string;
  columns: string[];
  parent: TableName;
  /** Empty for the parent's primary key. */
  parentColumns: string[];
  /** As in `ON DELETE SET NULL`. */
  actions: string[];
  /** As in `DEFERRABLE INITIALLY DEFERRED`. */
  deferral?: string;
  matchFull?: boolean;
}

/**
 * When a step runs. `before` precedes the load, and the others follow it in this order. The steps of `index` and
 * `validate` run in parallel. Those of `before` and `last` may depend on each other in any order.
 */
export type Stage = 'before' | 'index' | 'constraint' | 'validate' | 'last';

/** Statements that make one object. A step that fails is listed with the server's reason. */
export interface Step {
  /** For people, and to find the same object in another database: `view sales`. */
  what: string;
  stage: Stage;
  sql: string[];
  /** In place of `SchemaMethods.settings`. */
  settings?: string;
  /** Another engine with the same SQL, and the settings under which that one can run it. */
  alsoFor?: { engine: string; settings: string };
  /** A statement that must succeed first. */
  guard?: string;
  /** It runs before the other steps of its stage. */
  isEarly?: boolean;
  /** What to run if the server refuses `sql`. */
  otherwise?: Step[];
  /** Steps with the same value would wait for each other's locks, so they run in turn. */
  lock?: string;
  /** A table that must be copied too. */
  needs?: TableName;
  /** It names this schema or database, and in any other would reach back into the source. */
  onlyIn?: string;
  /** For a trigger or rule: removes it while its table is loaded again. */
  drop?: string;
  /** It sets a sequence, which is also done where the tables were already there. */
  isPosition?: boolean;
  /** For a materialized view: brings one that is already there up to date with the new rows. */
  refresh?: string;
  /** The rest of the model says the same, so another engine loses nothing without it. */
  modelled?: boolean;
  /** It is only listed, with this reason. */
  refusal?: string;
  /** The reason to list if it fails, or if it is a query and finds a row. */
  problem?: string;
}

export interface TableSchema extends TableName {
  columns: ColumnSchema[];
  indexes: IndexSchema[];
  checks: CheckSchema[];
  foreignKeys: ForeignKeySchema[];
  /** What only its own engine can have, such as partitions. */
  peculiar: Omission[];
  /** In the server's own words: the table, if it can be made that way, and all that belongs to it. */
  create?: Step;
  steps: Step[];
}

/** How much is copied: the tables and what they need, their schema with its views and routines, or every schema. */
export type SchemaScope = 'tables' | 'schema' | 'database';

export type SchemaPart = 'triggers' | 'foreignKeys' | 'partitions';

export interface DatabaseSchema {
  /** Where two databases have the same, one runs the other's steps. */
  engine: string;
  /** In the order in which they were asked for. */
  tables: TableSchema[];
  /** Types, sequences, views, routines and the like. */
  steps: Step[];
}

export const emptyTable = ({ schema, name }: TableName): TableSchema => ({
  ...{ schema, name, columns: [], indexes: [], checks: [] },
  ...{ foreignKeys: [], peculiar: [], steps: [] },
});
