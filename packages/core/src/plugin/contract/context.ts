import type { ColumnSettings } from '../values/column-settings.js';
import type { Format } from './format.js';

export type LogLevel = 'debug' | 'info' | 'warn' | 'error';

/** The engine removes the job's secrets from every message. */
export type Logger = Record<LogLevel, (message: string) => void>;

export interface Context {
  /** Letters, digits and dashes, at most 40. It stays the same when a run is resumed. */
  readonly runId: string;
  /** The same for every run of one job. Hexadecimal, 32 digits. */
  readonly jobKey: string;
  /** The position in `job.content`. */
  readonly entry: number;
  /** The position among the entry's writers; 0 for other plugins. */
  readonly writer: number;
  /** Whether this process continues a run that another began. */
  readonly resumed: boolean;
  /** The job's `common.column`. */
  readonly columns: ColumnSettings;
  /** The job file's folder. Data paths are relative to the working directory instead, as in DataX. */
  readonly jobDirectory: string;
  readonly log: Logger;
  /** Under a memory limit: about the most that one channel's reader or writer should gather before it passes it on. */
  readonly bufferBytes?: number;
  /** Fires when the run is stopped. `abort` and `close` get to run afterwards. */
  readonly signal: AbortSignal;
  /** Imports the installed format plugin whose manifest lists `name` under `formats`, or says what to install. */
  loadFormat(name: string): Promise<Format>;
  /** The names of formats by the `extensions` in their manifests, as in `{ '.orc': 'orc' }`. */
  readonly formatExtensions?: Readonly<Record<string, string>>;
  /**
   * A writer calls it with the paths of the partitions whose rows it will replace, before it does. In a backfill, it
   * throws if another day wrote one of them.
   */
  claimPartitions?(names: readonly string[]): void;
}
