import { type CheckStage, DataxError, isDataxError, type Receipt } from '@datax/core/plugin';
import { mapConcurrently } from '../concurrent.js';
import { baseName, childPath, type FileStore, readRange } from '../system/file-system.js';
import type { Output } from './file-output.js';
import { exactName, publishedName, publishedPrefix, runTag, stagingPrefix } from './names.js';
import type { Target } from './settings.js';
import type { WriteState } from './state.js';

export type PartId = Pick<Receipt, 'attempt' | 'slice' | 'part'>;

/** A file's path in the run's hidden directory, and the path at which it is to show. */
export interface Place {
  path: string;
  to: string;
}

/** What a receipt says of its file. A part that will be joined to others may end in its format's summary of it. */
export type Staged = { size: number; upload?: string; blanks?: number[]; summarySize?: number };
export type StagedFile = Place & Staged;

/** Keeps a run's files out of sight until the job has succeeded, and then makes them show. */
export interface Committer<Store extends FileStore = FileStore> {
  /** Adds to the plan's state. It changes nothing. */
  plan?(target: Target<Store>, slices: number): Partial<WriteState>;
  /** Clears what earlier runs of the job left, so that none of them can publish any more. */
  prepare(target: Target<Store>, state: WriteState): Promise<WriteState>;
  /** 16 hexadecimal digits for the names of a part's file. */
  fileId(part: PartId): string;
  /** Has `fill` write a file, and resolves once it is durable. A failure leaves nothing. */
  stage(
    target: Target<Store>,
    state: WriteState,
    place: Place,
    fill: (output: Output) => Promise<void>,
  ): Promise<Staged>;
  /** Writes a small file that shows at once and whole, in place of any other at `path`. */
  put(target: Target<Store>, path: string, bytes: Buffer): Promise<void>;
  /** Drops a staged file whose part did not commit. */
  unstage(target: Target<Store>, file: StagedFile): Promise<void>;
  /** Throws if the run can no longer publish these files. While it is `finishing`, it may have published some. */
  check(target: Target<Store>, state: WriteState, files: readonly StagedFile[], finishing: boolean): Promise<void>;
  /** Makes files readable in the hidden directory, if they are not already, so that they can be joined. */
  makeReadable?(target: Target<Store>, state: WriteState, files: readonly StagedFile[]): Promise<void>;
  /** Shows the files, and clears all else of the run. It can be repeated from any point. */
  publish(target: Target<Store>, state: WriteState, files: readonly StagedFile[]): Promise<void>;
  /** Removes all that the run has written. */
  abort(target: Target<Store>, state: WriteState): Promise<void>;
}

/** While this file is in a hidden directory, its run has published some files, perhaps, but removed none. */
export const PUBLISHING = 'publishing';

/** Beside it, for a run whose files go to many directories: the list of their paths below the run's own. */
export const PUBLISHED_PATHS = 'paths';

/** The list in a small file, which is empty if the file is, or if there is none. */
export async function readList(system: FileStore, path: string): Promise<{ list: string[]; modified: number }> {
  const { size = 0, modified = 0 } = (await system.stat(path)) ?? {};
  try {
    return { list: size > 0 ? JSON.parse(`${await readRange(system, path, 0, size)}`) : [], modified };
  } catch (error) {
    if (await system.stat(path)) throw error;
    return { list: [], modified };
  }
}

export const stagingDirectory = ({ context }: Target, state: WriteState, run = runTag(context)): string =>
  childPath(state.directory, stagingPrefix(context, state.owner) + run);

export function placePart(target: Target, state: WriteState, slice: number, fileId: string): Place {
  const { settings, context } = target;
  const path = childPath(stagingDirectory(target, state), fileId);
  if (state.joins || state.tables) return { path, to: path };
  const name = settings.singleFile
    ? exactName(settings)
    : publishedName(settings, context, slice, fileId, state.jobTag);
  return { path, to: childPath(state.directory, name) };
}

/** The tags of the job's runs that have left a hidden directory. */
export async function earlierRuns({ system, context }: Target, state: WriteState): Promise<string[]> {
  const prefix = stagingPrefix(context, state.owner);
  const names = (await system.list(state.directory, prefix)).map(({ path }) => baseName(path));
  return names.filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
}

export const isPublishing = async (target: Target, state: WriteState, run?: string): Promise<boolean> =>
  !!(await target.system.stat(childPath(stagingDirectory(target, state, run), PUBLISHING)));

/** Removes what a run had published, if it stopped in the middle of publishing. */
export async function unpublish(target: Target, state: WriteState, run: string): Promise<void> {
  const { system, settings, context } = target;
  if (!(await isPublishing(target, state, run))) return;
  const { list } = await readList(system, childPath(stagingDirectory(target, state, run), PUBLISHED_PATHS));
  const isOfRun = (path: string): boolean => baseName(path).includes(run) && !path.split('/').includes('..');
  await mapConcurrently(list.filter(isOfRun), (path) => system.remove(state.directory + path));
  const prefix = publishedPrefix(settings, context, run);
  for (const { path } of await system.list(state.directory, prefix))
    if (baseName(path).startsWith(prefix)) await system.remove(path);
}

/** The code of the error for what a run has staged and can no longer publish. */
export const LOST = 'staged-files-lost';

export const lostFile = (path: string): DataxError =>
  new DataxError('job', `${path}, which this run wrote, is gone or has changed`, {
    fix: 'Another run of this job may have cleared it. Run the job again, with --restart.',
    code: LOST,
  });

/** Why the run can no longer publish these files, if it cannot. Once all is `loaded`, it throws that instead. */
export async function findLoss(
  committer: Committer,
  target: Target,
  state: WriteState,
  files: readonly StagedFile[],
  stage: CheckStage,
): Promise<string | undefined> {
  try {
    await committer.check(target, state, files, stage === 'finishing');
    return undefined;
  } catch (error) {
    if (stage === 'loaded' || !isDataxError(error) || error.code !== LOST) throw error;
    return error.message;
  }
}

export const sharedName = (path: string): DataxError =>
  new DataxError('job', `two writers of the job would replace each other's ${path}`, {
    path: 'fileName',
    fix: 'Give each its own name, or write several files.',
  });
