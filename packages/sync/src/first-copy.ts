// Copies the tables that are new to the sync, in parallel and at no one moment. `reconcile` then makes them exact.
import { toFailure } from '@datax/core/internal';
import type { SourceTable } from '@datax/core/plugin';
import { RENEW_MS } from './lease.js';
import type { Session } from './session.js';
import type { TableRecord, Update } from './state.js';
import { hasSameShape, type Survey } from './survey.js';
import { asTarget } from './synced-table.js';

export const awaitingCopy = ({ state }: Session, survey: Survey): string[] =>
  state.inStage('copy').flatMap(({ source: { name } }) => (survey.get(name)?.target === undefined ? [] : name));

async function copyWithLease(session: Session, tables: SourceTable[]): Promise<void> {
  const { options, state, target } = session;
  let saving = Promise.resolve();
  const save = (update?: Update): void => {
    saving = saving.then(() => state.commit(update));
    // The copy has connections of its own, and goes on.
    saving.catch(() => {});
  };
  const timer = setInterval(save, RENEW_MS);
  try {
    await options.copier.copy({
      tables,
      targetNames: state.targetNames(),
      writerOptions: target.copyOptions ?? {},
      resume: state.header.copyRun,
      onStart: (copyRun) => save({ header: { copyRun } }),
    });
  } finally {
    clearInterval(timer);
    await saving.catch(() => {});
  }
  await saving;
}

export async function firstCopy(session: Session, survey: Survey): Promise<void> {
  const { state, target, surveyor, monitor, options, signal } = session;
  const names = awaitingCopy(session, survey);
  const pairs = names.map((name) => [state.tables.get(name), survey.get(name)] as [TableRecord, TableRecord]);
  monitor.enter('copying');
  for (const [old, now] of pairs) {
    if (!hasSameShape(old.source, now.source)) await target.alter(asTarget(old), asTarget(now), true);
  }
  await target.beforeCopy?.(pairs.map(([, now]) => asTarget(now)));
  const wasResumed = state.header.copyRun !== undefined;
  try {
    await copyWithLease(
      session,
      pairs.map(([, now]) => now.source),
    );
  } catch (error) {
    if (signal.aborted || toFailure(error).kind !== 'job') throw error;
    const later = await surveyor.survey();
    const isAltered = pairs.some(([, { source }]) => {
      const now = later.get(source.name);
      return !now || !hasSameShape(source, now.source);
    });
    if (!wasResumed && !isAltered) throw error;
    options.context.log.warn(
      `The copy starts over, as ${isAltered ? 'the source has changed' : 'it could not be continued'}.`,
    );
    return state.commit({ header: { copyRun: undefined } });
  }
  await state.commit({
    header: { copyRun: undefined },
    tables: new Map(pairs.map(([old]) => [old.source.name, { ...old, stage: 'repair' }])),
  });
}
