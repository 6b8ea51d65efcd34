// Decides which statements give the target the source's schema. It changes nothing.
import { type Column, namesakeOf, type Omission, type SourcePlan } from '@datax/core/plugin';
import type { Connection } from '../dialect/connection.js';
import type { DatabaseSchema, SchemaPart, SchemaScope, Step, TableName } from '../dialect/schema.js';
import type { SchemaMethods } from '../dialect/schema-methods.js';
import type { Table, TableDefinition } from '../dialect/table.js';
import { plainName, usesColumn } from '../sql/columns.js';
import { keyEnds, keyTitle, type TablePair, type Translation, translateTable } from './translate.js';
import { type Marks, markOf, readMarks } from './unfinished.js';

/** What the reader puts in its plan. `types` has each table's columns as they are stored. */
export interface SourceSchema extends DatabaseSchema {
  types: string[];
}

export interface PlannedStep extends Step {
  /** For the step that creates a table: its position, and how to create it with nothing but columns and a key. */
  creates?: { index: number; plain: string[] };
  /** An earlier run may have done it. */
  mayExist?: boolean;
  /** It concerns what the target has already, so it is no part of a printed schema. */
  isUpkeep?: boolean;
}

export interface SchemaPlan {
  steps: PlannedStep[];
  /** The triggers and rules that are removed for the load. `steps` brings them back. */
  drops: string[];
  counters: Array<{ index: number; column: string; next: string }>;
  omitted: Omission[];
  /** The source's triggers that the target has too, and that will fire for the copied rows. */
  firing: string[];
  /** See unfinished.ts. */
  marks: string[];
  /** The target's own triggers among `drops`, by their marks. */
  dropped: Record<string, Step>;
  connections: number;
}

export interface SchemaRequest {
  source: SourcePlan;
  scope: SchemaScope;
  /** For each dataset: the table that the target has, and the one that it would get. */
  targets: Array<{ existing?: Table; definition: TableDefinition }>;
  /** The target is a copy of the source, and not a database of its own that takes some rows. */
  mirrors: boolean;
  omit?: readonly SchemaPart[];
}

/** It differs if a column is left out, renamed, or given another type by a transformer. */
export const typesOf = (columns: readonly Column[]): string =>
  JSON.stringify(columns.map(({ name, type, native, nullable }) => [name, type, native?.type, nullable]));

export const omissionOf = ({ what, sql }: Step, reason: string): Omission => ({ what, reason, sql: sql.join(';\n') });

/** An object whose definer the target lacks was created without one, and is still the same. */
const withoutOwner = (step: Step): string => (step.otherwise?.[0] ?? step).sql[0];

export const ORPHANS = 'it holds for new rows, but some copied rows refer to no row';

class SchemaPlanner {
  readonly plan: SchemaPlan;
  private readonly schema: SourceSchema;
  private readonly pairs: TablePair[];
  private readonly translation: Translation;
  private readonly isSameEngine: boolean;

  constructor(
    private readonly connection: Connection,
    private readonly methods: SchemaMethods,
    private readonly request: SchemaRequest,
    private readonly marks: Marks,
  ) {
    const { source, targets } = request;
    this.schema = source.definitions as unknown as SourceSchema;
    this.isSameEngine = this.schema.engine === methods.engine;
    this.plan = {
      steps: [],
      drops: [],
      counters: [],
      omitted: [],
      firing: [],
      marks: [],
      dropped: {},
      connections: source.channels,
    };
    this.pairs = targets.map(({ existing, definition }, at) => {
      const names = existing?.columns.map(({ name }) => name) ?? [];
      const spelt = (name: string): string => names[namesakeOf(name, names)] ?? name;
      const columns = definition.columns.map((column) => ({ ...column, name: spelt(column.name) }));
      return {
        source: this.schema.tables[at],
        sourceColumns: source.datasets[at].schema.map(({ name }) => name),
        name: plainName(definition.sqlName),
        definition: { ...definition, columns, primaryKey: definition.primaryKey.map(spelt) },
      };
    });
    const key = ({ schema, name }: TableName): string => JSON.stringify([schema ?? null, name]);
    const byName = new Map(this.pairs.map((pair) => [key(pair.source), pair]));
    this.translation = {
      ...{ syntax: connection.syntax, methods, taken: new Set() },
      findPair: (name) => byName.get(key(name)),
      omit: (omission) => void this.plan.omitted.push(omission),
    };
  }

  async run(): Promise<SchemaPlan> {
    const { targets, mirrors } = this.request;
    const isNew = (at: number): boolean => !targets[at].existing || this.marks.has(this.tableMark(at));
    const [fresh, kept] = [true, false].map((wanted) => [...targets.keys()].filter((at) => isNew(at) === wanted));
    const present = await this.readTarget(kept);
    if (fresh.length > 0) {
      await this.findTakenNames(fresh);
      for (const step of this.schema.steps) this.addObject(step, present);
      for (const at of fresh) this.addTable(at);
    }
    for (const at of kept) this.keepTable(at, present);
    for (const step of mirrors ? this.schema.steps : []) {
      const own = present.get(step.what);
      if (own?.refresh)
        this.plan.steps.push({ what: `rows of ${own.what}`, stage: 'last', sql: [own.refresh], isUpkeep: true });
      if (own && step.isPosition && fresh.length === 0) this.plan.steps.push(step);
    }
    return this.plan;
  }

  /** Those of the source's steps that are in the target's SQL. */
  private runnable(steps: readonly Step[]): Step[] {
    if (this.isSameEngine) return [...steps];
    return steps.flatMap(({ alsoFor, ...step }) => {
      if (alsoFor?.engine !== this.methods.engine) return [];
      const { settings } = alsoFor;
      return { ...step, settings, otherwise: step.otherwise?.map((other) => ({ ...other, settings })) };
    });
  }

  private tableMark(at: number): string {
    return markOf(`table ${this.pairs[at].definition.sqlName}`);
  }

  /** The target's objects by their titles, where they could be the source's. */
  private async readTarget(kept: number[]): Promise<Map<string, Step>> {
    const { targets, scope } = this.request;
    const hasTriggers = kept.some((at) =>
      this.runnable(this.pairs[at].source.steps).some((step) => step.drop ?? step.isPosition),
    );
    if (!hasTriggers && this.runnable(this.schema.steps).length === 0) return new Map();
    const { tables, steps } = await this.methods.read(
      targets.flatMap(({ existing }) => existing ?? []),
      scope,
    );
    return new Map([...steps, ...tables.flatMap((table) => table.steps)].map((step) => [step.what, step]));
  }

  private async findTakenNames(fresh: number[]): Promise<void> {
    const own = new Set(fresh.map((at) => this.pairs[at].name));
    const { taken } = this.translation;
    for (const [name, table] of await this.methods.takenNames())
      if (!own.has(`${table}`)) taken.add(`${name}`.toLowerCase());
    for (const { name } of this.pairs) taken.add(name.toLowerCase());
  }

  private refusal({ refusal, needs, onlyIn, drop, what }: Step): string | undefined {
    const { omit = [] } = this.request;
    if (omit.includes('triggers') && (drop || what.startsWith('ON UPDATE '))) return 'triggers are left out';
    if (omit.includes('foreignKeys') && what.startsWith('foreign key ')) return 'foreign keys are left out';
    if (needs && !this.translation.findPair(needs)) return `${needs.name} is not copied`;
    if (onlyIn && onlyIn !== this.methods.defaultSchema) return `it names ${onlyIn}, which is the source`;
    if (drop && this.request.scope === 'tables') return 'only some tables are copied, and it may use others';
    return refusal;
  }

  private addStep(step: PlannedStep): void {
    const refusal = this.refusal(step);
    if (!refusal) this.plan.steps.push(step);
    else if (step.stage !== 'validate') this.translation.omit(omissionOf(step, refusal));
  }

  private leaveOut(step: Step, reason: string): void {
    if (!step.modelled && !step.isPosition) this.translation.omit(omissionOf(step, step.refusal ?? reason));
  }

  private addObject(original: Step, present: ReadonlyMap<string, Step>): void {
    const [[step], other] = [this.runnable([original]), present.get(original.what)];
    if (!step) this.leaveOut(original, "it is written in the source's own SQL");
    else if (!other || step.isPosition) this.addStep(step);
    else if (withoutOwner(other) !== withoutOwner(step)) {
      this.translation.omit(omissionOf(step, 'the target has another of this name'));
    }
  }

  /** Whether the server's own statements make the table that the job writes. */
  private isVerbatim(at: number): boolean {
    const { source, name, definition } = this.pairs[at];
    const key = this.request.source.datasets[at].key ?? [];
    const isSame = name === source.name && typesOf(definition.columns) === this.schema.types[at];
    const formulas = [
      ...source.checks.map(({ condition }) => condition),
      ...source.columns.flatMap(({ generated }) => generated ?? []),
    ];
    const isRuled = ({ name }: Column): boolean =>
      formulas.some((one) => usesColumn(one, name)) || source.columns.some((one) => one.name === name && one.generated);
    if (definition.columns.some((column) => column.masked && isRuled(column))) return false;
    if (
      this.request.omit?.includes('partitions') &&
      source.peculiar.some(({ what }) => what.startsWith('partitioning of '))
    )
      return false;
    return this.isSameEngine && source.create !== undefined && isSame && `${key}` === `${definition.primaryKey}`;
  }

  private addTable(index: number): void {
    const pair = this.pairs[index];
    const { source } = pair;
    const { existing } = this.request.targets[index];
    const isVerbatim = this.isVerbatim(index);
    const [create, ...steps] = isVerbatim
      ? [source.create as Step, ...source.steps]
      : this.methods.print(translateTable(this.translation, pair));
    const reason = this.isSameEngine ? "its table differs from the source's" : "it is written in the source's own SQL";
    for (const step of isVerbatim ? [] : source.steps) {
      const [shared] = this.isSameEngine || pair.name !== source.name ? [] : this.runnable([step]);
      if (shared) steps.push(shared);
      else this.leaveOut(step, reason);
    }
    if (!existing)
      this.plan.steps.push({ ...create, creates: { index, plain: this.connection.createTable(pair.definition) } });
    for (const step of steps) this.addStep({ ...step, mayExist: existing !== undefined });
    this.addCounters(index);
    if (!this.methods.validatesForeignKeys) this.addProbes(pair);
    this.plan.marks.push(this.tableMark(index));
    // An earlier run may have got as far as the triggers.
    if (existing) this.plan.drops.push(...steps.flatMap(({ drop }) => drop ?? []));
  }

  private addCounters(index: number): void {
    const { source, sourceColumns, definition } = this.pairs[index];
    for (const { name, next } of source.columns) {
      const column = definition.columns[sourceColumns.indexOf(name)]?.name;
      if (next && column) this.plan.counters.push({ index, column, next });
    }
  }

  private addProbes(pair: TablePair): void {
    const { syntax } = this.connection;
    for (const key of pair.source.foreignKeys) {
      const ends = keyEnds(this.translation, pair, key);
      if (!ends) continue;
      const own = ends.columns.map(({ name }) => `c.${syntax.quoteName(name)}`);
      const pairs = ends.parentColumns.map(({ name }, at) => `p.${syntax.quoteName(name)} = ${own[at]}`);
      const query = `SELECT ${own.join(', ')} FROM ${pair.definition.sqlName} c WHERE ${own.map((one) => `${one} IS NOT NULL`).join(' AND ')} AND NOT EXISTS (SELECT 1 FROM ${ends.parent.definition.sqlName} p WHERE ${pairs.join(' AND ')}) LIMIT 1`;
      this.plan.steps.push({ what: keyTitle(pair, key), stage: 'validate', sql: [query], problem: ORPHANS });
    }
  }

  /** The rows have passed the source's triggers already, so those of the same names must not change them again. */
  private keepTable(index: number, present: ReadonlyMap<string, Step>): void {
    const { mirrors } = this.request;
    if (mirrors) this.addCounters(index);
    for (const step of this.runnable(this.pairs[index].source.steps)) {
      const own = present.get(step.what);
      if (step.isPosition && own && mirrors) this.plan.steps.push(step);
      if (!step.drop) continue;
      const mark = markOf(step.what);
      if (!own && !this.marks.has(mark)) continue;
      if (own && !mirrors) {
        this.plan.firing.push(step.what);
        continue;
      }
      this.plan.drops.push(step.drop);
      const former = own ?? this.marks.get(mark);
      if (former) this.plan.dropped[mark] = former;
      this.plan.steps.push({ ...(former ?? step), isUpkeep: former !== undefined });
      this.plan.marks.push(mark);
    }
  }
}

export async function planSchema(
  connection: Connection,
  methods: SchemaMethods,
  request: SchemaRequest,
): Promise<SchemaPlan> {
  return new SchemaPlanner(connection, methods, request, await readMarks(connection)).run();
}
