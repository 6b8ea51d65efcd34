// Which tables the sync should have, and how that differs from what it has.
import { type ChangeSession, DataxError, type SourceTable } from '@datax/core/plugin';
import { withParents } from './cascades.js';
import type { SyncOptions } from './options.js';
import type { State, TableRecord } from './state.js';

/** The tables to follow, as they are now. */
export type Survey = Map<string, TableRecord>;

const shapeOf = ({ schema, key, cascades = [] }: SourceTable): string => JSON.stringify([schema, key, cascades]);

export const hasSameShape = (a: SourceTable, b: SourceTable): boolean => shapeOf(a) === shapeOf(b);

export const isUnchanged = (a: TableRecord, b: TableRecord): boolean =>
  hasSameShape(a.source, b.source) &&
  a.source.version === b.source.version &&
  JSON.stringify(a.masked) === JSON.stringify(b.masked) &&
  !a.target === !b.target;

/** Whether the log is all that the target needs. */
export const isSettled = (state: State, survey: Survey): boolean =>
  state.progress !== undefined &&
  state.tables.size === survey.size &&
  [...state.tables].every(
    ([name, old]) => !old.stage && survey.has(name) && isUnchanged(old, survey.get(name) as TableRecord),
  );

export class Surveyor {
  /** The names that the source had when the copy was last asked. */
  private seen = new Set<string>();
  private chosen?: Map<string, string>;
  private present = new Set<string>();

  constructor(
    private readonly source: ChangeSession,
    private readonly state: State,
    private readonly options: SyncOptions,
  ) {}

  exists(name: string): boolean {
    return this.present.has(name);
  }

  async survey(): Promise<Survey> {
    const { masks, copier } = this.options;
    let tables = await this.source.tables();
    if (!this.chosen || tables.some(({ name }) => !this.seen.has(name))) {
      this.chosen = await copier.list(this.state.targetNames());
      this.seen = new Set([...tables.map(({ name }) => name), ...this.chosen.keys()]);
      if (this.seen.size > tables.length) tables = await this.source.tables();
      const others = [...this.chosen.keys()].filter((name) => !tables.some((table) => table.name === name));
      if (others.length > 0)
        throw new DataxError('job', `the log has no changes of ${others.join(', ')}`, {
          fix: `Pass --exclude ${others}.`,
        });
    }
    const all = new Map(tables.map((table) => [table.name, table]));
    this.present = new Set(all.keys());
    const survey: Survey = new Map();
    for (const name of withParents(
      [...this.chosen.keys()].filter((one) => all.has(one)),
      all,
    )) {
      const [source, target] = [all.get(name) as SourceTable, this.chosen.get(name)];
      const masked = target === undefined ? undefined : masks?.open(name, source.schema).schema;
      survey.set(name, { source, target, masked: masked?.some((column) => column.masked) ? masked : undefined });
    }
    return survey;
  }
}
