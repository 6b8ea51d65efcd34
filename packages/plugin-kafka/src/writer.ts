import { DataxError, defineWriter, type Finding, findingsFrom } from '@datax/core/plugin';
import { Cluster } from './cluster.js';
import { keyFiles, parseBrokers, parseSasl } from './login.js';
import { checkTopicName, type WriterOptions, writerOptions } from './options.js';
import { findTopic } from './topic.js';
import { parseUrl } from './url.js';
import { type Layout, planLayout } from './write/messages.js';
import { checkTarget, createTarget, planTarget, type Target } from './write/targets.js';

interface State {
  /** One for each of `topic`. Before `prepare`, one that is still to be created is null. */
  targets: Array<Target | null>;
  /** One for each dataset. */
  layouts: Layout[];
}

const AT_LEAST_ONCE: Finding = {
  severity: 'note',
  message: 'a slice that is tried again may send some messages twice',
};

const forDataset = <Item>(items: Item[], dataset: number): Item => items[items.length === 1 ? 0 : dataset];

function checkKeys({ targets, layouts }: State): void {
  for (const [dataset, { names, key }] of layouts.entries()) {
    const target = forDataset(targets, dataset);
    if (!target?.compacted || key.length > 0 || names.length === 0) continue;
    throw new DataxError('job', `topic ${target.name} is compacted, so its messages need keys`, {
      path: 'keyColumn',
      fix: 'Set keyColumn.',
    });
  }
}

export default defineWriter<WriterOptions, State>({
  options: writerOptions,
  validate: (options) =>
    findingsFrom(
      () => parseBrokers(options),
      () => parseSasl(options),
      () => options.topic.forEach(checkTopicName),
    ),
  localFiles: keyFiles,
  traits: ({ topic }) => (topic.length > 1 ? { combines: false } : {}),
  appliesOperations: () => true,

  async forCopy({ location, sourceNames, existing }) {
    if (existing === 'truncate' || existing === 'upsert') {
      throw new DataxError('job', `a topic cannot take --${existing}`, { fix: 'Pass --append, or name a new topic.' });
    }
    const { parameter, topic } = parseUrl(location, writerOptions);
    if (topic && sourceNames.length > 1) {
      throw new DataxError('job', `${sourceNames.length} tables would go to one topic`, {
        fix: 'Pick one with --table, or leave the topic out of the URL.',
      });
    }
    return {
      names: topic ? [topic] : sourceNames,
      parameter: { topic: topic || sourceNames, createTopic: true, requireEmpty: existing === 'refuse', ...parameter },
    };
  },

  async openSync({ location, parseOptions }, context) {
    const { parameter, topic } = parseUrl(location, writerOptions);
    const options = parseOptions({ ...parameter, topic: topic || '*', createTopic: true });
    return (await import('./sync/target.js')).openSync(options, topic, context);
  },

  check: (options, { signal }) =>
    Cluster.use(options, signal, async (cluster) => {
      for (const name of options.topic) await checkTarget(cluster, options, name);
      return [];
    }),

  plan: (options, { datasets, replay }, { signal }) =>
    Cluster.use(options, signal, async (cluster) => {
      if (options.topic.length !== 1 && options.topic.length !== datasets.length) {
        const message = `there are ${options.topic.length} topics for ${datasets.length} tables`;
        throw new DataxError('job', message, { path: 'topic', fix: 'Name one topic, or one for each table.' });
      }
      const state: State = { targets: [], layouts: datasets.map((dataset) => planLayout(options, dataset)) };
      const planned = replay ? { ...options, requireEmpty: false } : options;
      for (const name of options.topic) state.targets.push((await planTarget(cluster, planned, name)) ?? null);
      checkKeys(state);
      return { guarantee: 'atLeastOnce', state, targets: options.topic, findings: [AT_LEAST_ONCE] };
    }),

  prepare: (options, { targets, layouts }, _source, { signal }) =>
    Cluster.use(options, signal, async (cluster) => {
      const state: State = { targets: [], layouts };
      for (const [at, name] of options.topic.entries())
        state.targets.push(targets[at] ?? (await createTarget(cluster, options, name)));
      checkKeys(state);
      return { state };
    }),

  async open(options, { targets, layouts }, { signal, columns }) {
    const { KafkaSession } = await import('./write/session.js');
    const datasets = layouts.map((layout, at) => ({ layout, target: forDataset(targets, at) as Target }));
    return new KafkaSession(await Cluster.open(options, signal), options, datasets, columns);
  },

  checkTarget: (options, { targets }, _run, { signal }) =>
    Cluster.use(options, signal, async (cluster) => {
      for (const target of targets) {
        if (!target || (await findTopic(cluster, target.name))?.id === target.id) continue;
        return { problem: `topic ${target.name} was deleted since this run began`, fix: 'Start over with --restart.' };
      }
      return {};
    }),
});
