// What each sync on this machine last told of itself. Its position is in the target, so losing these files loses nothing.
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { messageOf } from '../plugin/errors.js';
import { makeFolder, readState, writeState } from './files.js';

const STATES = ['copying', 'following', 'retrying', 'stopped', 'failed'] as const;

export interface SyncStatus {
  name: string;
  /** URLs with no password. */
  source: string;
  target: string;
  state: (typeof STATES)[number];
  tables: number;
  position?: string;
  /** The age of the oldest change that the target may lack. */
  lagSeconds?: number;
  behindBytes?: number;
  heldBytes?: number;
  /** Applied by the process `pid`. */
  changes: number;
  error?: string;
  pid: number;
  updatedAt: string;
}

const folderIn = (home: string): string => join(home, 'syncs');

export function writeSyncStatus(home: string, status: SyncStatus): void {
  makeFolder(folderIn(home));
  writeState(join(folderIn(home), `${status.name}.json`), status, false);
}

export function removeSyncStatus(home: string, name: string): void {
  rmSync(join(folderIn(home), `${name}.json`), { force: true });
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** A file that cannot be read stands for a sync that has failed, until that sync writes it again. */
function readStatus(file: string): SyncStatus | undefined {
  const unknown = { name: basename(file, '.json'), source: '?', target: '?', tables: 0, changes: 0, pid: 0 };
  const failed = (error: string): SyncStatus => ({
    ...{ ...unknown, state: 'failed', error },
    updatedAt: (statSync(file, { throwIfNoEntry: false })?.mtime ?? new Date()).toISOString(),
  });
  try {
    const status = readState<SyncStatus>(file);
    if (!status) return undefined;
    const isWhole =
      STATES.includes(status.state) &&
      Object.entries({ ...unknown, updatedAt: '' }).every(
        ([key, like]) => typeof status[key as keyof SyncStatus] === typeof like,
      );
    if (!isWhole) return failed(`${file} is damaged: it is not the status of a sync`);
    return status.state === 'failed' || isAlive(status.pid) ? status : { ...status, state: 'stopped' };
  } catch (error) {
    return failed(messageOf(error));
  }
}

export function listSyncs(home: string): SyncStatus[] {
  const files = existsSync(folderIn(home)) ? readdirSync(folderIn(home)).sort() : [];
  return files.flatMap((file) => (file.endsWith('.json') && readStatus(join(folderIn(home), file))) || []);
}
