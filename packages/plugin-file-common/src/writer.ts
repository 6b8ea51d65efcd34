import {
  type Context,
  defineWriter,
  type FinishJournal,
  type OptionSpec,
  option,
  type Writer,
} from '@datax/core/plugin';
import { copyTarget } from './copy.js';
import { type OptionFields, renameInError, renameInFinding, type ValuesOf } from './profile.js';
import type { Storage } from './storage.js';
import { type FileStore, withStore } from './system/file-system.js';
import { SortBuffer } from './write/folders/held-rows.js';
import { checkFolders, type Partition, publishFolders } from './write/folders/publish-folders.js';
import { stageFolders } from './write/folders/stage-folders.js';
import { validateFolders } from './write/folders/validate.js';
import { type WriterOptions, writerFields } from './write/options.js';
import { listOutputs } from './write/outputs.js';
import { planWriting } from './write/plan.js';
import { checkStaged, publish } from './write/publish.js';
import { readBackFiles } from './write/read-back.js';
import { type Target, usesFolders, validateWriter, writeSettings } from './write/settings.js';
import { stageSlice } from './write/staging.js';
import { hasFolders, type WriteState } from './write/state.js';

export interface FilePlugin extends Writer {
  /**
   * `finish`, for a writer that wraps this one and must know which partitions the run wrote. `approve` is called before
   * any file shows, and again on each repeat.
   */
  publish(
    options: unknown,
    state: unknown,
    journal: FinishJournal,
    context: Context,
    approve?: (partitions: Partition[]) => Promise<void>,
  ): Promise<Partition[]>;
}

export function createFileWriter<Fields extends OptionFields, Store extends FileStore>(
  storage: Storage<Fields, Store>,
): FilePlugin {
  const { profile, committer } = storage;
  const translate = (options: WriterOptions) =>
    ({ ...options, ...storage.translate?.(options as ValuesOf<Fields>) }) as WriterOptions;
  const connect = (options: WriterOptions, context: Context) => storage.connect(options as ValuesOf<Fields>, context);
  const runSettings = (options: WriterOptions, state?: WriteState) => ({
    ...writeSettings(translate(options), profile),
    ...state?.mode,
  });
  const using = <Result>(
    options: WriterOptions,
    state: WriteState | undefined,
    context: Context,
    action: (target: Target<Store>) => Promise<Result>,
  ) =>
    withStore(connect(options, context), (system) =>
      action({ system, settings: runSettings(options, state), context }),
    ).catch((error) => renameInError(profile, error));

  const finish = (
    options: WriterOptions,
    state: WriteState,
    journal: FinishJournal,
    context: Context,
    approve?: (partitions: Partition[]) => Promise<void>,
  ): Promise<Partition[]> =>
    using(options, state, context, (target) =>
      hasFolders(state)
        ? publishFolders(committer, target, state, journal, approve)
        : publish(committer, target, state, journal).then(() => []),
    );

  const writer = defineWriter<WriterOptions, WriteState>({
    options: option.object({ ...storage.options, ...writerFields(profile) } as OptionFields) as OptionSpec<never>,
    validate: (options, columns) =>
      [...validateFolders(runSettings(options), columns), ...validateWriter(translate(options), profile, columns)].map(
        (finding) => renameInFinding(profile, finding),
      ),
    traits(options) {
      const settings = runSettings(options);
      return { combines: !settings.tableFolders, filePerSlice: !settings.singleFile && !usesFolders(settings) };
    },
    outputs: (options, context) => using(options, undefined, context, listOutputs),
    plan: (options, source, context) =>
      using(options, undefined, context, (target) => planWriting(committer, target, source)),
    prepare: (options, state, _source, context) =>
      using(options, state, context, async (target) => ({ state: await committer.prepare(target, state) })),
    async open(options, state, context) {
      const target = { system: await connect(options, context), settings: runSettings(options, state), context };
      const buffer = new SortBuffer(hasFolders(state) ? Math.min(state.holdBytes, context.bufferBytes ?? Infinity) : 0);
      return {
        write: (batches, attempt) =>
          hasFolders(state)
            ? stageFolders(committer, target, state, batches, attempt, buffer)
            : stageSlice(committer, target, state, batches, attempt),
        close: async () => target.system.close?.(),
      };
    },
    checkTarget: (options, state, run, context) =>
      using(options, state, context, (target) =>
        hasFolders(state) ? checkFolders(committer, target, state, run) : checkStaged(committer, target, state, run),
      ),
    finish: async (options, state, journal, context) => void (await finish(options, state, journal, context)),
    abort: (options, state, context) => using(options, state, context, (target) => committer.abort(target, state)),
    readBack: (options, source, context) =>
      using(options, undefined, context, (target) => readBackFiles(target, source, (own) => connect(options, own))),
    forCopy: (request, context) => copyTarget(storage, request, context),
  });
  return { ...writer, publish: finish };
}
