import { DataxError, defineReader, findingsFrom, type Json } from '@datax/core/plugin';
import { Cluster } from './cluster.js';
import { keyFiles, parseBrokers, parseSasl } from './login.js';
import { checkTopicName, type ReaderOptions, readerOptions } from './options.js';
import { parseColumns, planLayout } from './read/columns.js';
import { commitOffsets, fetchPosition, groupOf } from './read/group.js';
import { planRanges, type Range } from './read/ranges.js';
import { KafkaSession, readsCommitted, type Shared, type State, sampleValues } from './read/session.js';
import { checkRight, findTopic, listOffsets, type Topic } from './topic.js';
import { parseUrl } from './url.js';

const ONLY_NEW = 'each run reads only the new messages, unless the reader has "incremental": false';

async function readableTopic(cluster: Cluster, name: string): Promise<Topic> {
  const topic = await findTopic(cluster, name);
  if (!topic)
    throw new DataxError('job', `there is no topic ${name}`, {
      path: 'topic',
      fix: 'Check the name with: kafka-topics.sh --list',
    });
  checkRight(topic, 'Read');
  return topic;
}

export default defineReader<ReaderOptions, Range, Shared>({
  options: readerOptions,
  validate: (options) =>
    findingsFrom(
      () => parseBrokers(options),
      () => parseSasl(options),
      () => checkTopicName(options.topic),
      () => parseColumns(options),
    ),
  localFiles: keyFiles,
  stateName: (options) => groupOf(options) && `kafka ${groupOf(options)} ${options.topic}`,

  async forCopy({ location, tables, where }) {
    const { parameter, topic } = parseUrl(location, readerOptions);
    if (!topic) throw new DataxError('job', 'the URL names no topic', { fix: 'Write it as kafka://host:9092/topic.' });
    if (tables.length > 1)
      throw new DataxError('job', 'a topic is one table', { fix: 'Give --table once, to name it.' });
    if (where) throw new DataxError('job', 'a topic cannot be filtered with --where', { fix: 'Leave it out.' });
    return { parameter: { topic, incremental: 'groupId' in parameter, ...parameter }, names: [tables[0] ?? topic] };
  },

  check: (options, { signal }) =>
    Cluster.use(options, signal, (cluster) => readableTopic(cluster, options.topic).then(() => [])),

  plan: (given, { previous, whole }, { signal }) =>
    Cluster.use(given, signal, async (cluster) => {
      const options = whole ? { ...given, incremental: false, maxMessageNumber: undefined } : given;
      const topic = await readableTopic(cluster, options.topic);
      const group = groupOf(options);
      const state = options.incremental ? (previous as State | undefined) : undefined;
      const last = group ? await fetchPosition(cluster, group, topic, state) : state;
      const starts = await listOffsets(cluster, topic, 'earliest');
      const ends = await listOffsets(cluster, topic, 'latest');
      const committed = readsCommitted(options) ? await listOffsets(cluster, topic, 'latest', true) : ends;
      const stable = ends.map((end, at) => Math.min(end, committed[at]));
      const { ranges, findings } = planRanges(options, { id: topic.id, starts, ends }, stable, last);
      const slices = ranges.filter(({ start, end }) => end > start);
      const sample = await sampleValues(cluster, options, topic, slices);
      const layout = planLayout(options, sample, state?.fields);
      const continues = state?.delivered ?? false;
      const dataset = {
        name: options.topic,
        schema: layout.columns.map(({ column }) => column),
        wildcard: layout.wildcard,
        estimatedRows: slices.reduce((sum, { start, end }) => sum + end - start, 0),
        continues,
        slices,
      };
      return {
        datasets: [dataset],
        shared: {
          topicId: topic.id,
          layout,
          offsets: ranges.map(({ end }) => end),
          delivered: continues || sample.length > 0,
        },
        findings,
        needsKeptTarget: options.incremental ? ONLY_NEW : undefined,
      };
    }),

  open: async (options, shared, context) =>
    new KafkaSession(await Cluster.open(options, context.signal), options, shared, context),

  async finish({ incremental }, { topicId, offsets, layout, delivered }) {
    const state: State = { topicId, offsets, fields: layout.fields, delivered };
    return incremental ? (state as unknown as Json) : undefined;
  },

  async committed(options, state, { signal }) {
    const group = groupOf(options);
    if (group)
      await Cluster.use(options, signal, (cluster) =>
        commitOffsets(cluster, group, options.topic, (state as unknown as State).offsets),
      );
  },
});
