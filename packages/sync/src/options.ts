import type { SyncStatus } from '@datax/core/internal';
import type { ChangeSource, Context, JsonObject, Masks, SourceTable, SyncTarget } from '@datax/core/plugin';

/** The two databases. */
export interface Ends {
  source: ChangeSource;
  sourceLocation: string;
  openTarget(context: Context): Promise<SyncTarget>;
  /** The locations with no secrets. */
  shown: { source: string; target: string };
  context: Context;
  home: string;
}

/** What `datax copy` does for a sync. */
export interface Copier {
  /** The tables that a copy would take now, each with its name in the target. Those in `targetNames` keep theirs. */
  list(targetNames: ReadonlyMap<string, string>): Promise<Map<string, string>>;
  /** Replaces the target's rows of these tables, continuing the run `resume` if it is given. It throws if it fails. */
  copy(request: {
    tables: SourceTable[];
    targetNames: ReadonlyMap<string, string>;
    writerOptions: JsonObject;
    resume?: string;
    onStart(runId: string): void;
  }): Promise<void>;
}

export interface SyncOptions extends Ends {
  copier: Copier;
  masks?: Masks;
  /** Ends once the target has all that the source had committed at the start. */
  once?: boolean;
  /** Only checks. */
  dryRun?: boolean;
  /** Patterns of tables to read again, whatever the target holds of them. */
  resync?: string[];
  /** Tables that are new to the sync may hold rows, which it replaces. */
  truncate?: boolean;
  /** Removes secrets from a message. */
  conceal(message: string): string;
  /** Called once, with the way to learn the present status. */
  onWatch?(status: () => SyncStatus): void;
}
